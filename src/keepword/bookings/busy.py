"""Time that cannot be booked: time off, and the events of subscribed calendars."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta

import httpx
from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from keepword.bookings.calendars import LARGEST_FILE, read_events
from keepword.bookings.diary import bookings_where
from keepword.bookings.tables import Booking, BusyTime, Status, Subscription
from keepword.business.hours import Span
from keepword.business.tables import Business
from keepword.business.vault import Vault
from keepword.channels.failures import ChannelFailure
from keepword.channels.http import download
from keepword.db import Database
from keepword.db.base import could_be_id
from keepword.errors import KeepwordError

_REFRESH_EVERY = timedelta(minutes=10)
STALE_AFTER = timedelta(hours=1)
# The ids in Keepword's own feeds end so. A calendar that shows a feed must not block the bookings in it.
OWN_EVENTS = "@keepword"


def take_off(session: Session, business: Business, staff: str | None, span: Span) -> Sequence[Booking]:
    """Returns the appointments in that time, which stay booked."""
    if span.end <= span.start:
        raise KeepwordError("The time off must end after it starts.")
    session.add(BusyTime(business_id=business.id, staff=staff, starts_at=span.start, ends_at=span.end))
    return booked_during(session, business, staff, span)


def booked_during(session: Session, business: Business, staff: str | None, span: Span) -> Sequence[Booking]:
    inside = (Booking.starts_at < span.end) & (Booking.ends_at > span.start) & (Booking.status == Status.BOOKED)
    found = bookings_where(session, Booking.business_id == business.id, inside)
    return [booking for booking in found if staff in (None, booking.staff)]


def time_off(session: Session, business_id: int, now: datetime) -> Sequence[BusyTime]:
    query = select(BusyTime).filter_by(business_id=business_id, subscription_id=None).where(BusyTime.ends_at > now)
    return session.scalars(query.order_by(BusyTime.starts_at)).all()


def drop_time_off(session: Session, business_id: int, number: int) -> None:
    row = session.get(BusyTime, number) if could_be_id(number) else None
    if row is None or row.business_id != business_id or row.subscription_id:
        raise KeepwordError(f"There is no time off {number}; `keepword bookings busy` shows the numbers.")
    session.delete(row)


def subscriptions(session: Session, business_id: int) -> Sequence[Subscription]:
    return session.scalars(select(Subscription).filter_by(business_id=business_id).order_by(Subscription.id)).all()


def subscribe(database: Database, business: Business, staff: str | None, url: str, vault: Vault, now: datetime) -> int:
    """Stores nothing unless the calendar can be read. Returns how many busy times it has."""
    url = re.sub("^webcals?://", "https://", url.strip(), flags=re.IGNORECASE)
    if not url.lower().startswith(("http://", "https://")):
        raise KeepwordError("A calendar's address starts with https:// or webcal://.")
    spans = _fetch(url, business, now)
    with database.writing(business.id) as session:
        same = (one for one in subscriptions(session, business.id) if one.staff == staff and vault.open(one.url) == url)
        row = next(same, None) or Subscription(business_id=business.id, staff=staff, host=httpx.URL(url).host)
        row.url = vault.seal(url)
        _replace(session, row, spans, now)
    return len(spans)


def unsubscribe(session: Session, business_id: int, number: int) -> None:
    row = next((one for one in subscriptions(session, business_id) if one.id == number), None)
    if row is None:
        raise KeepwordError(f"There is no calendar {number}; `keepword bookings busy` shows the numbers.")
    session.execute(delete(BusyTime).filter_by(subscription_id=row.id))
    session.delete(row)


def refresh(database: Database, subscription_id: int, vault: Vault, now: datetime) -> Subscription | None:
    """A calendar that cannot be read keeps its last busy times, and gains a `problem`."""
    with database.reading() as session:
        if (row := session.get(Subscription, subscription_id)) is None:
            return None
        business = session.get_one(Business, row.business_id)
    try:
        spans, problem = _fetch(vault.open(row.url), business, now), None
    except KeepwordError as error:
        spans, problem = [], str(error)
    with database.writing(business.id) as session:
        if (row := session.get(Subscription, subscription_id)) and problem:
            row.problem, row.due_at = problem, now + _REFRESH_EVERY
        elif row:
            _replace(session, row, spans, now)
    return row


def _fetch(url: str, business: Business, now: datetime) -> list[Span]:
    within = Span(now, now + timedelta(business.profile.booking.days_ahead + 2))
    try:
        events = read_events(download(url, LARGEST_FILE, api_url=url, headers={}), within, business.calendar.zone)
    except (ChannelFailure, KeepwordError) as error:
        raise KeepwordError(f"The calendar cannot be read: {getattr(error, 'reason', error)}.") from None
    return [one.span for one in events if not (one.is_free or one.is_cancelled or f"{OWN_EVENTS}/" in one.key)]


def _replace(session: Session, row: Subscription, spans: Sequence[Span], now: datetime) -> None:
    row.fetched_at, row.due_at, row.problem = now, now + _REFRESH_EVERY, None
    session.add(row)
    session.flush()
    stored = {
        Span(one.starts_at, one.ends_at): one
        for one in session.scalars(select(BusyTime).filter_by(subscription_id=row.id))
    }
    for span in stored.keys() - spans:
        session.delete(stored[span])
    session.add_all(
        BusyTime(business_id=row.business_id, staff=row.staff, subscription_id=row.id, starts_at=start, ends_at=end)
        for start, end in set(spans) - stored.keys()
    )
