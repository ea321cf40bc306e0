"""Moves items to and from their rows."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.commitments.item import CLOSED, NOT_TAKEN_ON, Event, Item, Party, PartyKind, Pin, Source, Standing, Status
from keepword.commitments.tables import Commitment, SourceRow
from keepword.messages.tables import Chat

SILENCE_FOR_REVIEW = timedelta(days=30)
_PINNED_FIELDS = {
    Pin.STATUS: ("status",),
    Pin.ACTION: ("action",),
    Pin.DUE: ("deadline", "due"),
    Pin.PARTY: ("party",),
}


def as_item(row: Commitment, zone: ZoneInfo) -> Item:
    return Item(
        ref=f"c{row.id}",
        id=row.id,
        party=Party(PartyKind(row.party_kind), row.party_name),
        action=row.action,
        status=Status(row.status),
        deadline=row.deadline,
        due=row.due_at.astimezone(zone) if row.due_at else row.due_on,
        context=row.context,
        confidence=row.confidence,
        sources=[
            Source(one.message.as_message(), Event(one.event), one.quote, _standing(one.before, zone))
            for one in row.sources
        ],
        pins=set(map(Pin, row.pins)),
        touched=row.touched,
        in_review=row.in_review,
        snoozed_until=row.snoozed_until,
    )


def _standing(stored: dict[str, Any] | None, zone: ZoneInfo) -> Standing | None:
    if stored is None:
        return None
    due = stored["due"]
    due = due and (datetime.fromisoformat(due).astimezone(zone) if "T" in due else date.fromisoformat(due))
    party = Party(PartyKind(stored["party_kind"]), stored["party_name"])
    return Standing(party, Status(stored["status"]), stored["deadline"], due, stored["confidence"], stored["touched"])


def _stored(standing: Standing | None) -> dict[str, Any] | None:
    if standing is None:
        return None
    return {
        "party_kind": standing.party.kind,
        "party_name": standing.party.name,
        "status": standing.status,
        "deadline": standing.deadline,
        "due": standing.due and standing.due.isoformat(),
        "confidence": standing.confidence,
        "touched": standing.touched,
    }


def fill(row: Commitment, item: Item) -> None:
    row.party_kind, row.party_name = item.party.kind, item.party.name
    row.action, row.status, row.context, row.confidence = item.action, item.status, item.context, item.confidence
    row.deadline, row.due_on = item.deadline, item.due_day
    row.due_at = item.due if isinstance(item.due, datetime) else None
    row.pins, row.touched = sorted(item.pins), item.touched
    row.in_review, row.snoozed_until = item.in_review, item.snoozed_until
    if item.sources:
        row.mentioned_at = max(message.at for message in item.messages)
    sources = [(source.message.id, source.event, source.quote, _stored(source.before)) for source in item.sources]
    kept = [(source.message_id, source.event, source.quote, source.before) for source in row.sources]
    if kept != sources[: len(kept)]:
        row.sources, kept = [], []
    row.sources += [
        SourceRow(business_id=row.business_id, message_id=message_id, event=event, quote=quote, before=before)
        for message_id, event, quote, before in sources[len(kept) :]
    ]


def items_of(session: Session, chat: Chat, zone: ZoneInfo, *, since: datetime, waiting_since: datetime) -> list[Item]:
    """Those mentioned since then, and those with no message at all."""
    mentioned = Commitment.mentioned_at
    is_waiting = (Commitment.status == Status.WAITING) & ((mentioned >= waiting_since) | ~Commitment.sources.any())
    query = select(Commitment).where(Commitment.chat_id == chat.id, (mentioned >= since) | is_waiting)
    return [as_item(row, zone) for row in session.scalars(query.order_by(Commitment.id))]


def taken_back(item: Item, message_ids: Container[int]) -> Item | None:
    """The item as it was before these messages were read: itself if they left it alone, None if they opened it."""
    undone = [place for place, source in enumerate(item.sources) if source.message.id in message_ids]
    if not undone:
        return item
    before = item.sources[undone[0]].before
    if before is None:
        return None
    earlier = replace(
        item,
        sources=item.sources[: undone[0]],
        party=before.party if before.status in NOT_TAKEN_ON else item.party,
        status=before.status,
        deadline=before.deadline,
        due=before.due,
        confidence=before.confidence,
        touched=before.touched,
    )
    _inherit(earlier, item)
    return earlier


def save_read(session: Session, chat: Chat, items: Sequence[Item], now: datetime) -> None:
    """Stores the items that a reading made or changed."""
    rows = []
    with session.no_autoflush:
        for item in items:
            row = session.get_one(Commitment, item.id) if item.id else Commitment(business_id=chat.business_id)
            is_news = item.sources and (not row.sources or row.sources[-1].message_id != item.sources[-1].message.id)
            item.in_review = _is_stale(item, now) if is_news else row.in_review
            if item.status != row.status:
                row.closed_at = now if item.status in CLOSED else None
            fill(row, item)
            if Pin.PARTY not in item.pins:
                row.contact_id = _other_person(item) or chat.contact_id
            row.chat_id = chat.id
            session.add(row)
            rows.append(row)
    session.flush()
    for item, row in zip(items, rows, strict=True):
        item.id = row.id


def _is_stale(item: Item, now: datetime) -> bool:
    still_ahead = item.due_day is not None and item.due_day >= now.date()
    latest = item.sources[-1].message
    silent = not latest.live and now - latest.at >= SILENCE_FOR_REVIEW
    return silent and not still_ahead and not item.pins and not item.snoozed_until


def _other_person(item: Item) -> int | None:
    theirs = [message for message in item.messages if not message.outgoing]
    owing = [message for message in theirs if message.sender == item.party.name]
    return next((message.contact_id for message in owing or theirs), None)


def replace_read(
    session: Session, chat: Chat, withdrawn: Iterable[Item], changed: Sequence[Item], now: datetime
) -> None:
    """After messages were read again. The items that they had opened keep their ids, and all that the owner did."""
    fresh = [item for item in changed if item.id is None]
    by_clause = {(source.message.id, source.quote): item for item in fresh for source in item.sources}
    by_clause |= {(item.origin.message.id, item.origin.quote): item for item in fresh}
    by_message: dict[int, list[Item]] = {}
    for item in fresh:
        by_message.setdefault(item.origin.message.id, []).append(item)

    def by_owner(item: Item) -> bool:
        return bool(item.pins or item.snoozed_until)

    unmatched = []
    for old in sorted(withdrawn, key=lambda item: not by_owner(item)):
        new = by_clause.get((old.origin.message.id, old.origin.quote))
        if new and new.id is None:
            _inherit(new, old)
        else:
            unmatched.append(old)
    for old in unmatched:
        if new := next((item for item in by_message.get(old.origin.message.id, ()) if item.id is None), None):
            _inherit(new, old)
        elif not by_owner(old):
            session.delete(session.get_one(Commitment, old.id))
    save_read(session, chat, changed, now)


def _inherit(new: Item, old: Item) -> None:
    new.id, new.pins, new.snoozed_until = old.id, old.pins, old.snoozed_until
    for pin in old.pins:
        for name in _PINNED_FIELDS[pin]:
            setattr(new, name, getattr(old, name))
