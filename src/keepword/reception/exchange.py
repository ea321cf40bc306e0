"""One turn, from the customer's line to everything that is to be stored."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from copy import copy
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Self

from sqlalchemy.orm import Session

from keepword.business.tables import Business
from keepword.knowledge.search import Library
from keepword.reception.state import Awaiting, Caller, Incoming, Proposal, State
from keepword.reception.voice import Voice

# After these a person has the chat. After any other note, reception carries on.
HOLDING = (
    "emergency",
    "wants_human",
    "upset",
    "misunderstood",
    "unanswered",
    "failure",
    "unverified",
    "no_slots",
    "too_many",
    "late",
    "language",
    "busy",
    "too_long",
)
HANDOFFS = (*HOLDING, "urgent", "unreadable")
_MISUNDERSTANDINGS = _MOST_READ_OUT = 3


@dataclass
class Usage:
    model: str = "local"
    prompt_version: str | None = None
    requests: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    # Why the model could not be asked.
    outage: str | None = None


@dataclass(frozen=True)
class PastTurn:
    input: str
    output: str
    tool_calls: list[dict[str, Any]]


@dataclass
class Exchange:
    business: Business
    caller: Caller
    incoming: Incoming
    state: State
    now: datetime
    history: Sequence[PastTurn]
    reading: Callable[[], AbstractContextManager[Session]]
    library: Callable[[], Library]
    lines: list[str] = field(default_factory=list)
    awaiting: Awaiting | None = None
    choices: list[str] = field(default_factory=list)
    faq_topic: str | None = None
    # The reasons for which the owner gets a note.
    notes: list[str] = field(default_factory=list)
    # The write to which this line says yes, and the appointments that it confirms in answer to a reminder.
    agreed: Proposal | None = None
    attends: Sequence[str] = ()
    calls: list[dict[str, Any]] = field(default_factory=list)
    validation_errors: list[str] = field(default_factory=list)
    usage: Usage = field(default_factory=Usage)
    was_understood: bool = True
    carries_on: bool = False

    @property
    def voice(self) -> Voice:
        return Voice(self.business, self.state.language, self.state.script, self.caller.is_calling)

    @property
    def local_now(self) -> datetime:
        return self.business.calendar.local(self.now)

    @property
    def handoff(self) -> str | None:
        return min((reason for reason in self.notes if reason in HANDOFFS), key=HANDOFFS.index, default=None)

    @property
    def is_handed_over(self) -> bool:
        return self.handoff in HOLDING and not self.carries_on

    def say(self, key: str, **values: object) -> None:
        self.lines.append(self.voice.say(key, **values))

    def ask(self, awaiting: Awaiting, key: str, options: Sequence[str] = (), **values: object) -> None:
        self.say(key, **values)
        if not self.caller.is_calling:
            self.lines += [f"{number}) {option}" for number, option in enumerate(options, 1)]
        elif options:
            self.lines.append(self.voice.either(options[:_MOST_READ_OUT]))
        self.awaiting, self.choices = awaiting, list(options)

    def offer(self, key: str, moments: Sequence[datetime], **values: object) -> None:
        self.ask("time", key, self.voice.moments(moments), **values)
        self.say("pick")
        self.await_slot(moments)

    def await_slot(self, moments: Sequence[datetime]) -> None:
        self.awaiting, self.choices = "time", [self.voice.label(one) for one in moments]
        self.state.wish.offered = list(moments)
        self.state.slot_labels |= dict(zip(self.choices, moments, strict=True))

    def read_back(self) -> None:
        assert self.state.proposal
        self.lines.append(self.state.proposal.read_back)
        self.awaiting, self.choices = "confirm", [self.voice.say("yes"), self.voice.say("no")]

    def pass_on(self, reason: str) -> None:
        """Tells the customer, and leaves the note that makes it true."""
        if reason in self.notes or self.is_handed_over:
            return
        self.notes.append(reason)
        keys = {"question": "missed", "message": "noted", "medical_advice": "no_advice"}
        self.lines.append(self.voice.handoff(reason) if reason in HANDOFFS else self.voice.say(keys[reason]))
        if self.caller.is_calling and not (self.caller.phone or self.state.phone or reason in HOLDING):
            self.say("hidden_number")
        if reason in HANDOFFS:
            self.calls.append({"name": "handoff_to_human", "arguments": {"reason": reason}, "ok": True, "result": {}})

    def misunderstand(self, *, says_so: bool = True) -> None:
        self.state.misunderstandings += self.was_understood
        self.was_understood = False
        if self.state.misunderstandings >= _MISUNDERSTANDINGS:
            self.lines = []
            self.pass_on("misunderstood")
        elif says_so:
            self.say("not_understood")

    def fork(self) -> Self:
        """A copy in which an engine can try its hand."""
        other = copy(self)
        other.state = self.state.model_copy(deep=True)
        for name in ("lines", "choices", "notes", "calls"):
            setattr(other, name, list(getattr(self, name)))
        return other
