"""Makes a backlog of small chats cheap for the local engine, which the processor limits.

The next chats' messages are encoded together, at two thirds of the cost of doing it chat by chat. The rest of a reading
needs the interpreter, so a business's chats take turns at it: threads that fight over it are slower than one.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from threading import Lock

from sqlalchemy import select

from keepword.app import App
from keepword.extraction.local.engine import LocalEngine
from keepword.messages.tables import Chat, MessageRow
from keepword.worker.chats import process_chat

_CHATS, _TEXTS = 24, 512


class LocalReading:
    def __init__(self, app: App, give_way: Callable[[], None]) -> None:
        self._app, self._give_way = app, give_way
        self._turns: dict[int, Lock] = {}
        # The waiting chats that have been encoded, and their businesses.
        self._encoded: dict[int, int] = {}
        self._encoding = Lock()

    def read(self, chat_id: int, *, is_alone: bool) -> None:
        """A worker that is not alone encodes nothing ahead, since the next chats may go to another."""
        business_id = self._encoded.get(chat_id) or self._business_of(chat_id)
        # A chat that is encoded does not wait while the next ones are.
        if is_alone and self._runs_low(chat_id) and self._encoding.acquire(blocking=chat_id not in self._encoded):
            # This only fills a cache. A failure comes again in the reading itself, which knows whom to blame.
            with suppress(Exception):
                if self._runs_low(chat_id):
                    self._encode_next(business_id)
            self._encoding.release()
        turn = self._turns.setdefault(business_id, Lock())
        with turn:
            process_chat(self._app, chat_id, lambda: self._let_others_in(turn))
        self._encoded.pop(chat_id, None)

    def _let_others_in(self, turn: Lock) -> None:
        turn.release()
        try:
            time.sleep(0.001)
            self._give_way()
        finally:
            turn.acquire()

    def _business_of(self, chat_id: int) -> int:
        with self._app.database.reading() as session:
            return session.scalar(select(Chat.business_id).filter_by(id=chat_id)) or 0

    def _runs_low(self, chat_id: int) -> bool:
        return chat_id not in self._encoded or len(self._encoded) <= _CHATS

    def _encode_next(self, business_id: int) -> None:
        due = select(Chat.id).where(Chat.business_id == business_id, Chat.due_at <= self._app.clock(), ~Chat.is_control)
        with self._app.database.reading() as session:
            waiting = session.scalars(due.order_by(Chat.due_at, Chat.id).limit(3 * _CHATS)).all()
            new = [one for one in waiting if one not in self._encoded][:_CHATS]
            unread = select(MessageRow.text).where(MessageRow.chat_id.in_(new), MessageRow.unread)
            texts = session.scalars(unread.limit(_TEXTS)).all() if len(new) > 1 else []
        if isinstance(engine := self._app.engine, LocalEngine):
            engine.reader.read_now([text for text in texts if text])
        self._encoded = {one: business_id for one in waiting if one in self._encoded or one in new}
