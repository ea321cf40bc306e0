"""What follows from a send that worked or failed, whether the answer or a later receipt says so."""

from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.business.tables import Business, Connection
from keepword.channels import PUSH
from keepword.channels.failures import OF_THE_NUMBER, ChannelFailure, Fault
from keepword.contacts.directory import contacts_at
from keepword.messages.chats import chat_at
from keepword.messages.message import Kind
from keepword.messages.tables import OWN_SENDER, MessageRow, Origin
from keepword.messages.unread import read_again, schedule
from keepword.outbox.queueing import tell_owner
from keepword.outbox.tables import BY_RECEPTION, UNASKED, OutboxRow, Purpose, State

_FAILURES_TO_TELL = 3
_LONGEST_BACKOFF_SECONDS = 600
_TRIED_AGAIN = (Fault.BUSY, Fault.THROTTLED, Fault.LOGGED_OUT)


def set_fault(session: Session, connection: Connection, fault: Fault | None, now: datetime) -> None:
    is_news, connection.fault = connection.fault != fault, fault
    if fault and is_news:
        business = session.get_one(Business, connection.business_id)
        # A number can be linked and logged out again on one day.
        occasion = f"{connection.id}@{now.timestamp()}" if fault is Fault.LOGGED_OUT else connection.id
        # With its quota spent, a number can still write in the chats that it has used.
        about = None if fault is Fault.QUOTA else connection
        tell_owner(session, business, fault, occasion, now, about=about, number=connection.label)


def went_out(session: Session, row: OutboxRow, provider_id: str | None, now: datetime) -> None:
    connection = session.get_one(Connection, row.connection_id)
    row.provider_id = row.provider_id or provider_id
    if row.state in (State.SENDING, State.UNKNOWN):
        row.state, row.problem = State.SENT, None
    connection.failures_in_a_row = 0
    if connection.fault == Fault.ACCOUNT or (connection.fault == Fault.QUOTA and row.purpose in UNASKED):
        connection.fault = None
    chat = chat_at(session, row.business_id, connection.id, row.address)
    if chat is None or row.provider_id is None:
        return
    chat.private |= row.purpose in (Purpose.OWNER_NOTICE, Purpose.OWNER_REPLY)
    # What staff promise in a reply belongs on the list.
    is_by_staff = row.purpose == Purpose.STAFF_REPLY
    ids = [row.provider_id, row.echo_id]
    stored = session.scalar(select(MessageRow).where(MessageRow.chat_id == chat.id, MessageRow.external_id.in_(ids)))
    if stored is None:
        at = row.tried_at or now
        session.add(
            MessageRow(
                business_id=row.business_id,
                chat_id=chat.id,
                origin=Origin.LIVE,
                external_id=row.echo_id or row.provider_id,
                at=at,
                ordered_at=at,
                sender=OWN_SENDER,
                outgoing=True,
                kind=Kind.TEXT,
                text=row.sent_instead or row.text,
                edited=False,
                automatic=not is_by_staff,
                unread=is_by_staff,
            )
        )
        chat.had_message(at)
        if is_by_staff:
            schedule(chat, now)
    elif not (stored.automatic or is_by_staff):
        # Its echo came first, with a text that the provider had changed.
        stored.automatic = True
        read_again(chat, stored, now)


def went_wrong(session: Session, row: OutboxRow, failure: ChannelFailure, now: datetime) -> None:
    connection, fault = session.get_one(Connection, row.connection_id), failure.fault
    row.problem = failure.reason
    if fault in OF_THE_NUMBER:
        set_fault(session, connection, fault, now)
    is_bulk = row.purpose == Purpose.BROADCAST
    if fault is Fault.UNWANTED:
        for contact in contacts_at(session, row.business_id, [row.address]).values():
            contact.stopped_marketing = True
    if fault is Fault.WINDOW_CLOSED and row.sent_instead is None and not row.template_name:
        row.needs_template = True
        _queue_again(row, now)
    elif is_bulk and fault in (Fault.ACCOUNT, Fault.QUOTA) and now < row.expires_at:
        # Every other recipient would fail in the same way.
        connection.broadcasts_paused_until = now + timedelta(seconds=_LONGEST_BACKOFF_SECONDS)
        _queue_again(row, connection.broadcasts_paused_until)
    elif fault in _TRIED_AGAIN and now < row.expires_at:
        wait = failure.retry_after or min(2 ** min(row.attempts - 1, 10), _LONGEST_BACKOFF_SECONDS)
        _queue_again(row, now + timedelta(seconds=wait))
        if fault is Fault.THROTTLED and is_bulk:
            connection.broadcasts_paused_until = row.due_at
        elif fault is Fault.THROTTLED:
            connection.paused_until = row.due_at
        if fault is not Fault.LOGGED_OUT and row.attempts >= 2 * _FAILURES_TO_TELL:
            _tell_failing(session, connection, failure, now)
    else:
        give_up(session, row, failure, now)


def give_up(session: Session, row: OutboxRow, failure: ChannelFailure, now: datetime) -> None:
    connection = session.get_one(Connection, row.connection_id)
    row.state = State.UNKNOWN if failure.fault is Fault.UNKNOWN else State.FAILED
    row.problem = failure.reason
    # A broadcast has one report for all of its rows.
    if row.broadcast_id:
        return
    connection.failures_in_a_row += 1
    if row.purpose in (*UNASKED, *BY_RECEPTION):
        chat = chat_at(session, row.business_id, connection.id, row.address)
        business, who = session.get_one(Business, row.business_id), chat.name if chat else row.address
        tell_owner(session, business, row.state, row.id, now, who=who, reason=failure.reason)
    if connection.failures_in_a_row >= _FAILURES_TO_TELL and not connection.fault:
        _tell_failing(session, connection, failure, now)


def _queue_again(row: OutboxRow, due_at: datetime) -> None:
    row.state, row.due_at, row.provider_id, row.echo_id = State.QUEUED, due_at, None, None


def _tell_failing(session: Session, connection: Connection, failure: ChannelFailure, now: datetime) -> None:
    business = session.get_one(Business, connection.business_id)
    # A number whose sends to others are refused may well reach its owner.
    about = connection if connection.provider == PUSH or failure.fault is not Fault.REFUSED else None
    tell_owner(
        session, business, "failing", connection.id, now, about=about, number=connection.label, reason=failure.reason
    )
