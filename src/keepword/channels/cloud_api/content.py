"""What a Cloud API message says."""

from pydantic import AliasPath, Field

from keepword.channels.happenings import Content, File, Identifier, Name, Payload, Text, unknown_content

_OTHERS = {"location": "location", "contacts": "contact card", "order": "order", "request_welcome": "opened the chat"}


class _Attachment(Payload):
    id: Identifier | None = None
    mime_type: Name | None = None
    caption: Text | None = None
    filename: Name | None = None


class _Choice(Payload):
    title: Text


class _Interactive(Payload):
    button_reply: _Choice | None = None
    list_reply: _Choice | None = None


class _Context(Payload):
    id: Identifier | None = None
    forwarded: bool = False
    frequently_forwarded: bool = False


class _Reaction(Payload):
    message_id: Identifier
    emoji: Name | None = None


class System(Payload):
    body: Text | None = None
    wa_id: Identifier | None = None
    user_id: Identifier | None = None


class Body(Payload):
    type: Name
    words: Text | None = Field(None, validation_alias=AliasPath("text", "body"))
    button_text: Text | None = Field(None, validation_alias=AliasPath("button", "text"))
    place: Name | None = Field(None, validation_alias=AliasPath("location", "name"))
    image: _Attachment | None = None
    video: _Attachment | None = None
    document: _Attachment | None = None
    sticker: _Attachment | None = None
    audio: _Attachment | None = None
    interactive: _Interactive = _Interactive()
    context: _Context = _Context()
    reaction: _Reaction | None = None
    system: System = System()

    def content(self) -> Content:
        choice = self.interactive.button_reply or self.interactive.list_reply
        if words := self.words or self.button_text or (choice and choice.title):
            return Content("text", words)
        if attached := self.image or self.video or self.document or self.sticker or self.audio:
            file = File(attached.id, attached.mime_type) if attached.id else None
            if self.audio:
                return Content("voice", file=file)
            return Content("media", attached.caption, attached.filename or self.type, file)
        if self.reaction:
            return Content("reaction", detail=self.reaction.emoji)
        if self.type == "system":
            return Content("system", detail=self.system.body)
        if self.type in _OTHERS:
            return Content("other", detail=f"location: {self.place}" if self.place else _OTHERS[self.type])
        if self.type in ("unsupported", "unknown", "media_placeholder"):
            return Content("other", detail="a message that WhatsApp does not pass on", incomplete=True)
        return unknown_content(self.type)
