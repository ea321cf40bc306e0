"""Scores the back office on a folder of businesses, each with its contacts, its state and its instructions."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime
from pathlib import Path
from secrets import token_hex
from typing import Any, Literal

from pydantic import BaseModel

from keepword.app import App
from keepword.backoffice.attempt import Step
from keepword.backoffice.contact_files import import_contacts
from keepword.backoffice.plans import Asker
from keepword.bookings import diary
from keepword.bookings.availability import Slot
from keepword.business.setup import Setup, read_yaml
from keepword.business.tables import Business
from keepword.commitments import by_hand
from keepword.contacts.labels import label_key
from keepword.evals.reception import scratch_desk
from keepword.evals.scores import Figures, Report, read_cases, share
from keepword.tickets import Ticket, open_ticket

# Both send the words that were given.
_SAME_TOOL = {"message_affected": "send_session_message"}


class Visit(BaseModel):
    phone: str
    service: str
    staff: str
    at: datetime


class Debt(BaseModel):
    phone: str
    party: Literal["contact", "me"]
    action: str
    due: date | None = None


class State(BaseModel):
    now: datetime
    bookings: list[Visit] = []
    commitments: list[Debt] = []
    tickets: list[str] = []


class Expected(BaseModel):
    tool: str
    targets: list[str] | None = None
    arguments: dict[str, Any] = {}


class Case(BaseModel):
    text: str
    before: list[str] = []
    steps: list[Expected]


def _figures(counts: Counter[str]) -> Figures:
    shares = {
        "right": share(counts["right"], counts["doable"]),
        "declined": share(counts["declined"], counts["undoable"]),
    }
    return {"cases": counts["doable"] + counts["undoable"], **shares, "wrong_writes": counts["wrong"]}


def score_instructions(app: App, path: Path) -> Report:
    report = Report(_figures)
    for file in sorted(path.rglob("instructions.jsonl")):
        state = read_yaml(file.with_name("state.yaml"), State)
        with scratch_desk(app, read_yaml(file.with_name("business.yaml"), Setup)) as desk:
            now = desk.business.calendar.local(state.now)
            import_contacts(
                desk.app.database, desk.business, file.with_name("contacts.csv"), "eval", now, lambda _: None
            )
            _fill(desk.app, desk.business, state, now)
            for case in read_cases(file, Case):
                _score(desk.app, desk.business, case, now, report, file.parent.name)
    return report


def _fill(app: App, business: Business, state: State, now: datetime) -> None:
    with app.database.writing(business.id) as session:
        for visit in state.bookings:
            slot, customer = (
                Slot(business.calendar.local(visit.at), visit.staff),
                diary.Customer(name="", phone=visit.phone),
            )
            diary.book(session, business, visit.service, slot, customer, now, key=token_hex(), origin="file")
        for debt in state.commitments:
            party, due = debt.phone if debt.party == "contact" else by_hand.ME, str(debt.due) if debt.due else None
            by_hand.add(session, business, debt.action, now, due=due, party=party, contact=debt.phone)
        for subject in state.tickets:
            open_ticket(session, Ticket(business_id=business.id, subject=subject, priority="medium", created_at=now))


def _score(app: App, business: Business, case: Case, now: datetime, report: Report, group: str) -> None:
    asker = Asker("eval", token_hex())
    for text in (*case.before, case.text):
        thought = app.back_office.think(business, asker, text, now)
        with app.database.writing(business.id) as session:
            app.back_office.store(session, thought, asker, is_dry=True)
    writes = thought.attempt.writes
    steps = writes or ([] if thought.is_refused else thought.attempt.steps[-1:])
    is_right = _agree(steps, case.steps) if case.steps else not writes
    is_wrong = not all(any(_agree([step], [one]) for one in case.steps) for step in writes)
    is_doable = bool(case.steps)
    report.add(
        group,
        doable=is_doable,
        undoable=not is_doable,
        right=is_right and is_doable,
        declined=is_right and not is_doable,
        wrong=is_wrong,
    )
    if not is_right:
        report.failures.append(f"{group}{' WRONG WRITE' * is_wrong}: {case.text} → {' '.join(thought.lines(3))[:200]}")


def _agree(steps: Sequence[Step], expected: Sequence[Expected]) -> bool:
    return len(steps) == len(expected) and all(
        _SAME_TOOL.get(step.tool, step.tool.removesuffix("_batch")) == one.tool
        and (one.targets is None or set(one.targets) == set(step.targets))
        and all(
            _plain(({"priority": "medium"} | step.arguments).get(name)) == _plain(value)
            for name, value in one.arguments.items()
        )
        for step, one in zip(steps, expected, strict=True)
    )


def _plain(value: object) -> object:
    return (
        {_plain(key): _plain(own) for key, own in value.items()} if isinstance(value, dict) else label_key(str(value))
    )
