"""Matches receipts and echoes to the rows that they are about, in whatever order they come."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.business.tables import Connection
from keepword.channels.happenings import Posted, Receipt
from keepword.outbox.outcomes import went_out, went_wrong
from keepword.outbox.tables import OutboxRow, State

_PROGRESS = (State.SENDING, State.UNKNOWN, State.SENT, State.DELIVERED, State.READ)
_TRACKER = re.compile(r"kw-(\d{1,18})-\d+-\d+")
_CLOCKS_DIFFER_BY = timedelta(minutes=5)


def _with_id(session: Session, business_id: int, ids: Sequence[str]) -> OutboxRow | None:
    named = select(OutboxRow).where(OutboxRow.provider_id.in_(ids) | OutboxRow.echo_id.in_(ids))
    return next((row for row in session.scalars(named) if row.business_id == business_id), None)


def _with_tracker(session: Session, business_id: int, tracker: str | None) -> OutboxRow | None:
    match = _TRACKER.fullmatch(tracker or "")
    row = session.get(OutboxRow, int(match[1])) if match else None
    return row if row and row.business_id == business_id and row.tracker == tracker else None


def apply_receipt(
    session: Session, connection: Connection, receipt: Receipt, received: datetime, now: datetime
) -> bool:
    """False if it may be for a send whose answer is still on its way, and should be tried again shortly."""
    business_id = connection.business_id
    row = _with_tracker(session, business_id, receipt.tracker) or _with_id(session, business_id, receipt.ids)
    if row is None:
        in_flight = select(OutboxRow.id).filter_by(state=State.SENDING, connection_id=connection.id)
        return session.scalar(in_flight.where(OutboxRow.tried_at <= received).limit(1)) is None
    if receipt.failure:
        if row.state in (State.SENDING, State.UNKNOWN, State.SENT):
            went_wrong(session, row, receipt.failure, now)
    elif row.state in _PROGRESS:
        if row.provider_id is None:
            went_out(session, row, next(iter(receipt.ids), None), now)
        row.state = max(State(row.state), State(receipt.delivery), key=_PROGRESS.index)
    elif row.state == State.FAILED and receipt.delivery != "sent":
        row.state, row.problem = State(receipt.delivery), None
    return True


def echoed_row(session: Session, connection: Connection, posted: Posted, addresses: Sequence[str]) -> OutboxRow | None:
    """The send of which this message is the echo. Until the provider has answered, only its words can tell."""
    row = _with_id(session, connection.business_id, [posted.id, *filter(None, [posted.other_id])])
    if row is None and posted.content.text:
        unsettled = select(OutboxRow).where(
            OutboxRow.connection_id == connection.id,
            OutboxRow.address.in_(addresses),
            OutboxRow.state.in_([State.SENDING, State.UNKNOWN]),
            OutboxRow.tried_at <= posted.at + _CLOCKS_DIFFER_BY,
        )
        rows = session.scalars(unsettled.order_by(OutboxRow.id.desc()))
        row = next((one for one in rows if (one.sent_instead or one.text).split() == posted.content.text.split()), None)
    return row
