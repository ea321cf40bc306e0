"""Webhook bodies. A person is a phone with its plus, or a provider's id."""

import hashlib
import hmac
import json
from itertools import count

from tests.fakes.cloud_api import ACCOUNT, NUMBER_ID
from tests.fakes.green_api import INSTANCE

SECRET = "the-webhook-secret"
OWNER, OFFICE, DANA, TOM = "+447700900001", "+447700900002", "+447700900011", "+447700900012"
_IDS = count(1)


def new_id():
    return f"ID{next(_IDS):08}"


def chat_id(who):
    return who if "@" in who else f"{who[1:]}@c.us"


def green(kind, at, **fields):
    instance = {"idInstance": int(INSTANCE), "wid": chat_id(OWNER), "typeInstance": "whatsapp"}
    return {"typeWebhook": kind, "instanceData": instance, "timestamp": int(at.timestamp()), **fields}


def green_message(who, data, at, *, kind="incomingMessageReceived", id=None, name="Dana", saved="", author=None):
    """`data` is a text, or the message's `messageData`."""
    if isinstance(data, str):
        data = {"typeMessage": "textMessage", "textMessageData": {"textMessage": data}}
    sender = {"chatId": chat_id(who), "sender": chat_id(author or who), "chatName": name, "senderContactName": saved}
    sender["senderName"] = f"Member {author[-2:]}" if author else name
    return green(kind, at, idMessage=id or new_id(), senderData=sender, messageData=data)


def green_reply(text, to):
    return {"typeMessage": "quotedMessage", "extendedTextMessageData": {"text": text, "stanzaId": to}}


def green_reaction(emoji, to):
    return {
        "typeMessage": "reactionMessage",
        "extendedTextMessageData": {"text": emoji},
        "quotedMessage": {"stanzaId": to},
    }


def green_edit(text, of):
    return {"typeMessage": "editedMessage", "editedMessageData": {"textMessage": text, "stanzaId": of}}


def green_deletion(of):
    return {"typeMessage": "deletedMessage", "deletedMessageData": {"stanzaId": of}}


def green_file(kind, url, caption="", **fields):
    return {"typeMessage": f"{kind}Message", "fileMessageData": {"downloadUrl": url, "caption": caption, **fields}}


def history_row(who, text, at, *, outgoing=False, id=None, **fields):
    row = {"idMessage": id or new_id(), "timestamp": int(at.timestamp()), "chatId": chat_id(who)}
    side = {"type": "outgoing"} if outgoing else {"type": "incoming", "senderId": chat_id(who), "senderName": "Dana"}
    return row | side | {"typeMessage": "textMessage", "textMessage": text} | fields


def cloud(field="messages", number=NUMBER_ID, **lists):
    value = {
        "messaging_product": "whatsapp",
        "metadata": {"display_phone_number": OFFICE[1:], "phone_number_id": number},
    }
    changes = [{"field": field, "value": value | lists}]
    return {"object": "whatsapp_business_account", "entry": [{"id": ACCOUNT, "changes": changes}]}


def cloud_item(who, content, at, *, id=None, **fields):
    content = {"type": "text", "text": {"body": content}} if isinstance(content, str) else content
    sender = {"from": who[1:]} if who.startswith("+") else {"from_user_id": who}
    return {"id": id or new_id(), "timestamp": str(int(at.timestamp())), **sender, **content, **fields}


def cloud_message(who, content, at, *, name="Dana", **fields):
    person = {"wa_id": who[1:]} if who.startswith("+") else {"user_id": who}
    return cloud(contacts=[{"profile": {"name": name}, **person}], messages=[cloud_item(who, content, at, **fields)])


def cloud_echo(to, content, at, **fields):
    return cloud("smb_message_echoes", message_echoes=[cloud_item(OFFICE, content, at, to=to[1:], **fields)])


def cloud_status(sent, status, at, code=None):
    receipt = {"id": sent.id, "status": status, "timestamp": str(int(at.timestamp())), "recipient_id": sent.to}
    errors = {"errors": [{"code": code}]} if code else {}
    return cloud(statuses=[receipt | errors | {"biz_opaque_callback_data": sent.tracker}])


def wati(who, text, at, *, event="message", id=None, **fields):
    name = id or new_id()
    return {
        "eventType": event,
        "id": name,
        "whatsappMessageId": f"wamid.{name}",
        "conversationId": f"conversation{who[1:]}",
        "type": "text",
        "text": text,
        "owner": event != "message",
        "timestamp": str(int(at.timestamp())),
        "channelPhoneNumber": OFFICE[1:],
        **({"waId": who[1:], "senderName": "Dana"} if event == "message" else {}),
        **fields,
    }


def signed(provider, body, secret=SECRET):
    """The path, headers and bytes with which that provider posts a body."""
    content = body if isinstance(body, bytes) else json.dumps(body).encode()
    if provider == "wati":
        return f"/webhook/wati?secret={secret}", {}, content
    if provider == "cloud-api":
        signature = hmac.new(secret.encode(), content, hashlib.sha256).hexdigest()
        return "/webhook/cloud-api", {"X-Hub-Signature-256": f"sha256={signature}"}, content
    return f"/webhook/{provider}", {"Authorization": f"Bearer {secret}"}, content
