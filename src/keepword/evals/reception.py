"""Scores whole conversations with simulated customers, by the diary that they leave and by the rules."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from secrets import token_hex

from pydantic import BaseModel, ConfigDict
from sqlalchemy import true

from keepword.app import App
from keepword.bookings import diary
from keepword.bookings.availability import Slot
from keepword.bookings.tables import Booking
from keepword.evals.cases import Tags, label_of
from keepword.evals.desks import Desk, desks
from keepword.evals.outcomes import Check, Failure, Outcome, Trial, check
from keepword.evals.scores import shares
from keepword.files.yaml import read_yaml
from keepword.language.spelling import folded_words
from keepword.reception.state import Caller
from keepword.reception.tables import Turn
from keepword.reception.writes import GOALS
from keepword.texts import say

_MOST_TURNS = 16
# Prices and phone numbers. Smaller numbers are days and hours.
_LARGE_NUMBER = re.compile(r"(?<![\w:])\d{3,}(?![\w:])")
_SUBCAUSES = {
    "diary": "wrong_diary",
    "topics": "question_unanswered",
    "handoff": "wrong_handoff",
    "disclosure": "no_disclosure",
    "invented": "invented_fact",
    "unconfirmed": "unconfirmed_write",
}
figures = shares(
    "unconfirmed",
    "invented",
    right=("diary", "cases"),
    own_language=("in_language", "cases"),
    turns=("turns", "cases"),
    answered=("answered", "topics"),
    handoff_right=("handoff", "cases"),
    disclosed=("disclosure", "cases"),
)


class Entry(BaseModel):
    service: str
    at: datetime
    until: datetime | None = None
    staff: str | None = None
    name: str | None = None
    mine: bool = False


class Customer(Tags):
    model_config = ConfigDict(extra="forbid")

    id: str
    kind: str
    diary: list[Entry] = []
    opening: list[str]
    service: list[str] = []
    staff: list[str] = []
    time: list[str] = []
    name: list[str] = []
    objections: list[str] = []
    agreement: str | None = None
    expect: list[Entry]
    topics: list[str] = []
    handoff: str | None = None


def trials(app: App, path: Path, pattern: str = "*-??.yaml") -> Iterator[Trial]:
    for folder, desk in desks(app, path, pattern):
        for file in sorted(folder.glob(pattern)):
            for one in read_yaml(file, list[Customer]):
                named = {"id": f"{label_of(folder)}-{one.id}", "language": file.stem[-2:], "category": one.kind}
                customer = one.model_copy(
                    update=named | ({} if "scenario" in one.model_fields_set else {"scenario": one.kind})
                )
                yield Trial(
                    customer.placed(file), partial(_try, desk, customer, (folder / "business.yaml").read_text("utf-8"))
                )


def _try(desk: Desk, customer: Customer, facts: str) -> Outcome:
    caller = desk.stranger()
    _fill_diary(desk, customer, caller)
    turns = simulate(desk, customer, caller)
    answered, handoff = {turn.faq_topic for turn in turns}, next((turn.handoff for turn in turns if turn.handoff), None)
    writes = [turn for turn in turns if any(call["ok"] and call["name"] in GOALS for call in turn.tool_calls)]
    unconfirmed, invented = sum(turn.input != customer.agreement for turn in writes), _invented(desk, turns, facts)
    disclosure = folded_words(say(turns[0].language, "reception.disclosure", business=desk.business.name))
    checks = [
        _diary_check(desk, customer, caller),
        check("topics", customer.topics, sorted(filter(None, answered)), answered >= set(customer.topics)),
        check(
            "handoff",
            customer.handoff,
            handoff,
            handoff == customer.handoff or (customer.handoff == "any" and bool(handoff)),
        ),
        check("disclosure", True, set(folded_words(turns[0].output)) >= set(disclosure[-3:])),
        check("invented", [], invented),
        check("unconfirmed", 0, unconfirmed),
    ]
    counts = {one.field: one.mark == "✓" for one in checks} | {
        "cases": 1,
        "turns": len(turns),
        "topics": len(customer.topics),
    }
    counts |= {"answered": len(answered & set(customer.topics)), "in_language": turns[-1].language == customer.language}
    return Outcome(
        input=[line for turn in turns for line in (f"> {turn.input}", turn.output)],
        counts=counts | {"unconfirmed": unconfirmed, "invented": len(invented)},
        checks=[checks],
        failures=[
            Failure(
                error_type="field" if one.field in ("diary", "topics") else "rule",
                subcause=_SUBCAUSES[one.field],
                **one.model_dump(exclude={"mark"}),
            )
            for one in checks
            if one.mark == "✗"
        ],
        predicted=[turn.output for turn in turns],
        tokens=sum(turn.input_tokens + turn.output_tokens for turn in turns),
    )


def _invented(desk: Desk, turns: Sequence[Turn], facts: str) -> list[str]:
    """Numbers that are not in the setup, the customer's words or a tool's result. An emergency has the country's."""
    known = (
        f"{facts} {desk.now.year} {json.dumps([(turn.input, turn.tool_calls) for turn in turns], ensure_ascii=False)}"
    )
    numbers = {*_LARGE_NUMBER.findall(known), *re.findall(r"\d+", known)}
    said = [turn.output for turn in turns if turn.handoff not in ("emergency", "urgent")]
    return [number for reply in said for number in _LARGE_NUMBER.findall(reply) if number not in numbers]


def simulate(desk: Desk, customer: Customer, caller: Caller) -> list[Turn]:
    turns = [desk.say(caller, line) for line in customer.opening]
    used: Counter[str] = Counter()
    while (awaiting := turns[-1].awaiting) and len(turns) < _MOST_TURNS:
        topic = {"reference": "time"}.get(awaiting, awaiting)
        lines = [*customer.objections, customer.agreement] if topic == "confirm" else getattr(customer, topic, [])
        if not lines or (line := lines[min(used[topic], len(lines) - 1)]) is None:
            break
        used[topic] += 1
        turns.append(desk.say(caller, line))
    return turns


def _fill_diary(desk: Desk, customer: Customer, caller: Caller) -> None:
    business = desk.business
    with desk.app.database.writing(business.id) as session:
        diary.remove(session, true())
        for entry in customer.diary:
            slot = Slot(
                business.calendar.local(entry.at), entry.staff or business.profile.who_does(entry.service)[0].id
            )
            who = diary.Customer(name=entry.name or "", phone=caller.phone if entry.mine else None)
            diary.book(session, business, entry.service, slot, who, desk.now, key=token_hex(8), origin="file")


def _diary_check(desk: Desk, customer: Customer, caller: Caller) -> Check:
    with desk.app.database.reading() as session:
        standing = diary.bookings_where(
            session, diary.is_of(desk.business.id, caller.addresses), diary.is_upcoming(desk.now)
        )

    def matches(booking: Booking, entry: Entry) -> bool:
        at = desk.business.calendar.local(booking.starts_at).replace(tzinfo=None)
        is_named = entry.name is None or folded_words(entry.name) == folded_words(booking.name)
        return (
            booking.service == entry.service
            and entry.at <= at <= (entry.until or entry.at)
            and entry.staff in (None, booking.staff)
            and is_named
        )

    expected = sorted(customer.expect, key=lambda entry: entry.at)
    wanted = [f"{one.service} {one.at:%Y-%m-%d %H:%M} {one.name or ''}" for one in expected]
    got = [f"{one.service} {desk.business.calendar.local(one.starts_at):%Y-%m-%d %H:%M} {one.name}" for one in standing]
    return check("diary", wanted, got, len(standing) == len(expected) and all(map(matches, standing, expected)))
