"""Works out the days and the time that a phrase's slots mean, from the moment at which it was written."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import count, islice

from dateutil.easter import EASTER_ORTHODOX, EASTER_WESTERN, easter
from dateutil.relativedelta import relativedelta

from keepword.language.calendar import Calendar
from keepword.language.dates.grammar import Slots

END_OF_DAY = time(23, 59)
_SECONDS = {"second": 1, "minute": 60, "hour": 3600}
_MONTHS = {"month": 1, "quarter": 3, "year": 12}
_PART_OVER_AT = {"morning": 11, "noon": 15, "afternoon": 19, "evening": 24, "night": 24}
_ORTHODOX_COUNTRIES = frozenset({"RS", "MK", "ME"})


@dataclass(frozen=True)
class Days:
    """One day, or a range. `due` is the day by which something promised for these days is owed."""

    first: date
    last: date | None = None
    due: date | None = None


@dataclass(frozen=True)
class Resolver:
    now: datetime
    calendar: Calendar
    month_first: bool

    @property
    def today(self) -> date:
        return self.now.date()

    def resolve(self, slots: Slots, lead: frozenset[str]) -> tuple[Days, time | None]:
        """Raises ValueError for a day that does not exist."""
        duration = slots.get("duration", ())
        if any(unit in _SECONDS for _, unit in duration):
            days = sum(amount for amount, unit in duration if unit == "day")
            seconds = sum(amount * _SECONDS[unit] for amount, unit in duration if unit in _SECONDS)
            # Through UTC, so that an hour is an hour on the night when the clocks change.
            moment = self.calendar.local((self.now + timedelta(days)).astimezone(UTC) + timedelta(seconds=seconds))
            return Days(moment.date()), time(moment.hour, moment.minute)
        named = self._counted(slots) if duration else self._named(slots, lead)
        if "clock" in slots:
            return self._at_clock(slots, named)
        if named is None and "part" not in slots:
            return Days(self.today), END_OF_DAY
        if named is None:
            return Days(self.today + timedelta(self.now.hour >= _PART_OVER_AT[slots["part"]])), None
        if "after" in lead and not duration and "part" not in slots:
            return Days(self.calendar.add_working_days(named.last or named.first, 1)), None
        if "before" in lead and slots.keys() <= {"weekday", "which", "day", "month", "holiday"} and not named.last:
            return Days(named.first, due=max(named.first - timedelta(1), self.today)), None
        whole_day = slots.get("edge") == "end" and slots.keys() & {"offset", "weekday"} and "period" not in slots
        return named, END_OF_DAY if whole_day else None

    def _counted(self, slots: Slots) -> Days:
        base = self._named(slots, frozenset()) if "counted_from" in slots else None
        day = base.first if base else self.today
        for amount, unit in slots["duration"]:
            if unit == "workday":
                day = self.calendar.add_working_days(day, round(amount) or 1)
            elif unit in _MONTHS:
                months, fraction = divmod(amount * _MONTHS[unit], 1)
                day += relativedelta(months=int(months), days=round(fraction * 30))
            else:
                day += timedelta(round(amount * (7 if unit == "week" else 1)))
        weekday_is_result = not base or slots.keys() & {"offset", "day", "numeric"}
        if "weekday" in slots and weekday_is_result:
            day = _on_or_after(self.calendar.week_start(day), slots["weekday"])
        return Days(day)

    def _named(self, slots: Slots, lead: frozenset[str]) -> Days | None:
        if "offset" in slots:
            return Days(self.today + timedelta(slots["offset"]))
        if "numeric" in slots:
            return Days(self._numeric(*slots["numeric"]))
        if "holiday" in slots:
            return Days(self._holiday(slots["holiday"], slots.get("year")))
        if "last_day" in slots and slots["last_day"] < slots["day"]:
            last = self._day_of_month({**slots, "day": slots["last_day"]})
            return Days(last + relativedelta(months=-1, day=slots["day"]), last)
        if "day" in slots:
            first = self._day_of_month(slots)
            return Days(first, first.replace(day=slots["last_day"]) if "last_day" in slots else None)
        if "weekend" in slots:
            return self._weekend(slots["weekend"], lead)
        if "period" in slots or "month" in slots:
            return self._within(slots, *self._period(slots))
        if "workday" in slots:
            return self._within(slots, *self._period({"period": ("week", int(slots["workday"] > 0))}))
        if "weekday" in slots:
            return Days(self._weekday(slots["weekday"], slots.get("which")))
        return None

    def _weekday(self, weekday: int, which: str | None) -> date:
        if which == "past":
            return _on_or_after(self.today - timedelta(7), weekday)
        if which == "next":
            return _on_or_after(self.calendar.week_start(self.today) + timedelta(7), weekday)
        return _on_or_after(self.today + timedelta(1), weekday)

    def _numeric(self, first: int, second: int, third: int | None, sign: str) -> date:
        if first > 31:
            return date(first, second, third or 1)
        month_first = second > 12 or (first <= 12 and self.month_first and not (sign == "." and third))
        day, month = (second, first) if month_first else (first, second)
        year = None if third is None else third + 2000 * (third < 100)
        return self._day_of_month({"day": day, "month": month, "year": year})

    def _day_of_month(self, slots: Slots) -> date:
        """The next such day. With a weekday beside it, the next one that falls on that weekday."""
        if slots.get("year") and "month" in slots:
            return date(slots["year"], slots["month"], slots["day"])
        if "period" in slots and slots["period"][0] == "month":
            month = self._period(slots)[0]
            return month + relativedelta(day=slots["day"] if slots["day"] > 0 else 31)
        months = islice((self.today + relativedelta(months=ahead, day=1) for ahead in count()), 50)
        days = (month + relativedelta(day=slots["day"]) for month in months)
        for day in days:
            if day < self.today or day.day != slots["day"] or day.month != slots.get("month", day.month):
                continue
            if "month" in slots or day.weekday() == slots.get("weekday", day.weekday()):
                return day
        raise ValueError("no such day")

    def _holiday(self, name: str, year: int | None) -> date:
        orthodox = self.calendar.country in _ORTHODOX_COUNTRIES

        def in_year(year: int) -> date:
            if name == "easter":
                return easter(year, EASTER_ORTHODOX if orthodox else EASTER_WESTERN)
            if name == "christmas":
                return date(year, 1, 7) if orthodox else date(year, 12, 25)
            return date(year, 1, 1)

        return in_year(year or self.today.year + (in_year(self.today.year) < self.today))

    def _weekend(self, shift: int, lead: frozenset[str]) -> Days:
        last = self.calendar.week_start(self.today) + timedelta(6 + 7 * shift)
        first = last - timedelta(len(self.calendar.weekend) - 1)
        eve = self.calendar.working_day(first - timedelta(1), -1)
        return Days(first, last, eve if "by" in lead and eve >= self.today else last)

    def _period(self, slots: Slots) -> tuple[date, date]:
        unit, shift = slots.get("period", ("month", 0))
        if "month" in slots:
            passed = slots["month"] < self.today.month
            year = slots.get("year") or self.today.year + (shift if unit == "year" else passed)
            first, unit = date(year, slots["month"], 1), "month"
        elif unit == "week":
            first = self.calendar.week_start(self.today) + timedelta(7 * shift)
            if shift == 0 and self.calendar.working_day(self.today, 1) > first + timedelta(6):
                first += timedelta(7)  # Said at the weekend, "this week" is the one about to start.
            return first, first + timedelta(6)
        else:
            size = _MONTHS[unit]
            first = self.today + relativedelta(day=1, months=size * shift - (self.today.month - 1) % size)
        return first, first + relativedelta(months=_MONTHS[unit], days=-1)

    def _within(self, slots: Slots, first: date, last: date) -> Days:
        calendar = self.calendar
        is_week = (last - first).days < 7
        if "workday" in slots:
            nth = slots["workday"]
            return Days(calendar.add_working_days(first - timedelta(1) if nth > 0 else last + timedelta(1), nth))
        nth = slots.get("nth", -1 if slots.get("which") == "past" and not is_week else 1)
        start = first + timedelta(7 * (nth - 1)) if nth > 0 else last - timedelta(6)
        if "weekday" in slots:
            return Days(_on_or_after(start, slots["weekday"]))
        if "nth_week" in slots:
            first, last, is_week = start, start + timedelta(6), True
        closing = calendar.working_day(last, -1) if is_week else last
        match slots.get("edge"):
            case "end":
                return Days(closing)
            case "mid" if is_week:
                middle = first + timedelta(2)
                return Days(middle if middle >= self.today else middle + timedelta(7))
            case "mid":
                return Days(first + timedelta(14 if (last - first).days < 31 else (last - first).days // 2))
            case "start":
                if first + timedelta(1 if is_week else 5) < self.today and slots.get("period", (0, 1))[1] == 0:
                    first = last + timedelta(1)  # "At the start of the month", said once that has passed.
                return Days(max(calendar.working_day(first, 1), self.today))
        return Days(first, last, closing)

    def _at_clock(self, slots: Slots, named: Days | None) -> tuple[Days, time]:
        hour, minute, written_in_full = slots["clock"]
        day = named.first if named else self.today
        half, part = slots.get("ampm"), slots.get("part")

        def passed(hour: int) -> bool:
            return day == self.today and (hour, minute) < (self.now.hour, self.now.minute)

        if half and hour <= 12:
            hour = hour % 12 + 12 * (half == "pm")
        elif part == "night" or (part == "evening" and (hour == 12 or hour <= 3)):
            hour += 12 * (5 <= hour <= 12)
        elif part:
            hour += 12 * (part != "morning" and hour < (12 if part != "noon" else 6))
        elif not written_in_full and 1 <= hour < 12:
            # People do business by day: "at 4" is 16:00, and "at 8" is the evening once the morning has gone.
            hour += 12 * (hour <= 6 or (passed(hour) and not passed(hour + 12) and bool(named or hour <= 8)))
        if hour == 24 and named:
            return named, END_OF_DAY
        if hour == 24 or (passed(hour) and (not named or part in ("evening", "night")) and (not named or hour < 5)):
            named = Days(day + timedelta(1))
        return named or Days(day), time(hour % 24, minute)


def _on_or_after(day: date, weekday: int) -> date:
    return day + timedelta((weekday - day.weekday()) % 7)
