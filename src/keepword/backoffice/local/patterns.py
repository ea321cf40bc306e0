"""Patterns of words: `(one|other)`, `[optional]` and `<a part>`."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from random import Random
from typing import Any, NamedTuple

# A word, a part, or a choice between sequences.
Item = str | tuple[tuple["Item", ...], ...]
_PIECE = re.compile(r"\\.|[()\[\]|]|[^\s()\[\]|]+")


class Match(NamedTuple):
    end: int
    values: tuple[Any, ...] = ()
    cost: float = 0


@cache
def compiled(pattern: str) -> Item:
    return _choice(iter(_PIECE.findall(pattern)))


def _choice(pieces: Iterator[str]) -> tuple[tuple[Item, ...], ...]:
    options: list[list[Item]] = [[]]
    for piece in pieces:
        if piece in ")]":
            break
        if piece == "|":
            options.append([])
        else:
            options[-1].append(_choice(pieces) + ((),) * (piece == "[") if piece in "([" else piece.removeprefix("\\"))
    return tuple(map(tuple, options))


def matches(
    item: Item, words: Sequence[str], start: Match, part: Callable[[str, int], Iterable[Match]] = lambda *_: ()
) -> set[Match]:
    if isinstance(item, str) and item[0] + item[-1] == "<>":
        return {Match(one.end, start.values + one.values, start.cost + one.cost) for one in part(item[1:-1], start.end)}
    if isinstance(item, str):
        return {start._replace(end=start.end + 1)} if start.end < len(words) and words[start.end] == item else set()
    found = set()
    for option in item:
        reached = {start}
        for inner in option:
            if not (reached := {after for one in reached for after in matches(inner, words, one, part)}):
                break
        found |= reached
    return found


def ends_of(pattern: str, words: Sequence[str], start: int) -> set[int]:
    return {one.end for one in matches(compiled(pattern), words, Match(start)) if one.end > start}


def sample(item: Item, random: Random) -> list[str]:
    return (
        [item] if isinstance(item, str) else [word for inner in random.choice(item) for word in sample(inner, random)]
    )
