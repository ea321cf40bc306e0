"""A chat with the commitments that it holds."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, Field, model_validator

from keepword.commitments.item import Item, PartyKind, Status
from keepword.evals.cases import Tags, case_files, read_cases
from keepword.inbox.exports.content import read_content
from keepword.language.calendar import Calendar, find_zone
from keepword.messages.message import Message

OWNER = "Me"
SMALL_TALK = "small_talk"
_LINE = re.compile(r"(?P<at>\d{4}-\d\d-\d\d[ T]\d\d:\d\d) (?P<from>.+?): (?P<text>.*)", re.DOTALL)


class Said(BaseModel):
    at: datetime
    sender: str = Field(alias="from")
    text: str

    @model_validator(mode="before")
    @classmethod
    def _from_a_line(cls, written: Any) -> Any:
        if not isinstance(written, str):
            return written
        if not (parts := _LINE.fullmatch(written)):
            raise ValueError('a message is written as "2026-03-16 09:00 Sender: text"')
        return parts.groupdict()

    def __str__(self) -> str:
        return f"{self.at:%Y-%m-%d %H:%M} {self.sender}: {self.text}"


def _day_or_moment(written: Any) -> Any:
    is_moment = isinstance(written, str) and ":" in written
    return (datetime if is_moment else date).fromisoformat(written) if isinstance(written, str) else written


class Expected(BaseModel):
    """With no `status`, any will do."""

    party: Annotated[str, BeforeValidator(lambda name: PartyKind.ME if name == OWNER else name)]
    action: str
    source: int
    due: Annotated[datetime | date | None, BeforeValidator(_day_or_moment)] = None
    status: Status | None = None
    context: str | None = None

    @property
    def due_day(self) -> date | None:
        return self.due.date() if isinstance(self.due, datetime) else self.due


class ThreadCase(Tags):
    id: str
    tz: str = "UTC"
    messages: list[Said]
    expected: list[Expected]

    @model_validator(mode="after")
    def _names_what_is_there(self) -> Self:
        """Otherwise a slip in a label would count against the engine."""
        parties = {PartyKind.ME, PartyKind.THIRD_PARTY, *(one.sender for one in self.messages)}
        for one in self.expected:
            if not 0 <= one.source < len(self.messages):
                raise ValueError(f"{self.id} has no message {one.source}")
            if one.party not in parties and len(parties) > 3:
                raise ValueError(f'in {self.id}, "{one.party}" is not me, third_party or a sender')
        return self

    @property
    def calendar(self) -> Calendar:
        return Calendar.for_zone(find_zone(self.tz))

    def as_messages(self) -> list[Message]:
        """Their ids are their places, from 1."""
        calendar, messages = self.calendar, []
        for number, said in enumerate(self.messages, 1):
            content = read_content(said.text, iphone=False, marked_line=False)
            message = Message(id=number, at=calendar.local(said.at), sender=said.sender, outgoing=said.sender == OWNER)
            messages.append(replace(message, kind=content.kind, text=content.text, detail=content.detail))
        return messages


def party_label(item: Item) -> str:
    return item.party.name if item.party.kind is PartyKind.CONTACT else item.party.kind.value


def thread_cases(path: Path) -> Iterator[tuple[Tags, ThreadCase]]:
    """Of a corpus that has folders called `commitments`, only those."""
    files = case_files(path)
    for file in [one for one in files if one.parent.name == "commitments"] or files:
        yield from ((case.placed(file), case) for case in read_cases(file, ThreadCase))
