"""Runs a stored conversation again, in a scratch database that holds the diary as it stood at each turn."""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import delete, func, inspect, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from keepword.bookings import diary
from keepword.bookings.tables import Booking, BookingChange, BusyTime, Status
from keepword.business.tables import Business
from keepword.db import Database
from keepword.db.base import Base
from keepword.reception import conversations
from keepword.reception.loop import Reception
from keepword.reception.state import Caller, Incoming
from keepword.reception.tables import Conversation, Turn

_COMPARED = ("reply", "language", "awaiting", "tool_calls", "faq_topic", "handoff")


@dataclass(frozen=True)
class Replayed:
    input: str
    before: dict[str, Any]
    after: dict[str, Any]

    @property
    def changed(self) -> list[str]:
        return [name for name in _COMPARED if self.before[name] != self.after[name]]


def replay(
    database: Database, business: Business, number: int, reception_in: Callable[[Database], Reception]
) -> list[Replayed]:
    """With today's engine, knowledge and setup."""
    with database.reading() as session:
        conversation = conversations.one_conversation(session, business.id, number)
        turns = conversations.turns_of(session, conversation)
    found = []
    with TemporaryDirectory() as folder, closing(Database(Path(folder, "replay.db"))) as scratch:
        with scratch.writing() as session:
            session.add(_copy(business))
        reception = reception_in(scratch)
        for turn in turns:
            with database.reading() as source, scratch.writing() as session:
                _restore_diary(source, session, business, turn)
                for copy in session.scalars(select(Conversation)):
                    copy.secret = conversation.secret
                    # Where the stored turn was answered, the chat had been handed back.
                    if turn.output and turn.handoff != "emergency":
                        copy.held_until = None
            caller = Caller(tuple(turn.circumstances["addresses"]))
            again = reception.converse(business, caller, Incoming(text=turn.input, **turn.circumstances), turn.at)
            found.append(Replayed(turn.input, _compared(turn), _compared(again)))
    return found


def _compared(turn: Turn) -> dict[str, Any]:
    return {name: conversations.as_json(turn)[name] for name in _COMPARED}


def _copy(row: Base, **changes: Any) -> Any:
    return type(row)(**{column.key: getattr(row, column.key) for column in inspect(type(row)).column_attrs} | changes)


def _restore_diary(source: Session, scratch: Session, business: Business, turn: Turn) -> None:
    diary.remove(scratch, Booking.business_id == business.id)
    scratch.execute(delete(BusyTime))
    for booking, change in _as_it_stood(source, business, turn):
        copy = _copy(booking, connection_id=None, **diary.standing(change))
        scratch.add(copy)
        scratch.flush()
        # A buffer that has been made longer since can make old bookings overlap.
        with suppress(IntegrityError), scratch.begin_nested():
            if copy.status == Status.BOOKED and copy.ends_at > turn.at:
                diary.hold(scratch, business, copy)
    busy = select(BusyTime).where(BusyTime.business_id == business.id, BusyTime.ends_at > turn.at)
    scratch.add_all(_copy(row, subscription_id=None) for row in source.scalars(busy))


def _as_it_stood(session: Session, business: Business, turn: Turn) -> Sequence[tuple[Booking, BookingChange]]:
    until_then = (BookingChange.business_id == business.id) & (BookingChange.id <= turn.diary_version)
    latest = select(func.max(BookingChange.id)).where(until_then).group_by(BookingChange.booking_id)
    matters = (BookingChange.ends_at > turn.at) | diary.is_of(business.id, turn.circumstances["addresses"])
    return session.execute(
        select(Booking, BookingChange).join(BookingChange).where(BookingChange.id.in_(latest), matters)
    ).all()
