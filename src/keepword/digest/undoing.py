"""Remembers what the owner's commands changed, and takes the last one back."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import Any

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from keepword.business.tables import Business
from keepword.commitments.item import Pin, Status
from keepword.commitments.listing import Listed, as_listed
from keepword.commitments.tables import Commitment
from keepword.digest.tables import Deed
from keepword.outbox.tables import OutboxRow, State

_REMEMBERED_FOR = timedelta(days=2)


def state_of(row: Commitment) -> dict[str, Any]:
    return {
        "id": row.id,
        "status": row.status,
        "pinned": Pin.STATUS in row.pins,
        "snoozed_until": row.snoozed_until and row.snoozed_until.isoformat(),
    }


def remember(session: Session, business: Business, verb: str, before: Sequence[dict[str, Any]], now: datetime) -> None:
    session.execute(delete(Deed).where(Deed.business_id == business.id, Deed.done_at < now - _REMEMBERED_FOR))
    session.add(Deed(business_id=business.id, verb=verb, before=list(before), done_at=now))


def take_last(session: Session, business: Business, now: datetime) -> Deed | None:
    recent = select(Deed).where(Deed.business_id == business.id, Deed.done_at >= now - _REMEMBERED_FOR)
    if deed := session.scalar(recent.order_by(Deed.id.desc()).limit(1)):
        session.delete(deed)
    return deed


def withdraw_nudge(session: Session, deed: Deed) -> bool:
    """False when it is too late."""
    row = session.scalar(select(OutboxRow).filter_by(business_id=deed.business_id, key=deed.before[0]["key"]))
    if row and row.state == State.QUEUED:
        row.state = State.CANCELLED
    return row is None or row.state in (State.CANCELLED, State.FAILED)


def restore(session: Session, business: Business, deed: Deed) -> list[Listed]:
    restored = []
    for before in deed.before:
        if (row := session.get(Commitment, before["id"])) is None:
            continue
        if deed.verb == "snooze":
            row.snoozed_until = before["snoozed_until"] and date.fromisoformat(before["snoozed_until"])
        elif deed.verb == "add":
            # Hidden like a request that was turned down, so that its number never comes to mean another item.
            row.status, row.pins = Status.REFUSED, sorted({*row.pins, Pin.STATUS})
        else:
            row.status = before["status"]
            row.snoozed_until = before["snoozed_until"] and date.fromisoformat(before["snoozed_until"])
            row.pins = [pin for pin in row.pins if pin != Pin.STATUS or before["pinned"]]
        if row.chat:
            row.chat.revision += 1
        restored.append(as_listed(row, business.calendar.zone))
    return restored
