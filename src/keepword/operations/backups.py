"""A backup is a SQLite database, whichever database it was made from. So the migrations also upgrade old backups."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Table, func, select, update
from sqlalchemy.orm import Session

from keepword.app import App
from keepword.approvals import Plan, PlanState
from keepword.business.tables import Business
from keepword.db import Database, DatabaseUnavailable
from keepword.db.base import Base
from keepword.errors import KeepwordError
from keepword.inbox.events import apply_events
from keepword.inbox.tables import EventRow
from keepword.messages.tables import IS_WAITING, Attachment, Chat, MessageRow
from keepword.outbox.tables import Broadcast, OutboxRow, State

_ROWS_AT_A_TIME, _FILES_AT_A_TIME = 2000, 4


@dataclass(frozen=True)
class Restored:
    rows: int
    unknown_sends: int
    cancelled_sends: int
    expired_plans: int
    unanswered_chats: int
    previous_data: Path | None


def stored_tables() -> list[Table]:
    """Parents first. A worker's heartbeat belongs to its process, and not to the data."""
    package = Path(__file__).parent.parent
    for name in ("audit", "tickets", *(f"{file.parent.name}.tables" for file in package.glob("*/tables.py"))):
        import_module(f"keepword.{name}")
    return [table for table in Base.metadata.sorted_tables if table.name != "heartbeats"]


def back_up(database: Database, file: Path) -> int:
    """As the data stood at one moment. Returns the number of rows."""
    if file.exists():
        raise KeepwordError(f"{file} exists already; give a new name.")
    if not file.parent.is_dir():
        raise KeepwordError(f"The folder {file.parent} does not exist.")
    with TemporaryDirectory(dir=file.parent) as scratch:
        with closing(Database(whole := Path(scratch, "backup.db"))) as copy, copy.writing(slow=True) as session:
            rows = _copy(database, copy, session)
        # SQLite says nothing when, on closing, it has no room to fold its log into the file.
        if _log_of(whole).exists():
            raise KeepwordError(f"{file} could not be written whole; is there room for twice the data?")
        whole.rename(file)
    return rows


def _log_of(file: Path) -> Path:
    return file.with_name(f"{file.name}-wal")


def restore(app: App, file: Path, *, replaces: bool) -> Restored:
    """All of it or nothing. What it replaces is first backed up into the data folder."""
    now, kept = app.clock(), None
    with _opened(file, app.settings.home) as backup:
        _apply_events(app, backup, now)
        if _holds_data(app):
            if not replaces:
                raise KeepwordError(f"The database {app.database.backend.name} holds data; --replace replaces it.")
            kept = app.settings.home / f"before-restore-{now:%Y%m%d-%H%M%S-%f}.db"
        with app.database.writing(slow=True) as session:
            app.database.backend.hold_tables(session, (table.name for table in stored_tables()))
            if kept:
                back_up(app.database, kept)
            for table in reversed(stored_tables()):
                session.execute(table.delete())
            rows, doubts = _copy(backup, app.database, session), _distrust_pending(session, now)
    return Restored(rows, *doubts, kept)


@contextmanager
def _opened(file: Path, home: Path) -> Iterator[Database]:
    """A copy, since opening can migrate it."""
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    with TemporaryDirectory(dir=home) as scratch:
        copy = Path(scratch, "backup.db")
        shutil.copyfile(file, copy)
        # The database of an install that crashed has its latest rows there.
        if _log_of(file).exists():
            shutil.copyfile(_log_of(file), _log_of(copy))
        try:
            with closing(Database(copy)) as backup:
                if not _has_data(backup):
                    raise KeepwordError(f"{file} is not a Keepword backup, or holds no business.")
                yield backup
        except KeepwordError as error:
            if str(copy) not in str(error):
                raise
            problem = str(error).replace(f"The database {copy}", str(file))
            is_damaged = isinstance(error, DatabaseUnavailable)
            raise KeepwordError(problem + " Nothing was restored." * is_damaged) from error


def _apply_events(app: App, backup: Database, now: datetime) -> None:
    """Left for a worker, they would be answered a second time."""
    with backup.reading() as session:
        waiting = session.execute(
            select(EventRow.business_id, func.max(EventRow.due_at))
            .where(EventRow.due_at.is_not(None))
            .group_by(EventRow.business_id)
        ).all()
    for business_id, last in waiting:
        while apply_events(backup, business_id, app.handling, max(now, last or now)):
            pass


def _holds_data(app: App) -> bool:
    try:
        return _has_data(app.database)
    except DatabaseUnavailable as error:
        remedy = " If it is damaged, stop Keepword, move it away with its -wal and -shm files, and restore again."
        raise KeepwordError(f"{error}{'' if app.settings.database_url else remedy}") from error


def _has_data(database: Database) -> bool:
    with database.reading() as session:
        return session.scalar(select(Business.id).limit(1)) is not None


def _copy(source: Database, target: Database, writing: Session) -> int:
    count = 0
    with source.reading() as reading:
        for table in stored_tables():
            size = _FILES_AT_A_TIME if table is Attachment.__table__ else _ROWS_AT_A_TIME
            for rows in reading.execute(select(table).execution_options(yield_per=size)).mappings().partitions():
                with target.explained():
                    writing.execute(table.insert(), list(map(dict, rows)))
                count += len(rows)
            used = max(source.backend.last_id(reading, table.name), target.backend.last_id(writing, table.name))
            if last := max(used, writing.scalar(select(func.max(table.c.id))) or 0):
                target.backend.set_last_id(writing, table.name, last)
    return count


def _distrust_pending(session: Session, now: datetime) -> tuple[int, int, int, int]:
    """What was about to be sent, approved or answered may have been, after the backup was made."""
    run = session.connection().execute
    unsent = update(OutboxRow).where(OutboxRow.state.in_([State.QUEUED, State.SENDING]))
    is_scheduled = OutboxRow.broadcast_id.in_(select(Broadcast.id).where(Broadcast.starts_at > now))
    later = run(
        unsent.where(is_scheduled).values(state=State.CANCELLED, problem="the data was restored before its time")
    )
    sends = run(unsent.values(state=State.UNKNOWN, problem="it was waiting when the backup was made"))
    plans = run(update(Plan).filter_by(state=PlanState.WAITING).values(state=PlanState.EXPIRED))
    run(update(MessageRow).where(IS_WAITING).values(reception=None))
    run(update(MessageRow).where(MessageRow.awaits_answer).values(awaits_answer=False))
    chats = run(update(Chat).where(Chat.reply_due_at.is_not(None)).values(reply_due_at=None, due_at=now))
    return sends.rowcount, later.rowcount, plans.rowcount, chats.rowcount
