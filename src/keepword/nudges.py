"""A polite reminder to whoever owes something."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.business.tables import Business, Connection
from keepword.commitments.item import PartyKind, Status
from keepword.commitments.tables import Commitment
from keepword.contacts.names import first_name
from keepword.language.identify import identify
from keepword.messages.chats import chat_addresses
from keepword.messages.history import latest_words
from keepword.messages.tables import Chat
from keepword.outbox.checks import is_window_open, template_for
from keepword.outbox.queueing import Draft, queue
from keepword.outbox.tables import Purpose
from keepword.templates.shipped import filled, shipped

_MESSAGES_FOR_LANGUAGE = 12
_FEWEST_LETTERS = 10
# By then they may have delivered.
_GOES_STALE_AFTER = timedelta(hours=2)


class CannotNudge(Exception):
    """`reason` names the catalogue's answer."""

    def __init__(self, reason: str, who: str = "") -> None:
        self.reason, self.who = reason, who


@dataclass(frozen=True)
class Nudge:
    """`text` is what the recipient will read: the template's, if the 24-hour window is closed."""

    connection: Connection
    address: str
    recipient: str
    language: str
    values: list[str]
    text: str


def draft_nudge(
    session: Session, business: Business, item: Commitment, now: datetime, numbers: Sequence[Connection]
) -> Nudge:
    """From one of the `numbers`. What an outside party owes is asked of the contact who spoke of it."""
    if item.status not in (Status.WAITING, Status.ASKED):
        raise CannotNudge("is_closed")
    if item.party_kind == PartyKind.ME:
        raise CannotNudge("you_owe_it")
    contact = item.contact
    who = contact.name if contact else item.party_name
    if contact and contact.opted_out:
        raise CannotNudge("opted_out", who)
    connection, address, chat = _way_to(session, {one.id: one for one in numbers}, item, who)
    said = [*(latest_words(session, contact, _MESSAGES_FOR_LANGUAGE) if contact else ()), item.action]
    words = " ".join(filter(None, said))
    language = identify(words) if sum(map(str.isalpha, words)) >= _FEWEST_LETTERS else business.language
    # An address book's "Dana plumber, cheap" is not for Dana's eyes.
    values = [first_name(who), item.action]
    body = shipped("nudge", language).body
    if not is_window_open(session, connection, chat, now):
        if (template := template_for(session, connection, "nudge", language)) is None:
            raise CannotNudge("no_template", who)
        body = template.body
    recipient = chat.name if chat and chat.group_address else f"{who} ({address})" if address[0] == "+" else who
    return Nudge(connection, address, recipient, language, values, filled(body, values))


def send_nudge(session: Session, nudge: Nudge, key: str, now: datetime) -> None:
    draft = Draft(
        key=key,
        purpose=Purpose.REMINDER,
        text=nudge.text,
        language=nudge.language,
        template_use="nudge",
        template_values=nudge.values,
        expires_at=now + _GOES_STALE_AFTER,
    )
    queue(session, nudge.connection, nudge.address, draft, now)


def _way_to(
    session: Session, numbers: dict[int, Connection], item: Commitment, who: str
) -> tuple[Connection, str, Chat | None]:
    """Their own chat, on the item's number if they have one there; else their phone; else the item's group."""
    theirs = select(Chat).where(Chat.contact_id == (item.contact_id or 0), Chat.connection_id.in_(numbers))
    chats = sorted(session.scalars(theirs), key=lambda chat: chat.id != item.chat_id)
    phone, own = item.contact and item.contact.phone, item.chat and numbers.get(item.chat.connection_id or 0)
    if chats and chats[0].connection_id:
        return numbers[chats[0].connection_id], phone or chat_addresses(session, chats[0])[0], chats[0]
    if phone and numbers:
        return own or next(iter(numbers.values())), phone, None
    if own and item.chat and item.chat.group_address:
        return own, item.chat.group_address, item.chat
    raise CannotNudge("no_address", who)
