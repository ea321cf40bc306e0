"""A business with its web routes, its worker's lanes and fake providers, in one thread and on a clock of its own."""

import subprocess
import sys
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

from fastapi.testclient import TestClient
from sqlalchemy import select

from keepword.business.connections import Wanted, connect, connect_push
from keepword.business.setup import Setup
from keepword.business.tables import Mode
from keepword.commitments.listing import View, list_items
from keepword.db.base import Base
from keepword.messages.history import all_messages
from keepword.outbox.tables import OutboxRow
from keepword.web.server import build_web
from keepword.worker.lanes import Work
from tests import payloads
from tests.fakes.cloud_api import ACCOUNT, NUMBER_ID, Fake360Dialog, FakeCloudApi
from tests.fakes.green_api import INSTANCE, FakeGreenApi
from tests.fakes.provider import TOKEN
from tests.fakes.push import FakePush
from tests.fakes.wati import FakeWati
from tests.payloads import DANA, OFFICE, OWNER, SECRET, green_message

PROVIDERS = {
    "green-api": (FakeGreenApi, INSTANCE),
    "cloud-api": (FakeCloudApi, NUMBER_ID),
    "360dialog": (Fake360Dialog, NUMBER_ID),
    "wati": (FakeWati, OFFICE[1:]),
}
_BY_THE_CLOCK = ("polls", "checks", "wati-contacts")


class Desk(ExitStack):
    def __init__(self, app):
        super().__init__()
        self.app, self.now = app, datetime.now(UTC).replace(microsecond=0)
        app.clock = lambda: self.now
        app.settings.quiet_seconds = 0
        self.set_up()
        self.web = self.enter_context(TestClient(build_web(app, lambda **_: None)))
        self.lanes = Work(app).lanes()

    def set_up(self, **keys):
        setup = Setup(**{"name": "Example", "timezone": "Europe/London", "digest_at": "off"} | keys)
        self.business = self.app.set_up(setup)

    def connect(self, provider="green-api", **options):
        """Returns the provider's fake."""
        kind, number = PROVIDERS[provider]
        fake = self.enter_context(kind())
        usual = {"number": number, "api_url": fake.url, "token": TOKEN, "webhook_secret": SECRET, "account": ACCOUNT}
        usual["reception"] = Mode.OFF
        with self.writing() as session:
            fake.connection = connect(
                session, self.business, Wanted(provider=provider, **usual | options), self.app.vault, self.now
            )
        return fake

    def connect_push(self):
        fake = self.enter_context(FakePush())
        with self.writing() as session:
            connect_push(session, self.business, fake.address, self.app.vault)
        return fake

    def writing(self):
        return self.app.database.writing(self.business.id)

    def post(self, provider, body, secret=SECRET):
        path, headers, content = payloads.signed(provider, body, secret)
        return self.web.post(path, headers=headers, content=content)

    def deliver(self, provider, *bodies):
        for body in bodies:
            assert self.post(provider, body).status_code == 200
        self.work()

    def tick(self, **span):
        self.now += timedelta(**span or {"seconds": 10})
        return self.now

    def they_say(self, data, who=DANA, **options):
        """On Green API. Returns the message's id."""
        body = green_message(who, data, self.tick(), **options)
        self.deliver("green-api", body)
        return body["idMessage"]

    def i_say(self, data, to=DANA, **options):
        return self.they_say(data, to, kind="outgoingMessageReceived", **options)

    def command(self, text):
        self.i_say(text, OWNER, name="")

    def work(self, *names, **later):
        """Runs the lanes until nothing is pending."""
        if later:
            self.tick(**later)
        lanes = [lane for name, lane in self.lanes.items() if name in names or not (names or name in _BY_THE_CLOCK)]
        for _ in range(50):
            jobs = 0
            for lane in lanes:
                with self.app.database.reading() as session:
                    subjects = list(lane.pending(session, self.now))
                for subject in subjects:
                    lane.run(subject, lambda: True)
                jobs += len(subjects)
            if not jobs or names:
                return
        raise AssertionError("the work never ends")

    def rows(self, table):
        with self.app.database.reading() as session:
            return session.scalars(select(table).order_by(table.id)).all()

    def sends(self):
        return [(row.address, row.state) for row in self.rows(OutboxRow)]

    def messages(self):
        with self.app.database.reading() as session:
            return [(chat, message) for chat, message, _ in all_messages(session, self.business.id)]

    def texts(self):
        return [message.text for _, message in self.messages()]

    def items(self, view=View.ALL):
        with self.app.database.reading() as session:
            return sorted(
                (one.item for one in list_items(session, self.business, view, self.now)), key=lambda item: item.id
            )

    def brief(self, view=View.ALL):
        return [(item.party.name, item.status) for item in self.items(view)]

    def holds(self, text):
        """Whether the text is in any table, or in any file of the data folder."""
        with self.app.database.reading() as session:
            tables = repr([session.execute(select(table)).all() for table in Base.metadata.sorted_tables])
        return text in tables or _in_files(self.app.settings.home, text)


def _in_files(folder, text):
    # In another process, since closing a database file here would drop this one's locks on it.
    script = (
        "import pathlib, sys;"
        "print(any(sys.argv[2].encode() in file.read_bytes() for file in pathlib.Path(sys.argv[1]).glob('*.*')))"
    )
    return (
        subprocess.check_output([sys.executable, "-I", "-S", "-c", script, folder, text], text=True).strip() == "True"
    )
