"""The owner's lists."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time
from enum import StrEnum
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement, and_, func, select
from sqlalchemy.orm import Session

from keepword.business.tables import Business
from keepword.commitments.item import CLOSED, COMMITTED, SURE_ENOUGH_TO_LIST, Item, Status
from keepword.commitments.storage import as_item
from keepword.commitments.tables import Commitment
from keepword.contacts.directory import name_holds

MOST_COUNTED = 1000


class View(StrEnum):
    WAITING = "waiting"
    SNOOZED = "snoozed"
    REVIEW = "review"
    UNANSWERED = "unanswered"
    SUGGESTIONS = "suggestions"
    DONE = "done"
    CANCELLED = "cancelled"
    ALL = "all"


@dataclass(frozen=True)
class Listed:
    item: Item
    chat: str | None
    contact: str | None = None
    contact_kind: str | None = None
    chat_id: int | None = None
    mentioned_at: datetime | None = None

    def as_json(self, zone: ZoneInfo) -> dict[str, Any]:
        item = self.item
        return {
            "id": item.id,
            "chat": self.chat,
            "committed_party": item.party.name,
            "party_kind": item.party.kind,
            "required_action": item.action,
            "deadline": item.deadline,
            "due": item.due and item.due.isoformat(),
            "status": item.status,
            "context": item.context,
            "confidence": round(item.confidence, 2),
            "sources": [
                {"at": message.at.astimezone(zone).isoformat(), "sender": message.sender, "text": message.text}
                for message in item.messages
            ],
            "contact": self.contact,
            "contact_kind": self.contact_kind,
            "review": item.in_review and item.status not in CLOSED,
            "snoozed_until": item.snoozed_until and item.snoozed_until.isoformat(),
        }


def as_listed(row: Commitment, zone: ZoneInfo) -> Listed:
    chat, contact = row.chat, row.contact
    return Listed(
        as_item(row, zone),
        chat.name if chat else None,
        contact.name if contact else None,
        contact.kind if contact else None,
        row.chat_id,
        row.mentioned_at,
    )


def in_view(view: View, today: date) -> ColumnElement[bool]:
    status, sure = Commitment.status, Commitment.confidence >= SURE_ENOUGH_TO_LIST
    snoozed = and_(Commitment.snoozed_until.is_not(None), Commitment.snoozed_until > today)
    current = ~Commitment.in_review & ~snoozed
    is_open = status.in_([Status.WAITING, Status.ASKED, Status.SUGGESTED]) & ((status == Status.WAITING) | sure)
    return {
        View.WAITING: (status == Status.WAITING) & current,
        View.SNOOZED: is_open & ~Commitment.in_review & snoozed,
        View.REVIEW: is_open & Commitment.in_review,
        View.UNANSWERED: (status == Status.ASKED) & sure & current,
        View.SUGGESTIONS: (status == Status.SUGGESTED) & sure & current,
        View.DONE: status == Status.DONE,
        View.CANCELLED: status == Status.CANCELLED,
        View.ALL: status.in_(COMMITTED),
    }[view]


def list_items(
    session: Session,
    business: Business,
    view: View,
    now: datetime,
    *,
    contact: str | None = None,
    kind: str | None = None,
) -> list[Listed]:
    """`contact` is any part of the name of the person, the outside party or the chat."""
    zone = business.calendar.zone
    query = select(Commitment).where(Commitment.business_id == business.id, in_view(view, now.astimezone(zone).date()))
    found = [as_listed(row, zone) for row in session.scalars(query)]
    if contact:
        found = [
            one
            for one in found
            if any(name_holds(name, contact) for name in (one.contact, one.chat, one.item.party.name))
        ]
    return most_urgent_first((one for one in found if kind in (None, one.contact_kind or "unknown")), zone)


def count_view(session: Session, business: Business, view: View, now: datetime) -> int:
    """Up to `MOST_COUNTED`, so that years of closed items cost nothing."""
    today = business.calendar.local(now).date()
    rows = select(Commitment.id).where(Commitment.business_id == business.id, in_view(view, today)).limit(MOST_COUNTED)
    return session.execute(select(func.count()).select_from(rows.subquery())).scalar_one()


def most_urgent_first(items: Iterable[Listed], zone: ZoneInfo) -> list[Listed]:
    def urgency(listed: Listed) -> tuple[bool, datetime, int]:
        item = listed.item
        due = item.due if isinstance(item.due, datetime) else datetime.combine(item.due or date.max, time.max, zone)
        return item.status in CLOSED, due, item.id or 0

    return sorted(items, key=urgency)
