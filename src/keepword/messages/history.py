"""Queries over stored messages."""

from collections.abc import Iterator, Sequence

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from keepword.messages.message import READABLE, Message
from keepword.messages.tables import Chat, MessageRow

_READING_ORDER = (MessageRow.ordered_at, MessageRow.id)


def all_messages(session: Session, business_id: int) -> Iterator[tuple[str, Message]]:
    """Oldest first, each with the name of its chat."""
    query = select(Chat.name, MessageRow).join(Chat).where(MessageRow.business_id == business_id)
    rows = session.execute(query.order_by(MessageRow.at, MessageRow.id).execution_options(yield_per=2000))
    return ((chat, row.as_message()) for chat, row in rows)


def chats_with_unread(session: Session, business_id: int) -> Sequence[int]:
    unread = select(MessageRow.id).where(MessageRow.chat_id == Chat.id, MessageRow.unread).exists()
    return session.scalars(select(Chat.id).where(Chat.business_id == business_id, unread).order_by(Chat.id)).all()


def messages_of(session: Session, chat: Chat, *, only_unread: bool) -> list[Message]:
    query = select(MessageRow).where(MessageRow.chat_id == chat.id).order_by(*_READING_ORDER)
    rows = session.scalars((query.where(MessageRow.unread) if only_unread else query).execution_options(yield_per=2000))
    return [row.as_message() for row in rows]


def last_read(session: Session, chat: Chat, count: int) -> list[Message]:
    query = select(MessageRow).where(MessageRow.chat_id == chat.id, ~MessageRow.unread, MessageRow.kind.in_(READABLE))
    rows = session.scalars(query.order_by(*(column.desc() for column in _READING_ORDER)).limit(count)).all()
    return [row.as_message() for row in reversed(rows)]


def has_unread_past(session: Session, chat: Chat) -> bool:
    """Whether something that matters arrived before the point that reading has reached."""
    readable = select(*_READING_ORDER).where(MessageRow.chat_id == chat.id, MessageRow.kind.in_(READABLE))
    first_unread = session.execute(readable.where(MessageRow.unread).order_by(*_READING_ORDER).limit(1)).first()
    backwards = [column.desc() for column in _READING_ORDER]
    last = session.execute(readable.where(~MessageRow.unread).order_by(*backwards).limit(1)).first()
    return bool(first_unread and last and tuple(first_unread) < tuple(last))


def mark_read(session: Session, messages: Sequence[Message]) -> None:
    session.execute(update(MessageRow), [{"id": message.id, "unread": False} for message in messages])


def count_unread(session: Session, business_id: int) -> int:
    return session.query(MessageRow).where(MessageRow.business_id == business_id, MessageRow.unread).count()
