"""Matches receipts and echoes to the rows that they are about, in whatever order they come."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.business.tables import Connection
from keepword.channels.happenings import Posted, Receipt
from keepword.messages.chats import chat_addresses
from keepword.messages.tables import Chat
from keepword.outbox.outcomes import went_out, went_wrong
from keepword.outbox.tables import OutboxRow, State

_PROGRESS = (State.SENDING, State.UNKNOWN, State.SENT, State.DELIVERED, State.READ)
_UNSETTLED = (State.SENDING, State.UNKNOWN)
_TRACKER = re.compile(r"kw-(\d{1,18})-\d+-\d+")
_ECHOES_COME_WITHIN = timedelta(days=7)
_CLOCKS_DIFFER_BY = timedelta(minutes=5)


def _with_ids(session: Session, ids: Sequence[str]) -> Sequence[OutboxRow]:
    return session.scalars(select(OutboxRow).where(OutboxRow.provider_id.in_(ids) | OutboxRow.echo_id.in_(ids))).all()


def _with_tracker(session: Session, business_id: int, tracker: str | None) -> OutboxRow | None:
    match = _TRACKER.fullmatch(tracker or "")
    row = session.get(OutboxRow, int(match[1])) if match else None
    return row if row and row.business_id == business_id and row.tracker == tracker else None


def apply_receipt(
    session: Session, connection: Connection, receipt: Receipt, received: datetime, now: datetime
) -> bool:
    """False if it may be for a send whose answer is still on its way, and should be tried again shortly."""
    business_id = connection.business_id
    named = (row for row in _with_ids(session, receipt.ids) if row.business_id == business_id)
    row = _with_tracker(session, business_id, receipt.tracker) or next(named, None)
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


class Echoes:
    """Finds the sends that a batch of messages echoes. Until a provider has answered, only the words can tell."""

    def __init__(self, session: Session, business_id: int, posted: Sequence[Posted], now: datetime) -> None:
        self._session = session
        ids = [name for one in posted for name in (one.id, one.other_id) if name]
        known = [row for row in _with_ids(session, ids) if row.business_id == business_id]
        self._by_id = {name: row for row in known for name in (row.provider_id, row.echo_id) if name}
        unsettled = select(OutboxRow).where(OutboxRow.state.in_(_UNSETTLED), OutboxRow.business_id == business_id)
        unsettled = unsettled.where(OutboxRow.tried_at > now - _ECHOES_COME_WITHIN)
        self._unsettled = session.scalars(unsettled.order_by(OutboxRow.id.desc())).all()

    def row_of(self, posted: Posted, chat: Chat) -> OutboxRow | None:
        if row := self._by_id.get(posted.id) or self._by_id.get(posted.other_id or ""):
            return row
        words = (posted.content.text or "").split()
        for row in self._unsettled if words else ():
            is_open = row.state in _UNSETTLED and row.connection_id == chat.connection_id
            is_earlier = row.tried_at and row.tried_at <= posted.at + _CLOCKS_DIFFER_BY
            is_alike = (row.sent_instead or row.text).split() == words
            if is_open and is_earlier and is_alike and row.address in chat_addresses(self._session, chat):
                return row
        return None
