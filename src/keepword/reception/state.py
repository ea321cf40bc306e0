"""Who is talking, what they sent, and where the conversation stands."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel

from keepword.language.dates.windows import Window

Awaiting = Literal["service", "staff", "time", "name", "phone", "reference", "confirm"]
# What a call can bring in place of a line.
Happening = Literal[
    "opened", "emergency", "wants_human", "language", "failure", "busy", "too_long", "voicemail", "hung_up"
]
Goal = Literal["book", "move", "cancel", "lookup"]


@dataclass(frozen=True)
class Caller:
    """As the channel vouches for them. The first address is their phone, unless WhatsApp hides it."""

    addresses: tuple[str, ...]
    connection_id: int | None = None
    chat_id: int | None = None
    # On the phone, an address is only the caller ID, which anyone can fake. Each call is a conversation of its own.
    is_calling: bool = False
    conversation_id: int | None = None

    @property
    def vouched(self) -> tuple[str, ...]:
        return () if self.is_calling else self.addresses

    @property
    def phone(self) -> str | None:
        return next((address for address in self.addresses if address.startswith("+")), None)


class Incoming(BaseModel):
    """A line, or a burst of them."""

    text: str
    written_at: datetime
    # What came with it and cannot be read, such as "image".
    unreadable: str | None = None
    # False when it was written before the last reply went out, or in answer to an older one.
    follows_reply: bool = True
    # The last thing that the business sent them was an appointment's reminder.
    follows_reminder: bool = False
    # None of this conversation's replies reached them.
    got_no_reply: bool = False
    is_too_late: bool = False
    staff_have_it: bool = False
    happening: Happening | None = None
    # The language in which a happening is to be answered.
    spoken_language: str | None = None


class Proposal(BaseModel):
    """A write that has been read back, and waits for a yes."""

    tool: str
    arguments: dict[str, Any]
    read_back: str


class Wish(BaseModel):
    """What the customer has said so far about one appointment."""

    goal: Goal | None = None
    service: str | None = None
    staff: str | None = None
    windows: list[Window] = []
    avoided: list[Window] = []
    takes_any_time: bool = False
    slot: datetime | None = None
    offered: list[datetime] = []
    patient: str | None = None
    is_for_another: bool = False
    reason: str | None = None
    # The appointment to move or cancel, those among which the customer is choosing, and what narrows them down.
    reference: str | None = None
    candidates: list[str] = []
    old: list[Window] = []
    # Typed by the customer, for an appointment that is not on their number.
    claimed_reference: str | None = None
    claimed_phone: str | None = None


class State(BaseModel):
    language: str
    script: str
    is_language_pinned: bool = False
    has_disclosed: bool = False
    awaiting: Awaiting | None = None
    wish: Wish = Wish()
    proposal: Proposal | None = None
    name: str | None = None
    phone: str | None = None
    last_reply: str = ""
    choices: list[str] = []
    # What each label that was ever offered stands for, since an old button can still be tapped.
    slot_labels: dict[str, datetime] = {}
    last_booked: str | None = None
    proven: list[str] = []
    missed: list[str] = []
    has_pet: bool = False
    was_urgent: bool = False
    misunderstandings: int = 0
    invalid_calls: int = 0
    failed_proofs: int = 0
