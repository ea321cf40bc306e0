"""Moves items to and from their rows."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.commitments.item import OPENING_EVENTS, Event, Item, Party, PartyKind, Pin, Source, Status
from keepword.commitments.tables import Commitment, SourceRow
from keepword.contacts.directory import contact_named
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
        sources=[Source(source.message.as_message(), Event(source.event), source.quote) for source in row.sources],
        pins=set(map(Pin, row.pins)),
        touched=row.touched,
        in_review=row.in_review,
        snoozed_until=row.snoozed_until,
    )


def fill(row: Commitment, item: Item) -> None:
    row.party_kind, row.party_name = item.party.kind, item.party.name
    row.action, row.status, row.context, row.confidence = item.action, item.status, item.context, item.confidence
    row.deadline, row.due_on = item.deadline, item.due_day
    row.due_at = item.due if isinstance(item.due, datetime) else None
    row.pins, row.touched = sorted(item.pins), item.touched
    row.in_review, row.snoozed_until = item.in_review, item.snoozed_until
    sources = [(source.message.id, source.event, source.quote) for source in item.sources]
    kept = [(source.message_id, source.event, source.quote) for source in row.sources]
    if kept != sources[: len(kept)]:
        row.sources, kept = [], []
    row.sources += [
        SourceRow(business_id=row.business_id, message_id=message_id, event=event, quote=quote)
        for message_id, event, quote in sources[len(kept) :]
    ]


def items_of(session: Session, chat: Chat, zone: ZoneInfo) -> list[Item]:
    rows = session.scalars(select(Commitment).filter_by(chat_id=chat.id).order_by(Commitment.id))
    return [as_item(row, zone) for row in rows]


def save_read(session: Session, chat: Chat, items: Iterable[Item], now: datetime) -> None:
    """Stores the items that a reading made or changed."""
    saved = []
    contact_ids: dict[str, int] = {}
    for item in items:
        row = session.get_one(Commitment, item.id) if item.id else Commitment(business_id=chat.business_id)
        if not row.sources or row.sources[-1].message_id != item.sources[-1].message.id:
            item.in_review = _is_stale(item, now)
        else:
            item.in_review = row.in_review
        fill(row, item)
        name = _other_person(item)
        if name and name not in contact_ids:
            contact_ids[name] = contact_named(session, chat.business_id, name).id
        row.chat_id, row.contact_id = chat.id, contact_ids[name] if name else chat.contact_id
        session.add(row)
        saved.append((item, row))
    session.flush()
    for item, row in saved:
        item.id = row.id


def _is_stale(item: Item, now: datetime) -> bool:
    still_ahead = item.due_day is not None and item.due_day >= now.date()
    silent = now - item.sources[-1].message.at >= SILENCE_FOR_REVIEW
    return silent and not still_ahead and not item.pins and not item.snoozed_until


def _other_person(item: Item) -> str | None:
    if item.party.kind is PartyKind.CONTACT and item.status is not Status.ASKED and item.status is not Status.REFUSED:
        return item.party.name
    return next((message.sender for message in item.messages if not message.outgoing), None)


def replace_read(session: Session, chat: Chat, stored: Sequence[Item], fresh: Sequence[Item], now: datetime) -> None:
    """After a chat was read again from its start. Items keep their ids, and all that the owner did to them."""
    by_clause = {(source.message.id, source.quote): item for item in fresh for source in item.sources}
    by_clause |= {(item.origin.message.id, item.origin.quote): item for item in fresh}
    by_message: dict[int, list[Item]] = {}
    for item in fresh:
        by_message.setdefault(item.origin.message.id, []).append(item)
    were_read = [item for item in stored if any(source.event in OPENING_EVENTS for source in item.sources)]

    def by_owner(item: Item) -> bool:
        return bool(item.pins or item.snoozed_until)

    unmatched = []
    for old in sorted(were_read, key=lambda item: not by_owner(item)):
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
    save_read(session, chat, fresh, now)


def _inherit(new: Item, old: Item) -> None:
    new.id, new.pins, new.snoozed_until = old.id, old.pins, old.snoozed_until
    for pin in old.pins:
        for name in _PINNED_FIELDS[pin]:
            setattr(new, name, getattr(old, name))
