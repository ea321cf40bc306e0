"""A worker process: it looks for pending work, beats its heart, and takes over from the dead."""

import gc
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from threading import Event, Lock, Thread
from typing import NamedTuple, Self
from uuid import uuid4

from keepword.app import App
from keepword.errors import without_details
from keepword.inbox.events import prune_events
from keepword.worker import heartbeats
from keepword.worker.lanes import Work
from keepword.worker.queues import Job, Queues

_SECONDS_BETWEEN_LOOKS = 0.1
_SHORTEST_LOOK_INTERVAL = 0.03
_LEADS_TO = {
    "events": ("control", "reception", "files"),
    "control": ("sends", "broadcasts", "wati-updates"),
    "reception": ("sends",),
}
_FIRST_WAIT_TO_OFFER_AGAIN, _LONGEST_WAIT_TO_OFFER_AGAIN = 0.5, 16
_SECONDS_AFTER_FAILURE = 5
_SECONDS_BETWEEN_PRUNINGS = 600
_SECONDS_TO_FINISH = 8
_FLOOD_LASTS = 0.3
_SECONDS_BETWEEN_TURNS_IN_FLOOD = 1.5
log = logging.getLogger(__name__)


class _Stopping(BaseException):
    """Ends a long job between two batches. What it leaves stays pending."""


class _Offer(NamedTuple):
    """Offering a job that is still queued costs as much as a new one, so each wait is twice the last."""

    not_before: float = 0
    next_wait: float = _FIRST_WAIT_TO_OFFER_AGAIN


class Worker:
    def __init__(self, app: App) -> None:
        self._app, self._name = app, uuid4().hex
        self._work = Work(app, self._give_way)
        self._lanes = self._work.lanes()
        self._stopping, self._woken = Event(), Event()
        self._offers: dict[str, dict[int, _Offer]] = {name: {} for name in self._lanes}
        self._next_look = dict.fromkeys(self._lanes, 0.0)
        self._running: set[Job] = set()
        self._taking_turns = Lock()
        self._flooded_until = self._next_turn_in_flood = 0.0

    def __enter__(self) -> Self:
        self._beat()
        widths = {name: lane.width for name, lane in self._lanes.items()}
        self._queues = Queues(self._app.database, self._name, widths, self._run)
        loops: dict[Callable[[], None], float] = {
            self._beat: heartbeats.SECONDS_BETWEEN_BEATS,
            self._take_over: heartbeats.SECONDS_BETWEEN_BEATS,
            self._prune: _SECONDS_BETWEEN_PRUNINGS,
        }
        for loop in loops.items():
            Thread(target=self._repeat, args=loop, daemon=True).start()
        for target in (self._dispatch, self._load_engine):
            Thread(target=target, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._woken.set()
        self._queues.close(_SECONDS_TO_FINISH)
        with _surviving("Signing off"), self._app.database.appending() as session:
            heartbeats.forget(session, only=self._name)

    def hear_of_events(self, *, is_flood: bool) -> None:
        """Called by the web server of this process, with which the worker shares the interpreter."""
        if is_flood:
            self._flooded_until = time.monotonic() + _FLOOD_LASTS
        else:
            self._wake("events")

    def _run(self, name: str, subject: int) -> None:
        job, lane = (name, subject), self._lanes[name]
        self._running.add(job)
        rest = _SECONDS_AFTER_FAILURE
        with _surviving(f"The job {name} {subject}"), suppress(_Stopping):
            lane.run(subject, lambda: not self._stopping.is_set())
            rest = 0
        self._offers[name][subject] = _Offer(time.monotonic() + rest)
        self._running.discard(job)
        self._wake(name, *_LEADS_TO.get(name, ()))

    def _wake(self, *names: str) -> None:
        self._next_look |= dict.fromkeys(names, 0.0)
        self._woken.set()

    def _give_way(self) -> None:
        """A provider waits for its acknowledgement, and nobody for a backlog; but the backlog is never starved."""
        with self._taking_turns:
            now = time.monotonic()
            turn = max(self._next_turn_in_flood, now) if now < self._flooded_until else now
            self._next_turn_in_flood = turn + _SECONDS_BETWEEN_TURNS_IN_FLOOD
        while time.monotonic() < min(self._flooded_until, turn) and not self._stopping.wait(0.05):
            pass
        if self._stopping.is_set():
            raise _Stopping

    def _dispatch(self) -> None:
        while not self._stopping.wait(_SHORTEST_LOOK_INTERVAL):
            self._woken.clear()
            for name, lane in self._lanes.items():
                if time.monotonic() >= self._next_look[name]:
                    self._look(name, lane.seconds_between_looks)
            self._woken.wait(_SECONDS_BETWEEN_LOOKS)

    def _look(self, name: str, rest: float) -> None:
        is_flooded = time.monotonic() < self._flooded_until
        self._next_look[name] = time.monotonic() + max(rest, _SECONDS_BETWEEN_TURNS_IN_FLOOD * is_flooded)
        try:
            self._offer(name)
        except Exception as error:
            log.error("Looking for %s failed: %s", name, without_details(error))
            self._next_look[name] = time.monotonic() + _SECONDS_AFTER_FAILURE

    def _offer(self, name: str) -> None:
        with self._app.database.reading() as session:
            pending = list(self._lanes[name].pending(session, self._app.clock()))
        offers = self._offers[name]
        for subject in offers.copy().keys() - pending:
            del offers[subject]
        waiting = [subject for subject in pending if (name, subject) not in self._running]
        for subject in waiting:
            last = offers.get(subject, _Offer())
            if last.not_before <= time.monotonic() and not self._stopping.is_set():
                wait = last.next_wait
                offers[subject] = _Offer(time.monotonic() + wait, min(2 * wait, _LONGEST_WAIT_TO_OFFER_AGAIN))
                self._queues.offer((name, subject))
        if waiting:
            self._queues.wake(name)

    def _repeat(self, duty: Callable[[], None], seconds: float) -> None:
        while not self._stopping.is_set():
            with _surviving(duty.__name__.strip("_").replace("_", " ").capitalize()):
                duty()
            self._stopping.wait(seconds)

    def _load_engine(self) -> None:
        with _surviving("Loading the engine"):
            _ = self._app.engine
        with _surviving("Loading reception"):
            self._app.warm_up_reception()
        # Spares the collector from walking the models' tables again and again.
        gc.freeze()

    def _beat(self) -> None:
        with self._app.database.appending() as session:
            heartbeats.beat(session, self._name)

    def _take_over(self) -> None:
        self._queues.take_over(self._living)

    def _living(self) -> set[str]:
        with self._app.database.reading() as session:
            living = heartbeats.living(session) | {self._name}
        self._work.workers = len(living)
        return living

    def _prune(self) -> None:
        with self._app.database.appending() as session:
            prune_events(session, self._app.clock())
            heartbeats.forget(session)
        self._queues.prune(self._app.clock() - timedelta(hours=1))


@contextmanager
def _surviving(what: str) -> Iterator[None]:
    """DBOS would store the error, and a traceback can quote a chat."""
    try:
        yield
    except Exception as error:
        log.error("%s failed: %s", what, without_details(error))
