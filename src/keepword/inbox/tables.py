from datetime import datetime
from enum import StrEnum

from sqlalchemy import ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from keepword.db.base import Base, BusinessId, Id, now


class EventRow(Base):
    """A part of a webhook, as it came. It is deleted in the transaction that stores what it says."""

    __tablename__ = "events"
    __table_args__ = (Index(None, "business_id", "due_at"),)

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    connection_id: Mapped[int] = mapped_column(ForeignKey("connections.id"))
    body: Mapped[str]
    # Of its chat, a line each. Empty when it holds nobody's words, and None when its shape is not known.
    addresses: Mapped[str | None]
    received_at: Mapped[datetime]
    # None once it is set aside as unreadable.
    due_at: Mapped[datetime | None]
    failures: Mapped[int] = mapped_column(default=0)
    problem: Mapped[str | None]
    trace: Mapped[str | None]


class Rule(StrEnum):
    ALLOWED = "allowed"
    IGNORED = "ignored"
    # Set by Keepword, for a group with too many senders.
    SKIPPED = "skipped"


class ChatRule(Base):
    __tablename__ = "chat_rules"
    __table_args__ = (UniqueConstraint("business_id", "address"),)

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    address: Mapped[str]
    # Shared by the rules for all of one chat's addresses.
    name: Mapped[str]
    rule: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=now)
