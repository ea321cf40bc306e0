"""Finds and adds contacts."""

import re
from collections.abc import Collection, Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.contacts.erasures import carry_over
from keepword.contacts.tables import Contact, Identity
from keepword.errors import KeepwordError
from keepword.language.phones import canonical_phone, looks_like_phone
from keepword.language.spelling import folded_words, plain

FORMER_NAME = "name:"


def all_contacts(session: Session, business_id: int) -> Sequence[Contact]:
    return session.scalars(select(Contact).filter_by(business_id=business_id).order_by(Contact.name)).all()


def contacts_at(session: Session, business_id: int, addresses: Collection[str]) -> dict[str, Contact]:
    query = select(Identity.address, Contact).join(Contact).where(Identity.business_id == business_id)
    return dict(session.execute(query.where(Identity.address.in_(addresses))).all())


def addresses_of(session: Session, contact_id: int) -> list[str]:
    """Those at which they can be reached, oldest first."""
    addresses = session.scalars(select(Identity.address).filter_by(contact_id=contact_id).order_by(Identity.id))
    return [address for address in addresses if not address.startswith(FORMER_NAME)]


def add_address(session: Session, contact: Contact, address: str) -> None:
    session.add(Identity(business_id=contact.business_id, contact_id=contact.id, address=address))
    if address.startswith("+"):
        contact.phone = contact.phone or address


def address_of_name(name: str) -> str:
    """An export gives a number in place of the name of someone who is not saved."""
    return canonical_phone(name) if name.startswith("+") and looks_like_phone(name) else FORMER_NAME + name


def contact_named(session: Session, business_id: int, name: str) -> Contact:
    """The one whom the owner calls this; added if there is none."""
    address = address_of_name(name)
    if contact := contacts_at(session, business_id, [address]).get(address):
        return contact
    named = session.scalars(select(Contact).filter_by(business_id=business_id, name=name, name_is_saved=True)).all()
    if len(named) > 1:
        named = [contact for contact in named if not addresses_of(session, contact.id)]
    if named:
        return named[0]
    contact = Contact(business_id=business_id, name=name, name_is_saved=address.startswith(FORMER_NAME))
    carry_over(session, contact, [address])
    session.add(contact)
    session.flush()
    if not contact.name_is_saved:
        add_address(session, contact, address)
    return contact


def contact_at(
    session: Session, business_id: int, addresses: Sequence[str], name: str | None, *, is_vouched: bool = True
) -> Contact:
    """A customer who has not written has no contact until they need one.

    A number that anyone could have typed does not show staff a contact who is known only from a private chat.
    """
    if known := contacts_at(session, business_id, addresses):
        contact = next(iter(known.values()))
        contact.is_shared |= is_vouched
        return contact
    contact = Contact(
        business_id=business_id, name=name or addresses[0], name_is_saved=False, kind="client", is_shared=True
    )
    carry_over(session, contact, addresses)
    session.add(contact)
    session.flush()
    add_address(session, contact, addresses[0])
    return contact


def name_holds(name: str | None, part: str) -> bool:
    return name is not None and plain(part) in plain(name)


def matching_contact(session: Session, business_id: int, part: str) -> Contact | None:
    """The one contact with this number, this name or these words in their name, or whose id is `#part`."""
    if number := re.fullmatch(r"#(\d{1,18})", part):
        return session.scalar(select(Contact).filter_by(business_id=business_id, id=int(number[1])))
    contacts = all_contacts(session, business_id)
    found = (
        [contact for contact in contacts if part == contact.name]
        or [contact for contact in contacts if looks_like_phone(part) and contact.phone == canonical_phone(part)]
        or [contact for contact in contacts if plain(contact.name) == plain(part)]
        or [contact for contact in contacts if name_holds(f" {contact.name} ", f" {part} ")]
    )
    if len(found) > 1:
        names = ", ".join(f'"{contact.name}" (#{contact.id})' for contact in found[:10])
        raise KeepwordError(f'"{part}" could be any of {names}; give the whole name or the #number.')
    return found[0] if found else None


def contact_mentioned(session: Session, business_id: int, text: str) -> Contact | None:
    """The one contact whose whole name is in the text."""
    words = f" {' '.join(folded_words(text))} "
    names = {one: " ".join(folded_words(one.name)) for one in all_contacts(session, business_id)}
    found = [contact for contact, name in names.items() if len(name) > 2 and f" {name} " in words]
    return found[0] if len(found) == 1 else None


def one_contact(session: Session, business_id: int, name: str) -> Contact:
    contact = matching_contact(session, business_id, name)
    if contact is None:
        raise KeepwordError(f'No contact is called "{name}"; `keepword contacts` lists them.')
    return contact


def set_kind(session: Session, business_id: int, name: str, kind: str) -> Contact:
    contact = one_contact(session, business_id, name)
    contact.kind, contact.kind_set_by_owner = kind, True
    return contact
