from datetime import datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey, Index, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column

from keepword.db.base import Base, BusinessId, Id


class Conversation(Base):
    __tablename__ = "conversations"
    __table_args__ = (
        Index(None, "business_id", "address"),
        Index(None, "business_id", "last_at"),
        Index(None, "business_id", "connection_id", "id"),
    )

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    # The customer's, as the channel gives it. With no connection, the channel is the terminal.
    address: Mapped[str]
    connection_id: Mapped[int | None] = mapped_column(ForeignKey("connections.id"))
    # The keys of its bookings start with this.
    secret: Mapped[str]
    state: Mapped[str]
    turns: Mapped[int]
    started_at: Mapped[datetime]
    last_at: Mapped[datetime]
    # Why it was handed to a person, and until when reception stays out of it.
    handoff: Mapped[str | None]
    held_until: Mapped[datetime | None]


class Call(Base):
    """What Twilio's requests about one call share. Its words are in its conversation."""

    __tablename__ = "calls"
    __table_args__ = (UniqueConstraint("connection_id", "sid"), Index(None, "business_id", "started_at"))

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    connection_id: Mapped[int] = mapped_column(ForeignKey("connections.id"))
    sid: Mapped[str]
    address: Mapped[str]
    forwarded_from: Mapped[str | None]
    # A digest of the ticket that opens the next stream, until it is used.
    ticket: Mapped[str | None] = mapped_column(index=True)
    stage: Mapped[str]
    conversation_id: Mapped[int | None]
    started_at: Mapped[datetime]


class Turn(Base):
    __tablename__ = "turns"
    __table_args__ = (Index(None, "business_id", "at"),)

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    conversation_id: Mapped[int] = mapped_column(ForeignKey("conversations.id"), index=True)
    at: Mapped[datetime]
    input: Mapped[str]
    # What else the turn depended on, so that it can be replayed.
    circumstances: Mapped[dict[str, Any]] = mapped_column(JSON)
    output: Mapped[str]
    language: Mapped[str]
    awaiting: Mapped[str | None]
    faq_topic: Mapped[str | None]
    handoff: Mapped[str | None]
    tool_calls: Mapped[list[dict[str, Any]]] = mapped_column(JSON)
    validation_errors: Mapped[list[str]] = mapped_column(JSON)
    latency_ms: Mapped[int]
    requests: Mapped[int]
    input_tokens: Mapped[int]
    output_tokens: Mapped[int]
    prompt_version: Mapped[str | None]
    model: Mapped[str]
    knowledge_hash: Mapped[str]
    diary_version: Mapped[int]


class Note(Base):
    """A message for the owner: a handoff, a question that had no answer, or word that a customer left."""

    __tablename__ = "notes"
    __table_args__ = (Index(None, "business_id", "address"), Index(None, "business_id", "is_unanswered"))

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    address: Mapped[str]
    at: Mapped[datetime]
    reason: Mapped[str]
    text: Mapped[str]
    # No foreign keys: the note outlives its conversation, and the owner's list can lose the item.
    conversation_id: Mapped[int]
    commitment_id: Mapped[int] = mapped_column(index=True)
    # A question for which the knowledge still lacks an answer.
    is_unanswered: Mapped[bool] = mapped_column(server_default=false(), default=False)
