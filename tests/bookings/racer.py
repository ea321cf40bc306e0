"""One process of the race: `python -m tests.bookings.racer NUMBER` prints what became of each of its ten clients."""

import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from keepword.app import App
from keepword.bookings import diary
from keepword.bookings.availability import Slot
from keepword.settings import Settings
from tests.clinic import NOW, at

CLIENTS = 10


def main(number):
    together = Barrier(CLIENTS)

    def book(client):
        name = f"Client {number}.{client}"
        together.wait()
        try:
            # With no look at the diary first, so that only the database stands in the way.
            with app.database.writing(business.id) as session:
                slot, who = Slot(at(2, f"10:{5 * (client % 3):02}"), "vera"), diary.Customer(name=name, phone=None)
                diary.book(session, business, "checkup", slot, who, NOW, key=name, origin="file")
        except diary.SlotTaken:
            return "lost"
        return "won"

    with App(Settings()) as app, ThreadPoolExecutor(CLIENTS) as pool:
        business = app.business(None)
        print("ready", flush=True)
        sys.stdin.readline()
        print(*pool.map(book, range(CLIENTS)))


if __name__ == "__main__":
    main(sys.argv[1])
