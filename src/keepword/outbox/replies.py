"""What staff write to a customer by hand."""

from datetime import datetime, timedelta

from sqlalchemy.orm import Session

from keepword.business.tables import Business, Connection
from keepword.errors import KeepwordError
from keepword.language.identify import identify
from keepword.messages.chats import chat_addresses, take_over
from keepword.messages.tables import Chat
from keepword.outbox.checks import is_window_open
from keepword.outbox.queueing import Draft, queue
from keepword.outbox.tables import Purpose


def hold(business: Business, chat: Chat, now: datetime) -> None:
    take_over(chat, now + timedelta(minutes=business.profile.takeover_minutes))


def reply(session: Session, business: Business, chat: Chat, text: str, key: str, now: datetime) -> None:
    """Given the same `key` again, it queues nothing. It takes the chat from reception."""
    connection, addresses = session.get(Connection, chat.connection_id or 0), chat_addresses(session, chat)
    if not (connection and connection.active and addresses):
        raise KeepwordError("This chat is on no connected number, so nothing can be sent to it.")
    if not is_window_open(session, connection, chat, now):
        raise KeepwordError("They have not written for 24 hours, so WhatsApp allows only a template.")
    draft = Draft(key=f"reply:{chat.id}:{key}", purpose=Purpose.STAFF_REPLY, text=text, language=identify(text))
    queue(session, connection, min(addresses, key=lambda one: one[0] != "+"), draft, now)
    hold(business, chat, now)
