from datetime import date, datetime
from typing import Any

from sqlalchemy import JSON, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from keepword.db.base import Base, BusinessId, Id


class Showing(Base):
    """A numbered list that was put before the owner."""

    __tablename__ = "showings"
    __table_args__ = (UniqueConstraint("business_id", "day"),)

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    # Set for the daily digest, also on a day when it had nothing to say.
    day: Mapped[date | None]
    item_ids: Mapped[list[int]] = mapped_column(JSON)
    printed: Mapped[bool] = mapped_column(default=False)
    created_at: Mapped[datetime]

    @property
    def key(self) -> str:
        return f"list:{self.id}"


class Preview(Base):
    """The one nudge that waits for a yes. It holds a fingerprint of the words, which are drafted again at the yes."""

    __tablename__ = "previews"
    __table_args__ = (UniqueConstraint("business_id"),)

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    item_id: Mapped[int]
    fingerprint: Mapped[str]
    # The command that asked for it: its time by WhatsApp's clock, and the key of the answer that shows the preview.
    asked_at: Mapped[datetime]
    answer_key: Mapped[str]
    shown_again: Mapped[bool]


class Deed(Base):
    """A command that "undo" can take back."""

    __tablename__ = "deeds"
    __table_args__ = (Index(None, "business_id", "id"),)

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    verb: Mapped[str]
    # For each item, its id and what it was before; for a nudge, its outbox key.
    before: Mapped[list[dict[str, Any]]] = mapped_column(JSON)
    done_at: Mapped[datetime]
