"""A date phrase as the days and hours in which someone would like to come."""

import datetime as dt
from dataclasses import dataclass, replace

from keepword.language.calendar import Calendar
from keepword.language.dates import DatePhrase, resolve
from keepword.language.dates.phrases import DAY_SLOTS, Phrase

_PARTS = {
    "morning": (dt.time(0), dt.time(11, 59)),
    "noon": (dt.time(11, 30), dt.time(14)),
    "afternoon": (dt.time(12), dt.time(23, 59)),
    "evening": (dt.time(17), dt.time(23, 59)),
    "night": (dt.time(17), dt.time(23, 59)),
}
_TIME_SLOTS = frozenset({"clock", "ampm", "part"})
_UNITS = ("minute", "hour", "day", "week")
_OPEN_ENDED = dt.timedelta(21)


@dataclass(frozen=True)
class Window:
    """Both ends count, and None leaves one open. `either_half` says that "at 7" may be morning or evening."""

    first: dt.date | None = None
    last: dt.date | None = None
    start: dt.time | None = None
    end: dt.time | None = None
    either_half: bool = False

    @property
    def has_hours(self) -> bool:
        return self.start is not None or self.end is not None

    @property
    def is_exact(self) -> bool:
        return self.start is not None and self.start == self.end

    def holds(self, moment: dt.datetime) -> bool:
        day, time = moment.date(), moment.time()
        return (self.first or day) <= day <= (self.last or day) and (self.start or time) <= time <= (self.end or time)

    def completed_by(self, other: "Window") -> "Window":
        days, hours = self if self.first else other, self if self.has_hours else other
        return replace(hours, first=days.first, last=days.last)

    def in_other_half(self) -> "Window":
        start, end = (one and one.replace(hour=(one.hour + 12) % 24) for one in (self.start, self.end))
        return replace(self, start=start, end=end)


def windows_of(phrase: DatePhrase, written_at: dt.datetime, calendar: Calendar) -> list[Window]:
    """Two for "Tuesday or Thursday", and none for a day that does not exist."""
    parsed, until = phrase.parsed, phrase.parsed.until
    is_choice = until is not None and not until.lead & {"to", "dash"}
    if until and is_choice:
        one, other = (
            windows_of(replace(phrase, parsed=replace(end, until=None)), written_at, calendar)
            for end in (parsed, until)
        )
        return [one[0].completed_by(other[0]), other[0].completed_by(one[0])] if one and other else one + other
    if any(unit in ("hour", "minute", "second") for _, unit in parsed.slots.get("duration", ())):
        when = resolve(phrase, written_at, calendar)
        return [Window(when.date, when.date, when.time)] if when else []
    days = _days(phrase, written_at, calendar)
    return [days.completed_by(_hours(phrase, calendar))] if days else []


def length_of(phrase: DatePhrase) -> dt.timedelta | None:
    """Of a phrase such as "half an hour"."""
    parts = phrase.parsed.slots.get("duration", ())
    if not parts or phrase.parsed.slots.keys() & DAY_SLOTS or any(unit not in _UNITS for _, unit in parts):
        return None
    return sum((dt.timedelta(**{f"{unit}s": amount}) for amount, unit in parts), dt.timedelta())


def _only(parsed: Phrase, *, times: bool) -> Phrase:
    slots = {key: value for key, value in parsed.slots.items() if (key in _TIME_SLOTS) == times}
    return replace(parsed, slots=slots, until=None)


def _days(phrase: DatePhrase, written_at: dt.datetime, calendar: Calendar) -> Window | None:
    start, until = _only(phrase.parsed, times=False), phrase.parsed.until and _only(phrase.parsed.until, times=False)
    ends = [end for end in (start, until) if end and end.slots.keys() & (DAY_SLOTS | {"duration"})]
    if not ends:
        return Window()
    edge = ends[0].slots.get("edge") if ends[0].slots.keys() <= {"edge", "period", "month"} else None
    parsed = replace(ends[0], until=ends[1] if len(ends) > 1 else None)
    when = resolve(replace(phrase, parsed=parsed), written_at, calendar)
    if when is None:
        return None
    first, last = when.date, when.end or when.date
    today = calendar.local(written_at).date()
    if edge:
        is_week = parsed.slots.get("period", ("",))[0] == "week"
        reach = dt.timedelta(1 if is_week else 5)
        return Window(first - reach * (edge != "start"), last + reach * (edge != "end"))
    if len(ends) == 1 and not phrase.parsed.slots.keys() & _TIME_SLOTS:
        if "after" in parsed.lead and "duration" not in parsed.slots:
            return Window(first, first + _OPEN_ENDED)
        if "by" in parsed.lead and "on" not in parsed.lead:
            return Window(today, max(today, last - dt.timedelta("before" in parsed.lead)))
    return Window(first, last)


def _hours(phrase: DatePhrase, calendar: Calendar) -> Window:
    def clock(parsed: Phrase) -> dt.time | None:
        # Read at midnight, when no hour has passed yet.
        when = resolve(replace(phrase, parsed=_only(parsed, times=True)), dt.datetime(2001, 1, 1), calendar)
        return when.time if when else None

    parsed, until = phrase.parsed, phrase.parsed.until
    slots = parsed.slots
    if "clock" not in slots:
        if until and "clock" in until.slots:
            return Window(end=clock(until))
        return Window(None, None, *_PARTS[slots["part"]]) if "part" in slots else Window()
    time = clock(parsed)
    either_half = not (slots.keys() & {"ampm", "part"} or slots["clock"][2] or slots["clock"][0] >= 12)
    if until and "clock" in until.slots and time and (end := clock(until)) and end > time:
        return Window(start=time, end=end, either_half=either_half)
    if "at" not in parsed.clock_lead and parsed.clock_lead & {"after", "from"}:
        return Window(start=time, either_half=either_half)
    if "at" not in parsed.clock_lead and parsed.clock_lead & {"before", "by"} and time:
        sooner = dt.datetime.combine(dt.date(2001, 1, 1), time) - dt.timedelta(minutes=1)
        return Window(end=sooner.time(), either_half=either_half)
    return Window(start=time, end=time, either_half=either_half)
