"""Encodes the messages of several waiting chats together, which costs a third less than doing it chat by chat."""

from contextlib import suppress
from threading import Lock

from sqlalchemy import select

from keepword.app import App
from keepword.extraction.local.engine import LocalEngine
from keepword.messages.tables import Chat, MessageRow

_CHATS, _TEXTS = 24, 512


class ReadAhead:
    def __init__(self, app: App) -> None:
        self._app = app
        self._covered: set[int] = set()
        self._one_at_a_time = Lock()

    def before(self, chat_id: int) -> None:
        # This only fills a cache. A failure comes again in the reading itself, which knows whom to blame.
        with self._one_at_a_time, suppress(Exception):
            if chat_id not in self._covered:
                self._cover(chat_id)
            self._covered.discard(chat_id)

    def _cover(self, chat_id: int) -> None:
        business_id = select(Chat.business_id).filter_by(id=chat_id).scalar_subquery()
        due = select(Chat.id).where(Chat.business_id == business_id, Chat.due_at <= self._app.clock(), ~Chat.is_control)
        with self._app.database.reading() as session:
            self._covered = set(session.scalars(due.order_by(Chat.due_at, Chat.id).limit(_CHATS)))
            unread = select(MessageRow.text).where(MessageRow.chat_id.in_(self._covered), MessageRow.unread)
            texts = session.scalars(unread.limit(_TEXTS)).all() if len(self._covered) > 1 else []
        if isinstance(engine := self._app.engine, LocalEngine):
            engine.reader.read_now([text for text in texts if text])
