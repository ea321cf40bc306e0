"""Two hundred businesses on PostgreSQL, with a model that takes a second: `python -m benchmarks.scale`."""

import os
import random
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from statistics import quantiles

import httpx
import psutil

from benchmarks.report import report
from keepword.business.connections import Wanted, connect
from keepword.business.setup import Setup
from keepword.business.tables import Mode
from keepword.knowledge.tables import Category
from keepword.worker.tables import Heartbeat
from tests.clinic import SETUP
from tests.fakes.openai import KEY, FakeOpenAi, Says
from tests.fakes.server import FakeServer, Reply
from tests.payloads import SECRET, cloud, cloud_item, signed
from tests.postgres import Postgres, free_port
from tests.processes import EmptyInstall, wait_for

BUSINESSES, FLOOD, BURST_FOR_EACH_PLACE = 200, 3000, 40
ASKED_A_SECOND, SECONDS_OF_ASKING = 2, 40
QUESTION = "Is there any parking?"


class Meta(FakeServer):
    """Takes any number's sends, and notes when."""

    def __init__(self):
        super().__init__()
        self.answered = {}

    def answer(self, request):
        if request.method != "POST":
            return Reply(200, {"data": []})
        self.answered.setdefault(request.json["to"], time.monotonic())
        return Reply(200, {"messages": [{"id": f"wamid.{request.json['to']}"}]})


def slow_model(document):
    time.sleep(1)
    return Says(next(iter(document["knowledge"]), "?")) if "knowledge" in document else []


class Customers:
    def __init__(self, meta, ports):
        self.meta, self.ports, self.numbers, self.http = meta, ports, count(38971_000_000), httpx.Client(timeout=60)

    def ask(self, business):
        """Each is a new customer."""
        number = next(self.numbers)
        message = cloud_item(f"+{number}", QUESTION, datetime.now(UTC))
        path, headers, content = signed("cloud-api", cloud(number=str(1000 + business), messages=[message]))
        asked = time.monotonic()
        url = f"http://127.0.0.1:{self.ports[number % len(self.ports)]}{path}"
        self.http.post(url, headers=headers, content=content).raise_for_status()
        return str(number), asked

    def waits(self, asked):
        wait_for(lambda: all(number in self.meta.answered for number, _ in asked), 900)
        return [self.meta.answered[number] - at for number, at in asked]

    def replies_a_second(self, burst):
        began = time.monotonic()
        with ThreadPoolExecutor(8) as pool:
            self.waits(list(pool.map(self.ask, (number % BUSINESSES for number in range(burst)))))
        return burst / (time.monotonic() - began)

    def p95_of_the_others(self):
        asked, chance = [], random.Random(0)
        for _ in range(ASKED_A_SECOND * SECONDS_OF_ASKING):
            asked.append(self.ask(chance.randrange(1, BUSINESSES)))
            time.sleep(chance.expovariate(ASKED_A_SECOND))
        return quantiles(self.waits(asked), n=20)[-1]


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Postgres(durable=True) as postgres,
        postgres.new_database() as url,
        FakeOpenAi() as model,
        Meta() as meta,
    ):
        model.script = slow_model
        llm = {"model": "openai:test-model", "model_url": f"{model.url}/v1", "model_key": KEY}
        with EmptyInstall(Path(folder, "home"), url, quiet_seconds=0, **llm) as install:
            measure(install, meta)


def gain_of_three_workers(install, customers, workers, places):
    """Replaces `workers` with three that are left running."""
    while workers:
        (worker := workers.pop()).terminate()
        worker.wait()
    install.environment["KEEPWORD_CHATS_AT_ONCE"] = str(places)
    rates, burst = {}, BURST_FOR_EACH_PLACE * places
    for wanted in (1, 3):
        workers += [install.start("worker") for _ in range(wanted - len(workers))]
        wait_for(lambda wanted=wanted: install.count(Heartbeat) == wanted and psutil.cpu_percent(3) < 40, 300)
        customers.replies_a_second(2 * wanted * places)
        wait_for(install.is_idle)
        spent = psutil.cpu_times()
        rates[wanted] = customers.replies_a_second(burst)
        wait_for(install.is_idle, 300)
        busy = sum(getattr(psutil.cpu_times(), name) - getattr(spent, name) for name in ("user", "system"))
        print(
            f"{wanted} x {places} chats at once: {rates[wanted]:.1f} replies a second, "
            f"{1000 * busy / burst:.0f} ms of processor each, on {os.cpu_count()} cores; "
            f"a worker takes {psutil.Process(workers[0].pid).memory_info().rss / 2**20:.0f} MB",
            flush=True,
        )
    return rates[3] / rates[1]


def measure(install, meta):
    app = install.app
    for place in range(BUSINESSES):
        business = app.set_up(Setup(**SETUP | {"name": f"Clinic {place}", "owner_phone": None}))
        number = {
            "number": str(1000 + place),
            "api_url": meta.url,
            "token": "token",
            "account": "1",
            "webhook_secret": SECRET,
        }
        app.library.prepare(business.id, [Category.FAQ])
        with app.database.writing() as session:
            connect(
                session, business, Wanted(provider="cloud-api", reception=Mode.ALWAYS, **number), app.vault, app.clock()
            )
    customers = Customers(meta, [install.port, free_port()])
    install.start("serve", "--no-worker", "--port", str(customers.ports[1]))
    install.serve("--no-worker")
    # With 2 chats at once a worker mostly waits for the model. With the usual 8, three want about four cores.
    workers = []
    gains = {places: gain_of_three_workers(install, customers, workers, places) for places in (2, 8)}
    quiet = customers.p95_of_the_others()
    flood = threading.Thread(target=lambda: [customers.ask(0) for _ in range(FLOOD)])
    flood.start()
    flooded = customers.p95_of_the_others()
    flood.join()
    report(
        (
            f"the others' p95: {flooded:.2f} s in the flood, {flooded / quiet:.2f} times {quiet:.2f} s (at most 2)",
            flooded <= 2 * quiet,
        ),
        *(
            (f"three workers against one, at {places} chats each: {gain:.2f} times (at least 2.4)", gain >= 2.4)
            for places, gain in gains.items()
        ),
    )


if __name__ == "__main__":
    main()
