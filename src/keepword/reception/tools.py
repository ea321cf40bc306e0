"""Runs an engine's tool calls. Every argument is checked, and a write is only read back, never made."""

import re
from collections.abc import Mapping
from datetime import date, datetime, timedelta
from typing import Any

from pydantic import ValidationError
from sqlalchemy.orm import Session

from keepword.bookings import diary
from keepword.bookings.availability import Availability, Slot
from keepword.bookings.naming import one_member, one_service
from keepword.bookings.tables import FROM_CALENDAR, Booking, Status
from keepword.business.profile import Service
from keepword.errors import KeepwordError, first_problem
from keepword.language.dates.windows import Window
from keepword.language.phones import phones_in, typed_phone
from keepword.language.spelling import folded_words
from keepword.reception import arguments, slots
from keepword.reception.arguments import TOOLS
from keepword.reception.exchange import Exchange
from keepword.reception.questions import look_up, miss
from keepword.reception.state import Proposal, Wish

Result = dict[str, Any]
MOST_CALLS = 6
_INVALID_IN_A_ROW = 2
_PROOFS = 3


class Invalid(KeepwordError):
    """A call that breaks a rule."""


class Unavailable(Exception):
    def __init__(self, result: Result) -> None:
        self.result = result


class Tools:
    def __init__(self, exchange: Exchange) -> None:
        self._exchange, self._state, self._business = exchange, exchange.state, exchange.business
        self._profile, self._local = exchange.business.profile, exchange.business.calendar.local
        self._count = 0
        self.has_proposed = False

    def call(self, tool: str, given: Mapping[str, Any] | str) -> Result:
        """`given` may be JSON. A call that is refused gives an `error`."""
        exchange, self._count = self._exchange, self._count + 1
        if self._count > MOST_CALLS:
            exchange.validation_errors.append(f"more than {MOST_CALLS} tool calls in a turn")
            exchange.pass_on("failure")
            return {"error": "too many calls"}
        shown: Any = given if isinstance(given, dict) else {}
        try:
            checked = _checked(tool, given)
            shown = checked.model_dump(mode="json", exclude_defaults=True)
            with exchange.reading() as session:
                result: Result = getattr(self, f"_{tool}")(session, checked)
            self._state.invalid_calls = 0
        except Unavailable as refusal:
            result = {"error": "That time is not free.", **refusal.result}
        except Invalid as refusal:
            result = {"error": str(refusal)}
            self._count_invalid(f"{tool[:60]}: {refusal}")
        # A write is recorded when it is made, and a handoff when it is noted.
        if not (result.get("read_back") or result.get("passed_on")):
            exchange.calls.append(
                {"name": tool[:60], "arguments": shown, "ok": "error" not in result, "result": result}
            )
        return result

    def _count_invalid(self, problem: str) -> None:
        self._exchange.validation_errors.append(problem)
        self._state.invalid_calls += 1
        if self._state.invalid_calls >= _INVALID_IN_A_ROW:
            self._exchange.pass_on("failure")

    def _get_business_info(self, _: Session, given: arguments.GetBusinessInfo) -> Result:
        return look_up(self._exchange, given.question).as_result()

    def _handoff_to_human(self, _: Session, given: arguments.HandoffToHuman) -> Result:
        if given.reason == "question":
            miss(self._exchange, self._exchange.incoming.text)
        else:
            self._exchange.pass_on(given.reason)
        return {"passed_on": True}

    def _check_availability(self, session: Session, given: arguments.CheckAvailability) -> Result:
        moved = self._reach(session, given.reference, None) if given.reference else None
        service = self._service_of(moved) if moved else self._service(given.service)
        free = self._availability(session, service, given.staff, moved)
        window = Window(given.date_from, given.date_to or given.date_from, given.time_from, given.time_to)
        if (window.first or date.min) > (window.last or date.max):
            raise Invalid("date_to is before date_from.")
        if window.is_exact and window.first and window.start and window.first == window.last:
            slot = self._exactly(free, datetime.combine(window.first, window.start))
            found = [slot] if slot else []
        else:
            found = slots.inside(free, window, given.avoid, latest_first=given.latest_first)
        if found:
            return {"free": list(map(_slot_json, found))}
        near = slots.nearest(free, window, given.avoid, self._exchange.local_now)
        return {"free": [], "nearest": list(map(_slot_json, near))}

    def _lookup_appointment(self, session: Session, given: arguments.LookupAppointment) -> Result:
        if given.phone and not given.reference and self._phone(given.phone) not in self._exchange.caller.addresses:
            raise Invalid("An appointment on another number needs its reference too.")
        if given.reference:
            found = self._find(session, given.reference, given.phone)
            if found is None and not given.phone:
                return {"appointments": [], "needs": "the phone number that it was booked under"}
            return {"appointments": [self._booking_json(found)] if found else []}
        return {"appointments": list(map(self._booking_json, reachable(session, self._exchange)))}

    def _book_appointment(self, session: Session, given: arguments.BookAppointment) -> Result:
        exchange, service = self._exchange, self._service(given.service)
        slot = self.free_slot(session, service, given.starts_at, given.staff, None)
        phone = exchange.caller.phone or (given.phone and self._typed_phone(given.phone))
        if not phone:
            raise Invalid("The customer's number is not known; ask for it.")
        if given.phone and self._phone(given.phone) != phone:
            raise Invalid("An appointment is booked under the customer's own number.")
        name = " ".join(given.name.split())
        known = folded_words(f"{self._typed()} {known_name(session, exchange) or ''}")
        if not (words := folded_words(name)) or not all(any(word in one for one in known) for word in words):
            raise Invalid("The customer has not given that name.")
        theirs, ends_at = reachable(session, exchange), slot.starts_at + timedelta(minutes=service.minutes)
        for one in theirs:
            if folded_words(one.name) == words and one.starts_at < ends_at and slot.starts_at < one.ends_at:
                exchange.lines += [exchange.voice.say("your_appointments"), exchange.voice.about("listed", one)]
                self._state.wish = Wish()
                return {"already_booked": self._booking_json(one)}
        if len(theirs) >= self._profile.booking.most_per_customer:
            exchange.pass_on("no_slots")
            return {"passed_on": True}
        what = exchange.voice.appointment(service.id, slot.starts_at, slot.staff)
        details = {"service": service.id, **_slot_json(slot), "name": name, "phone": phone}
        details |= {"is_for_another": given.is_for_another, "reason": given.reason}
        return self._propose(
            "book_appointment", details, exchange.voice.say("confirm_book", appointment=what, name=name)
        )

    def _reschedule_appointment(self, session: Session, given: arguments.RescheduleAppointment) -> Result:
        booking, voice = self._reach(session, given.reference, given.phone), self._exchange.voice
        slot = self.free_slot(session, self._service_of(booking), given.starts_at, given.staff, booking)
        what = voice.appointment(booking.service, slot.starts_at, slot.staff)
        read_back = voice.say("confirm_move", old=voice.moment(booking.starts_at), appointment=what)
        return self._propose("reschedule_appointment", self._as_it_stands(booking) | _slot_json(slot), read_back)

    def _cancel_appointment(self, session: Session, given: arguments.CancelAppointment) -> Result:
        booking = self._reach(session, given.reference, given.phone)
        read_back = self._exchange.voice.about("confirm_cancel", booking)
        return self._propose("cancel_appointment", self._as_it_stands(booking), read_back)

    def _as_it_stands(self, booking: Booking) -> Result:
        return {"reference": booking.reference, "was_at": self._local(booking.starts_at).isoformat()}

    def _propose(self, tool: str, details: Result, read_back: str) -> Result:
        self._state.proposal, self.has_proposed = Proposal(tool=tool, arguments=details, read_back=read_back), True
        self._exchange.read_back()
        return {"read_back": read_back}

    def free_slot(
        self, session: Session, service: Service, start: datetime, staff: str | None, moved: Booking | None
    ) -> Slot:
        free, start = self._availability(session, service, staff, moved), self._local(start)
        if slot := self._exactly(free, start):
            return slot
        window = Window(start.date(), start.date(), start.time(), start.time())
        raise Unavailable({"nearest": list(map(_slot_json, slots.nearest(free, window, (), self._exchange.local_now)))})

    def _exactly(self, free: Availability, start: datetime) -> Slot | None:
        start = self._local(start)
        slot = free.at(start) if start.minute % 5 == start.second == 0 else None
        # On the night when the clocks go forward, 02:30 would come out as 03:30.
        return slot if slot and slot.starts_at.time() == start.time() else None

    def _availability(
        self, session: Session, service: Service, staff: str | None, moved: Booking | None
    ) -> Availability:
        try:
            staff = one_member(self._profile, staff) if staff and self._profile.staff else None
        except KeepwordError as error:
            raise Invalid(str(error)) from None
        if staff is not None and all(one.id != staff for one in self._profile.who_does(service.id)):
            raise Invalid(f"{staff} does not do {service.id}.")
        return Availability(session, self._business, service, self._exchange.now, staff=staff, moved=moved)

    def _service(self, typed: str) -> Service:
        try:
            service = self._profile.service(one_service(self._profile, typed))
        except KeepwordError as error:
            raise Invalid(str(error)) from None
        assert service
        return service

    def _service_of(self, booking: Booking) -> Service:
        return diary.service_of(self._business, booking)

    def _typed(self) -> str:
        return "\n".join([*(turn.input for turn in self._exchange.history), self._exchange.incoming.text])

    def _phone(self, typed: str) -> str:
        try:
            return typed_phone(typed, self._business.phone_country)
        except KeepwordError:
            raise Invalid("That is not a phone number.") from None

    def _typed_phone(self, typed: str) -> str:
        if (phone := self._phone(typed)) not in phones_in(self._typed(), self._business.phone_country):
            raise Invalid("The customer has not given that phone number.")
        return phone

    def _find(self, session: Session, reference: str, phone: str | None) -> Booking | None:
        """One that is not on the customer's number answers just like one that does not exist."""
        exchange, reference = self._exchange, reference.upper()
        if own := [one for one in reachable(session, exchange) if one.reference == reference]:
            return own[0]
        if not re.search(rf"\b{re.escape(reference)}\b", self._typed(), re.IGNORECASE):
            raise Invalid("The customer has not given that reference.")
        booking = diary.with_reference(session, self._business.id, reference)
        # Together with the reference, the caller ID is as good as a number that is said.
        if not phone and not (booking and exchange.caller.is_calling and booking.phone in exchange.caller.addresses):
            return None
        claimed = self._typed_phone(phone) if phone else exchange.caller.phone
        is_upcoming = booking and booking.status == Status.BOOKED and booking.starts_at > exchange.now
        if self._state.failed_proofs < _PROOFS and booking and is_upcoming and booking.phone == claimed:
            self._state.proven.append(reference)
            return booking
        self._state.failed_proofs += 1
        if self._state.failed_proofs >= _PROOFS:
            exchange.pass_on("unverified")
        return None

    def _reach(self, session: Session, reference: str, phone: str | None) -> Booking:
        if booking := self._find(session, reference, phone):
            return booking
        raise Invalid("The customer has no such appointment. One on another number needs its reference and phone.")

    def _booking_json(self, booking: Booking) -> Result:
        whole = diary.as_json(booking, self._business)
        return {key: whole[key] for key in ("reference", "service", "staff", "starts_at")} | {
            "name": booking.name_for_customer
        }


def _checked(tool: str, given: Mapping[str, Any] | str) -> arguments.Arguments:
    if tool not in TOOLS:
        raise Invalid("There is no such tool.")
    try:
        return (
            TOOLS[tool].model_validate_json(given or "{}")
            if isinstance(given, str)
            else TOOLS[tool].model_validate(given)
        )
    except ValidationError as error:
        raise Invalid(f"{first_problem(error)}.") from None


def _slot_json(slot: Slot) -> Result:
    return {"starts_at": slot.starts_at.isoformat(), "staff": slot.staff or None}


def reachable(session: Session, exchange: Exchange) -> list[Booking]:
    """The upcoming appointments of the number that the channel vouches for, and those proven by reference and phone."""
    business_id = exchange.business.id
    proven = (Booking.business_id == business_id) & Booking.reference.in_(exchange.state.proven)
    theirs = diary.is_of(business_id, exchange.caller.vouched) | proven
    return list(diary.bookings_where(session, theirs, diary.is_upcoming(exchange.now)))


def known_name(session: Session, exchange: Exchange) -> str | None:
    """A returning customer's. An imported diary does not say which of a family's names is the phone's owner's."""
    theirs = diary.bookings_where(session, diary.is_of(exchange.business.id, exchange.caller.vouched))
    own = [
        one
        for one in theirs
        if one.name and not one.is_for_another and one.booked_by in (None, *exchange.caller.addresses)
        if one.origin != FROM_CALENDAR
    ]
    said = sorted((one for one in own if one.booked_by), key=lambda one: one.id)
    return said[-1].name if said else own[0].name if len({one.name for one in own}) == 1 else None
