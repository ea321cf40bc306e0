"""Each staff member's private calendar feed."""

import hashlib
from datetime import datetime, timedelta
from secrets import token_urlsafe

from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.bookings.busy import OWN_EVENTS
from keepword.bookings.diary import bookings_where, resource
from keepword.bookings.tables import FROM_CALENDAR, STAFF, Booking, Resource, Status
from keepword.business.tables import Business
from keepword.business.vault import Vault

_LOOKS_BACK = timedelta(days=30)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def feed_path(session: Session, business: Business, staff: str, vault: Vault, *, renew: bool = False) -> str:
    member = resource(session, business.id, STAFF, staff)
    if renew or not member.feed_token:
        token = token_urlsafe(24)
        member.feed_token, member.feed_digest = vault.seal(token), _digest(token)
    return f"/calendar/{vault.open(member.feed_token)}.ics"


def feed(session: Session, token: str, now: datetime) -> bytes | None:
    """None for a link that is wrong, was renewed, or is of someone who has left."""
    import icalendar

    member = session.scalar(select(Resource).filter_by(feed_digest=_digest(token)))
    business = member and session.get(Business, member.business_id)
    if not (member and business and business.profile.member(member.key)):
        return None
    calendar = icalendar.Calendar()
    title = ", ".join(filter(None, (business.name, business.profile.staff_name(member.key))))
    for name, text in (("prodid", "-//Keepword//Diary//EN"), ("version", "2.0"), ("x-wr-calname", title)):
        calendar.add(name, text)
    theirs = (Booking.business_id == business.id) & (Booking.staff == member.key) & (Booking.status == Status.BOOKED)
    for booking in bookings_where(session, theirs, Booking.starts_at > now - _LOOKS_BACK):
        service = business.profile.service(booking.service)
        # The reason for a visit and an imported calendar's titles can hold symptoms, and are left out.
        words = (service and service.name_in(business.language), booking.origin != FROM_CALENDAR and booking.name)
        event = icalendar.Event()
        for name, value in {
            "uid": f"{booking.reference}-{business.id}{OWN_EVENTS}",
            "dtstamp": booking.changed_at,
            "last-modified": booking.changed_at,
            "dtstart": booking.starts_at,
            "dtend": booking.ends_at,
            "summary": ": ".join(one for one in words if one) or booking.reference,
            "description": " ".join(filter(None, (booking.reference, booking.phone))),
            "class": "PRIVATE",
        }.items():
            event.add(name, value)
        calendar.add_component(event)
    return bytes(calendar.to_ical())
