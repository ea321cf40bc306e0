"""Says things in the customer's language and script."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from itertools import groupby, pairwise

from babel.dates import format_date, format_skeleton
from babel.lists import format_list

from keepword.bookings.tables import Booking
from keepword.business.hours import Week
from keepword.business.profile import Service
from keepword.business.tables import Business
from keepword.language.calendar import WEEKDAYS
from keepword.language.scripts import in_script, script_of
from keepword.texts import catalogue, locale_of

_NEAREST = {"mk": "sr", "sr": "mk"}
# 112 also reaches the emergency services from a mobile phone in most other countries.
_EMERGENCY_NUMBERS = {"IL": "101", "US": "911", "CA": "911", "GB": "999", "AU": "000", "RS": "194"}
_A_MONDAY = date(2024, 1, 1)


def emergency_number(business: Business) -> str:
    return business.profile.emergency_number or _EMERGENCY_NUMBERS.get(business.phone_country or "", "112")


@dataclass(frozen=True)
class Voice:
    business: Business
    language: str
    script: str
    is_spoken: bool = False

    def written(self, text: str) -> str:
        return in_script(text, self.language, self.script)

    def say(self, key: str, **values: object) -> str:
        section, _, name = key.rpartition(".")
        section = "call" if self.is_spoken and name in catalogue(self.language)["call"] else section
        return self.written(catalogue(self.language)[section or "reception"][name]).format(**values)

    def handoff(self, reason: str) -> str:
        number, wording = emergency_number(self.business), self.business.profile.model_dump(include={"safety_wording"})
        if not (own := wording["safety_wording"].get(self.language, {}).get(reason)):
            return self.say(f"handoff.{reason}", number=number)
        words = self.written(own).replace("{number}", number)
        # No wording can leave the number out of an emergency.
        return words if number in words or reason != "emergency" else f"{words} ☎ {number}"

    def own_version(self, texts: Mapping[str, str]) -> str:
        """Of a text that the business has in some languages, the nearest."""
        order = (self.language, _NEAREST.get(self.language), "en", *self.business.languages, *texts)
        language = next(one for one in order if one in texts)
        assert language
        is_near = language in (self.language, _NEAREST.get(self.language))
        return in_script(texts[language], language, self.script) if is_near else texts[language]

    def day(self, day: date) -> str:
        return self.written(format_skeleton("MMMMEEEEd", _as_moment(day), locale=locale_of(self.language)))

    def moment(self, moment: datetime) -> str:
        local = self.business.calendar.local(moment)
        return self.say("moment", day=self.day(local.date()), time=f"{local:%H:%M}")

    def moments(self, moments: Sequence[datetime]) -> list[str]:
        """Aloud, a day is named only once."""
        local = list(map(self.business.calendar.local, moments))
        is_same_day = [self.is_spoken and one.date() == before.date() for before, one in pairwise(local)]
        return [
            f"{one:%H:%M}" if is_short else self.moment(one)
            for one, is_short in zip(local, [False, *is_same_day], strict=False)
        ]

    def either(self, options: Sequence[str]) -> str:
        return self.written(f"{format_list(options, 'or', locale=locale_of(self.language))}.")

    def label(self, moment: datetime) -> str:
        """Short enough for a button."""
        local = self.business.calendar.local(moment)
        weekday = self.written(format_date(local.date(), "EEE", locale=locale_of(self.language)))
        day = f"{local.month}/{local.day}" if self.business.calendar.country == "US" else f"{local.day}/{local.month}"
        return f"{weekday} {day} {local:%H:%M}"

    def service(self, service_id: str) -> str:
        service = self.business.profile.service(service_id)
        if service is None or not service.names:
            return service_id.replace("_", " ") or self.say("appointment")
        return self.own_version({language: names[0] for language, names in service.names.items()})

    def staff(self, staff_id: str) -> str:
        name = self.business.profile.staff_name(staff_id)
        written = self.written(name)
        return written if len({script_of(word) for word in written.split()} - {None}) == 1 else name

    def appointment(self, service_id: str, starts_at: datetime, staff_id: str) -> str:
        what = f"{self.service(service_id)}, {self.moment(starts_at)}"
        return self.say("with_staff", appointment=what, staff=self.staff(staff_id)) if staff_id else what

    def about(self, key: str, booking: Booking) -> str:
        appointment = self.appointment(booking.service, booking.starts_at, booking.staff)
        values = {"name": booking.name_for_customer, "reference": booking.reference, "business": self.business.name}
        return self.say(key, appointment=appointment, **values)

    def service_line(self, service: Service) -> str:
        return self.say("service_line", service=self.service(service.id), minutes=service.minutes)

    def fact(self, topic: str, today: date) -> str | None:
        """What the setup says about `hours`, `services` or `staff`."""
        profile = self.business.profile
        if topic == "hours" and profile.hours:
            return "\n".join([self.say("hours"), *self._week(profile.hours), *self._closed_days(today)])
        if topic == "services" and profile.services:
            return "\n".join([self.say("services"), *(f"• {self.service_line(one)}" for one in profile.services)])
        if topic == "staff" and profile.staff:
            return self.say("team", names=", ".join(self.staff(one.id) for one in profile.staff))
        return None

    def staff_hours(self, staff_id: str) -> str | None:
        profile = self.business.profile
        week = self._week(profile.week_of(profile.member(staff_id)))
        return "\n".join([f"{self.staff(staff_id)}:", *week]) if week else None

    def who_does(self, service_id: str) -> str | None:
        names = ", ".join(self.staff(one.id) for one in self.business.profile.who_does(service_id))
        return f"{self.service(service_id)}: {names}." if names else None

    def _week(self, hours: Week) -> list[str]:
        first = self.business.calendar.week_start(_A_MONDAY).toordinal()
        lines = []
        week = (date.fromordinal(first + step) for step in range(7))
        for times, same in groupby(week, lambda day: hours.get(WEEKDAYS[day.weekday()])):
            names = [self.written(format_date(day, "EEEE", locale=locale_of(self.language))) for day in same]
            if times:
                lines.append(f"{' – '.join(dict.fromkeys([names[0], names[-1]]))}: {', '.join(times)}")
        return lines

    def _closed_days(self, today: date) -> list[str]:
        days = sorted(day for day in self.business.profile.closed if 0 <= (day - today).days <= 45)
        runs = groupby(enumerate(days), lambda one: one[1].toordinal() - one[0])
        ends = ([self.day(day) for _, day in run] for _, run in runs)
        listed = "; ".join(" – ".join(dict.fromkeys([run[0], run[-1]])) for run in ends)
        return [self.say("closed_on", days=listed)] if days else []


def _as_moment(day: date) -> datetime:
    return datetime(day.year, day.month, day.day)
