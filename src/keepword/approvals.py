"""Plans: writes that have been previewed, and wait for one approval."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import JSON, ColumnElement, Index, false, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from keepword.db.base import Base, BusinessId, Id, could_be_id
from keepword.errors import KeepwordError, NotFound


class PlanState(StrEnum):
    WAITING = "waiting"
    DONE = "done"
    REJECTED = "rejected"
    EXPIRED = "expired"
    # What it would do is no longer what was previewed.
    OUTDATED = "outdated"
    FAILED = "failed"


class Plan(Base):
    __tablename__ = "plans"
    __table_args__ = (Index(None, "business_id", "state"),)

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    actor: Mapped[str]
    conversation: Mapped[str]
    # Each a tool and its arguments.
    steps: Mapped[list[dict[str, Any]]] = mapped_column(JSON)
    # Of everything that the preview stood for: arguments, recipients and texts.
    fingerprint: Mapped[str]
    # The rest of the instruction, which needs these writes to be done first.
    rest: Mapped[str | None]
    by_staff: Mapped[bool] = mapped_column(server_default=false(), default=False)
    state: Mapped[str]
    # What came of it, for the console.
    result: Mapped[str | None]
    created_at: Mapped[datetime]
    expires_at: Mapped[datetime]

    def state_at(self, now: datetime) -> PlanState:
        return (
            PlanState.EXPIRED if self.state == PlanState.WAITING and now >= self.expires_at else PlanState(self.state)
        )


def waiting_plans(session: Session, business_id: int, now: datetime) -> Sequence[Plan]:
    query = select(Plan).filter_by(business_id=business_id, state=PlanState.WAITING).where(Plan.expires_at > now)
    return session.scalars(query.order_by(Plan.id)).all()


def one_plan(session: Session, business_id: int, number: int, *seen: ColumnElement[bool]) -> Plan:
    query = select(Plan).filter_by(id=number, business_id=business_id).where(*seen)
    if not (could_be_id(number) and (plan := session.scalar(query))):
        raise NotFound(f"There is no plan {number}; `keepword plans` lists those that wait.")
    return plan


def waiting_plan(session: Session, business_id: int, number: int, now: datetime) -> Plan:
    plan = one_plan(session, business_id, number)
    if (state := plan.state_at(now)) != PlanState.WAITING:
        raise KeepwordError(f"Plan {number} is {state}, so nothing was changed now.")
    return plan
