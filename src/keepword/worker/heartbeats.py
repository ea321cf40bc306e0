"""Which workers are alive."""

from datetime import timedelta

from sqlalchemy import delete, func, select, type_coerce
from sqlalchemy.orm import Session

from keepword.db.base import Moment
from keepword.worker.tables import Heartbeat

SECONDS_BETWEEN_BEATS = 2
SILENCE_OF_THE_DEAD = timedelta(seconds=12)


def beat(session: Session, worker: str) -> None:
    session.merge(Heartbeat(worker=worker, seen_at=session.scalar(select(type_coerce(func.now(), Moment)))))


def living(session: Session) -> set[str]:
    rows = session.execute(select(Heartbeat.worker, Heartbeat.seen_at, type_coerce(func.now(), Moment)))
    return {worker for worker, seen_at, now in rows if now - seen_at < SILENCE_OF_THE_DEAD}


def forget(session: Session, *, only: str | None = None) -> None:
    """One worker, or else all the dead."""
    session.execute(
        delete(Heartbeat).where(Heartbeat.worker == only if only else Heartbeat.worker.not_in(living(session)))
    )
