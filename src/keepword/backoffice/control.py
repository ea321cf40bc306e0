"""The owner's control chat: an answer to a plan, else a command of the digest, else an instruction."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from keepword.approvals import Plan, PlanState
from keepword.backoffice import plans, wati
from keepword.backoffice.local.engine import is_for_back_office
from keepword.backoffice.loop import BackOffice, Thought
from keepword.backoffice.plans import Asker
from keepword.business.connections import control_address
from keepword.business.tables import Business
from keepword.digest import replies
from keepword.digest.commands import commands_in
from keepword.digest.numbering import went_out_at
from keepword.digest.tables import Preview
from keepword.errors import KeepwordError
from keepword.messages.tables import Chat, MessageRow
from keepword.messages.unread import first_unread, mark_read, waits_for_voice
from keepword.outbox.queueing import Draft, queue
from keepword.outbox.tables import Purpose
from keepword.texts import say

OWNER = Asker("owner on WhatsApp", "whatsapp")
NAMES_IN_A_CHAT = 100
_BY_NUMBER = re.compile(r"(approve|reject)(?: plan)? #?(\d{1,18})\W*", re.IGNORECASE)
_CLOCKS_DIFFER_BY = timedelta(seconds=20)


def answer_next(office: BackOffice, business: Business, chat_id: int, clock: Callable[[], datetime]) -> bool:
    """Takes the first unread message. Its effects, its answer and its read mark commit together. False at the end."""
    with office.database.reading() as session:
        seen = first_unread(session, chat_id)
        is_instruction = seen is not None and _is_instruction(office, session, business, seen, clock())
    thought = office.think(business, OWNER, seen.text or "", clock()) if seen and is_instruction else None
    with office.database.writing(business.id, slow=True) as session:
        chat, message = session.get(Chat, chat_id), first_unread(session, chat_id)
        if chat is None or waits_for_voice(session, chat_id):
            return False
        if _as_read(message) != _as_read(seen):
            return True
        turn = _Turn(office, session, business, clock())
        if not (message and _is_own(message) and turn.takes(message, thought)):
            return replies.answer_next(session, business, chat, clock())
        message.awaits_answer = False
        mark_read(session, chat, [message.id], clock())
    if turn.rest:
        thought = office.think(business, OWNER, turn.rest, clock())
        with office.database.writing(business.id) as session:
            _Turn(office, session, business, clock()).show(thought, f"rest:{message.id}")
    return True


def _as_read(message: MessageRow | None) -> object:
    return message and (message.id, message.text, message.awaits_answer)


def _is_own(message: MessageRow) -> bool:
    return message.awaits_answer and not message.automatic and bool(message.text)


def _is_instruction(
    office: BackOffice, session: Session, business: Business, message: MessageRow, now: datetime
) -> bool:
    text = message.text or ""
    if not _is_own(message) or _BY_NUMBER.fullmatch(text.strip()) or len(text.split()) < 2:
        return False
    verbs = [command.verb for command in commands_in(text)]
    return not verbs or (verbs == ["add"] and is_for_back_office(office.job(session, business, now), text))


class _Turn:
    def __init__(self, office: BackOffice, session: Session, business: Business, now: datetime) -> None:
        self._office, self._session, self._business, self._now = office, session, business, now
        self.rest: str | None = None

    def takes(self, message: MessageRow, thought: Thought | None) -> bool:
        """False for what is left to the digest."""
        key, text = f"answer:{message.id}", (message.text or "").strip()
        if thought:
            return self.show(thought, key)
        if named := _BY_NUMBER.fullmatch(text):
            self._decide(int(named[2]), key, approves=named[1].lower() == "approve")
            return True
        waiting = select(Plan).filter_by(
            business_id=self._business.id, conversation=OWNER.conversation, state=PlanState.WAITING
        )
        plan, verbs = (
            self._session.scalar(waiting.order_by(Plan.id.desc()).limit(1)),
            [one.verb for one in commands_in(text)],
        )
        if plan is None or not verbs:
            return False
        if verbs not in (["yes"], ["no"]):
            # So that a yes to a nudge's preview cannot approve the plan.
            plan.state = PlanState.EXPIRED
            return False
        if verbs == ["yes"] and not self._has_seen(plan, message):
            self._reply(key, [f"That came before the preview. To carry it out, write: approve {plan.id}"])
        else:
            self._decide(plan.id, key, approves=verbs == ["yes"])
        return True

    def show(self, thought: Thought, key: str) -> bool:
        control = control_address(self._session, self._business)
        # A chat with oneself is also a notepad.
        if control is None or (
            control[0].phone == control[1] and not thought.is_understood and not thought.unclear_name
        ):
            return False
        self._session.execute(delete(Preview).filter_by(business_id=self._business.id))
        lines, language = thought.lines(NAMES_IN_A_CHAT), self._business.language
        if plan := self._office.store(self._session, thought, OWNER):
            key, lines = f"plan:{plan.id}", [*lines, "", f"Answer yes or no (plan {plan.id})."]
        elif not (thought.is_understood or thought.unclear_name):
            lines = [*[say(language, "answer.unknown")] * (language != "en"), *lines, say(language, "digest.hint")]
        self._reply(key, lines)
        return True

    def _has_seen(self, plan: Plan, message: MessageRow) -> bool:
        shown_at = went_out_at(self._session, self._business.id, f"plan:{plan.id}")
        return shown_at is not None and shown_at <= min(
            message.received_at or self._now, message.at + _CLOCKS_DIFFER_BY
        )

    def _decide(self, number: int, key: str, *, approves: bool) -> None:
        try:
            outcome = plans.decide(
                self._office.job(self._session, self._business, self._now), number, OWNER, approves=approves
            )
        except KeepwordError as refusal:
            return self._reply(key, [str(refusal)])
        self.rest = outcome.rest
        updates = wati.report_on(self._session, self._business.id, number)
        return self._reply(key, [*outcome.lines, *([f"{updates} You will hear if one fails."] if updates else ())])

    def _reply(self, key: str, lines: Sequence[str]) -> None:
        if control := control_address(self._session, self._business):
            draft = Draft(key=key, purpose=Purpose.OWNER_REPLY, text="\n".join(lines), language=self._business.language)
            queue(self._session, *control, draft, self._now)
