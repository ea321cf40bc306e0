"""Deletes what the back office no longer needs, and what it holds about someone who is erased."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, delete, select, update
from sqlalchemy.orm import Session

from keepword.approvals import Plan
from keepword.audit import AuditEntry
from keepword.backoffice.tables import Instruction, WatiUpdate
from keepword.business.tables import Business
from keepword.contacts.names import Names, name_words
from keepword.contacts.tables import Contact, Selection
from keepword.tickets import all_tickets

_KEPT_FOR, _ANSWERS_KEPT_FOR = timedelta(days=62), timedelta(days=1)
_SELECTIONS_OUTLAST_PLANS_BY = timedelta(hours=2)
_ERASED = "[erased]"


def forget_old(session: Session, business: Business, now: datetime) -> None:
    """The audit log stays."""
    plans_last = timedelta(minutes=business.profile.limits.approval_minutes)
    for table, is_old in (
        (Selection, Selection.created_at < now - plans_last - _SELECTIONS_OUTLAST_PLANS_BY),
        (Instruction, Instruction.at < now - _KEPT_FOR),
        (Plan, Plan.expires_at < now - _KEPT_FOR),
        (WatiUpdate, WatiUpdate.due_at.is_(None) & (WatiUpdate.created_at < now - _KEPT_FOR)),
    ):
        session.connection().execute(delete(table).where(table.business_id == business.id, is_old))
    forget_answers(session, business.id, Instruction.at < now - _ANSWERS_KEPT_FOR)


def forget_answers(session: Session, business_id: int, *which: ColumnElement[bool]) -> None:
    """They can quote any chat."""
    answered = update(Instruction).filter_by(business_id=business_id).where(Instruction.answer.is_not(None), *which)
    session.connection().execute(answered.values(answer=None))


def forget_person(
    session: Session, business_id: int, contact_id: int | None, addresses: Sequence[str], names: Sequence[str]
) -> None:
    """An entry of the audit log that is about them keeps who did what and when, and loses the rest."""
    addresses = [*addresses, *([f"#{contact_id}"] if contact_id else ())]
    everyone = Names(session, Contact.business_id == business_id)
    # A part of their name counts only if nobody else has it.
    parts = [part for name in names for part in name.split() if everyone.having(name_words(part)) <= {contact_id}]
    telltales = "|".join(re.escape(one) for one in (*addresses, *names, *parts) if len(one) > 2)
    naming = re.compile(rf"(?<!\w)({telltales or '$^'})(?!\w)", re.IGNORECASE)

    def names_them(*values: object) -> bool:
        return any(map(naming.search, _texts_in(values)))

    forget_answers(session, business_id)
    for instruction in session.scalars(select(Instruction).filter_by(business_id=business_id)):
        if names_them(instruction.text, instruction.steps, instruction.focus):
            instruction.text, instruction.steps, instruction.focus, instruction.unclear_name = _ERASED, [], None, None
    for plan in session.scalars(select(Plan).filter_by(business_id=business_id)).all():
        if names_them(plan.steps, plan.rest, plan.result):
            session.delete(plan)
    for entry in session.scalars(select(AuditEntry).filter_by(business_id=business_id)):
        if others := [phone for phone in entry.details.get("targets", ()) if phone not in addresses]:
            entry.details = entry.details | {"targets": others}
        if names_them(entry.details, entry.result):
            entry.details, entry.result = {}, _ERASED
    for ticket in all_tickets(session, business_id, only_open=False):
        for field in ("subject", "reporter", "resolution"):
            if names_them(getattr(ticket, field)):
                setattr(ticket, field, _ERASED)


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(inner)
