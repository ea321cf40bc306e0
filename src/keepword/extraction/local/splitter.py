"""Cuts a message into clauses that each do one thing, with or without punctuation to go by."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Self

import numpy as np
from numpy.typing import NDArray

from keepword.extraction.local.clause import Act
from keepword.language.features import hashed, text_bag
from keepword.language.models import Floats, Linear, Perceptrons
from keepword.language.spelling import feature_word, tokens

STARTS, ENDS = 0, 1
_SENTENCE_END = re.compile(r"\n|(?<=[!?])\s+|(?<=\.)\s+(?=\D)")
_NOT_AN_END = re.compile(r"(?:\b(?:\d\d?|mr|mrs|ms|dr|st|no|br|adv|[ap]\.m|e\.g|i\.e|\w)|\.)\.$", re.IGNORECASE)
_LONGEST_CLAUSE = 60
_LIKELY_START = -0.75
_CUT_ABOVE = 0.4
# The features of a word: forms (see `_forms`) of the words at these distances from it, alone and in pairs.
_WHOLE, _HEAD, _TAIL = 0, 1, 2
_SINGLES = [(0, form) for form in range(7)] + [(-1, form) for form in (0, 2, 4)] + [(1, form) for form in (0, 1, 2, 4)]
_SINGLES += [(-2, _WHOLE), (2, _WHOLE), (2, _TAIL), (-3, _WHOLE), (3, _WHOLE)]
_PAIRS = [(-1, _WHOLE, 0, _WHOLE), (0, _WHOLE, 1, _WHOLE), (-2, _WHOLE, -1, _WHOLE), (1, _WHOLE, 2, _WHOLE)]
_PAIRS += [(-1, _WHOLE, 0, _HEAD), (-1, _WHOLE, 0, _TAIL), (0, _WHOLE, 1, _TAIL), (-1, _WHOLE, 1, _WHOLE)]
_REACH = 3
_SINGLE_COLUMNS, _PAIR_COLUMNS = np.array(_SINGLES).T, np.array(_PAIRS).T
_COLUMN_SALT = np.arange(len(_SINGLES) + len(_PAIRS)) * 104_729


def sentences(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for gap in _SENTENCE_END.finditer(text):
        if "\n" in gap[0] or not _NOT_AN_END.search(text[max(start, gap.start() - 6) : gap.start()]):
            if text[start : gap.start()].strip():
                yield start, gap.start()
            start = gap.end()
    if text[start:].strip():
        yield start, len(text)


@lru_cache(maxsize=30_000)
def _forms(word: str) -> tuple[int, ...]:
    return tuple(map(hashed, (word, word[:2], word[-2:], word[:3], word[-3:], word[:4], word[:1])))


def word_features(words: Sequence[str]) -> NDArray[np.int64]:
    """A row of hashed features for each word, from its own letters and its neighbours'."""
    forms = np.array([_forms(word) for word in (*"^" * _REACH, *words, *"$" * _REACH)], np.int64)
    places = np.arange(len(words))[:, None] + _REACH
    singles = forms[places + _SINGLE_COLUMNS[0], _SINGLE_COLUMNS[1]]
    first, second = (forms[places + _PAIR_COLUMNS[side], _PAIR_COLUMNS[side + 1]] for side in (0, 2))
    return np.asarray(np.hstack([singles, first * 31 + second]) + _COLUMN_SALT)


def likely_starts(starts: Floats) -> list[int]:
    """The places, after the first word, where a clause is likelier to start than at the places beside them."""
    scores = [-np.inf, *starts[1:].tolist(), -np.inf]
    return [
        place
        for place in range(1, len(starts))
        if scores[place] > _LIKELY_START and scores[place - 1] < scores[place] >= scores[place + 1]
    ]


def cut_cues(words: Sequence[str], start: int, place: int, edges: Floats, acts: Linear) -> list[float]:
    """A cut is right only when the words on both sides of it do something."""
    left, right = words[start:place], words[place : place + _LONGEST_CLAUSE]
    return [
        edges[place, STARTS],
        edges[max(place - 2, 0) : place, ENDS].max(),
        edges[start:place, STARTS].max(),
        np.log(len(left)),
        np.log(len(right)),
        not left[-1].isalnum(),
        *acts.scores(text_bag(left)),
        *acts.scores(text_bag(right)),
    ]


@dataclass(frozen=True)
class Splitter:
    """`edges` scores each word as the first, and as the last, of a clause that does something."""

    edges: Linear
    cuts: Perceptrons
    acts: Linear

    @classmethod
    def load(cls, acts: Linear) -> Self:
        return cls(Linear.load("clause-edges"), Perceptrons.load("clause-cuts"), acts)

    def split(self, text: str) -> list[str]:
        return [clause for start, stop in sentences(text) for clause in self._split_sentence(text[start:stop])]

    def _split_sentence(self, sentence: str) -> list[str]:
        found = tokens(sentence)
        if len(found) < 4:
            return [sentence.strip()]
        words = [feature_word(token[0]) for token in found]
        edges = self.edges.row_scores(word_features(words))
        cuts = [0]
        for place in likely_starts(edges[:, STARTS]):
            cues = cut_cues(words, cuts[-1], place, edges, self.acts)
            if place - cuts[-1] > _LONGEST_CLAUSE or self.cuts.probabilities([cues])[0, 1] > _CUT_ABOVE:
                cuts.append(place)
        offsets = [0, *(found[place].start() for place in cuts[1:]), len(sentence)]
        return [sentence[start:stop].strip() for start, stop in pairwise(offsets)]

    def core(self, clause: str) -> tuple[int, int]:
        """Where the part that does something starts and stops, without the greeting before and the chatter after."""
        found = tokens(clause)
        if len(found) < 4:
            return 0, len(clause)
        words = [feature_word(token[0]) for token in found]
        edges = self.edges.row_scores(word_features(words))

        def is_chatter(part: Sequence[str]) -> bool:
            return self.acts.scores(text_bag(part)).argmax() in (Act.NOTHING, Act.YES, Act.RECEIPT)

        def likeliest(places: Iterable[int], edge: int, sign_at: int) -> int | None:
            scores = {place: edges[place, edge] + 0.4 * (not words[place + sign_at].isalnum()) for place in places}
            return max((place for place in scores if scores[place] > -0.2), key=scores.__getitem__, default=None)

        starts = (place for place in likely_starts(edges[:-1, STARTS]) if is_chatter(words[:place]))
        first = likeliest(starts, STARTS, -1) or 0
        ends = (place for place in range(first + 1, len(words) - 1) if edges[place, ENDS] > _LIKELY_START)
        last = likeliest((place for place in ends if is_chatter(words[place + 1 :])), ENDS, 1)
        return found[first].start(), found[last].end() if last else len(clause)
