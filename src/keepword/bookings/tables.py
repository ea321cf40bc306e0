from datetime import datetime
from enum import StrEnum

from sqlalchemy import ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from keepword.db.base import Base, BusinessId, Id

STAFF, ROOM = "staff", "room"
FROM_CALENDAR = "calendar"


class Status(StrEnum):
    BOOKED = "booked"
    CANCELLED = "cancelled"


class Resource(Base):
    """A staff member or a room, by its id in the setup file."""

    __tablename__ = "resources"
    __table_args__ = (UniqueConstraint("business_id", "kind", "key"),)

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    kind: Mapped[str]
    key: Mapped[str]
    # The secret in the link to their calendar feed: sealed, and hashed to be found by.
    feed_token: Mapped[str | None]
    feed_digest: Mapped[str | None] = mapped_column(index=True)


class Booking(Base):
    __tablename__ = "bookings"
    __table_args__ = (
        UniqueConstraint("business_id", "reference"),
        UniqueConstraint("business_id", "key"),
        Index(None, "business_id", "starts_at"),
        Index(None, "business_id", "phone"),
        Index(None, "business_id", "booked_by"),
    )

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    reference: Mapped[str]
    # Names the occasion, so that it is booked once.
    key: Mapped[str]
    origin: Mapped[str]
    status: Mapped[str]
    service: Mapped[str]
    staff: Mapped[str]
    room: Mapped[str | None]
    starts_at: Mapped[datetime]
    ends_at: Mapped[datetime]
    name: Mapped[str]
    is_for_another: Mapped[bool]
    phone: Mapped[str | None]
    # The address that the channel vouched for, and the number that was written to.
    booked_by: Mapped[str | None]
    connection_id: Mapped[int | None] = mapped_column(ForeignKey("connections.id"))
    language: Mapped[str | None]
    script: Mapped[str | None]
    reason: Mapped[str | None]
    changed_at: Mapped[datetime]
    remind_at: Mapped[datetime | None] = mapped_column(index=True)
    reminded_at: Mapped[datetime | None]
    confirmed_at: Mapped[datetime | None]

    @property
    def name_for_customer(self) -> str:
        """A calendar's title can hold the staff's remarks beside the name."""
        return "👋" if self.origin == FROM_CALENDAR else self.name


class Hold(Base):
    """A booking's claim on a resource, buffer included. The migration adds the rule that no two overlap."""

    __tablename__ = "holds"
    __table_args__ = (Index(None, "resource_id", "ends_at"),)

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    booking_id: Mapped[int] = mapped_column(ForeignKey("bookings.id"), index=True)
    resource_id: Mapped[int] = mapped_column(ForeignKey("resources.id"))
    starts_at: Mapped[datetime]
    ends_at: Mapped[datetime]


class BookingChange(Base):
    """How a booking stood after each change, so that the diary can be seen as it was."""

    __tablename__ = "booking_changes"
    __table_args__ = (Index(None, "business_id", "id"),)

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    booking_id: Mapped[int] = mapped_column(ForeignKey("bookings.id"), index=True)
    at: Mapped[datetime]
    status: Mapped[str]
    staff: Mapped[str]
    room: Mapped[str | None]
    starts_at: Mapped[datetime]
    ends_at: Mapped[datetime]


class Subscription(Base):
    """An outside calendar whose events are busy time."""

    __tablename__ = "subscriptions"

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    # None for everyone.
    staff: Mapped[str | None]
    # Sealed, since the address is the calendar's password.
    url: Mapped[str]
    host: Mapped[str]
    due_at: Mapped[datetime]
    fetched_at: Mapped[datetime]
    problem: Mapped[str | None]


class BusyTime(Base):
    """Time off, or an event of a subscribed calendar."""

    __tablename__ = "busy_times"
    __table_args__ = (Index(None, "business_id", "ends_at"),)

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    # None for everyone.
    staff: Mapped[str | None]
    subscription_id: Mapped[int | None] = mapped_column(ForeignKey("subscriptions.id"), index=True)
    starts_at: Mapped[datetime]
    ends_at: Mapped[datetime]
