"""The engine that needs no model: it decides what a line is for, and leaves appointments to `Appointments`."""

from keepword.language.spelling import folded_words
from keepword.language.vocabulary import DENIALS
from keepword.reception.appointments import Appointments
from keepword.reception.exchange import Exchange
from keepword.reception.hearing import ACTS, Heard
from keepword.reception.questions import look_up, miss
from keepword.reception.state import Wish
from keepword.reception.tools import Tools
from keepword.reception.writes import differs

_SMALL_TALK = {"thanks": "welcome", "bye": "goodbye", "bot": "i_am_ai", "wait": "take_your_time"}
_MAY_BE_ASKING = (*ACTS, "question", "detail", "unclear", "message", "remark", "bot")
_ANSWER_OUTWEIGHS = 0.75
_OWN_ANSWER_ABOVE = 0.85


class LocalEngine:
    def __init__(self, exchange: Exchange, heard: Heard) -> None:
        self._exchange, self._heard, self._state = exchange, heard, exchange.state
        self._tools = Tools(exchange)
        self._appointments = Appointments(exchange, heard, self._tools)

    def respond(self) -> None:
        exchange, heard, state = self._exchange, self._heard, self._state
        if heard.aside:
            self.answer(heard.aside)
        if exchange.is_handed_over:
            return
        if heard.intent == "repeat" and state.last_reply and not self._gives_name():
            exchange.lines.append(state.last_reply)
            exchange.awaiting, exchange.choices = state.awaiting, state.choices
        elif self._lacks_reference():
            exchange.pass_on("unverified")
        elif self.is_question():
            self.answer(heard.text)
            self.resume()
        elif self._gives_up() or self._appointments.calls_it_off():
            state.wish, state.proposal = Wish(), None
            exchange.say("dropped")
        elif self._appointments.takes_up():
            self._appointments.go_on()
        else:
            self._make_small_talk()
        # Saying the same thing again helps nobody.
        if "\n".join(exchange.lines) == state.last_reply and exchange.awaiting and heard.intent != "repeat":
            exchange.misunderstand(says_so=False)

    def _gives_up(self) -> bool:
        heard = self._heard
        # "The other one stays" is said beside a cancellation, and does not call it off.
        is_about_another = (
            self._state.wish.goal == "cancel" and heard.services and self._state.wish.service not in heard.services
        )
        return heard.intent == "stop" and not (heard.wanted or self._gives_name() or is_about_another)

    def _lacks_reference(self) -> bool:
        heard, words = self._heard, folded_words(self._heard.text)
        is_asked = self._state.awaiting == "reference" and not self._state.wish.candidates
        is_answer = not heard.has_details and heard.intent not in ("stop", "thanks", "bye", "wait", "book")
        return is_asked and is_answer and len(words) > 2 and not DENIALS.isdisjoint(words)

    def _gives_name(self) -> bool:
        return self._state.awaiting == "name" and bool(self._heard.name or self._heard.patient)

    def is_question(self) -> bool:
        heard, awaiting = self._heard, self._state.awaiting
        has_mark = "?" in heard.text
        supplied = {"service": heard.services, "staff": heard.staff, "name": self._gives_name()}.get(awaiting or "")
        is_correction = self._state.proposal and differs(heard, self._state.proposal)
        if (
            (supplied or is_correction)
            and not has_mark
            and (heard.chance("question") < 0.98 or len(heard.text.split()) < 4)
        ):
            return False
        wish = self._state.wish
        if wish.goal == "cancel" and self._state.proposal and heard.services and wish.service not in heard.services:
            return False
        if (
            has_mark
            and not heard.reference
            and heard.chance("cancel", "move") < 0.5
            and look_up(self._exchange, heard.text).is_plain
        ):
            return not (awaiting and heard.wanted and any(one.is_exact for one in heard.wanted))
        if heard.reference or (heard.shift and heard.chance("question") < 0.9):
            return False
        # A statement that is hardly a question gets an answer if there is one, and troubles nobody if there is not.
        if heard.intent == "question" and (has_mark or heard.chance("remark") < 0.25):
            return not self._is_really_a_wish()
        if heard.wanted or heard.answer or heard.place is not None or supplied or heard.chance(*ACTS) > 0.9:
            return False
        if heard.intent not in _MAY_BE_ASKING or (awaiting and not has_mark and len(heard.text.split()) < 4):
            return False
        found = look_up(self._exchange, heard.text)
        is_order = heard.services and (
            len(heard.text.split()) < 4 or heard.chance("book") + heard.chance("detail") * (not has_mark) > 0.6
        )
        is_sure = found.chance + heard.chance("question") > _ANSWER_OUTWEIGHS + 0.5 * heard.chance(*ACTS, "message")
        return bool(found.answer and found.topic) and is_sure and not is_order

    def _is_really_a_wish(self) -> bool:
        """A question such as "anything with Vera on Friday at 5?" asks for an appointment."""
        heard, is_awaited = self._heard, self._state.awaiting in ("time", "confirm")
        hints = (
            bool(heard.wanted) + any(one.has_hours for one in heard.wanted) + bool(heard.services) + bool(heard.staff)
        )
        if not (hints and self._exchange.business.profile.bookable):
            return False
        doubt = (1 - heard.chance("question")) * 4 ** (hints + bool(is_awaited and heard.wanted) - 1)
        return doubt > 3 or (doubt > 0.3 and look_up(self._exchange, heard.text).chance < _OWN_ANSWER_ABOVE)

    def answers_from_faq(self) -> bool:
        """A question such as "does it hurt?" looks medical, but the business may have its own answer."""
        found = look_up(self._exchange, self._heard.text)
        return found.topic is not None and found.chance > _OWN_ANSWER_ABOVE and self.is_question()

    def answer(self, question: str) -> None:
        result = self._tools.call("get_business_info", {"question": question[:2000]})
        if result.get("answer"):
            self._exchange.lines.append(result["answer"])
            self._exchange.faq_topic = result["topic"]
        else:
            miss(self._exchange, question)

    def resume(self) -> None:
        """After an interruption, asks again what was open."""
        if self._exchange.is_handed_over:
            return
        if self._state.proposal:
            self._exchange.read_back()
        elif self._state.wish.goal:
            self._appointments.ask_again()

    def _make_small_talk(self) -> None:
        exchange, heard, is_busy = self._exchange, self._heard, bool(self._state.wish.goal or self._state.proposal)
        abilities = "abilities" if exchange.business.profile.bookable else "abilities_no_diary"
        if heard.intent in ACTS:
            exchange.notes.append("message")
            exchange.say("no_diary")
        elif heard.intent == "message" or (heard.intent == "unclear" and len(heard.text.split()) > 3 and not is_busy):
            miss(exchange, heard.text) if heard.intent == "unclear" else exchange.pass_on("message")
        elif heard.intent in _SMALL_TALK:
            exchange.say(_SMALL_TALK[heard.intent])
            if heard.intent == "bot" and not is_busy:
                exchange.say(abilities)
        elif self._state.proposal and heard.intent != "greeting":
            exchange.misunderstand()
            if not exchange.is_handed_over:
                exchange.say("yes_or_no")
        elif heard.intent in ("remark", "question") and not is_busy:
            exchange.say("go_on" if exchange.history else abilities)
        elif heard.intent in ("greeting", "remark", "question") or (heard.name and not is_busy):
            exchange.lines += [] if is_busy else [exchange.voice.say(abilities)]
        elif heard.answer and not is_busy:
            exchange.say(abilities if not exchange.history else "goodbye" if heard.answer == "no" else "anything_else")
        elif not heard.aside:
            exchange.misunderstand()
            exchange.lines += [] if is_busy or exchange.is_handed_over else [exchange.voice.say(abilities)]
        if heard.intent in ("wait", "bye") and not self._state.proposal:
            exchange.awaiting, exchange.choices = self._state.awaiting, self._state.choices
        else:
            self.resume()
