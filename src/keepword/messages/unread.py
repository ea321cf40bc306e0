"""Which messages wait to be read, and when. The mark is made in the transaction that stores or changes a message."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import func, literal_column, select, update
from sqlalchemy.orm import Session

from keepword.messages.history import READING_ORDER
from keepword.messages.tables import FAILURES_TO_PARK, Attachment, Chat, MessageRow

LONGEST_WAIT = timedelta(seconds=30)


def schedule(chat: Chat, now: datetime, quiet: timedelta = timedelta()) -> None:
    """Each message of a burst puts the reading off, but never past the longest wait."""
    chat.unread_since = chat.unread_since or now
    chat.due_at = min(now + quiet, chat.unread_since + max(LONGEST_WAIT, quiet))


def read_again(chat: Chat, row: MessageRow, now: datetime) -> None:
    """For a message that has changed. What was read from it on is taken back and read anew."""
    row.unread, row.failures = True, 0
    chat.revision += 1
    schedule(chat, now)


def first_unread(session: Session, chat_id: int) -> MessageRow | None:
    unread = select(MessageRow).where(MessageRow.chat_id == chat_id, MessageRow.unread)
    return session.scalar(unread.order_by(*READING_ORDER).limit(1))


def chats_with_unread(session: Session, business_id: int) -> Sequence[int]:
    unread = select(MessageRow.id).where(MessageRow.chat_id == Chat.id, MessageRow.unread).exists()
    return session.scalars(select(Chat.id).where(Chat.business_id == business_id, unread).order_by(Chat.id)).all()


def count_unread(session: Session, business_id: int) -> int:
    chats = select(Chat.id).filter_by(business_id=business_id)
    return session.execute(select(func.count()).where(MessageRow.chat_id.in_(chats), MessageRow.unread)).scalar_one()


def waits_for_voice(session: Session, chat_id: int) -> bool:
    held = select(Attachment.id).join(MessageRow).where(MessageRow.chat_id == chat_id, MessageRow.unread)
    return session.scalar(held.where(Attachment.holds_chat).limit(1)) is not None


def mark_read(session: Session, chat: Chat, message_ids: Sequence[int], now: datetime) -> None:
    if message_ids:
        session.execute(update(MessageRow), [{"id": message_id, "unread": False} for message_id in message_ids])
    chat.revision += 1
    chat.setbacks = 0
    if first_unread(session, chat.id) is None:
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
