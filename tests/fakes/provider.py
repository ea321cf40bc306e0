"""What the fakes of WhatsApp providers share."""

import threading
import time
from collections import defaultdict, deque
from dataclasses import dataclass

from tests.fakes.server import FakeServer, Reply

TOKEN = "t0ken-that-must-stay-secret"
# In `failures`: take the message, and drop the connection without an answer.
HANG_UP = object()


@dataclass
class Sent:
    id: str
    to: str
    text: str
    template: str | None = None
    tracker: str | None = None
    choices: list[str] | None = None


class FakeProvider(FakeServer):
    """`failures` are the answers to the next sends. `on_send` runs after a send is taken and before it is answered."""

    def __init__(self):
        super().__init__()
        self.sent, self.files, self.failures = [], {}, deque()
        self.on_send = lambda sent: None
        self.refused_as_too_fast = 0
        self._calls = defaultdict(deque)
        self._lock = threading.Lock()

    def texts_to(self, phone):
        return [one.text for one in self.sent if one.to.partition("@")[0] == phone.lstrip("+")]

    def is_too_fast(self, method, most, seconds=1):
        with self._lock:
            calls = self._calls[method]
            while calls and calls[0] <= time.monotonic() - seconds:
                calls.popleft()
            if len(calls) >= most:
                self.refused_as_too_fast += 1
                return True
            calls.append(time.monotonic())
            return False

    def take(self, answer, to, text, template=None, tracker=None, choices=None):
        """`answer` makes the body of a success from the message's id."""
        return self.take_all(answer, [(to, text, template, tracker, choices)])

    def take_all(self, answer, messages):
        with self._lock:
            failure = self.failures.popleft() if self.failures else None
            if isinstance(failure, Reply):
                return failure
            for message in messages:
                self.sent.append(sent := Sent(f"SENT{len(self.sent) + 1}", *message))
        self.on_send(sent)
        return None if failure is HANG_UP else Reply(200, answer(sent.id))
