"""Reads WATI's webhooks, each one flat object."""

from typing import Any

from pydantic import AliasChoices, AliasGenerator, AliasPath, ConfigDict, Field
from pydantic.alias_generators import to_camel

from keepword.channels.cloud_api.errors import failure_by_code
from keepword.channels.happenings import (
    Content,
    Delivery,
    File,
    Happening,
    Identifier,
    Name,
    Part,
    Payload,
    Peer,
    Posted,
    Receipt,
    Text,
    Timestamp,
    Unreadable,
    dig,
    unknown_content,
)
from keepword.language.phones import canonical_phone

_RECEIPTS: dict[str, Delivery] = {"delivered": "delivered", "read": "read", "replied": "read", "failed": "failed"}
_KEPT_OF_A_RECEIPT = ("eventType", "id", "whatsappMessageId", "localMessageId", "failedCode")
_FILES = ("image", "video", "document", "sticker")


class _Message(Payload):
    model_config = ConfigDict(alias_generator=AliasGenerator(validation_alias=to_camel))

    id: Identifier = Field(validation_alias=AliasChoices("whatsappMessageId", "id"))
    timestamp: Timestamp = Field(validation_alias=AliasChoices("timestamp", "created"))
    type: Name = "text"
    text: Text | None = None
    choice: Text | None = Field(
        None,
        validation_alias=AliasChoices(
            AliasPath("listReply", "title"),
            AliasPath("interactiveButtonReply", "title"),
            AliasPath("buttonReply", "text"),
        ),
    )
    data: Any = None
    owner: bool = False
    sender_name: Name | None = None
    reply_context_id: Identifier | None = None
    forwarded: bool = False

    def content(self) -> Content:
        file = File(self.data, None) if isinstance(self.data, str) else None
        if self.type in ("audio", "voice"):
            return Content("voice", file=file)
        if self.type == "document":
            return Content("media", detail=self.text or self.type, file=file)
        if self.type in _FILES:
            return Content("media", self.text, self.type, file)
        if self.type == "reaction":
            return Content("reaction", detail=self.text)
        if self.type in ("location", "contacts", "order"):
            return Content("other", detail=self.type)
        words = self.choice or self.text
        is_text = self.type in ("text", "button", "interactive", "template")
        return Content("text", words) if words and is_text else unknown_content(self.type)


def _event(body: Any) -> str:
    return (dig(body, "eventType") or "").lower().partition("_v")[0]


def _delivery(event: str) -> Delivery | None:
    """The names of the events for failures are not documented, so any that ends in "failed" counts."""
    return next((delivery for ending, delivery in _RECEIPTS.items() if event.endswith(ending)), None)


def _addresses(body: Any) -> tuple[str, ...]:
    """What the business sent may name only the conversation, which incoming messages tie to a person."""
    phone, user, conversation = dig(body, "waId"), dig(body, "bsuid"), dig(body, "conversationId")
    found = (phone and canonical_phone(phone), user and f"user:{user}", conversation and f"wati:{conversation}")
    return tuple(filter(None, found))


def split(body: Any) -> list[Part]:
    number = (dig(body, "channelPhoneNumber") or "").lstrip("+") or None
    if _delivery(_event(body)):
        # A receipt repeats the text, and does not say which chat that is from.
        return [Part({key: body.get(key) for key in _KEPT_OF_A_RECEIPT}, number, wordless=True)]
    if _event(body) == "newcontactmessagereceived":
        return [Part(None, number, wordless=True)]
    return [Part(body, number, _addresses(body))]


def parse(body: Any) -> list[Happening]:
    event = _event(body)
    ids = tuple(filter(None, (dig(body, "id"), dig(body, "whatsappMessageId"))))
    tracker = dig(body, "localMessageId")
    if delivery := _delivery(event):
        failure = failure_by_code(dig(body, "failedCode")) if delivery == "failed" else None
        return [Receipt(ids, delivery, tracker, failure)]
    if event == "templatemessagesent":
        return [Receipt(ids, "sent", tracker)]
    if event not in ("message", "sessionmessagesent"):
        raise Unreadable(f"the type {(dig(body, 'eventType') or 'none')[:40]} is not known")
    message, addresses = _Message.model_validate(body), _addresses(body)
    if not addresses:
        raise Unreadable("a message names nobody")
    outgoing = message.owner or event == "sessionmessagesent"
    route = dig(body, "waId") or addresses[0]
    peer = Peer(addresses, route, None if outgoing else message.sender_name)
    return [
        Posted(
            id=message.id,
            other_id=dig(body, "id"),
            at=message.timestamp,
            chat=peer,
            sender=None if outgoing else peer,
            content=message.content(),
            reply_to=message.reply_context_id,
            forwarded=message.forwarded,
        )
    ]
