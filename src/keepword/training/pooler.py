"""Trains the pooler to put a question near its paraphrases and answers, and far from other topics'."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from keepword.language.encoder import DIMENSIONS
from keepword.language.models import Floats, Pooler, softmax
from keepword.training.piece_network import AdamW, States

_UNITS = 256
_STEPS = 2000
_TOPICS_A_STEP = 48
_MOST_PIECES = 40
_SHARPNESS = 15
_KEPT = 0.85


class Subject(NamedTuple):
    questions: States
    answers: States


def fit_pooler(usual: Sequence[Subject], faqs: Sequence[Sequence[Subject]], centre: Floats, seed: int) -> Pooler:
    """Every other step has all of one business's topics, which share their words and are the hardest to tell apart."""
    dice, noise = random.Random(seed), np.random.default_rng(seed)
    shapes = ((DIMENSIONS, _UNITS), (_UNITS,), (_UNITS,), (DIMENSIONS + _UNITS, DIMENSIONS))
    weights = [np.zeros(shape, "f") for shape in shapes]
    weights[0] += noise.standard_normal(shapes[0], "f") * 0.03
    optimiser = AdamW(weights, _STEPS)
    for step in range(_STEPS):
        subjects = list(dice.choice(faqs)) * (step % 2)
        subjects += dice.sample(usual, _TOPICS_A_STEP - len(subjects))
        texts = [dice.choice(one.questions) for one in subjects]
        texts += [dice.choice(one.answers if dice.random() < 0.6 else one.questions) for one in subjects]
        optimiser.step(_gradients(weights, [text[:_MOST_PIECES] for text in texts], centre, noise))
    return Pooler(centre, *weights)


def _gradients(weights: list[Floats], texts: States, centre: Floats, noise: np.random.Generator) -> list[Floats]:
    """The first half of the texts pair up with the second."""
    detectors, thresholds, attention, output = weights
    lengths = np.array([len(text) for text in texts])
    starts, owner = np.cumsum(lengths) - lengths, np.repeat(np.arange(len(texts)), lengths)

    def summed(rows: NDArray[np.float32]) -> Floats:
        return np.add.reduceat(rows, starts)

    pieces = np.vstack(texts).astype("f") - centre
    dropped = pieces * np.divide(noise.random(pieces.shape, "f") < _KEPT, _KEPT, dtype="f")
    hidden = np.maximum(dropped @ detectors + thresholds, 0)
    raised = np.exp((hidden @ attention).clip(-30, 30))
    shares, both = raised / summed(raised)[owner], np.hstack([pieces, hidden])
    pooled = summed(both * shares[:, None])
    raw = pooled[:, :DIMENSIONS] + pooled @ output
    norms = np.linalg.norm(raw, axis=1, keepdims=True)
    vectors = raw / norms
    first, second = np.split(vectors, 2)
    scores = _SHARPNESS * first @ second.T
    error = (softmax(scores) + softmax(scores.T).T - 2 * np.eye(len(scores), dtype="f")) * (_SHARPNESS / len(scores))
    vector_error = np.vstack([error @ second, error.T @ first])
    raw_error = (vector_error - vectors * (vector_error * vectors).sum(axis=1, keepdims=True)) / norms
    pooled_error = raw_error @ output.T
    pooled_error[:, :DIMENSIONS] += raw_error
    share_error = shares * ((both * pooled_error[owner]).sum(axis=1) - (pooled * pooled_error).sum(axis=1)[owner])
    hidden_error = (pooled_error[owner, DIMENSIONS:] * shares[:, None] + np.outer(share_error, attention)) * (
        hidden > 0
    )
    return [dropped.T @ hidden_error, hidden_error.sum(axis=0), hidden.T @ share_error, pooled.T @ raw_error]
