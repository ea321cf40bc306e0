"""Links an exported chat to the live one: by itself on sure evidence, and otherwise by asking.

A phone number, a name from the owner's address book and shared messages are sure. A profile's name is not, since anyone
can take any.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import lru_cache

from sqlalchemy import or_, select
from sqlalchemy.orm import Session

from keepword.contacts.directory import addresses_of
from keepword.contacts.tables import Contact
from keepword.errors import KeepwordError
from keepword.inbox.merging import direct_chats, join_chats, merge_chats, merge_contacts, merge_senders
from keepword.inbox.twins import LONGEST_CLOCK_SHIFT, TELLING_LENGTH, minute_of, reconcile
from keepword.language.spelling import folded_words
from keepword.messages.chats import all_chats
from keepword.messages.history import BACKWARDS
from keepword.messages.tables import Chat, MessageRow

_MESSAGES_COMPARED = 100


@dataclass(frozen=True)
class Question:
    exported: Chat
    live: Chat

    def __str__(self) -> str:
        pair = f'"#{self.exported.id}" "#{self.live.id}"'
        return (
            f'Is the imported chat "{self.exported.name}" the live chat "{self.live.name}"? '
            f"Answer with `keepword chats link {pair}` or `keepword chats apart {pair}`."
        )


def link(session: Session, one: Chat, other: Chat, now: datetime) -> Chat:
    """Returns the chat that is left."""
    exported, live = sorted((one, other), key=lambda chat: chat.connection_id is not None)
    if exported.connection_id or not live.connection_id:
        raise KeepwordError("Give one imported chat and one live chat; `keepword contacts merge` joins two people.")
    if not _is_same_sort(session, exported, live):
        raise KeepwordError("One of these is a group, and the other is not.")
    named_id = exported.contact_id
    pairs = merge_chats(session, live, exported, now)
    if live.group_address:
        merge_senders(session, pairs, now)
    elif named_id and named_id != live.contact_id:
        merge_contacts(session, session.get_one(Contact, live.contact_id), session.get_one(Contact, named_id), now)
    return live


def link_export(session: Session, chat: Chat, start: datetime, stop: datetime, now: datetime) -> int:
    """After an import. Returns how many of its messages turned out to be stored already."""
    if chat.connection_id:
        pairs = reconcile(session, chat, start, stop, now)
        merge_senders(session, pairs, now)
        return len(pairs)
    texts = select(MessageRow).where(MessageRow.chat_id == chat.id, MessageRow.text.is_not(None))
    latest = session.scalars(texts.order_by(*BACKWARDS).limit(_MESSAGES_COMPARED)).all()
    live = _sharing(session, chat, latest)
    if live is None and chat.contact_id:
        theirs = direct_chats(session, session.get_one(Contact, chat.contact_id))
        candidates = [one for one in theirs if one.connection_id and chat in theirs and one.id not in chat.apart_from]
        live = max(candidates, key=lambda one: one.private, default=None)
    if live is None:
        return 0
    exported = select(MessageRow.id).filter_by(chat_id=chat.id)
    unpaired = set(session.scalars(exported))
    link(session, chat, live, now)
    alone = select(MessageRow.id).filter_by(chat_id=live.id, external_id=None)
    return len(unpaired - set(session.scalars(alone)))


def link_live(
    session: Session, business_id: int, added: Sequence[MessageRow], met: Sequence[int], now: datetime
) -> None:
    """After a batch of live messages. `met` are the contacts that are new or newly named."""
    exported = select(Chat.exported_until, Chat.connection_id).filter_by(business_id=business_id)
    known = session.execute(exported.where(Chat.exported_as.is_not(None))).all()
    if not known:
        return
    unlinked_until = max((until for until, connection_id in known if until and not connection_id), default=None)
    by_chat = defaultdict(list)
    for row in added:
        by_chat[row.chat_id].append(row)
    for chat_id, rows in by_chat.items():
        if (chat := session.get(Chat, chat_id)) is None:
            continue
        start, stop = min(row.at for row in rows), max(row.at for row in rows)
        if chat.exported_until and start <= chat.exported_until + LONGEST_CLOCK_SHIFT:
            merge_senders(session, reconcile(session, chat, start, stop, now), now)
        elif unlinked_until and start <= unlinked_until + timedelta(minutes=2):
            said = select(MessageRow).where(MessageRow.chat_id == chat.id, MessageRow.text.is_not(None))
            said = said.where(MessageRow.ordered_at <= stop).order_by(*BACKWARDS).limit(_MESSAGES_COMPARED)
            if twin := _sharing(session, chat, session.scalars(said).all()):
                link(session, twin, chat, now)
    for contact_id in dict.fromkeys([*met, *(row.contact_id for row in added if row in session and row.contact_id)]):
        if unlinked_until and (contact := session.get(Contact, contact_id)):
            _link_by_name(session, contact, now, is_newly_named=contact_id in met)


def _link_by_name(session: Session, contact: Contact, now: datetime, *, is_newly_named: bool) -> None:
    if is_newly_named and contact.name_is_saved:
        same = select(Contact).filter_by(business_id=contact.business_id, name=contact.name, name_is_saved=True)
        others = session.scalars(same.where(Contact.id != contact.id)).all()
        if len(others) == 1 and not addresses_of(session, others[0].id):
            merge_contacts(session, contact, others[0], now)
    chats = direct_chats(session, contact)
    if len(chats) > 1:
        join_chats(session, chats, now)


def _sharing(session: Session, chat: Chat, rows: Sequence[MessageRow]) -> Chat | None:
    """The one chat of the other sort that has these messages too."""
    minutes = {row.at.replace(second=0, microsecond=0) for row in rows}
    if not minutes:
        return None
    at_those_times = or_(*(MessageRow.at.between(minute, minute + timedelta(seconds=59)) for minute in minutes))
    is_other_sort = Chat.connection_id.is_(None) if chat.connection_id else Chat.connection_id.is_not(None)
    query = select(MessageRow, Chat).join(Chat).where(MessageRow.business_id == chat.business_id, at_those_times)
    ours = {(minute_of(row.at), row.outgoing, row.text) for row in rows}
    shared: dict[Chat, set[tuple[bool, str]]] = defaultdict(set)
    for row, other in session.execute(query.where(is_other_sort, MessageRow.text.in_({row.text for row in rows}))):
        if row.text and (minute_of(row.at), row.outgoing, row.text) in ours:
            shared[other].add((row.outgoing, row.text))
    proven = [other for other, said in shared.items() if _is_proof(session, chat, other, said)]
    return proven[0] if len(proven) == 1 else None


def _is_proof(session: Session, one: Chat, other: Chat, said: set[tuple[bool, str]]) -> bool:
    """The owner's own messages prove little, since a broadcast puts the same ones in many chats."""
    exported, live = (other, one) if one.connection_id else (one, other)
    if live.id in exported.apart_from or not _is_same_sort(session, exported, live):
        return False
    has_other_number = exported.contact_id not in (None, live.contact_id) and addresses_of(
        session, exported.contact_id or 0
    )
    if has_other_number and not live.group_address:
        return False
    theirs = [text for outgoing, text in said if not outgoing]
    if _are_alike(exported.name, live.name):
        return bool(theirs) or exported.name == live.name
    return len(theirs) >= 2 and sum(map(len, theirs)) >= 2 * TELLING_LENGTH


def _is_same_sort(session: Session, exported: Chat, live: Chat) -> bool:
    """An export does not say whether it is of a group; its senders and its name suggest it."""
    if exported.contact_id:
        return not live.group_address or session.get_one(Contact, exported.contact_id).name != exported.name
    others = select(MessageRow.id).where(MessageRow.chat_id == exported.id, MessageRow.contact_id.is_not(None))
    return bool(live.group_address) or session.scalar(others.limit(1)) is None


@lru_cache(maxsize=20_000)
def _words_of(name: str) -> frozenset[str]:
    return frozenset(folded_words(name))


def _are_alike(one: str, other: str) -> bool:
    """Such as "Dana" and "Dana Plumber"."""
    shorter, longer = sorted(map(_words_of, (one, other)), key=len)
    return bool(shorter) and shorter <= longer


def open_questions(session: Session, business_id: int) -> list[Question]:
    chats = all_chats(session, business_id)
    return [
        Question(exported, live)
        for exported in chats
        if not exported.connection_id
        for live in chats
        if live.connection_id and not live.exported_as and live.id not in exported.apart_from
        if _are_alike(exported.name, live.name) and _is_same_sort(session, exported, live)
    ]


def keep_apart(one: Chat, other: Chat) -> None:
    for chat, partner in ((one, other), (other, one)):
        chat.apart_from = [*chat.apart_from, partner.id]
