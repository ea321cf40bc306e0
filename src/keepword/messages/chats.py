"""Finds chats."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.business.connections import control_address
from keepword.business.tables import Business
from keepword.contacts.directory import addresses_of, contacts_at, name_holds
from keepword.errors import KeepwordError
from keepword.language.spelling import plain
from keepword.messages.tables import Chat


def all_chats(session: Session, business_id: int) -> Sequence[Chat]:
    return session.scalars(select(Chat).filter_by(business_id=business_id).order_by(Chat.name, Chat.id)).all()


def chat_at(session: Session, business_id: int, connection_id: int, address: str) -> Chat | None:
    chats = select(Chat).filter_by(connection_id=connection_id)
    if address.startswith("group:"):
        return session.scalar(chats.filter_by(group_address=address))
    contact = contacts_at(session, business_id, [address]).get(address)
    return session.scalar(chats.filter_by(contact_id=contact.id)) if contact else None


def control_chat(session: Session, business: Business) -> Chat | None:
    place = control_address(session, business)
    return place and chat_at(session, business.id, place[0].id, place[1])


def chat_addresses(session: Session, chat: Chat) -> list[str]:
    if chat.group_address:
        return [chat.group_address]
    return addresses_of(session, chat.contact_id) if chat.contact_id else []


def matching_chats(session: Session, business_id: int, part: str) -> list[Chat]:
    """By `#id`, else by the whole name, else by words of it."""
    chats = all_chats(session, business_id)
    return (
        [chat for chat in chats if part == f"#{chat.id}"]
        or [chat for chat in chats if plain(chat.name) == plain(part)]
        or [chat for chat in chats if name_holds(f" {chat.name} ", f" {part} ")]
    )


def one_chat(session: Session, business_id: int, part: str) -> Chat:
    found = matching_chats(session, business_id, part)
    if not found:
        raise KeepwordError(f'No chat is called "{part}"; `keepword chats` lists them.')
    if len(found) > 1:
        names = ", ".join(f'"{chat.name}" (#{chat.id})' for chat in found[:10])
        raise KeepwordError(f'"{part}" could be any of {names}; give the #number.')
    return found[0]


def take_over(chat: Chat, until: datetime) -> None:
    """Reception stays out of the chat until then."""
    chat.held_until = max(until, chat.held_until or until)
