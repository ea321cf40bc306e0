"""Reads iCalendar files."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import islice
from typing import Any
from zoneinfo import ZoneInfo

from keepword.business.hours import Span
from keepword.errors import KeepwordError

LARGEST_FILE = 20 * 2**20
_MOST_EVENTS = 50_000


@dataclass(frozen=True)
class Event:
    """One occurrence. Its `key` stays the same when it is moved."""

    key: str
    span: Span
    is_all_day: bool
    is_free: bool
    is_cancelled: bool
    title: str
    details: str
    attendees: list[str]
    series: str | None = None


def read_events(content: bytes, within: Span, zone: ZoneInfo) -> list[Event]:
    """With each recurring event written out. A time with no zone is the business's."""
    import icalendar
    import recurring_ical_events

    try:
        calendar = icalendar.Calendar.from_ical(content)
        if calendar.name != "VCALENDAR":
            raise ValueError
        series = {str(one.get("UID")) for one in calendar.walk("VEVENT") if "RRULE" in one or "RDATE" in one}
        events = list(islice(_occurrences(recurring_ical_events.of(calendar), series, within, zone), _MOST_EVENTS + 1))
    except Exception as error:  # The libraries let the errors of their parsers through, with no common base.
        raise KeepwordError("it is not a whole iCalendar file, or one of its events is broken") from error
    if len(events) > _MOST_EVENTS:
        raise KeepwordError(f"it has more than {_MOST_EVENTS:,} events in the time that can be booked")
    return events


def _occurrences(query: Any, series: set[str], within: Span, zone: ZoneInfo) -> Iterator[Event]:
    def moment(written: date) -> datetime:
        exact = written if isinstance(written, datetime) else datetime.combine(written, time())
        return (exact if exact.tzinfo else exact.replace(tzinfo=zone)).astimezone(UTC)

    for one in query.after(within.start.astimezone(zone)):
        start, end = moment(one.start), moment(one.end)
        # Times with and without a zone are not in exact order.
        if start > within.end + timedelta(1):
            return
        is_all_day, uid = not isinstance(one.start, datetime), str(one.get("UID", ""))
        occurrence = moment(one["RECURRENCE-ID"].dt).isoformat() if uid in series or not uid else ""
        attendees = one.get("ATTENDEE", [])
        yield Event(
            key=f"{uid or one.get('SUMMARY', '')}/{occurrence}",
            span=Span(start, end if end > start or not is_all_day else moment(one.start + timedelta(1))),
            is_all_day=is_all_day,
            is_free=str(one.get("TRANSP")).upper() == "TRANSPARENT" or one.get("X-MICROSOFT-CDO-BUSYSTATUS") == "FREE",
            is_cancelled=str(one.get("STATUS")).upper() == "CANCELLED",
            title=str(one.get("SUMMARY", "")),
            details=str(one.get("DESCRIPTION", "")),
            attendees=[
                str(person.params["CN"])
                for person in (attendees if isinstance(attendees, list) else [attendees])
                if "@" not in person.params.get("CN", "@")
            ],
            series=uid if uid in series else None,
        )
