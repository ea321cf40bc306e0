import gc
import io
import json
import os
import shutil
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings as hypothesis_settings

from keepword.app import App
from keepword.channels.wati.client import Wati
from keepword.cli import main
from keepword.db import Database
from keepword.settings import Settings
from tests.builders import ZONE
from tests.clinic import Clinic
from tests.desk import Desk
from tests.fakes.openai import FakeOpenAi
from tests.office import Office
from tests.postgres import Postgres, why_not
from tests.shop import Shop

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
hypothesis_settings.load_profile("seeded")
WHISPER = Path(".whisper").resolve()
_LONGEST = ("test_chaos.py", "test_flood.py")
_KEPT_SETTINGS = ("KEEPWORD_CACHE", "KEEPWORD_ENCODER_FOLDER")


def pytest_collection_finish():
    """Spares the collector from walking every imported module again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_collection_modifyitems(items):
    """The longest first, so that no process is left alone with one at the end."""
    items.sort(key=lambda item: item.path.name not in _LONGEST)


def pytest_terminal_summary(terminalreporter):
    """Each reason once, since hundreds of tests can share one."""
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", ()))
    for reason, count in reasons.items():
        terminalreporter.write_line(f"{count} tests: {reason}")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the data or the model of whoever runs it."""
    for name in [name for name in os.environ if name.startswith("KEEPWORD_") and name not in _KEPT_SETTINGS]:
        monkeypatch.delenv(name)
    monkeypatch.delenv("DATABASE_URL", raising=False)
    monkeypatch.setenv("KEEPWORD_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def engine():
    return App(Settings()).local_engine


@pytest.fixture(scope="session")
def whole_encoder():
    return App(Settings()).whole_encoder


@pytest.fixture
def clinic(app, whole_encoder):
    app.whole_encoder = whole_encoder
    return Clinic(app)


@pytest.fixture
def office(app, whole_encoder):
    app.whole_encoder = whole_encoder
    with Office(app) as office:
        yield office


@pytest.fixture
def shop(app, whole_encoder, monkeypatch):
    app.whole_encoder = whole_encoder
    monkeypatch.setattr(Wati, "seconds_between_calls", 0)
    monkeypatch.setattr(Wati, "seconds_between_broadcasts", 0)
    with Shop(app) as shop:
        yield shop


@pytest.fixture
def model(app):
    with FakeOpenAi() as fake:
        fake.use_in(app)
        yield fake


@pytest.fixture(scope="session")
def whisper():
    """The setting for a real model."""
    if not (WHISPER / "model.bin").exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("`make whisper` converts the model that they need")
    return f"local:{WHISPER}"


@pytest.fixture(scope="session")
def postgres():
    if reason := why_not():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, home, monkeypatch):
    """Runs the test on each."""
    if request.param == "postgres":
        with request.getfixturevalue("postgres").new_database() as url:
            monkeypatch.setenv("DATABASE_URL", url)
            yield request.param
    else:
        yield request.param


@pytest.fixture
def desk(app):
    with Desk(app) as desk:
        yield desk


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """Copying this is far quicker than migrating for each test."""
    Database(file := tmp_path_factory.mktemp("migrated") / "keepword.db").close()
    return file


@pytest.fixture
def app(engine, database, home, migrated):
    if database == "sqlite" and not home.exists():
        home.mkdir(mode=0o700)
        shutil.copy(migrated, home)
    with App(Settings()) as app:
        app.local_engine = engine
        yield app


@pytest.fixture
def business(app):
    return app.business_or_first(None, ZONE)


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)

    @property
    def refusal(self):
        assert self.code != 0
        assert self.out == ""
        assert self.err.count("\n") == 1, self.err
        return self.err


@pytest.fixture
def keepword(monkeypatch, capsys):
    """Runs the command line in this process."""

    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "argv", ["keepword", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(stdin))
        with pytest.raises(SystemExit) as ended:
            main()
        return Ran(ended.value.code or 0, *capsys.readouterr())

    return run
