from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from keepword.db.base import Base, BusinessId, Id


class Contact(Base):
    __tablename__ = "contacts"
    __table_args__ = (Index(None, "business_id", "name"),)

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    name: Mapped[str]
    phone: Mapped[str | None]
    kind: Mapped[str] = mapped_column(default="unknown")
    kind_set_by_owner: Mapped[bool] = mapped_column(default=False)
