import sqlite3
import threading
from contextlib import ExitStack, closing
from datetime import UTC, datetime

import pytest
from sqlalchemy import JSON

from keepword.app import App
from keepword.approvals import Plan
from keepword.bookings.tables import Booking
from keepword.business.tables import Business
from keepword.db import Database
from keepword.db.base import Base
from keepword.errors import KeepwordError, Taken
from keepword.messages.tables import Attachment, MessageRow
from keepword.operations.backups import back_up, restore, stored_tables
from keepword.outbox.tables import OutboxRow
from keepword.settings import Settings
from tests.clinic import MIA, Clinic, at
from tests.console import fill
from tests.payloads import DANA, cloud_message, green_file, green_message
from tests.processes import Install, wait_for
from tests.stored import every_row

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


@pytest.fixture
def other(request, tmp_path, database):
    """An empty install on the other database."""
    with ExitStack() as stack:
        url = stack.enter_context(request.getfixturevalue("postgres").new_database()) if database == "sqlite" else None
        yield stack.enter_context(App(Settings(home=tmp_path / "other", database_url=url)))


def test_every_row_and_file_arrives_in_the_other_database(shop, other, tmp_path):
    fill(shop)
    green = shop.connect()
    green.files["scan"] = bytes(range(256)) * 1000
    shop.they_say(green_file("image", f"{green.url}/files/scan"))
    with shop.writing() as session:
        session.get(Plan, shop.plan).state = "rejected"
        session.add(gone := Business(name="Gone", timezone="UTC"))
        session.flush()
        session.delete(gone)
    back_up(shop.app.database, tmp_path / "backup")
    restore(other, tmp_path / "backup", replaces=False)

    rows = every_row(other.database)
    assert rows == every_row(shop.app.database)
    assert sum(map(bool, rows.values())) > 25
    assert green.files["scan"] in [row["content"] for row in rows[Attachment.__tablename__]]
    clinic = Clinic(other)
    with pytest.raises(Taken):
        clinic.book(at(1, 15))
    assert clinic.book(at(2, 15)).id > shop.booking.id
    with other.database.writing() as session:
        session.add(new := Business(name="New", timezone="UTC"))
    assert new.id > gone.id


def test_no_table_is_left_out_and_no_null_can_change_its_kind(app):
    with app.database.reading() as session:
        found = set(session.connection().dialect.get_table_names(session.connection()))
    assert found - {table.name for table in stored_tables()} == {"alembic_version", "heartbeats"}
    columns = (one for table in Base.metadata.sorted_tables for one in table.c if isinstance(one.type, JSON))
    assert [str(one) for one in columns if one.nullable and not one.type.none_as_null] == []


def test_what_was_pending_is_neither_sent_nor_approved_after_a_restore(shop, keepword, tmp_path):
    owner = fill(shop)
    shop.post("cloud-api", cloud_message(MIA, "Is there parking?", shop.tick()))
    shop.work("events", "reception")
    shop.post("cloud-api", cloud_message("+38970555666", "Can I pay by card?", shop.tick()))
    shop.work("events")
    shop.post("cloud-api", cloud_message("+38970555777", "Is there parking?", shop.tick()))
    assert "secret.key" in keepword("backup", tmp_path / "backup").err
    shop.work()
    sent, later = len(shop.cloud.sent), shop.book(at(3, 9))

    assert "--replace" in keepword("restore", tmp_path / "backup").refusal
    done = keepword("restore", tmp_path / "backup", "--replace", "--json").json
    assert (done["unknown_sends"], done["expired_plans"], done["unanswered_chats"]) == (1, 1, 2)
    shop.work()
    assert len(shop.cloud.sent) == sent
    assert shop.rows(OutboxRow)[-1].state == "unknown"
    assert owner.post(f"/api/plans/{shop.plan}/approve").status_code == 400
    assert later.id not in [one.id for one in shop.rows(Booking)]
    keepword("restore", done["previous_data"], "--replace")
    assert later.id in [one.id for one in shop.rows(Booking)]


@on_sqlite
def test_both_work_under_a_running_server(database, home, keepword, tmp_path):
    with Install(home, quiet_seconds=0) as install:
        install.serve()
        stop, acknowledged = threading.Event(), []

        def write():
            while not stop.wait(0.02):
                acknowledged.append(install.post(green_message(DANA, f"note {len(acknowledged)}", datetime.now(UTC))))

        (writer := threading.Thread(target=write)).start()
        wait_for(lambda: install.count(MessageRow) > 5)
        codes = [keepword("backup", tmp_path / "b").code, keepword("restore", tmp_path / "b", "--replace").code]
        stop.set()
        writer.join()
        assert (codes, all(acknowledged)) == ([0, 0], True)
        assert install.post(green_message(DANA, "afterwards", datetime.now(UTC)))
        wait_for(lambda: install.count(MessageRow, MessageRow.text == "afterwards", ~MessageRow.unread))


@on_sqlite
def test_a_wrong_file_or_key_is_named_and_changes_nothing(desk, keepword, tmp_path, monkeypatch):
    desk.connect()
    desk.they_say("hello " * 3000)
    keepword("backup", good := tmp_path / "good")
    assert "exists already" in keepword("backup", good).refusal
    assert "does not exist" in keepword("backup", tmp_path / "no" / "file").refusal
    content, before = good.read_bytes(), every_row(desk.app.database)
    (tmp_path / "newer").write_bytes(content)
    with closing(sqlite3.connect(tmp_path / "newer", isolation_level=None)) as newer:
        newer.execute("UPDATE alembic_version SET version_num = '9999'")
    for name, damaged in {"empty": b"", "letter": b"a letter " * 100, "cut": content[: len(content) // 2]}.items():
        (tmp_path / name).write_bytes(damaged)
    causes = {
        "empty": "not a Keepword",
        "letter": "not a database",
        "cut": "malformed",
        "newer": "newer",
        "no": "No such",
    }
    for name, cause in causes.items():
        assert cause in keepword("restore", tmp_path / name, "--replace").refusal
    assert every_row(desk.app.database) == before

    monkeypatch.setenv("KEEPWORD_HOME", str(tmp_path / "elsewhere"))
    assert "another key" in keepword("restore", good).err


@on_sqlite
def test_the_log_beside_a_file_is_never_dropped(clinic, other, home, tmp_path, monkeypatch):
    booking = clinic.book(at(2, 15))
    restore(other, home / "keepword.db", replaces=False)
    assert [one.id for one in Clinic(other).rows(Booking)] == [booking.id]

    left_open = []
    with monkeypatch.context() as patch, pytest.raises(KeepwordError, match="could not be written whole"):
        patch.setattr(Database, "close", lambda self: left_open.append(self))
        back_up(clinic.app.database, tmp_path / "backup")
    left_open[0].close()
    assert not (tmp_path / "backup").exists()
