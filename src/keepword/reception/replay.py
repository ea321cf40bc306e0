"""Runs a stored conversation again, in a scratch database that holds the diary as it stood at each turn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from keepword.bookings import diary
from keepword.bookings.tables import Booking, BookingChange, BusyTime
from keepword.business.tables import Business
from keepword.db import Database
from keepword.reception import conversations
from keepword.reception.loop import Reception
from keepword.reception.rehearsal import Scratch, copy_busy_times, copy_of, put_in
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
    found, again = [], None
    with Scratch(business) as scratch:
        reception = reception_in(scratch.database)
        for turn in turns:
            with database.reading() as source, scratch.database.writing() as session:
                _restore_diary(source, session, business, turn)
                for copy in session.scalars(select(Conversation)):
                    copy.secret = conversation.secret
                    # Where the stored turn was answered, the chat had been handed back.
                    if turn.output and turn.handoff != "emergency":
                        copy.held_until = None
            is_calling = turn.circumstances.get("is_calling", False)
            caller = Caller(
                tuple(turn.circumstances["addresses"]),
                is_calling=is_calling,
                conversation_id=again.conversation_id if again else None,
            )
            again = reception.converse(business, caller, Incoming(text=turn.input, **turn.circumstances), turn.at)
            found.append(Replayed(turn.input, _compared(turn), _compared(again)))
    return found


def _compared(turn: Turn) -> dict[str, Any]:
    return {name: conversations.as_json(turn)[name] for name in _COMPARED}


def _restore_diary(source: Session, scratch: Session, business: Business, turn: Turn) -> None:
    diary.remove(scratch, Booking.business_id == business.id)
    scratch.execute(delete(BusyTime))
    for booking, change in _as_it_stood(source, business, turn):
        put_in(scratch, business, copy_of(booking, connection_id=None, **diary.standing(change)), turn.at)
    copy_busy_times(source, scratch, business, turn.at)


def _as_it_stood(session: Session, business: Business, turn: Turn) -> Sequence[tuple[Booking, BookingChange]]:
    until_then = (BookingChange.business_id == business.id) & (BookingChange.id <= turn.diary_version)
    latest = select(func.max(BookingChange.id)).where(until_then).group_by(BookingChange.booking_id)
    matters = (BookingChange.ends_at > turn.at) | diary.is_of(business.id, turn.circumstances["addresses"])
    return session.execute(
        select(Booking, BookingChange).join(BookingChange).where(BookingChange.id.in_(latest), matters)
    ).all()
