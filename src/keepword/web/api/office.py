"""Instructions, tools and plans, and the tickets, broadcasts and log entries that they leave."""

from typing import Annotated, Any

from fastapi import APIRouter, Path
from pydantic import Field
from sqlalchemy import select, true
from sqlalchemy.orm import Session

from keepword.approvals import Plan
from keepword.audit import AuditEntry
from keepword.backoffice import plans
from keepword.backoffice.loop import LONGEST_INSTRUCTION
from keepword.backoffice.skills import active_tools
from keepword.backoffice.tables import Instruction
from keepword.backoffice.tool import Answer
from keepword.broadcasts import dispatch
from keepword.outbox.tables import Broadcast, OutboxRow
from keepword.tickets import Priority, Ticket
from keepword.web.caller import Body, Caller, Id, Json, Line, Me, Page, Paged

router = APIRouter(tags=["back office"])


class Asked(Body):
    text: Annotated[str, Field(min_length=1, max_length=LONGEST_INSTRUCTION)]
    dry_run: bool = False


class NewTicket(Body):
    subject: Line
    priority: Priority = "medium"
    assignee: Line | None = None


class Resolution(Body):
    resolution: Line | None = None


@router.post("/ask")
def ask(me: Me, given: Asked) -> Json:
    """Reads run at once. Writes become a plan, which waits for an approval."""
    office = me.app.back_office
    thought = office.think(me.business, me.asker, given.text, me.now)
    with me.writing() as session:
        plan = office.store(session, thought, me.asker, is_dry=given.dry_run, is_on_page=True)
    steps = [step.as_json() for step in thought.attempt.steps]
    answer = {"understood": thought.is_understood, "answer": "\n".join(thought.lines()), "steps": steps}
    return answer | {"plan": plan and {"id": plan.id, "state": plan.state}}


@router.get("/ask")
def list_instructions(me: Me, paging: Paged) -> Page:
    """The caller's own, the latest first."""

    def described(one: Instruction, plan: Plan | None) -> Json:
        outcome = plan and {"id": plan.id, "state": plan.state_at(me.now), "result": plan.result}
        return {"id": one.id, "at": me.local(one.at), "text": one.text, "answer": one.answer, "plan": outcome}

    query = select(Instruction, Plan).outerjoin(Plan, Plan.id == Instruction.plan_id).order_by(Instruction.id.desc())
    with me.reading() as session:
        theirs = (Instruction.business_id == me.business.id) & (Instruction.conversation == me.asker.conversation)
        return paging.of(session, query.where(theirs), described)


@router.get("/tools")
def list_tools(me: Me, paging: Paged) -> Page:
    with me.reading() as session:
        tools = active_tools(session, me.business.id).values()
    return paging.within(
        [
            {
                "name": one.name,
                "description": one.description,
                "writes": one.writes,
                "arguments": one.arguments.model_json_schema(),
            }
            for one in tools
        ]
    )


@router.post("/tools/{name}")
def call_tool(me: Me, name: Annotated[str, Path(max_length=60)], arguments: dict[str, Any]) -> Json:
    """A read gives its result, and a write its plan."""
    step, plan = me.app.back_office.call(me.business, me.asker, name, arguments, me.now)
    if isinstance(step.result, Answer):
        return step.as_json() | {"result": step.result.data, "text": step.result.text}
    return step.as_json() | {"plan": plan and plan.id, "text": "\n".join(plans.preview([step]))}


@router.get("/plans")
def list_plans(me: Me, paging: Paged) -> Page:
    """Those that wait. Staff see only their own."""
    with me.reading() as session:
        job = me.app.back_office.job(session, me.business, me.now)
        return paging.of(
            session, plans.waiting_for(me.business.id, me.asker, me.now), lambda plan: plans.described(job, plan)
        )


def _decide(me: Caller, number: int, *, approves: bool) -> Json:
    outcome = me.app.back_office.decide(me.business, number, me.asker, me.now, approves=approves)
    lines = list(outcome.lines)
    if outcome.rest and outcome.plan.conversation == me.asker.conversation:
        ask(me, Asked(text=outcome.rest))
    elif outcome.rest:
        lines.append(f"Still to be asked for: {outcome.rest}")
    return {
        "id": number,
        "state": outcome.plan.state,
        "answer": "\n".join(lines),
        "broadcasts": outcome.broadcast_ids,
    }


@router.post("/plans/{number}/approve")
def approve(me: Me, number: Id) -> Json:
    """`state` is `done` only if it was carried out."""
    return _decide(me, number, approves=True)


@router.post("/plans/{number}/reject")
def reject(me: Me, number: Id) -> Json:
    return _decide(me, number, approves=False)


@router.get("/tickets")
def list_tickets(me: Me, paging: Paged, resolved: bool = False) -> Page:
    query = select(Ticket).filter_by(business_id=me.business.id).where(Ticket.resolved_at.is_not(None) == resolved)
    with me.reading() as session:
        return paging.of(
            session, query.order_by(Ticket.number.desc()), lambda one: one.as_json() | {"at": me.local(one.created_at)}
        )


def _do(me: Caller, tool: str, **arguments: object) -> Json:
    with me.writing() as session:
        return {"answer": me.app.back_office.do(session, me.business, me.asker, tool, arguments, me.now)}


@router.post("/tickets")
def open_ticket(me: Me, given: NewTicket) -> Json:
    return _do(me, "create_ticket", **given.model_dump(), reporter=me.user.login)


@router.post("/tickets/{number}/resolve")
def resolve_ticket(me: Me, number: Id, given: Resolution) -> Json:
    return _do(me, "resolve_ticket", ticket_id=number, resolution=given.resolution or "")


@router.get("/broadcasts")
def list_broadcasts(me: Me, paging: Paged) -> Page:
    query = select(Broadcast).filter_by(business_id=me.business.id).order_by(Broadcast.id.desc())
    with me.reading() as session:
        rows = paging.rows(session, query if me.is_owner else query.where(Broadcast.by_staff))
        reports = dispatch.reports_on(session, [row[0] for row in rows])
    return paging.page(rows, lambda one: reports[one.id].as_json(me.business))


def _broadcast(me: Caller, session: Session, number: int) -> Broadcast:
    """Whom an owner wrote to can have been picked by private chats."""
    return me.one(session, Broadcast, number, true() if me.is_owner else Broadcast.by_staff.is_(True))


@router.get("/broadcasts/{number}")
def get_broadcast(me: Me, number: Id, paging: Paged) -> Json:
    """With a page of its recipients."""

    def described(row: OutboxRow) -> Json:
        return {"phone": row.address, "state": row.state, "problem": row.problem, "text": row.sent_instead or row.text}

    with me.reading() as session:
        report = dispatch.report_on(session, _broadcast(me, session, number))
        rows = paging.of(
            session, select(OutboxRow).filter_by(broadcast_id=number).order_by(OutboxRow.state, OutboxRow.id), described
        )
    return report.as_json(me.business) | {"rows": rows}


@router.post("/broadcasts/{number}/cancel")
def cancel_broadcast(me: Me, number: Id) -> Json:
    with me.writing() as session:
        return {"stopped": dispatch.cancel(session, _broadcast(me, session, number), me.now)}


@router.get("/audit")
def list_audit(me: Me, paging: Paged) -> Page:
    """Staff see only their own entries."""
    query = select(AuditEntry).filter_by(business_id=me.business.id).order_by(AuditEntry.id.desc())
    with me.reading() as session:
        mine = query if me.is_owner else query.filter_by(actor=me.user.login).where(AuditEntry.at >= me.user.created_at)
        return paging.of(session, mine, lambda one: one.as_json() | {"at": me.local(one.at)})
