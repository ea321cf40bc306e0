"""Times each page of the console at 1,000,000 messages and 50,000 contacts, and at a tenth of that.

One contact in five has a chat, each has a tag, an attribute and a past appointment, and there is a closed commitment
for every 20 messages. What is open, and this week's diary, are the same in both.
"""

import statistics
import tempfile
import time
from contextlib import ExitStack
from datetime import timedelta
from pathlib import Path

from sqlalchemy import event, func, insert, select, update
from sqlalchemy.engine import Engine

from benchmarks import growth
from benchmarks.report import report
from keepword.app import App
from keepword.bookings.tables import Booking
from keepword.contacts.tables import Contact
from keepword.messages.tables import Chat, MessageRow
from keepword.reception.rehearsal import copy_of
from keepword.settings import Settings
from tests import console
from tests.shop import Shop

TRIALS = 15
PAGES = """/ /commitments /commitments?view=done /commitments?view=unanswered /commitments?q=deed /commitments/1 /inbox
/inbox/10 /conversations/3 /diary /diary?span=week /contacts /contacts?q=Name7 /contacts?tag=lapsed /contacts/20
/tickets /broadcasts /broadcasts/1 /ask /audit /skills /knowledge /simulator /account /settings"""


def fill(shop: Shop, messages: int) -> None:
    growth.fill(shop, messages)
    rows = (
        f"Name{n % 997} Surname{n // 997},071{n:06},{('lapsed', 'new')[n % 2]},Ohrid\n" for n in range(messages // 20)
    )
    shop.load("name,phone,tags,city\n" + "".join(rows))
    with shop.writing() as session:
        people = session.execute(
            select(Contact.id, Contact.name, Contact.phone).filter(Contact.phone.like("+38971%"))
        ).all()
        shared, booking = (
            {"business_id": shop.business.id, "private": False, "connection_id": shop.cloud.connection.id},
            session.scalars(select(Booking)).first(),
        )
        chats = [
            shared | {"name": one.name, "contact_id": one.id, "last_at": shop.now - timedelta(30, one.id)}
            for one in people[::5]
        ]
        session.execute(insert(Chat), chats)
        latest = select(func.max(MessageRow.at)).where(MessageRow.chat_id == Chat.id).scalar_subquery()
        session.execute(update(Chat).where(Chat.route.is_not(None)).values(last_at=latest))
        for one in people:
            at = shop.now - timedelta(7, minutes=30 * one.id)
            own = {"id": None, "reference": f"R{one.id}", "key": f"old{one.id}", "phone": one.phone}
            session.add(copy_of(booking, **own, starts_at=at, ends_at=at + timedelta(minutes=30)))


def compare(path: str, clients: list, queries: list[str]) -> tuple[str, bool]:
    """Of the medians. The two take turns, so that the machine's moods reach both."""
    seconds, counts = [[], []], [0, 0]
    for _ in range(TRIALS):
        for place, client in enumerate(clients):
            queries.clear()
            began = time.perf_counter()
            assert client.get(path).status_code == 200, path
            seconds[place].append(time.perf_counter() - began)
            counts[place] = len(queries)
    low, high = (1000 * statistics.median(one) for one in seconds)
    line = f"{path}: {high / low:.2f} times, {high:.0f} against {low:.0f} ms (at most 2)"
    return f"{line}; queries {counts[1]} against {counts[0]}", high / low <= 2 and counts[1] <= counts[0]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        owners, staff, queries = [], [], []
        for count in (100_000, 1_000_000):
            app = stack.enter_context(App(Settings(home=Path(scratch, str(count)), database_url=None, model="local")))
            owners.append(console.fill(shop := stack.enter_context(Shop(app))))
            staff.append(console.client_of(shop, "staff", "staff"))
            fill(shop, count)
        event.listen(Engine, "before_cursor_execute", lambda *call: queries.append(call[2]))
        results = [compare(path, owners, queries) for path in PAGES.split()]
        results += [
            compare(f"{path}?as=staff", staff, queries) for path in ("/", "/commitments", "/inbox", "/contacts")
        ]
    report(*results)


if __name__ == "__main__":
    main()
