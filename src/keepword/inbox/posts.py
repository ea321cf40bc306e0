"""Stores a provider's messages, each once, with their edits, deletions and reactions in any order."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from keepword.channels.happenings import Posted
from keepword.contacts.tables import Contact
from keepword.messages.message import MEANINGFUL, Kind
from keepword.messages.tables import OWN_SENDER, Attachment, Chat, MessageRow, Origin
from keepword.messages.unread import read_again, schedule

NOT_YET_TRANSCRIBED = "not transcribed yet"
NO_SPEECH_SERVICE = "not transcribed: no speech service is set up"
# Times come in whole seconds, and a reaction must be read after its message even if it arrives first.
_AFTER_ITS_SECOND = timedelta(milliseconds=900)


class Posts:
    def __init__(
        self, session: Session, business_id: int, posted: Sequence[Posted], now: datetime, *, transcribes: bool
    ) -> None:
        self._session, self._business_id, self._now, self._transcribes = session, business_id, now, transcribes
        self._ids = {one.id for one in posted}
        self._added: list[MessageRow] = []
        self.reload()

    def reload(self) -> None:
        self._stored: dict[str | None, dict[int, MessageRow]] = {}
        for row in self._session.scalars(select(MessageRow).where(MessageRow.external_id.in_(self._ids))):
            if row.business_id == self._business_id:
                self._stored.setdefault(row.external_id, {})[row.chat_id] = row

    @property
    def added(self) -> list[MessageRow]:
        return [row for row in self._added if row in self._session]

    def twin_chat(self, chat: Chat, posted: Posted) -> Chat | None:
        """The chat that has this very message: history can name by phone whom a webhook names by a hidden id."""
        said = (posted.sender is None, posted.at, posted.content.text)
        for row in self._stored.get(posted.id, {}).values():
            if row.chat_id != chat.id and (row.outgoing, row.at, row.text) == said:
                other = self._session.get_one(Chat, row.chat_id)
                routes = sorted((one.route or "").partition("@")[2] for one in (chat, other))
                if other.connection_id == chat.connection_id and routes == ["c.us", "lid"]:
                    return other
        return None

    def is_new_live(self, chat: Chat, posted: Posted) -> bool:
        """Whether this is the first time that the message comes as news, even if history has brought it already."""
        row = self._stored.get(posted.id, {}).get(chat.id)
        return not (posted.historic or posted.revises) and (row is None or row.origin == Origin.HISTORY)

    def await_answer(self, chat: Chat, posted: Posted, received: datetime) -> None:
        row = self._stored[posted.id][chat.id]
        row.origin, row.received_at = Origin.LIVE, received
        row.unread = row.awaits_answer = row.kind in (Kind.TEXT, Kind.VOICE) and not row.automatic
        schedule(chat, self._now)

    def adopt(self, chat: Chat, provider_id: str | None, whatsapp_id: str) -> None:
        """Our copy of a send takes the id by which its echo, and replies to it, know it."""
        ours = select(MessageRow).where(MessageRow.chat_id == chat.id, MessageRow.external_id.in_([provider_id]))
        if chat.id not in self._stored.get(whatsapp_id, {}) and (row := self._session.scalar(ours)):
            row.external_id = whatsapp_id
            self._stored.setdefault(whatsapp_id, {})[chat.id] = row

    def store(
        self, chat: Chat, sender: Contact | None, posted: Posted, received: datetime, *, automatic: bool, to_read: bool
    ) -> MessageRow | None:
        """Returns the row, unless this is a repeat."""
        row = self._stored.get(posted.id, {}).get(chat.id)
        if row is None:
            row = self._new_row(chat, sender, posted, received)
            row.automatic = automatic
            row.unread = to_read and not automatic and row.kind in MEANINGFUL
        elif self._revise(row, posted, sender) if posted.revises else self._complete(row, posted, sender):
            if to_read and not row.automatic:
                read_again(chat, row, self._now)
        else:
            return None
        if row.kind == Kind.REACTION and row.reply_to:
            self._keep_latest_reaction(chat, row)
        return row

    def _new_row(self, chat: Chat, sender: Contact | None, posted: Posted, received: datetime) -> MessageRow:
        content = posted.content
        row = MessageRow(
            business_id=chat.business_id,
            chat_id=chat.id,
            external_id=posted.id,
            received_at=received,
            changed_at=posted.at if posted.revises or posted.edited else None,
            kind=content.kind,
            text=content.text,
            detail=content.detail,
            edited=posted.edited or (posted.revises and content.kind != "deleted"),
            incomplete=content.incomplete or posted.revises,
            automatic=False,
            unread=False,
            failures=0,
        )
        self._place(row, posted, sender)
        chat.had_message(posted.at)
        self._session.add(row)
        self._stored.setdefault(posted.id, {})[chat.id] = row
        self._added.append(row)
        if not posted.revises:
            self._attach(row, posted)
        return row

    def _place(self, row: MessageRow, posted: Posted, sender: Contact | None) -> None:
        row.at, row.reply_to = posted.at, posted.reply_to
        row.ordered_at = posted.at + _AFTER_ITS_SECOND if posted.content.kind == "reaction" else posted.at
        row.origin = Origin.HISTORY if posted.historic else Origin.LIVE
        row.sender, row.contact_id = (sender.name, sender.id) if sender else (OWN_SENDER, None)
        row.outgoing = sender is None

    def _revise(self, row: MessageRow, posted: Posted, sender: Contact | None) -> bool:
        content = posted.content
        if row.kind == Kind.DELETED:
            return False
        if content.kind == "deleted":
            return self._delete(row, posted.at)
        is_older = row.changed_at is not None and posted.at < row.changed_at
        if is_older or content.incomplete or row.contact_id != (sender and sender.id):
            return False
        is_news = row.text != content.text
        row.text, row.edited, row.changed_at = content.text, True, posted.at
        row.kind = content.kind if row.kind == Kind.OTHER else row.kind
        return is_news

    def _complete(self, row: MessageRow, posted: Posted, sender: Contact | None) -> bool:
        """A second copy adds something when the first only stood in for it, or when history shows a later state."""
        content = posted.content
        if content.kind == "deleted" and row.kind != Kind.DELETED:
            return self._delete(row, posted.at)
        if row.incomplete and not content.incomplete:
            self._place(row, posted, sender)
            row.incomplete = False
            if row.kind != Kind.DELETED:
                row.kind, row.detail = content.kind, content.detail
                row.text = row.text if row.edited else content.text
                self._attach(row, posted)
            return True
        if posted.edited and not row.edited and row.kind != Kind.DELETED:
            return self._revise(row, posted, sender)
        return False

    def _delete(self, row: MessageRow, at: datetime) -> bool:
        row.kind, row.text, row.detail, row.changed_at = Kind.DELETED, None, None, at
        self._session.flush()
        self._session.execute(delete(Attachment).filter_by(message_id=row.id))
        return True

    def _attach(self, row: MessageRow, posted: Posted) -> None:
        """Others' files are fetched. Of the owner's own, only voice notes are, to be transcribed."""
        file, is_voice = posted.content.file, row.kind == Kind.VOICE
        if is_voice:
            row.detail = NOT_YET_TRANSCRIBED if self._transcribes else NO_SPEECH_SERVICE
            row.detail = row.detail if file else "not transcribed: the provider gave no file"
        if file and (not row.outgoing or (is_voice and self._transcribes)):
            self._session.flush()
            self._session.add(
                Attachment(
                    business_id=row.business_id,
                    message_id=row.id,
                    reference=file.reference,
                    mime_type=file.mime_type,
                    due_at=self._now,
                    holds_chat=is_voice and self._transcribes,
                )
            )

    def _keep_latest_reaction(self, chat: Chat, row: MessageRow) -> None:
        """A person has one reaction to a message; a new one, or an empty one, takes the last away."""
        theirs = select(MessageRow).filter_by(reply_to=row.reply_to, kind=Kind.REACTION, contact_id=row.contact_id)
        *replaced, _ = self._session.scalars(theirs.filter_by(chat_id=chat.id).order_by(MessageRow.at, MessageRow.id))
        for earlier in replaced:
            if earlier.detail:
                earlier.detail = None
                read_again(chat, earlier, self._now)
