"""What a command does for itself when it cannot count on a worker."""

import time
from collections.abc import Callable, Iterator, Sequence
from datetime import timedelta

from sqlalchemy import func, select

from keepword.app import App
from keepword.backoffice import wati
from keepword.backoffice.tables import WatiUpdate
from keepword.business.connections import client_of, numbers_of
from keepword.business.tables import Business
from keepword.channels import OFFICIAL
from keepword.channels.failures import ChannelFailure
from keepword.outbox.sending import broadcast_next, send_next
from keepword.outbox.tables import OutboxRow, State
from keepword.templates.provider import SYNC_TEMPLATES_EVERY, sync_templates
from keepword.worker import heartbeats

_SECONDS_OF_PATIENCE = 15


def fetch_stale(app: App, business: Business) -> Iterator[str]:
    """The providers' templates and WATI's contacts. Yields what went wrong."""
    now = app.clock()
    with app.database.reading() as session:
        numbers = [one for one in numbers_of(session, business.id) if one.provider in OFFICIAL and one.token]
        unsynced = session.scalars(wati.due_for_sync(now).filter_by(business_id=business.id)).all()
    for number in numbers:
        try:
            if not number.templates_synced_at or now - number.templates_synced_at > SYNC_TEMPLATES_EVERY:
                sync_templates(app.database, number, client_of(number, app.vault))
            if number in unsynced:
                wati.sync_contacts(app.database, number, app.vault, app.clock)
        except ChannelFailure as failure:
            yield f"The lists of {number.label} may be out of date: {failure.reason}."


def follow(
    app: App, business: Business, plan_id: int, broadcast_ids: Sequence[int], progress: Callable[[int], None]
) -> bool:
    """Watches a worker for a little while, or else does the sending. True if a worker is running."""
    deadline, before = time.monotonic() + _SECONDS_OF_PATIENCE, None
    while True:
        soon = app.clock() + timedelta(seconds=_SECONDS_OF_PATIENCE)
        with app.database.reading() as session:
            has_worker, numbers = bool(heartbeats.living(session)), numbers_of(session, business.id)
            sends = select(func.count()).where(
                OutboxRow.broadcast_id.in_(broadcast_ids), OutboxRow.state.in_([State.QUEUED, State.SENDING])
            )
            updates = select(func.count()).where(
                WatiUpdate.plan_id == plan_id, WatiUpdate.due_at < soon + timedelta(minutes=2) * has_worker
            )
            left = sum(session.scalar(query) or 0 for query in (sends.where(OutboxRow.due_at < soon), updates))
        progress(max((before or 0) - left, 0))
        if not has_worker and before and left < before:
            deadline = time.monotonic() + _SECONDS_OF_PATIENCE
        if not (before := left) or time.monotonic() > deadline:
            return has_worker
        steps = [] if has_worker else [(step, one) for one in numbers for step in (send_next, broadcast_next)]
        worked = [step(app.database, one, client_of(one, app.vault), app.clock) for step, one in steps]
        if not (any(worked) or (not has_worker and wati.push_next(app.database, business.id, app.vault, app.clock))):
            time.sleep(0.2)
