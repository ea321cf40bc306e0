"""Applies what a batch of events says, in one transaction."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import assert_never

from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.business.connections import control_address
from keepword.business.tables import Business, Connection, Mode
from keepword.channels import SANDBOX
from keepword.channels.failures import Fault
from keepword.channels.happenings import (
    Happening,
    NumberState,
    OwnNumber,
    Peer,
    Posted,
    Readdressed,
    Receipt,
    TemplateReviewed,
)
from keepword.contacts.consent import note_consent
from keepword.contacts.tables import Contact
from keepword.inbox.linking import link_live
from keepword.inbox.people import People
from keepword.inbox.posts import Posts
from keepword.inbox.privacy import drop_events, purge, strays
from keepword.inbox.rules import Rules, rule_addresses, set_rule
from keepword.inbox.tables import Rule
from keepword.messages.message import Kind
from keepword.messages.tables import Chat, MessageRow
from keepword.messages.unread import await_reply, schedule
from keepword.outbox.outcomes import set_fault, went_out
from keepword.outbox.receipts import Echoes, apply_receipt
from keepword.outbox.replies import hold
from keepword.outbox.tables import Purpose
from keepword.telemetry import traces
from keepword.templates.approval import set_status

# A group that turns out too large this soon was never a small one, so what was stored of it is deleted.
_NEW_GROUP = timedelta(days=1)
_BEFORE_GUESSING_KIND = timedelta(minutes=1)
# These ask for nothing.
_WORDLESS = ("sticker", "opened the chat")


@dataclass(frozen=True)
class Handling:
    quiet: timedelta
    transcribes: bool


class Arrivals:
    def __init__(
        self, session: Session, business: Business, posted: Sequence[Posted], handling: Handling, now: datetime
    ) -> None:
        self._session, self._business, self._handling, self._now = session, business, handling, now
        self._rules = Rules(session, business.id)
        self._connections = {
            one.id: one for one in session.scalars(select(Connection).filter_by(business_id=business.id))
        }
        self._control = control_address(session, business)
        self._people = People(
            session, business.id, (peer for one in posted for peer in (one.chat, one.sender) if peer), now
        )
        self._posts = Posts(session, business.id, posted, now, transcribes=handling.transcribes)
        self._echoes = Echoes(session, business.id, posted, now)
        self.has_purged = False

    def admits(self, addresses: Sequence[str]) -> bool:
        """An event with no addresses was judged when it was stored."""
        if (rule := self._rules.rule_for(addresses)) and self._rules.lacks_any(addresses):
            if rule is Rule.IGNORED:
                self._purge(strays(self._session, self._business.id, addresses))
            self._set_rule(addresses, addresses[0], rule)
        return not addresses or self._rules.admits(addresses)

    def keeps_event_of(self, happening: Happening) -> bool:
        if not (isinstance(happening, Posted) and happening.content.unknown):
            return False
        return self.admits(happening.chat.addresses) and not self._people.was_erased(happening)

    def take(self, connection_id: int, happening: Happening, received: datetime) -> bool:
        """False if it came too early, and should be offered again."""
        session, connection = self._session, self._connections[connection_id]
        match happening:
            case Posted():
                self._take_message(connection, happening, received)
            case Receipt():
                return apply_receipt(session, connection, happening, received, self._now)
            case NumberState():
                self._take_state(connection, happening)
            case OwnNumber(phone, account):
                connection.account = account or connection.account
                if phone and phone != connection.phone:
                    connection.phone = phone
                    self._control = control_address(session, self._business)
                    self._rules = Rules(session, self._business.id)
            case Readdressed():
                self._readdress(connection, happening)
            case TemplateReviewed(name, language, status):
                set_status(session, connection, name, language, status)
            case _:
                assert_never(happening)
        return True

    def finish(self) -> None:
        self._session.flush()
        link_live(self._session, self._business.id, self._posts.added, self._people.met, self._now)

    def _take_state(self, connection: Connection, state: NumberState) -> None:
        if state.at and connection.link_changed_at and state.at < connection.link_changed_at:
            return
        connection.link_changed_at = state.at or connection.link_changed_at
        if state.fault is not Fault.QUOTA or connection.fault != Fault.LOGGED_OUT:
            set_fault(self._session, connection, state.fault, self._now)

    def _readdress(self, connection: Connection, change: Readdressed) -> None:
        both = (*change.old, *change.new.addresses)
        if rule := self._rules.rule_for(change.old):
            self._set_rule(both, both[0], rule)
        if self.admits(both):
            chat = self._people.chat(connection, Peer(both, change.new.route))
            contact = self._session.get_one(Contact, chat.contact_id)
            if change.new.addresses[0].startswith("+"):
                contact.phone, chat.route = change.new.addresses[0], change.new.route

    def _take_message(self, connection: Connection, posted: Posted, received: datetime) -> None:
        if not self._rules.admits(posted.chat.addresses):
            return
        if self._people.was_erased(posted):
            # Its event has been on disk.
            self.has_purged = True
            return
        chat = self._people.chat(connection, posted.chat)
        sender = self._people.contact(posted.sender) if posted.sender else None
        if chat.group_address and sender and self._outgrows_cap(chat, sender):
            return
        twin = self._posts.twin_chat(chat, posted)
        # One's own message proves nothing about who is who, since a broadcast has one id in many chats.
        if twin and not sender and posted.historic:
            return
        if twin and sender:
            contacts = (self._session.get_one(Contact, one.contact_id) for one in (twin, chat))
            self._people.merge(*contacts)
            self._posts.reload()
            chat, sender = self._people.chat(connection, posted.chat), self._people.contact(posted.chat)

        contact = None if chat.group_address else self._people.contact(posted.chat)
        known_as = {*posted.chat.addresses, contact and contact.phone}
        is_control = bool(self._control and self._control[0] is connection and self._control[1] in known_as)
        # The digests in it quote private chats.
        chat.is_control, chat.private = is_control, chat.private or is_control
        chat.trace = traces.current()
        is_own = any(one.phone and one.phone in known_as for one in self._connections.values())
        echoed = self._echoes.row_of(posted, chat) if not posted.revises and (sender is None or is_own) else None
        if echoed:
            self._posts.adopt(chat, echoed.provider_id, posted.id)
            echoed.echo_id = posted.id
        is_by_staff = echoed is not None and echoed.purpose == Purpose.STAFF_REPLY
        automatic = bool(echoed or posted.by_api or (is_own and not is_control)) and not is_by_staff
        is_by_owner = is_control and bool(sender or connection.phone in known_as) and not posted.forwarded
        is_news = not automatic and self._posts.is_new_live(chat, posted)
        is_command = is_by_owner and is_news
        row = self._posts.store(chat, sender, posted, received, automatic=automatic, to_read=not is_control)
        if is_command:
            self._posts.await_answer(chat, posted, received)
        if echoed:
            went_out(self._session, echoed, posted.other_id or posted.id, self._now)
        if row and row.unread and not is_control:
            schedule(chat, self._now, self._handling.quiet)
        if row and is_news and contact and not is_control and connection.reception != Mode.OFF:
            self._route_to_reception(connection, chat, row)
        if row and sender and sender.kind == "unknown" and not sender.kind_due_at:
            sender.kind_due_at = self._now + _BEFORE_GUESSING_KIND
        if row and contact and sender and not (is_control or posted.forwarded):
            note_consent(contact, posted.content.text, posted.at)

    def _route_to_reception(self, connection: Connection, chat: Chat, row: MessageRow) -> None:
        if row.kind in (Kind.REACTION, Kind.SYSTEM, Kind.DELETED) or (row.detail in _WORDLESS and not row.text):
            return
        if row.outgoing:
            hold(self._business, chat, row.at)
        elif (
            (connection.token or connection.provider == SANDBOX)
            and self._business.stored_profile
            and row.at >= connection.connected_at.replace(microsecond=0)
        ):
            await_reply(chat, row, self._now, self._handling.quiet)

    def _outgrows_cap(self, chat: Chat, sender: Contact) -> bool:
        address = [chat.group_address or ""]
        if self._rules.rule_for(address) is Rule.ALLOWED:
            return False
        wrote = select(MessageRow.contact_id).where(MessageRow.chat_id == chat.id, MessageRow.external_id.is_not(None))
        if self._session.scalar(wrote.filter_by(contact_id=sender.id).limit(1)):
            return False
        if len(set(self._session.scalars(wrote.distinct())) - {None}) < self._business.max_group_senders:
            return False
        self._set_rule(address, chat.name, Rule.SKIPPED)
        if not chat.exported_as and self._now - chat.created_at < _NEW_GROUP:
            self._purge([chat])
        return True

    def _purge(self, chats: Sequence[Chat]) -> None:
        for chat in chats:
            drop_events(self._session, self._business.id, rule_addresses(self._session, chat))
            purge(self._session, chat)
            self._people.reload()
            self._posts.reload()
            self.has_purged = True

    def _set_rule(self, addresses: Sequence[str], name: str, rule: Rule) -> None:
        set_rule(self._session, self._business.id, addresses, name, rule)
        self._rules = Rules(self._session, self._business.id)
