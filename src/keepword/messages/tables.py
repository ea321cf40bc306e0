from datetime import datetime
from enum import StrEnum

from sqlalchemy import JSON, ForeignKey, Index, UniqueConstraint, text
from sqlalchemy.orm import Mapped, mapped_column

from keepword.db.base import Base, BusinessId, Id, now
from keepword.messages.message import Kind, Message

FAILURES_TO_PARK = 3
# The sender of what the business writes, where no export names it.
OWN_SENDER = "me"
# Written out, since a partial index is not used for a bound value.
IS_WAITING = text("reception = 'waiting'")


class Origin(StrEnum):
    EXPORT = "export"
    HISTORY = "history"
    LIVE = "live"


class Handled(StrEnum):
    """What reception has to do with a customer's message."""

    WAITING = "waiting"
    # Reception answered. What the customer promises in it still counts, but a request is no longer the owner's.
    ANSWERED = "answered"
    # It was a step of reception's dialogue, and means nothing outside it.
    SPENT = "spent"


class Chat(Base):
    __tablename__ = "chats"
    __table_args__ = (
        Index(None, "business_id", "exported_as"),
        Index(None, "business_id", "last_at"),
        Index(None, "business_id", "private", "last_at"),
        UniqueConstraint("contact_id", "connection_id"),
        UniqueConstraint("connection_id", "group_address"),
    )

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    name: Mapped[str]
    private: Mapped[bool] = mapped_column(default=True)
    created_at: Mapped[datetime] = mapped_column(default=now)
    # The other person, unless this is a group.
    contact_id: Mapped[int | None] = mapped_column(ForeignKey("contacts.id"))
    # A chat that is known only from exports has none of these three. `route` is the provider's id of the chat.
    connection_id: Mapped[int | None] = mapped_column(ForeignKey("connections.id"))
    route: Mapped[str | None]
    group_address: Mapped[str | None]
    # The chat's name in its exports, and the time of their last message.
    exported_as: Mapped[str | None]
    exported_until: Mapped[datetime | None]
    # The live chats that the owner has said this exported one is not.
    apart_from: Mapped[list[int]] = mapped_column(JSON, default=list)
    # Raised when a stored message or item changes, so that a reading can tell that it is out of date.
    revision: Mapped[int] = mapped_column(default=0)
    # When a worker should read it next, since when it has waited, and how often in a row the engine was away.
    due_at: Mapped[datetime | None] = mapped_column(index=True)
    unread_since: Mapped[datetime | None]
    setbacks: Mapped[int] = mapped_column(default=0)
    # Whether it was the owner's control chat at its last message, and so skips the queue.
    is_control: Mapped[bool] = mapped_column(default=False)
    # When reception should answer next, since when it has served this chat, and until when a person has it.
    reply_due_at: Mapped[datetime | None] = mapped_column(index=True)
    reception_since: Mapped[datetime | None]
    held_until: Mapped[datetime | None]
    # The time of its latest message, and the trace of its latest webhook.
    last_at: Mapped[datetime | None]
    trace: Mapped[str | None]

    def had_message(self, at: datetime) -> None:
        self.last_at = max(at, self.last_at or at)


class MessageRow(Base):
    __tablename__ = "messages"
    __table_args__ = (
        Index(None, "chat_id", "ordered_at"),
        Index(
            "ix_messages_unread", "chat_id", "ordered_at", sqlite_where=text("unread = 1"), postgresql_where="unread"
        ),
        Index("ix_messages_failed", "business_id", sqlite_where=text("failures > 0"), postgresql_where="failures > 0"),
        Index("ix_messages_waiting", "chat_id", sqlite_where=IS_WAITING, postgresql_where=IS_WAITING),
        Index(None, "business_id", "at"),
        UniqueConstraint("external_id", "chat_id"),
    )

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    chat_id: Mapped[int] = mapped_column(ForeignKey("chats.id"))
    contact_id: Mapped[int | None] = mapped_column(ForeignKey("contacts.id"), index=True)
    origin: Mapped[str]
    # WhatsApp's ids of the message, and of the one that it replies or reacts to.
    external_id: Mapped[str | None]
    reply_to: Mapped[str | None] = mapped_column(index=True)
    at: Mapped[datetime]
    # Like `at`, but never stepping backwards as phones' clocks do. Messages are read in this order, then by id.
    ordered_at: Mapped[datetime]
    # By our own clock.
    received_at: Mapped[datetime | None]
    # The time of the latest edit or deletion.
    changed_at: Mapped[datetime | None]
    # The minute that an export's clock showed, by which a later export is matched whatever zone it is given.
    exported_minute: Mapped[int | None]
    sender: Mapped[str | None]
    outgoing: Mapped[bool]
    kind: Mapped[str]
    text: Mapped[str | None]
    detail: Mapped[str | None]
    edited: Mapped[bool]
    # Sent by a program, or passed between the owner's own numbers. No engine reads it.
    automatic: Mapped[bool] = mapped_column(default=False)
    # Stands in for a message of which only an edit, a deletion or an error has come so far.
    incomplete: Mapped[bool] = mapped_column(default=False)
    unread: Mapped[bool]
    # The owner's own new words in the control chat. Reading a chat again never sets this again.
    awaits_answer: Mapped[bool] = mapped_column(default=False)
    failures: Mapped[int] = mapped_column(default=0)
    reception: Mapped[str | None]

    def as_message(self) -> Message:
        return Message(
            id=self.id,
            at=self.at,
            sender=self.sender,
            outgoing=self.outgoing,
            kind=Kind(self.kind),
            text=self.text,
            detail=self.detail,
            edited=self.edited,
            contact_id=self.contact_id,
            live=self.origin == Origin.LIVE,
            served=self.reception is not None,
        )


class Attachment(Base):
    __tablename__ = "attachments"

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    message_id: Mapped[int] = mapped_column(ForeignKey("messages.id"), unique=True)
    # The provider's link or media id.
    reference: Mapped[str | None]
    mime_type: Mapped[str | None]
    content: Mapped[bytes | None] = mapped_column(deferred=True)
    size: Mapped[int | None]
    # When to fetch or transcribe it next; None when nothing is left to try.
    due_at: Mapped[datetime | None] = mapped_column(index=True)
    attempts: Mapped[int] = mapped_column(default=0)
    # A voice note that its chat waits for.
    holds_chat: Mapped[bool] = mapped_column(default=False)
    problem: Mapped[str | None]
