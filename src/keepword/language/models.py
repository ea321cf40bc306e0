"""The small models that Keepword trains, as plain arrays and the arithmetic that applies them."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from keepword.language.features import Bag

Floats = NDArray[np.float32]
WEIGHTS_FOLDER = Path(__file__).parent.parent / "weights"


def softmax(scores: Floats) -> Floats:
    raised: Floats = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return raised / raised.sum(axis=-1, keepdims=True)  # type: ignore[no-any-return]


@dataclass(frozen=True)
class Model:
    @classmethod
    def load(cls, name: str) -> Self:
        with np.load(WEIGHTS_FOLDER / f"{name}.npz", allow_pickle=False) as stored:
            return cls(**{key: _for_use(stored[key]) for key in stored})

    def save(self, name: str) -> None:
        arrays: dict[str, Any] = {field.name: _for_storage(getattr(self, field.name)) for field in fields(self)}
        np.savez_compressed(WEIGHTS_FOLDER / f"{name}.npz", **arrays)


def _for_storage(array: NDArray[Any]) -> NDArray[Any]:
    return array.astype(np.float16) if array.dtype.kind == "f" and array.size > 1000 else array


def _for_use(array: NDArray[Any]) -> NDArray[Any]:
    return array.astype(np.float32) if array.dtype.kind == "f" else array


@dataclass(frozen=True)
class Linear(Model):
    """Scores for hashed features. The table is in whole numbers, to be multiplied by `scale`."""

    table: NDArray[np.int8]
    scale: Floats
    bias: Floats

    def scores(self, bag: Bag) -> Floats:
        return bag.values @ self._rows(bag.hashes) * self.scale + self.bias

    def row_scores(self, hashes: NDArray[np.int64]) -> Floats:
        """For a matrix of features that all have the value 1."""
        summed: Floats = self._rows(hashes).sum(axis=1)
        return summed * self.scale + self.bias

    def _rows(self, hashes: NDArray[np.int64]) -> Floats:
        return self.table.take(hashes % len(self.table), axis=0).astype(np.float32)


@dataclass(frozen=True)
class PieceNetwork(Model):
    """Detectors that look at every piece's encoder vector; each reports its strongest match in the text."""

    centre: Floats
    detectors: Floats
    thresholds: Floats
    output: Floats
    bias: Floats

    def scores(self, states: Floats) -> Floats:
        texts, pieces, dimensions = states.shape
        matches = (states.reshape(-1, dimensions) @ self.detectors).reshape(texts, pieces, -1).max(axis=1)
        scores: Floats = np.maximum(matches + self.thresholds, 0) @ self.output + self.bias
        return scores


@dataclass(frozen=True)
class Pooler(Model):
    """Makes a text's unit vector from its pieces', weighing each piece by how much it says about the topic."""

    centre: Floats
    detectors: Floats
    thresholds: Floats
    attention: Floats
    output: Floats

    def vectors(self, states: Floats) -> Floats:
        pieces = states - self.centre
        hidden = np.maximum(pieces @ self.detectors + self.thresholds, 0)
        pooled = (np.concatenate([pieces, hidden], axis=2) * softmax(hidden @ self.attention)[..., None]).sum(axis=1)
        raw = pooled[:, : pieces.shape[2]] + pooled @ self.output
        return raw / np.linalg.norm(raw, axis=1, keepdims=True)  # type: ignore[no-any-return]


@dataclass(frozen=True)
class Perceptrons(Model):
    """A few networks of one hidden layer over dense features, whose probabilities are averaged."""

    hidden: Floats
    hidden_bias: Floats
    output: Floats
    bias: Floats

    def probabilities(self, rows: Floats | Sequence[Sequence[float]]) -> Floats:
        layer = np.maximum(np.asarray(rows, np.float32) @ self.hidden + self.hidden_bias, 0)
        mean: Floats = softmax(layer @ self.output + self.bias).sum(axis=0) / len(self.hidden)
        return mean
