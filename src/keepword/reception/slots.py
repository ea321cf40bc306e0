"""Chooses the few free times that are worth offering."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime, timedelta
from itertools import islice

from keepword.bookings.availability import Availability, Slot
from keepword.language.dates.windows import Window

MOST_OFFERED = 3
_APART = (timedelta(hours=1), timedelta(minutes=30), timedelta())
_LOOKED_AT = 120


def inside(free: Availability, window: Window, avoided: Sequence[Window], *, latest_first: bool = False) -> list[Slot]:
    slots = free.between(window.first or date.min, window.last or date.max)
    fitting = (one for one in slots if window.holds(one.starts_at) and not _is_avoided(one, avoided))
    found = list(islice(fitting, _LOOKED_AT))
    return _spread(found[::-1] if latest_first else found, _APART)


def nearest(free: Availability, window: Window, avoided: Sequence[Window], now: datetime) -> list[Slot]:
    """That day's closest times, then the closest of the days around it."""
    day = min(max(window.first or now.date(), now.date()), free.last_day)
    clock = window.start or window.end
    around = free.between(day - timedelta(3), day + timedelta(14))
    slots = [one for one in around if not _is_avoided(one, avoided)]

    def distance(slot: Slot) -> tuple[float, int]:
        days, minute = (slot.starts_at.date() - day).days, 60 * slot.starts_at.hour + slot.starts_at.minute
        # An earlier day is a poorer stand-in than a later one.
        return (-2.5 * days if days < 0 else days), abs(minute - 60 * clock.hour - clock.minute) if clock else 0

    return (
        _spread(sorted(slots, key=distance), _APART[1:])
        or inside(free, Window(first=day), avoided)
        or inside(free, Window(), ())
    )


def _is_avoided(slot: Slot, avoided: Iterable[Window]) -> bool:
    return any(window.holds(slot.starts_at) for window in avoided)


def _spread(slots: Sequence[Slot], gaps: Iterable[timedelta]) -> list[Slot]:
    """The best few, not all within one hour if that can be helped, in order of time."""
    chosen: list[Slot] = []
    for gap in gaps:
        for slot in slots:
            if (
                len(chosen) < MOST_OFFERED
                and slot not in chosen
                and all(abs(slot.starts_at - one.starts_at) >= gap for one in chosen)
            ):
                chosen.append(slot)
    return sorted(chosen, key=lambda slot: slot.starts_at)
