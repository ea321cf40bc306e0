"""Words for a time as the stretch of time that they mean."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from dateutil.relativedelta import relativedelta

from keepword.business.hours import whole_days
from keepword.business.tables import Business
from keepword.language.dates import find_phrases
from keepword.language.dates.windows import Window, windows_of

_SPELLED = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NUMBERS = {"a": 1} | {word: number for number, word in enumerate(_SPELLED, 1)}
_LENGTH = rf"(?:(\d{{1,3}}|{'|'.join(_NUMBERS)}) )?(day|week|month|year)s?"
_RECENT = re.compile(rf"(?:(?:in|within|during|over|for) )?(?:the last|the past|past|last(?= \w+ )) {_LENGTH}")
_SO_LONG = re.compile(rf"(?:in|for|within) (?:over |more than |at least )?{_LENGTH}")
_LONG_AGO = re.compile(rf"(?:over|more than|at least) {_LENGTH} ago")
_COMING = re.compile(rf"(?:(?:in|within|during|over|for) )?(?:the next|the coming|next(?= \w+ )) {_LENGTH}")
_CALENDAR = re.compile(r"(?:(?:for|during|all) )?(last|this|next) (week|month|year)")
_LEAD = re.compile(r"^(?:(?:all day|all of|all|for|on|the whole of|the rest of|due) )+| all day$")
_OWN_WORDS = frozenset(("at", "on", "in", "from", "by", "before", "after", "between"))


@dataclass(frozen=True)
class Period:
    """None leaves an end open. `is_moment` says that the words gave one time of day."""

    start: datetime | None
    end: datetime | None
    is_moment: bool = False
    has_day: bool = True

    @property
    def arguments(self) -> dict[str, str]:
        return {name: one.isoformat() for name, one in (("starts_at", self.start), ("ends_at", self.end)) if one}


def period_of(words: str, now: datetime, business: Business, *, is_past: bool = False) -> Period | None:
    """None unless all of the words are about time. `is_past` reads "in March" as the last one."""
    now, words = business.calendar.local(now).replace(second=0, microsecond=0), " ".join(words.lower().split())
    words = re.sub(r"(?<=[ap]m)[-–](?=\d)", " to ", words)
    if counted := _RECENT.fullmatch(words) or (is_past and _SO_LONG.fullmatch(words)):
        return Period(now - _length(counted), now)
    if counted := _LONG_AGO.fullmatch(words):
        return Period(None, now - _length(counted))
    if counted := _COMING.fullmatch(words):
        return Period(now, now + _length(counted))
    if named := _CALENDAR.fullmatch(words):
        return _calendar_period(now, business, ("last", "this", "next").index(named[1]) - 1, named[2])
    if (edge := words.partition(" "))[0] in ("since", "before") and is_past:
        inner = period_of(edge[2], now, business, is_past=True)
        return inner and (Period(inner.start, now) if edge[0] == "since" else Period(None, inner.start))
    return _dated(_LEAD.sub("", words), now, business, is_past=is_past)


def _length(found: re.Match[str]) -> relativedelta:
    return relativedelta(**{f"{found[2]}s": _NUMBERS.get(found[1] or "a") or int(found[1])})  # type: ignore[arg-type]


def _calendar_period(now: datetime, business: Business, step: int, unit: str) -> Period:
    today, length = now.date(), relativedelta(**{f"{unit}s": 1})  # type: ignore[arg-type]
    first = {"week": business.calendar.week_start(today), "month": today.replace(day=1), "year": date(today.year, 1, 1)}
    start = first[unit] + length * step
    return _days(start, start + length - timedelta(1), business)


def _days(first: date, last: date, business: Business) -> Period:
    start, end = map(business.calendar.local, whole_days(first, last, business.calendar.zone))
    return Period(start, end)


def _dated(words: str, now: datetime, business: Business, *, is_past: bool) -> Period | None:
    phrases = find_phrases(words, "en")
    if len(phrases) != 1 or not phrases[0].sure or words.startswith(("to ", "until ", "till ")):
        return None
    left = "".join(" " if place in phrases[0].places else letter for place, letter in enumerate(words))
    windows = windows_of(phrases[0], now, business.calendar)
    if len(windows) != 1 or not _OWN_WORDS.issuperset(left.replace(",", " ").split()):
        return None
    period = _from_window(windows[0], now, business)
    if is_past and period.start and period.end and period.start > now:
        slots = phrases[0].parsed.slots
        back = relativedelta(years=1) if "month" in slots and "year" not in slots else relativedelta(weeks=1)
        return Period(period.start - back, period.end - back) if slots.keys() & {"month", "weekday"} else None
    return period


def _from_window(window: Window, now: datetime, business: Business) -> Period:
    first, last, zone = window.first or now.date(), window.last or now.date(), business.calendar.zone
    if not window.has_hours:
        return _days(first, last, business)

    def is_open(one: Window) -> bool:
        return business.profile.is_open(datetime.combine(first, one.start or one.end or time(), zone), zone)

    window = (
        window.in_other_half()
        if window.either_half and not is_open(window) and is_open(window.in_other_half())
        else window
    )
    start, end = (
        datetime.combine(first, window.start or time(), zone),
        datetime.combine(last, window.end or time(23, 59), zone),
    )
    end += timedelta(minutes=window.is_exact or end.minute == 59)
    return Period(start, end, window.is_exact and first == last, has_day=window.first is not None)
