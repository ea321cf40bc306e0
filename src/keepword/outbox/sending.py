"""Sends what is queued. A row is committed as `sending` before the provider is called, so nobody sends it again."""

import time
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import cache

from sqlalchemy import ColumnElement, Select, exists, select
from sqlalchemy.orm import Session, aliased

from keepword.business.tables import Business, Connection
from keepword.channels.client import Client, Outcome, Outgoing
from keepword.channels.failures import ChannelFailure, Fault
from keepword.channels.http import TIMEOUT_SECONDS
from keepword.db import Database, DatabaseUnavailable
from keepword.outbox.checks import prepare, why_needless
from keepword.outbox.outcomes import give_up, went_out, went_wrong
from keepword.outbox.tables import PRIORITY, OutboxRow, Purpose, State
from keepword.telemetry import traces

ABANDONED_AFTER = timedelta(seconds=2 * TIMEOUT_SECONDS)
_SECONDS_TO_WAIT_FOR_DATABASE = 30


def sendable(now: datetime) -> Select[OutboxRow]:
    """Rows whose turn it is. One that waits for a retry is not overtaken by a later one to the same person."""
    is_single = OutboxRow.priority < PRIORITY[Purpose.BROADCAST]
    return select(OutboxRow).join(Connection).where(_is_due(now), is_single, _can_send(now), ~_is_behind())


@cache
def _is_behind() -> ColumnElement[bool]:
    earlier = aliased(OutboxRow)
    return exists().where(
        earlier.connection_id == OutboxRow.connection_id,
        earlier.address == OutboxRow.address,
        earlier.state == State.QUEUED,
        earlier.priority == OutboxRow.priority,
        earlier.id < OutboxRow.id,
    )


def _is_due(now: datetime) -> ColumnElement[bool]:
    return (OutboxRow.state == State.QUEUED) & (OutboxRow.due_at <= now) & (OutboxRow.expires_at > now)


def _is_due_in_bulk(now: datetime) -> ColumnElement[bool]:
    return _is_due(now) & (OutboxRow.priority == PRIORITY[Purpose.BROADCAST])


def broadcasting_numbers(now: datetime) -> Select[int]:
    has_rows = select(OutboxRow.id).where(OutboxRow.connection_id == Connection.id, _is_due_in_bulk(now)).exists()
    is_rested = Connection.broadcasts_paused_until.is_(None) | (Connection.broadcasts_paused_until <= now)
    return select(Connection.id).where(_can_send(now), is_rested, has_rows)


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
        _send(database, client, {row: outgoing}, clock)
        time.sleep(client.seconds_between_sends)
    return True


def broadcast_next(database: Database, connection: Connection, client: Client, clock: Callable[[], datetime]) -> bool:
    """The same for broadcasts, which have a thread of their own so that a slow call holds up no reply."""
    began, now = time.monotonic(), clock()
    with database.writing(connection.business_id) as session:
        if not session.scalar(broadcasting_numbers(now).where(Connection.id == connection.id)):
            return False
        business = session.get_one(Business, connection.business_id)
        if (resumes_at := business.profile.after_quiet_hours(now, business.calendar.zone)) > now:
            session.get_one(Connection, connection.id).broadcasts_paused_until = resumes_at
            return False
        waiting = (
            select(OutboxRow).filter_by(connection_id=connection.id).where(_is_due_in_bulk(now)).order_by(OutboxRow.id)
        )
        first, *others = session.scalars(waiting.limit(client.templates_per_call))
        alike = (row for row in others if first.template_name and _template_of(row) == _template_of(first))
        claimed = {row: outgoing for row in (first, *alike) if (outgoing := _claim(session, connection, row, now))}
    if claimed:
        _send(database, client, claimed, clock)
        time.sleep(max(began + client.seconds_between_broadcasts - time.monotonic(), 0))
    return True


def _template_of(row: OutboxRow) -> tuple[object, ...]:
    return row.broadcast_id, row.template_name, row.language


def _send(
    database: Database, client: Client, claimed: dict[OutboxRow, Outgoing], clock: Callable[[], datetime]
) -> None:
    first = next(iter(claimed))
    try:
        with traces.span("send", first.trace, business=first.business_id, outbox=first.id, purpose=first.purpose):
            outcomes = client.send_all(list(claimed.values()))
    except ChannelFailure as failure:
        outcomes = [failure] * len(claimed)
    _record(database, dict(zip(claimed, outcomes, strict=True)), clock)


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


def _record(database: Database, outcomes: dict[OutboxRow, Outcome], clock: Callable[[], datetime]) -> None:
    """Waits out a restart of the database, since an outcome that is lost leaves the row unknown."""
    deadline = time.monotonic() + _SECONDS_TO_WAIT_FOR_DATABASE
    while True:
        try:
            with database.writing(next(iter(outcomes)).business_id) as session:
                now = clock()
                for claimed, outcome in outcomes.items():
                    _settle(session, claimed, outcome, now)
            return
        except DatabaseUnavailable:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.5)


def _settle(session: Session, claimed: OutboxRow, outcome: Outcome, now: datetime) -> None:
    row = session.get(OutboxRow, claimed.id)
    # A receipt or an echo can have settled it first, and even queued another attempt.
    if row is None or row.attempts != claimed.attempts or row.state == State.QUEUED:
        return
    if not isinstance(outcome, ChannelFailure):
        went_out(session, row, outcome, now)
    elif row.state in (State.SENDING, State.UNKNOWN):
        went_wrong(session, row, outcome, now)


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
