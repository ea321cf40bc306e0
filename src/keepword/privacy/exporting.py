"""One person's data as JSON."""

import base64
from datetime import datetime
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session, undefer

from keepword.bookings import diary
from keepword.business.tables import Business
from keepword.commitments.listing import as_listed
from keepword.commitments.tables import Commitment
from keepword.contacts.labels import described
from keepword.contacts.tables import Contact
from keepword.inbox.privacy import events_of
from keepword.messages.tables import Attachment, Chat, MessageRow
from keepword.outbox.tables import OutboxRow
from keepword.privacy.person import Person
from keepword.reception import conversations
from keepword.reception.tables import Conversation, Note
from keepword.tickets import all_tickets


def export(session: Session, business: Business, person: Person) -> dict[str, Any]:
    def local(moment: datetime) -> str:
        return business.calendar.iso(moment)

    def of(table: Any) -> Any:
        return session.scalars(select(table).where(person.at_address(table)).order_by(table.id))

    contact, zone, own_chats = person.contact, business.calendar.zone, {chat.id for chat in person.chats}
    messages = select(Chat.name, MessageRow, Attachment).select_from(MessageRow).join(Chat).outerjoin(Attachment)
    messages = (
        messages.where(person.messages).options(undefer(Attachment.content)).order_by(MessageRow.at, MessageRow.id)
    )
    return {
        "contact": contact and described(session, Contact.id == contact.id)[0],
        "tickets": [
            one.as_json()
            for one in all_tickets(session, business.id, only_open=False)
            if contact and one.contact_id == contact.id
        ],
        "addresses": person.addresses,
        "messages": [
            {
                "chat": chat,
                "at": local(row.at),
                "direction": "outgoing" if row.outgoing else "incoming",
                **{name: getattr(row, name) for name in ("sender", "kind", "text", "detail")},
                "file": file
                and file.content
                and {"type": file.mime_type, "base64": base64.b64encode(file.content).decode()},
            }
            for chat, row, file in session.execute(messages)
        ],
        "commitments": [
            # In a group, the sources are other people's words too.
            as_listed(row, zone).as_json(zone)
            | ({} if row.chat_id in (None, *own_chats) else {"sources": [], "context": ""})
            for row in session.scalars(select(Commitment).where(person.commitments).order_by(Commitment.id))
        ],
        "bookings": [diary.as_json(one, business) for one in diary.bookings_where(session, person.bookings)],
        "conversations": [
            [conversations.as_full_json(turn, business) for turn in conversations.turns_of(session, one)]
            for one in of(Conversation)
        ],
        "notes": [{"at": local(one.at), "reason": one.reason, "text": one.text} for one in of(Note)],
        "sends": [
            {"at": local(one.created_at), "state": one.state, "text": one.sent_instead or one.text}
            for one in of(OutboxRow)
        ],
        "raw_events": [event.body for event in events_of(session, business.id, person.addresses)],
    }
