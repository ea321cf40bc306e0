"""What a question to a business is about: its sentence vector, and a score for each of the usual topics."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from keepword.language.classifier import directions
from keepword.language.encoder import DIMENSIONS, Encoder, spelled_for_encoder
from keepword.language.features import text_bag
from keepword.language.models import WEIGHTS_FOLDER, Floats, Linear, Model, PieceNetwork, Pooler
from keepword.language.spelling import feature_words

# "Do you do this?", which a service of that name answers.
OFFERINGS = (
    *("xray", "lab_tests", "braces", "implants", "whitening", "veneers", "dentures", "wisdom_teeth", "root_canal"),
    *("botox", "laser", "extensions", "makeup", "beard", "piercing", "acupuncture", "sports_injuries", "vaccines"),
)
_OWN_SHARE = 0.2
_PIECES_WEIGHT, _NGRAMS_WEIGHT = 0.5, 3.5


@dataclass(frozen=True)
class TopicNames(Model):
    names: NDArray[np.str_]
    # For each, the number of its family of related topics. Prices are the first.
    families: NDArray[np.int64]


class Meanings(NamedTuple):
    vectors: Floats
    scores: Floats


@dataclass(frozen=True)
class TopicReader:
    topics: TopicNames
    pieces: PieceNetwork
    ngrams: Linear
    pooler: Pooler

    @classmethod
    def load(cls) -> Self:
        return cls(
            TopicNames.load("topics-names"),
            PieceNetwork.load("topics-pieces"),
            Linear.load("topics-ngrams"),
            Pooler.load("topics-pooler"),
        )

    @property
    def families(self) -> Floats:
        return np.eye(self.topics.families.max() + 1, dtype="f")[self.topics.families]

    def save(self) -> None:
        self.topics.save("topics-names")
        self.pieces.save("topics-pieces")
        self.ngrams.save("topics-ngrams")
        self.pooler.save("topics-pooler")

    def of_states(self, texts: Sequence[str], states: Floats) -> Meanings:
        by_ngrams = np.array([self.ngrams.scores(text_bag(feature_words(text))) for text in texts])
        scores = _PIECES_WEIGHT * self.pieces.scores(states) + _NGRAMS_WEIGHT * by_ngrams
        return Meanings(self._vectors(states), scores - scores.mean(axis=1, keepdims=True))

    def _vectors(self, states: Floats) -> Floats:
        """The encoder's own vector keeps what the pooler was never taught."""
        own = directions(states.mean(axis=1), self.pieces.centre)
        return np.hstack([own * _OWN_SHARE**0.5, self.pooler.vectors(states) * (1 - _OWN_SHARE) ** 0.5])

    def read_one(self, encoder: Encoder, text: str, language: str) -> Meanings:
        return self.of_states([text], encoder.states_of(spelled_for_encoder(text, language)))

    def read(self, encoder: Encoder, texts: Sequence[tuple[str, str]]) -> Meanings:
        found = Meanings(
            np.empty((len(texts), 2 * DIMENSIONS), "f"), np.empty((len(texts), len(self.topics.names)), "f")
        )
        for rows, states in encoder.states([spelled_for_encoder(*text) for text in texts]):
            found.vectors[rows], found.scores[rows] = self.of_states([texts[row][0] for row in rows], states)
        return found


@cache
def topics_version() -> str:
    """What was stored under another version has to be read again."""
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(WEIGHTS_FOLDER.glob("topics-*")))).hexdigest()[
        :12
    ]
