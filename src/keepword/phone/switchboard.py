"""Decides, at each of Twilio's requests, where a call goes next."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum
from secrets import token_urlsafe

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from keepword.app import App
from keepword.business.tables import Business, Connection
from keepword.channels import twilio
from keepword.language.phones import canonical_phone, looks_like_phone
from keepword.phone.abilities import call_languages
from keepword.reception.state import Caller, Happening, Incoming
from keepword.reception.tables import Call, Turn
from keepword.reception.voice import emergency_number
from keepword.texts import say

_KEPT_FOR = timedelta(days=1)
# Twilio spells "anonymous", "restricted", "blocked" and "unavailable" on the keypad.
_WITHHELD = ("+266696687", "+7378742833", "+2562533", "+86282452253")
_ANSWERED = ("completed", "answered")


class Stage(StrEnum):
    TALKING = "talking"
    TRANSFER = "transfer"
    # A transfer after which no message can be taken.
    LAST_TRANSFER = "last_transfer"
    VOICEMAIL = "voicemail"
    # The stream closed in mid-talk. Only Twilio can tell whether the caller is still there.
    DROPPED = "dropped"
    ENDED = "ended"


@dataclass
class Line:
    """A call as one of its streams sees it."""

    app: App
    business: Business
    call: Call

    @property
    def caller(self) -> Caller:
        call = self.call
        return Caller((call.address,), call.connection_id, is_calling=True, conversation_id=call.conversation_id)

    def converse(
        self,
        text: str = "",
        happening: Happening | None = None,
        language: str | None = None,
        *,
        follows_reply: bool = True,
    ) -> Turn:
        now = self.app.clock()
        incoming = Incoming(
            text=text, written_at=now, happening=happening, spoken_language=language, follows_reply=follows_reply
        )
        turn = self.app.reception.converse(self.business, self.caller, incoming, now)
        if self.call.conversation_id is None:
            self.note(conversation_id=turn.conversation_id)
        return turn

    def note(self, **changes: object) -> None:
        with self.app.database.writing(self.business.id) as session:
            if stored := session.get(Call, self.call.id):
                for name, value in changes.items():
                    setattr(stored, name, value)
                self.call = stored


def _digest(ticket: str) -> str:
    return hashlib.sha256(ticket.encode(errors="replace")).hexdigest()


def redeem(app: App, ticket: str, sid: str) -> Line | None:
    """A ticket opens one stream, of its own call."""
    with app.database.reading() as session:
        business = session.scalar(select(Business).join(Call).where(Call.ticket == _digest(ticket)))
    if business is None:
        return None
    with app.database.writing(business.id) as session:
        if call := session.scalar(select(Call).filter_by(ticket=_digest(ticket), sid=sid)):
            call.ticket = None
    return Line(app, business, call) if call else None


class Switchboard:
    """Each step takes Twilio's form, and returns TwiML."""

    def __init__(self, app: App, number: Connection, business: Business) -> None:
        self._app, self._number, self._business = app, number, business
        self._url = app.settings.link("")

    def answer(self, form: Mapping[str, str]) -> str:
        rules, now, shown = self._business.profile.calls, self._app.clock(), _phone(form.get("From"))
        # A transfer that is forwarded back here would go round for ever.
        if shown == self._number.phone:
            return twilio.reject()
        with self._app.database.writing(self._business.id) as session:
            session.execute(
                delete(Call).filter_by(business_id=self._business.id).where(Call.started_at < now - _KEPT_FOR)
            )
            call = self._call(session, form) or Call(
                business_id=self._business.id,
                connection_id=self._number.id,
                sid=form.get("CallSid", ""),
                stage=Stage.TALKING,
                started_at=now,
            )
            call.forwarded_from = _phone(form.get("ForwardedFrom"))
            # Some carriers show the forwarding line in place of the caller.
            is_theirs = shown not in (rules.forwarding_line, call.forwarded_from)
            call.address = shown if shown and is_theirs else f"call:{call.sid}"
            session.add(call)
            session.flush()
            is_on = (Call.stage == Stage.TALKING) & (
                Call.started_at > now - timedelta(minutes=rules.longest_minutes + 1)
            )
            under_way = session.execute(
                select(func.count(Call.id)).where(Call.business_id == call.business_id, is_on)
            ).scalar_one()
        line = Line(self._app, self._business, call)
        if under_way <= rules.most_at_once and call_languages(self._app, self._business):
            return self._stream(line, Stage.TALKING)
        line.converse(happening="busy")
        return self._transfer(line, Stage.LAST_TRANSFER)

    def after_stream(self, form: Mapping[str, str]) -> str:
        """A stream that has ended with no decision has broken down."""
        line = self._line(form)
        if line and form.get("CallStatus") == "completed":
            line.note(stage=Stage.ENDED, ticket=None)
        if line is None or line.call.stage in (Stage.ENDED, Stage.VOICEMAIL):
            return twilio.hang_up()
        if line.call.stage in (Stage.TALKING, Stage.DROPPED):
            line.converse(happening="failure")
        return self._transfer(line, Stage.TRANSFER if line.call.stage == Stage.TRANSFER else Stage.LAST_TRANSFER)

    def after_dial(self, form: Mapping[str, str]) -> str:
        line = self._line(form)
        if line is None or form.get("DialCallStatus") in _ANSWERED or form.get("CallStatus") == "completed":
            return twilio.hang_up()
        return self._nobody_answers(line)

    def _call(self, session: Session, form: Mapping[str, str]) -> Call | None:
        return session.scalar(select(Call).filter_by(connection_id=self._number.id, sid=form.get("CallSid", "")))

    def _line(self, form: Mapping[str, str]) -> Line | None:
        with self._app.database.reading() as session:
            return Line(self._app, self._business, call) if (call := self._call(session, form)) else None

    def _stream(self, line: Line, stage: Stage) -> str:
        line.note(stage=stage, ticket=_digest(ticket := token_urlsafe(24)))
        return twilio.stream(self._url, ticket)

    def _transfer(self, line: Line, stage: Stage) -> str:
        rules = self._business.profile.calls
        line.note(stage=stage, ticket=None)
        barred = (None, rules.forwarding_line, line.call.forwarded_from, self._number.phone)
        if target := next((one for one in (rules.transfer_to, self._business.owner_phone) if one not in barred), None):
            return twilio.dial(self._url, target, self._number.number, self._warning(line))
        return self._nobody_answers(line)

    def _nobody_answers(self, line: Line) -> str:
        if line.call.stage == Stage.TRANSFER:
            return self._stream(line, Stage.VOICEMAIL)
        sorry = say("en", "call.will_call_back" if line.caller.phone else "call.try_later")
        return twilio.hang_up(f"{self._warning(line)} {sorry}".strip())

    def _warning(self, line: Line) -> str:
        """When the stream broke down, the caller may not have heard the emergency number."""
        told = select(Turn.id).filter_by(conversation_id=line.call.conversation_id, handoff="emergency")
        with self._app.database.reading() as session:
            if line.call.stage != Stage.LAST_TRANSFER or not session.scalar(told.limit(1)):
                return ""
        return say("en", "handoff.emergency", number=" ".join(emergency_number(self._business)))


def _phone(shown: str | None) -> str | None:
    is_number = shown and shown.startswith("+") and looks_like_phone(shown) and shown not in _WITHHELD
    return canonical_phone(shown) if shown and is_number else None
