"""The owner's choices about a chat: allowing it, ignoring it, and purging what is stored of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import delete, func, select, update
from sqlalchemy.orm import Session

from keepword.business.connections import control_address
from keepword.business.tables import Business
from keepword.channels.green_api.webhooks import address_of
from keepword.commitments.tables import Commitment, SourceRow
from keepword.contacts.directory import FORMER_NAME, addresses_of, contacts_at, name_holds
from keepword.errors import KeepwordError
from keepword.inbox.rules import all_rules, mentions, rule_addresses, set_rule
from keepword.inbox.tables import EventRow, Rule
from keepword.language.phones import looks_like_phone, typed_phone
from keepword.language.spelling import plain
from keepword.messages.chats import all_chats, matching_chats, one_chat
from keepword.messages.tables import Attachment, Chat, MessageRow
from keepword.outbox.queueing import rows_quoting
from keepword.outbox.tables import OutboxRow, State


@dataclass(frozen=True)
class Target:
    """A person or a group, on all of the business's numbers."""

    name: str
    addresses: list[str]
    chats: list[Chat]


def find_target(session: Session, business: Business, typed: str) -> Target:
    """By a phone or a provider's id, which need not have written yet, or by the name of a chat or a rule."""
    rules, name = all_rules(session, business.id), typed
    if address := typed_phone(typed, business.phone_country) if looks_like_phone(typed) else address_of(typed):
        addresses = [address]
    elif ruled := [rule for rule in rules if typed == rule.address or plain(typed) == plain(rule.name)]:
        addresses = [rule.address for rule in ruled]
        if sum(address.startswith("group:") for address in addresses) > 1:
            raise KeepwordError(f'Several groups are called "{typed}"; give one of {", ".join(addresses)}.')
    elif found := matching_chats(session, business.id, typed):
        is_one_person = found[0].contact_id and all(chat.contact_id == found[0].contact_id for chat in found)
        chat = found[0] if is_one_person else one_chat(session, business.id, typed)
        name, addresses = chat.name, rule_addresses(session, chat)
    elif len(names := {rule.name for rule in rules if name_holds(f" {rule.name} ", f" {typed} ")}) == 1:
        addresses = [rule.address for rule in rules if rule.name in names]
    else:
        raise KeepwordError(f'No chat is called "{typed}"; `keepword chats` lists them, or give a phone number.')
    for contact in contacts_at(session, business.id, addresses).values():
        name, addresses = contact.name, [*addresses, *addresses_of(session, contact.id)]
        addresses += [FORMER_NAME + contact.name] * contact.name_is_saved
    name = next((rule.name for rule in rules if rule.address in addresses), name)
    addresses += [rule.address for rule in rules if rule.name == name and rule.address.startswith(FORMER_NAME)]
    chats = [chat for chat in all_chats(session, business.id) if set(rule_addresses(session, chat)) & set(addresses)]
    addresses += [address for chat in chats for address in rule_addresses(session, chat)]
    return Target(name, list(dict.fromkeys(addresses)), chats)


def allow(session: Session, business: Business, target: Target) -> None:
    set_rule(session, business.id, target.addresses, target.name, Rule.ALLOWED)


def ignore(session: Session, business: Business, target: Target) -> None:
    control = control_address(session, business)
    if control and control[1] in target.addresses:
        raise KeepwordError("That is the control chat, in which you answer the digest; it cannot be ignored.")
    set_rule(session, business.id, target.addresses, target.name, Rule.IGNORED)
    drop_events(session, business.id, target.addresses)


def events_of(session: Session, business_id: int, addresses: Sequence[str]) -> list[EventRow]:
    """Those of the chat that still wait for a worker, or were set aside."""

    def is_theirs(event: EventRow) -> bool:
        if event.addresses is None:
            return any(mentions(event.body, address) for address in addresses)
        return not set(addresses).isdisjoint(event.addresses.splitlines())

    return list(filter(is_theirs, session.scalars(select(EventRow).filter_by(business_id=business_id))))


def drop_events(session: Session, business_id: int, addresses: Sequence[str]) -> None:
    for event in events_of(session, business_id, addresses):
        session.delete(event)


def strays(session: Session, business_id: int, addresses: Sequence[str]) -> list[Chat]:
    """Chats that began after a person was ignored, under an address that only now turns out to be theirs."""
    rules = [rule for rule in all_rules(session, business_id) if rule.address in addresses]
    contacts = contacts_at(session, business_id, set(addresses) - {rule.address for rule in rules})
    theirs = Chat.contact_id.in_([contact.id for contact in contacts.values()]) & Chat.exported_as.is_(None)
    return list(session.scalars(select(Chat).where(theirs, Chat.created_at >= min(rule.created_at for rule in rules))))


def count_stored(session: Session, chats: Sequence[Chat]) -> int:
    in_chats = MessageRow.chat_id.in_([chat.id for chat in chats])
    return session.execute(select(func.count()).where(in_chats)).scalar_one()


def purge(session: Session, chat: Chat) -> None:
    """Deletes the chat's messages, files and items, and their words wherever Keepword quoted them."""
    blank_sends(session, chat.business_id, rows_quoting(session, chat))
    sent_there = OutboxRow.address.in_(rule_addresses(session, chat)) & (OutboxRow.connection_id == chat.connection_id)
    for statement in (
        delete(SourceRow).where(SourceRow.commitment_id.in_(select(Commitment.id).filter_by(chat_id=chat.id))),
        delete(Commitment).filter_by(chat_id=chat.id),
        delete(Attachment).where(Attachment.message_id.in_(select(MessageRow.id).filter_by(chat_id=chat.id))),
        delete(MessageRow).filter_by(chat_id=chat.id),
        delete(OutboxRow).where(sent_there),
    ):
        session.execute(statement)
    session.delete(chat)
    session.flush()


def blank_sends(session: Session, business_id: int, rows: Sequence[OutboxRow]) -> None:
    # By their words, since a copy on the owner's other number has another id.
    copies = MessageRow.text.in_({row.sent_instead or row.text for row in rows}) & MessageRow.automatic
    session.execute(update(MessageRow).where(copies, MessageRow.business_id == business_id).values(text=None))
    for row in rows:
        row.text, row.sent_instead, row.template_values, row.choices = "", None, [], None
        if row.state == State.QUEUED:
            row.state = State.CANCELLED
