"""Reads the unread messages of stored chats."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy.orm import Session

from keepword.business.tables import Business
from keepword.business.usage import spend
from keepword.commitments.item import Item
from keepword.commitments.storage import items_of, replace_read, taken_back
from keepword.db import Database
from keepword.extraction.changes import RECENT_MESSAGES, Engine, Metered
from keepword.extraction.ledger import ASKED_IN_PLAY, WAITING_IN_PLAY, Ledger
from keepword.extraction.reading import in_batches, read_batches
from keepword.messages.chats import control_chat
from keepword.messages.history import for_engine, rows_before, rows_from
from keepword.messages.message import MEANINGFUL, Message
from keepword.messages.tables import Chat
from keepword.messages.unread import chats_with_unread, first_unread, mark_read, waits_for_voice
from keepword.telemetry import traces

Progress = Callable[[int], None]


@dataclass
class Reading:
    """A chat from its first unread message on, with its items as they stood before that message."""

    business: Business
    chat_id: int
    revision: int
    earlier: list[Message]
    messages: list[Message]
    ledger: Ledger
    # Items that the messages had opened or changed when they were last read.
    withdrawn: list[Item]
    shortened: list[Item]
    goes_back: bool
    # The batch that the engine has now, and so the one to blame if it fails.
    at_hand: Sequence[Message] = ()

    def run(
        self,
        database: Database,
        engine: Engine,
        size: int,
        now: datetime,
        progress: Progress = lambda _: None,
        between_batches: Callable[[], None] = lambda: None,
    ) -> bool:
        """False if the owner or another process changed the chat meanwhile, and the rest has to be read afresh."""
        calendar = self.business.calendar
        batches = in_batches(self.messages, size)
        read = read_batches(engine, self.ledger, batches, self.earlier, calendar)
        for self.at_hand in batches:
            if self.at_hand is not batches[0]:
                between_batches()
            with traces.span("engine", business=self.business.id, job="commitments", messages=len(self.at_hand)):
                progress(len(next(read)))
            # Going back replaces what is stored, so it is saved only when it is whole.
            if self.goes_back and self.at_hand is not batches[-1]:
                continue
            with database.writing(self.business.id) as session:
                if isinstance(engine, Metered):
                    spend(session, self.business, "commitments", engine.take_tokens(), now)
                if not self._save(session, self.messages if self.goes_back else self.at_hand, calendar.local(now)):
                    return False
        return True

    def _save(self, session: Session, messages: Sequence[Message], now: datetime) -> bool:
        chat = session.get(Chat, self.chat_id)
        if chat is None or chat.revision != self.revision:
            return False
        changed = list(dict.fromkeys([*self.shortened, *self.ledger.take_changed()]))
        replace_read(session, chat, self.withdrawn, changed, now)
        mark_read(session, chat, [message.id for message in messages], now)
        self.revision = chat.revision
        return True


def begin_reading(session: Session, business: Business, chat: Chat) -> Reading | None:
    """None when nothing is unread."""
    first = first_unread(session, chat.id)
    if first is None:
        return None
    before, rows = rows_before(session, first, RECENT_MESSAGES), rows_from(session, first)
    messages = for_engine(session, [*before, *rows])
    zone, ids = business.calendar.zone, {row.id for row in rows}
    stored = items_of(session, chat, zone, since=first.at - ASKED_IN_PLAY, waiting_since=first.at - WAITING_IN_PLAY)
    standing = {item: taken_back(item, ids) for item in stored}
    withdrawn = [item for item, was in standing.items() if was is None]
    shortened = [was for item, was in standing.items() if was and was is not item]
    return Reading(
        business=business,
        chat_id=chat.id,
        revision=chat.revision,
        earlier=messages[: len(before)],
        messages=messages[len(before) :],
        ledger=Ledger(chat.name, filter(None, standing.values())),
        withdrawn=withdrawn,
        shortened=shortened,
        goes_back=bool(withdrawn or shortened) or any(not row.unread and row.kind in MEANINGFUL for row in rows),
    )


def read_unread(database: Database, business: Business, engine: Engine, now: datetime, progress: Progress) -> int:
    """Returns how many of the engine's proposals were rejected. If the engine fails, its messages stay unread."""
    rejected = 0
    with database.reading() as session:
        control = control_chat(session, business)
        waiting = [one for one in reversed(chats_with_unread(session, business.id)) if one != (control and control.id)]
    while waiting:
        with database.reading() as session:
            chat = session.get(Chat, waiting[-1])
            is_ready = chat and not chat.reply_due_at and not waits_for_voice(session, chat.id)
            reading = begin_reading(session, business, chat) if chat and is_ready else None
        if reading is None or reading.run(database, engine, engine.batch_size, now, progress):
            rejected += reading.ledger.rejected if reading else 0
            waiting.pop()
    return rejected
