"""Trains a `TextClassifier`, and gives its answers on texts that it had not seen for the next model to learn from."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import numpy as np

from keepword.language.classifier import TextClassifier, blend_input, directions
from keepword.language.encoder import THREADS, Encoder, spelled_for_encoder
from keepword.language.features import text_bag
from keepword.language.models import Floats, Linear
from keepword.language.spelling import feature_words
from keepword.training.fitting import FOLDS, Labels, fit_linear, fit_perceptrons, folds, linear_scores, one_hot, sparse
from keepword.training.piece_network import EPOCHS, States, averaged, batches_of, fit_piece_network

_COST = 0.6
# Several models learn from the same lines.
_ENCODED: dict[Encoder, dict[str, Any]] = {}


@dataclass(frozen=True)
class Trained:
    classifier: TextClassifier
    held_out: Floats
    vectors: Floats
    ngrams_by_fold: list[Linear]


def encode_all(encoder: Encoder, texts: Sequence[str]) -> States:
    found = _ENCODED.setdefault(encoder, {})
    distinct = [text for text in dict.fromkeys(texts) if text not in found]

    def encode(share: list[str]) -> None:
        for rows, states in encoder.states(share):
            found.update(zip((share[row] for row in rows), states.astype(np.float16), strict=True))

    with ThreadPoolExecutor(THREADS) as pool:
        list(pool.map(encode, [distinct[start::THREADS] for start in range(THREADS)]))
    return [found[text] for text in texts]


def train_classifier(
    encoder: Encoder,
    texts: Sequence[tuple[str, str]],
    labels: Labels,
    groups: Labels,
    classes: int,
    buckets: int,
    epochs: int = EPOCHS,
) -> Trained:
    states = encode_all(encoder, [spelled_for_encoder(*text) for text in texts])
    means = np.array([pieces.mean(axis=0, dtype=np.float32) for pieces in states])
    centre = means.mean(axis=0)
    matrix, targets = sparse([text_bag(feature_words(text)) for text, _ in texts], buckets), one_hot(labels, classes)
    held = list(folds(groups))
    with ThreadPoolExecutor(THREADS) as pool:
        networks = list(
            pool.map(
                lambda fold: fit_piece_network(
                    states, labels, np.flatnonzero(~held[fold]), classes, centre, fold, epochs
                ),
                range(FOLDS),
            )
        )
    by_fold = [fit_linear(matrix[~rows], targets[~rows], _COST) for rows in held]
    piece_scores, ngram_scores = np.empty((2, len(texts), classes), np.float32)
    for rows, network, ngrams in zip(held, networks, by_fold, strict=True):
        ngram_scores[rows] = linear_scores(ngrams, matrix[rows])
        for batch in batches_of(np.flatnonzero(rows), states, np.random.default_rng(0)):
            piece_scores[batch] = network.scores(np.array([states[row] for row in batch], np.float32))
    scores = blend_input(piece_scores, ngram_scores)
    blend = fit_perceptrons(scores, labels, classes, units=48, epochs=max(8, 60_000 // len(texts)), networks=2)
    classifier = TextClassifier(fit_linear(matrix, targets, _COST), averaged(networks), blend)
    return Trained(classifier, blend.probabilities(scores), directions(means, centre), by_fold)
