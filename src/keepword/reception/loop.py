"""A turn, in two halves: thinking, which holds no lock and changes nothing, and one transaction that does it all."""

import logging
import re
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from sqlalchemy.orm import Session

from keepword.bookings import diary
from keepword.business.tables import Business
from keepword.contacts.consent import consent_meaning, note_consent
from keepword.contacts.directory import contact_at
from keepword.db import Database, DatabaseUnavailable
from keepword.errors import without_details
from keepword.knowledge.search import Library
from keepword.language.safety import SafetyReader, by_phrases
from keepword.language.scripts import USUAL_SCRIPT
from keepword.language.spelling import without_direction_marks
from keepword.language.turns import TurnReader
from keepword.messages.tables import MessageRow
from keepword.outbox.queueing import tell_owner
from keepword.reception import calling, conversations, languages, reminders
from keepword.reception.appointments import Appointments
from keepword.reception.conversations import Standing
from keepword.reception.exchange import Exchange
from keepword.reception.hearing import Heard, hear, without_names
from keepword.reception.local_engine import LocalEngine
from keepword.reception.notes import leave_note
from keepword.reception.state import Caller, Incoming, Wish
from keepword.reception.tables import Turn
from keepword.reception.tools import Tools
from keepword.reception.writes import carry_out, is_yes, wants_to_keep
from keepword.telemetry import traces

if TYPE_CHECKING:
    from keepword.reception.llm_engine import LlmEngine

MOST_TURNS, IN_SPAN = 30, timedelta(minutes=10)
_CHARACTERS_READ = 20_000
_A_PLAIN_STEP, _A_MESSAGE = 0.8, 0.3
_CLAUSE_END, _MOST_CLAUSES = re.compile(r"[,.;!\n]"), 5
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Readers:
    turns: TurnReader
    safety: SafetyReader
    library: Library


@dataclass
class Thought:
    standing: Standing
    exchange: Exchange
    began: float


class Reception:
    def __init__(
        self, database: Database, readers: Callable[[], Readers], llm: Callable[[], "LlmEngine | None"]
    ) -> None:
        """The two functions are called in each turn, so that a model that cannot be loaded costs no message."""
        self._database, self._readers, self._llm = database, readers, llm

    def converse(
        self, business: Business, caller: Caller, incoming: Incoming, now: datetime, *, anew: bool = False
    ) -> Turn:
        """For a channel that takes the reply at once."""
        while True:
            thought = self.think(business, caller, incoming, now, anew=anew)
            with self._database.writing(business.id) as session:
                if turn := self.commit(session, thought):
                    return turn

    def think(
        self, business: Business, caller: Caller, incoming: Incoming, now: datetime, *, anew: bool = False
    ) -> Thought:
        began = time.perf_counter()
        with self._database.reading() as session:
            standing = conversations.standing(session, business, caller, now, IN_SPAN, anew=anew)

        def fresh() -> Exchange:
            state = standing.state.model_copy(deep=True)
            return Exchange(
                business,
                caller,
                incoming,
                state,
                now,
                standing.history,
                self._database.reading,
                lambda: self._readers().library,
            )

        try:
            with traces.span("engine", business=business.id, job="reception"):
                exchange = self._respond(fresh(), standing)
        except DatabaseUnavailable:
            raise
        except Exception as error:
            log.error("A turn failed: %s", without_details(error))
            exchange = fresh()
            exchange.validation_errors.append(without_details(error))
            languages.follow(exchange.state, incoming.text, business.languages)
            if by_phrases(incoming.text, business.profile.safety.model_dump()) == "emergency":
                exchange.pass_on("emergency")
            elif not (standing.is_held or incoming.staff_have_it):
                exchange.pass_on("failure")
        return Thought(standing, exchange, began)

    def _respond(self, exchange: Exchange, standing: Standing) -> Exchange:
        if exchange.incoming.happening and not exchange.incoming.text:
            calling.take_happening(exchange)
            return exchange
        business, incoming, state, readers = exchange.business, exchange.incoming, exchange.state, self._readers()
        text = without_direction_marks(incoming.text[:_CHARACTERS_READ]).strip()
        if incoming.follows_reminder:
            state.wish, state.proposal, state.awaiting, state.choices = Wish(), None, None, []
        language = self._follow_language(exchange, text)
        concern, is_sure = readers.safety.read(text, language, business.profile.safety.model_dump())
        is_flooding = standing.recent_turns >= MOST_TURNS
        if concern == "emergency" and not (is_flooding and standing.handoff == "emergency"):
            exchange.pass_on("emergency")
            # A false alarm must not leave the customer with nobody to talk to.
            exchange.carries_on = not is_sure
        elif incoming.happening:
            calling.take_happening(exchange)
        elif standing.is_held or incoming.staff_have_it:
            # Until somebody answers, what the customer adds must still reach the owner.
            exchange.notes += ["urgent" if concern == "urgent" else "more"] * (
                not (incoming.staff_have_it or is_flooding)
            )
        elif is_flooding or incoming.is_too_late:
            exchange.pass_on("too_many" if is_flooding else "late")
        elif not exchange.caller.is_calling and (meaning := consent_meaning(text)):
            state.wish, state.proposal = Wish(), None
            exchange.say("opted_out" if meaning == "stop" else "opted_in")
        else:
            if incoming.unreadable:
                exchange.pass_on("unreadable")
            heard = hear(readers.turns, business, state, incoming.model_copy(update={"text": text}), language)
            return self._converse(exchange, heard, concern)
        return exchange

    def _follow_language(self, exchange: Exchange, text: str) -> str:
        """Returns the language in which to read this line, which need not be that of the reply."""
        state, spoken = exchange.state, exchange.business.languages
        language = languages.likeliest(text, state, spoken)[0]
        if text not in (*state.choices, *state.slot_labels):
            languages.follow(state, without_names(self._readers().turns, text, language, state), spoken)
        if asked := languages.asked_for(text):
            state.language, state.script, state.is_language_pinned = asked, USUAL_SCRIPT[asked], True
        is_clear = languages.likeliest(text, state, spoken)[1] > 1 and len(text.split()) > 1 + 2 * (
            state.awaiting == "name"
        )
        return language if is_clear or "he" in (language, state.language) else state.language

    def _converse(self, exchange: Exchange, heard: Heard, concern: str | None) -> Exchange:
        state = exchange.state
        if not exchange.incoming.text.strip() or languages.asked_for(heard.text):
            LocalEngine(exchange, heard).resume()
            exchange.lines += [] if exchange.lines else [exchange.voice.say("anything_else")]
        elif concern and self._heeds(exchange, heard, concern):
            pass
        elif state.proposal and is_yes(heard, state.proposal):
            if not exchange.incoming.follows_reply:
                exchange.read_back()
                return exchange
            exchange.agreed, state.proposal = state.proposal, None
            if question := heard.aside or (heard.text if heard.intent == "question" else None):
                LocalEngine(exchange, heard).answer(question)
        elif state.proposal and wants_to_keep(heard, state.proposal):
            state.wish, state.proposal = Wish(), None
            exchange.say("dropped")
        elif not reminders.takes_answer(exchange, heard):
            return self._by_engine(exchange, heard)
        if (exchange.agreed or exchange.attends) and self._adds_message(heard.text, state.language):
            exchange.pass_on("message")
        return exchange

    def _adds_message(self, text: str, language: str) -> bool:
        """ "Yes, and tell the doctor that I take warfarin"."""
        clauses = [one for one in _CLAUSE_END.split(text)[:_MOST_CLAUSES] if len(one.split()) > 4]
        return any(self._readers().turns.intents(one, language)["message"] > _A_MESSAGE for one in clauses)

    def _heeds(self, exchange: Exchange, heard: Heard, concern: str) -> bool:
        """False if the dialogue is to go on as usual."""
        state, engine = exchange.state, LocalEngine(exchange, heard)
        if concern == "urgent" and state.was_urgent:
            exchange.notes.append("more")
            return False
        # "Not a check-up, a filling" names two treatments, and asks for no advice.
        if concern == "medical_advice" and state.awaiting and heard.chance("detail", "answer") > _A_PLAIN_STEP:
            return False
        if concern in ("medical_advice", "upset") and engine.answers_from_faq():
            return False
        exchange.pass_on(concern)
        if concern == "urgent":
            state.was_urgent = True
            Appointments(exchange, heard, Tools(exchange)).offer_earliest()
        elif concern == "medical_advice":
            engine.resume()
        return True

    def _by_engine(self, exchange: Exchange, heard: Heard) -> Exchange:
        """The local engine always takes the turn too, so that it is ready whenever the model is not."""
        local = exchange.fork()
        LocalEngine(local, heard).respond()
        try:
            llm = self._llm()
        except Exception as error:
            exchange.usage.outage, llm = without_details(error), None
        return llm.respond(exchange, heard, local) if llm else local

    def commit(self, session: Session, thought: Thought, messages: Sequence[MessageRow] = ()) -> Turn | None:
        """None if another turn of the conversation came first, and this one has to be thought again."""
        exchange, business, now = thought.exchange, thought.exchange.business, thought.exchange.now
        conversation = conversations.claim(session, exchange, thought.standing)
        if conversation is None:
            return None
        exchange.reading = lambda: nullcontext(session)
        diary_version = diary.diary_version(session, business.id)
        if exchange.agreed:
            self._write(session, exchange, f"{conversation.secret}:{conversation.turns}")
        if exchange.attends:
            reminders.confirm(session, exchange)
        if consent_meaning(exchange.incoming.text) and not (exchange.caller.chat_id or exchange.caller.is_calling):
            note_consent(contact_at(session, business.id, exchange.caller.addresses, None), exchange.incoming.text, now)
        if exchange.notes:
            leave_note(session, exchange, conversation.id, messages if exchange.handoff else ())
        if exchange.usage.outage:
            tell_owner(session, business, "model_down", "", now, reason=exchange.usage.outage)
        return conversations.record(session, conversation, exchange, diary_version, time.perf_counter() - thought.began)

    def _write(self, session: Session, exchange: Exchange, key: str) -> None:
        assert exchange.agreed
        try:
            with session.begin_nested():
                carry_out(session, exchange, exchange.agreed, key)
        except Exception as error:
            if getattr(error, "connection_invalidated", False):
                raise
            log.error("A write failed: %s", without_details(error))
            exchange.calls[0] |= {"ok": False, "result": {"error": without_details(error)}}
            exchange.lines = []
            exchange.pass_on("failure")
