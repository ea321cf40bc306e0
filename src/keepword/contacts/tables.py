from datetime import datetime

from sqlalchemy import ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from keepword.db.base import Base, BusinessId, Id


class Contact(Base):
    __tablename__ = "contacts"
    __table_args__ = (Index(None, "business_id", "name"),)

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    name: Mapped[str]
    # The owner's own name for them. Anyone can choose any name for their profile.
    name_is_saved: Mapped[bool] = mapped_column(default=True)
    phone: Mapped[str | None]
    kind: Mapped[str] = mapped_column(default="unknown")
    kind_set_by_owner: Mapped[bool] = mapped_column(default=False)
    # When to guess their kind again, because they have written since.
    kind_due_at: Mapped[datetime | None] = mapped_column(index=True)
    opted_out: Mapped[bool] = mapped_column(default=False)
    # When they last wrote STOP or START.
    consent_at: Mapped[datetime | None]


class Identity(Base):
    """One of a contact's addresses: a phone, an id that hides it, or `name:...`, a name that they had in an export."""

    __tablename__ = "identities"
    __table_args__ = (UniqueConstraint("business_id", "address"),)

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    contact_id: Mapped[int] = mapped_column(ForeignKey("contacts.id"), index=True)
    address: Mapped[str]


class Erasure(Base):
    """All that is left of an erased person's address: enough to keep their past out, and their opt-out in force."""

    __tablename__ = "erasures"
    __table_args__ = (UniqueConstraint("business_id", "digest"),)

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    digest: Mapped[str]
    erased_at: Mapped[datetime]
    opted_out: Mapped[bool]
