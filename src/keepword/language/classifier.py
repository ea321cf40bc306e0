"""Classifies short texts by their n-grams and their encoder vectors together."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from keepword.language.encoder import DIMENSIONS, Encoder, spelled_for_encoder
from keepword.language.features import text_bag
from keepword.language.models import Floats, Linear, Perceptrons, PieceNetwork
from keepword.language.spelling import feature_words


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

    def classify(self, encoder: Encoder, texts: Sequence[tuple[str, str]]) -> tuple[Floats, Floats]:
        """For pairs of text and language: class probabilities, and unit vectors for comparing the texts."""
        scores = np.empty((len(texts), 2, len(self.pieces.bias)), np.float32)
        means = np.empty((len(texts), DIMENSIONS), np.float32)
        for rows, states in encoder.states([spelled_for_encoder(*text) for text in texts]):
            scores[rows, 0] = self.pieces.scores(states)
            means[rows] = states.mean(axis=1)
        for row, (text, _) in enumerate(texts):
            scores[row, 1] = self.ngrams.scores(text_bag(feature_words(text)))
        return self.blend.probabilities(blend_input(scores[:, 0], scores[:, 1])), directions(means, self.pieces.centre)


def blend_input(piece_scores: Floats, ngram_scores: Floats) -> Floats:
    return np.hstack([piece_scores - piece_scores.mean(axis=1, keepdims=True), ngram_scores])


def directions(means: Floats, centre: Floats) -> Floats:
    centred = means - centre
    return centred / np.linalg.norm(centred, axis=1, keepdims=True)  # type: ignore[no-any-return]
