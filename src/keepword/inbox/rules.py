"""Which chats are followed. What is not is dropped before it is stored."""

import re
from collections.abc import Collection, Iterable, Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.business.connections import control_address
from keepword.business.tables import Business
from keepword.contacts.directory import FORMER_NAME, address_of_name
from keepword.inbox.tables import ChatRule, Rule
from keepword.messages.chats import chat_addresses, control_chat
from keepword.messages.tables import Chat


class Rules:
    def __init__(self, session: Session, business: Business) -> None:
        rows = session.execute(
            select(ChatRule.address, ChatRule.name, ChatRule.rule).filter_by(business_id=business.id)
        ).all()
        self._rules = {address: Rule(rule) for address, _, rule in rows}
        addressed = {name for address, name, _ in rows if not address.startswith(FORMER_NAME)}
        self._only_named = {address for address, name, _ in rows if name not in addressed}
        self._only_allowed = business.only_allowed_chats
        if self._only_allowed and (control := control_address(session, business)):
            chat = control_chat(session, business)
            self._rules |= dict.fromkeys([control[1], *(chat_addresses(session, chat) if chat else ())], Rule.ALLOWED)

    def rule_for(self, addresses: Iterable[str]) -> Rule | None:
        """Of rules that disagree, ignoring wins."""
        found = {self._rules.get(address) for address in addresses}
        return next((rule for rule in (Rule.IGNORED, Rule.ALLOWED, Rule.SKIPPED) if rule in found), None)

    def admits(self, addresses: Iterable[str]) -> bool:
        rule = self.rule_for(addresses)
        return rule is Rule.ALLOWED or (rule is None and not self._only_allowed)

    def with_name(self, addresses: Sequence[str], name: str | None) -> Sequence[str]:
        """A rule for an export holds for the first live chat of that name, and then for that chat alone."""
        is_ruled = name and FORMER_NAME + name in self._only_named and not self.rule_for(addresses)
        return [*addresses, f"{FORMER_NAME}{name}"] if is_ruled else addresses

    def admits_unparsed(self, body: str) -> bool:
        """For an event of an unknown shape, which counts as being from every chat whose id is anywhere in it."""
        return self.admits(address for address in self._rules if mentions(body, address))

    def lacks_any(self, addresses: Iterable[str]) -> bool:
        return any(address not in self._rules for address in addresses)


def mentions(body: str, address: str) -> bool:
    """A phone is found by its last eight digits, which all of its spellings share."""
    if address.startswith(FORMER_NAME):
        return False
    return (address[-8:] if address.startswith("+") else re.sub(r"^\w+:", "", address)) in body


def rule_addresses(session: Session, chat: Chat) -> list[str]:
    """Every address by which the chat's messages or exports can come."""
    is_direct = chat.connection_id or chat.exported_as == chat.name
    addresses = chat_addresses(session, chat) if is_direct else []
    return list(dict.fromkeys([*addresses, *([address_of_name(chat.exported_as)] if chat.exported_as else [])]))


def all_rules(session: Session, business_id: int) -> Sequence[ChatRule]:
    return session.scalars(select(ChatRule).filter_by(business_id=business_id).order_by(ChatRule.id)).all()


def set_rule(session: Session, business_id: int, addresses: Collection[str], name: str, rule: Rule) -> None:
    query = select(ChatRule).where(ChatRule.business_id == business_id, ChatRule.address.in_(addresses))
    known = {row.address: row for row in session.scalars(query)}
    name = next((row.name for row in known.values()), name)
    for address in dict.fromkeys(addresses):
        row = known.get(address) or ChatRule(business_id=business_id, address=address)
        row.name, row.rule = name, rule
        session.add(row)
    session.flush()
