"""A clause, with everything that can be said about it from its own words."""

from dataclasses import dataclass
from enum import IntEnum

from keepword.language.dates import DatePhrase
from keepword.language.models import Floats


class Act(IntEnum):
    """What a clause does. The corpus writes these as the letters of `TAGS`."""

    NOTHING = 0
    PROMISE = 1
    REQUEST = 2
    THIRD_PARTY = 3
    SUGGESTION = 4
    YES = 5
    NO = 6
    NEW_DATE = 7
    DELIVERY = 8
    RECEIPT = 9
    PROGRESS = 10
    CANCELLATION = 11
    STATUS_QUESTION = 12


TAGS = "-PRTSYNUDGWXQ"
# For each of these the classifier has a second class, after the acts: the same, about an item that is open already.
SAID_AGAIN = [Act.PROMISE, Act.REQUEST, Act.THIRD_PARTY]


@dataclass(frozen=True, slots=True, eq=False)
class Clause:
    """`acts` holds a probability for each `Act`.

    `topic` maps the letter triples of its content words to their rarity, and `weight` is the sum of those. `words`
    has each of those words as its triples, with their mean rarity.
    """

    text: str
    language: str
    acts: Floats
    vector: Floats
    topic: dict[int, float]
    weight: float
    words: list[tuple[frozenset[int], float]]
    dates: list[DatePhrase]
    deadline: DatePhrase | None
    cues: list[float]
