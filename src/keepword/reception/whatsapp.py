"""Takes a chat's waiting messages as one turn, and queues the reply in the transaction that marks them."""

import logging
from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from keepword.business.tables import Business, Connection, Mode
from keepword.db import Database, DatabaseUnavailable
from keepword.errors import without_details
from keepword.messages.chats import chat_addresses
from keepword.messages.history import READING_ORDER
from keepword.messages.message import Kind
from keepword.messages.tables import FAILURES_TO_PARK, IS_WAITING, Chat, Handled, MessageRow
from keepword.messages.unread import schedule, waits_for_voice
from keepword.outbox.checks import WINDOW
from keepword.outbox.queueing import Draft, queue, tell_owner
from keepword.outbox.tables import MAY_BE_OUT, OutboxRow, Purpose, State
from keepword.reception.conversations import latest_conversation
from keepword.reception.exchange import Exchange
from keepword.reception.loop import Reception
from keepword.reception.state import Caller, Incoming
from keepword.reception.tables import Turn

_SHORTLY = timedelta(seconds=1)
# A conversation that began after hours is not dropped when the doors open.
_UNDER_WAY = timedelta(minutes=15)
_RETHINKS = 2
_CLOCKS_DIFFER_BY = timedelta(seconds=20)
log = logging.getLogger(__name__)


def answer_chat(database: Database, reception: Reception, chat_id: int, now: datetime) -> None:
    try:
        _answer(database, reception, chat_id, now)
    except DatabaseUnavailable:
        raise
    except Exception as error:
        log.error("Chat %d could not be answered: %s", chat_id, without_details(error))
        _set_back(database, chat_id, now)


def _set_back(database: Database, chat_id: int, now: datetime) -> None:
    """A turn that cannot be stored is tried again, and in the end left to the owner."""
    with database.reading() as session:
        business = session.scalar(select(Business).join(Chat).where(Chat.id == chat_id))
    with database.writing(business.id if business else None) as session:
        if business and (chat := session.get(Chat, chat_id)):
            chat.setbacks, chat.reply_due_at = chat.setbacks + 1, now + _SHORTLY
            if chat.setbacks >= FAILURES_TO_PARK:
                chat.setbacks, chat.reply_due_at = 0, None
                _mark(chat, _waiting(session, chat_id), None, now)
                tell_owner(session, business, "unanswered", chat_id, now, who=chat.name)


def _answer(database: Database, reception: Reception, chat_id: int, now: datetime) -> None:
    for attempt in range(_RETHINKS + 1):
        with database.reading() as session:
            chat = session.get(Chat, chat_id)
            if chat is None or chat.reply_due_at is None:
                return
            business, rows = session.get_one(Business, chat.business_id), _waiting(session, chat_id)
            caller = Caller(
                tuple(sorted(chat_addresses(session, chat), key=lambda one: one[0] != "+")), chat.connection_id, chat_id
            )
            is_transcribing = waits_for_voice(session, chat_id)
            incoming = (
                _incoming(session, chat, caller, rows, now)
                if _is_on_duty(session, business, chat, caller, now)
                else None
            )
        thought = reception.think(business, caller, incoming, now) if incoming and not is_transcribing else None
        with database.writing(business.id) as session:
            if (chat := session.get(Chat, chat_id)) is None:
                return
            if is_transcribing:
                chat.reply_due_at = now + _SHORTLY
                return
            waiting = _waiting(session, chat_id)
            taken = [row for row in waiting if row.id in {one.id for one in rows}]
            # "Yes" can be followed at once by "no, wait", and staff can have stepped in.
            has_grown = len(waiting) > len(taken) and (attempt < _RETHINKS or (thought and thought.exchange.agreed))
            if _said(taken) != _said(rows) or has_grown or (incoming and incoming.staff_have_it != _is_held(chat, now)):
                continue
            turn = reception.commit(session, thought, taken) if thought else None
            if thought and turn is None:
                continue
            if thought and turn and turn.output:
                _queue_reply(session, chat, thought.exchange, turn)
            _mark(chat, taken, thought.exchange if thought and turn and turn.output else None, now)
            chat.reply_due_at = chat.reply_due_at if len(waiting) > len(taken) else None
            return


def _waiting(session: Session, chat_id: int) -> Sequence[MessageRow]:
    return session.scalars(
        select(MessageRow).filter_by(chat_id=chat_id).where(IS_WAITING).order_by(*READING_ORDER)
    ).all()


def _said(rows: Sequence[MessageRow]) -> list[tuple[int, str | None]]:
    return [(row.id, row.text) for row in rows]


def _is_held(chat: Chat, now: datetime) -> bool:
    return chat.held_until is not None and chat.held_until > now


def _is_on_duty(session: Session, business: Business, chat: Chat, caller: Caller, now: datetime) -> bool:
    connection = session.get_one(Connection, chat.connection_id)
    if connection.reception != Mode.AFTER_HOURS or not connection.active:
        return connection.active and connection.reception == Mode.ALWAYS
    last = latest_conversation(session, business.id, caller)
    is_expected = bool(last and now - last.last_at < _UNDER_WAY) or _follows_reminder(session, caller, now)
    return is_expected or not business.profile.is_open(now, business.calendar.zone)


def _incoming(
    session: Session, chat: Chat, caller: Caller, rows: Sequence[MessageRow], now: datetime
) -> Incoming | None:
    rows = [row for row in rows if row.kind != Kind.DELETED]
    if not rows:
        return None
    unreadable = [
        row.detail if row.kind != Kind.VOICE else "voice note" for row in rows if row.kind == Kind.MEDIA or not row.text
    ]
    return Incoming(
        text="\n".join(row.text for row in rows if row.text),
        written_at=rows[-1].at,
        unreadable=", ".join(one or "message" for one in unreadable) or None,
        follows_reply=_follows_reply(session, caller, rows),
        follows_reminder=_follows_reminder(session, caller, now),
        got_no_reply=_got_no_reply(session, chat, caller),
        is_too_late=now - rows[-1].at > WINDOW,
        staff_have_it=_is_held(chat, now),
    )


def _sent_to(caller: Caller) -> Select[OutboxRow]:
    """The latest."""
    theirs = (OutboxRow.connection_id == caller.connection_id) & OutboxRow.address.in_(caller.addresses)
    return select(OutboxRow).where(theirs).order_by(OutboxRow.id.desc()).limit(1)


def _follows_reminder(session: Session, caller: Caller, now: datetime) -> bool:
    last = session.scalar(_sent_to(caller))
    is_reminder = last is not None and last.purpose == Purpose.APPOINTMENT_REMINDER and last.state in MAY_BE_OUT
    return bool(last and is_reminder and now < last.expires_at)


def _got_no_reply(session: Session, chat: Chat, caller: Caller) -> bool:
    conversation = latest_conversation(session, chat.business_id, caller)
    replies = _sent_to(caller).where(
        OutboxRow.key.startswith("turn:"), OutboxRow.state.in_([State.QUEUED, *MAY_BE_OUT])
    )
    return bool(conversation and not session.scalar(replies.where(OutboxRow.created_at >= conversation.started_at)))


def _follows_reply(session: Session, caller: Caller, rows: Sequence[MessageRow]) -> bool:
    """Whether the customer can have seen reception's last reply, and is not answering something else."""
    last = session.scalar(_sent_to(caller))
    if last is None or last.purpose != Purpose.BOT_REPLY or last.state not in MAY_BE_OUT or last.tried_at is None:
        return False
    latest, sent_at = rows[-1], last.tried_at
    by_staff = select(MessageRow.id).filter_by(chat_id=caller.chat_id, outgoing=True, automatic=False)
    # What they wrote while reception was off duty may have been a no.
    unseen = select(MessageRow.id).filter_by(chat_id=caller.chat_id, outgoing=False, reception=None)
    unseen = unseen.where(MessageRow.ordered_at > sent_at, MessageRow.kind != Kind.REACTION)
    return (
        min(latest.received_at or latest.at, latest.at + _CLOCKS_DIFFER_BY) >= sent_at
        and all(row.reply_to in (None, last.provider_id, last.echo_id) for row in rows)
        and session.scalar(by_staff.where(MessageRow.ordered_at >= sent_at).limit(1)) is None
        and session.scalar(unseen.limit(1)) is None
    )


def _queue_reply(session: Session, chat: Chat, exchange: Exchange, turn: Turn) -> None:
    if exchange.incoming.is_too_late:
        return
    draft = Draft(
        key=f"turn:{turn.id}",
        purpose=Purpose.EMERGENCY_REPLY if turn.handoff == "emergency" else Purpose.BOT_REPLY,
        text=turn.output,
        language=turn.language,
        choices=exchange.choices,
        choices_title=exchange.voice.say("choose"),
    )
    queue(session, session.get_one(Connection, chat.connection_id), exchange.caller.addresses[0], draft, exchange.now)


def _mark(chat: Chat, rows: Sequence[MessageRow], exchange: Exchange | None, now: datetime) -> None:
    """What reception did not answer is an ordinary message for the owner's list."""
    is_spent = exchange and (exchange.awaiting or exchange.agreed or exchange.attends or exchange.handoff)
    for row in rows:
        row.reception = None if exchange is None else Handled.SPENT if is_spent else Handled.ANSWERED
        row.unread = row.unread and not is_spent
    chat.revision += 1
    schedule(chat, now)
