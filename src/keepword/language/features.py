"""Hashed n-grams, the input of the linear models."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

_LONGEST_WORD = 24


class Bag(NamedTuple):
    hashes: NDArray[np.int64]
    values: NDArray[np.float32]


def hashed(feature: str) -> int:
    return crc32(feature.encode(errors="replace"))


def bag_of(*groups: tuple[Iterable[int], float]) -> Bag:
    """Each group of features is scaled to the length given with it, however many they are."""
    distinct = [set(hashes) for hashes, _ in groups]
    sizes = [len(hashes) for hashes in distinct]
    scales = [length / max(size, 1) ** 0.5 for (_, length), size in zip(groups, sizes, strict=True)]
    return Bag(np.fromiter(chain(*distinct), np.int64, sum(sizes)), np.repeat(np.array(scales, np.float32), sizes))


@lru_cache(maxsize=30_000)
def letter_grams(word: str) -> tuple[int, ...]:
    padded = f" {word[:_LONGEST_WORD]} "
    return tuple(hashed(padded[start : start + n]) for n in range(2, 6) for start in range(len(padded) - n + 1))


def text_bag(words: Sequence[str]) -> Bag:
    pairs = [f"{first} {second}" for first, second in pairwise(["^", *words, "$"])]
    return bag_of(
        (chain.from_iterable(map(letter_grams, words)), 1.0),
        ((hashed(f"={feature}") for feature in (*words, *pairs)), 0.7),
    )
