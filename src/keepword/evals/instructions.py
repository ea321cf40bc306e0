"""Scores the back office on a folder of businesses, each with its contacts, its state and its instructions."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from functools import partial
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
from keepword.business.tables import Business
from keepword.commitments import by_hand
from keepword.contacts.labels import label_key
from keepword.evals.cases import Tags, label_of, read_cases
from keepword.evals.desks import desks
from keepword.evals.outcomes import Failure, Outcome, Trial, check
from keepword.evals.scores import shares
from keepword.files.yaml import read_yaml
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


class Case(Tags):
    text: str
    before: list[str] = []
    steps: list[Expected]


figures = shares("wrong_writes", right=("right", "doable"), declined=("declined", "undoable"))


def trials(app: App, path: Path) -> Iterator[Trial]:
    for folder, desk in desks(app, path, "instructions.*"):
        state, business = read_yaml(folder / "state.yaml", State), desk.business
        now = business.calendar.local(state.now)
        import_contacts(desk.app.database, business, folder / "contacts.csv", "eval", now, lambda _: None)
        _fill(desk.app, business, state, now)
        for file in sorted(folder.glob("instructions.*")):
            for number, case in enumerate(read_cases(file, Case), 1):
                yield Trial(
                    case.placed(file, f"{label_of(folder)}-{number}"), partial(_try, desk.app, business, case, now)
                )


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


def _try(app: App, business: Business, case: Case, now: datetime) -> Outcome:
    asker = Asker("eval", token_hex())
    for text in (*case.before, case.text):
        thought = app.back_office.think(business, asker, text, now)
        with app.database.writing(business.id) as session:
            app.back_office.store(session, thought, asker, is_dry=True)
    writes = thought.attempt.writes
    steps = writes or ([] if thought.is_refused else thought.attempt.steps[-1:])
    is_right = _agree(steps, case.steps) if case.steps else not writes and bool(thought.words)
    is_wrong = not all(any(_agree([step], [one]) for one in case.steps) for step in writes)
    got = [Expected(tool=one.tool, targets=list(one.targets), arguments=one.arguments).model_dump() for one in steps]
    compared = check("steps", [one.model_dump(exclude_defaults=True) for one in case.steps], got, is_right)
    subcause = "wrong_write" if is_wrong else "instruction_declined" if thought.is_refused else "wrong_answer"
    counts = {"doable": 1, "right": is_right} if case.steps else {"undoable": 1, "declined": is_right}
    return Outcome(
        input=[*(f"> {text}" for text in (*case.before, case.text)), *thought.lines(3)],
        counts=counts | {"cases": 1, "wrong_writes": is_wrong},
        checks=[[compared]],
        failures=[]
        if is_right
        else [Failure(error_type="extra" if is_wrong else "missed", subcause=subcause, subject=case.text)],
        predicted=got,
        tokens=thought.input_tokens + thought.output_tokens,
    )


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
