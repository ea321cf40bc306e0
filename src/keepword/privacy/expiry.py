"""Deletes conversations and messages that are older than the business keeps them."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, delete, false, select, update
from sqlalchemy.orm import InstrumentedAttribute, Session

from keepword.backoffice.forgetting import forget_old
from keepword.business.tables import Business
from keepword.commitments.item import Status
from keepword.commitments.tables import Commitment, SourceRow
from keepword.db import Database
from keepword.inbox.tables import EventRow
from keepword.messages.tables import Attachment, Chat, MessageRow
from keepword.outbox.tables import BY_RECEPTION, OutboxRow, State
from keepword.reception.notes import NOTICE_KEY
from keepword.reception.tables import Conversation, Turn

_EVERY = timedelta(hours=6)
_MESSAGES_AT_A_TIME = 2000


def due_for_expiry(session: Session, now: datetime) -> Iterable[int]:
    is_due = Business.expired_at.is_(None) | (Business.expired_at < now - _EVERY)
    return session.scalars(select(Business.id).where(is_due, Business.stored_profile.is_not(None)))


def expire(database: Database, business_id: int, now: datetime) -> bool:
    """One batch. True if there is more."""
    with database.writing(business_id) as session:
        business = session.get_one(Business, business_id)
        kept = business.profile.retention
        reception, own = (
            now - timedelta(days) if days else None for days in (kept.reception_days, kept.own_chats_days)
        )
        expired = _expired_messages(session, business_id, reception, own)
        delete_messages(session, expired)
        if len(expired) == _MESSAGES_AT_A_TIME:
            return True
        is_receptions = OutboxRow.purpose.in_(BY_RECEPTION) | OutboxRow.key.startswith(NOTICE_KEY)
        deleted = len(expired)
        for table, is_old in (
            (Turn, _before(Turn.at, reception)),
            (Conversation, _before(Conversation.last_at, reception)),
            (
                EventRow,
                EventRow.due_at.is_(None)
                & _before(EventRow.received_at, max(filter(None, (reception, own)), default=None)),
            ),
            (
                OutboxRow,
                OutboxRow.state.not_in([State.QUEUED, State.SENDING])
                & (
                    (is_receptions & _before(OutboxRow.created_at, reception))
                    | (~is_receptions & _before(OutboxRow.created_at, own))
                ),
            ),
        ):
            deleted += (
                session.connection().execute(delete(table).where(table.business_id == business_id, is_old)).rowcount
            )
        forget_old(session, business, now)
        business.expired_at = now
    if deleted:
        database.forget_deleted()
    return False


def _before(column: InstrumentedAttribute[datetime], moment: datetime | None) -> ColumnElement[bool]:
    return column < moment if moment else false()


def _expired_messages(
    session: Session, business_id: int, reception: datetime | None, own: datetime | None
) -> Sequence[int]:
    """A shared chat is reception's from the day that it first answered there. An open commitment keeps its sources."""
    in_served_chat = Chat.reception_since.is_not(None) & (MessageRow.at >= Chat.reception_since)
    is_receptions = in_served_chat & (~Chat.private | MessageRow.reception.is_not(None) | MessageRow.automatic)
    is_old = (is_receptions & _before(MessageRow.at, reception)) | (~is_receptions & _before(MessageRow.at, own))
    is_needed = (
        select(SourceRow.id)
        .join(Commitment)
        .where(SourceRow.message_id == MessageRow.id, Commitment.status == Status.WAITING)
    )
    chats = (
        Chat.business_id == business_id
        if own
        else (Chat.business_id == business_id) & Chat.reception_since.is_not(None)
    )
    query = select(MessageRow.id).join(Chat).where(chats, is_old, ~is_needed.exists())
    return session.scalars(query.limit(_MESSAGES_AT_A_TIME)).all()


def delete_messages(session: Session, ids: Sequence[int]) -> None:
    """A closed commitment stays, less its quotes. What was never taken on goes with its messages."""
    if not ids:
        return
    for row in session.scalars(select(Commitment).where(Commitment.sources.any(SourceRow.message_id.in_(ids)))).all():
        if row.status in (Status.WAITING, Status.DONE, Status.CANCELLED):
            row.sources, row.context = [one for one in row.sources if one.message_id not in ids], ""
        else:
            session.delete(row)
    session.flush()
    chats = select(MessageRow.chat_id).where(MessageRow.id.in_(ids))
    session.execute(update(Chat).where(Chat.id.in_(chats)).values(revision=Chat.revision + 1))
    session.execute(delete(Attachment).where(Attachment.message_id.in_(ids)))
    session.execute(delete(MessageRow).where(MessageRow.id.in_(ids)))
