"""Erases one person."""

import re
from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import ColumnElement, delete, select, update
from sqlalchemy.orm import Session

from keepword.backoffice.forgetting import forget_answers, forget_person
from keepword.bookings import diary
from keepword.bookings.tables import Booking
from keepword.business.connections import control_address
from keepword.business.tables import Business
from keepword.commitments.tables import Commitment
from keepword.contacts import erasures
from keepword.contacts.consent import objection_to_broadcast
from keepword.contacts.tables import Identity
from keepword.db.base import in_chunks
from keepword.errors import KeepwordError
from keepword.inbox.privacy import blank_sends, drop_events, purge
from keepword.inbox.tables import ChatRule, Rule
from keepword.messages.chats import chat_addresses, chat_at
from keepword.messages.tables import Chat, MessageRow
from keepword.messages.unread import LONGEST_WAIT
from keepword.outbox.tables import OutboxRow, Purpose
from keepword.privacy.expiry import delete_messages
from keepword.privacy.person import Person
from keepword.reception.notes import NOTICE_KEY
from keepword.reception.tables import Call, Conversation, Note, Turn

# The digest cuts a line to about this.
_START_OF_ACTION = 40


def erase(session: Session, business: Business, person: Person, now: datetime) -> dict[str, int]:
    """Returns how many of each thing went. The caller then has the database forget what was deleted."""
    contact, control = person.contact, control_address(session, business)
    if control and control[1] in person.addresses:
        raise KeepwordError("That is the owner's own number; change owner_phone in the setup first.")
    commitments = session.scalars(select(Commitment).where(person.commitments)).all()
    bookings = diary.bookings_where(session, person.bookings)
    message_ids = session.scalars(select(MessageRow.id).where(person.messages)).all()
    counts = {
        "messages": len(message_ids),
        "commitments": len(commitments),
        "bookings": len(bookings),
        "upcoming_bookings": len(diary.bookings_where(session, person.bookings, diary.is_upcoming(now))),
    }
    names = [contact.name] if contact and contact.name_is_saved else []
    _blank_notices(session, business.id, person.at_address(Note), commitments, [*names, *person.addresses])
    _erase_from_others_turns(session, business, [one.reference for one in bookings], person)
    for row in commitments:
        session.delete(row)
    for chat in person.chats:
        purge(session, chat)
    in_groups = session.scalars(select(MessageRow.id).where(person.messages)).all()
    for some in in_chunks(in_groups):
        delete_messages(session, some)
    drop_events(session, business.id, person.addresses)
    _erase_bookings(session, person, bookings, now)
    counts["conversations"] = _delete_conversations(session, person.at_address(Conversation))
    for table in (Note, OutboxRow, Call):
        session.execute(delete(table).where(person.at_address(table)))
    known_as = {one.name for one in (contact, *bookings) if one}
    forget_person(session, business.id, contact.id if contact else None, person.addresses, sorted(known_as))
    _erase_contact(session, person, now)
    return counts


def purge_with_transcripts(session: Session, chat: Chat) -> None:
    addresses = chat_addresses(session, chat)
    theirs = Conversation.address.in_(addresses) & (Conversation.connection_id == chat.connection_id)
    _delete_conversations(session, (Conversation.business_id == chat.business_id) & theirs)
    notes = (Note.business_id == chat.business_id) & Note.address.in_(addresses)
    _blank_notices(
        session, chat.business_id, notes, session.scalars(select(Commitment).filter_by(chat_id=chat.id)).all()
    )
    session.execute(delete(Note).where(notes))
    forget_answers(session, chat.business_id)
    purge(session, chat)


def _delete_conversations(session: Session, which: ColumnElement[bool]) -> int:
    session.execute(delete(Turn).where(Turn.conversation_id.in_(select(Conversation.id).where(which))))
    return session.connection().execute(delete(Conversation).where(which)).rowcount


def _erase_bookings(session: Session, person: Person, bookings: Sequence[Booking], now: datetime) -> None:
    """With their reminders, which may have gone to a parent. Importing the diary again does not bring them back."""
    for booking in bookings:
        reminders = OutboxRow.key.startswith(f"appointment:{booking.id}:")
        sends = select(OutboxRow).where(OutboxRow.business_id == person.business_id, reminders)
        blank_sends(session, person.business_id, session.scalars(sends).all())
    erasures.remember(session, person.business_id, (one.key for one in bookings), now, opted_out=False)
    diary.remove(session, person.bookings)


def _blank_notices(
    session: Session,
    business_id: int,
    notes: ColumnElement[bool],
    commitments: Sequence[Commitment],
    names: Sequence[str] = (),
) -> None:
    """The digests, notices and answers to the owner that named them, or what was owed."""
    telltales = [*names, *(row.action[:_START_OF_ACTION] for row in commitments)]
    keys = {f"{NOTICE_KEY}{number}" for number in session.scalars(select(Note.id).where(notes))}
    to_owner = OutboxRow.purpose.in_([Purpose.OWNER_NOTICE, Purpose.OWNER_REPLY])
    rows = session.scalars(select(OutboxRow).where(OutboxRow.business_id == business_id, to_owner))
    naming = re.compile(
        "|".join(rf"(?<!\w){re.escape(one)}" + r"\b" * one.istitle() for one in telltales if one) or "$^"
    )
    about_them = [row for row in rows if row.key.partition("+")[0] in keys or naming.search(row.text)]
    blank_sends(session, business_id, about_them)


def _erase_from_others_turns(session: Session, business: Business, references: list[str], person: Person) -> None:
    """A conversation in which someone else reached their appointment has their name and number in it."""
    for reference in references:
        naming = select(Turn.conversation_id).where(
            Turn.business_id == business.id, Turn.output.contains(reference) | Turn.input.icontains(reference)
        )
        others = session.scalars(
            select(Conversation).where(Conversation.id.in_(naming), ~person.at_address(Conversation))
        ).all()
        for conversation in others:
            keys = [
                f"turn:{number}"
                for number in session.scalars(select(Turn.id).filter_by(conversation_id=conversation.id))
            ]
            replies = select(OutboxRow).where(OutboxRow.business_id == business.id, OutboxRow.key.in_(keys))
            blank_sends(session, business.id, session.scalars(replies).all())
            if chat := chat_at(session, business.id, conversation.connection_id or 0, conversation.address):
                during = MessageRow.received_at.between(conversation.started_at - LONGEST_WAIT, conversation.last_at)
                delete_messages(
                    session, session.scalars(select(MessageRow.id).filter_by(chat_id=chat.id).where(during)).all()
                )
            _delete_conversations(session, Conversation.id == conversation.id)


def _erase_contact(session: Session, person: Person, now: datetime) -> None:
    contact, business_id = person.contact, person.business_id
    opted_out = (
        (contact.opted_out or bool(objection_to_broadcast(contact)))
        if contact
        else erasures.had_opted_out(session, business_id, person.addresses)
    )
    erasures.remember(session, business_id, person.addresses, now, opted_out=opted_out)
    # A rule that ignores them has to keep their address, or their chat would be stored again.
    theirs = (ChatRule.business_id == business_id) & ChatRule.address.in_(person.addresses)
    session.execute(delete(ChatRule).where(theirs, ChatRule.rule != Rule.IGNORED))
    session.execute(update(ChatRule).where(theirs).values(name=next(iter(person.addresses), "")))
    if contact:
        session.execute(update(Chat).filter_by(contact_id=contact.id).values(contact_id=None))
        session.execute(delete(Identity).filter_by(contact_id=contact.id))
        session.delete(contact)
    session.flush()
