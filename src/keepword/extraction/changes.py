"""What an engine is given, and what it may propose."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Protocol, runtime_checkable

from keepword.commitments.item import Event, Item
from keepword.language.calendar import Calendar
from keepword.messages.message import Message

MAX_CHARACTERS = 20_000
RECENT_MESSAGES = 12


@dataclass(frozen=True, slots=True)
class Deadline:
    """`time_only` is for "make it 5", which keeps the day that the item has."""

    words: str
    due: date | datetime | None
    time_only: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Change:
    """An opening event makes a new item under `ref`; any other event changes the item that has it."""

    ref: str
    event: Event
    message_id: int
    quote: str
    confidence: float
    deadline: Deadline | None = None
    action: str = ""
    outside_party: str | None = None
    prompt_id: int | None = None


class OpenItems(Protocol):
    def in_play(self, now: datetime) -> list[Item]:
        """The items that a message written now could be about, the latest first."""


@runtime_checkable
class Metered(Protocol):
    def take_tokens(self) -> tuple[int, int]:
        """The input and output tokens that this thread has spent since it last asked."""


class Engine(Protocol):
    @property
    def batch_size(self) -> int: ...

    def propose(
        self, batch: Sequence[Message], recent: Sequence[Message], items: OpenItems, calendar: Calendar
    ) -> Iterator[Change]:
        """Each change is applied as it is yielded, so `items` already shows it when the engine goes on."""
