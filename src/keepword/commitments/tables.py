from datetime import date, datetime

from sqlalchemy import JSON, ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column, relationship

from keepword.contacts.tables import Contact
from keepword.db.base import Base, BusinessId, Id
from keepword.messages.tables import Chat, MessageRow


class SourceRow(Base):
    __tablename__ = "commitment_sources"

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    commitment_id: Mapped[int] = mapped_column(ForeignKey("commitments.id"), index=True)
    message_id: Mapped[int] = mapped_column(ForeignKey("messages.id"), index=True)
    event: Mapped[str]
    quote: Mapped[str]

    message: Mapped[MessageRow] = relationship(lazy="joined")


class Commitment(Base):
    """Also holds requests and suggestions, since either can become a commitment."""

    __tablename__ = "commitments"
    # The owner types these ids, so one that was deleted must never come to mean another item.
    __table_args__ = (Index(None, "business_id", "status"), {"sqlite_autoincrement": True})

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    chat_id: Mapped[int | None] = mapped_column(ForeignKey("chats.id"), index=True)
    # Whom the item is with: the one who owes it, or else the one to whom it is owed.
    contact_id: Mapped[int | None] = mapped_column(ForeignKey("contacts.id"))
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

    chat: Mapped[Chat | None] = relationship(lazy="joined")
    contact: Mapped[Contact | None] = relationship(lazy="joined")
    sources: Mapped[list[SourceRow]] = relationship(
        lazy="selectin", order_by=SourceRow.id, cascade="all, delete-orphan"
    )
