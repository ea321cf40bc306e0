"""The kinds of work: for each, how to see from our rows that some is pending, and how to do it.

Each has a queue of its own, so that a slow model or provider holds up no other kind.
"""

import logging
import time
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Select, func, select
from sqlalchemy.orm import Session

from keepword.app import App
from keepword.backoffice import wati
from keepword.backoffice.tables import WatiUpdate
from keepword.bookings import busy
from keepword.bookings.tables import Booking, Subscription
from keepword.broadcasts.dispatch import finish_ended, just_ended
from keepword.business.connections import client_of
from keepword.business.tables import Business, Connection
from keepword.channels import GREEN_API, OFFICIAL
from keepword.channels.failures import OF_THE_NUMBER, ChannelFailure
from keepword.channels.green_api.client import GreenApi
from keepword.contacts.tables import Contact
from keepword.digest.schedule import businesses_due, queue_digest, queue_reminders
from keepword.inbox import pulling
from keepword.inbox.events import apply_events
from keepword.inbox.tables import EventRow
from keepword.messages.kinds import guess_due_kinds
from keepword.messages.tables import Attachment, Chat
from keepword.outbox.outcomes import set_fault
from keepword.outbox.queueing import tell_owner
from keepword.outbox.sending import (
    broadcast_next,
    broadcasting_numbers,
    overdue_rows,
    send_next,
    sendable,
    settle_overdue,
)
from keepword.outbox.tables import OutboxRow
from keepword.privacy.expiry import due_for_expiry, expire
from keepword.reception import reminders
from keepword.reception.whatsapp import answer_chat
from keepword.telemetry import traces
from keepword.templates.provider import SYNC_TEMPLATES_EVERY, sync_templates
from keepword.worker.chats import process_chat
from keepword.worker.local_reading import LocalReading

_LONGEST_TURN_SECONDS = 20
_CHECK_LINK_EVERY = timedelta(minutes=5)
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Lane:
    """`step` does some of the work for one id, and says whether to call it again."""

    pending: Callable[[Session, datetime], Iterable[int]]
    step: Callable[[int], object]
    width: int
    seconds_between_looks: float = 0.3

    def run(self, subject: int, may_go_on: Callable[[], bool]) -> None:
        deadline = time.monotonic() + _LONGEST_TURN_SECONDS
        while may_go_on() and self.step(subject) and time.monotonic() < deadline:
            pass


class Work:
    def __init__(self, app: App, give_way: Callable[[], None] = lambda: None) -> None:
        """`give_way` is called between the pieces of work that nobody is waiting for."""
        self._give_way = give_way
        self._app, self._database, self._clock = app, app.database, app.clock
        self.workers, self._chats_at_once = 1, app.settings.chats_at_once
        self._local_reading = LocalReading(app, give_way)

    def lanes(self) -> dict[str, Lane]:
        return {
            "events": Lane(_businesses_with_events, self._apply_events, width=4),
            "control": Lane(_due_control_chats, self._process_control_chat, width=4),
            "reception": Lane(self._due_replies, self._answer_customer, width=self._chats_at_once),
            "chats": Lane(self._due_chats, self._process_chat, width=self._chats_at_once),
            "sends": Lane(_numbers_with_sends, self._send, width=16),
            "broadcasts": Lane(_broadcasting_numbers, self._broadcast, width=8, seconds_between_looks=0.5),
            "wati-updates": Lane(_businesses_with_wati_updates, self._update_wati, width=4, seconds_between_looks=2),
            "wati-contacts": Lane(_wati_numbers_to_sync, self._sync_wati, width=2, seconds_between_looks=30),
            "files": Lane(self._due_files, self._app.fetch_file, width=6),
            "polls": Lane(_polled_numbers, self._poll, width=64, seconds_between_looks=0.5),
            "kinds": Lane(_businesses_with_kinds_due, self._guess_kinds, width=1, seconds_between_looks=10),
            "checks": Lane(_numbers_to_check, self._check, width=4, seconds_between_looks=5),
            "calendars": Lane(_due_calendars, self._refresh_calendar, width=2, seconds_between_looks=30),
            "expiry": Lane(due_for_expiry, self._expire, width=1, seconds_between_looks=60),
            "clock": Lane(_businesses_by_clock, self._follow_clock, width=2, seconds_between_looks=5),
        }

    @property
    def _places_for_a_business(self) -> int:
        return max(self._chats_at_once * self.workers // 2, 1)

    def _due_chats(self, session: Session, now: datetime) -> Iterable[int]:
        is_due = (Chat.due_at <= now) & ~Chat.is_control & Chat.reply_due_at.is_(None)
        return session.scalars(_first_of_each_business(Chat, is_due, self._places_for_a_business))

    def _due_replies(self, session: Session, now: datetime) -> Iterable[int]:
        return session.scalars(_first_of_each_business(Chat, Chat.reply_due_at <= now, self._places_for_a_business))

    def _answer_customer(self, chat_id: int) -> None:
        with self._traced("reception", chat_id):
            answer_chat(self._database, self._app.reception, chat_id, self._clock())

    def _traced(self, name: str, chat_id: int) -> AbstractContextManager[None]:
        if not traces.is_on():
            return nullcontext()
        with self._database.reading() as session:
            return traces.span(name, session.scalar(select(Chat.trace).filter_by(id=chat_id)), chat=chat_id)

    def _refresh_calendar(self, subscription_id: int) -> None:
        now = self._clock()
        calendar = busy.refresh(self._database, subscription_id, self._app.vault, now)
        if calendar and now - calendar.fetched_at > busy.STALE_AFTER:
            with self._database.writing(calendar.business_id) as session:
                business = session.get_one(Business, calendar.business_id)
                tell_owner(session, business, "calendar", calendar.id, now, host=calendar.host)

    def _expire(self, business_id: int) -> bool:
        self._give_way()
        return expire(self._database, business_id, self._clock())

    def _due_files(self, session: Session, now: datetime) -> Iterable[int]:
        return session.scalars(_first_of_each_business(Attachment, Attachment.due_at <= now, 3 * self.workers))

    def _apply_events(self, business_id: int) -> bool:
        self._give_way()
        return apply_events(self._database, business_id, self._app.handling, self._clock()) > 0

    def _process_chat(self, chat_id: int) -> None:
        self._give_way()
        with self._traced("read", chat_id):
            if self._app.settings.model == "local":
                self._local_reading.read(chat_id, is_alone=self.workers == 1)
            else:
                process_chat(self._app, chat_id, self._give_way)

    def _process_control_chat(self, chat_id: int) -> None:
        with self._traced("control", chat_id):
            process_chat(self._app, chat_id, lambda: None)

    def _guess_kinds(self, business_id: int) -> bool:
        self._give_way()
        return guess_due_kinds(self._database, business_id, self._clock())

    def _connection(self, connection_id: int) -> Connection:
        with self._database.reading() as session:
            return session.get_one(Connection, connection_id)

    def _send(self, connection_id: int) -> bool:
        connection = self._connection(connection_id)
        return send_next(self._database, connection, client_of(connection, self._app.vault), self._clock)

    def _broadcast(self, connection_id: int) -> bool:
        connection = self._connection(connection_id)
        return broadcast_next(self._database, connection, client_of(connection, self._app.vault), self._clock)

    def _update_wati(self, business_id: int) -> bool:
        return wati.push_next(self._database, business_id, self._app.vault, self._clock)

    def _sync_wati(self, connection_id: int) -> None:
        wati.sync_contacts(self._database, self._connection(connection_id), self._app.vault, self._clock)

    def _poll(self, connection_id: int) -> bool:
        connection = self._connection(connection_id)
        client = client_of(connection, self._app.vault)
        if not (connection.polled and isinstance(client, GreenApi)):
            return False
        try:
            return pulling.poll(self._database, connection, client, self._clock())
        except ChannelFailure as failure:
            self._note_fault(connection, failure)
            raise

    def _check(self, connection_id: int) -> None:
        with self._database.appending() as session:
            connection = session.get_one(Connection, connection_id)
            connection.checked_at = self._clock()
        client = client_of(connection, self._app.vault)
        try:
            if not isinstance(client, GreenApi):
                sync_templates(self._database, connection, client)
                return
            if self._clock() - connection.caught_up_at > pulling.CATCH_UP_EVERY:
                pulling.catch_up(self._database, connection, client, self._clock())
            pulling.check_link(self._database, connection, client, self._clock())
        except ChannelFailure as failure:
            log.warning("%s could not be checked: %s", connection.label, failure)
            if isinstance(client, GreenApi):
                self._note_fault(connection, failure)

    def _note_fault(self, connection: Connection, failure: ChannelFailure) -> None:
        if failure.fault in OF_THE_NUMBER:
            with self._database.writing(connection.business_id) as session:
                set_fault(session, session.get_one(Connection, connection.id), failure.fault, self._clock())

    def _follow_clock(self, business_id: int) -> None:
        with self._database.writing(business_id) as session:
            settle_overdue(session, business_id, self._clock())
        for duty in (queue_digest, queue_reminders, reminders.queue_reminders, finish_ended):
            with self._database.writing(business_id) as session:
                duty(session, session.get_one(Business, business_id), self._clock())


def _first_of_each_business(table: Any, is_due: ColumnElement[bool], count: int) -> Select[int]:
    """So that one business's backlog never fills a queue."""
    place = func.row_number().over(partition_by=table.business_id, order_by=(table.due_at, table.id))
    due = select(table.id, place.label("place")).where(is_due).subquery()
    return select(due.c.id).where(due.c.place <= count).order_by(due.c.place)


def _businesses_with_events(session: Session, now: datetime) -> Iterable[int]:
    waiting = select(EventRow.id).where(EventRow.business_id == Business.id, EventRow.due_at <= now)
    return session.scalars(select(Business.id).where(waiting.exists()))


def _businesses_with_kinds_due(session: Session, now: datetime) -> Iterable[int]:
    return session.scalars(select(Contact.business_id).where(Contact.kind_due_at <= now).distinct())


def _due_calendars(session: Session, now: datetime) -> Iterable[int]:
    return session.scalars(select(Subscription.id).where(Subscription.due_at <= now))


def _due_control_chats(session: Session, now: datetime) -> Iterable[int]:
    return session.scalars(select(Chat.id).where(Chat.due_at <= now, Chat.is_control))


def _numbers_with_sends(session: Session, now: datetime) -> Iterable[int]:
    return session.scalars(sendable(now).with_only_columns(OutboxRow.connection_id).distinct())


def _broadcasting_numbers(session: Session, now: datetime) -> Iterable[int]:
    return session.scalars(broadcasting_numbers(now))


def _businesses_with_wati_updates(session: Session, now: datetime) -> Iterable[int]:
    return session.scalars(wati.due_updates(now).with_only_columns(WatiUpdate.business_id).distinct())


def _wati_numbers_to_sync(session: Session, now: datetime) -> Iterable[int]:
    return [one.id for one in session.scalars(wati.due_for_sync(now))]


def _polled_numbers(session: Session, now: datetime) -> Iterable[int]:
    return session.scalars(select(Connection.id).where(Connection.polled))


def _numbers_to_check(session: Session, now: datetime) -> Iterable[int]:
    green = (Connection.provider == GREEN_API) & (Connection.checked_at < now - _CHECK_LINK_EVERY)
    is_new = Connection.templates_synced_at.is_(None) & (Connection.checked_at < now - _CHECK_LINK_EVERY / 5)
    is_stale = is_new | (Connection.checked_at < now - SYNC_TEMPLATES_EVERY)
    official = Connection.provider.in_(OFFICIAL) & is_stale
    return session.scalars(select(Connection.id).where(Connection.token.is_not(None), green | official))


def _businesses_by_clock(session: Session, now: datetime) -> Iterable[int]:
    overdue = set(session.scalars(overdue_rows(now).with_only_columns(OutboxRow.business_id)))
    overdue |= set(session.scalars(reminders.due_for_reminder(now).with_only_columns(Booking.business_id)))
    overdue |= {one.business_id for one in session.scalars(just_ended())}
    return sorted(overdue | businesses_due(session, now))
