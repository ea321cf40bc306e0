from datetime import date, timedelta
from itertools import islice
from typing import Annotated

from fastapi import APIRouter, Path, Query, Request
from pydantic import AfterValidator
from sqlalchemy import select

from keepword.backoffice.tool import LocalTime
from keepword.bookings import busy, by_hand, diary
from keepword.bookings.availability import Availability
from keepword.bookings.feeds import feed_path
from keepword.bookings.naming import one_member, one_service
from keepword.bookings.tables import Booking, BusyTime, Status
from keepword.business.hours import Span, whole_days
from keepword.web.caller import Body, Caller, Id, Json, Line, Me, Owner, Page, Paged, Search

router = APIRouter(tags=["diary"])
Day = Annotated[date, AfterValidator(lambda day: min(max(day, date(2000, 1, 1)), date(2100, 1, 1)))]
Reference = Annotated[str, Path(max_length=20)]
_MOST_SLOTS = 100


class NewBooking(Body):
    service: Line
    starts_at: LocalTime
    name: Line
    phone: Line | None = None
    staff: Line | None = None


class Move(Body):
    starts_at: LocalTime
    staff: Line | None = None


class TimeOff(Body):
    starts_at: LocalTime
    ends_at: LocalTime
    staff: Line | None = None


def described(me: Caller, booking: Booking) -> Json:
    names = {"service_name": diary.service_of(me.business, booking).name_in(me.user.language)}
    return diary.as_json(booking, me.business) | names | {"staff_name": me.business.profile.staff_name(booking.staff)}


def _member(me: Caller, typed: str | None) -> str | None:
    return one_member(me.business.profile, typed) if typed else None


def _days(me: Caller, first: date | None, last: date | None) -> Span:
    first = first or me.business.calendar.local(me.now).date()
    return whole_days(first, last or first + timedelta(366), me.business.calendar.zone)


@router.get("/bookings")
def list_bookings(me: Me, paging: Paged, first: Day | None = None, last: Day | None = None, staff: Search = "") -> Page:
    """Those that stand, from the `first` day (today) to the `last`."""
    span = _days(me, first, last)
    query = select(Booking).filter_by(business_id=me.business.id, status=Status.BOOKED)
    query = query.where(Booking.starts_at >= span.start, Booking.starts_at < span.end).order_by(
        Booking.starts_at, Booking.id
    )
    with me.reading() as session:
        return paging.of(session, query.filter_by(staff=staff) if staff else query, lambda one: described(me, one))


@router.get("/availability")
def list_free_times(me: Me, service: Annotated[str, Query(max_length=200)], day: Day, staff: Search = "") -> Json:
    known = me.business.profile.service(one_service(me.business.profile, service))
    assert known
    with me.reading() as session:
        slots = Availability(session, me.business, known, me.now, staff=_member(me, staff)).between(day, day)
        return {
            "free": [{"starts_at": me.local(one.starts_at), "staff": one.staff} for one in islice(slots, _MOST_SLOTS)]
        }


@router.post("/bookings")
def book(me: Me, given: NewBooking) -> Json:
    start, staff = me.business.calendar.local(given.starts_at), _member(me, given.staff)
    with me.writing() as session:
        return described(
            me, by_hand.book(session, me.business, given.service, start, given.name, given.phone, staff, me.now)
        )


@router.get("/bookings/{reference}")
def get_booking(me: Me, reference: Reference) -> Json:
    with me.reading() as session:
        return described(me, diary.one_booking(session, me.business.id, reference))


@router.patch("/bookings/{reference}")
def move_booking(me: Me, reference: Reference, given: Move) -> Json:
    start = me.business.calendar.local(given.starts_at)
    with me.writing() as session:
        return described(me, by_hand.move(session, me.business, reference, start, _member(me, given.staff), me.now))


@router.delete("/bookings/{reference}")
def cancel_booking(me: Me, reference: Reference) -> Json:
    with me.writing() as session:
        diary.cancel(session, booking := diary.one_booking(session, me.business.id, reference), me.now)
        return described(me, booking)


@router.get("/time-off")
def list_time_off(me: Me, paging: Paged, first: Day | None = None, last: Day | None = None) -> Page:
    """Also the busy times of subscribed calendars, which cannot be removed here."""

    def shown(one: BusyTime) -> Json:
        times = {"starts_at": me.local(one.starts_at), "ends_at": me.local(one.ends_at)}
        return {"id": one.id, "staff": one.staff, **times, "from_calendar": one.subscription_id is not None}

    span, query = _days(me, first, last), select(BusyTime).filter_by(business_id=me.business.id)
    with me.reading() as session:
        return paging.of(
            session,
            query.where(BusyTime.ends_at > span.start, BusyTime.starts_at < span.end).order_by(
                BusyTime.starts_at, BusyTime.id
            ),
            shown,
        )


@router.post("/time-off")
def add_time_off(me: Me, given: TimeOff) -> Json:
    """The appointments in it stay booked, and are returned."""
    span = Span(*map(me.business.calendar.local, (given.starts_at, given.ends_at)))
    with me.writing() as session:
        return {
            "still_booked": [
                described(me, one) for one in busy.take_off(session, me.business, _member(me, given.staff), span)
            ]
        }


@router.delete("/time-off/{number}")
def remove_time_off(me: Me, number: Id) -> Json:
    with me.writing() as session:
        busy.drop_time_off(session, me.business.id, me.one(session, BusyTime, number).id)
    return {"deleted": number}


@router.post("/staff/{staff}/feed")
def calendar_feed(me: Owner, request: Request, staff: Annotated[str, Path(max_length=200)]) -> Json:
    """The private link to a staff member's appointments."""
    with me.writing() as session:
        path = feed_path(session, me.business, one_member(me.business.profile, staff), me.app.vault)
    return {"url": me.app.settings.link(path, str(request.base_url))}
