"""The local engine's dialogue about one appointment: it asks for whatever is still missing, and then proposes."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from keepword.bookings.naming import services_named
from keepword.language.dates.windows import Window
from keepword.reception import wishes
from keepword.reception.exchange import Exchange
from keepword.reception.goals import goal_of
from keepword.reception.hearing import ACTS, Heard
from keepword.reception.slots import MOST_OFFERED
from keepword.reception.state import Wish
from keepword.reception.tools import Result, Tools, known_name
from keepword.reception.writes import GOALS


class Appointments:
    def __init__(self, exchange: Exchange, heard: Heard, tools: Tools) -> None:
        self._exchange, self._heard, self._tools, self._state = exchange, heard, tools, exchange.state
        self._profile = exchange.business.profile
        self._found: list[Result] | None = None
        if self._state.proposal and not self._wish.goal:
            self._wish.goal = GOALS[self._state.proposal.tool]

    @property
    def _wish(self) -> Wish:
        return self._state.wish

    def calls_it_off(self) -> bool:
        """A plain no to a cancellation or to "what should I change?", or "cancel that" before anything is booked."""
        heard, state, goal = self._heard, self._state, self._wish.goal
        if heard.has_details or heard.intent in (*wishes.SHIFTS, "move", "book"):
            return False
        if goal == "book" and heard.intent == "cancel":
            return bool(state.proposal) or not self._appointments()
        is_asked_again = goal and state.awaiting == "time" and not self._wish.offered
        return bool(heard.answer == "no" and heard.intent != "cancel" and (goal == "cancel" or is_asked_again))

    def takes_up(self) -> bool:
        """Whether the line is about an appointment. If so, the wish has a goal afterwards."""
        heard, state = self._heard, self._state
        if heard.name and not self._wish.goal and heard.intent != "remark":
            state.name = heard.name
        goal = goal_of(heard, state, lambda: bool(self._appointments()))
        if goal is None or (goal != "lookup" and not self._profile.bookable and not self._appointments()):
            return False
        if goal != self._wish.goal:
            is_same_one = {goal, self._wish.goal} <= {"move", "cancel", "lookup"}
            kept = ("reference", "claimed_reference", "claimed_phone") * is_same_one
            state.wish = Wish(goal=goal, **{name: getattr(self._wish, name) for name in kept})
            if goal == "move" and state.last_booked and not (is_same_one or heard.old or heard.services):
                state.wish.reference = state.last_booked
            state.proposal = state.awaiting = None
            return True
        choosing = heard.takes_any_time or heard.intent in (*wishes.SHIFTS, *ACTS) or heard.is_for_another
        is_answer = heard.answer == "no" or (heard.answer == "yes" and state.awaiting in ("time", "staff"))
        is_reason = state.awaiting == "service" and heard.intent in ("detail", "message", "remark")
        return bool(heard.has_details or choosing or is_answer or is_reason)

    def go_on(self) -> None:
        exchange, heard, state, wish = self._exchange, self._heard, self._state, self._wish
        before, state.proposal = wish.model_copy(deep=True), None
        names = (state.name, state.phone)
        wishes.take_people(state, heard)
        if wish.goal == "book":
            self._guess_service()
            wishes.take_service(state, heard, self._profile)
            wishes.take_time(state, heard, None)
            self._keep_reason()
        elif not self._find_appointment():
            return
        is_stuck = state.awaiting and wish == before and names == (state.name, state.phone)
        if is_stuck and heard.answer == "no" and state.awaiting in ("confirm", "time") and wish.goal != "cancel":
            wish.offered = []
            exchange.ask("time", "ask_change" if state.awaiting == "confirm" else "ask_other_time")
            return
        if is_stuck and not heard.has_details and heard.intent not in ACTS:
            exchange.misunderstand()
        if not exchange.is_handed_over:
            self._advance()

    def ask_again(self) -> None:
        self._heard = Heard("", {"detail": 1.0}, {"-": 1.0})
        if self._wish.goal == "book" or self._find_appointment():
            self._advance()

    def offer_earliest(self) -> None:
        """For an urgent case."""
        profile, heard = self._profile, self._heard
        kinds = services_named(profile, "emergency urgent pain") or services_named(profile, "check-up")
        marked = [one.id for one in profile.bookable if one.urgent] + [
            one for one, score in kinds.items() if score > 0.6
        ]
        able = [one.id for one in sorted(profile.bookable, key=lambda one: one.minutes)]
        if not (service := next((one for one in (*marked, *heard.services, *able) if one in able), None)):
            return
        self._state.wish, self._state.proposal = Wish(goal="book", service=service, reason=heard.text[:300]), None
        wishes.take_people(self._state, heard)
        for slot in self._tools.call("check_availability", {"service": service}).get("free", [])[:1]:
            start = datetime.fromisoformat(slot["starts_at"])
            self._exchange.say("earliest", appointment=self._exchange.voice.appointment(service, start, slot["staff"]))
            self._exchange.await_slot([start])

    def _guess_service(self) -> None:
        """From a description such as "my teeth are yellow". The read-back shows whether the guess was right."""
        heard, state = self._heard, self._state
        words = heard.service_words or (heard.text if state.awaiting == "service" and not heard.has_details else None)
        if words and not (heard.services or self._wish.service):
            names = {
                one.id: [(name, language) for language, own in one.names.items() for name in own]
                for one in self._profile.bookable
            }
            if closest := self._exchange.library().closest((words, state.language), names):
                self._keep_reason()
                heard.services = [closest]

    def _keep_reason(self) -> None:
        heard, wish = self._heard, self._wish
        if self._state.awaiting == "service" and not heard.has_details and len(heard.text.split()) > 1:
            wish.reason = wish.reason or heard.text[:300]

    def _appointments(self) -> list[Result]:
        if self._found is None:
            self._found = self._tools.call("lookup_appointment", {}).get("appointments", [])
        return self._found

    def _find_appointment(self) -> bool:
        """Settles which appointment is meant, or asks. True when the dialogue can go on."""
        exchange, heard, state, wish = self._exchange, self._heard, self._state, self._wish
        if wish.claimed_reference and not self._prove():
            return False
        found = self._appointments()
        if not found:
            exchange.ask("reference", "ask_reference")
            return False
        if wish.goal == "lookup":
            exchange.lines += [
                exchange.voice.say("your_appointments"),
                *(self._described("listed", one) for one in found),
            ]
            state.wish = Wish()
            return False
        is_choosing = state.awaiting == "reference" and bool(wish.candidates)
        points = heard.old or heard.refused * (wish.reference is None)
        if wish.goal == "cancel" or (is_choosing and not points and self._fitting(found, heard.wanted)):
            points, self._heard = points or heard.wanted, replace(heard, wanted=[])
        chosen = next((one for one in found if one["reference"] == wish.reference), None)
        is_changed = state.awaiting == "confirm" and wish.goal == "cancel" and heard.intent != "stop"
        is_changed = is_changed and (
            heard.answer == "no" or (bool(heard.services) and wish.service not in heard.services)
        )
        if is_changed and heard.services and all(one["service"] not in heard.services for one in found):
            # They want another service in its place, which is for the staff to arrange.
            state.wish = Wish()
            exchange.say("dropped")
            exchange.pass_on("message")
            return False
        if (
            chosen is None
            or is_changed
            or (points and self._fitting(found, points) and not self._fitting([chosen], points))
        ):
            others = [one for one in found if one is not chosen or not is_changed] or found
            among = [one for one in found if one["reference"] in wish.candidates] if is_choosing else others
            found = self._narrowed(among or found, points, heard.place if is_choosing else None)
            chosen = found[0] if len(found) == 1 else None
        if is_choosing:
            self._heard = replace(self._heard, place=None, intents={"detail": 1.0})
        wish.reference, wish.service = (chosen["reference"], chosen["service"]) if chosen else (None, None)
        if wish.goal == "move":
            if chosen and heard.staff and not is_choosing:
                wishes.take_service(state, self._heard, self._profile)
            wishes.take_time(state, self._heard, datetime.fromisoformat(chosen["starts_at"]) if chosen else None)
        if chosen is None:
            wish.candidates = [one["reference"] for one in found]
            exchange.ask("reference", "ask_which", [self._described("listed", one) for one in found])
            exchange.choices = [exchange.voice.label(datetime.fromisoformat(one["starts_at"])) for one in found]
        return chosen is not None

    def _prove(self) -> bool:
        exchange, wish = self._exchange, self._wish
        claim = {"reference": wish.claimed_reference, "phone": wish.claimed_phone}
        result = self._tools.call("lookup_appointment", claim)
        if result.get("needs"):
            exchange.ask("phone", "ask_booking_phone")
            return False
        wish.claimed_reference = None
        if not result.get("appointments"):
            wish.claimed_phone = None
            if not exchange.is_handed_over:
                exchange.ask("reference", "no_match")
            return False
        self._found, wish.reference = result["appointments"], result["appointments"][0]["reference"]
        return True

    def _fitting(self, found: list[Result], windows: list[Window]) -> list[Result]:
        """ "My Thursday appointment" may be on a later Thursday than the coming one."""

        def fits(one: Result, weeks: int) -> bool:
            return any(
                window.holds(datetime.fromisoformat(one["starts_at"]) - timedelta(weeks=weeks)) for window in windows
            )

        return next(filter(None, ([one for one in found if fits(one, weeks)] for weeks in (0, -1, 1, 2, 3))), [])

    def _narrowed(self, found: list[Result], windows: list[Window], place: int | None) -> list[Result]:
        heard = self._heard
        if place is not None and -len(found) <= place < len(found):
            return [found[place]]
        if self._wish.goal == "cancel" and heard.old and heard.wanted:
            windows = heard.old
        found = self._fitting(found, windows) or found
        found = [one for one in found if one["service"] in heard.services] or found
        found = [one for one in found if one["staff"] in heard.staff] or found
        name = (heard.patient or heard.name or "").casefold()
        return [one for one in found if name and name in one["name"].casefold()] or found

    def _described(self, key: str, one: Result) -> str:
        voice = self._exchange.voice
        what = voice.appointment(one["service"], datetime.fromisoformat(one["starts_at"]), one["staff"])
        return voice.say(key, appointment=what, name=one["name"], reference=one["reference"])

    def _advance(self) -> None:
        wish = self._wish
        if wish.goal == "cancel":
            self._tools.call("cancel_appointment", {"reference": wish.reference})
        elif self._has_service() and self._has_slot():
            if wish.goal == "move":
                self._propose("reschedule_appointment", reference=wish.reference)
            elif details := self._customer():
                self._propose("book_appointment", service=wish.service, reason=wish.reason, **details)

    def _has_service(self) -> bool:
        exchange, wish, profile = self._exchange, self._wish, self._profile
        if wish.goal == "book" and not wish.service:
            member = profile.member(wish.staff) if wish.staff else None
            able = [one.id for one in profile.bookable if member is None or member.does(one.id)]
            able = [one for one in wish.candidates if one in able] or able or [one.id for one in profile.bookable]
            if not able:
                exchange.pass_on("no_slots")
                return False
            if len(able) > 1:
                wish.candidates = able
                exchange.ask("service", "ask_service", [exchange.voice.service(one) for one in able])
                return False
            wish.service, wish.candidates = able[0], []
        able = [one.id for one in profile.who_does(wish.service or "")]
        if wish.staff and wish.staff not in able and able:
            wish.candidates = able
            exchange.ask(
                "staff", "ask_staff", list(map(exchange.voice.staff, able)), staff=exchange.voice.staff(wish.staff)
            )
            return False
        return True

    def _check(self, window: Window) -> Result:
        wish = self._wish
        asked = {
            "service": wish.service or wish.reference,
            "staff": wish.staff,
            "reference": wish.reference,
            "date_from": window.first,
            "date_to": window.last,
            "time_from": window.start,
            "time_to": window.end,
            "avoid": wish.avoided,
            "latest_first": self._heard.intent == "earlier",
        }
        return self._tools.call("check_availability", asked)

    def _has_slot(self) -> bool:
        exchange, wish = self._exchange, self._wish
        if wish.slot:
            return True
        results = [self._check(window) for window in wish.windows[:MOST_OFFERED] or [Window()]]
        options = [_starts(one, "free") for one in results]
        # Some of each alternative.
        free = list(dict.fromkeys(one[place] for place in range(MOST_OFFERED) for one in options if place < len(one)))
        first = wish.windows[0] if wish.windows else Window()
        is_one_time = first.is_exact and first.first is not None and first.first == first.last
        if free and (is_one_time or wish.takes_any_time):
            wish.slot, wish.offered = free[0], sorted(free[:MOST_OFFERED]) if len(free) > 1 else wish.offered
            return True
        if free:
            exchange.offer("offer" if wish.windows else "ask_time", sorted(free[:MOST_OFFERED]))
        elif is_one_time and first.first and first.start:
            self._offer_nearest(results[0], datetime.combine(first.first, first.start))
        else:
            self._offer_nearest(results[0], None)
        return False

    def _offer_nearest(self, result: Result, asked: datetime | None) -> None:
        exchange, self._wish.takes_any_time = self._exchange, False
        if not (nearest := _starts(result, "nearest")):
            exchange.pass_on("no_slots")
        elif asked:
            exchange.offer("taken", nearest, moment=exchange.voice.moment(asked))
        else:
            exchange.offer("none_then", nearest)

    def _customer(self) -> dict[str, Any] | None:
        exchange, state, wish = self._exchange, self._state, self._wish
        if not (state.name or wish.is_for_another):
            with exchange.reading() as session:
                state.name = known_name(session, exchange)
        name = wish.patient if wish.is_for_another else state.name
        if not name:
            exchange.ask("name", "ask_patient" if wish.is_for_another else "ask_name")
        elif not (exchange.caller.phone or state.phone):
            exchange.ask("phone", "ask_phone")
        else:
            phone = None if exchange.caller.phone else state.phone
            return {"name": name[:100], "is_for_another": wish.is_for_another, "phone": phone}
        return None

    def _propose(self, tool: str, **details: Any) -> None:
        wish = self._wish
        result = self._tools.call(tool, {"starts_at": wish.slot, "staff": wish.staff, **details})
        if "nearest" in result and wish.slot:
            asked, wish.slot = wish.slot, None
            wish.windows = [Window(asked.date(), asked.date(), asked.time(), asked.time())]
            self._offer_nearest(result, asked)
        elif "error" in result:
            self._exchange.pass_on("failure")


def _starts(result: Result, key: str) -> list[datetime]:
    return [datetime.fromisoformat(slot["starts_at"]) for slot in result.get(key, ())]
