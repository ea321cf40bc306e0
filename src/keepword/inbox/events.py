"""Stores what providers send, and later turns it into messages, receipts and states."""

import json
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from pydantic import ValidationError
from sqlalchemy import delete, func, insert, select, update
from sqlalchemy.orm import Session

from keepword.business.tables import Business, Connection
from keepword.channels import WIRES
from keepword.channels.happenings import Happening, Part, Posted, Unreadable
from keepword.db import Database, DatabaseUnavailable
from keepword.errors import without_details
from keepword.inbox.arrivals import Arrivals, Handling
from keepword.inbox.rules import Rules
from keepword.inbox.tables import EventRow, Rule
from keepword.telemetry import traces

KEEP_UNREADABLE = timedelta(days=7)
EVENTS_PER_BATCH = 100
_FAILURES_TO_SET_ASIDE = 3
_SHORTLY = timedelta(seconds=1)
_INSERT = insert(EventRow)
_to_json = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Received:
    connection_id: int
    part: Part
    trace: str | None = field(default_factory=traces.current)


def store_events(session: Session, business_id: int, received: Sequence[Received], now: datetime) -> None:
    """Less the parts from chats that are not followed."""
    rules = Rules(session, business_id)
    rows = [
        {"business_id": business_id, "connection_id": one.connection_id, "received_at": now, "due_at": now}
        | {"trace": one.trace}
        | kept
        for one in received
        if (kept := _what_is_kept(one.part, rules))
    ]
    if rows:
        session.connection().execute(_INSERT, rows)


def _what_is_kept(part: Part, rules: Rules) -> dict[str, Any] | None:
    if part.payload is None:
        return None
    body, addresses = _to_json(part.payload), rules.with_name(part.addresses, part.name)
    if addresses and rules.admits(addresses):
        return {"body": body, "addresses": "\n".join(addresses)}
    rule = rules.rule_for(addresses)
    # The chat with oneself may be the control chat of a number whose phone is not known yet. The worker decides.
    if part.wordless or (part.is_own and not rule):
        return {"body": body, "addresses": ""}
    if not addresses and rules.admits_unparsed(body):
        return {"body": body, "addresses": None}
    if rule is Rule.IGNORED and rules.lacks_any(addresses):
        # An ignored chat has shown another address. Only that is kept, for the worker to ignore it too.
        return {"body": "null", "addresses": "\n".join(addresses)}
    return None


def apply_events(database: Database, business_id: int, handling: Handling, now: datetime) -> int:
    """One batch. Returns how many events it held. An event that fails costs the others nothing."""
    with database.reading() as session:
        due = select(EventRow, Connection.provider).join(Connection).where(EventRow.business_id == business_id)
        events = session.execute(
            due.where(EventRow.due_at <= now).order_by(EventRow.due_at, EventRow.id).limit(EVENTS_PER_BATCH)
        ).all()
    parsed = {event.id: _parse(provider, event.body) for event, provider in events}
    try:
        if parsed:
            _apply(database, business_id, parsed, handling, now)
    except DatabaseUnavailable:
        raise
    except Exception:
        for event_id, happenings in parsed.items():
            _apply_alone(database, business_id, event_id, happenings, handling, now)
    return len(parsed)


def _parse(provider: str, body: str) -> list[Happening] | str:
    """What the event says, or why that is not known."""
    try:
        payload = json.loads(body)
        return [] if payload is None else WIRES[provider].parse(payload)
    except Unreadable as problem:
        return str(problem)
    except ValidationError as error:
        first = error.errors()[0]
        return f"{'.'.join(map(str, first['loc'])) or 'the body'}: {first['type'].replace('_', ' ')}"
    except Exception as error:
        return without_details(error)


def _apply(
    database: Database, business_id: int, parsed: dict[int, list[Happening] | str], handling: Handling, now: datetime
) -> None:
    with database.writing(business_id) as session:
        # Another worker may have had the same batch, or the owner has ignored a chat since.
        still_due = select(EventRow).where(EventRow.id.in_(parsed), EventRow.due_at <= now).order_by(EventRow.id)
        events = session.scalars(still_due).all()
        posted = [one for found in parsed.values() for one in found if isinstance(one, Posted)]
        arrivals = Arrivals(session, session.get_one(Business, business_id), posted, handling, now)
        finished = []
        for event in events:
            happenings = parsed[event.id]
            if event not in session:  # Purged with its chat, by an earlier event of the batch.
                continue
            if not arrivals.admits((event.addresses or "").splitlines()):
                finished.append(event.id)
            elif isinstance(happenings, str):
                event.due_at, event.problem = None, happenings
            elif not _take_all(arrivals, event, happenings):
                event.due_at = now + _SHORTLY
            elif unknown := next((one for one in happenings if arrivals.keeps_event_of(one)), None):
                event.due_at, event.problem = None, unknown.content.detail if isinstance(unknown, Posted) else None
            else:
                finished.append(event.id)
        session.execute(delete(EventRow).where(EventRow.id.in_(finished)).execution_options(synchronize_session=False))
        arrivals.finish()
    if arrivals.has_purged:
        database.forget_deleted()


def _take_all(arrivals: Arrivals, event: EventRow, happenings: list[Happening]) -> bool:
    with traces.span("store", event.trace, business=event.business_id, event=event.id):
        taken = [arrivals.take(event.connection_id, one, event.received_at) for one in happenings]
    return all(taken)


def _apply_alone(
    database: Database,
    business_id: int,
    event_id: int,
    happenings: list[Happening] | str,
    handling: Handling,
    now: datetime,
) -> None:
    try:
        _apply(database, business_id, {event_id: happenings}, handling, now)
    except DatabaseUnavailable:
        raise
    except Exception as error:
        log.error("Event %d could not be applied: %s", event_id, without_details(error))
        with database.writing(business_id) as session:
            if event := session.get(EventRow, event_id):
                event.failures, event.problem = event.failures + 1, without_details(error)
                event.due_at = now + _SHORTLY if event.failures < _FAILURES_TO_SET_ASIDE else None


def count_waiting(session: Session, business_id: int) -> int:
    waiting = select(func.count()).where(EventRow.business_id == business_id, EventRow.due_at.is_not(None))
    return session.execute(waiting).scalar_one()


def unreadable_events(session: Session, business_id: int) -> Sequence[EventRow]:
    return session.scalars(select(EventRow).filter_by(business_id=business_id, due_at=None).order_by(EventRow.id)).all()


def replay(session: Session, business_id: int, now: datetime) -> int:
    """Makes the unreadable events due again, as after an upgrade that can read them. Returns how many."""
    events = unreadable_events(session, business_id)
    session.execute(update(EventRow).filter_by(business_id=business_id, due_at=None).values(due_at=now, failures=0))
    return len(events)


def prune_events(session: Session, now: datetime) -> None:
    session.execute(delete(EventRow).where(EventRow.due_at.is_(None), EventRow.received_at < now - KEEP_UNREADABLE))
