"""`make chaos`: repeated and reordered webhooks, while processes are killed or paused and the database restarts."""

import argparse
import random
import signal
import sqlite3
import sys
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

from keepword.commitments.item import COMMITTED
from keepword.commitments.tables import Commitment
from keepword.evals.cases import read_cases
from keepword.evals.threads import ThreadCase
from keepword.extraction.reading import read_whole
from keepword.inbox.tables import EventRow
from keepword.messages.message import Message
from keepword.messages.tables import MessageRow
from keepword.outbox.tables import OutboxRow, State
from keepword.worker.heartbeats import SILENCE_OF_THE_DEAD
from tests.payloads import OWNER, green_message
from tests.postgres import Postgres, why_not
from tests.processes import Install, wait_for

_MINE = "outgoingMessageReceived"
_MESSAGES_PER_CHAT = 40
_SHARE_OF_COMMANDS, _SHARE_OF_REPEATS = 0.05, 0.1
_REORDERED_WITHIN = 300
_SECONDS_A_SEND_TAKES = 0.1
_IN_FLIGHT = timedelta(seconds=3)


@dataclass
class Traffic:
    webhooks: list[dict]
    chats: dict[str, list[Message]]
    tasks: list[str]


def make_traffic(count, chance):
    """Real threads in many chats, and the owner's commands, each of which has an answer of its own."""
    said = [
        one
        for case in read_cases(Path(__file__).parents[1] / "corpus/train/commitments", ThreadCase)
        for one in case.messages
    ]
    at = datetime.now(UTC).replace(microsecond=0) - timedelta(seconds=count)
    starts = [chance.randrange(len(said)) for _ in range(count // _MESSAGES_PER_CHAT + 1)]
    traffic = Traffic([], defaultdict(list), [])
    for number in range(round(count * (1 - _SHARE_OF_REPEATS))):
        at += timedelta(seconds=1)
        if chance.random() < _SHARE_OF_COMMANDS:
            traffic.tasks.append(f"file case x{number}x")
            traffic.webhooks.append(green_message(OWNER, f"add {traffic.tasks[-1]}", at, kind=_MINE, name=""))
            continue
        place = chance.randrange(len(starts))
        name = f"Client {place}"
        line = said[(starts[place] + len(traffic.chats[name])) % len(said)]
        mine = line.sender == "Me"
        traffic.chats[name].append(
            Message(id=number, at=at, sender="me" if mine else name, outgoing=mine, text=line.text)
        )
        side = {"kind": _MINE} if mine else {}
        traffic.webhooks.append(green_message(f"+4477009{place + 10_000}", line.text, at, name=name, **side))
    placed = list(enumerate(traffic.webhooks))
    placed += chance.sample(placed, count - len(placed))
    placed.sort(key=lambda pair: pair[0] + chance.uniform(0, _REORDERED_WITHIN))
    return replace(traffic, webhooks=[body for _, body in placed])


class Storm:
    def __init__(self, install, postgres, chance):
        self.install, self.postgres, self.chance = install, postgres, chance
        self.processes = {"serve": install.serve(), "worker": install.start("worker")}
        self.faults = []

    def kill(self, names=None):
        for name in names or [self.chance.choice(list(self.processes))]:
            self.processes[name].kill()
            self.processes[name].wait()
            self.processes[name] = self.install.start(name)

    def pause(self):
        """For long enough to be taken for dead."""
        self.processes["worker"].send_signal(signal.SIGSTOP)
        time.sleep(SILENCE_OF_THE_DEAD.total_seconds() + 5)
        self.processes["worker"].send_signal(signal.SIGCONT)

    def restart_database(self):
        """SQLite has no server, so it is locked for a while and then loses every process at once."""
        if self.postgres:
            self.postgres.stop()
            time.sleep(2)
            self.postgres.start()
            return
        with closing(sqlite3.connect(self.install.app.settings.database_file, timeout=60)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            time.sleep(2)
            self.kill(list(self.processes))

    def run(self, webhooks, kills):
        """Each fault strikes while its share of the traffic is being received, read and answered."""
        faults = [self.pause, self.restart_database, *[self.kill] * kills]
        self.chance.shuffle(faults)
        size = len(webhooks) // len(faults) + 1
        with ThreadPoolExecutor(8) as provider:
            for place, fault in enumerate(faults):
                share = [provider.submit(self._deliver, body) for body in webhooks[place * size : (place + 1) * size]]
                share[self.chance.randrange(len(share))].result()
                time.sleep(self.chance.uniform(0, 2))
                began = datetime.now(UTC)
                fault()
                self.faults.append((began, datetime.now(UTC)))
                for one in share:
                    one.result()
        wait_for(self.install.is_idle, 600)

    def _deliver(self, body):
        wait_for(lambda: self.install.post(body), 300)
        time.sleep(0.05)


def findings(install, traffic, faults):
    """The figures, and a line for each promise that was broken."""
    acknowledged = {body["idMessage"] for body in traffic.webhooks}
    stored = Counter(row.external_id for row in install.rows(MessageRow) if not row.automatic)
    items = install.rows(Commitment)
    listed = Counter(
        (row.chat.name, row.action, row.status, row.due_on) for row in items if row.chat and row.status in COMMITTED
    )
    calm = Counter(
        (name, item.action, item.status, item.due_day)
        for name, messages in traffic.chats.items()
        for item in read_whole(install.app.engine, name, messages, install.business.calendar).items
        if item.status in COMMITTED
    )
    arrived = Counter(task for sent in install.fake.sent for task in traffic.tasks if task in sent.text)
    unknown = [row for row in install.rows(OutboxRow) if row.state == State.UNKNOWN]
    excused = [row.text for row in unknown if any(start - _IN_FLIGHT <= row.tried_at <= stop for start, stop in faults)]
    wrong = {
        "acknowledged messages not stored exactly once": sum(stored[one] != 1 for one in acknowledged | set(stored)),
        "events set aside": install.count(EventRow),
        "messages unread or parked": install.count(MessageRow, MessageRow.unread | (MessageRow.failures > 0)),
        "commitments that differ from a calm reading": (listed - calm).total() + (calm - listed).total(),
        "commands not carried out exactly once": sum(
            [row.action for row in items].count(task) != 1 for task in traffic.tasks
        ),
        "sends that arrived twice": sum(times > 1 for times in arrived.values()),
        "sends lost with no fault to excuse it": sum(
            not arrived[task] and not any(task in text for text in excused) for task in traffic.tasks
        ),
    }
    figures = (
        f"{len(traffic.webhooks):,} webhooks, {len(stored):,} messages, {listed.total():,} commitments, "
        f"{len(arrived)} of {len(traffic.tasks)} sends arrived, {len(unknown)} unknown"
    )
    return figures, [f"{count} {what}" for what, count in wrong.items() if count]


def run_chaos(folder, postgres, *, webhooks, kills, seed):
    chance = random.Random(seed)
    traffic = make_traffic(webhooks, chance)
    with Install(folder / "home", postgres and postgres.url("migrated"), quiet_seconds=0.5) as install:
        install.fake.on_send = lambda _: time.sleep(_SECONDS_A_SEND_TAKES)
        storm = Storm(install, postgres, chance)
        storm.run(traffic.webhooks, kills)
        return findings(install, traffic, storm.faults)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--webhooks", type=int, default=10_000)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    options = vars(parser.parse_args())
    if reason := why_not():
        sys.exit(reason)
    failed = False
    with Postgres(durable=True) as server:
        for name, postgres in (("SQLite", None), ("PostgreSQL", server)):
            folder = Path(tempfile.mkdtemp(prefix="keepword-chaos-"))
            figures, broken = run_chaos(folder, postgres, **options)
            print(
                f"{name}: {figures}",
                *(f"  BROKEN: {line}" for line in broken),
                f"  log and data: {folder}",
                sep="\n",
                flush=True,
            )
            failed |= bool(broken)
    sys.exit(failed)


if __name__ == "__main__":
    main()
