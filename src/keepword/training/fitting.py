"""Fits each kind of model, and converts it to the plain arrays that are shipped."""

import warnings
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier
from sklearn.svm import LinearSVC

from keepword.language.encoder import THREADS
from keepword.language.features import Bag
from keepword.language.models import Floats, Linear, Perceptrons

Labels = NDArray[np.int64]
FOLDS = 4


def folds(groups: Labels) -> Iterator[NDArray[np.bool_]]:
    """For each fold, which rows are held out. The rows of a group stay together."""
    return (groups % FOLDS == fold for fold in range(FOLDS))


def sparse(bags: Sequence[Bag], buckets: int) -> Any:
    offsets = np.cumsum([0, *(len(bag.hashes) for bag in bags)], dtype=np.int32)
    columns = (np.concatenate([bag.hashes for bag in bags]) % buckets).astype(np.int32)
    matrix = csr_matrix((np.concatenate([bag.values for bag in bags]), columns, offsets), (len(bags), buckets))
    matrix.sum_duplicates()
    return matrix


def fit_linear(matrix: Any, targets: NDArray[np.bool_], cost: float, weights: Floats | None = None) -> Linear:
    """One support vector machine for each column of `targets`. `weights` says how much each row counts."""
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        machines = [
            LinearSVC(C=cost, dual=True, tol=0.01, random_state=0).fit(matrix, column, weights) for column in targets.T
        ]
    table = np.vstack([machine.coef_ for machine in machines]).T
    scale = np.abs(table).max(axis=0) / 127
    bias = np.concatenate([machine.intercept_ for machine in machines])
    return Linear(np.ascontiguousarray(np.rint(table / scale), np.int8), scale.astype("f"), bias.astype("f"))


def linear_scores(model: Linear, matrix: Any) -> Floats:
    return np.asarray(matrix @ model.table.astype(np.float32) * model.scale + model.bias, np.float32)


def one_hot(labels: Labels, classes: int) -> NDArray[np.bool_]:
    return np.asarray(labels[:, None] == np.arange(classes))


def fit_perceptrons(
    rows: Floats, labels: Labels, classes: int, *, units: int, epochs: int, networks: int = 4, decay: float = 0.03
) -> Perceptrons:
    mean, spread = rows.mean(axis=0), np.maximum(rows.std(axis=0), 0.25)
    scaled = (rows - mean) / spread

    def fit(seed: int) -> tuple[Floats, ...]:
        network = MLPClassifier((units,), alpha=decay, batch_size=128, learning_rate_init=0.002, random_state=seed)
        snapshots = []
        for epoch in range(epochs):
            network.partial_fit(scaled, labels, classes=np.arange(classes))
            if 2 * epoch >= epochs - 1:
                snapshots.append([array.copy() for array in (*network.coefs_, *network.intercepts_)])
        # The average over the later epochs is steadier than the last one.
        hidden, output, hidden_bias, bias = (np.mean(arrays, axis=0) for arrays in zip(*snapshots, strict=True))
        if classes == 2:
            output, bias = np.hstack([0 * output, output]), np.hstack([0 * bias, bias])
        hidden = hidden / spread[:, None]
        return hidden, (hidden_bias - mean @ hidden)[None], output, bias[None]

    with ThreadPoolExecutor(THREADS) as pool:
        fitted = list(pool.map(fit, range(networks)))
    return Perceptrons(*(np.array(arrays, np.float32) for arrays in zip(*fitted, strict=True)))
