"""PostgreSQL, where each business has one writer at a time, so that the same code is right on both databases."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from sqlalchemy import cast, create_engine, func, make_url, select, text
from sqlalchemy.dialects.postgresql import REGCLASS
from sqlalchemy.exc import ArgumentError
from sqlalchemy.orm import Session

from keepword.errors import KeepwordError

_OUR_LOCKS = 0x6B656570
_EVERYTHING, _OPENING = 0, -1
_LONGEST_STALL = "20s"


class Postgres:
    def __init__(self, address: str) -> None:
        try:
            url = make_url(address)
        except (ArgumentError, ValueError):
            url = None
        if url is None or url.get_backend_name() not in ("postgres", "postgresql"):
            raise KeepwordError(
                "DATABASE_URL must look like postgresql://user:password@host/name; unset it for SQLite."
            )
        self.url = url.set(drivername="postgresql+psycopg")
        self.name = f"{url.database} at {url.host or url.query.get('host') or 'this machine'}"
        self.engine = self.for_writing = create_engine(
            self.url,
            # A host that vanishes sends no reset, and would otherwise be waited for for hours.
            connect_args={
                "connect_timeout": 10,
                "keepalives_idle": 10,
                "keepalives_interval": 5,
                "keepalives_count": 3,
                "tcp_user_timeout": 25_000,
            },
            hide_parameters=True,
            pool_pre_ping=True,
            pool_size=8,
            max_overflow=16,
        )
        self.for_reading = self.engine.execution_options(isolation_level="REPEATABLE READ")

    @contextmanager
    def opening(self) -> Iterator[None]:
        with self.engine.begin() as connection:
            connection.execute(select(func.pg_advisory_xact_lock(_OUR_LOCKS, _OPENING)))
            yield

    def writer(self) -> AbstractContextManager[None]:
        return nullcontext()

    def take_turn(self, session: Session, business_id: int | None, *, slow: bool) -> None:
        patience = func.set_config("idle_in_transaction_session_timeout", "0" if slow else _LONGEST_STALL, True)
        shared = [func.pg_advisory_xact_lock_shared(_OUR_LOCKS, _EVERYTHING)] if business_id else []
        session.execute(select(patience, *shared, func.pg_advisory_xact_lock(_OUR_LOCKS, business_id or _EVERYTHING)))

    def hold_tables(self, session: Session, names: Iterable[str]) -> None:
        """Also against the writers that take no turn."""
        session.execute(text(f"LOCK TABLE {', '.join(names)} IN EXCLUSIVE MODE"))

    def last_id(self, session: Session, table: str) -> int:
        """The highest that was ever given out."""
        sequence = cast(func.pg_get_serial_sequence(table, "id"), REGCLASS)
        return session.scalar(select(func.pg_sequence_last_value(sequence))) or 0

    def set_last_id(self, session: Session, table: str, number: int) -> None:
        session.execute(select(func.setval(func.pg_get_serial_sequence(table, "id"), number)))

    def forget_deleted(self) -> None:
        """PostgreSQL's own vacuum reuses the space in time."""
