"""A message as the engines see it, whether or not it is stored."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum


class Kind(StrEnum):
    TEXT = "text"
    MEDIA = "media"
    VOICE = "voice"
    POLL = "poll"
    DELETED = "deleted"
    REACTION = "reaction"
    SYSTEM = "system"
    OTHER = "other"


READABLE = (Kind.TEXT, Kind.MEDIA, Kind.VOICE)
# What can change the list.
MEANINGFUL = (*READABLE, Kind.REACTION)


@dataclass(frozen=True, slots=True, kw_only=True)
class Message:
    """`text` is a person's own words. `detail` is what WhatsApp wrote: a file name, a poll, an emoji.

    `quoted` is the message that this one replies or reacts to. A `served` one was reception's to answer.
    """

    id: int
    at: datetime
    sender: str | None
    outgoing: bool
    kind: Kind = Kind.TEXT
    text: str | None = None
    detail: str | None = None
    edited: bool = False
    contact_id: int | None = None
    live: bool = False
    served: bool = False
    quoted: "Message | None" = None

    def is_from_sender_of(self, other: "Message") -> bool:
        return self.outgoing == other.outgoing and (self.outgoing or self.sender == other.sender)
