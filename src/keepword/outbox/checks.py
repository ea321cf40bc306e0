"""Whether a message may go out now, and in what form."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from keepword.bookings.diary import is_reminder_current
from keepword.business.tables import Business, Connection
from keepword.channels import OFFICIAL
from keepword.channels.client import FilledTemplate, Outgoing
from keepword.channels.failures import ChannelFailure, Fault
from keepword.contacts.consent import has_opted_out, objection_to_broadcast
from keepword.contacts.directory import contacts_at
from keepword.messages.chats import chat_at
from keepword.messages.message import Kind
from keepword.messages.tables import Chat, MessageRow, Origin
from keepword.outbox.tables import UNASKED, Broadcast, OutboxRow, Purpose
from keepword.templates.approval import usable
from keepword.templates.shipped import filled, values_for, variables_of
from keepword.templates.tables import APPROVED, Template

# A little short of 24 hours, for the time that the send takes.
WINDOW = timedelta(hours=23, minutes=58)


def written_since(moment: datetime) -> ColumnElement[bool]:
    """Only a message of the customer's own opens the window; whether a reaction or an echo does is not documented."""
    is_own = ~MessageRow.outgoing & (MessageRow.origin != Origin.EXPORT)
    return (MessageRow.ordered_at > moment) & is_own & MessageRow.kind.not_in([Kind.SYSTEM, Kind.REACTION])


def is_window_open(session: Session, connection: Connection, chat: Chat | None, now: datetime) -> bool:
    if connection.provider not in OFFICIAL:
        return True
    opening = select(MessageRow.id).where(MessageRow.chat_id == (chat.id if chat else 0), written_since(now - WINDOW))
    return session.scalar(opening.limit(1)) is not None


def template_for(session: Session, connection: Connection, use: str | None, language: str) -> Template | None:
    languages: Sequence[str] = [language, *session.get_one(Business, connection.business_id).languages]
    return usable(session, connection, use, languages) if use else None


def why_needless(session: Session, row: OutboxRow, now: datetime) -> str | None:
    if row.purpose == Purpose.APPOINTMENT_REMINDER and not is_reminder_current(session, row.key.partition("+")[0]):
        return "the appointment was moved or cancelled"
    if row.broadcast_id and session.get_one(Broadcast, row.broadcast_id).cancelled_at:
        return "the broadcast was cancelled"
    chat = (
        chat_at(session, row.business_id, row.connection_id, row.address) if row.purpose == Purpose.BOT_REPLY else None
    )
    return "a person has the chat" if chat and chat.held_until and chat.held_until > now else None


def prepare(session: Session, connection: Connection, row: OutboxRow, now: datetime) -> Outgoing:
    """Raises the reason if the row must not be sent."""
    if row.purpose in UNASKED and has_opted_out(session, row.business_id, row.address):
        raise ChannelFailure(Fault.REFUSED, "the contact has opted out")
    if row.broadcast_id and session.get_one(Broadcast, row.broadcast_id).is_marketing:
        contact = contacts_at(session, row.business_id, [row.address]).get(row.address)
        if objection := contact and objection_to_broadcast(contact):
            raise ChannelFailure(Fault.REFUSED, objection)
    chat = chat_at(session, row.business_id, connection.id, row.address)
    route = chat.route if chat and chat.route else row.address
    row.sent_instead = None
    if row.template_name:
        return Outgoing(route, row.text, row.tracker, _approved_template(session, connection, row))
    if not row.needs_template and is_window_open(session, connection, chat, now):
        return Outgoing(route, row.text, row.tracker, choices=row.choices or (), choices_title=row.choices_title)
    template = template_for(session, connection, row.template_use, row.language)
    if template is None:
        lack = f"no {row.template_use} template is approved" if row.template_use else "this message has no template"
        raise ChannelFailure(Fault.REFUSED, f"the 24-hour window is closed, and {lack}")
    row.sent_instead = filled(template.body, row.template_values)
    values = values_for(template.body, row.template_values)
    return Outgoing(route, row.sent_instead, row.tracker, FilledTemplate(template.name, template.language, values))


def _approved_template(session: Session, connection: Connection, row: OutboxRow) -> FilledTemplate | None:
    """None where a template is only a saved text."""
    if connection.provider not in OFFICIAL:
        return None
    named = select(Template).filter_by(connection_id=connection.id, name=row.template_name, language=row.language)
    template = session.scalar(named.filter_by(status=APPROVED))
    is_whole = template and len(variables_of(template.body)) == len(row.template_values)
    if not (template and is_whole and filled(template.body, row.template_values) == row.text):
        raise ChannelFailure(Fault.REFUSED, "the template is no longer approved as it was previewed")
    return FilledTemplate(template.name, template.language, values_for(template.body, row.template_values))
