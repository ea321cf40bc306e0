"""What staff do to the diary. They need give no notice, but are held to working hours and free times."""

from datetime import datetime, timedelta
from secrets import token_hex

from sqlalchemy.orm import Session

from keepword.bookings import diary
from keepword.bookings.availability import Availability, Slot
from keepword.bookings.naming import one_service
from keepword.bookings.tables import Booking, Status
from keepword.business.profile import Service
from keepword.business.tables import Business
from keepword.errors import KeepwordError
from keepword.language.phones import typed_phone


def book(
    session: Session,
    business: Business,
    service: str,
    start: datetime,
    name: str,
    phone: str | None,
    staff: str | None,
    now: datetime,
) -> Booking:
    known = business.profile.service(one_service(business.profile, service))
    assert known
    if not name.strip():
        raise KeepwordError("The name is empty.")
    customer = diary.Customer(name=" ".join(name.split()), phone=phone and typed_phone(phone, business.phone_country))
    slot = free_slot(session, business, known, start, staff, None, now)
    return diary.book(session, business, known.id, slot, customer, now, key=token_hex(16), origin="staff")


def move(
    session: Session, business: Business, reference: str, start: datetime, staff: str | None, now: datetime
) -> Booking:
    booking = diary.one_booking(session, business.id, reference)
    if booking.status == Status.CANCELLED:
        raise KeepwordError(f"{booking.reference} is cancelled; book a new appointment instead.")
    slot = free_slot(session, business, diary.service_of(business, booking), start, staff, booking, now)
    diary.move(session, business, booking, slot, now)
    return booking


def free_slot(
    session: Session,
    business: Business,
    service: Service,
    start: datetime,
    staff: str | None,
    moved: Booking | None,
    now: datetime,
) -> Slot:
    sooner = now - timedelta(minutes=business.profile.booking.notice_minutes)
    free = Availability(session, business, service, sooner, staff=staff, moved=moved)
    if slot := free.at(start):
        return slot
    later = (one.starts_at for one in free.between(start.date(), free.last_day) if one.starts_at > start)
    hint = f"the next free one is {found:%Y-%m-%d %H:%M}" if (found := next(later, None)) else "nor is any later one"
    raise KeepwordError(f"That time is not free for {service.id}; {hint}.")
