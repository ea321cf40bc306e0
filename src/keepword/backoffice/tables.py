from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from keepword.contacts.tables import ContactId
from keepword.db.base import Base, BusinessId, Id


class Skill(Base):
    """A built-in one has a row only once it has been changed."""

    __tablename__ = "skills"
    __table_args__ = (UniqueConstraint("business_id", "name"),)

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    name: Mapped[str]
    description: Mapped[str]
    instructions: Mapped[str]
    tool_names: Mapped[list[str]] = mapped_column(JSON)
    depends_on: Mapped[list[str]] = mapped_column(JSON)
    enabled: Mapped[bool]
    version: Mapped[int]
    created_at: Mapped[datetime]


class Instruction(Base):
    """What the next instruction of its conversation may refer to."""

    __tablename__ = "instructions"
    __table_args__ = (Index(None, "business_id", "conversation"),)

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    conversation: Mapped[str]
    at: Mapped[datetime]
    text: Mapped[str]
    steps: Mapped[list[dict[str, Any]]] = mapped_column(JSON)
    # Whom "them" means now: a `whatsapp_number`, or a selection under `contacts`.
    focus: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    # The name about which it asked back.
    unclear_name: Mapped[str | None]
    # Kept for a day, and only for the console to show.
    answer: Mapped[str | None]
    plan_id: Mapped[int | None]
    model: Mapped[str]
    input_tokens: Mapped[int]
    output_tokens: Mapped[int]


class WatiUpdate(Base):
    """Says that WATI has yet to hear of a contact's `attributes`, `team` or `operator`. It goes as it then stands."""

    __tablename__ = "wati_updates"

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    contact_id: Mapped[ContactId] = mapped_column(index=True)
    plan_id: Mapped[int]
    kind: Mapped[str]
    # The names of attributes that were removed.
    cleared: Mapped[list[str]] = mapped_column(JSON)
    created_at: Mapped[datetime]
    # None once it is settled: with a `problem` if WATI did not take it.
    due_at: Mapped[datetime | None] = mapped_column(index=True)
    attempts: Mapped[int] = mapped_column(default=0)
    problem: Mapped[str | None]
