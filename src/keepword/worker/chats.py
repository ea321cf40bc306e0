"""Routes a chat's unread messages to their reader, and keeps one that cannot be read from holding up the rest."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta

from sqlalchemy.orm import Session

from keepword.app import App
from keepword.backoffice.control import answer_next
from keepword.business.tables import Business
from keepword.db import DatabaseUnavailable
from keepword.errors import KeepwordError, without_details
from keepword.extraction.reading import try_engine
from keepword.extraction.stored import Reading, begin_reading
from keepword.messages.chats import control_chat
from keepword.messages.tables import FAILURES_TO_PARK, Chat, MessageRow
from keepword.messages.unread import first_unread, mark_read, waits_for_voice
from keepword.outbox.queueing import tell_owner

# Saving a batch keeps webhooks waiting.
_LARGEST_BATCH = 256
_AFTER_A_FAILURE = timedelta(seconds=1)
_FOR_A_VOICE_NOTE = timedelta(seconds=5)
_SETBACKS_TO_TELL = 4
_LONGEST_SETBACK_SECONDS = 300
log = logging.getLogger(__name__)


def process_chat(app: App, chat_id: int, between_batches: Callable[[], None]) -> None:
    size, clock = _LARGEST_BATCH, app.clock
    while True:
        with app.database.reading() as session:
            chat = session.get(Chat, chat_id)
            # Reception goes first, since it decides which of the messages are the owner's business.
            if chat is None or chat.due_at is None or (chat.reply_due_at and not chat.is_control):
                return None
            business = session.get_one(Business, chat.business_id)
            is_held = waits_for_voice(session, chat_id)
            is_control = chat.is_control and control_chat(session, business) is chat
            reading = None if is_held or is_control else begin_reading(session, business, chat)
        if is_control and not is_held:
            return _answer_owner(app, business, chat_id)
        if reading is None:
            return _settle(app, business, chat_id, clock())
        try:
            size = min(size, app.engine.batch_size)
            if reading.run(app.database, app.engine, size, clock(), between_batches=between_batches):
                return None
        except DatabaseUnavailable:
            raise
        except Exception as error:
            if not (_is_to_blame(reading, error) or (chat.setbacks and _engine_works(app))):
                return _set_back(app, business, chat_id, error, clock())
            if not reading.at_hand:
                raise
            if len(reading.at_hand) == 1:
                return _count_failure(app, business, reading.at_hand[0].id, error, clock())
            # Halving finds the message, and lets those before it through.
            size = (len(reading.at_hand) + 1) // 2


def _is_to_blame(reading: Reading, error: Exception) -> bool:
    """Whether the messages are, and not an engine that is away or wrongly set up."""
    return bool(reading.at_hand) and getattr(error, "because_of_input", not isinstance(error, KeepwordError))


def _engine_works(app: App) -> bool:
    """A model can also time out or break on one message alone, which looks just like being away."""
    try:
        try_engine(app.engine)
    except Exception:
        return False
    return True


def _answer_owner(app: App, business: Business, chat_id: int) -> None:
    while True:
        with app.database.reading() as session:
            message = first_unread(session, chat_id)
        try:
            if not answer_next(app.back_office, business, chat_id, app.clock):
                return None
        except DatabaseUnavailable:
            raise
        except Exception as error:
            if message is None:
                raise
            return _count_failure(app, business, message.id, error, app.clock())


def _settle(app: App, business: Business, chat_id: int, now: datetime) -> None:
    """For a chat that was due, and has nothing to read or has to wait."""
    with app.database.writing(business.id) as session:
        if chat := session.get(Chat, chat_id):
            if waits_for_voice(session, chat_id):
                chat.due_at = now + _FOR_A_VOICE_NOTE
            else:
                mark_read(session, chat, [], now)


def _set_back(app: App, business: Business, chat_id: int, error: Exception, now: datetime) -> None:
    log.warning("Chat %d will be read later: %s", chat_id, without_details(error))
    with app.database.writing(business.id) as session:
        if chat := session.get(Chat, chat_id):
            chat.setbacks += 1
            chat.due_at = now + timedelta(seconds=min(2 ** min(chat.setbacks, 10), _LONGEST_SETBACK_SECONDS))
            if chat.setbacks >= _SETBACKS_TO_TELL:
                tell_owner(session, business, "engine", "", now, reason=without_details(error))


def _count_failure(app: App, business: Business, message_id: int, error: Exception, now: datetime) -> None:
    log.error("Message %d could not be read: %s", message_id, without_details(error))
    with app.database.writing(business.id) as session:
        if message := session.get(MessageRow, message_id):
            chat = session.get_one(Chat, message.chat_id)
            message.failures += 1
            chat.due_at = now + _AFTER_A_FAILURE
            if message.failures >= FAILURES_TO_PARK:
                _park(session, business, chat, message, now)


def _park(session: Session, business: Business, chat: Chat, message: MessageRow, now: datetime) -> None:
    """It stays unread, so that the next reading, to which it is blank, takes back whatever it once did."""
    chat.revision += 1
    message.unread = control_chat(session, business) is not chat
    tell_owner(session, business, "parked", "", now, who=chat.name)
