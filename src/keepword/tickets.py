"""Things for the staff to see to."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import ForeignKey, UniqueConstraint, func, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from keepword.db.base import Base, BusinessId, Id
from keepword.errors import Unclear
from keepword.language.vocabulary import content_words

Priority = Literal["low", "medium", "high"]
_NUMBER = re.compile(r"(?:tkt|ticket|t)?[ #-]*(\d{1,9})", re.IGNORECASE)


class Ticket(Base):
    __tablename__ = "tickets"
    __table_args__ = (UniqueConstraint("business_id", "number"),)

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    number: Mapped[int]
    subject: Mapped[str]
    priority: Mapped[str]
    reporter: Mapped[str | None]
    assignee: Mapped[str | None]
    contact_id: Mapped[int | None] = mapped_column(ForeignKey("contacts.id", ondelete="CASCADE"), index=True)
    created_at: Mapped[datetime]
    resolved_at: Mapped[datetime | None]
    resolution: Mapped[str | None]

    def as_json(self) -> dict[str, Any]:
        fields = {name: getattr(self, name) for name in ("subject", "priority", "reporter", "assignee", "resolution")}
        return {"ticket_id": self.number, "status": "resolved" if self.resolved_at else "open", **fields}


def open_ticket(session: Session, ticket: Ticket) -> Ticket:
    ticket.number = (session.scalar(select(func.max(Ticket.number)).filter_by(business_id=ticket.business_id)) or 0) + 1
    session.add(ticket)
    session.flush()
    return ticket


def all_tickets(session: Session, business_id: int, *, only_open: bool) -> Sequence[Ticket]:
    query = select(Ticket).filter_by(business_id=business_id).order_by(Ticket.number)
    return session.scalars(query.filter_by(resolved_at=None) if only_open else query).all()


def one_ticket(session: Session, business_id: int, typed: str) -> Ticket:
    """By its number, or an open one by words of its subject."""
    if number := _NUMBER.fullmatch(typed.strip()):
        found = session.scalars(select(Ticket).filter_by(business_id=business_id, number=int(number[1]))).all()
    else:
        words, tickets = set(content_words(typed)), all_tickets(session, business_id, only_open=True)
        found = [one for one in tickets if words and words <= set(content_words(one.subject))]
    if len(found) > 1:
        raise Unclear(
            f'"{typed}" could be ticket {" or ".join(str(one.number) for one in found[:10])}; give its number.'
        )
    if not found:
        raise Unclear(f'There is no ticket "{typed}"; `keepword tickets` lists them.')
    return found[0]
