"""Real `keepword` processes on one database, for the tests and benchmarks that need them."""

import os
import subprocess
import sys
import time
from contextlib import ExitStack, suppress

import httpx
from sqlalchemy import func, select

from keepword.app import App
from keepword.business.connections import Wanted, connect
from keepword.business.setup import Setup, apply_setup
from keepword.db import DatabaseUnavailable
from keepword.inbox.tables import EventRow
from keepword.messages.tables import MessageRow
from keepword.outbox.tables import OutboxRow, State
from keepword.settings import Settings
from tests.fakes.green_api import INSTANCE, FakeGreenApi
from tests.fakes.provider import TOKEN
from tests.payloads import OWNER, SECRET, signed
from tests.postgres import free_port


def wait_for(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return found


class EmptyInstall(ExitStack):
    """Whatever was started is killed at the end."""

    def __init__(self, home, database_url=None, **variables):
        super().__init__()
        self.port, self.log = free_port(), home.with_name(f"{home.name}.log")
        self.url = f"http://127.0.0.1:{self.port}"
        inherited = {"KEEPWORD_HOME": str(home), "DATABASE_URL": database_url or "", "KEEPWORD_MODEL": "local"}
        self.environment = (
            os.environ | inherited | {f"KEEPWORD_{name.upper()}": str(value) for name, value in variables.items()}
        )
        self.app = self.enter_context(App(Settings(home=home, database_url=database_url)))
        self.http = self.enter_context(httpx.Client(base_url=self.url, timeout=10))

    def start(self, command, *options):
        port = ["--port", str(self.port)] if command == "serve" else []
        with self.log.open("ab") as log:
            arguments = [sys.executable, "-m", "keepword", command, *port, *options]
            process = subprocess.Popen(arguments, env=self.environment, stdout=log, stderr=log)
        self.callback(process.wait)
        self.callback(process.kill)
        return process

    def serve(self, *options):
        process = self.start("serve", *options)
        wait_for(lambda: self._is_up() or process.poll() is not None)
        assert process.poll() is None, self.log.read_text("utf-8")
        return process

    def _is_up(self):
        with suppress(httpx.TransportError):
            return self.http.get("/health").status_code == 200

    def post(self, body, provider="green-api"):
        """Whether it was acknowledged."""
        path, headers, content = signed(provider, body)
        with suppress(httpx.TransportError):
            return self.http.post(path, headers=headers, content=content).status_code == 200
        return False

    def rows(self, table):
        with self.app.database.reading() as session:
            return session.scalars(select(table).order_by(table.id)).all()

    def count(self, table, *conditions):
        with self.app.database.reading() as session:
            return session.scalar(select(func.count()).select_from(table).where(*conditions))

    def is_idle(self):
        pending = (
            select(EventRow.id).where(EventRow.due_at.is_not(None)),
            select(MessageRow.id).where(MessageRow.unread),
            select(OutboxRow.id).where(OutboxRow.state.in_([State.QUEUED, State.SENDING])),
        )
        with suppress(DatabaseUnavailable), self.app.database.reading() as session:
            return not any(session.scalar(query.limit(1)) for query in pending)


class Install(EmptyInstall):
    """A business with a number at a fake Green API."""

    def __init__(self, *arguments, **variables):
        super().__init__(*arguments, **variables)
        self.fake = self.enter_context(FakeGreenApi())
        with self.app.database.writing() as session:
            self.business = apply_setup(session, Setup(name="Example", timezone="UTC", digest_at="off"))
        self.connect(provider="green-api", number=INSTANCE, api_url=self.fake.url, token=TOKEN, phone=OWNER)

    def connect(self, **wanted):
        with self.app.database.writing() as session:
            connect(session, self.business, Wanted(webhook_secret=SECRET, **wanted), self.app.vault, self.app.clock())
