"""Reads the unread messages of stored chats."""

from collections.abc import Callable
from datetime import datetime

from keepword.business.tables import Business
from keepword.commitments.storage import items_of, replace_read, save_read
from keepword.db import Database
from keepword.extraction.changes import RECENT_MESSAGES, Engine
from keepword.extraction.ledger import Ledger
from keepword.extraction.reading import read_batches
from keepword.messages.history import chats_with_unread, last_read, mark_read, messages_of
from keepword.messages.tables import Chat

Progress = Callable[[int], None]


class _ChatChanged(Exception):
    """The owner or another process changed the chat while an engine was reading it."""


def read_unread(database: Database, business: Business, engine: Engine, now: datetime, progress: Progress) -> int:
    """Returns how many of the engine's proposals were rejected. If the engine fails, its messages stay unread."""
    rejected = 0
    while True:
        with database.reading() as session:
            chat_ids = chats_with_unread(session, business.id)
        if not chat_ids:
            return rejected
        for chat_id in chat_ids:
            try:
                rejected += _read_chat(database, business, chat_id, engine, now, progress)
            except _ChatChanged:
                continue


def _read_chat(
    database: Database, business: Business, chat_id: int, engine: Engine, now: datetime, progress: Progress
) -> int:
    calendar = business.calendar
    now = calendar.local(now)
    with database.reading() as session:
        chat = session.get_one(Chat, chat_id)
        revision, from_start = chat.revision, chat.read_again
        stored = items_of(session, chat, calendar.zone)
        messages = messages_of(session, chat, only_unread=not from_start)
        earlier = [] if from_start else last_read(session, chat, RECENT_MESSAGES)
        ledger = Ledger(chat.name, () if from_start else stored)

    for batch in read_batches(engine, ledger, messages, earlier, calendar):
        progress(len(batch))
        # A reading from the start replaces what is stored, so it is saved only when it is whole.
        if from_start and batch[-1] is not messages[-1]:
            continue
        with database.writing() as session:
            chat = session.get_one(Chat, chat_id)
            if chat.revision != revision:
                raise _ChatChanged
            if from_start:
                replace_read(session, chat, stored, ledger.items, now)
            else:
                save_read(session, chat, ledger.take_changed(), now)
            mark_read(session, messages if from_start else batch)
            chat.revision = revision = revision + 1
            chat.read_again = False
    return ledger.rejected
