"""The reminder on the day before, and the answer to it."""

from datetime import datetime, timedelta

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from keepword.bookings import diary
from keepword.bookings.tables import Booking
from keepword.business.connections import numbers_of
from keepword.business.tables import Business
from keepword.channels import OFFICIAL, SANDBOX
from keepword.contacts.consent import has_opted_out
from keepword.inbox.rules import Rules
from keepword.language.scripts import USUAL_SCRIPT
from keepword.outbox.queueing import Draft, queue
from keepword.outbox.tables import MAY_BE_OUT, OutboxRow, Purpose
from keepword.reception.exchange import Exchange
from keepword.reception.hearing import Heard
from keepword.reception.state import Wish
from keepword.reception.tools import Tools, reachable
from keepword.reception.voice import Voice

_USELESS_WITHIN = timedelta(hours=2)


def due_for_reminder(now: datetime) -> Select[Booking]:
    return select(Booking).where(Booking.remind_at <= now)


def queue_reminders(session: Session, business: Business, now: datetime) -> None:
    """Only from an official number: a personal one that writes to many people is soon banned."""
    numbers = {one.id: one for one in numbers_of(session, business.id) if one.provider in (*OFFICIAL, SANDBOX)}
    rules = Rules(session, business.id)
    for booking in session.scalars(due_for_reminder(now).filter_by(business_id=business.id)).all():
        booking.remind_at, address = None, booking.booked_by or booking.phone
        connection = numbers.get(booking.connection_id or 0) or next(iter(numbers.values()), None)
        if not (connection and address and business.profile.booking.reminders and rules.admits([address])):
            continue
        if has_opted_out(session, business.id, address) or booking.starts_at - now < _USELESS_WITHIN:
            continue
        language = booking.language or business.language
        voice = Voice(business, language, booking.script or USUAL_SCRIPT[language])
        draft = Draft(
            key=diary.reminder_key(booking),
            purpose=Purpose.APPOINTMENT_REMINDER,
            text=voice.about("reminder", booking),
            language=language,
            choices=[voice.say("yes"), voice.say("no")],
            template_use="reminder",
            template_values=[booking.name_for_customer, business.name, voice.moment(booking.starts_at)],
            expires_at=booking.starts_at - _USELESS_WITHIN / 2,
        )
        queue(session, connection, address, draft, now)
        booking.reminded_at = now


def _reminded(session: Session, exchange: Exchange) -> list[Booking]:
    """Those whose reminder went out, and has had no answer."""
    waiting = [one for one in reachable(session, exchange) if one.reminded_at and not one.confirmed_at]
    keys = {diary.reminder_key(one): one for one in waiting}
    sent = select(OutboxRow.key).where(OutboxRow.business_id == exchange.business.id, OutboxRow.key.in_(keys))
    return [keys[key] for key in session.scalars(sent.where(OutboxRow.state.in_(MAY_BE_OUT)))] if keys else []


def takes_answer(exchange: Exchange, heard: Heard) -> bool:
    """True if the line answered a reminder, and needs no engine. A no is still read back before it cancels."""
    state = exchange.state
    if state.awaiting or not (heard.answer or heard.intent in ("cancel", "move")) or heard.intent == "book":
        return False
    with exchange.reading() as session:
        reminded = _reminded(session, exchange)
    if not reminded:
        return False
    if not state.is_language_pinned and reminded[0].language and len(heard.text.split()) < 2:
        state.language, state.script = reminded[0].language, reminded[0].script or USUAL_SCRIPT[reminded[0].language]
    is_other_time = heard.wanted and not any(
        window.holds(exchange.business.calendar.local(one.starts_at)) for window in heard.wanted for one in reminded
    )
    if heard.answer == "yes" and heard.intent not in ("cancel", "move", "question") and not is_other_time:
        exchange.attends = [one.reference for one in reminded]
        return True
    if heard.intent == "question":
        return False
    goal = "move" if heard.intent == "move" or (is_other_time and heard.intent != "cancel") else "cancel"
    state.wish = Wish(goal=goal, reference=reminded[0].reference if len(reminded) == 1 else None)
    if goal == "move" or heard.has_details or not state.wish.reference:
        heard.intents, heard.answers = {goal: 1.0}, {"-": 1.0}
        return False
    Tools(exchange).call("cancel_appointment", {"reference": state.wish.reference})
    return True


def confirm(session: Session, exchange: Exchange) -> None:
    attended = [one for one in reachable(session, exchange) if one.reference in exchange.attends]
    for booking in attended:
        booking.confirmed_at = exchange.now
    exchange.lines[:0] = [exchange.voice.about("attending", one) for one in attended]
    if not attended:
        exchange.pass_on("failure")
