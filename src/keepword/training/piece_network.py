"""Trains the network over encoder pieces. scikit-learn has no pooling layer, so the gradients are written out."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from keepword.language.encoder import DIMENSIONS
from keepword.language.models import Floats, PieceNetwork, softmax
from keepword.training.fitting import Labels

States = Sequence[NDArray[np.float16]]
_DETECTORS = 320
EPOCHS = 6
_BATCH = 48
_PEAK_RATE = 2e-3
_DECAY = 0.05
_KEPT = 0.8


class AdamW:
    """Changes the weights in place, at a rate that rises for a tenth of the steps and then falls to nothing."""

    def __init__(self, weights: list[Floats], steps: int) -> None:
        self._weights, self._steps, self._step = weights, steps, 0
        self._means, self._squares = ([np.zeros_like(array) for array in weights] for _ in range(2))

    def step(self, gradients: list[Floats]) -> None:
        step = self._step = self._step + 1
        rate = _PEAK_RATE * min(10 * step / self._steps, (1 - step / self._steps) / 0.9)
        for array, gradient, mean, square in zip(self._weights, gradients, self._means, self._squares, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            array *= 1 - rate * _DECAY
            array -= (rate * (1 - 0.999**step) ** 0.5 / (1 - 0.9**step)) * mean / (np.sqrt(square) + 1e-8)


def batches_of(rows: Labels, states: States, random: np.random.Generator) -> list[list[int]]:
    by_length = defaultdict(list)
    for row in random.permutation(rows).tolist():
        by_length[len(states[row])].append(row)
    batches = [same[start : start + _BATCH] for same in by_length.values() for start in range(0, len(same), _BATCH)]
    return [batches[index] for index in random.permutation(len(batches))]


def fit_piece_network(
    states: States, labels: Labels, rows: Labels, classes: int, centre: Floats, seed: int, epochs: int
) -> PieceNetwork:
    random = np.random.default_rng(seed)
    weights = [
        (random.standard_normal((DIMENSIONS, _DETECTORS)) * 0.03).astype(np.float32),
        np.zeros(_DETECTORS, np.float32),
        (random.standard_normal((_DETECTORS, classes)) * 0.03).astype(np.float32),
        np.zeros(classes, np.float32),
    ]
    steps = [batch for _ in range(epochs) for batch in batches_of(rows, states, random)]
    optimiser = AdamW(weights, len(steps))
    for batch in steps:
        pieces = np.array([states[row] for row in batch]).astype(np.float32) - centre
        optimiser.step(_gradients(weights, pieces, labels[batch], random))
    detectors, thresholds, output, bias = weights
    return PieceNetwork(centre, detectors, thresholds - centre @ detectors, output, bias)


def _gradients(weights: list[Floats], pieces: Floats, labels: Labels, random: np.random.Generator) -> list[Floats]:
    detectors, thresholds, output, bias = weights

    def dropout(*shape: int) -> Floats:
        return np.divide(random.random(shape, np.float32) < _KEPT, _KEPT, dtype=np.float32)

    texts, length, _ = pieces.shape
    flat = (pieces * dropout(texts, 1, DIMENSIONS)).reshape(-1, DIMENSIONS)
    matches = (flat @ detectors).reshape(texts, length, -1)
    strongest = matches.max(axis=1)
    gate = (strongest + thresholds > 0) * dropout(texts, _DETECTORS)
    hidden = (strongest + thresholds) * gate
    error = softmax(hidden @ output + bias)
    error[np.arange(texts), labels] -= 1
    error /= _BATCH
    hidden_error = error @ output.T * gate
    match_error = (matches == strongest[:, None]) * hidden_error[:, None]
    return [flat.T @ match_error.reshape(-1, _DETECTORS), hidden_error.sum(axis=0), hidden.T @ error, error.sum(axis=0)]


def averaged(networks: Sequence[PieceNetwork]) -> PieceNetwork:
    """One wide network whose scores are the mean of the networks' scores."""
    return PieceNetwork(
        networks[0].centre,
        np.hstack([network.detectors for network in networks]),
        np.hstack([network.thresholds for network in networks]),
        np.vstack([network.output for network in networks]) / np.float32(len(networks)),
        np.mean([network.bias for network in networks], axis=0),
    )
