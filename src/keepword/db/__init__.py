"""The SQLite database: sessions, and migrations at opening."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock
from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DatabaseError, IntegrityError
from sqlalchemy.orm import Session

from keepword.errors import KeepwordError

_WAIT_FOR_WRITER_SECONDS = 60


class Database:
    def __init__(self, file: Path) -> None:
        self.file = file
        self.engine = create_engine(
            URL.create("sqlite", database=str(file)),
            connect_args={"timeout": _WAIT_FOR_WRITER_SECONDS, "isolation_level": None},
            hide_parameters=True,
        )
        event.listen(self.engine, "connect", _configure)
        event.listen(self.engine, "begin", _begin)
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            with FileLock(file.with_suffix(".lock")):
                file.touch(mode=0o600)
                self._migrate()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[Session]:
        with self._explained(), Session(self.engine) as session:
            yield session

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """Commits at the end. Nothing slow, such as an engine or the network, belongs inside."""
        engine = self.engine.execution_options(writes=True)
        with self._explained(), Session(engine, expire_on_commit=False) as session, session.begin():
            yield session

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError:
            raise
        except DatabaseError as error:
            raise KeepwordError(f"The database {self.file} cannot be used: {error.orig}.") from error

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", "keepword.db:migrations")
        scripts = ScriptDirectory.from_config(config)
        with self.reading() as session:
            version = MigrationContext.configure(session.connection()).get_current_revision()
        if version == scripts.get_current_head():
            return
        if version and version not in {script.revision for script in scripts.walk_revisions()}:
            raise KeepwordError(f"The database {self.file} was written by a newer Keepword; upgrade to open it.")
        with self.writing() as session:
            config.attributes["connection"] = session.connection()
            command.upgrade(config, "head")


def _configure(connection: sqlite3.Connection, _: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    # A transaction that reads and only then asks to write fails at once if another wrote in between.
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("writes") else "BEGIN")
