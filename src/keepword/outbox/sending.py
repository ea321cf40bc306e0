"""Sends what is queued. A row is committed as `sending` before the provider is called, so nobody sends it again."""

import time
from collections.abc import Callable
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Select, select
from sqlalchemy.orm import Session, aliased

from keepword.business.tables import Connection
from keepword.channels.client import Client, Outgoing
from keepword.channels.failures import ChannelFailure, Fault
from keepword.channels.http import TIMEOUT_SECONDS
from keepword.db import Database, DatabaseUnavailable
from keepword.outbox.checks import prepare, why_needless
from keepword.outbox.outcomes import give_up, went_out, went_wrong
from keepword.outbox.tables import OutboxRow, State

ABANDONED_AFTER = timedelta(seconds=2 * TIMEOUT_SECONDS)
_SECONDS_TO_WAIT_FOR_DATABASE = 30


def sendable(now: datetime) -> Select[OutboxRow]:
    """Rows whose turn it is. One that waits for a retry is not overtaken by a later one to the same person."""
    earlier = aliased(OutboxRow)
    is_behind = select(earlier.id).where(
        earlier.connection_id == OutboxRow.connection_id,
        earlier.address == OutboxRow.address,
        earlier.state == State.QUEUED,
        earlier.priority == OutboxRow.priority,
        earlier.id < OutboxRow.id,
    )
    is_due = (OutboxRow.state == State.QUEUED) & (OutboxRow.due_at <= now) & (OutboxRow.expires_at > now)
    return select(OutboxRow).join(Connection).where(is_due, _can_send(now), ~is_behind.exists())


def _can_send(now: datetime) -> ColumnElement[bool]:
    # Green API would take the message while the number is logged out, and send it up to a day late.
    is_linked = Connection.fault.is_distinct_from(Fault.LOGGED_OUT)
    return Connection.active & is_linked & (Connection.paused_until.is_(None) | (Connection.paused_until <= now))


def send_next(database: Database, connection: Connection, client: Client, clock: Callable[[], datetime]) -> bool:
    """False when the number has nothing to send now."""
    with database.writing(connection.business_id) as session:
        waiting = sendable(clock()).where(OutboxRow.connection_id == connection.id)
        row = session.scalar(waiting.order_by(OutboxRow.priority, OutboxRow.id).limit(1))
        if row is None:
            return False
        outgoing = _claim(session, connection, row, clock())
    if outgoing:
        try:
            outcome: str | ChannelFailure | None = client.send(outgoing)
        except ChannelFailure as failure:
            outcome = failure
        _record(database, row, outcome, clock)
        time.sleep(client.seconds_between_sends)
    return True


def _claim(session: Session, connection: Connection, row: OutboxRow, now: datetime) -> Outgoing | None:
    if needless := why_needless(session, row, now):
        row.state, row.problem = State.CANCELLED, needless
        return None
    row.attempts += 1
    try:
        outgoing = prepare(session, connection, row, now)
    except ChannelFailure as reason:
        give_up(session, row, reason, now)
        return None
    row.state, row.tried_at = State.SENDING, now
    return outgoing


def _record(
    database: Database, claimed: OutboxRow, outcome: str | ChannelFailure | None, clock: Callable[[], datetime]
) -> None:
    """Waits out a restart of the database, since an outcome that is lost leaves the row unknown."""
    deadline = time.monotonic() + _SECONDS_TO_WAIT_FOR_DATABASE
    while True:
        try:
            with database.writing(claimed.business_id) as session:
                row = session.get(OutboxRow, claimed.id)
                # A receipt or an echo can have settled it first, and even queued another attempt.
                if row is None or row.attempts != claimed.attempts or row.state == State.QUEUED:
                    return
                if not isinstance(outcome, ChannelFailure):
                    went_out(session, row, outcome, clock())
                elif row.state in (State.SENDING, State.UNKNOWN):
                    went_wrong(session, row, outcome, clock())
            return
        except DatabaseUnavailable:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.5)


def overdue_rows(now: datetime) -> Select[OutboxRow]:
    abandoned = (OutboxRow.state == State.SENDING) & (OutboxRow.tried_at < now - ABANDONED_AFTER)
    return select(OutboxRow).where(abandoned | ((OutboxRow.state == State.QUEUED) & (OutboxRow.expires_at <= now)))


def settle_overdue(session: Session, business_id: int, now: datetime) -> None:
    """Rows whose worker died while sending them, and rows that waited too long."""
    for row in session.scalars(overdue_rows(now).filter_by(business_id=business_id)).all():
        if row.state == State.SENDING:
            give_up(session, row, ChannelFailure(Fault.UNKNOWN, "the worker stopped while sending it"), now)
        else:
            reason = f"it could not be sent in time: {row.problem}" if row.problem else "it could not be sent in time"
            give_up(session, row, ChannelFailure(Fault.REFUSED, reason), now)
