"""Counts the trigrams of the back office's frames."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np

from keepword.backoffice.local.acts import ACTS
from keepword.backoffice.local.frames import END, START, FrameCounts
from keepword.backoffice.local.patterns import compiled, ends_of, sample
from keepword.backoffice.local.words import LISTS, PAUSES, words_of
from keepword.errors import KeepwordError

_SAMPLES = 600
_LEAD_TO_PEOPLE = ("to", "for", "from", "on", "of", "off", "onto")


def train_frames(folder: Path) -> None:
    """A line counts once for each trigram, however many ways a pattern can be spelled out."""
    counts: Counter[tuple[str, ...]] = Counter()
    for act, spellings in _lines(folder):
        frames = [(START, START, *one, END) for words in spellings for one in _variants(act, words)]
        counts.update({(act, *frame[start : start + 3]) for frame in frames for start in range(len(frame) - 2)})
    symbols = {symbol: place for place, symbol in enumerate(sorted({symbol for gram in counts for symbol in gram}))}
    grams = sorted(counts)
    table = np.array([[symbols[symbol] for symbol in gram] for gram in grams], np.uint16)
    FrameCounts(np.array(list(symbols)), table, np.array([counts[gram] for gram in grams], np.uint16)).save("frames")


def _lines(folder: Path) -> Iterator[tuple[str, set[str]]]:
    random = Random(0)
    for file in sorted((folder / "written").glob("*.txt")):
        yield from ((file.stem, {line}) for line in file.read_text("utf-8").splitlines())
    for line in (folder / "patterns.tsv").read_text("utf-8").splitlines():
        act, _, pattern = line.partition("\t")
        if act not in ACTS:
            raise KeepwordError(f'"{act}" in {folder} is not an act.')
        yield act, {" ".join(sample(compiled(pattern), random)) for _ in range(_SAMPLES)}


def _variants(act: str, line: str) -> Iterator[Sequence[str]]:
    """Also without its people, as it comes after a clause that named them."""
    words = _without_courtesies([word.text for word in words_of(line.replace(" 's", "'s"))])
    slots = {word.strip("{}") for word in words if word[0] == "{"}
    if (
        not words
        or not slots <= set(ACTS[act].slots)
        or (len(words) == len(slots) and act in ("promise", "knowledge", "other"))
    ):
        return
    yield words
    if "{who}" in words and ACTS[act].writes and "'s" not in words and ("who",) in ACTS[act].needs:
        place = words.index("{who}")
        if place > 0 and len(words) > 2:
            yield words[: place - (words[place - 1] in _LEAD_TO_PEOPLE)] + words[place + 1 :]
    # "Their" and "his" stand for the people and the 's at once.
    if "{who}" in words[:-1] and words[words.index("{who}") + 1] == "'s":
        yield [word for place, word in enumerate(words) if place != words.index("{who}") + 1]


def _without_courtesies(words: Sequence[str]) -> list[str]:
    kept: list[str] = []
    place = 0
    while place < len(words):
        ends = ends_of(LISTS["courtesies"], words, place) | (set() if kept else ends_of(LISTS["openers"], words, place))
        kept += [] if ends or words[place] in PAUSES else [words[place]]
        place = max(ends, default=place + 1)
    return kept
