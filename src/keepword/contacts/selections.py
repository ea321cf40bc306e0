"""Sets of contacts that are stored, so that they pass between steps as one number."""

from datetime import datetime

from sqlalchemy import ColumnElement, insert, literal, select
from sqlalchemy.orm import Session

from keepword.contacts.tables import Contact, Selected, Selection
from keepword.db.base import could_be_id
from keepword.errors import KeepwordError


def store_selection(
    session: Session, business_id: int, which: ColumnElement[bool], now: datetime, *, by_staff: bool
) -> int:
    selection = Selection(business_id=business_id, created_at=now, by_staff=by_staff)
    session.add(selection)
    session.flush()
    found = select(Contact.business_id, literal(selection.id), Contact.id).where(
        Contact.business_id == business_id, which
    )
    session.execute(insert(Selected).from_select(["business_id", "selection_id", "contact_id"], found))
    return selection.id


def in_selection(session: Session, business_id: int, number: int, *, is_owner: bool) -> ColumnElement[bool]:
    """An owner's can have been picked by what private chats say."""
    selection = session.get(Selection, number) if could_be_id(number) else None
    if selection is None or selection.business_id != business_id or not (is_owner or selection.by_staff):
        raise KeepwordError(f"There is no selection {number}, or it has expired; search again.")
    return Contact.id.in_(select(Selected.contact_id).filter_by(selection_id=number))
