"""What only a phone call brings to a conversation."""

from dataclasses import replace
from datetime import timedelta

from sqlalchemy.orm import Session

from keepword.bookings.tables import Booking
from keepword.business.connections import numbers_of
from keepword.channels import OFFICIAL
from keepword.contacts.consent import has_opted_out
from keepword.inbox.rules import Rules
from keepword.language.scripts import USUAL_SCRIPT
from keepword.messages.chats import chat_at
from keepword.outbox.checks import is_window_open, template_for
from keepword.outbox.queueing import Draft, queue
from keepword.outbox.tables import Purpose
from keepword.reception.exchange import Exchange

_CONFIRMATION_KEEPS = timedelta(hours=12)


def take_happening(exchange: Exchange) -> None:
    state, incoming = exchange.state, exchange.incoming
    if incoming.spoken_language:
        state.language, state.script = incoming.spoken_language, USUAL_SCRIPT[incoming.spoken_language]
    match incoming.happening:
        case "opened":
            exchange.say("abilities" if exchange.business.profile.bookable else "abilities_no_diary")
        case "voicemail":
            exchange.notes.append("voicemail")
            exchange.say("noted")
        case "hung_up":
            exchange.notes += ["hung_up"] * bool(state.wish.goal or state.proposal)
        case str(reason):
            exchange.pass_on(reason)


def after_write(session: Session, exchange: Exchange, booking: Booking, sentence: str) -> None:
    """The caller can change it again within the call, and gets it in writing where WhatsApp allows that."""
    business, voice, address = exchange.business, replace(exchange.voice, is_spoken=False), booking.phone
    exchange.state.proven.append(booking.reference)
    number = next((one for one in numbers_of(session, business.id) if one.provider in OFFICIAL and one.token), None)
    if not (number and address and Rules(session, business.id).admits([address])) or has_opted_out(
        session, business.id, address
    ):
        return
    use = None if sentence == "cancelled" else "confirmation"
    is_open = is_window_open(session, number, chat_at(session, business.id, number.id, address), exchange.now)
    if is_open or template_for(session, number, use, voice.language):
        draft = Draft(
            key=f"call:{booking.reference}:{sentence}:{exchange.now.isoformat()}",
            purpose=Purpose.REMINDER,
            text=voice.about(sentence, booking),
            language=voice.language,
            template_use=use,
            template_values=[
                booking.name_for_customer,
                business.name,
                voice.moment(booking.starts_at),
                booking.reference,
            ],
            expires_at=exchange.now + _CONFIRMATION_KEEPS,
        )
        queue(session, number, address, draft, exchange.now)
