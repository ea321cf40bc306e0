"""The one loop through which every engine reads every chat."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from itertools import groupby
from zoneinfo import ZoneInfo

from keepword.commitments.item import Event
from keepword.extraction.changes import RECENT_MESSAGES, Change, Engine
from keepword.extraction.ledger import Ledger
from keepword.language.calendar import Calendar
from keepword.messages.message import READABLE, Kind, Message

_AGREEING = ("👍", "👌", "✅", "✔", "☑", "🤝", "🫡", "🆗")
# A thumb is also given to plain news, so the message has to look like a request by itself.
_REQUEST_ABOVE = 0.3


def read_batches(
    engine: Engine, ledger: Ledger, batches: Iterable[Sequence[Message]], earlier: Sequence[Message], calendar: Calendar
) -> Iterator[Sequence[Message]]:
    """Yields each batch once the ledger holds its changes. `earlier` is the end of what was read before."""
    recent = [message for message in earlier if message.kind in READABLE][-RECENT_MESSAGES:]
    for batch in batches:
        meaningful = (message for message in batch if message.kind in READABLE or _agrees(message))
        for are_reactions, grouped in groupby(meaningful, _agrees):
            run = list(grouped)
            in_run, in_recent = ({message.id: message for message in part} for part in (run, recent))
            for change in _acceptances(run, ledger) if are_reactions else engine.propose(run, recent, ledger, calendar):
                ledger.apply(change, in_run, in_recent)
            recent = recent if are_reactions else [*recent, *run][-RECENT_MESSAGES:]
        yield batch


def in_batches(messages: Sequence[Message], size: int) -> list[Sequence[Message]]:
    return [messages[start : start + size] for start in range(0, len(messages), size)]


def _agrees(message: Message) -> bool:
    return message.kind is Kind.REACTION and bool(message.quoted) and (message.detail or "").startswith(_AGREEING)


def _acceptances(reactions: Sequence[Message], ledger: Ledger) -> Iterator[Change]:
    for reaction in reactions:
        asked = reaction.quoted
        for item in ledger.asked_in(asked) if asked and not reaction.is_from_sender_of(asked) else ():
            if item.confidence > _REQUEST_ABOVE and not reaction.is_from_sender_of(item.origin.message):
                yield Change(
                    ref=item.ref, event=Event.ACCEPTED, message_id=reaction.id, quote="", confidence=item.confidence
                )


def read_whole(engine: Engine, chat: str, messages: Sequence[Message], calendar: Calendar) -> Ledger:
    ledger = Ledger(chat)
    for _ in read_batches(engine, ledger, in_batches(messages, engine.batch_size), (), calendar):
        pass
    return ledger


def try_engine(engine: Engine) -> None:
    """Raises what the engine does."""
    greeting = Message(id=1, at=datetime.now(UTC), sender="Someone", outgoing=False, text="Good morning")
    read_whole(engine, "Someone", [greeting], Calendar.for_zone(ZoneInfo("UTC")))
