"""The database, SQLite or PostgreSQL: sessions, and migrations at opening."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import exc
from sqlalchemy.orm import Session

from keepword.db.postgres import Postgres
from keepword.db.sqlite import Sqlite
from keepword.errors import KeepwordError


class DatabaseUnavailable(KeepwordError):
    """No fault of the work at hand, which can be tried again."""


class Database:
    def __init__(self, place: Path | str) -> None:
        """`place` is a SQLite file or a PostgreSQL address."""
        self.backend = Sqlite(place) if isinstance(place, Path) else Postgres(place)
        try:
            with self.explained(), self.backend.opening():
                self._migrate()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.backend.engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[Session]:
        """Sees the rows as they were at one moment."""
        with self.explained(), Session(self.backend.for_reading) as session:
            yield session

    @contextmanager
    def writing(self, business_id: int | None = None, *, slow: bool = False) -> Iterator[Session]:
        """The business's only writer, or with None the only one at all. Commits at the end.

        No engine or network call belongs inside. Unless it is `slow`, a writer that stalls loses its turn.
        """
        with self.appending() as session:
            self.backend.take_turn(session, business_id, slow=slow)
            yield session

    @contextmanager
    def appending(self) -> Iterator[Session]:
        """For a write that depends on nothing that another could change, and so need not wait for a turn."""
        session = Session(self.backend.for_writing, expire_on_commit=False)
        with self.explained(), self.backend.writer(), session, session.begin():
            yield session

    def version(self) -> str | None:
        with self.reading() as session:
            return MigrationContext.configure(session.connection()).get_current_revision()

    def forget_deleted(self) -> None:
        with self.explained():
            self.backend.forget_deleted()

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except (exc.IntegrityError, exc.DataError, exc.ProgrammingError):
            raise
        except (exc.DBAPIError, exc.TimeoutError, TimeoutError) as error:
            cause = str(getattr(error, "orig", "it is busy")).partition("\n")[0]
            raise DatabaseUnavailable(f"The database {self.backend.name} cannot be used: {cause}.") from error

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", "keepword.db:migrations")
        scripts = ScriptDirectory.from_config(config)
        version = self.version()
        if version == scripts.get_current_head():
            return
        if version and version not in {script.revision for script in scripts.walk_revisions()}:
            raise KeepwordError(
                f"The database {self.backend.name} was written by a newer Keepword; upgrade to open it."
            )
        if version and isinstance(self.backend, Sqlite):
            self.backend.keep_copy(version)
        with self.writing(slow=True) as session:
            config.attributes["connection"] = session.connection()
            command.upgrade(config, "head")
