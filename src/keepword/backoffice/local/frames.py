"""The trained classifier: for each act, how likely a run of words and slots is as a way of asking for it."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from keepword.backoffice.local.words import is_slip_of
from keepword.language.models import Model

START, END = "^", "$"


@dataclass(frozen=True)
class FrameCounts(Model):
    """Each row of `grams` is an act and three symbols, as indexes into `symbols`."""

    symbols: NDArray[np.str_]
    grams: NDArray[np.uint16]
    counts: NDArray[np.uint16]


class Frames:
    """A trigram model for each act, smoothed in Witten and Bell's way."""

    def __init__(self, stored: FrameCounts) -> None:
        self._after: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
        self.acts_with: dict[str, set[str]] = defaultdict(set)
        for (act, first, second, third), count in zip(
            stored.symbols[stored.grams].tolist(), stored.counts.tolist(), strict=True
        ):
            for context in ((act,), (act, second), (act, first, second)):
                self._after[context][third] += count
            self.acts_with[third].add(act)
        self._totals = {context: after.total() for context, after in self._after.items()}
        self.acts = sorted(self.acts_with[END])

    def cost(self, act: str, first: str, second: str, symbol: str) -> float:
        chance = self._after[act,][symbol] / self._totals[act,]
        for context in ((act, second), (act, first, second)):
            if after := self._after.get(context):
                chance = (after[symbol] + len(after) * chance) / (self._totals[context] + len(after))
        return -math.log(chance)

    def follows(self, act: str, before: str, symbol: str) -> bool:
        return symbol in self._after.get((act, before), ())

    def meant_by(self, word: str) -> list[str]:
        """The known words of which an unknown one may be a slip."""
        return [] if word in self.acts_with else [one for one in self.acts_with if is_slip_of(word, one)]


@cache
def trained_frames() -> Frames:
    return Frames(FrameCounts.load("frames"))
