"""Stores an instruction's writes as a plan, and makes them, all or none, when it is approved."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from sqlalchemy.orm import Session

from keepword import audit
from keepword.approvals import Plan, PlanState, waiting_plan
from keepword.backoffice.attempt import Attempt, Step, fingerprint_of, require_one_batch, take_step
from keepword.backoffice.skills import active_tools
from keepword.backoffice.tool import Change, Job
from keepword.errors import KeepwordError

MOST_NAMES = 500


@dataclass(frozen=True)
class Asker:
    """`actor` is who they are in the audit log. "Them" and "yes" hold within one `conversation`."""

    actor: str
    conversation: str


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


def propose(session: Session, attempt: Attempt, asker: Asker) -> Plan:
    business, now = attempt.business, attempt.now
    plan = Plan(
        business_id=business.id,
        **vars(asker),
        steps=[step.as_call() for step in attempt.writes],
        fingerprint=fingerprint_of(attempt.steps),
        rest=attempt.rest,
        state=PlanState.WAITING,
        created_at=now,
        expires_at=now + timedelta(minutes=business.profile.limits.approval_minutes),
    )
    session.add(plan)
    session.flush()
    audit.record(session, business.id, asker.actor, "propose", {"plan": plan.id, "steps": plan.steps}, "waiting", now)
    return plan


def as_it_stands(job: Job, plan: Plan) -> list[Step]:
    """Its steps, worked out anew. Raises the reason if they are no longer what was previewed."""
    tools = active_tools(job.session, job.business.id)
    steps = [take_step(job, tools, step["tool"], step["arguments"]) for step in plan.steps]
    require_one_batch(job, steps)
    if fingerprint_of(steps) != plan.fingerprint:
        raise KeepwordError("Its recipients or its texts have changed since the preview.")
    return steps


def decide(job: Job, number: int, actor: str, *, approves: bool) -> Outcome:
    return _approve(job, number, actor) if approves else reject(job.session, job.business.id, number, actor, job.now)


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
