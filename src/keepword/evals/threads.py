"""Scores an engine on whole threads."""

from collections import Counter
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path

from pydantic import BaseModel, Field

from keepword.commitments.item import COMMITTED, Item, PartyKind, Status
from keepword.evals.scores import Figures, Report, read_cases, retrieval, share
from keepword.extraction.changes import Engine
from keepword.extraction.reading import read_whole
from keepword.inbox.exports.content import read_content
from keepword.language.calendar import Calendar, find_zone
from keepword.messages.message import Message

OWNER = "Me"


class Said(BaseModel):
    at: datetime
    sender: str = Field(alias="from")
    text: str


class Expected(BaseModel):
    party: str
    action: str
    source: int
    due: date | None
    status: Status


class ThreadCase(BaseModel):
    id: str
    lang: str
    tz: str
    messages: list[Said]
    expected: list[Expected]

    @property
    def calendar(self) -> Calendar:
        return Calendar.for_zone(find_zone(self.tz))

    def as_messages(self) -> list[Message]:
        calendar = self.calendar
        messages = []
        for number, said in enumerate(self.messages, 1):
            content = read_content(said.text, iphone=False, marked_line=False)
            message = Message(id=number, at=calendar.local(said.at), sender=said.sender, outgoing=said.sender == OWNER)
            messages.append(replace(message, kind=content.kind, text=content.text, detail=content.detail))
        return messages


def _figures(counts: Counter[str]) -> Figures:
    return retrieval(counts) | {"all_right": share(counts["all_right"], counts["expected"])}


def score_threads(engine: Engine, path: Path) -> Report:
    """An item is found when its party is right and it cites the expected source; `all_right` adds date and status."""
    report = Report(_figures)
    for case in read_cases(path, ThreadCase):
        ledger = read_whole(engine, case.id, case.as_messages(), case.calendar)
        found = [item for item in ledger.items if item.status in COMMITTED]
        pairs = _pair_up(case.expected, found)
        wrong = [(case.expected[index], item) for index, item in pairs.items() if _errors(case.expected[index], item)]
        report.add(
            case.lang,
            expected=len(case.expected),
            found=len(found),
            matched=len(pairs),
            all_right=len(pairs) - len(wrong),
        )
        report.failures += [
            *(f"{case.id} missed: {one.action}" for index, one in enumerate(case.expected) if index not in pairs),
            *(f"{case.id} not expected: {item.action}" for item in found if item not in pairs.values()),
            *(f"{case.id} {' and '.join(_errors(one, item))}: {one.action}" for one, item in wrong),
        ]
    return report


def _pair_up(expected: list[Expected], found: list[Item]) -> dict[int, Item]:
    """One to one. Where a message makes two items for one party, those that agree best are paired."""
    candidates = [
        (item.origin.message.id != one.source + 1, len(_errors(one, item)), index, place)
        for index, one in enumerate(expected)
        for place, item in enumerate(found)
        if one.party == (item.party.name if item.party.kind is PartyKind.CONTACT else item.party.kind)
        and any(message.id == one.source + 1 for message in item.messages)
    ]
    pairs: dict[int, Item] = {}
    for *_, index, place in sorted(candidates):
        if index not in pairs and found[place] not in pairs.values():
            pairs[index] = found[place]
    return pairs


def _errors(expected: Expected, item: Item) -> list[str]:
    checks = (("due", item.due_day, expected.due), ("status", item.status, expected.status))
    return [f"{name} {got}, not {wanted}" for name, got, wanted in checks if got != wanted]
