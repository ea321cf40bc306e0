"""Which times are free."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.bookings.tables import ROOM, STAFF, Booking, BusyTime, Hold, Resource
from keepword.business.hours import Span, whole_days
from keepword.business.profile import Service, Staff
from keepword.business.tables import Business


@dataclass(frozen=True)
class Slot:
    starts_at: datetime
    staff: str
    room: str | None = None


class Availability:
    """For one service. A booking that is being `moved` does not stand in its own way."""

    def __init__(
        self,
        session: Session,
        business: Business,
        service: Service,
        now: datetime,
        *,
        staff: str | None = None,
        moved: Booking | None = None,
    ) -> None:
        self._session, self._business, self._service, self._moved = session, business, service, moved
        self._profile, self._zone = business.profile, business.calendar.zone
        able = self._profile.who_does(service.id) if self._profile.service(service.id) else self._profile.team
        self._team = [one for one in able if staff in (None, one.id)]
        self._length = timedelta(minutes=service.minutes)
        self.earliest = now.astimezone(UTC) + timedelta(minutes=self._profile.booking.notice_minutes)
        self.last_day = now.astimezone(self._zone).date() + timedelta(self._profile.booking.days_ahead)

    def at(self, start: datetime) -> Slot | None:
        """A booking that is moved stays with its staff member, if they are free."""
        day, start = start.astimezone(self._zone).date(), start.astimezone(UTC)
        if start < self.earliest or day > self.last_day:
            return None
        taken = self._taken(day, day)
        for member in sorted(self._team, key=lambda one: self._moved is None or one.id != self._moved.staff):
            if self._works(member, day, start) and (slot := self._if_free(member, start, taken)):
                return slot
        return None

    def between(self, first: date, last: date) -> Iterator[Slot]:
        """In order of time, each time once."""
        day, last = max(first, self.earliest.astimezone(self._zone).date()), min(last, self.last_day)
        while day <= last:
            week = [day + timedelta(step) for step in range(min(7, (last - day).days + 1))]
            taken = self._taken(week[0], week[-1])
            for day in week:
                yield from self._on(day, taken)
            day += timedelta(1)

    def _on(self, day: date, taken: dict[tuple[str, str], list[Span]]) -> Iterator[Slot]:
        step = timedelta(minutes=self._profile.booking.step_minutes)
        starts = defaultdict(list)
        for member in self._team:
            for span in self._profile.spans_on(day, self._zone, member):
                for count in range((span.end - self._length - span.start) // step + 1):
                    starts[span.start + count * step].append(member)
        for start in sorted(one for one in starts if one >= self.earliest):
            # The hour that comes twice is offered once, since its name would not say which.
            free = (self._if_free(member, start, taken) for member in starts[start])
            if not start.astimezone(self._zone).fold and (slot := next(filter(None, free), None)):
                yield slot

    def _works(self, member: Staff, day: date, start: datetime) -> bool:
        spans = (span for one in (day - timedelta(1), day) for span in self._profile.spans_on(one, self._zone, member))
        return any(span.holds(Span(start, start + self._length)) for span in spans)

    def _if_free(self, member: Staff, start: datetime, taken: dict[tuple[str, str], list[Span]]) -> Slot | None:
        claim = Span(start, start + self._length + timedelta(minutes=self._service.buffer_minutes))
        if any(map(claim.overlaps, taken[STAFF, member.id])):
            return None
        rooms = [room for room in self._service.rooms if not any(map(claim.overlaps, taken[ROOM, room]))]
        if self._service.rooms and not rooms:
            return None
        return Slot(start.astimezone(self._zone), member.id, next(iter(rooms), None))

    def _taken(self, first: date, last: date) -> dict[tuple[str, str], list[Span]]:
        start, end = whole_days(first, last + timedelta(2), self._zone)
        holds = select(Resource.kind, Resource.key, Hold.starts_at, Hold.ends_at).join(Hold)
        holds = holds.where(Resource.business_id == self._business.id, Hold.ends_at > start, Hold.starts_at < end)
        taken = defaultdict(list)
        for kind, key, *span in self._session.execute(
            holds.where(Hold.booking_id != (self._moved.id if self._moved else 0))
        ):
            taken[kind, key].append(Span(*span))
        busy = select(BusyTime.staff, BusyTime.starts_at, BusyTime.ends_at).filter_by(business_id=self._business.id)
        for staff, *span in self._session.execute(busy.where(BusyTime.ends_at > start, BusyTime.starts_at < end)):
            for member in self._team:
                if staff in (None, member.id):
                    taken[STAFF, member.id].append(Span(*span))
        return taken
