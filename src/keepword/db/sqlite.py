"""SQLite, where one writer at a time has the whole file."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Lock

from filelock import FileLock
from sqlalchemy import URL, Connection, create_engine, event, text
from sqlalchemy.orm import Session

_WAIT_FOR_WRITER_SECONDS = 60


class Sqlite:
    def __init__(self, file: Path) -> None:
        self.file, self.name = file, str(file)
        self.engine = self.for_reading = create_engine(
            URL.create("sqlite", database=str(file)),
            connect_args={"timeout": _WAIT_FOR_WRITER_SECONDS, "isolation_level": None},
            hide_parameters=True,
            pool_size=16,
            max_overflow=-1,
        )
        event.listen(self.engine, "connect", _configure)
        event.listen(self.engine, "begin", _begin)
        self.for_writing = self.engine.execution_options(writes=True)
        self._writer = Lock()

    @contextmanager
    def opening(self) -> Iterator[None]:
        self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(self.file.with_suffix(".lock")):
            # Closing any handle on the file would drop the locks that this process holds on it.
            if not self.file.exists():
                self.file.touch(mode=0o600)
            yield

    @contextmanager
    def writer(self) -> Iterator[None]:
        """SQLite waits for its own lock by sleeping up to 100 ms, so the threads of one process queue here."""
        if not self._writer.acquire(timeout=_WAIT_FOR_WRITER_SECONDS):
            raise TimeoutError
        try:
            yield
        finally:
            self._writer.release()

    def take_turn(self, session: Session, business_id: int | None, *, slow: bool) -> None:
        session.connection()

    def keep_copy(self, version: str) -> None:
        copy = self.file.with_name(f"{self.file.stem}-version-{version}.db")
        copy.unlink(missing_ok=True)
        copy.touch(mode=0o600)
        with self.engine.connect() as connection:
            connection.execution_options(outside_transaction=True).exec_driver_sql("VACUUM INTO ?", (str(copy),))

    def hold_tables(self, session: Session, names: Iterable[str]) -> None:
        """A writer has the whole file already."""

    def last_id(self, session: Session, table: str) -> int:
        """The highest that was ever given out."""
        return session.scalar(text("SELECT seq FROM sqlite_sequence WHERE name = :name"), {"name": table}) or 0

    def set_last_id(self, session: Session, table: str, number: int) -> None:
        session.execute(text("DELETE FROM sqlite_sequence WHERE name = :name"), {"name": table})
        session.execute(text("INSERT INTO sqlite_sequence VALUES (:name, :number)"), {"name": table, "number": number})

    def forget_deleted(self) -> None:
        """Deleted text is overwritten in the file at once, but stays in the log until that is emptied."""
        with self.writer(), closing(self.engine.raw_connection()) as connection:
            connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _configure(connection: sqlite3.Connection, _: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    options = connection.get_execution_options()
    if not options.get("outside_transaction"):
        # A transaction that reads and only then asks to write fails at once if another wrote in between.
        connection.exec_driver_sql("BEGIN IMMEDIATE" if options.get("writes") else "BEGIN")
