"""Finds or makes the contact and the chat that a provider's message names."""

from collections.abc import Iterable
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.business.tables import Connection
from keepword.channels import OFFICIAL, SANDBOX
from keepword.channels.happenings import Peer, Posted
from keepword.contacts.directory import add_address, contacts_at
from keepword.contacts.erasures import carry_over, erased_until
from keepword.contacts.kinds import guess_kind
from keepword.contacts.tables import Contact
from keepword.inbox.merging import merge_contacts, rename_contact
from keepword.language.phones import looks_like_phone
from keepword.messages.tables import Chat

_NAMELESS = "Unknown"


class People:
    """Remembers what it found, for one transaction. `met` holds the contacts that are new or newly named."""

    def __init__(self, session: Session, business_id: int, peers: Iterable[Peer], now: datetime) -> None:
        self._session, self._business_id, self._now = session, business_id, now
        self._addresses = {address for peer in peers for address in peer.addresses}
        self._erased = erased_until(session, business_id, self._addresses)
        self.met: list[int] = []
        self.reload()

    def reload(self) -> None:
        self._contacts = contacts_at(self._session, self._business_id, self._addresses)
        is_ours = Chat.contact_id.in_([contact.id for contact in self._contacts.values()])
        self._chats = {
            (chat.connection_id, chat.contact_id): chat for chat in self._session.scalars(select(Chat).where(is_ours))
        }

    def was_erased(self, posted: Posted) -> bool:
        """Whether it is from before the day on which its chat's or its sender's data was erased."""
        addresses = (*posted.chat.addresses, *(posted.sender.addresses if posted.sender else ()))
        return any(posted.at <= self._erased[address] for address in addresses if address in self._erased)

    def contact(self, peer: Peer) -> Contact:
        if not self._addresses.issuperset(peer.addresses):
            self._addresses.update(peer.addresses)
            self.reload()
        known = list(dict.fromkeys(self._contacts[address] for address in peer.addresses if address in self._contacts))
        if len(known) > 1:
            self.merge(known[0], known[1])
            return self.contact(peer)
        contact = known[0] if known else self._new_contact(peer)
        for address in peer.addresses:
            if address not in self._contacts:
                add_address(self._session, contact, address)
                self._contacts[address] = contact
        self._follow_name(contact, peer)
        return contact

    def merge(self, keep: Contact, gone: Contact) -> None:
        merge_contacts(self._session, keep, gone, self._now)
        self.reload()

    def _new_contact(self, peer: Peer) -> Contact:
        phone = next((address for address in peer.addresses if address.startswith("+")), None)
        name = peer.saved_name or peer.name or phone or _NAMELESS
        contact = Contact(business_id=self._business_id, name=name, name_is_saved=bool(peer.saved_name), phone=phone)
        contact.kind = guess_kind(name, [])
        if not self._erased.keys().isdisjoint(peer.addresses):
            carry_over(self._session, contact, peer.addresses)
        self._session.add(contact)
        self._session.flush()
        self.met.append(contact.id)
        return contact

    def _follow_name(self, contact: Contact, peer: Peer) -> None:
        """The first real name stays until the owner's address book gives one."""
        is_nameless = contact.name == _NAMELESS or looks_like_phone(contact.name)
        if peer.saved_name and (not contact.name_is_saved or is_nameless):
            contact.name_is_saved, name = True, peer.saved_name
        elif peer.name and is_nameless and not looks_like_phone(peer.name):
            name = peer.name
        else:
            return
        rename_contact(self._session, contact, name)
        self.met.append(contact.id)

    def chat(self, connection: Connection, peer: Peer) -> Chat:
        if peer.is_group:
            group = select(Chat).filter_by(connection_id=connection.id, group_address=peer.addresses[0])
            chat = self._session.scalar(group) or self._new_chat(connection, peer, None)
            chat.name = peer.name or chat.name
            return chat
        contact = self.contact(peer)
        if (connection.id, contact.id) not in self._chats:
            self._chats[connection.id, contact.id] = self._new_chat(connection, peer, contact)
        chat = self._chats[connection.id, contact.id]
        # A phone number outlasts the ids that hide it.
        if peer.addresses[0] == contact.phone or not contact.phone:
            chat.route = peer.route
        return chat

    def _new_chat(self, connection: Connection, peer: Peer, contact: Contact | None) -> Chat:
        chat = Chat(
            business_id=self._business_id,
            name=contact.name if contact else peer.name or "Group",
            private=connection.provider not in (*OFFICIAL, SANDBOX),
            created_at=self._now,
            contact_id=contact and contact.id,
            connection_id=connection.id,
            route=peer.route,
            group_address=None if contact else peer.addresses[0],
        )
        if contact and not chat.private:
            contact.is_shared = True
        self._session.add(chat)
        self._session.flush()
        return chat
