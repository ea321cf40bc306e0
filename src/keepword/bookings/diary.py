"""Books, moves and cancels, in the caller's transaction."""

import hashlib
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from itertools import count
from typing import Any

from sqlalchemy import ColumnElement, delete, func, select, union
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from keepword.bookings.availability import Slot
from keepword.bookings.tables import FROM_CALENDAR, ROOM, STAFF, Booking, BookingChange, Hold, Resource, Status
from keepword.business.profile import Service
from keepword.business.tables import Business
from keepword.contacts.directory import contact_at
from keepword.errors import NotFound, Taken

# Hard to mistake for one another. Letters and digits alternate, so that no reference is a word or a number.
_LETTERS, _DIGITS = "ACDEFHJKMNPRTUVWXY", "234679"
REFERENCE = "[A-Z][0-9][A-Z][0-9][A-Z][A-Z]"
_REMINDERS_GO = (time(9), time(19))
_TOO_FRESH_TO_REMIND = timedelta(hours=3)


class SlotTaken(Taken):
    def __init__(self) -> None:
        super().__init__("That time overlaps another appointment.")


@dataclass(frozen=True, kw_only=True)
class Customer:
    name: str
    phone: str | None
    is_for_another: bool = False
    booked_by: str | None = None
    connection_id: int | None = None
    language: str | None = None
    script: str | None = None
    reason: str | None = None


def book(
    session: Session,
    business: Business,
    service: str,
    slot: Slot,
    customer: Customer,
    now: datetime,
    *,
    key: str,
    origin: str,
    minutes: int | None = None,
) -> Booking:
    """Asked again with the same `key`, it gives the same booking. Only overlaps are checked here, not hours."""
    if booking := session.scalar(select(Booking).filter_by(business_id=business.id, key=key)):
        return booking
    known = business.profile.service(service)
    booking = Booking(
        business_id=business.id,
        reference=_free_reference(session, business.id, key),
        key=key,
        origin=origin,
        service=service,
        **vars(customer),
    )
    with _unless_overlapping(session):
        _place(session, business, booking, slot, timedelta(minutes=minutes or (known.minutes if known else 0)), now)
    # So that the back office can select them, and write to them.
    if address := customer.booked_by or customer.phone:
        is_own_name = not customer.is_for_another and origin != FROM_CALENDAR
        name = customer.name if is_own_name else None
        contact_at(
            session,
            business.id,
            [address],
            name,
            is_vouched=bool(customer.booked_by) or origin in ("file", FROM_CALENDAR),
        )
    return booking


def move(
    session: Session, business: Business, booking: Booking, slot: Slot, now: datetime, minutes: int | None = None
) -> None:
    """If the new time is taken, the old one is kept."""
    length = timedelta(minutes=minutes) if minutes else booking.ends_at - booking.starts_at
    with _unless_overlapping(session):
        session.execute(delete(Hold).filter_by(booking_id=booking.id))
        _place(session, business, booking, slot, length, now)


def cancel(session: Session, booking: Booking, now: datetime) -> None:
    if booking.status != Status.CANCELLED:
        session.execute(delete(Hold).filter_by(booking_id=booking.id))
        booking.status, booking.remind_at = Status.CANCELLED, None
        _record(session, booking, now)


def remove(session: Session, which: ColumnElement[bool]) -> None:
    """Leaves no trace of these bookings."""
    for table in (Hold, BookingChange):
        session.execute(delete(table).where(table.booking_id.in_(select(Booking.id).where(which))))
    session.execute(delete(Booking).where(which))


@contextmanager
def _unless_overlapping(session: Session) -> Iterator[None]:
    try:
        with session.begin_nested():
            yield
    except IntegrityError as error:
        if "no_overlap" not in str(error.orig):
            raise
        raise SlotTaken from None


def _place(
    session: Session, business: Business, booking: Booking, slot: Slot, length: timedelta, now: datetime
) -> None:
    booking.status, booking.staff, booking.room = Status.BOOKED, slot.staff, slot.room
    booking.starts_at = slot.starts_at.astimezone(UTC)
    booking.ends_at = booking.starts_at + length
    booking.remind_at = _reminder_time(business, booking.starts_at, now)
    booking.reminded_at = booking.confirmed_at = None
    _record(session, booking, now)
    hold(session, business, booking)


def hold(session: Session, business: Business, booking: Booking) -> None:
    service = business.profile.service(booking.service)
    until = booking.ends_at + timedelta(minutes=service.buffer_minutes if service else 0)
    for kind, key in ((STAFF, booking.staff), (ROOM, booking.room)):
        if key is not None:
            claimed = resource(session, business.id, kind, key).id
            place = {"resource_id": claimed, "starts_at": booking.starts_at, "ends_at": until}
            session.add(Hold(business_id=business.id, booking_id=booking.id, **place))
    session.flush()


def _record(session: Session, booking: Booking, now: datetime) -> None:
    booking.changed_at = now
    session.add(booking)
    session.flush()
    session.add(BookingChange(business_id=booking.business_id, booking_id=booking.id, at=now, **standing(booking)))


def standing(booking: Booking | BookingChange) -> dict[str, Any]:
    return {name: getattr(booking, name) for name in ("status", "staff", "room", "starts_at", "ends_at")}


def service_of(business: Business, booking: Booking) -> Service:
    """At the booking's own length, since an imported one can differ from the setup, or be in it no longer."""
    known = business.profile.service(booking.service) or Service.model_construct(id=booking.service)
    return known.model_copy(update={"minutes": (booking.ends_at - booking.starts_at) // timedelta(minutes=1)})


def reminder_key(booking: Booking) -> str:
    return f"appointment:{booking.id}:{int(booking.starts_at.timestamp())}"


def is_reminder_current(session: Session, key: str) -> bool:
    booking = session.get(Booking, int(key.split(":")[1]))
    return booking is not None and booking.status == Status.BOOKED and reminder_key(booking) == key


def ever_stood_at(session: Session, booking: Booking, slot: Slot) -> bool:
    same = select(BookingChange.id).filter_by(booking_id=booking.id, starts_at=slot.starts_at, staff=slot.staff)
    return session.scalar(same.limit(1)) is not None


def _reminder_time(business: Business, starts_at: datetime, now: datetime) -> datetime | None:
    """The same time on the day before, but in daytime."""
    local = business.calendar.local(starts_at)
    clock = min(max(local.time(), _REMINDERS_GO[0]), _REMINDERS_GO[1])
    moment = datetime.combine(local.date() - timedelta(1), clock, local.tzinfo)
    return moment if moment > now + _TOO_FRESH_TO_REMIND else None


def resource(session: Session, business_id: int, kind: str, key: str) -> Resource:
    named: dict[str, Any] = {"business_id": business_id, "kind": kind, "key": key}
    found = session.scalar(select(Resource).filter_by(**named)) or Resource(**named)
    session.add(found)
    session.flush()
    return found


def _free_reference(session: Session, business_id: int, key: str) -> str:
    """Follows from the key, so that a replay gives the same one."""

    def spelled(attempt: int) -> str:
        digest = hashlib.sha256(f"{attempt}:{key}".encode()).digest()
        alphabets = (_LETTERS, _DIGITS, _LETTERS, _DIGITS, _LETTERS, _LETTERS)
        return "".join(signs[byte % len(signs)] for signs, byte in zip(alphabets, digest, strict=False))

    return next(one for one in map(spelled, count()) if with_reference(session, business_id, one) is None)


def with_reference(session: Session, business_id: int, reference: str) -> Booking | None:
    return session.scalar(select(Booking).filter_by(business_id=business_id, reference=reference.strip().upper()))


def one_booking(session: Session, business_id: int, reference: str) -> Booking:
    if booking := with_reference(session, business_id, reference):
        return booking
    raise NotFound(f'No booking has the reference "{reference}"; `keepword bookings` lists them.')


def is_of(business_id: int, addresses: Collection[str]) -> ColumnElement[bool]:
    """A union, since for an OR SQLite reads the business's whole diary."""
    own = select(Booking.id).filter_by(business_id=business_id).correlate(None)
    return Booking.id.in_(union(*(own.where(column.in_(addresses)) for column in (Booking.phone, Booking.booked_by))))


def is_upcoming(now: datetime) -> ColumnElement[bool]:
    return (Booking.status == Status.BOOKED) & (Booking.starts_at > now)


def bookings_where(session: Session, *conditions: ColumnElement[bool]) -> Sequence[Booking]:
    return session.scalars(select(Booking).where(*conditions).order_by(Booking.starts_at, Booking.id)).all()


def diary_version(session: Session, business_id: int) -> int:
    return session.scalar(select(func.max(BookingChange.id)).filter_by(business_id=business_id)) or 0


def as_json(booking: Booking, business: Business) -> dict[str, Any]:
    return {
        "reference": booking.reference,
        "service": booking.service,
        "staff": booking.staff or None,
        "starts_at": business.calendar.local(booking.starts_at).isoformat(),
        "name": booking.name,
        "phone": booking.phone,
        "status": booking.status,
        "ends_at": business.calendar.local(booking.ends_at).isoformat(),
        "room": booking.room,
        "reason": booking.reason,
        "confirmed": booking.confirmed_at is not None,
    }
