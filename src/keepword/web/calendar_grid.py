"""Lays a day's appointments and time off out by the hour, in a column for each staff member."""

from collections.abc import Sequence
from datetime import date, datetime, time

from keepword.business.hours import minutes_of
from keepword.business.profile import Profile
from keepword.language.calendar import WEEKDAYS
from keepword.web.caller import Json

_USUAL_DAY = (9 * 60, 17 * 60)
_DAY = 24 * 60


def _minutes(entry: Json, day: date) -> tuple[int, int]:
    """By the clock on the wall, and cut to the day."""
    start, end = (datetime.fromisoformat(entry[name]).replace(tzinfo=None) for name in ("starts_at", "ends_at"))
    first, last = (int((one - datetime.combine(day, time())).total_seconds()) // 60 for one in (start, end))
    return max(first, 0), min(last, _DAY)


def day_grid(profile: Profile, day: date, bookings: Sequence[Json], time_off: Sequence[Json], only: str) -> Json:
    """Each entry gains its `top` and `length`, in minutes from the first hour."""
    ids = [
        one
        for one in dict.fromkeys([*(one.id for one in profile.team), *(one["staff"] or "" for one in bookings)])
        if only in ("", one)
    ]
    weeks = {one: profile.week_of(profile.member(one)) if day not in profile.closed else {} for one in ids}
    hours = {one: list(map(minutes_of, week.get(WEEKDAYS[day.weekday()], ()))) for one, week in weeks.items()}
    spans = [*(span for own in hours.values() for span in own), *(_minutes(one, day) for one in bookings)] or [
        _USUAL_DAY
    ]
    first, last = min(start for start, _ in spans) // 60 * 60, min(-(-max(end for _, end in spans) // 60) * 60, _DAY)

    def placed(entry: Json, span: tuple[int, int]) -> Json:
        start, end = max(span[0], first), min(span[1], last)
        return entry | {"top": start - first, "length": max(end - start, 0)}

    columns = [
        {
            "name": profile.staff_name(one),
            "hours": [placed({}, span) for span in hours[one]],
            "bookings": [placed(own, _minutes(own, day)) for own in bookings if (own["staff"] or "") == one],
            "time_off": [placed(own, _minutes(own, day)) for own in time_off if own["staff"] in (None, one)],
        }
        for one in ids
    ]
    return {"hours": range(first // 60, last // 60), "columns": columns}
