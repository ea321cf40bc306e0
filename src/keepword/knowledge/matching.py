"""Describes how well each section fits a question, by meaning, by topic and by words, for a trained judge."""

import re
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from keepword.knowledge.tables import Role
from keepword.language.features import hashed, letter_grams
from keepword.language.models import Floats, softmax
from keepword.language.spelling import folded_words
from keepword.language.vocabulary import FILLER

Ints = NDArray[np.int64]
COMPARED = 21
_SENTENCE_END = re.compile(r"(?<=\w{3}[.!?;])\s+|(?<=\d[.;])\s+(?=[^\W\da-zа-ш])|\n")
_FEWEST_WORDS, _MOST_SENTENCES = 3, 12
_HEBREW_PREFIXES = "ובלמהש"


def sentences_of(text: str) -> list[str]:
    """None for a text that is only one."""
    sentences = [one.strip() for one in _SENTENCE_END.split(text) if len(one.split()) >= _FEWEST_WORDS]
    return sentences[:_MOST_SENTENCES] if len(sentences) > 1 else []


def _grams(text: str) -> set[int]:
    # The shortest n-grams come first, and are in every text.
    return {gram for word in folded_words(text) if word not in FILLER for gram in letter_grams(word)[len(word) + 1 :]}


def _stems(text: str) -> set[int]:
    words = (word for word in folded_words(text) if word not in FILLER and len(word) > 2)
    return {hashed((word.lstrip(_HEBREW_PREFIXES) or word)[: 3 if word[0] >= "א" else 5]) for word in words}


class _Postings:
    """Which rows have each feature, and how rare it is among the sections."""

    def __init__(self, features: Sequence[set[int]], sections: Ints) -> None:
        self._count, self._sections = len(features), int(sections.max()) + 1
        hashes = np.fromiter((one for own in features for one in own), np.int64)
        rows = np.repeat(np.arange(len(features)), [len(own) for own in features])
        order = hashes.argsort()
        self._hashes, self._rows = hashes[order], rows[order]
        in_section = np.unique(self._hashes * self._sections + sections[self._rows]) // self._sections
        distinct, spread = np.unique(in_section, return_counts=True)
        self._weights = self._rarity(spread)[np.searchsorted(distinct, self._hashes)]
        self._lengths = np.sqrt(np.bincount(self._rows, self._weights**2, self._count)) + 1e-6

    def _rarity(self, spread: Ints) -> Floats:
        return np.asarray(np.log((self._sections + 1) / spread) / np.log(self._sections + 1), "f")

    def overlap(self, features: set[int]) -> tuple[Floats, Floats]:
        """For each row, its cosine with the features, and the share of them that it has."""
        asked = np.fromiter(features, np.int64)
        starts, stops = (np.searchsorted(self._hashes, asked, side) for side in ("left", "right"))
        found = np.concatenate([np.arange(0), *map(np.arange, starts, stops)])
        shared = np.bincount(self._rows[found], self._weights[found] ** 2, self._count)
        whole = float((self._weights[starts[stops > starts]] ** 2).sum() + (stops == starts).sum()) + 1e-6
        return (shared / self._lengths / whole**0.5).astype("f"), (shared / whole).astype("f")


class Matcher:
    """Over passages that are in order of their sections, which are numbered from 0 with no gap."""

    def __init__(
        self, texts: Sequence[str], roles: Sequence[str], sections: Ints, topic_scores: Floats, families: Floats
    ) -> None:
        """`families` has a row for each topic, with a 1 in the column of the related topics that it belongs to."""
        self._starts, self._families = np.flatnonzero(np.diff(sections, prepend=-1)), families
        self._is_text, is_sentence = (np.array([role == one for role in roles]) for one in (Role.TEXT, Role.SENTENCE))
        self._is_question = ~(self._is_text | is_sentence)
        self._grams = _Postings([_grams(text) for text in texts], sections)
        whole = (" ".join(texts[start:stop]) for start, stop in pairwise([*self._starts.tolist(), len(texts)]))
        self._stems = _Postings(list(map(_stems, whole)), np.arange(len(self._starts)))
        self._questions, counts = (np.add.reduceat(one, self._starts) for one in (self._is_question, self._is_text))
        # A section's questions together count as much as its texts together.
        sides = np.where(self._is_text, counts[sections], self._questions[sections]).clip(min=1)
        weights = (~is_sentence / sides / (1 + (self._questions > 0))[sections]).astype("f")[:, None]
        chances = softmax(topic_scores)
        self._topics, self._roots = np.add.reduceat(chances * weights, self._starts), np.sqrt(chances)
        self._family_roots = np.sqrt(self._topics @ families)
        mean = np.add.reduceat(topic_scores * weights, self._starts)
        self._agreed, self._mean_leaning, self._leanings = softmax(mean), _leaning(mean), _leaning(topic_scores)

    def features(self, text: str, cosines: Floats, topic_scores: Floats) -> Floats:
        """A row for each section. `cosines` are those of the text's vector with each passage's."""
        topics, leaning, is_answer = softmax(topic_scores), _leaning(topic_scores), ~self._is_question
        by_grams, gram_share = self._grams.overlap(_grams(text))
        by_stems, stem_share = self._stems.overlap(_stems(text))
        by_leaning, by_topic = self._leanings @ leaning, self._roots @ np.sqrt(topics)
        compared = np.array(
            [
                self._most(cosines, self._is_question),
                self._most(cosines, is_answer),
                self._mean(cosines, self._is_question),
                self._mean(cosines, self._is_text),
                np.maximum.reduceat(cosines, self._starts),
                self._most(by_grams, self._is_question),
                self._most(by_grams, is_answer),
                np.maximum.reduceat(gram_share, self._starts),
                by_stems,
                stem_share,
                self._most(by_leaning, self._is_question),
                self._most(by_leaning, is_answer),
                self._mean_leaning @ leaning,
                self._most(by_topic, self._is_question),
                self._most(by_topic, is_answer),
                np.maximum.reduceat(by_topic * cosines, self._starts),
                np.sqrt(self._topics) @ np.sqrt(topics),
                np.sqrt(self._agreed) @ np.sqrt(topics),
                self._family_roots @ np.sqrt(topics @ self._families),
                self._topics[:, topics.argmax()],
                topics[self._agreed.argmax(axis=1)],
            ]
        ).T
        ranked = np.sort(np.vstack([compared, np.zeros((2, compared.shape[1]))]), axis=0)
        rivals = np.where(compared >= ranked[-1], ranked[-2], ranked[-1])
        about_text = (
            topics.max(),
            topics[-1],
            (topics @ self._families)[0],
            np.log1p(len(text.split())) / 3,
            np.log(len(compared)).clip(max=4) / 4,
        )
        return np.column_stack(
            [
                compared,
                compared - rivals,
                # What every section has in common with the question, such as the trade, says nothing.
                (compared - compared.sum(axis=0) / (len(compared) + 2))[:, :12],
                self._topics.max(axis=1),
                self._agreed.max(axis=1),
                np.log1p(self._questions.clip(max=12)) / 2,
                np.tile(about_text, (len(compared), 1)),
            ]
        ).astype("f")

    def _most(self, values: Floats, among: NDArray[np.bool_]) -> Floats:
        return np.maximum.reduceat(values * among, self._starts)

    def _mean(self, values: Floats, among: NDArray[np.bool_]) -> Floats:
        return np.add.reduceat(values * among, self._starts) / np.add.reduceat(among, self._starts).clip(min=1)  # type: ignore[no-any-return]


def _leaning(scores: Floats) -> Floats:
    """Two texts on a topic that is not among the usual ones still lean to the same few of them."""
    raised = np.maximum(scores, 0) ** 1.5
    return raised / (np.linalg.norm(raised, axis=-1, keepdims=True) + 1e-6)  # type: ignore[no-any-return]
