"""Reads the Cloud API's webhooks. One body can hold a thousand updates for several numbers."""

from collections.abc import Iterator
from typing import Any

from pydantic import AliasPath, Field

from keepword.channels.cloud_api.content import Body
from keepword.channels.cloud_api.errors import failure_by_code
from keepword.channels.happenings import (
    Content,
    Delivery,
    Happening,
    Identifier,
    Name,
    OwnNumber,
    Part,
    Payload,
    Peer,
    Posted,
    Readdressed,
    Receipt,
    TemplateReviewed,
    Timestamp,
    Unreadable,
    dig,
)
from keepword.language.phones import canonical_phone

_MESSAGES, _ECHOES, _HISTORY, _STATUSES = "messages", "message_echoes", "history", "statuses"
_NEW_IDS, _REVIEW = "user_id_update", "message_template_status_update"
_DELIVERIES: dict[str, Delivery] = {"sent": "sent", "delivered": "delivered", "read": "read", "played": "read"}


class _Edit(Payload):
    original_message_id: Identifier
    message: Body


class _Message(Body):
    id: Identifier
    timestamp: Timestamp
    edit: _Edit | None = None
    revokes: Identifier | None = Field(None, validation_alias=AliasPath("revoke", "original_message_id"))


class _Status(Payload):
    id: Identifier
    status: str
    biz_opaque_callback_data: str | None = None
    code: str | None = Field(None, validation_alias=AliasPath("errors", 0, "code"))


class _NewId(Payload):
    previous: Identifier = Field(validation_alias=AliasPath("user_id", "previous"))
    current: Identifier = Field(validation_alias=AliasPath("user_id", "current"))


class _Review(Payload):
    event: Name
    message_template_name: Name
    message_template_language: Name


class _Update(Payload):
    """One element of a webhook's lists, with what it needs of its envelope. `split` makes these."""

    kind: str
    item: Any
    own_phone: str | None = None
    account: Identifier | None = None
    phone: Identifier | None = None
    user: Identifier | None = None
    name: Name | None = None
    outgoing: bool = False


def _each(raw: Any, key: str) -> list[Any]:
    found = raw.get(key) if isinstance(raw, dict) else None
    return found if isinstance(found, list) else []


def split(body: Any) -> list[Part]:
    parts = []
    # 360dialog wraps a few fields in an envelope of its own.
    if isinstance(body, dict) and "event" in body and "data" in body:
        parts += _split_change({"field": body["event"], "value": body["data"]}, None)
    for entry in _each(body, "entry"):
        for change in _each(entry, "changes") or [entry]:
            parts += _split_change(change, dig(entry, "id"))
    return parts or [Part({"kind": "body", "item": body})]


def _split_change(change: Any, account: str | None) -> list[Part]:
    field, value = dig(change, "field"), change.get("value") if isinstance(change, dict) else None
    number, own = dig(value, "metadata", "phone_number_id"), dig(value, "metadata", "display_phone_number")
    envelope = {"own_phone": own, "account": account}
    if field == _REVIEW:
        return [Part({"kind": _REVIEW, "item": value} | envelope, number, wordless=True)]
    parts = [
        Part({"kind": kind, "item": item} | envelope, number, wordless=True)
        for kind in (_STATUSES, _NEW_IDS)
        for item in _each(value, kind)
    ]
    people = {key: one for one in _each(value, "contacts") for key in (dig(one, "wa_id"), dig(one, "user_id")) if key}
    for kind, item, phone, user, outgoing in _messages(value, own):
        person = people.get(phone or "") or people.get(user or "")
        phone, user = phone or dig(person, "wa_id"), user or dig(person, "user_id")
        name = dig(person, "profile", "name") or dig(person, "profile", "username")
        update = {"kind": kind, "item": item, "phone": phone, "user": user, "name": name, "outgoing": outgoing}
        group = dig(item, "group_id")
        parts.append(Part(update | envelope, number, (f"group:{group}",) if group else _addresses(phone, user)))
    if not parts and field == "smb_app_state_sync":
        return [Part(None, number, wordless=True)]
    return parts or [Part({"kind": field or "change", "item": value}, number)]


def _messages(value: Any, own: str | None) -> Iterator[tuple[str, Any, str | None, str | None, bool]]:
    """Each with the customer's phone and user id, and whether the business wrote it."""

    def is_own(phone: str | None) -> bool:
        return bool(phone and own and canonical_phone(phone) == canonical_phone(own))

    for item in _each(value, _MESSAGES):
        yield _MESSAGES, item, dig(item, "from"), dig(item, "from_user_id"), False
    for item in _each(value, _ECHOES):
        # Sources disagree on which side `to` is in an echoed edit.
        phone = dig(item, "from") if is_own(dig(item, "to")) else dig(item, "to")
        yield _ECHOES, item, phone, dig(item, "to_user_id"), True
    for chunk in _each(value, _HISTORY):
        for thread in _each(chunk, "threads"):
            for item in _each(thread, _MESSAGES):
                yield _HISTORY, item, dig(thread, "id"), None, is_own(dig(item, "from"))


def _addresses(phone: str | None, user: str | None) -> tuple[str, ...]:
    known = [canonical_phone(phone) if phone.lstrip("+").isdecimal() else f"user:{phone}"] if phone else []
    return tuple(dict.fromkeys([*known, f"user:{user}"] if user else known))


def _person(phone: str | None, user: str | None, name: str | None = None) -> Peer:
    if not (addresses := _addresses(phone, user)):
        raise Unreadable("a message names nobody")
    return Peer(addresses, phone if phone and addresses[0].startswith("+") else addresses[0], name)


def parse(payload: Any) -> list[Happening]:
    update = _Update.model_validate(payload)
    own = OwnNumber(update.own_phone and canonical_phone(update.own_phone), update.account)
    if update.kind in (_MESSAGES, _ECHOES, _HISTORY):
        return [own, *_posted(update, _Message.model_validate(update.item))]
    if update.kind == _STATUSES:
        return [own, *_receipts(_Status.model_validate(update.item))]
    if update.kind == _NEW_IDS:
        ids = _NewId.model_validate(update.item)
        return [Readdressed(_addresses(None, ids.previous), _person(None, ids.current))]
    if update.kind == _REVIEW:
        review = _Review.model_validate(update.item)
        return [TemplateReviewed(review.message_template_name, review.message_template_language, review.event.lower())]
    raise Unreadable(f"nothing known is in this {update.kind[:40]}")


def _posted(update: _Update, message: _Message) -> Iterator[Happening]:
    person, group = _person(update.phone, update.user, update.name), dig(update.item, "group_id")
    revised = message.edit.original_message_id if message.edit else message.revokes
    content = Content("deleted") if message.revokes else (message.edit.message if message.edit else message).content()
    yield Posted(
        id=revised or message.id,
        at=message.timestamp,
        chat=Peer((f"group:{group}",), f"group:{group}") if group else person,
        sender=None if update.outgoing else person,
        content=content,
        revises=bool(revised),
        reply_to=message.reaction.message_id if message.reaction else message.context.id,
        forwarded=message.context.forwarded or message.context.frequently_forwarded,
        historic=update.kind == _HISTORY,
    )
    if message.system.wa_id or message.system.user_id:
        yield Readdressed(person.addresses, _person(message.system.wa_id, message.system.user_id))


def _receipts(status: _Status) -> list[Receipt]:
    tracker = status.biz_opaque_callback_data
    if status.status == "failed":
        return [Receipt((status.id,), "failed", tracker, failure_by_code(status.code))]
    return [Receipt((status.id,), _DELIVERIES[status.status], tracker)] if status.status in _DELIVERIES else []
