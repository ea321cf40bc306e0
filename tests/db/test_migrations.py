import gzip
import subprocess
import sys
from contextlib import ExitStack, closing
from datetime import UTC, date, datetime, time

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from sqlalchemy import JSON, MetaData, text

from keepword.app import App
from keepword.business.tables import Business, Connection
from keepword.db import Database
from keepword.db.base import Base
from keepword.db.postgres import Postgres
from keepword.db.sqlite import Sqlite
from keepword.errors import KeepwordError
from keepword.settings import Settings
from keepword.worker.tables import Heartbeat
from tests.fakes.provider import TOKEN
from tests.stored import FOLDER, KEY, every_row, raw_rows


def test_the_migrations_build_the_declared_tables(app):
    with app.database.reading() as session:
        assert compare_metadata(MigrationContext.configure(session.connection()), Base.metadata) == []


def test_every_row_has_a_business():
    assert [name for name, table in Base.metadata.tables.items() if "business_id" not in table.c] == [
        "businesses",
        Heartbeat.__tablename__,
    ]


def test_a_database_from_a_newer_version_is_refused(app):
    with app.database.writing() as session:
        session.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(KeepwordError, match="newer Keepword"):
        _ = App(app.settings).database


def test_a_file_that_is_no_database_is_refused_and_left_as_it_is(tmp_path):
    file = tmp_path / "keepword.db"
    file.write_text("a letter " * 100)
    with pytest.raises(KeepwordError, match="not a database"):
        Database(file)
    assert file.read_text() == "a letter " * 100


def test_the_first_releases_data_opens_whole_and_its_numbers_stay_silent(database, home, request):
    with ExitStack() as stack:
        place = home / "keepword.db"
        if database == "postgres":
            place = stack.enter_context(request.getfixturevalue("postgres").new_database("template0"))
        backend = Sqlite(place) if database == "sqlite" else Postgres(place)
        config = Config()
        config.set_main_option("script_location", "keepword.db:migrations")
        with backend.opening(), backend.for_writing.begin() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "0001")
            tables = MetaData()
            tables.reflect(connection)
            for table in tables.sorted_tables:
                if table.name != "alembic_version":
                    connection.execute(table.insert().values({one.name: _sample(one) for one in table.c}))
            before = {table: connection.execute(table.select()).all() for table in tables.sorted_tables}
        backend.engine.dispose()

        with stack.enter_context(closing(Database(place))).reading() as session:
            changed = [table.name for table, rows in before.items() if session.execute(table.select()).all() != rows]
            assert changed == ["alembic_version"]
            assert session.get(Connection, 1).reception == "off"
            assert session.get(Business, 1).profile.services == []


@pytest.mark.parametrize("released", sorted(FOLDER.iterdir()), ids=lambda file: file.name)
def test_a_released_database_opens_whole(released, home, keepword, monkeypatch):
    monkeypatch.setenv("KEEPWORD_SECRET_KEY", KEY)
    home.mkdir()
    (file := home / "keepword.db").write_bytes(gzip.decompress(released.read_bytes()))
    before = raw_rows(file)
    assert len(keepword("bookings", "--json").json) == 2
    assert len(keepword("commitments", "--json").json) > 2
    assert raw_rows(file, {table: columns for table, (columns, _) in before.items()}) == before
    with App(Settings()) as app:
        assert app.vault.open(every_row(app.database)["connections"][0]["token"]) == TOKEN


def test_processes_that_start_together_upgrade_once_after_a_copy(home):
    file, config = home / "keepword.db", Config()
    config.set_main_option("script_location", "keepword.db:migrations")
    with (backend := Sqlite(file)).opening(), backend.for_writing.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "0001")
    backend.engine.dispose()
    before, script = raw_rows(file), "import sys, pathlib, keepword.db as db; db.Database(pathlib.Path(sys.argv[1]))"
    processes = [subprocess.Popen([sys.executable, "-c", script, file]) for _ in range(3)]
    assert [one.wait(120) for one in processes] == [0, 0, 0]
    (copy,) = home.glob("*version*.db")
    assert (copy.name, raw_rows(copy)) == ("keepword-version-0001.db", before)
    assert "bookings" in raw_rows(file)


def _sample(column):
    moment = datetime(2026, 12, 25, 10, tzinfo=UTC)
    samples = {
        int: 1,
        float: 0.5,
        bool: True,
        str: "words",
        bytes: b"1",
        datetime: moment,
        date: moment.date(),
        time: time(8),
    }
    return [] if isinstance(column.type, JSON) else samples[column.type.python_type]
