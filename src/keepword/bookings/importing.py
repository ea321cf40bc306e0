"""Brings in the appointments of an existing diary, from CSV or iCalendar. It can be repeated."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from functools import partial
from pathlib import Path

from dateutil import parser
from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from keepword.bookings import diary
from keepword.bookings.availability import Slot
from keepword.bookings.calendars import LARGEST_FILE, Event, read_events
from keepword.bookings.naming import likeness, one_member, one_service, staff_named
from keepword.bookings.tables import FROM_CALENDAR, Booking, BusyTime, Hold, Status
from keepword.business.hours import Span
from keepword.business.profile import Profile
from keepword.business.tables import Business
from keepword.contacts.erasures import erased_until
from keepword.errors import KeepwordError
from keepword.files import Row, limited_bytes, table_rows, text_of
from keepword.language.dates import MONTH_FIRST_COUNTRIES
from keepword.language.phones import phones_in, typed_phone
from keepword.language.spelling import fold, folded_words
from keepword.language.vocabulary import TITLES, YES

_COLUMNS = {
    field: headings.split(", ")
    for field, headings in {
        "date": "date, day, start date, датум, data, תאריך",
        "start": "start, starts at, start time, time, datetime, when, from, време, почеток, ora, שעה",
        "end": "end, ends at, end time, until, to, крај, סיום",
        "minutes": "minutes, duration, length, минути, траење, trajanje, kohëzgjatja, משך",
        "name": "name, full name, patient, patient name, customer, client, first name, "
        "име, пациент, pacijent, emri, שם",
        "surname": "surname, last name, family name, презиме, mbiemri, שם משפחה",
        "title": "subject, title, summary",
        "cancelled": "cancelled, canceled",
        "phone": "phone, phone number, mobile, telephone, tel, телефон, telefoni, טלפון",
        "service": "service, treatment, услуга, shërbimi, טיפול, שירות",
        "staff": "staff, doctor, dentist, with, provider, доктор, лекар, mjeku, רופא, מטפל",
        "status": "status, статус, statusi, סטטוס",
        "reason": "reason, note, notes, забелешка, napomena, shënime, הערות",
    }.items()
}
_CANCELLED = tuple(map(fold, ("cancel", "откаж", "otkaz", "anul", "בוטל", "מבוטל", "resched", "noshow")))
_TIME_RANGE = re.compile(r"(?i)((?:^|.* )\d\d?[:.]\d\d(?: ?[ap]m)?) ?[-–] ?(\d\d?[:.]\d\d(?: ?[ap]m)?)")
_NUMERIC_DAY = re.compile(r"(\d\d?)[./-] ?(\d\d?)[./-] ?\d\d")
_MOST_ROWS = 50_000


@dataclass(frozen=True, kw_only=True)
class Appointment:
    key: str
    origin: str
    service: str
    staff: str | None
    starts_at: datetime
    minutes: int | None
    customer: diary.Customer
    is_cancelled: bool
    # The recurring event of which it is one occurrence.
    series: str | None = None

    @property
    def stored_key(self) -> str:
        return f"{_series_key(self.series or '')}{_digest(self.key)}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]


def _series_key(series: str) -> str:
    return f"import:{_digest(series)}:" if series else "import:"


@dataclass
class Imported:
    added: int = 0
    changed: int = 0
    unchanged: int = 0
    days_off: int = 0
    # Where in the file, and why.
    rejected: list[tuple[str, str]] = field(default_factory=list)


@dataclass
class DiaryFile:
    """Each entry is its place in the file, and a function that reads it or says why it cannot."""

    entries: list[tuple[str, Callable[[], Appointment]]]
    days_off: list[tuple[str | None, Span]]
    unused_columns: Sequence[str] = ()
    # The stored keys of each recurring event's occurrences.
    series: dict[str, set[str]] = field(default_factory=dict)


def read_diary(path: Path, business: Business, staff: str | None, now: datetime) -> DiaryFile:
    """`staff` is whose the appointments are, where the file does not say."""
    content = limited_bytes(path, LARGEST_FILE)
    if path.suffix.lower() not in (".ics", ".ical") and b"BEGIN:VCALENDAR" not in content[:100].upper():
        rows = table_rows(content, path, _COLUMNS, ("start", "date"), _MOST_ROWS)
        day_first = _is_day_first(rows, business, path)
        entries = [(f"line {row.line}", partial(_from_row, row.cells, business, staff, day_first)) for row in rows]
        return DiaryFile([*entries], [], sorted({name for row in rows for name in row.cells} - _COLUMNS.keys()))
    within = Span(now, now + timedelta(business.profile.booking.days_ahead + 2))
    try:
        events = [
            one
            for one in read_events(text_of(content, path).strip().encode(), within, business.calendar.zone)
            if not one.is_free
        ]
    except KeepwordError as error:
        raise KeepwordError(f"{path} cannot be read: {error}.") from error
    series = defaultdict(set)
    for event in (one for one in events if one.series):
        series[_series_key(event.series or "")].add(_series_key(event.series or "") + _digest(event.key))
    return DiaryFile(
        [
            (f"{business.calendar.local(one.span.start):%Y-%m-%d %H:%M}", partial(_from_event, one, business, staff))
            for one in events
            if not one.is_all_day
        ],
        [(_whose(one, business.profile, staff), one.span) for one in events if one.is_all_day and not one.is_cancelled],
        series=series,
    )


def _is_day_first(rows: Sequence[Row], business: Business, path: Path) -> bool:
    """One order for the whole file: that of its dates which can be read only one way, or else the country's."""
    days = (_NUMERIC_DAY.match(row.cells.get("date") or row.cells.get("start", "")) for row in rows)
    orders = {int(day[1]) > 12 for day in days if day and (int(day[1]) > 12) != (int(day[2]) > 12)}
    if len(orders) > 1:
        raise KeepwordError(f"{path} has dates with the day first and dates with the month first; use one order.")
    return orders.pop() if orders else business.phone_country not in MONTH_FIRST_COUNTRIES


def store_diary(session: Session, business: Business, file: DiaryFile, now: datetime) -> Imported:
    result, clashing = Imported(), []
    for prefix, keys in file.series.items():
        theirs = (Booking.business_id == business.id) & Booking.key.startswith(prefix)
        for booking in diary.bookings_where(session, theirs, diary.is_upcoming(now)):
            if booking.key not in keys:
                diary.cancel(session, booking, now)
                result.changed += 1
    for place, read in file.entries:
        try:
            _store(session, business, read(), now, result)
        except diary.SlotTaken:
            clashing.append((place, read))
        except KeepwordError as error:
            result.rejected.append((place, str(error)))
    # A later row may have moved or cancelled what was in the way.
    if _store_together(session, business, [read() for _, read in clashing], now, result):
        clashing = []
    for place, read in clashing:
        try:
            _store(session, business, read(), now, result)
        except KeepwordError as error:
            result.rejected.append((place, str(error)))
    for staff, (start, end) in file.days_off:
        same = {"business_id": business.id, "staff": staff, "starts_at": start, "ends_at": end, "subscription_id": None}
        if not session.scalar(select(BusyTime).filter_by(**same)):
            session.add(BusyTime(**same))
            result.days_off += 1
    return result


def _store_together(
    session: Session, business: Business, appointments: Sequence[Appointment], now: datetime, result: Imported
) -> bool:
    """All or none, so that two can swap their times."""
    tried = Imported()
    try:
        with session.begin_nested():
            theirs = select(Booking.id).filter_by(business_id=business.id, status=Status.BOOKED)
            for one in appointments:
                session.execute(delete(Hold).where(Hold.booking_id.in_(theirs.filter_by(key=one.stored_key))))
            for one in appointments:
                _store(session, business, one, now, tried)
            if tried.unchanged:
                raise diary.SlotTaken
    except KeepwordError:
        return False
    result.added, result.changed = result.added + tried.added, result.changed + tried.changed
    return True


def _store(session: Session, business: Business, one: Appointment, now: datetime, result: Imported) -> None:
    service = business.profile.service(one.service)
    able = business.profile.who_does(service.id) if service else business.profile.team
    if one.staff is None and len(able) != 1:
        raise KeepwordError("It does not say with whom; add a staff column, or give --staff.")
    if not (one.minutes or service):
        raise KeepwordError("It has neither a known service nor a length; add a minutes or an end column.")
    if one.minutes is not None and not 0 < one.minutes <= 24 * 60:
        raise KeepwordError("It must last between a minute and a day.")
    slot = Slot(one.starts_at, able[0].id if one.staff is None else one.staff)
    key = one.stored_key
    known = session.scalar(select(Booking).filter_by(business_id=business.id, key=key))
    if known is None and erased_until(session, business.id, [key]):
        raise KeepwordError("It was erased at the customer's request.")
    if one.is_cancelled and known and known.status == Status.BOOKED:
        diary.cancel(session, known, now)
        result.changed += 1
    elif one.is_cancelled or (known and diary.ever_stood_at(session, known, slot)):
        # What a customer has moved or cancelled since stays as they left it.
        result.unchanged += 1
    else:
        rooms: list[str | None] = [*service.rooms] if service and service.rooms else [None]
        for room in rooms:
            with suppress(*[diary.SlotTaken] * (room != rooms[-1])):
                place = replace(slot, room=room)
                if known:
                    diary.move(session, business, known, place, now, one.minutes)
                else:
                    details = {"key": key, "origin": one.origin}
                    diary.book(session, business, one.service, place, one.customer, now, minutes=one.minutes, **details)
                break
        result.changed += bool(known)
        result.added += not known


def _from_row(cells: dict[str, str], business: Business, staff: str | None, day_first: bool) -> Appointment:
    profile = business.profile
    if both := _TIME_RANGE.fullmatch(cells.get("start", "")):
        cells = cells | {"start": both[1], "end": both[2]}
    start = _moment(" ".join(filter(None, (cells.get("date"), cells.get("start")))), business, None, day_first)
    minutes = None
    if "end" in cells:
        end = _moment(cells["end"], business, start.date(), day_first)
        minutes = (end.astimezone(UTC) - start.astimezone(UTC)) // timedelta(minutes=1)
    elif "minutes" in cells:
        if not (length := re.fullmatch(r"(?:(\d\d?):)?(\d{1,4})(?:[.,]0+|:00)?\s*(?:m\w*)?", cells["minutes"])):
            raise KeepwordError(f'"{cells["minutes"]}" is not a number of minutes.')
        minutes = 60 * int(length[1] or 0) + int(length[2])
    if "title" in cells and "name" not in cells:
        span = Span(start, start + timedelta(minutes=minutes or 0))
        event = Event(
            f"{start.astimezone(UTC)}/{cells['title']}",
            span,
            False,
            False,
            False,
            cells["title"],
            cells.get("reason", ""),
            [],
        )
        return _from_event(event, business, one_member(profile, cells["staff"]) if "staff" in cells else staff)
    service = cells.get("service") or (profile.services[0].id if len(profile.services) == 1 else "")
    with suppress(*[KeepwordError] * (minutes is not None or not service)):
        service = one_service(profile, service)
    phone = typed_phone(cells["phone"], business.phone_country) if "phone" in cells else None
    name = " ".join(filter(None, (cells.get("name"), cells.get("surname"))))
    status = folded_words(cells.get("status", ""))
    is_ticked = tuple(folded_words(cells.get("cancelled", ""))) in (*YES, ("true",), ("1",), ("x",))
    return Appointment(
        key=f"{start.astimezone(UTC)}/{name}/{phone}/{service}",
        origin="file",
        service=service,
        staff=one_member(profile, cells["staff"]) if "staff" in cells and profile.staff else staff,
        starts_at=start,
        minutes=minutes,
        customer=diary.Customer(name=name, phone=phone, reason=cells.get("reason")),
        is_cancelled=is_ticked or any(word.startswith(_CANCELLED) for word in [*status, "".join(status)]),
    )


def _moment(written: str, business: Business, day: date | None, day_first: bool) -> datetime:
    """What is missing is never filled in from today."""
    text = re.sub(r"(?<![\d.])(\d\d?)\.(\d\d)$", r"\1:\2", re.sub(r"(\d{4})\.(?=\s)", r"\1", written))
    day_first &= not re.match(r"\d{4}", text)
    days = [day or date(2000, 1, 1), day or date(2004, 3, 3)]
    with suppress(ValueError, OverflowError):
        one, other = (
            parser.parse(text, default=datetime(base.year, base.month, base.day, hour), dayfirst=day_first)
            for hour, base in enumerate(days)
        )
        if one == other and 2000 <= one.year <= 2100:
            moment, zone = business.calendar.local(one), business.calendar.zone
            # A diary's "2:30" is in the afternoon.
            is_bare = re.search(r"(?:^| )[1-7]:\d\d$", text) and not business.profile.is_open(moment, zone)
            return moment + timedelta(hours=12) if is_bare else moment
    raise KeepwordError(f'"{written}" is not a date with a time, such as 2027-03-15 09:30.')


def _whose(event: Event, profile: Profile, staff: str | None) -> str | None:
    """A patient can share a name with a doctor, so the title counts only when nothing else says."""
    named = staff_named(profile, " ".join(event.attendees)) or staff_named(profile, event.title)
    return staff if staff is not None or len(named) != 1 else named[0]


def _from_event(event: Event, business: Business, staff: str | None) -> Appointment:
    profile, service = business.profile, ""
    with suppress(KeepwordError):
        service = one_service(profile, event.title)
    staff = _whose(event, profile, staff)
    known = profile.service(service)
    others = [
        profile.staff_name(staff or ""),
        service,
        *(n for own in (known.names.values() if known else ()) for n in own),
    ]
    guests = [one for one in event.attendees if not staff_named(profile, one)]
    return Appointment(
        key=event.key,
        origin=FROM_CALENDAR,
        service=service,
        staff=staff,
        starts_at=event.span.start,
        minutes=(event.span.end - event.span.start) // timedelta(minutes=1) or None,
        customer=diary.Customer(
            name=next(iter(guests), None) or " ".join(_rest_of(event.title, " ".join(others))),
            phone=next(iter(phones_in(f"{event.title}\n{event.details}", business.phone_country)), None),
        ),
        is_cancelled=event.is_cancelled,
        series=event.series,
    )


def _rest_of(title: str, known: str) -> Iterator[str]:
    used = {*folded_words(known), *TITLES, "with"}
    for word in re.findall(r"[^\W\d_]+(?:['’-][^\W\d_]+)*", title):
        if not all(any(likeness(part, one) == 1 for one in used) for part in folded_words(word)):
            yield word
