"""Guesses a contact's kind from the stored messages."""

from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.contacts.kinds import guess_kind
from keepword.contacts.tables import Contact
from keepword.db import Database
from keepword.messages.history import BACKWARDS
from keepword.messages.tables import Chat, MessageRow

_MESSAGES_FOR_KIND = 120
_CONTACTS_AT_ONCE = 20


def kind_by_messages(session: Session, contact: Contact) -> str:
    if contact.kind_set_by_owner:
        return contact.kind
    own_chat = session.scalar(select(Chat.id).filter_by(contact_id=contact.id).order_by(Chat.id.desc()))
    said = select(MessageRow.outgoing, MessageRow.text).where(MessageRow.text.is_not(None), ~MessageRow.automatic)
    if own_chat:
        said = said.where(MessageRow.chat_id == own_chat).order_by(*BACKWARDS)
    else:
        said = said.where(MessageRow.contact_id == contact.id).order_by(MessageRow.id.desc())
    latest = session.execute(said.limit(_MESSAGES_FOR_KIND)).all()
    return guess_kind(contact.name, [(outgoing, text or "") for outgoing, text in reversed(latest)])


def guess_due_kinds(database: Database, business_id: int, until: datetime) -> bool:
    """A few at a time. False when none is left."""
    with database.reading() as session:
        due = select(Contact).where(Contact.business_id == business_id, Contact.kind_due_at <= until)
        kinds = {one.id: kind_by_messages(session, one) for one in session.scalars(due.limit(_CONTACTS_AT_ONCE)).all()}
    with database.writing(business_id) as session:
        for contact in session.scalars(select(Contact).where(Contact.id.in_(kinds))):
            contact.kind_due_at = None
            contact.kind = contact.kind if contact.kind_set_by_owner else kinds[contact.id]
    return bool(kinds)
