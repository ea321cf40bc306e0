from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from keepword.db.base import Base, BusinessId, Id

APPROVED = "approved"


class Template(Base):
    """A copy of what the provider holds."""

    __tablename__ = "templates"
    __table_args__ = (UniqueConstraint("connection_id", "name", "language"),)

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    connection_id: Mapped[int] = mapped_column(ForeignKey("connections.id"))
    name: Mapped[str]
    language: Mapped[str]
    body: Mapped[str]
    status: Mapped[str]
    # Which of Keepword's messages the owner chose it for, in place of the shipped one.
    chosen_for: Mapped[str | None]
