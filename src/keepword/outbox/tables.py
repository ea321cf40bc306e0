from datetime import datetime
from enum import StrEnum

from sqlalchemy import JSON, ForeignKey, Index, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column

from keepword.db.base import Base, BusinessId, Id
from keepword.telemetry import traces


class Purpose(StrEnum):
    OWNER_REPLY = "owner_reply"
    OWNER_NOTICE = "owner_notice"
    REMINDER = "reminder"
    APPOINTMENT_REMINDER = "appointment_reminder"
    BOT_REPLY = "bot_reply"
    STAFF_REPLY = "staff_reply"
    BROADCAST = "broadcast"
    # Goes out even while a person has the chat.
    EMERGENCY_REPLY = "emergency_reply"


# Lower goes first.
PRIORITY = {
    Purpose.EMERGENCY_REPLY: 0,
    Purpose.BOT_REPLY: 5,
    Purpose.STAFF_REPLY: 5,
    Purpose.OWNER_REPLY: 10,
    Purpose.OWNER_NOTICE: 10,
    Purpose.REMINDER: 30,
    Purpose.APPOINTMENT_REMINDER: 30,
    Purpose.BROADCAST: 50,
}
# What the business starts by itself, and so what a contact can opt out of.
UNASKED = (Purpose.REMINDER, Purpose.APPOINTMENT_REMINDER, Purpose.BROADCAST)
BY_RECEPTION = (Purpose.BOT_REPLY, Purpose.EMERGENCY_REPLY, Purpose.APPOINTMENT_REMINDER)


class State(StrEnum):
    QUEUED = "queued"
    SENDING = "sending"
    UNKNOWN = "unknown"
    SENT = "sent"
    DELIVERED = "delivered"
    READ = "read"
    FAILED = "failed"
    CANCELLED = "cancelled"


MAY_BE_OUT = (State.SENDING, State.UNKNOWN, State.SENT, State.DELIVERED, State.READ)


class OutboxRow(Base):
    __tablename__ = "outbox"
    __table_args__ = (
        UniqueConstraint("connection_id", "key"),
        Index(None, "state", "connection_id", "priority"),
        Index(None, "connection_id", "address", "state"),
        Index(None, "business_id", "key"),
        Index(None, "broadcast_id", "state"),
    )

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    connection_id: Mapped[int] = mapped_column(ForeignKey("connections.id"))
    # Names the occasion, so that it is queued once.
    key: Mapped[str]
    purpose: Mapped[str]
    priority: Mapped[int]
    address: Mapped[str]
    text: Mapped[str]
    language: Mapped[str]
    # Answers to tap, and the label of the list that holds them when buttons cannot.
    choices: Mapped[list[str] | None] = mapped_column(JSON(none_as_null=True))
    choices_title: Mapped[str | None]
    # The chats whose words are in the text.
    quotes: Mapped[list[int] | None] = mapped_column(JSON(none_as_null=True))
    # What stands in for the text outside the 24-hour window.
    template_use: Mapped[str | None]
    template_values: Mapped[list[str]] = mapped_column(JSON)
    # The template that was approved as the message itself, in `language`.
    template_name: Mapped[str | None]
    broadcast_id: Mapped[int | None]
    needs_template: Mapped[bool] = mapped_column(default=False)
    state: Mapped[str]
    attempts: Mapped[int] = mapped_column(default=0)
    created_at: Mapped[datetime]
    due_at: Mapped[datetime]
    expires_at: Mapped[datetime]
    tried_at: Mapped[datetime | None]
    # The template's text, when that went out instead.
    sent_instead: Mapped[str | None]
    provider_id: Mapped[str | None] = mapped_column(index=True)
    # WhatsApp's id, where the provider answers with one of its own.
    echo_id: Mapped[str | None] = mapped_column(index=True)
    problem: Mapped[str | None]
    trace: Mapped[str | None] = mapped_column(default=traces.current)

    @property
    def tracker(self) -> str:
        """Differs for each attempt, and from any other install's."""
        return f"kw-{self.id}-{self.attempts}-{int(self.created_at.timestamp())}"


class Broadcast(Base):
    """An approved send to one or many people, with a row in the outbox for each."""

    __tablename__ = "broadcasts"
    __table_args__ = (Index(None, "finished_at"),)

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    name: Mapped[str]
    # The same for two sends of one template or one text.
    digest: Mapped[str]
    # How many were selected and not written to, by reason.
    left_out: Mapped[dict[str, int]] = mapped_column(JSON)
    # It needs each recipient's consent to broadcasts.
    is_marketing: Mapped[bool]
    by_staff: Mapped[bool] = mapped_column(server_default=false(), default=False)
    created_at: Mapped[datetime]
    starts_at: Mapped[datetime]
    cancelled_at: Mapped[datetime | None]
    finished_at: Mapped[datetime | None]
