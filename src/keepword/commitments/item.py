"""A commitment, or something that may become one, whether or not it is stored."""

from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum

from keepword.messages.message import Message


class Status(StrEnum):
    WAITING = "waiting"
    DONE = "done"
    CANCELLED = "cancelled"
    ASKED = "asked"
    REFUSED = "refused"
    SUGGESTED = "suggested"


COMMITTED = (Status.WAITING, Status.DONE, Status.CANCELLED)
CLOSED = (Status.DONE, Status.CANCELLED)
NOT_TAKEN_ON = (Status.ASKED, Status.REFUSED, Status.SUGGESTED)
# A doubtful request is kept out of sight, because a yes can still show that it was one.
SURE_ENOUGH_TO_LIST = 0.5


class PartyKind(StrEnum):
    ME = "me"
    CONTACT = "contact"
    THIRD_PARTY = "third_party"


class Event(StrEnum):
    """What a message did to an item."""

    PROMPTED = "prompted"
    PROMISED = "promised"
    REQUESTED = "requested"
    REPORTED = "reported"
    SUGGESTED = "suggested"
    ACCEPTED = "accepted"
    REFUSED = "refused"
    REPEATED = "repeated"
    CHASED = "chased"
    RESCHEDULED = "rescheduled"
    PROGRESSED = "progressed"
    DELIVERED = "delivered"
    RECEIVED = "received"
    CANCELLED = "cancelled"


OPENING_EVENTS = (Event.PROMISED, Event.REQUESTED, Event.REPORTED, Event.SUGGESTED)


class Pin(StrEnum):
    """What the owner set by hand, and no reading may change."""

    STATUS = "status"
    ACTION = "action"
    DUE = "due"
    PARTY = "party"


@dataclass(frozen=True, slots=True)
class Party:
    kind: PartyKind
    name: str

    @property
    def key(self) -> tuple[PartyKind, str]:
        """The owner is one party, under whatever name."""
        return self.kind, "" if self.kind is PartyKind.ME else self.name

    def is_same(self, other: "Party") -> bool:
        return self.key == other.key


def party_of(message: Message) -> Party:
    return Party(PartyKind.ME if message.outgoing else PartyKind.CONTACT, message.sender or "")


@dataclass(frozen=True, slots=True)
class Standing:
    """What a message can change in an item."""

    party: Party
    status: Status
    deadline: str | None
    due: date | datetime | None
    confidence: float
    touched: int


@dataclass(frozen=True, slots=True)
class Source:
    """`before` lets a reading be taken back. The message that opened the item has none."""

    message: Message
    event: Event
    quote: str
    before: Standing | None = None


@dataclass(kw_only=True, eq=False, slots=True)
class Item:
    """`ref` names the item to an engine. `touched` orders a chat's items by their latest change."""

    ref: str
    id: int | None = None
    party: Party
    action: str
    status: Status
    deadline: str | None = None
    due: date | datetime | None = None
    context: str = ""
    confidence: float = 1.0
    sources: list[Source] = field(default_factory=list)
    pins: set[Pin] = field(default_factory=set)
    touched: int = 0
    in_review: bool = False
    snoozed_until: date | None = None

    @property
    def origin(self) -> Source:
        """Only for an item that has sources; one that the owner added has none."""
        return next((source for source in self.sources if source.event in OPENING_EVENTS), self.sources[0])

    @property
    def standing(self) -> Standing:
        return Standing(self.party, self.status, self.deadline, self.due, self.confidence, self.touched)

    @property
    def messages(self) -> list[Message]:
        return list({source.message.id: source.message for source in self.sources}.values())

    @property
    def due_day(self) -> date | None:
        return self.due.date() if isinstance(self.due, datetime) else self.due

    def is_overdue(self, now: datetime) -> bool:
        if self.status is not Status.WAITING or self.due is None:
            return False
        return self.due < now if isinstance(self.due, datetime) else self.due < now.date()
