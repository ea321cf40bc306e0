"""Reads Green API's notifications, and the rows of its history."""

from typing import Any

from keepword.channels.failures import ChannelFailure, Fault
from keepword.channels.green_api.content import GreenPayload, MessageData
from keepword.channels.happenings import (
    Content,
    Delivery,
    Happening,
    Identifier,
    Name,
    NumberState,
    OwnNumber,
    Part,
    Peer,
    Posted,
    Receipt,
    Timestamp,
    Unreadable,
    dig,
)
from keepword.language.phones import canonical_phone

_INCOMING, _ECHO = "incomingMessageReceived", "outgoingAPIMessageReceived"
_MESSAGES = (_INCOMING, _ECHO, "outgoingMessageReceived")
_ABOUT_THE_NUMBER = ("outgoingMessageStatus", "stateInstanceChanged", "quotaExceeded")
_OF_NO_USE = ("incomingCall", "outgoingCall", "statusInstanceChanged", "deviceInfo", "incomingBlock")
_DELIVERIES: dict[str, Delivery] = {"sent": "sent", "delivered": "delivered", "read": "read"}
_FAILURES = {
    "failed": "WhatsApp did not take the message",
    "noAccount": "the recipient has no WhatsApp",
    "notInGroup": "the number is not in that group",
    "suspended": "WhatsApp has suspended sending from the number",
    "yellowCard": "WhatsApp has suspended sending from the number",
}
# `starting` and `sleepMode` pass by themselves, and say nothing about the link.
STATES = {
    "authorized": None,
    "notAuthorized": Fault.LOGGED_OUT,
    "blocked": Fault.LOGGED_OUT,
    "suspended": Fault.ACCOUNT,
    "yellowCard": Fault.ACCOUNT,
}


class _Sender(GreenPayload):
    chat_id: Identifier
    sender: Identifier | None = None
    chat_name: Name | None = None
    sender_name: Name | None = None
    sender_contact_name: Name | None = None


class _Message(GreenPayload):
    id_message: Identifier
    timestamp: Timestamp
    sender_data: _Sender
    message_data: MessageData


class _HistoryRow(_Sender):
    type: str
    id_message: Identifier
    timestamp: Timestamp
    sender_id: Identifier | None = None
    is_edited: bool = False
    is_deleted: bool = False
    send_by_api: bool = False


class _Status(GreenPayload):
    id_message: Identifier
    status: str


class _State(GreenPayload):
    state_instance: str
    timestamp: Timestamp | None = None


def address_of(chat_id: str) -> str | None:
    """None for stories, channels and whatever else is no conversation."""
    user, _, server = chat_id.partition("@")
    user = user.partition(":")[0]
    if server in ("c.us", "s.whatsapp.net") and user.isdecimal():
        return canonical_phone(user)
    return {"lid": f"lid:{user}", "g.us": f"group:{user}"}.get(server)


def _with_alias(address: str, author: str | None) -> tuple[str, ...]:
    """Who writes in a direct chat can come as a hidden id in one field and as a number in the other."""
    alias = address_of(author or "")
    return (address, alias) if alias and {alias[0], address[0]} == {"+", "l"} else (address,)


def split(body: Any) -> list[Part]:
    kind, number = dig(body, "typeWebhook"), dig(body, "instanceData", "idInstance")
    if kind in _ABOUT_THE_NUMBER:
        return [Part(body, number, wordless=True)]
    chat_id = dig(body, "senderData", "chatId") or dig(body, "chatId") or ""
    if kind in _OF_NO_USE or chat_id.endswith(("@broadcast", "@newsletter")):
        return [Part(None, number, wordless=True)]
    if (address := address_of(chat_id)) is None:
        return [Part(body, number)]
    field = "chatName" if address.startswith("group:") else "senderContactName"
    name = dig(body, "senderData", field) or dig(body, field)
    author = dig(body, "senderData", "sender") if kind == _INCOMING else dig(body, "senderId")
    return [
        Part(body, number, _with_alias(address, author), name=name, is_own=chat_id == dig(body, "instanceData", "wid"))
    ]


def parse(body: Any) -> list[Happening]:
    kind = dig(body, "typeWebhook")
    own = address_of(dig(body, "instanceData", "wid") or "")
    found: list[Happening] = [OwnNumber(own)] if own and own.startswith("+") else []
    if kind in _MESSAGES:
        return [*found, _posted(_Message.model_validate(body), kind)]
    if kind == "outgoingMessageStatus":
        return [*found, *_receipts(_Status.model_validate(body))]
    if kind == "stateInstanceChanged":
        state = _State.model_validate(body)
        known = state.state_instance in STATES
        return [*found, NumberState(STATES[state.state_instance], state.timestamp)] if known else found
    if kind == "quotaExceeded":
        return [*found, NumberState(Fault.QUOTA)]
    if kind is None and dig(body, "type") in ("incoming", "outgoing"):
        return [_from_history(_HistoryRow.model_validate(body), MessageData.model_validate(body))]
    raise Unreadable(f"the type {(kind or 'none')[:40]} is not known")


def _peer(chat_id: str, name: str | None, saved_name: str | None = None) -> Peer:
    address = address_of(chat_id)
    if address is None:
        raise Unreadable("the chat id is of a kind that is not known")
    return Peer((address,), chat_id, name or None, saved_name or None)


def _peers(data: _Sender, author: str | None, incoming: bool) -> tuple[Peer, Peer | None]:
    """The chat and the sender. On an outgoing message, only the chat's id and name can be trusted."""
    chat = _peer(data.chat_id, data.chat_name)
    if not incoming:
        return chat, None
    if chat.is_group:
        return chat, _peer(author or "", data.sender_name, data.sender_contact_name)
    addresses = _with_alias(chat.addresses[0], author)
    person = Peer(addresses, chat.route, data.chat_name or data.sender_name or None, data.sender_contact_name or None)
    return person, person


def _revised_id(data: MessageData) -> str | None:
    if data.type_message in ("editedMessage", "deletedMessage") and not data.revises:
        raise Unreadable("an edit or deletion names no message")
    return data.revises


def _posted(message: _Message, kind: str) -> Posted:
    data = message.message_data
    chat, sender = _peers(message.sender_data, message.sender_data.sender, kind == _INCOMING)
    return Posted(
        id=_revised_id(data) or message.id_message,
        at=message.timestamp,
        chat=chat,
        sender=sender,
        content=data.content(),
        revises=bool(data.revises),
        reply_to=data.reply_to or None,
        forwarded=bool(data.is_forwarded),
        by_api=kind == _ECHO,
    )


def _from_history(row: _HistoryRow, data: MessageData) -> Posted:
    chat, sender = _peers(row, row.sender_id, row.type == "incoming")
    return Posted(
        id=_revised_id(data) or row.id_message,
        at=row.timestamp,
        chat=chat,
        sender=sender,
        content=Content("deleted") if row.is_deleted else data.content(),
        revises=bool(data.revises),
        edited=row.is_edited,
        reply_to=data.reply_to or None,
        by_api=row.send_by_api,
        historic=True,
    )


def _receipts(status: _Status) -> list[Receipt]:
    if status.status in _FAILURES:
        return [Receipt((status.id_message,), "failed", None, ChannelFailure(Fault.REFUSED, _FAILURES[status.status]))]
    return [Receipt((status.id_message,), _DELIVERIES[status.status])] if status.status in _DELIVERIES else []
