"""Queries over stored messages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sqlalchemy import select, tuple_
from sqlalchemy.orm import Session

from keepword.contacts.tables import Contact
from keepword.db.base import in_chunks
from keepword.messages.message import READABLE, Kind, Message
from keepword.messages.tables import FAILURES_TO_PARK, Attachment, Chat, Handled, MessageRow

READING_ORDER = (MessageRow.ordered_at, MessageRow.id)
BACKWARDS = tuple(column.desc() for column in READING_ORDER)


def all_messages(session: Session, business_id: int) -> Iterator[tuple[str, Message, Attachment | None]]:
    """Oldest first, each with the name of its chat."""
    query = select(Chat.name, MessageRow, Attachment).select_from(MessageRow).join(Chat).outerjoin(Attachment)
    query = query.where(MessageRow.business_id == business_id).order_by(MessageRow.at, MessageRow.id)
    rows = session.execute(query.execution_options(yield_per=2000))
    return ((chat, row.as_message(), attachment) for chat, row, attachment in rows)


def rows_from(session: Session, first: MessageRow) -> Sequence[MessageRow]:
    later = (MessageRow.ordered_at >= first.ordered_at) & (tuple_(*READING_ORDER) >= (first.ordered_at, first.id))
    query = select(MessageRow).where(MessageRow.chat_id == first.chat_id, later)
    return session.scalars(query.order_by(*READING_ORDER)).all()


def rows_before(session: Session, first: MessageRow, count: int) -> list[MessageRow]:
    """The last that an engine read."""
    earlier = (MessageRow.ordered_at <= first.ordered_at) & (tuple_(*READING_ORDER) < (first.ordered_at, first.id))
    was_read = MessageRow.kind.in_(READABLE) & ~MessageRow.automatic & (MessageRow.failures < FAILURES_TO_PARK)
    query = select(MessageRow).where(MessageRow.chat_id == first.chat_id, earlier, was_read)
    return session.scalars(query.order_by(*BACKWARDS).limit(count)).all()[::-1]  # type: ignore[return-value]


def for_engine(session: Session, rows: Sequence[MessageRow]) -> list[Message]:
    """Messages of one chat with what they quote. Those that no engine may read are blank."""
    wanted = list({row.reply_to for row in rows if row.reply_to})
    quoted = {
        row.external_id: _blanked(row)
        for some in in_chunks(wanted)
        for row in session.scalars(
            select(MessageRow).where(
                MessageRow.chat_id == rows[0].chat_id,
                MessageRow.external_id.in_(some),
            )
        )
    }
    return [replace(_blanked(row), quoted=quoted.get(row.reply_to)) if row.reply_to else _blanked(row) for row in rows]


def _blanked(row: MessageRow) -> Message:
    is_barred = row.automatic or row.failures >= FAILURES_TO_PARK or row.reception == Handled.SPENT
    return replace(row.as_message(), kind=Kind.OTHER, text=None) if is_barred else row.as_message()


def latest_words(session: Session, contact: Contact, count: int) -> Sequence[str | None]:
    said = select(MessageRow.text).where(MessageRow.contact_id == contact.id, MessageRow.text.is_not(None))
    return session.scalars(said.order_by(MessageRow.id.desc()).limit(count)).all()
