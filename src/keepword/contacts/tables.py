from datetime import datetime
from typing import Annotated

from sqlalchemy import ForeignKey, Index, UniqueConstraint, false, true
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
    # WATI's own switch, and whether Meta has said that they stopped marketing messages.
    allows_broadcast: Mapped[bool] = mapped_column(server_default=true(), default=True)
    stopped_marketing: Mapped[bool] = mapped_column(server_default=false(), default=False)
    is_in_wati: Mapped[bool] = mapped_column(server_default=false(), default=False)
    # Known from something else than a private chat, and so seen by staff.
    is_shared: Mapped[bool] = mapped_column(server_default=false(), default=False)
    team: Mapped[str | None]
    operator: Mapped[str | None]


ContactId = Annotated[int, mapped_column(ForeignKey("contacts.id", ondelete="CASCADE"))]


class Tag(Base):
    """`key` is the name in the form in which names are compared."""

    __tablename__ = "tags"
    __table_args__ = (UniqueConstraint("contact_id", "key"), Index(None, "business_id", "key"))

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    contact_id: Mapped[ContactId]
    name: Mapped[str]
    key: Mapped[str]


class Attribute(Base):
    __tablename__ = "attributes"
    __table_args__ = (UniqueConstraint("contact_id", "key"), Index(None, "business_id", "value_key", "key"))

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    contact_id: Mapped[ContactId]
    name: Mapped[str]
    key: Mapped[str]
    value: Mapped[str]
    value_key: Mapped[str]


class Selection(Base):
    """The contacts that a search found, which later steps name by its id."""

    __tablename__ = "selections"

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    created_at: Mapped[datetime]
    by_staff: Mapped[bool] = mapped_column(server_default=false(), default=False)


class Selected(Base):
    __tablename__ = "selected"
    __table_args__ = (UniqueConstraint("selection_id", "contact_id"), Index(None, "contact_id"))

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    selection_id: Mapped[int] = mapped_column(ForeignKey("selections.id", ondelete="CASCADE"))
    contact_id: Mapped[ContactId]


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
