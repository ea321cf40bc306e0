import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from keepword.app import App
from keepword.db import Database
from keepword.db.base import Base
from keepword.errors import KeepwordError


def test_the_migrations_build_the_declared_tables(app):
    with app.database.reading() as session:
        assert compare_metadata(MigrationContext.configure(session.connection()), Base.metadata) == []


def test_every_row_has_a_business():
    assert [name for name, table in Base.metadata.tables.items() if "business_id" not in table.c] == [
        "businesses",
        "heartbeats",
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
