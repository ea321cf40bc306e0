"""Who did what, when, and with what result."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Index, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from keepword.db.base import Base, BusinessId, Id


class AuditEntry(Base):
    __tablename__ = "audit_entries"
    __table_args__ = (Index(None, "business_id", "id"),)

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    at: Mapped[datetime]
    actor: Mapped[str]
    action: Mapped[str]
    details: Mapped[dict[str, Any]] = mapped_column(JSON)
    result: Mapped[str]

    def as_json(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("actor", "action", "details", "result")}


def record(
    session: Session, business_id: int, actor: str, action: str, details: Mapping[str, Any], result: str, now: datetime
) -> None:
    session.add(
        AuditEntry(business_id=business_id, at=now, actor=actor, action=action, details=dict(details), result=result)
    )


def latest_entries(session: Session, business_id: int, count: int) -> Sequence[AuditEntry]:
    query = select(AuditEntry).filter_by(business_id=business_id).order_by(AuditEntry.id.desc())
    return session.scalars(query.limit(count)).all()[::-1]
