"""Turns what the owner corrected into cases."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.business.tables import Business
from keepword.commitments.item import COMMITTED, Event, Item, Pin, Status
from keepword.commitments.storage import as_item
from keepword.commitments.tables import Commitment, SourceRow
from keepword.evals.threads import OWNER, party_label
from keepword.language.identify import identify
from keepword.messages.history import rows_before, rows_from
from keepword.messages.message import READABLE, Kind
from keepword.messages.tables import MessageRow
from keepword.reception.tables import Note

_BEFORE, _AFTER = 6, 3
_CATEGORIES = {Pin.PARTY: "args_party", Pin.DUE: "args_deadline", Pin.ACTION: "args_required_action"}


def _category(item: Item) -> str | None:
    """None for an item that was only ticked off, since that says nothing about its reading."""
    if Pin.STATUS in item.pins and (
        item.status is Status.REFUSED or (item.status is Status.WAITING and _was_only_asked(item))
    ):
        return "act_vs_ignore"
    if (
        Pin.STATUS in item.pins
        and item.status is Status.WAITING
        and item.sources[-1].event in (Event.DELIVERED, Event.RECEIVED, Event.CANCELLED)
    ):
        return "lifecycle_completion"
    if item.pins >= {Pin.ACTION, Pin.PARTY}:
        return "act_vs_ignore"
    return next((category for pin, category in _CATEGORIES.items() if pin in item.pins), None)


def _was_only_asked(item: Item) -> bool:
    return item.origin.event in (Event.REQUESTED, Event.SUGGESTED) and all(
        one.event is not Event.ACCEPTED for one in item.sources
    )


def corrected_cases(session: Session, business: Business) -> Iterator[dict[str, Any]]:
    """Each has the stretch of chat around a corrected item, and expects the list as the owner left it."""
    rows = session.scalars(
        select(Commitment).filter_by(business_id=business.id).where(Commitment.id.in_(select(SourceRow.commitment_id)))
    ).all()
    items = [(row.chat_id, as_item(row, business.calendar.zone)) for row in rows]
    callbacks = set(session.scalars(select(Note.commitment_id).filter_by(business_id=business.id)))
    for chat_id, item in items:
        if item.id not in callbacks and (category := _category(item)):
            messages = _stretch(session, item)
            places = {row.id: place for place, row in enumerate(messages)}
            within = [
                one
                for own, one in items
                if own == chat_id and one.status in COMMITTED and one.origin.message.id in places
            ]
            yield {
                "id": f"correction-{item.id}",
                "language": identify(" ".join(row.text or "" for row in messages)),
                "category": category,
                "scenario": "owner_correction",
                "tz": business.timezone,
                "messages": [_line(row, business) for row in messages],
                "expected": [_expected(one, places) for one in within],
            }


def _stretch(session: Session, item: Item) -> list[MessageRow]:
    first, last = session.get_one(MessageRow, item.messages[0].id), item.messages[-1].id
    following: Sequence[MessageRow] = rows_from(session, first)
    end = next((place for place, row in enumerate(following) if row.id == last), 0) + 1 + _AFTER
    return [
        row
        for row in (*rows_before(session, first, _BEFORE), *following[:end])
        if row.kind in READABLE and not row.automatic
    ]


def _line(row: MessageRow, business: Business) -> str:
    text = row.text or ("<Media omitted>" if row.kind == Kind.MEDIA else "")
    return f"{business.calendar.local(row.at):%Y-%m-%d %H:%M} {OWNER if row.outgoing else row.sender}: {text}"


def _expected(item: Item, places: dict[int, int]) -> dict[str, Any]:
    """An ending that the stretch does not show is left open to any status."""
    due = f"{item.due:%Y-%m-%d %H:%M}" if isinstance(item.due, datetime) else item.due and item.due.isoformat()
    is_shown = item.messages[-1].id in places and (Pin.STATUS not in item.pins or item.status is Status.WAITING)
    known = {"party": party_label(item), "action": item.action, "source": places[item.origin.message.id], "due": due}
    return known | {"status": item.status.value if is_shown else None}
