"""Fetches a message's file before its link expires, and transcribes a voice note before its chat is read."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import select, update
from sqlalchemy.orm import Session, undefer

from keepword.business.connections import client_of
from keepword.business.tables import Connection
from keepword.business.vault import Vault
from keepword.channels.failures import PASSING, ChannelFailure
from keepword.db import Database
from keepword.db.base import could_be_id
from keepword.errors import KeepwordError, without_details
from keepword.messages.message import Kind
from keepword.messages.tables import Attachment, Chat, MessageRow
from keepword.messages.unread import read_again, schedule
from keepword.speech import SpeechFailed
from keepword.speech.hearing import LONGEST_NOTE, Transcriber

TRANSCRIBED = "transcribed"
_WAITS = [timedelta(seconds=seconds) for seconds in (2, 10, 60, 600, 3600)]


def due_attachments(session: Session, business_id: int, now: datetime) -> Sequence[int]:
    return session.scalars(
        select(Attachment.id).where(Attachment.business_id == business_id, Attachment.due_at <= now)
    ).all()


def fetch(
    database: Database, attachment_id: int, vault: Vault, transcriber: Transcriber | None, limit: int, now: datetime
) -> None:
    with database.reading() as session:
        query = select(Attachment, MessageRow, Chat, Connection).select_from(Attachment).join(MessageRow).join(Chat)
        query = query.join(Connection, Chat.connection_id == Connection.id).options(undefer(Attachment.content))
        found = session.execute(query.where(Attachment.id == attachment_id, Attachment.due_at <= now)).first()
    if found is None:
        return
    attachment, message, chat, connection = found
    transcriber = transcriber if message.kind == Kind.VOICE else None
    content, text, problem, may_pass = attachment.content, None, None, False
    try:
        if content is None:
            most = max(limit, LONGEST_NOTE) if transcriber else limit
            client = client_of(connection, vault)
            content = client.download(attachment.reference, chat.route or "", message.external_id or "", most)
        if transcriber and len(content) > LONGEST_NOTE:
            problem = f"the note is larger than {LONGEST_NOTE // 2**20} MB"
        elif transcriber:
            text = transcriber(content, attachment.mime_type).text
    except ChannelFailure as failure:
        problem, may_pass = failure.reason, failure.fault in PASSING
    except SpeechFailed as failure:
        problem, may_pass = failure.reason, failure.may_pass
    except Exception as error:
        problem, may_pass = without_details(error), True

    with database.writing(attachment.business_id) as session:
        row = session.get(Attachment, attachment_id)
        if row is None or row.attempts != attachment.attempts:
            return
        if content is not None and len(content) <= limit:
            row.content, row.size = content, len(content)
        row.due_at = now + _WAITS[row.attempts] if may_pass and row.attempts < len(_WAITS) else None
        row.attempts, row.problem, row.holds_chat = row.attempts + 1, problem, False
        if transcriber:
            _set_transcript(session, session.get_one(MessageRow, row.message_id), text, problem, now)


def _set_transcript(
    session: Session, message: MessageRow, text: str | None, problem: str | None, now: datetime
) -> None:
    chat = session.get_one(Chat, message.chat_id)
    message.detail = TRANSCRIBED if text else f"not transcribed: {problem or 'no speech was heard'}"
    if text:
        message.text = text
        read_again(chat, message, now)
    else:
        schedule(chat, now)


def retry_attachments(session: Session, business_id: int, now: datetime) -> int:
    """Files that failed, and voice notes that have no transcript. Returns how many."""
    is_untranscribed = select(MessageRow.id).filter_by(id=Attachment.message_id, kind=Kind.VOICE, text=None).exists()
    is_wanting = Attachment.due_at.is_(None) & (Attachment.problem.is_not(None) | is_untranscribed)
    ids = session.scalars(select(Attachment.id).where(Attachment.business_id == business_id, is_wanting)).all()
    if ids:
        session.execute(update(Attachment), [{"id": one, "due_at": now, "attempts": 0} for one in ids])
    return len(ids)


def file_of(session: Session, business_id: int, message_id: int) -> bytes:
    query = select(Attachment).filter_by(business_id=business_id, message_id=message_id)
    attachment = session.scalar(query) if could_be_id(message_id) else None
    if attachment is None or attachment.content is None:
        reason = f": {attachment.problem or 'it has not been fetched yet'}" if attachment else ""
        raise KeepwordError(f"Message {message_id} has no stored file{reason}.")
    return attachment.content
