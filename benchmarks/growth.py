"""Times a new message and the list with 100,000 messages stored, and with 1,000,000.

The history is spread over the same 500 chats, with a closed commitment for every 20 messages. The open items are the
same 100 in both.
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from datetime import timedelta
from pathlib import Path

from sqlalchemy import insert

from benchmarks.report import report
from keepword.app import App
from keepword.commitments.listing import View, count_view, list_items
from keepword.commitments.tables import Commitment, SourceRow
from keepword.messages.tables import Chat, MessageRow
from keepword.settings import Settings
from tests.desk import Desk
from tests.payloads import green_message

CHATS, OPEN_ITEMS, MESSAGES_PER_ITEM, TRIALS = 500, 100, 20, 150
_ROWS_PER_INSERT = 20_000


def phone(chat: int) -> str:
    return f"+4477009{chat + 10_000}"


def fill(desk: Desk, count: int) -> None:
    """A message every three minutes, back from now."""
    desk.connect()
    first = ["I'll send the deed next month"] * OPEN_ITEMS + ["good morning"] * (CHATS - OPEN_ITEMS)
    for chat, text in enumerate(first):
        desk.post("green-api", green_message(phone(chat), text, desk.now))
    desk.work("events")
    while any(chat.due_at for chat in desk.rows(Chat)):
        desk.work("chats", seconds=1)
    chats, shared = desk.rows(Chat), {"business_id": desk.business.id}
    said = {"origin": "live", "sender": "Dana", "outgoing": False, "kind": "text", "edited": False, "unread": False}
    closed = {"party_kind": "contact", "party_name": "Dana", "action": "send it", "status": "done", "context": ""}
    closed |= {"confidence": 1, "pins": [], "touched": 0, "in_review": False}
    for start in range(0, count, _ROWS_PER_INSERT):
        messages, items, sources = [], [], []
        for number in range(start, start + _ROWS_PER_INSERT):
            chat, at = chats[number // MESSAGES_PER_ITEM % CHATS], desk.now - timedelta(minutes=3 * (count - number))
            place = shared | {"id": 10_000 + number, "chat_id": chat.id, "contact_id": chat.contact_id}
            messages.append(
                place | said | {"external_id": f"OLD{number}", "at": at, "ordered_at": at, "text": "I'll send it"}
            )
            if number % MESSAGES_PER_ITEM == 0:
                items.append(place | closed | {"mentioned_at": at})
                sources.append(
                    shared
                    | {
                        "commitment_id": place["id"],
                        "message_id": place["id"],
                        "event": "promised",
                        "quote": "I'll send it",
                    }
                )
        with desk.writing() as session:
            for table, rows in ((MessageRow, messages), (Commitment, items), (SourceRow, sources)):
                session.connection().execute(insert(table), rows)


def new_message(desk: Desk, trial: int) -> None:
    desk.post("green-api", green_message(phone(trial), f"the weather is lovely in town number {trial}", desk.tick()))
    desk.work("events", "chats")


def the_list(desk: Desk, _: int) -> None:
    with desk.app.database.reading() as session:
        assert len(list_items(session, desk.business, View.WAITING, desk.now)) == OPEN_ITEMS
        for view in View:
            count_view(session, desk.business, view, desk.now)


def ratio(work: Callable[[Desk, int], None], small: Desk, large: Desk) -> tuple[str, bool]:
    """Of the medians. The two take turns, so that the machine's moods reach both."""
    seconds: dict[Desk, list[float]] = {small: [], large: []}
    for trial in range(TRIALS):
        for desk in (small, large) if trial % 2 else (large, small):
            began = time.perf_counter()
            work(desk, trial)
            seconds[desk].append(time.perf_counter() - began)
    low, high = (1000 * statistics.median(seconds[desk]) for desk in (small, large))
    name = work.__name__.replace("_", " ")
    return f"{name}: {high / low:.2f} times the cost, {high:.1f} against {low:.1f} ms (at most 1.5)", high / low <= 1.5


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        desks = []
        for count in (100_000, 1_000_000):
            app = stack.enter_context(App(Settings(home=Path(scratch, str(count)), database_url=None, model="local")))
            desks.append(stack.enter_context(Desk(app)))
            fill(desks[-1], count)
        results = [ratio(work, *desks) for work in (new_message, the_list)]
    report(*results)


if __name__ == "__main__":
    main()
