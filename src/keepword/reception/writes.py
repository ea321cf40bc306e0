"""Decides whether a line is a yes to the read-back, and if so makes the write and says what came of it."""

from datetime import datetime

from sqlalchemy.orm import Session

from keepword.bookings import diary
from keepword.bookings.diary import SlotTaken
from keepword.bookings.tables import Booking
from keepword.language.spelling import folded_words
from keepword.language.turns import has_cue
from keepword.language.vocabulary import ATTENDS, DENIALS, HEDGES, MANNERS, mentions
from keepword.reception import calling
from keepword.reception.exchange import Exchange
from keepword.reception.hearing import Heard
from keepword.reception.state import Goal, Proposal, Wish
from keepword.reception.tools import Invalid, Tools, Unavailable, reachable

GOALS: dict[str, Goal] = {"book_appointment": "book", "reschedule_appointment": "move", "cancel_appointment": "cancel"}
_YES_ABOVE, _SURE_YES_ABOVE = 0.55, 0.97
_NO_BELOW = 0.1
_ORDER_ABOVE = 0.9
_WORDS_OF_AN_ORDER = 4
_NOT_A_YES = ("stop", "wait", "repeat", "earlier", "later", "other", "book", "move", "cancel")


def is_yes(heard: Heard, proposal: Proposal) -> bool:
    """The same for every engine, so that no model can say yes on the customer's behalf."""
    goal, words = GOALS[proposal.tool], folded_words(heard.text)
    if wants_to_keep(heard, proposal) or (mentions(words, HEDGES) and not mentions(words, MANNERS)):
        return False
    is_short = len(heard.text.split()) <= _WORDS_OF_AN_ORDER and "?" not in heard.text
    repeats_order = goal == "cancel" and heard.chance(goal) > _ORDER_ABOVE and is_short and not heard.has_details
    if heard.answers.get("no", 0) > _NO_BELOW or not (heard.answers.get("yes", 0) > _YES_ABOVE or repeats_order):
        return False
    # "Yes, book it" also accepts a move.
    others = [one for one in _NOT_A_YES if one != goal and (one, goal) != ("book", "move")]
    is_sure = heard.answers.get("yes", 0) > _SURE_YES_ABOVE and heard.chance(*others) < 0.7
    return (is_sure or heard.chance(*others) < 0.3) and not differs(heard, proposal)


def wants_to_keep(heard: Heard, proposal: Proposal) -> bool:
    """ "Yes, I'm coming" is no yes to a cancellation."""
    words = folded_words(heard.text)
    is_plain = DENIALS.isdisjoint(words) and not heard.has_details and not has_cue(words, "cancel")
    return proposal.tool == "cancel_appointment" and mentions(words, ATTENDS) and is_plain


def differs(heard: Heard, proposal: Proposal) -> bool:
    details = proposal.arguments
    at = datetime.fromisoformat(details.get("starts_at") or details["was_at"])
    if heard.shift or (heard.wanted and not any(window.holds(at) for window in heard.wanted)):
        return True
    if "starts_at" in details and any(window.holds(at) for window in heard.refused):
        return True
    was_at = datetime.fromisoformat(details.get("was_at") or details["starts_at"])
    name = heard.patient or (None if details.get("is_for_another") else heard.name)
    return bool(
        (heard.old and not any(window.holds(was_at) or window.holds(at) for window in heard.old))
        or (heard.services and details.get("service", heard.services[0]) not in heard.services)
        or (len(heard.services) > 1 and heard.answer != "yes")
        or (heard.staff and details.get("staff", heard.staff[0]) not in heard.staff)
        or (name and "name" in details and not set(folded_words(name)) <= set(folded_words(details["name"])))
        or (heard.is_for_another and details.get("is_for_another") is False)
        or heard.reference not in (None, details.get("reference"))
    )


def carry_out(session: Session, exchange: Exchange, proposal: Proposal, key: str) -> None:
    """Everything is checked again, since the diary may have changed after the read-back."""
    later, exchange.lines = exchange.lines, []
    call = {"name": proposal.tool, "arguments": {k: v for k, v in proposal.arguments.items() if v}, "ok": False}
    exchange.calls.insert(0, call)
    try:
        booking, sentence = _write(session, exchange, proposal, key)
    except (Unavailable, SlotTaken) as refusal:
        call["result"] = {"error": "That time is not free.", **getattr(refusal, "result", {})}
        _offer_others(
            exchange, proposal, [one["starts_at"] for one in getattr(refusal, "result", {}).get("nearest", ())]
        )
        exchange.lines[:0] = later
        return
    except Invalid as refusal:
        call["result"] = {"error": str(refusal)}
        exchange.pass_on("failure")
    else:
        call |= {"ok": True, "result": diary.as_json(booking, exchange.business)}
        exchange.lines.append(exchange.voice.about(sentence, booking))
        exchange.state.wish = Wish()
        if exchange.caller.is_calling:
            calling.after_write(session, exchange, booking, sentence)
        exchange.state.last_booked = None if sentence == "cancelled" else booking.reference
    exchange.lines += later


def _offer_others(exchange: Exchange, proposal: Proposal, starts: list[str]) -> None:
    wish, details = exchange.state.wish, proposal.arguments
    wish.goal, wish.slot, wish.windows, wish.takes_any_time = GOALS[proposal.tool], None, [], False
    wish.service, wish.reference = details.get("service", wish.service), details.get("reference")
    if not starts:
        return exchange.pass_on("no_slots")
    asked = exchange.voice.moment(datetime.fromisoformat(details["starts_at"]))
    return exchange.offer("taken", list(map(datetime.fromisoformat, starts)), moment=asked)


def _write(session: Session, exchange: Exchange, proposal: Proposal, key: str) -> tuple[Booking, str]:
    business, details, now, tools = exchange.business, proposal.arguments, exchange.now, Tools(exchange)
    if proposal.tool == "book_appointment":
        if (service := business.profile.service(details["service"])) is None:
            raise Invalid("The service is no longer offered.")
        slot = tools.free_slot(session, service, datetime.fromisoformat(details["starts_at"]), details["staff"], None)
        customer = diary.Customer(
            **{name: details[name] for name in ("name", "phone", "is_for_another", "reason")},
            booked_by=next(iter(exchange.caller.vouched), None),
            connection_id=exchange.caller.connection_id,
            language=exchange.state.language,
            script=exchange.state.script,
        )
        return diary.book(session, business, service.id, slot, customer, now, key=key, origin="reception"), "booked"
    booking = next((one for one in reachable(session, exchange) if one.reference == details["reference"]), None)
    if booking is None or booking.starts_at != datetime.fromisoformat(details["was_at"]):
        raise Invalid("The appointment has changed since it was read back.")
    if proposal.tool == "cancel_appointment":
        diary.cancel(session, booking, now)
        return booking, "cancelled"
    start = datetime.fromisoformat(details["starts_at"])
    slot = tools.free_slot(session, diary.service_of(business, booking), start, details["staff"], booking)
    diary.move(session, business, booking, slot, now)
    return booking, "moved"
