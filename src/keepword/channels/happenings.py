"""What a provider can tell us, in one form for all of them.

An address names a chat or a person: `+38970123456`, `lid:...`, `user:...` or `group:...`.
"""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from keepword.channels.failures import ChannelFailure, Fault

ContentKind = Literal["text", "media", "voice", "poll", "deleted", "reaction", "system", "other"]
Delivery = Literal["sent", "delivered", "read", "failed"]


class Unreadable(Exception):
    """Its message names the shape that is not known, and never quotes the event."""


class Payload(BaseModel):
    """Providers write null, "" or nothing for the same thing, and numbers with or without quotes."""

    model_config = ConfigDict(coerce_numbers_to_str=True, hide_input_in_errors=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, raw: Any) -> Any:
        return {key: value for key, value in raw.items() if value not in (None, "")} if isinstance(raw, dict) else raw


def _in_utc(moment: datetime) -> datetime:
    if not 2000 < moment.year < 3000:
        raise ValueError("not a time at which a message was sent")
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def _storable(text: Any) -> Any:
    return text.replace("\x00", "").encode(errors="replace").decode() if isinstance(text, str) else text


Timestamp = Annotated[datetime, AfterValidator(_in_utc)]
Text = Annotated[str, BeforeValidator(_storable)]
Name = Annotated[Text, AfterValidator(lambda name: " ".join(name.split())[:200])]
Identifier = Annotated[Text, Field(max_length=500)]


def dig(raw: Any, *keys: str) -> str | None:
    """A string or number deep in a body that has not been validated."""
    for key in keys:
        raw = raw.get(key) if isinstance(raw, dict) else None
    return _storable(str(raw)[:500]) if isinstance(raw, str | int) and raw != "" else None


@dataclass(frozen=True, slots=True)
class Part:
    """`number` is the provider's id of the number that it is for. A `wordless` part holds nobody's words.

    `name` is the chat's as an export would give it, and `is_own` marks the number's chat with itself.
    """

    payload: Any
    number: str | None = None
    addresses: tuple[str, ...] = ()
    wordless: bool = False
    name: str | None = None
    is_own: bool = False


@dataclass(frozen=True, slots=True)
class Peer:
    """`route` is the provider's own spelling, to which a reply goes. `name` is self-chosen; `saved_name` is not."""

    addresses: tuple[str, ...]
    route: str
    name: str | None = None
    saved_name: str | None = None

    @property
    def is_group(self) -> bool:
        return self.addresses[0].startswith("group:")


@dataclass(frozen=True, slots=True)
class File:
    """`reference` is a link or a media id. With none, the provider is asked by the message's id."""

    reference: str | None
    mime_type: str | None


@dataclass(frozen=True, slots=True)
class Content:
    """An `incomplete` message gives way to a later copy. One of an `unknown` type also keeps its event."""

    kind: ContentKind
    text: str | None = None
    detail: str | None = None
    file: File | None = None
    incomplete: bool = False
    unknown: bool = False


def unknown_content(kind: str) -> Content:
    return Content("other", detail=f"a message of the type {kind[:40]}", incomplete=True, unknown=True)


@dataclass(frozen=True, slots=True, kw_only=True)
class Posted:
    """A message, or with `revises` an edit or deletion of the message `id`. `sender` is None for the business."""

    id: str
    other_id: str | None = None  # WATI answers a send with an id of its own, and names both in the echo.
    at: datetime
    chat: Peer
    sender: Peer | None
    content: Content
    revises: bool = False
    edited: bool = False
    reply_to: str | None = None
    forwarded: bool = False
    by_api: bool = False
    historic: bool = False


@dataclass(frozen=True, slots=True)
class Receipt:
    ids: tuple[str, ...]
    delivery: Delivery
    tracker: str | None = None
    failure: ChannelFailure | None = None


@dataclass(frozen=True, slots=True)
class NumberState:
    """`fault` is None for a number that works."""

    fault: Fault | None
    at: datetime | None = None


@dataclass(frozen=True, slots=True)
class OwnNumber:
    phone: str | None
    account: str | None = None


@dataclass(frozen=True, slots=True)
class Readdressed:
    old: tuple[str, ...]
    new: Peer


@dataclass(frozen=True, slots=True)
class TemplateReviewed:
    name: str
    language: str
    status: str


Happening = Posted | Receipt | NumberState | OwnNumber | Readdressed | TemplateReviewed
