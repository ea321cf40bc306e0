"""Stores an instruction's writes as a plan, and makes them, all or none, when it is approved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, Self

from sqlalchemy import Select, select, true
from sqlalchemy.orm import Session

from keepword import audit
from keepword.accounts.tables import User
from keepword.approvals import Plan, PlanState, one_plan, waiting_plan
from keepword.backoffice.attempt import Attempt, Step, fingerprint_of, require_one_batch, take_step
from keepword.backoffice.skills import active_tools
from keepword.backoffice.tool import Change, Job
from keepword.backoffice.tools import TOOLS
from keepword.errors import KeepwordError

MOST_NAMES = 500


@dataclass(frozen=True)
class Asker:
    """`actor` is who they are in the audit log. "Them" and "yes" hold within one `conversation`."""

    actor: str
    conversation: str
    is_owner: bool = True

    @classmethod
    def of(cls, user: User) -> Self:
        return cls(user.login, f"user:{user.id}", user.is_owner)


@dataclass(frozen=True)
class Outcome:
    plan: Plan
    lines: list[str]
    broadcast_ids: Sequence[int] = field(default_factory=list)

    @property
    def rest(self) -> str | None:
        return self.plan.rest if self.plan.state == PlanState.DONE else None


def preview(steps: Sequence[Step], most_names: int = MOST_NAMES) -> list[str]:
    writes = [step for step in steps if step.writes]
    numbered = (
        f"{number}. {line}" if len(writes) > 1 and not place else line
        for number, step in enumerate(writes, 1)
        for place, line in enumerate(step.preview(most_names))
    )
    return list(numbered)


def _new_plan(job: Job, asker: Asker, steps: Sequence[Step], state: PlanState) -> Plan:
    plan = Plan(
        business_id=job.business.id,
        actor=asker.actor,
        conversation=asker.conversation,
        by_staff=not asker.is_owner,
        steps=[step.as_call() for step in steps],
        fingerprint=fingerprint_of(steps),
        state=state,
        created_at=job.now,
        expires_at=job.now + timedelta(minutes=job.business.profile.limits.approval_minutes),
    )
    job.session.add(plan)
    job.session.flush()
    return plan


def propose(session: Session, attempt: Attempt, asker: Asker) -> Plan:
    business, now = attempt.business, attempt.now
    plan = _new_plan(Job(session, business, now, attempt.library), asker, attempt.writes, PlanState.WAITING)
    plan.rest = attempt.rest
    audit.record(session, business.id, asker.actor, "propose", {"plan": plan.id, "steps": plan.steps}, "waiting", now)
    return plan


def make_at_once(job: Job, asker: Asker, tool: str, given: Mapping[str, Any]) -> str:
    """For a form, which is its own preview, and which no skill governs."""
    step = take_step(job, TOOLS, tool, given)
    assert isinstance(step.result, Change)
    job.plan_id = _new_plan(job, asker, [step], PlanState.DONE).id
    return step.result.make()


def waiting_for(business_id: int, asker: Asker, now: datetime) -> Select[Plan]:
    query = select(Plan).filter_by(business_id=business_id, state=PlanState.WAITING).where(Plan.expires_at > now)
    return (query if asker.is_owner else query.filter_by(conversation=asker.conversation)).order_by(Plan.id)


def described(job: Job, plan: Plan) -> dict[str, Any]:
    try:
        steps = as_it_stands(job, plan)
        lines = preview(steps, job.business.profile.limits.batch_size)
    except KeepwordError as reason:
        steps, lines = [], [f"It can no longer be approved. {reason}"]
    expires_at = job.local(plan.expires_at).isoformat(timespec="seconds")
    shown = {"preview": "\n".join(lines), "steps": [step.as_json() for step in steps]}
    return {"id": plan.id, "actor": plan.actor, "expires_at": expires_at, **shown}


def as_it_stands(job: Job, plan: Plan) -> list[Step]:
    """Its steps, worked out anew. Raises the reason if they are no longer what was previewed."""
    # It reaches what its maker could, whoever approves it.
    job = replace(job, staged=set(), is_owner=not plan.by_staff)
    tools = active_tools(job.session, job.business.id)
    steps = [take_step(job, tools, step["tool"], step["arguments"]) for step in plan.steps]
    require_one_batch(job, steps)
    if fingerprint_of(steps) != plan.fingerprint:
        raise KeepwordError("Its recipients or its texts have changed since the preview.")
    return steps


def decide(job: Job, number: int, asker: Asker, *, approves: bool) -> Outcome:
    session, business_id, actor = job.session, job.business.id, asker.actor
    plan = one_plan(session, business_id, number, true() if asker.is_owner else Plan.conversation == asker.conversation)
    outcome = _approve(job, number, actor) if approves else reject(session, business_id, number, actor, job.now)
    plan.result = "\n".join(outcome.lines)
    return outcome


def _approve(job: Job, number: int, actor: str) -> Outcome:
    """In a writing session, which makes the approval work once."""
    session, business, now = job.session, job.business, job.now
    plan, job.plan_id = waiting_plan(session, business.id, number, now), number
    failed = PlanState.OUTDATED
    try:
        with session.begin_nested():
            steps, failed = as_it_stands(job, plan), PlanState.FAILED
            lines = [step.result.make() for step in steps if isinstance(step.result, Change)]
    except KeepwordError as refusal:
        _settle(session, plan, failed, "approve", actor, now)
        return Outcome(plan, [f"Plan {number} was not carried out, and nothing was changed. {refusal} Ask again."])
    _settle(session, plan, PlanState.DONE, "approve", actor, now)
    for step, line in zip(steps, lines, strict=True):
        audit.record(
            session,
            business.id,
            actor,
            step.tool,
            {"plan": number, **step.arguments, "targets": step.targets},
            line,
            now,
        )
    return Outcome(plan, lines, job.broadcast_ids)


def reject(session: Session, business_id: int, number: int, actor: str, now: datetime) -> Outcome:
    plan = waiting_plan(session, business_id, number, now)
    _settle(session, plan, PlanState.REJECTED, "reject", actor, now)
    return Outcome(plan, ["Nothing was changed."])


def _settle(session: Session, plan: Plan, state: PlanState, action: str, actor: str, now: datetime) -> None:
    plan.state = state
    audit.record(session, plan.business_id, actor, action, {"plan": plan.id}, state, now)
