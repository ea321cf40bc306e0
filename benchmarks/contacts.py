"""Times importing 10,000 contacts and 100,000, and an instruction that selects among them."""

import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.report import report
from keepword.app import App
from keepword.backoffice.contact_files import import_contacts
from keepword.backoffice.plans import Asker
from keepword.business.setup import Setup
from keepword.db.base import now
from keepword.settings import Settings

INSTRUCTION, TRIALS = "find all vip contacts in Skopje or Tetovo who are not new, except Name7 Surname7", 5
_TAGS, _CITIES = ("vip", '"vip, new"', "lapsed", ""), ("Skopje", "Tetovo", "Ohrid", "Bitola", "Veles")


def measure(count: int) -> tuple[float, float]:
    rows = (
        f"Name{n % 997} Surname{n // 997},070{n:06},{_TAGS[n % 4]},{_CITIES[n % 5]},{n % 50}\n" for n in range(count)
    )
    with tempfile.TemporaryDirectory() as home, App(Settings(home=Path(home), database_url=None, model="local")) as app:
        business = app.set_up(Setup(name="Example", timezone="Europe/Skopje"))
        (file := Path(home, "contacts.csv")).write_text("name,phone,tags,city,visits\n" + "".join(rows))
        began = time.perf_counter()
        stored, _ = import_contacts(app.database, business, file, "benchmark", now(), lambda _: None)
        imported, selections = time.perf_counter() - began, []
        for _ in range(TRIALS):
            began = time.perf_counter()
            thought = app.back_office.think(business, Asker("benchmark", "benchmark"), INSTRUCTION, now())
            selections.append(time.perf_counter() - began)
        assert stored.added == count and count // 10 - 1 <= len(thought.attempt.steps[0].targets) <= count // 10, (
            thought.lines()
        )
    return imported, statistics.median(selections)


if __name__ == "__main__":
    # The first run pays for loading what every run needs.
    _, small, large = map(measure, (8000, 10_000, 100_000))
    results = []
    for name, before, after in zip(("import", "select"), small, large, strict=True):
        line = f"{name} at 100,000 contacts: {after:.2f} s, {after / before:.1f} times that at 10,000 (at most 12)"
        results.append((line, after / before <= 12))
    report(*results)
