"""Finds everything that is stored about one person."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from keepword.bookings.diary import is_of
from keepword.bookings.tables import Booking
from keepword.business.tables import Business
from keepword.commitments.tables import Commitment, SourceRow
from keepword.contacts.directory import FORMER_NAME, contacts_at, matching_contact
from keepword.contacts.tables import Contact, Identity
from keepword.errors import KeepwordError
from keepword.inbox.merging import direct_chats
from keepword.language.phones import looks_like_phone, typed_phone
from keepword.language.spelling import plain
from keepword.messages.tables import Chat, MessageRow
from keepword.outbox.tables import OutboxRow
from keepword.reception.tables import Call, Conversation, Note


@dataclass(frozen=True)
class Person:
    """Someone who is only in the diary has no contact, and may have only a name."""

    business_id: int
    contact: Contact | None
    addresses: list[str]
    chats: list[Chat]
    booking_ids: list[int]

    @property
    def bookings(self) -> ColumnElement[bool]:
        return Booking.id.in_(self.booking_ids)

    @property
    def messages(self) -> ColumnElement[bool]:
        """Their own chats whole, and what they wrote in groups."""
        in_own = MessageRow.chat_id.in_([chat.id for chat in self.chats])
        return in_own | (MessageRow.contact_id == self.contact.id) if self.contact else in_own

    @property
    def commitments(self) -> ColumnElement[bool]:
        in_own = Commitment.chat_id.in_([chat.id for chat in self.chats])
        quoting = Commitment.id.in_(select(SourceRow.commitment_id).join(MessageRow).where(self.messages))
        return in_own | quoting | (Commitment.contact_id == self.contact.id) if self.contact else in_own

    def at_address(self, table: type[Conversation | Note | OutboxRow | Call]) -> ColumnElement[bool]:
        return (table.business_id == self.business_id) & table.address.in_(self.addresses)


def find_person(session: Session, business: Business, typed: str) -> Person:
    """By a phone, a contact's name or #number, or the name on a booking."""
    addresses: list[str] = []
    named: list[Booking] = []
    if looks_like_phone(typed):
        addresses = [typed_phone(typed, business.phone_country)]
    elif not (contact := matching_contact(session, business.id, typed)):
        everyones = session.scalars(select(Booking).filter_by(business_id=business.id))
        named = [one for one in everyones if plain(one.name) == plain(typed.strip()) != ""]
        addresses = list({one.phone for one in named if one.phone and not one.is_for_another})
        if len(addresses) > 1:
            raise KeepwordError(f'"{typed}" has bookings under {", ".join(sorted(addresses))}; give the phone number.')
    if addresses or named:
        contact = next(iter(contacts_at(session, business.id, addresses).values()), None)
    if contact:
        addresses += session.scalars(select(Identity.address).filter_by(contact_id=contact.id))
        addresses += [FORMER_NAME + contact.name] * contact.name_is_saved
    booking_ids = {
        *session.scalars(select(Booking.id).where(is_of(business.id, addresses))),
        *(one.id for one in named),
    }
    person = Person(
        business.id,
        contact,
        list(dict.fromkeys(addresses)),
        direct_chats(session, contact) if contact else [],
        sorted(booking_ids),
    )
    if not (
        contact
        or booking_ids
        or session.scalar(select(Conversation.id).where(person.at_address(Conversation)).limit(1))
    ):
        raise KeepwordError(
            f'Nothing is stored about "{typed}"; give a phone number, or a name from `keepword contacts`.'
        )
    return person


def namesakes(session: Session, person: Person) -> Sequence[str]:
    """The references of bookings that may or may not be theirs."""
    names = select(Booking.name).where(person.bookings, Booking.name != "")
    others = select(Booking.reference).where(Booking.business_id == person.business_id, Booking.name.in_(names))
    return session.scalars(others.where(~person.bookings)).all()
