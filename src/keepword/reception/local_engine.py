"""The engine that needs no model: it decides what a line is for, and leaves appointments to `Appointments`."""

from keepword.reception.appointments import Appointments
from keepword.reception.exchange import Exchange
from keepword.reception.hearing import ACTS, Heard
from keepword.reception.questions import look_up, miss
from keepword.reception.state import Wish
from keepword.reception.tools import Tools

_SMALL_TALK = {"thanks": "welcome", "bye": "goodbye", "bot": "i_am_ai", "wait": "take_your_time"}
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
        elif self.is_question():
            self.answer(heard.text)
            self.resume()
        elif (heard.intent == "stop" and not (heard.wanted or self._gives_name())) or self._appointments.calls_it_off():
            state.wish, state.proposal = Wish(), None
            exchange.say("dropped")
        elif self._appointments.takes_up():
            self._appointments.go_on()
        else:
            self._make_small_talk()
        # Saying the same thing again helps nobody.
        if "\n".join(exchange.lines) == state.last_reply and exchange.awaiting and heard.intent != "repeat":
            exchange.misunderstand(says_so=False)

    def _gives_name(self) -> bool:
        return self._state.awaiting == "name" and bool(self._heard.name or self._heard.patient)

    def is_question(self) -> bool:
        heard, awaiting = self._heard, self._state.awaiting
        is_asked = "?" in heard.text or len(heard.text.split()) > 3
        if awaiting == "service" and heard.services and "?" not in heard.text and heard.chance("question") < 0.97:
            return False
        supplies = {"service": heard.services, "staff": heard.staff, "name": self._gives_name()}.get(awaiting or "")
        if supplies and not is_asked:
            return False
        if heard.intent == "question":
            # "Are you open on Friday at 5?", in answer to "when?", is a wish.
            is_wish = awaiting in ("time", "confirm") and heard.wanted and heard.chance("question") < 0.9
            return not is_wish
        if heard.wanted or heard.answer or heard.place is not None or supplies or heard.chance(*ACTS) > 0.9:
            return False
        if heard.intent not in (*ACTS, "detail", "unclear", "message", "bot") or (awaiting and not is_asked):
            return False
        found = look_up(self._exchange, heard.text)
        is_sure = found.chance + heard.chance("question") > _ANSWER_OUTWEIGHS + 0.5 * heard.chance(*ACTS, "message")
        return bool(found.answer and found.topic) and is_sure and not (heard.services and len(heard.text.split()) < 4)

    def answers_from_faq(self) -> bool:
        """ "Does it hurt?" looks medical, but the business may have its own answer."""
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
        elif heard.intent == "greeting" or (heard.name and not is_busy):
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
