"""Stores an export, adding only what is new."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from itertools import accumulate

from sqlalchemy import insert, select, tuple_
from sqlalchemy.orm import Session

from keepword.contacts.directory import address_of_name, addresses_of, contact_named, contacts_at
from keepword.contacts.erasures import erased_until
from keepword.contacts.tables import Contact
from keepword.inbox.exports import Export
from keepword.inbox.linking import link_export
from keepword.inbox.merging import direct_chats, rename_contact
from keepword.inbox.rules import Rules
from keepword.inbox.tables import Rule
from keepword.inbox.twins import usual_shifts
from keepword.language.phones import looks_like_phone
from keepword.messages.kinds import kind_by_messages
from keepword.messages.message import MEANINGFUL, Kind, Message
from keepword.messages.tables import Chat, MessageRow, Origin
from keepword.messages.unread import read_again, schedule

_ROWS_PER_INSERT = 5000
_SAMPLED_REPLIES = 200
_REPLIES_THAT_PROVE_RENAMING = 5
# The command that imports also reads. A worker takes over only what that leaves.
_LEFT_TO_THE_IMPORTER = timedelta(minutes=1)
Said = Message | MessageRow


@dataclass(frozen=True)
class Imported:
    chat: str
    added: int
    known: int
    ignored: bool = False


def is_ignored(session: Session, business_id: int, rules: Rules, export: Export) -> bool:
    saved = select(Contact.id).filter_by(business_id=business_id, name=export.chat, name_is_saved=True)
    addresses = [
        address for contact_id in session.scalars(saved).all() for address in addresses_of(session, contact_id)
    ]
    return rules.rule_for([address_of_name(export.chat), *addresses]) is Rule.IGNORED


def _without_erased(session: Session, business_id: int, export: Export) -> Export:
    names = {export.chat, *(one.sender for one in export.messages if one.sender and not one.outgoing)}
    if not (erased := erased_until(session, business_id, map(address_of_name, names))):
        return export

    def is_kept(message: Message) -> bool:
        ends = (erased.get(address_of_name(name)) for name in (export.chat, message.sender) if name)
        return all(end is None or message.at > end for end in ends)

    return replace(export, messages=list(filter(is_kept, export.messages)))


def store_export(session: Session, business_id: int, export: Export, now: datetime) -> Imported:
    export = _without_erased(session, business_id, export)
    if not export.messages:
        return Imported(export.chat, 0, 0)
    minutes = {message.id: _minute(message.at.astimezone(export.zone)) for message in export.messages}
    chat, twins = _find_chat(session, business_id, export, minutes)
    others = dict.fromkeys(message.sender for message in export.messages if message.sender and not message.outgoing)
    if chat.connection_id and chat.contact_id:
        contacts = dict.fromkeys(others, session.get_one(Contact, chat.contact_id))
    else:
        contacts = {name: contact_named(session, business_id, name) for name in others}
    if not chat.connection_id and (len(contacts) > 1 or not twins):
        chat.contact_id = next(iter(contacts.values())).id if len(contacts) == 1 else None
        if export.chat in contacts:
            chat.name = _known_as(export.chat, contacts)
    messages = [replace(one, sender=one.sender and _known_as(one.sender, contacts)) for one in export.messages]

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
    for message, ordered_at in zip(messages, accumulate((one.at for one in messages), max), strict=True):
        twin = twins.get(message.id)
        if twin is None:
            place = {"at": message.at, "ordered_at": ordered_at, "exported_minute": minutes[message.id]}
            home = {"business_id": business_id, "chat_id": chat.id, "origin": Origin.EXPORT}
            new.append(columns(message) | place | home | {"unread": message.kind in MEANINGFUL})
        elif _supersedes(message, twin):
            for name, value in columns(message).items():
                setattr(twin, name, value)
            read_again(chat, twin, now)
    for start in range(0, len(new), _ROWS_PER_INSERT):
        session.execute(insert(MessageRow).execution_options(render_nulls=True), new[start : start + _ROWS_PER_INSERT])
    name, added = chat.name, len(new)
    if new:
        times = [message.at for message in messages]
        chat.exported_until = max(*times, chat.exported_until or times[0])
        chat.had_message(max(times))
        schedule(chat, now, _LEFT_TO_THE_IMPORTER)
        for contact in contacts.values():
            contact.kind = kind_by_messages(session, contact)
        added -= link_export(session, chat, min(times), max(times), now)
    return Imported(name, added, len(messages) - added)


def _known_as(name: str, contacts: dict[str, Contact]) -> str:
    """The name that the contact has now, if the export's is a number or one from before a merge."""
    known = contacts[name].name if name in contacts else name
    return name if looks_like_phone(known) else known


def _minute(local: datetime) -> int:
    return int(local.replace(tzinfo=UTC).timestamp()) // 60


def _find_chat(
    session: Session, business_id: int, export: Export, minutes: dict[int, int]
) -> tuple[Chat, dict[int, MessageRow]]:
    """The chat that this export continues, and its stored copy of each message. Two chats can have one name."""
    others = _others(export.messages)
    continued = None
    for chat in _chats_named(session, business_id, export.chat):
        stored = _stored(session, chat)
        twins, theirs = _twins(export.messages, minutes, stored), _others(stored)
        has_same_people = bool(others & theirs or not (others and theirs) or chat.name != export.chat)
        if _shared_replies(twins) >= 2 or (has_same_people and any(twin.sender for twin in twins.values())):
            return chat, twins
        if has_same_people:
            continued = continued or (chat, twins)
    if found := continued or _renamed_chat(session, business_id, export, minutes):
        return found
    chat = Chat(business_id=business_id, name=export.chat, exported_as=export.chat)
    session.add(chat)
    session.flush()
    return chat, {}


def _chats_named(session: Session, business_id: int, name: str) -> list[Chat]:
    named = list(session.scalars(select(Chat).filter_by(business_id=business_id, exported_as=name).order_by(Chat.id)))
    merged = contacts_at(session, business_id, [address_of_name(name)]).values()
    return named or [chat for contact in merged for chat in direct_chats(session, contact) if chat.exported_as]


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
            contact = session.get_one(Contact, chat.contact_id)
            if not session.scalar(select(Contact.id).filter_by(business_id=business_id, name=export.chat)):
                rename_contact(session, contact, export.chat)
                contact.name_is_saved = True
            chat.name = chat.exported_as = export.chat
            return chat, twins
    return None


def _stored(session: Session, chat: Chat) -> Sequence[MessageRow]:
    exported = select(MessageRow).where(MessageRow.chat_id == chat.id, MessageRow.exported_minute.is_not(None))
    return session.scalars(exported.order_by(MessageRow.id)).all()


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
    # A row that has met its live copy has the provider's kind and detail, and its contact's present name.
    pair(lambda said: (said.outgoing, said.text), lambda _, row: row.external_id is not None)
    pair(lambda said: said.outgoing, lambda _, row: row.external_id is not None)
    return twins


def _may_have_changed(message: Message, row: MessageRow) -> bool:
    kinds = {message.kind, Kind(row.kind)}
    return message.edited or row.edited or Kind.DELETED in kinds or kinds <= {Kind.MEDIA, Kind.VOICE}


def _clock_shifts(messages: Sequence[Message], minutes: dict[int, int], stored: Sequence[MessageRow]) -> list[int]:
    """A phone exports in the zone that it is in now, so after a journey the same messages show other times."""
    stored_counts, new_counts = Counter(row.text for row in stored), Counter(message.text for message in messages)
    once = {row.text: row.exported_minute for row in stored if stored_counts[row.text] == 1 == new_counts[row.text]}
    shifts = Counter(minute - minutes[one.id] for one in messages if one.text and (minute := once.get(one.text)))
    return [*usual_shifts(shifts), 0]


def _supersedes(message: Message, twin: MessageRow) -> bool:
    """What was deleted on the phone since, or is left out of this export, stays as it is stored."""
    if message.kind is Kind.DELETED or (twin.text and not message.text) or (twin.edited and not message.edited):
        return False
    if twin.external_id:
        return message.edited and not twin.edited and twin.kind != Kind.DELETED
    return (message.sender, message.outgoing, message.text) != (twin.sender, twin.outgoing, twin.text)
