"""Which messages wait to be read, and when. The mark is made in the transaction that stores or changes a message."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import bindparam, func, literal_column, select, update
from sqlalchemy.orm import Session

from keepword.db.base import in_chunks
from keepword.messages.history import READING_ORDER
from keepword.messages.tables import FAILURES_TO_PARK, Attachment, Chat, Handled, MessageRow

LONGEST_WAIT = timedelta(seconds=30)
# Built once, since building a statement costs more than running it, and every reading runs these.
_IS_UNREAD = (MessageRow.chat_id == bindparam("chat")) & MessageRow.unread
_FIRST_UNREAD = select(MessageRow).where(_IS_UNREAD).order_by(*READING_ORDER).limit(1)
_HELD = select(Attachment.id).join(MessageRow).where(_IS_UNREAD, Attachment.holds_chat).limit(1)
_MARK_READ = update(MessageRow).where(MessageRow.id.in_(bindparam("ids", expanding=True))).values(unread=False)


def schedule(chat: Chat, now: datetime, quiet: timedelta = timedelta()) -> None:
    """Each message of a burst puts the reading off, but never past the longest wait."""
    chat.unread_since = chat.unread_since or now
    chat.due_at = min(now + quiet, chat.unread_since + max(LONGEST_WAIT, quiet))


def await_reply(chat: Chat, row: MessageRow, now: datetime, quiet: timedelta) -> None:
    """Reception answers a burst once, when it pauses."""
    row.reception = Handled.WAITING
    chat.reception_since = min(chat.reception_since or row.at, row.at)
    schedule(chat, now, quiet)
    chat.reply_due_at = chat.due_at


def read_again(chat: Chat, row: MessageRow, now: datetime) -> None:
    """For a message that has changed. What was read from it on is taken back and read anew."""
    row.unread, row.failures = True, 0
    chat.revision += 1
    schedule(chat, now)


def first_unread(session: Session, chat_id: int) -> MessageRow | None:
    return session.scalar(_FIRST_UNREAD, {"chat": chat_id})


def chats_with_unread(session: Session, business_id: int) -> Sequence[int]:
    unread = select(MessageRow.id).where(MessageRow.chat_id == Chat.id, MessageRow.unread).exists()
    return session.scalars(select(Chat.id).where(Chat.business_id == business_id, unread).order_by(Chat.id)).all()


def count_unread(session: Session, business_id: int) -> int:
    chats = select(Chat.id).filter_by(business_id=business_id)
    return session.execute(select(func.count()).where(MessageRow.chat_id.in_(chats), MessageRow.unread)).scalar_one()


def waits_for_voice(session: Session, chat_id: int) -> bool:
    return session.scalar(_HELD, {"chat": chat_id}) is not None


def mark_read(session: Session, chat: Chat, message_ids: Sequence[int], now: datetime) -> None:
    for some in in_chunks(message_ids):
        session.connection().execute(_MARK_READ, {"ids": some})
    is_all_read = first_unread(session, chat.id) is None
    chat.revision += 1
    chat.setbacks = 0
    if is_all_read:
        chat.due_at = chat.unread_since = None
    else:
        chat.due_at, chat.unread_since = chat.due_at or now, now


def parked(session: Session, business_id: int) -> Sequence[MessageRow]:
    """The messages on which reading failed too often."""
    failed = (MessageRow.failures > literal_column("0")) & (MessageRow.failures >= FAILURES_TO_PARK)
    return session.scalars(select(MessageRow).where(MessageRow.business_id == business_id, failed)).all()


def unpark(session: Session, business_id: int, now: datetime) -> int:
    rows = parked(session, business_id)
    for row in rows:
        read_again(session.get_one(Chat, row.chat_id), row, now)
    return len(rows)
