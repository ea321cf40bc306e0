"""Stores an export, adding only what is new."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import accumulate

from sqlalchemy import insert, select, tuple_
from sqlalchemy.orm import Session

from keepword.contacts.directory import contact_named
from keepword.contacts.kinds import guess_kind
from keepword.contacts.tables import Contact
from keepword.inbox.exports import Export
from keepword.messages.history import has_unread_past
from keepword.messages.message import Kind, Message
from keepword.messages.tables import Chat, MessageRow

_MESSAGES_FOR_KIND = 120
_ROWS_PER_INSERT = 5000
_LONGEST_CLOCK_SHIFT = 15 * 60
_SAMPLED_REPLIES = 200
_REPLIES_THAT_PROVE_RENAMING = 5
Said = Message | MessageRow


@dataclass(frozen=True)
class Imported:
    chat: str
    added: int
    known: int


def store_export(session: Session, business_id: int, export: Export) -> Imported:
    minutes = {message.id: _minute(message.at.astimezone(export.zone)) for message in export.messages}
    chat, twins = _find_chat(session, business_id, export, minutes)
    others = dict.fromkeys(message.sender for message in export.messages if message.sender and not message.outgoing)
    contacts = {name: contact_named(session, business_id, name) for name in others}
    if len(contacts) > 1 or not twins:
        chat.contact_id = next(iter(contacts.values())).id if len(contacts) == 1 else None

    def columns(message: Message) -> dict[str, object]:
        contact = contacts.get(message.sender or "")
        return {
            "sender": message.sender,
            "contact_id": contact and contact.id,
            "outgoing": message.outgoing,
            "kind": message.kind,
            "text": message.text,
            "detail": message.detail,
            "edited": message.edited,
        }

    new = []
    for message, ordered_at in zip(export.messages, accumulate((one.at for one in export.messages), max), strict=True):
        twin = twins.get(message.id)
        if twin is None:
            place = {"at": message.at, "ordered_at": ordered_at, "exported_minute": minutes[message.id]}
            new.append(columns(message) | place | {"business_id": business_id, "chat_id": chat.id, "unread": True})
        elif _supersedes(message, twin):
            for name, value in columns(message).items():
                setattr(twin, name, value)
            twin.unread = chat.read_again = True
    for start in range(0, len(new), _ROWS_PER_INSERT):
        session.execute(insert(MessageRow).execution_options(render_nulls=True), new[start : start + _ROWS_PER_INSERT])
    if new or chat.read_again:
        chat.revision += 1
        chat.read_again |= has_unread_past(session, chat)
        for contact in contacts.values():
            _classify(session, contact)
    return Imported(chat.name, len(new), len(twins))


def _minute(local: datetime) -> int:
    return int(local.replace(tzinfo=UTC).timestamp()) // 60


def _find_chat(
    session: Session, business_id: int, export: Export, minutes: dict[int, int]
) -> tuple[Chat, dict[int, MessageRow]]:
    """The chat that this export continues, and its stored copy of each message. Two chats can have one name."""
    others = _others(export.messages)
    continued = None
    for chat in session.scalars(select(Chat).filter_by(business_id=business_id, name=export.chat).order_by(Chat.id)):
        stored = _stored(session, chat)
        twins, theirs = _twins(export.messages, minutes, stored), _others(stored)
        has_same_people = bool(others & theirs or not (others and theirs))
        if _shared_replies(twins) >= 2 or (has_same_people and any(twin.sender for twin in twins.values())):
            return chat, twins
        if has_same_people:
            continued = continued or (chat, twins)
    if found := continued or _renamed_chat(session, business_id, export, minutes):
        return found
    chat = Chat(business_id=business_id, name=export.chat, revision=0, read_again=False)
    session.add(chat)
    session.flush()
    return chat, {}


def _renamed_chat(
    session: Session, business_id: int, export: Export, minutes: dict[int, int]
) -> tuple[Chat, dict[int, MessageRow]] | None:
    """Saving a number as a contact renames the chat and its sender, and leaves the messages as they were."""
    if _others(export.messages) != {export.chat}:
        return None
    replies = [message for message in export.messages if message.text and not message.outgoing]
    sample = [(minutes[message.id], message.text) for message in replies[:: len(replies) // _SAMPLED_REPLIES + 1]]
    holding = select(MessageRow.chat_id).where(
        MessageRow.business_id == business_id,
        MessageRow.at.between(export.messages[0].at - timedelta(1), export.messages[-1].at + timedelta(1)),
        tuple_(MessageRow.exported_minute, MessageRow.text).in_(sample),
    )
    for chat in session.scalars(select(Chat).where(Chat.id.in_(holding))):
        stored = _stored(session, chat)
        twins = _twins(export.messages, minutes, stored)
        if _others(stored) == {chat.name} and _shared_replies(twins) >= _REPLIES_THAT_PROVE_RENAMING:
            chat.name = export.chat
            if not session.scalar(select(Contact.id).filter_by(business_id=business_id, name=export.chat)):
                session.get_one(Contact, chat.contact_id).name = export.chat
            return chat, twins
    return None


def _stored(session: Session, chat: Chat) -> Sequence[MessageRow]:
    return session.scalars(select(MessageRow).filter_by(chat_id=chat.id).order_by(MessageRow.id)).all()


def _others(messages: Iterable[Said]) -> set[str]:
    return {said.sender for said in messages if said.sender and not said.outgoing}


def _shared_replies(twins: dict[int, MessageRow]) -> int:
    """The owner's own messages prove nothing, since a broadcast puts the same ones in many chats."""
    return len({twin.text for twin in twins.values() if twin.text and not twin.outgoing})


def _twins(messages: Sequence[Message], minutes: dict[int, int], stored: Sequence[MessageRow]) -> dict[int, MessageRow]:
    """Pairs messages with stored ones of the same minute, each once, so that two identical messages stay two."""
    shifts = _clock_shifts(messages, minutes, stored)
    senders = {message.sender for message in messages}
    twins: dict[int, MessageRow] = {}

    def pair(key: Callable[[Said], Hashable], fits: Callable[[Message, MessageRow], bool] = lambda *_: True) -> None:
        taken = set(twins.values())
        free: dict[Hashable, deque[MessageRow]] = defaultdict(deque)
        for row in stored:
            if row not in taken:
                free[row.exported_minute, key(row)].append(row)
        for message in messages:
            if message.id not in twins:
                queues = (free.get((minutes[message.id] + shift, key(message)), ()) for shift in shifts)
                if twin := next((row for queue in queues for row in queue if fits(message, row)), None):
                    twins[message.id] = twin
                    free[twin.exported_minute, key(twin)].remove(twin)

    pair(lambda said: (said.sender, said.kind, said.text, said.detail))
    # Between two exports a sender can be renamed, and a message edited, deleted, or exported with its file.
    pair(lambda said: (said.kind, said.text, said.detail), lambda _, row: row.sender not in senders)
    pair(lambda said: said.sender, _may_have_changed)
    return twins


def _may_have_changed(message: Message, row: MessageRow) -> bool:
    kinds = {message.kind, Kind(row.kind)}
    return message.edited or row.edited or Kind.DELETED in kinds or kinds <= {Kind.MEDIA, Kind.VOICE}


def _clock_shifts(messages: Sequence[Message], minutes: dict[int, int], stored: Sequence[MessageRow]) -> list[int]:
    """A phone exports in the zone that it is in now, so after a journey the same messages show other times."""
    stored_counts, new_counts = Counter(row.text for row in stored), Counter(message.text for message in messages)
    once = {row.text: row.exported_minute for row in stored if stored_counts[row.text] == 1 == new_counts[row.text]}
    shifts = Counter(minute - minutes[one.id] for one in messages if one.text and (minute := once.get(one.text)))
    seen = [shift for shift, count in shifts.most_common() if count >= 3 and count * 10 >= shifts.total()]
    return [shift for shift in seen if shift % 15 == 0 and abs(shift) <= _LONGEST_CLOCK_SHIFT and shift] + [0]


def _supersedes(message: Message, twin: MessageRow) -> bool:
    """What was deleted on the phone since, or is left out of this export, stays as it is stored."""
    if message.kind is Kind.DELETED or (twin.text and not message.text) or (twin.edited and not message.edited):
        return False
    return (message.sender, message.outgoing, message.text) != (twin.sender, twin.outgoing, twin.text)


def _classify(session: Session, contact: Contact) -> None:
    if contact.kind_set_by_owner:
        return
    own_chats = select(Chat.id).filter_by(business_id=contact.business_id, contact_id=contact.id)
    said = select(MessageRow.outgoing, MessageRow.text).where(
        MessageRow.business_id == contact.business_id,
        (MessageRow.contact_id == contact.id) | MessageRow.chat_id.in_(own_chats),
        MessageRow.text.is_not(None),
    )
    latest = session.execute(said.order_by(MessageRow.id.desc()).limit(_MESSAGES_FOR_KIND)).all()
    contact.kind = guess_kind(contact.name, [(outgoing, text or "") for outgoing, text in reversed(latest)])
