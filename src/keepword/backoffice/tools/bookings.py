from collections.abc import Sequence
from datetime import timedelta

from pydantic import Field
from sqlalchemy import ColumnElement, func, select

from keepword.backoffice.filters import (
    Bookings,
    Person,
    among,
    booked_by,
    booking_condition,
    one_person,
)
from keepword.backoffice.people import Anyone, checked, named_by, require_within_limit, whom
from keepword.backoffice.tool import Answer, Arguments, Change, Job, LocalTime, Words, tool
from keepword.backoffice.tools.messaging import Text, sending
from keepword.bookings import busy, by_hand, diary
from keepword.bookings.naming import one_member, one_service
from keepword.bookings.tables import Booking, Status
from keepword.broadcasts.letters import Audience
from keepword.business.hours import Span
from keepword.contacts.directory import contacts_at
from keepword.contacts.tables import Contact, Identity
from keepword.errors import KeepwordError
from keepword.plurals import counted

_MOST_LISTED = 50
_LONGEST_TIME_OFF = timedelta(days=366)
_STILL_NEWS = timedelta(days=1)
_NOT_TOLD = "The customer is not told."


class Listing(Bookings, Anyone):
    """With no times, those that lie ahead."""


class NewBooking(Arguments):
    whatsapp_number: Person
    service: Words
    starts_at: LocalTime
    staff: Words | None = None


class Move(Arguments):
    reference: Words
    starts_at: LocalTime
    staff: Words | None = None


class Cancellation(Arguments):
    references: list[Words] = Field(min_length=1, max_length=1000)


class TimeOff(Arguments):
    starts_at: LocalTime
    ends_at: LocalTime
    staff: Words | None = Field(None, description="Everyone, if left out")


class News(Bookings, Anyone):
    message_text: Text


def _line(job: Job, booking: Booking) -> str:
    profile = job.business.profile
    staff = f" with {profile.staff_name(booking.staff)}" * bool(booking.staff)
    service = diary.service_of(job.business, booking).name_in("en")
    return f"{booking.reference}: {job.when(booking.starts_at)}, {service}{staff}, {booking.name}"


def _customers(job: Job, bookings: Sequence[Booking]) -> list[Contact]:
    addresses = {address for one in bookings if (address := one.booked_by or one.phone)}
    found = {
        one for one in contacts_at(job.session, job.business.id, addresses).values() if job.is_owner or one.is_shared
    }
    return sorted(found, key=lambda one: (one.name, one.id))


def _staff(job: Job, typed: str | None) -> str | None:
    return one_member(job.business.profile, typed) if typed else None


def _of(job: Job, which: ColumnElement[bool]) -> ColumnElement[bool]:
    addresses = select(Identity.address).join(Contact).where(which)
    return Booking.phone.in_(addresses) | Booking.booked_by.in_(addresses)


@tool
def list_bookings(job: Job, given: Listing) -> Answer:
    """Appointments with their references, and their customers as a selection."""
    job.depends_on("bookings")
    given.starts_at = given.starts_at or (None if given.ends_at else job.now)
    theirs = [_of(job, named_by(job, given))] if given.names_people else []
    found = diary.bookings_where(job.session, booking_condition(job, given), *theirs)
    people, lines = _customers(job, found), [_line(job, one) for one in found[:_MOST_LISTED]]
    selection = job.select(among([one.id for one in people]))
    data = {"count": len(found), "bookings": lines, "selection": selection}
    data["references"] = [one.reference for one in found[: job.business.profile.limits.batch_size]]
    text = "\n  ".join([counted(len(found), "appointment") + (":" if found else "."), *lines])
    return Answer(text, data, [one.phone for one in people if one.phone], {"contacts": selection})


@tool
def create_booking(job: Job, given: NewBooking) -> Change:
    """Books an appointment for a contact, at a free time."""
    business, contact, start = job.business, one_person(job, given.whatsapp_number), job.local(given.starts_at)
    service = business.profile.service(one_service(business.profile, given.service))
    assert service
    slot = by_hand.free_slot(job.session, business, service, start, _staff(job, given.staff), None, job.now)

    def make() -> str:
        booking = by_hand.book(
            job.session, business, service.id, start, contact.name, contact.phone, slot.staff, job.now
        )
        return f"Booked {_line(job, booking)}."

    staff = f" with {business.profile.staff_name(slot.staff)}" * bool(slot.staff)
    summary = f"Book {service.name_in('en')}{staff} for {whom([contact])} on {job.when(start)}"
    return Change(summary, make, [contact], [_NOT_TOLD], [service.id, slot.staff], ["bookings"])


def _standing(job: Job, reference: str) -> Booking:
    booking = diary.one_booking(job.session, job.business.id, reference)
    if booking.status == Status.CANCELLED:
        raise KeepwordError(f"{booking.reference} is cancelled already.")
    return booking


@tool
def move_booking(job: Job, given: Move) -> Change:
    """Moves an appointment to a free time."""
    business, booking, start = job.business, _standing(job, given.reference), job.local(given.starts_at)
    service, was = diary.service_of(business, booking), _line(job, booking)
    slot = by_hand.free_slot(job.session, business, service, start, _staff(job, given.staff), booking, job.now)

    def make() -> str:
        return (
            f"Moved: {_line(job, by_hand.move(job.session, business, booking.reference, start, slot.staff, job.now))}."
        )

    staff = f", with {business.profile.staff_name(slot.staff)}" * (slot.staff != booking.staff)
    summary = f"Move to {job.when(start)}{staff}"
    return Change(summary, make, _customers(job, [booking]), [was, _NOT_TOLD], [was, slot.staff], ["bookings"])


@tool
def cancel_booking(job: Job, given: Cancellation) -> Change:
    """Cancels appointments."""
    require_within_limit(job, len(given.references))
    bookings = list(dict.fromkeys(_standing(job, reference) for reference in given.references))
    lines, how_many = [_line(job, one) for one in bookings], counted(len(bookings), "appointment")

    def make() -> str:
        for booking in bookings:
            diary.cancel(job.session, booking, job.now)
        return f"Cancelled {how_many}."

    return Change(f"Cancel {how_many}", make, _customers(job, bookings), [*lines, _NOT_TOLD], lines, ["bookings"])


@tool
def block_time_off(job: Job, given: TimeOff) -> Change:
    """Keeps a time from being booked. Appointments in it stay."""
    span, staff = Span(job.local(given.starts_at), job.local(given.ends_at)), _staff(job, given.staff)
    if not span.start < span.end <= span.start + _LONGEST_TIME_OFF or span.end <= job.now:
        raise KeepwordError("Time off must lie ahead, end after it starts, and last a year at most.")
    staying = [f"Stays booked: {_line(job, one)}" for one in busy.booked_during(job.session, job.business, staff, span)]

    def make() -> str:
        inside = busy.take_off(job.session, job.business, staff, span)
        return "Blocked the time" + f"; still booked in it: {counted(len(inside), 'appointment')}" * bool(inside) + "."

    who = job.business.profile.staff_name(staff) if staff else "everyone"
    return Change(f"Block {who} from {job.when(span.start)} to {job.when(span.end)}", make, (), staying, staff)


@tool
def message_affected(job: Job, given: News) -> Change:
    """Sends news to the customers who are booked in a time, or to given ones about their appointments.

    Outside the 24-hour window it goes inside a template.
    """
    if given.names_people == bool(given.ends_at):
        raise KeepwordError("Give either the customers, or the time of their appointments with its ends_at.")
    unseen = 0
    if given.names_people:
        # Otherwise any advertisement could pass for news, and so round the consent to broadcasts.
        theirs = (Booking.business_id == job.business.id) & (Booking.starts_at > job.now - _STILL_NEWS)
        which: ColumnElement[bool] = named_by(job, given) & booked_by(job, theirs)
        if not job.session.scalar(select(Contact.id).where(which).limit(1)):
            raise KeepwordError("None of them has an appointment that lies ahead, or had one cancelled.")
    else:
        # The diary as it is before this plan, so that those whose appointments it cancels are told.
        given.starts_at = max(job.local(given.starts_at or job.now), job.now)
        booked = (Contact.business_id == job.business.id) & booked_by(job, booking_condition(job, given))
        which = job.contacts & booked
        unseen = job.session.execute(select(func.count(Contact.id)).where(booked, ~job.contacts)).scalar_one()
    audience = Audience(job.session, job.business, checked(job, which), job.now)
    mailing = audience.text(given.message_text, job.numbers, job.now, about_appointment=True)
    mailing.left_out.update({"only an owner can write to them": unseen} if unseen else {})
    return sending(job, mailing, "this message")
