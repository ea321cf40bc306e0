"""What a Green API message says. Webhooks nest it under `messageData`; history rows hold it flat."""

import re

from pydantic import AliasChoices, AliasGenerator, AliasPath, ConfigDict, Field
from pydantic.alias_generators import to_camel

from keepword.channels.happenings import Content, File, Identifier, Name, Payload, Text, unknown_content

_ERROR_MARKER = re.compile(r"\{\{SWE\d{3}\}\}")
_TEXTS = ("textMessage", "extendedTextMessage", "quotedMessage")
_FILES = {"imageMessage": "image", "videoMessage": "video", "documentMessage": "document", "stickerMessage": "sticker"}
_MENUS = ("buttonsMessage", "listMessage", "templateMessage", "interactiveButtons")
_OTHERS = {
    "contactMessage": "contact card",
    "contactsArrayMessage": "contact cards",
    "locationMessage": "location",
    "groupInviteMessage": "group invitation",
    "pollUpdateMessage": "vote in a poll",
}


class GreenPayload(Payload):
    model_config = ConfigDict(alias_generator=AliasGenerator(validation_alias=to_camel))


def _at(*paths: str) -> AliasChoices:
    return AliasChoices(*(AliasPath(*path.split(".")) for path in paths))


class MessageData(GreenPayload):
    type_message: Name
    text: Text | None = Field(
        None,
        validation_alias=_at(
            "textMessageData.textMessage",
            "extendedTextMessageData.text",
            "extendedTextMessage.text",
            "textMessage",
            *(f"{menu}.contentText" for menu in _MENUS),
        ),
    )
    caption: Text | None = Field(None, validation_alias=_at("fileMessageData.caption", "caption"))
    download_url: Text | None = Field(None, validation_alias=_at("fileMessageData.downloadUrl", "downloadUrl"))
    mime_type: Name | None = Field(None, validation_alias=_at("fileMessageData.mimeType", "mimeType"))
    file_name: Name | None = Field(None, validation_alias=_at("fileMessageData.fileName", "fileName"))
    new_text: Text | None = Field(None, validation_alias=_at("editedMessageData.textMessage"))
    new_caption: Text | None = Field(None, validation_alias=_at("editedMessageData.caption"))
    revises: Identifier | None = Field(
        None, validation_alias=_at("editedMessageData.stanzaId", "deletedMessageData.stanzaId")
    )
    reply_to: Identifier | None = Field(
        None,
        validation_alias=_at(
            "quotedMessage.stanzaId", "extendedTextMessageData.stanzaId", "extendedTextMessage.stanzaId"
        ),
    )
    label: Name | None = Field(
        None,
        validation_alias=_at(
            "pollMessageData.name", "contactMessageData.displayName", "locationMessageData.nameLocation"
        ),
    )
    is_forwarded: bool | None = Field(
        None,
        validation_alias=_at(
            "extendedTextMessageData.isForwarded",
            "textMessageData.isForwarded",
            "fileMessageData.isForwarded",
            "isForwarded",
        ),
    )

    def content(self) -> Content:
        kind, text = self.type_message, self.text or None
        if kind == "editedMessage":
            kind, text = "textMessage", self.new_text or self.new_caption or ""
        if text and _ERROR_MARKER.fullmatch(text.strip()):
            return Content("other", detail="a message that did not reach the linked device", incomplete=True)
        if kind in _TEXTS and text is not None:
            return Content("text", text or None)
        if kind in _MENUS:
            return Content("text", text) if text else Content("other", detail="menu")
        if kind in _FILES or kind == "audioMessage":
            file = File(self.download_url or None, self.mime_type)
            if kind == "audioMessage":
                return Content("voice", file=file)
            detail = self.file_name if kind == "documentMessage" and self.file_name else _FILES[kind]
            return Content("media", self.caption or None, detail, file)
        if kind == "reactionMessage":
            return Content("reaction", detail=text)
        if kind == "deletedMessage":
            return Content("deleted")
        if kind == "pollMessage":
            return Content("poll", detail=self.label)
        if kind in _OTHERS:
            return Content("other", detail=f"{_OTHERS[kind]}: {self.label}" if self.label else _OTHERS[kind])
        return unknown_content(kind)
