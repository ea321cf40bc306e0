"""Says why a commitment went wrong, from what the ledger holds. Each answer is an entry of `causes.toml`."""

from collections.abc import Collection, Sequence

from keepword.commitments.item import CLOSED, Event, Item, Status
from keepword.evals.matching import NEAR_ENOUGH, cites, overlap, token_f1
from keepword.evals.threads import Expected, ThreadCase
from keepword.language.dates import find_phrases

_UNSEEN = {Status.ASKED: "yes_not_seen", Status.REFUSED: "yes_read_as_no", Status.SUGGESTED: "read_as_suggestion"}
_OPENED_BY = {
    Event.PROMISED: "false_promise",
    Event.REQUESTED: "false_acceptance",
    Event.REPORTED: "false_outside_debt",
}
_NEARBY = 2


def why_missed(one: Expected, items: Sequence[Item], spare: Collection[Item]) -> str:
    """`items` are all of the ledger's, and `spare` the commitments among them that were not expected."""
    citing = [item for item in items if cites(item, one.source)]
    if any(abs(item.origin.message.id - one.source - 1) <= _NEARBY for item in spare):
        return "neighbour_cited"
    if unseen := [_UNSEEN[item.status] for item in citing if item.status in _UNSEEN and item.confidence > 0.3]:
        return unseen[0]
    if taken := [item for item in citing if item.status not in _UNSEEN]:
        return (
            "second_action_lost"
            if any(item.origin.message.id == one.source + 1 for item in taken)
            else "merged_into_earlier"
        )
    return "not_noticed"


def why_extra(item: Item, paired: Collection[Item], missed: Collection[Expected]) -> str:
    place = item.origin.message.id
    if any(other.origin.message.id == place and other.party.is_same(item.party) for other in paired):
        return "split_in_two"
    if any(abs(one.source + 1 - place) <= _NEARBY for one in missed):
        return "neighbour_cited"
    for other in (other for other in paired if other.party.is_same(item.party)):
        is_near = any(abs(message.id - place) <= 1 for message in other.messages)
        if is_near or token_f1(other.action, item.action) >= NEAR_ENOUGH:
            return "update_opened_item"
    return _OPENED_BY.get(item.origin.event, "false_acceptance")


def why_field(field: str, one: Expected, item: Item, case: ThreadCase) -> str:
    if field == "party":
        return "outside_party" if "third_party" in (one.party, item.party.kind) else "wrong_side"
    if field == "status":
        return (
            "not_closed"
            if item.status not in CLOSED
            else "wrong_ending"
            if one.status in CLOSED
            else "closed_too_early"
        )
    if field == "due":
        return _why_due(one, item, case)
    if field == "action":
        return "action_too_long" if overlap(one.action, item.action)[0] >= NEAR_ENOUGH else "action_lacks_object"
    return "context_lacks_words"


def _why_due(one: Expected, item: Item, case: ThreadCase) -> str:
    if one.due is None or item.due is None:
        return "date_invented" if item.due else "date_missed"
    if one.due_day == item.due_day:
        return "wrong_time"
    later = [
        said.text for said in case.messages[one.source + 1 :] if not item.deadline or item.deadline not in said.text
    ]
    is_first_date = bool(item.deadline) and (item.deadline or "") in case.messages[one.source].text
    has_later_date = any(phrase.sure for text in later for phrase in find_phrases(text, case.language))
    return "new_date_missed" if is_first_date and has_later_date else "wrong_day"
