"""Cuts an instruction into words, and holds the word lists of `words.toml`."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files

from rapidfuzz.distance import OSA

from keepword.language.spelling import plain

LISTS = tomllib.loads(files(__package__).joinpath("words.toml").read_text("utf-8"))
STOP, GUARDED, PAUSES = (frozenset(LISTS[name].split()) for name in ("stop", "guarded", "pauses"))
EMAIL = r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+"
_QUOTED = re.compile(r"""["“„«]([^"“”»]+)["“”»]|(?<!\w)['‘`](\S(?:.*?\S)??)['’`](?!\w)""", re.DOTALL)
_WORD = re.compile(
    rf"{EMAIL}|\bw/(?:o\b)?|\+\d[\d ()-]{{5,}}\d|\b0\d(?:[ -]?\d){{6,}}|\{{\w+\}}|\d+(?:[.,:/]\d+)+[^\W_]*"
    r"|(?<=[\w}])['’]s\b|(?<=s)['’](?!\w)|(?:[^\W_]|[\u0300-\u036f]|['’](?!s\b)(?=\w))+|[<>!=]=|->|[^\s]|\n",
    re.IGNORECASE,
)
_SHORTEST_SLIP = 3
_RESPELLED = {
    typed: tuple(meant.split()) for meant, spellings in LISTS["spellings"].items() for typed in spellings.split(" ")
}


@dataclass(frozen=True)
class Word:
    """`quote` numbers the quotation that it stands in. `is_joined` ties it to the word before, as in "no_show"."""

    text: str
    start: int
    end: int
    quote: int = 0
    is_joined: bool = False


def words_of(text: str) -> list[Word]:
    words: list[Word] = []
    place = 0
    for number, quoted in enumerate(_QUOTED.finditer(text), 1):
        words += _words(text, place, quoted.start(), 0)
        words += _words(text, *quoted.span(quoted.lastindex or 0), number)
        place = quoted.end()
    return [*words, *_words(text, place, len(text), 0)]


def _words(text: str, start: int, end: int, quote: int) -> Iterator[Word]:
    joined_at = -1
    for found in _WORD.finditer(text, start, end):
        around = text[max(found.start() - 1, 0) : found.end() + 1]
        if found[0] in "-_" and len(around) == 3 and around[0].isalnum() and around[2].isalnum():
            joined_at = found.end()
            continue
        for word in filter(None, _RESPELLED.get(found[0].lower(), (plain(found[0]),))):
            yield Word(word, *found.span(), quote, found.start() == joined_at)


def is_slip_of(typed: str, word: str) -> bool:
    """Two letters swapped, or one that is dropped or doubled inside the word."""
    if len(typed) < _SHORTEST_SLIP or typed[0] != word[0] or word.startswith(typed) or not set(typed) <= set(word):
        return False
    return OSA.distance(typed, word, score_cutoff=1) == 1 and (len(typed) != len(word) or sorted(typed) == sorted(word))
