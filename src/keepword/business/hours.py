"""Weekly hours, as people write them and as moments of a given day."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, timedelta
from typing import Annotated, Any, NamedTuple
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BeforeValidator

from keepword.language.calendar import WEEKDAYS

_CLOCK = r"(\d\d?)(?:[:.]([0-5]\d))?\s*(am|pm|h)?"
_RANGE = re.compile(rf"{_CLOCK}\s*(?:[-–—]|to)\s*{_CLOCK}", re.IGNORECASE)
_MINUTES_A_DAY = 24 * 60


class Span(NamedTuple):
    """From `start` up to, and not including, `end`."""

    start: datetime
    end: datetime

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end

    def holds(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end


def _weekdays(days: str) -> list[int]:
    found = []
    for part in days.lower().split(","):
        first, _, last = (name.strip()[:3] for name in part.replace("–", "-").partition("-"))
        if first not in WEEKDAYS or (last or first) not in WEEKDAYS:
            raise ValueError(f'"{days}" under hours is not a day such as sat, or a range such as mon-fri')
        start, stop = WEEKDAYS.index(first), WEEKDAYS.index(last or first)
        found += [(start + step) % 7 for step in range((stop - start) % 7 + 1)]
    return found


def _minute(hour: str, minute: str | None, half: str | None) -> int:
    hours = int(hour) % 12 + 12 * (half.lower() == "pm") if half and half.lower() != "h" else int(hour)
    return 60 * hours + int(minute or 0)


def minutes_of(written: str) -> tuple[int, int]:
    """Counted from midnight. Hours that run past the next midnight end after 1440."""
    if match := _RANGE.fullmatch(written.strip()):
        start, end = _minute(*match.groups()[:3]), _minute(*match.groups()[3:])
        if end < start < end + 720 and not (match[6] or match[4].startswith("0")):
            end += 720  # "9-5"
        if start < _MINUTES_A_DAY and end <= _MINUTES_A_DAY and start != end:
            return start, end + _MINUTES_A_DAY * (end < start)
    raise ValueError(f'"{written}" is not a time range such as 09:00-13:00')


def range_in_words(start: int, end: int) -> str:
    end -= _MINUTES_A_DAY * (end > _MINUTES_A_DAY)
    return f"{start // 60:02}:{start % 60:02}-{end // 60:02}:{end % 60:02}"


def _as_lists(written: Any) -> Any:
    if not isinstance(written, dict):
        return written or {}
    listed = {days: times.split(",") if isinstance(times, str) else times or [] for days, times in written.items()}
    return {days: [] if times in (["closed"], ["off"], [""]) else times for days, times in listed.items()}


def _by_day(written: dict[str, list[str]]) -> dict[str, list[str]]:
    """A later line replaces an earlier one for the days that they share."""
    week = {day: sorted(map(minutes_of, times)) for days, times in written.items() for day in _weekdays(days)}
    return {WEEKDAYS[day]: [range_in_words(*one) for one in week[day]] for day in sorted(week) if week[day]}


Week = Annotated[dict[str, list[str]], BeforeValidator(_as_lists), AfterValidator(_by_day)]
Range = Annotated[str, AfterValidator(lambda written: range_in_words(*minutes_of(written)))]


def spans_on(ranges: Iterable[str], day: date, zone: ZoneInfo) -> list[Span]:
    """In UTC, where a minute is a minute also when the clocks change. Ranges that touch are one."""
    midnight = datetime(day.year, day.month, day.day, tzinfo=zone)
    spans: list[Span] = []
    for minutes in sorted(map(minutes_of, ranges)):
        span = Span(*((midnight + timedelta(minutes=one)).astimezone(UTC) for one in minutes))
        if spans and span.start <= spans[-1].end:
            spans[-1] = Span(spans[-1].start, max(span.end, spans[-1].end))
        else:
            spans.append(span)
    return spans


def without(spans: Iterable[Span], gaps: Iterable[Span]) -> list[Span]:
    left = list(spans)
    for gap in gaps:
        left = [piece for span in left for piece in _cut(span, gap)]
    return left


def _cut(span: Span, gap: Span) -> Iterator[Span]:
    pieces = (Span(span.start, min(span.end, gap.start)), Span(max(span.start, gap.end), span.end))
    return (piece for piece in pieces if piece.start < piece.end)


def whole_days(first: date, last: date, zone: ZoneInfo) -> Span:
    start, end = (datetime(day.year, day.month, day.day, tzinfo=zone) for day in (first, last + timedelta(1)))
    return Span(start.astimezone(UTC), end.astimezone(UTC))
