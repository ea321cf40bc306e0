"""Turns text into the grammar's symbols, by a word table for each language."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

from babel import Locale

from keepword.language.spelling import LETTERS, fold

Meanings = dict[str, Any]

_PIECE = re.compile(rf"\b[nNtT]['’](?=\w\w)|{LETTERS}|\d+(?:[:./,]\d+)*(?:-\d\d?-\d+)?|\n|\S")
_CLOCK = re.compile(r"(\d\d?):(\d\d)(?::\d\d)?")
_NUMERIC_DATE = re.compile(r"(\d{1,4})([./-])(\d\d?)(?:\2(\d\d?|\d{4}))?")
_ENDINGS = re.compile(r"\{([^}]*)\}")
_HEBREW_PREFIX = re.compile("(ו?ש?)([בלמכ]?)(ה?)")
# Words of these kinds make a phrase even inside a text of another language.
_TELLING_KINDS = frozenset({"day", "weekday", "month", "unit", "weekend", "part"})
_SKIPPED_SIGNS = frozenset(".,-–־/()|'\"׳~")


@dataclass(slots=True)
class Symbol:
    """A word or number with everything that it can mean. An unknown word means nothing."""

    meanings: Meanings
    start: int
    end: int
    weak: bool = False
    telling: bool = False
    after_sign: str = ""


@dataclass
class Lexicon:
    half_is_before: bool = False
    ordinal_dot: bool = False
    phrases: dict[tuple[str, ...], list[Meanings]] = field(default_factory=dict)
    weak: set[tuple[str, ...]] = field(default_factory=set)
    telling: set[str] = field(default_factory=set)
    longest: dict[str, int] = field(default_factory=lambda: defaultdict(int))

    def add(self, symbols: str, word: str) -> None:
        phrase = tuple(fold(piece) for piece in _PIECE.findall(word.rstrip("?").replace("_", " ")))
        run = [_meaning(symbol) for symbol in symbols.split()]
        known = self.phrases.setdefault(phrase, run)
        if len(known) == len(run) == 1:
            known[0].update(run[0])
        if word.endswith("?"):
            self.weak.add(phrase)
        elif any(meanings.keys() & _TELLING_KINDS for meanings in run) and len(longest := max(phrase, key=len)) > 3:
            self.telling.add(longest)
        self.longest[phrase[0]] = max(self.longest[phrase[0]], len(phrase))


def _meaning(symbol: str) -> Meanings:
    kind, _, text = symbol.partition(":")
    if kind == "clock":
        return {kind: (int(text), 0, True), "named_hour": int(text)}
    if not re.fullmatch(r"-?[\d.]+", text):
        return {kind: text or True}
    value = float(text) if "." in text else int(text)
    return {kind: value, "count": value, "spelled": value} if kind == "number" else {kind: value}


def _expand(word: str) -> Iterator[str]:
    if not (endings := _ENDINGS.search(word)):
        yield word
        return
    for ending in endings[1].split(","):
        yield from _expand(word[: endings.start()] + ending + word[endings.end() :])


def _entries(table: dict[str, Any]) -> Iterator[tuple[str, str]]:
    yield from table["words"].items()
    for locale in map(Locale.parse, table["locales"]):
        for context in ("format", "stand-alone"):
            for kind, names in (("month", locale.months), ("weekday", locale.days)):
                for number, name in names[context]["wide"].items():
                    yield f"{kind}:{number}", name.removeprefix("e ").replace(" ", "_")
    for key, kind, values in (
        ("cardinal", "number", range(1, 21)),
        ("tens", "number", range(30, 70, 10)),
        ("ordinal", "ordinal", [*range(1, 21), 30]),
    ):
        for value, words in zip(values, table["numbers"][key].split(), strict=False):
            yield f"{kind}:{value}", words.replace("|", " ")


@cache
def lexicon_for(language: str) -> Lexicon:
    lexicon = Lexicon()
    # Hebrew phrases borrow English words freely, and the two scripts cannot clash.
    for name in ("en", "he") if language == "he" else (language,):
        table = tomllib.loads(files(__package__).joinpath("words", f"{name}.toml").read_text("utf-8"))
        lexicon.half_is_before = table.get("half_is_before", False)
        lexicon.ordinal_dot = table.get("ordinal_dot", False)
        for symbols, words in _entries(table):
            for word in words.split():
                for spelling in _expand(word):
                    lexicon.add(symbols, spelling)
    return lexicon


def pieces_of(text: str) -> list[tuple[str, int, int]]:
    return [(fold(piece[0]) or piece[0], piece.start(), piece.end()) for piece in _PIECE.finditer(text)]


def symbols_of(pieces: list[tuple[str, int, int]], lexicon: Lexicon) -> list[Symbol]:
    symbols: list[Symbol] = []
    words = [word for word, _, _ in pieces]
    sign = ""
    index = 0
    while index < len(pieces):
        word, start, end = pieces[index]
        if word in _SKIPPED_SIGNS:
            if word == "." and lexicon.ordinal_dot and symbols and symbols[-1].end == start:
                _mark_ordinal(symbols[-1])
            sign = word
            index += 1
            continue
        length, found = _look_up(words, index, pieces, lexicon)
        found = found or [Symbol(_unlisted(word), start, end)]
        if word in ("a", "p") and symbols and symbols[-1].end == start:
            found[0].meanings = {"ampm": f"{word}m"}
        if index and words[index - 1] in "$£€₪#" and pieces[index - 1][2] == start:
            found[0].meanings = {}
        found[0].after_sign, sign = sign, ""
        for symbol in found:
            _append(symbols, symbol)
        index += length
    return symbols


def _look_up(
    words: list[str], index: int, pieces: list[tuple[str, int, int]], lexicon: Lexicon
) -> tuple[int, list[Symbol]]:
    """The longest known phrase here, as the number of pieces that it takes and its symbols."""
    word, start, _ = pieces[index]
    prefix = _HEBREW_PREFIX.match(word) if "א" <= word[0] <= "ת" else None
    best: tuple[int, list[Symbol]] = (1, [])
    for cut in range(prefix.end() + 1 if prefix else 1):
        stem = word[cut:]
        if stem not in lexicon.longest or (cut and len(stem) == 1 and stem not in "בלמה"):
            continue
        places = [index, *(i for i in range(index + 1, min(index + 8, len(words))) if words[i] not in ("-", "."))]
        for length in range(min(lexicon.longest[stem], len(places)), 0, -1):
            phrase = (stem, *(words[place] for place in places[1:length]))
            taken = places[length - 1] - index + 1
            if phrase not in lexicon.phrases or (best[1] and taken <= best[0]):
                continue
            # "And" and "that" are written as prefixes too, but are no part of the phrase.
            begin = start + (len(prefix[1][:cut]) if prefix else 0)
            letters = [Symbol(dict(lexicon.phrases.get((one,), [{}])[0]), begin, begin) for one in word[:cut]]
            weak, telling = phrase in lexicon.weak, not lexicon.telling.isdisjoint(phrase)
            end = pieces[index + taken - 1][2]
            best = taken, letters + [Symbol(dict(one), begin, end, weak, telling) for one in lexicon.phrases[phrase]]
    return best


def _unlisted(text: str) -> Meanings:
    meanings: Meanings = {} if text[0].isalnum() else {"sign": True}
    if text.isdecimal() and len(text) <= 4:
        value = int(text)
        meanings = {"year": value} if 1990 <= value <= 2100 else {"number": value, "count": value}
    elif (clock := _CLOCK.fullmatch(text)) and int(clock[1]) <= 24 and int(clock[2]) < 60:
        meanings["clock"] = (int(clock[1]), int(clock[2]), clock[1][0] == "0")
    elif date := _NUMERIC_DATE.fullmatch(text):
        first, sign, second, third = date.groups()
        meanings["numeric_date" if third else "numeric_day"] = (int(first), int(second), third and int(third), sign)
        if sign == "." and not third:
            meanings["count"] = float(text)
            if len(second) == 2 and int(first) < 24 and int(second) < 60:
                meanings["dotted_clock"] = (int(first), int(second), first[0] == "0")
        elif text == "1/2":
            meanings["count"] = 0.5
    return meanings


def _mark_ordinal(symbol: Symbol) -> None:
    if "number" in symbol.meanings and "spelled" not in symbol.meanings:
        symbol.meanings["ordinal"] = symbol.meanings["number"]


def _append(symbols: list[Symbol], symbol: Symbol) -> None:
    """Adds a symbol, joining "15 th" and "twenty and one" into one."""
    meanings = symbol.meanings
    previous = symbols[-1] if symbols else None
    attached = previous and (previous.end == symbol.start or symbol.after_sign == "-")
    if previous and attached and "nth" in meanings and "number" in previous.meanings:
        previous.meanings, previous.end = {"ordinal": previous.meanings["number"]}, symbol.end
        return
    if "and" in meanings and any("between" in one.meanings for one in symbols[-4:-1]):
        symbol.meanings = meanings = {"to": True, "dash": True}
    units = meanings.get("spelled") or meanings.get("ordinal") or 0
    gap = 2 if previous and "and" in previous.meanings else 1
    if 0 < units < 10 and len(symbols) >= gap and symbols[-gap].meanings.get("spelled") in (20, 30, 40, 50):
        tens = symbols[-gap]
        total = tens.meanings["spelled"] + units
        tens.meanings = {kind: total for kind in ("number", "count", "spelled", "ordinal") if kind in meanings}
        tens.end = symbol.end
        del symbols[len(symbols) - gap + 1 :]
        return
    if previous and symbol.after_sign in ("-", "–", "/"):
        same = previous.meanings.keys() & meanings.keys() & {"number", "weekday", "day", "ordinal"}
        if same or ("clock" in meanings and previous.meanings.keys() & {"clock", "number"}):
            symbols.append(Symbol({"to": True, "dash": True}, previous.end, symbol.start))
    symbols.append(symbol)
