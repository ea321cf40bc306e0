"""What the numbers in the owner's commands mean."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.digest.tables import Showing
from keepword.outbox.tables import MAY_BE_OUT, OutboxRow, State

# WhatsApp's times are whole seconds, and its clock is not ours.
_SLACK = timedelta(seconds=3)
_LISTS_REMEMBERED = 20


def _sends(session: Session, business_id: int, key: str) -> Sequence[OutboxRow]:
    """Those that carry the text itself, and not a template in its place."""
    return session.scalars(select(OutboxRow).filter_by(business_id=business_id, key=key, sent_instead=None)).all()


def went_out_at(session: Session, business_id: int, key: str) -> datetime | None:
    sends = _sends(session, business_id, key)
    return min((row.tried_at for row in sends if row.tried_at and row.state in MAY_BE_OUT), default=None)


def _latest(session: Session, business_id: int) -> Iterator[Showing]:
    query = select(Showing).filter_by(business_id=business_id).order_by(Showing.id.desc()).limit(_LISTS_REMEMBERED)
    return iter(session.scalars(query).all())


def list_in_view(session: Session, business_id: int, written: datetime, received: datetime) -> list[int]:
    """The items of the list that the owner had last been shown when they wrote, however late their words came."""
    shown = [
        (at, showing.id, showing.item_ids)
        for showing in _latest(session, business_id)
        if (at := showing.created_at if showing.printed else went_out_at(session, business_id, showing.key))
        if at <= received
    ]
    # If every list seems to be later than the command, the clocks disagree, and only ours can be used.
    return max([one for one in shown if one[0] <= written + _SLACK] or shown, default=(None, 0, []))[2]


def number_for(session: Session, business_id: int, item_id: int, now: datetime) -> int | None:
    """Its number in the current list, at whose end it is put if it has none; so no other number changes.

    None while a newer list is queued, since that may or may not come to be shown.
    """
    for showing in _latest(session, business_id):
        states = {row.state for row in _sends(session, business_id, showing.key)}
        if showing.printed or not states.isdisjoint(MAY_BE_OUT):
            break
        if State.QUEUED in states:
            return None
    else:
        showing = Showing(business_id=business_id, item_ids=[], printed=True, created_at=now)
        session.add(showing)
    if item_id not in showing.item_ids:
        showing.item_ids = [*showing.item_ids, item_id]
    return showing.item_ids.index(item_id) + 1
