"""Reads WhatsApp's "Export chat" files into messages."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from keepword.errors import KeepwordError
from keepword.inbox.exports.chat import ParsedChat, read_chat
from keepword.inbox.exports.content import clean_name
from keepword.inbox.exports.files import NotAnExport, find_files
from keepword.inbox.exports.headers import DateOrder
from keepword.language.spelling import plain
from keepword.messages.message import Message

_SENDERS_SHOWN = 20


@dataclass(frozen=True)
class Export:
    chat: str
    zone: ZoneInfo
    messages: list[Message]


def read_exports(
    paths: Iterable[Path],
    *,
    me: Sequence[str],
    zone: ZoneInfo,
    order: str | None = None,
    may_guess_order: bool = False,
    note: Callable[[str], None],
) -> list[Export]:
    """Every file is read before any is returned, so that one bad file stops the whole command."""
    chats = []
    skipped = []
    for file in find_files(paths):
        try:
            chats.append(read_chat(file.path, DateOrder(order) if order else None))
        except NotAnExport as problem:
            if file.named:
                raise
            skipped.append(problem)
    if not chats:
        raise skipped[0]
    owner = _owner_names(chats, me)
    for chat in chats:
        if chat.doubt and not may_guess_order:
            raise KeepwordError(chat.doubt)
    for problem_text in map(str, skipped):
        note(f"Skipped: {problem_text}")
    for chat in chats:
        senders = _senders([chat])
        if senders and owner.isdisjoint(senders):
            chat.notes.append(f"{chat.path} has no message from you; its senders are {_listed(senders)}.")
        for text in chat.notes:
            note(text)
    return [Export(chat.name, zone, _messages(chat, owner, zone)) for chat in chats]


def senders_in(path: Path) -> tuple[list[str], bool]:
    """The busiest first, and whether the file leaves the order of day and month in doubt."""
    chat = read_chat(path, None)
    return [name for name, _ in _senders([chat]).most_common(5 * _SENDERS_SHOWN)], bool(chat.doubt)


def _senders(chats: Iterable[ParsedChat]) -> Counter[str]:
    return Counter(entry.sender for chat in chats for entry in chat.entries if entry.sender)


def _listed(senders: Counter[str]) -> str:
    names = ", ".join(f'"{name}"' for name, _ in senders.most_common(_SENDERS_SHOWN))
    return names + (f" and {len(senders) - _SENDERS_SHOWN} more" if len(senders) > _SENDERS_SHOWN else "")


def _owner_names(chats: list[ParsedChat], me: Sequence[str]) -> set[str]:
    senders = _senders(chats)
    if not senders:
        return set()
    if not me:
        raise KeepwordError(f"Say which sender is you with --me NAME; the senders are {_listed(senders)}.")
    owner = set()
    for name in map(clean_name, me):
        owner |= {name} if name in senders else {sender for sender in senders if _loose(sender) == _loose(name)}
    # Where the only sender is the person whom the chat is named after, the owner simply never wrote.
    if not owner and any(set(_senders([chat])) - {chat.name} for chat in chats):
        raise KeepwordError(f'--me "{me[0]}" matches nobody; the senders are {_listed(senders)}.')
    return owner


def _loose(name: str) -> str:
    return "".join(letter for letter in plain(name) if letter.isalnum()) or name


def _messages(chat: ParsedChat, owner: set[str], zone: ZoneInfo) -> list[Message]:
    messages = []
    latest = datetime.min.replace(tzinfo=UTC)
    for number, entry in enumerate(chat.entries, 1):
        at = entry.written.replace(tzinfo=zone).astimezone(UTC)
        if (latest - at).total_seconds() > 120:
            # When the clocks go back an hour comes twice, and a step backwards shows that this is the second.
            at = entry.written.replace(tzinfo=zone, fold=1).astimezone(UTC)
        latest = at
        content = entry.content
        messages.append(
            Message(
                id=number,
                at=at,
                sender=entry.sender,
                outgoing=entry.sender in owner,
                kind=content.kind,
                text=content.text,
                detail=content.detail,
                edited=content.edited,
            )
        )
    return messages
