"""Classifies short texts by their n-grams and their encoder vectors together."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from keepword.language.encoder import DIMENSIONS, Encoder, spelled_for_encoder
from keepword.language.features import text_bag
from keepword.language.models import Floats, Linear, Perceptrons, PieceNetwork
from keepword.language.spelling import feature_words


class Encoded(NamedTuple):
    """The piece network's scores, and unit vectors for comparing the texts."""

    scores: Floats
    vectors: Floats


@dataclass(frozen=True)
class TextClassifier:
    """`blend` turns the scores of the other two into probabilities."""

    ngrams: Linear
    pieces: PieceNetwork
    blend: Perceptrons

    @classmethod
    def load(cls, name: str) -> Self:
        return cls(
            Linear.load(f"{name}-ngrams"), PieceNetwork.load(f"{name}-pieces"), Perceptrons.load(f"{name}-blend")
        )

    def save(self, name: str) -> None:
        self.ngrams.save(f"{name}-ngrams")
        self.pieces.save(f"{name}-pieces")
        self.blend.save(f"{name}-blend")

    def encode(self, encoder: Encoder, texts: Sequence[tuple[str, str]]) -> Encoded:
        """The slow half of the work, for pairs of text and language. It seldom holds the GIL."""
        scores = np.empty((len(texts), len(self.pieces.bias)), np.float32)
        means = np.empty((len(texts), DIMENSIONS), np.float32)
        for rows, states in encoder.states([spelled_for_encoder(*text) for text in texts]):
            scores[rows] = self.pieces.scores(states)
            means[rows] = states.mean(axis=1)
        return Encoded(scores, directions(means, self.pieces.centre))

    def classify(self, texts: Sequence[tuple[str, str]], encoded: Encoded) -> Floats:
        """The probability of each class."""
        ngram_scores = np.empty_like(encoded.scores)
        for row, (text, _) in enumerate(texts):
            ngram_scores[row] = self.ngrams.scores(text_bag(feature_words(text)))
        return self.blend.probabilities(blend_input(encoded.scores, ngram_scores))

    def chances(self, encoder: Encoder, text: str, language: str) -> Floats:
        """Both halves, for one text."""
        scores = self.pieces.scores(encoder.states_of(spelled_for_encoder(text, language)))
        ngram_scores = self.ngrams.scores(text_bag(feature_words(text)))
        return self.blend.probabilities(blend_input(scores, ngram_scores[None]))[0]  # type: ignore[no-any-return]


def blend_input(piece_scores: Floats, ngram_scores: Floats) -> Floats:
    return np.hstack([piece_scores - piece_scores.mean(axis=1, keepdims=True), ngram_scores])


def directions(means: Floats, centre: Floats) -> Floats:
    centred = means - centre
    return centred / np.linalg.norm(centred, axis=1, keepdims=True)  # type: ignore[no-any-return]
