"""Which chats are followed. What is not is dropped before it is stored."""

import re
from collections.abc import Collection, Iterable, Sequence

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from keepword.business.connections import control_address
from keepword.business.tables import Business
from keepword.contacts.directory import FORMER_NAME, address_of_name
from keepword.inbox.tables import ChatRule, Rule
from keepword.messages.chats import chat_addresses, control_chat
from keepword.messages.tables import Chat

_STRONGEST_FIRST = (Rule.IGNORED, Rule.ALLOWED, Rule.SKIPPED)
# Built once, since every webhook waits for it.
_RULES_OF_BUSINESS = (
    select(Business.only_allowed_chats, ChatRule.address, ChatRule.name, ChatRule.rule)
    .outerjoin(ChatRule)
    .where(Business.id == bindparam("business_id"))
)


class Rules:
    def __init__(self, session: Session, business_id: int) -> None:
        found = session.connection().execute(_RULES_OF_BUSINESS, {"business_id": business_id}).all()
        rows = [(address, name, Rule(rule)) for _, address, name, rule in found if rule]
        self._rules = {address: rule for address, _, rule in rows}
        addressed = {name for address, name, _ in rows if not address.startswith(FORMER_NAME)}
        self._only_named = {address for address, name, _ in rows if name not in addressed}
        self._only_allowed = found[0].only_allowed_chats
        if self._only_allowed:
            self._rules |= dict.fromkeys(_control_addresses(session, business_id), Rule.ALLOWED)

    def rule_for(self, addresses: Iterable[str]) -> Rule | None:
        found = [self._rules[address] for address in addresses if address in self._rules]
        return min(found, key=_STRONGEST_FIRST.index) if found else None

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


def _control_addresses(session: Session, business_id: int) -> list[str]:
    business = session.get_one(Business, business_id)
    control, chat = control_address(session, business), control_chat(session, business)
    return ([control[1]] if control else []) + (chat_addresses(session, chat) if chat else [])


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
