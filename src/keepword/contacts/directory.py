"""Finds and adds contacts."""

import re
from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.contacts.tables import Contact
from keepword.errors import KeepwordError
from keepword.language.spelling import plain

_INTERNATIONAL_NUMBER = re.compile(r"\+[0-9 ()-]{7,22}")


def all_contacts(session: Session, business_id: int) -> Sequence[Contact]:
    return session.scalars(select(Contact).filter_by(business_id=business_id).order_by(Contact.name)).all()


def contact_named(session: Session, business_id: int, name: str) -> Contact:
    """Added if there is none. An export gives a number in place of the name of someone who is not saved."""
    contact = session.scalars(select(Contact).filter_by(business_id=business_id, name=name)).first()
    if contact is None:
        phone = re.sub(r"[ ()-]", "", name) if _INTERNATIONAL_NUMBER.fullmatch(name) else None
        contact = Contact(business_id=business_id, name=name, phone=phone)
        session.add(contact)
        session.flush()
    return contact


def name_holds(name: str | None, part: str) -> bool:
    return name is not None and plain(part) in plain(name)


def matching_contact(session: Session, business_id: int, part: str) -> Contact | None:
    """The one contact with this name, or with these words in their name."""
    contacts = all_contacts(session, business_id)
    found = (
        [contact for contact in contacts if part in (contact.name, contact.phone)]
        or [contact for contact in contacts if plain(contact.name) == plain(part)]
        or [contact for contact in contacts if name_holds(f" {contact.name} ", f" {part} ")]
    )
    if len(found) > 1:
        names = ", ".join(f'"{contact.name}"' for contact in found[:10])
        raise KeepwordError(f'"{part}" could be any of {names}; give the whole name.')
    return found[0] if found else None


def set_kind(session: Session, business_id: int, name: str, kind: str) -> Contact:
    contact = matching_contact(session, business_id, name)
    if contact is None:
        raise KeepwordError(f'No contact is called "{name}"; `keepword contacts` lists them.')
    contact.kind, contact.kind_set_by_owner = kind, True
    return contact
