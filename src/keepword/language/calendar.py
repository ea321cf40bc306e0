"""A business's time zone and working week."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cache
from typing import Self
from zoneinfo import ZoneInfo, available_timezones

from babel.core import Locale, UnknownLocaleError, get_global
from rapidfuzz import process
from tzlocal import get_localzone_name

from keepword.errors import KeepwordError

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


@cache
def find_zone(name: str) -> ZoneInfo:
    known = {zone.casefold(): zone for zone in available_timezones()}
    if name.casefold() in known:
        return ZoneInfo(known[name.casefold()])
    nearest = process.extractOne(name.casefold(), list(known), score_cutoff=75)
    example = known[nearest[0]] if nearest else "Europe/London"
    raise KeepwordError(f"{name!r} is not a time zone; give one such as {example}.")


@dataclass(frozen=True)
class Calendar:
    zone: ZoneInfo
    country: str | None
    weekend: tuple[int, ...]
    working_days: frozenset[int]

    @classmethod
    @cache
    def for_zone(cls, zone: ZoneInfo, working_days: frozenset[int] | None = None) -> Self:
        """The week that is usual in the zone's country, unless the business has working days of its own."""
        aliases, countries = get_global("zone_aliases"), get_global("zone_territories")
        country = countries.get(aliases.get(zone.key, zone.key))
        if country in ("001", "ZZ"):
            country = None
        likely = get_global("likely_subtags").get(f"und_{country}", "en")
        try:
            locale = Locale.parse(likely)
        except UnknownLocaleError:
            locale = Locale("en")
        weekend = tuple(sorted({locale.weekend_start, locale.weekend_end}))
        return cls(zone, country, weekend, working_days or frozenset(range(7)).difference(weekend))

    def local(self, moment: datetime) -> datetime:
        """A time with no zone is taken as this zone's."""
        return moment.astimezone(self.zone) if moment.tzinfo else moment.replace(tzinfo=self.zone)

    def iso(self, moment: datetime) -> str:
        return self.local(moment).isoformat(timespec="seconds")

    def week_start(self, day: date) -> date:
        return day - timedelta((day.weekday() - self.weekend[-1] - 1) % 7)

    def working_day(self, day: date, step: int) -> date:
        """The day itself if it is a working day, otherwise the nearest one in the direction of `step`."""
        while day.weekday() not in self.working_days:
            day += timedelta(step)
        return day

    def add_working_days(self, day: date, count: int) -> date:
        step = 1 if count > 0 else -1
        for _ in range(abs(count)):
            day = self.working_day(day + timedelta(step), step)
        return day


def machine_zone() -> ZoneInfo:
    try:
        return ZoneInfo(get_localzone_name() or "UTC")
    except (LookupError, ValueError) as error:
        raise KeepwordError("This computer's time zone is unknown; give --tz, such as --tz Europe/London.") from error
