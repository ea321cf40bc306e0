"""Pairs the commitments that were found with those expected, and compares them field by field."""

from collections.abc import Sequence
from datetime import datetime

from keepword.commitments.item import Item
from keepword.evals.outcomes import Check, check
from keepword.evals.threads import Expected, party_label
from keepword.language.vocabulary import content_words

FIELDS = ("party", "due", "status", "action", "context")
NEAR_ENOUGH = 0.5
# Endings change, so words are compared by their beginnings.
_STEM = 4


def overlap(expected: str, got: str) -> tuple[float, float]:
    """The shares of the expected words that came, and of the words that came that were expected."""
    wanted, given = ({word[:_STEM] for word in content_words(text)} for text in (expected, got))
    common = len(wanted & given)
    return (common / len(wanted), common / max(len(given), 1)) if wanted else (1, 1)


def token_f1(expected: str, got: str) -> float:
    recall, precision = overlap(expected, got)
    return 2 * recall * precision / (recall + precision) if recall else 0


def cites(item: Item, source: int) -> bool:
    return any(message.id == source + 1 for message in item.messages)


def pair_up(expected: Sequence[Expected], found: Sequence[Item]) -> dict[int, Item]:
    """One to one, among items that cite the expected message. The right party comes first, then the best fit."""
    candidates = [
        (
            one.party != party_label(item),
            item.origin.message.id != one.source + 1,
            -token_f1(one.action, item.action) - (one.due_day == item.due_day) / 2 - (one.status == item.status) / 2,
            index,
            place,
        )
        for index, one in enumerate(expected)
        for place, item in enumerate(found)
        if cites(item, one.source)
    ]
    pairs: dict[int, Item] = {}
    for *_, index, place in sorted(candidates):
        if index not in pairs and found[place] not in pairs.values():
            pairs[index] = found[place]
    return pairs


def _by_words(field: str, expected: str, got: str, score: float) -> Check:
    return Check(
        field=field, expected=expected, got=got, mark="✓" if score == 1 else "~" if score >= NEAR_ENOUGH else "✗"
    )


def compare(expected: Expected, item: Item) -> list[Check]:
    """In the order of `FIELDS`. An expected day is met by any time on it."""
    due = item.due.replace(tzinfo=None) if isinstance(item.due, datetime) else item.due
    context = expected.context or expected.action
    return [
        check("party", expected.party, party_label(item)),
        check("due", expected.due, due, expected.due in (due, item.due_day)),
        check("status", expected.status, item.status, expected.status in (None, item.status)),
        _by_words("action", expected.action, item.action, token_f1(expected.action, item.action)),
        _by_words("context", context, item.context, overlap(context, item.context)[0]),
    ]
