"""The one loop through which every engine reads every chat."""

from collections.abc import Iterator, Sequence

from keepword.extraction.changes import RECENT_MESSAGES, Engine
from keepword.extraction.ledger import Ledger
from keepword.language.calendar import Calendar
from keepword.messages.message import READABLE, Message


def read_batches(
    engine: Engine, ledger: Ledger, unread: Sequence[Message], earlier: Sequence[Message], calendar: Calendar
) -> Iterator[Sequence[Message]]:
    """Yields each batch once the ledger holds its changes. `earlier` is the end of what was read before."""
    recent = [message for message in earlier if message.kind in READABLE][-RECENT_MESSAGES:]
    for start in range(0, len(unread), engine.batch_size):
        whole = unread[start : start + engine.batch_size]
        if batch := [message for message in whole if message.kind in READABLE]:
            in_batch, in_recent = ({message.id: message for message in part} for part in (batch, recent))
            for change in engine.propose(batch, recent, ledger, calendar):
                ledger.apply(change, in_batch, in_recent)
            recent = [*recent, *batch][-RECENT_MESSAGES:]
        yield whole


def read_whole(engine: Engine, chat: str, messages: Sequence[Message], calendar: Calendar) -> Ledger:
    ledger = Ledger(chat)
    for _ in read_batches(engine, ledger, messages, (), calendar):
        pass
    return ledger
