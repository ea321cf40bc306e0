from datetime import date, datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column, relationship

from keepword.contacts.tables import Contact
from keepword.db.base import Base, BusinessId, Id, now
from keepword.messages.tables import Chat, MessageRow

FOR_OWNER, FOR_STAFF = "owner", "staff"


class SourceRow(Base):
    __tablename__ = "commitment_sources"

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    commitment_id: Mapped[int] = mapped_column(ForeignKey("commitments.id"), index=True)
    message_id: Mapped[int] = mapped_column(ForeignKey("messages.id"), index=True)
    event: Mapped[str]
    quote: Mapped[str]
    before: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))

    message: Mapped[MessageRow] = relationship(lazy="joined")


class Commitment(Base):
    """Also holds requests and suggestions, since either can become a commitment."""

    __tablename__ = "commitments"
    __table_args__ = (
        Index(None, "business_id", "status", "in_review", "confidence"),
        Index(None, "business_id", "due_at"),
        Index(None, "business_id", "status", "due_on"),
        Index(None, "business_id", "status", "mentioned_at"),
        Index(None, "business_id", "closed_at"),
        Index(None, "chat_id", "mentioned_at"),
    )

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    chat_id: Mapped[int | None] = mapped_column(ForeignKey("chats.id"))
    # Whom the item is with: the one who owes it, or else the one to whom it is owed.
    contact_id: Mapped[int | None] = mapped_column(ForeignKey("contacts.id"), index=True)
    party_kind: Mapped[str]
    party_name: Mapped[str]
    action: Mapped[str]
    status: Mapped[str]
    deadline: Mapped[str | None]
    due_on: Mapped[date | None]
    due_at: Mapped[datetime | None]
    context: Mapped[str]
    confidence: Mapped[float]
    pins: Mapped[list[str]] = mapped_column(JSON)
    touched: Mapped[int]
    in_review: Mapped[bool]
    snoozed_until: Mapped[date | None]
    # The time of its latest message, or of its adding by hand.
    mentioned_at: Mapped[datetime] = mapped_column(default=now)
    # Of one that no reading made: whether staff may see it. In a private chat they never do.
    audience: Mapped[str | None]
    # When a reading closed it.
    closed_at: Mapped[datetime | None]
    # The `due_at` of which the owner was last reminded.
    reminded_of: Mapped[datetime | None]

    chat: Mapped[Chat | None] = relationship(lazy="joined")
    contact: Mapped[Contact | None] = relationship(lazy="joined")
    sources: Mapped[list[SourceRow]] = relationship(
        lazy="selectin", order_by=SourceRow.id, cascade="all, delete-orphan"
    )
