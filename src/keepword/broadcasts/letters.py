"""Works out who can be written to, from which number, and exactly what each would read."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session

from keepword.business.tables import Business, Connection
from keepword.channels import OFFICIAL
from keepword.channels.client import RemoteTemplate
from keepword.contacts.consent import objection_to_broadcast
from keepword.contacts.directory import addresses_of
from keepword.contacts.labels import attributes_of, label_key
from keepword.contacts.names import first_name
from keepword.contacts.tables import Contact
from keepword.errors import KeepwordError
from keepword.language.identify import identify, language_named
from keepword.language.phones import looks_like_phone
from keepword.messages.history import latest_words
from keepword.messages.tables import Chat, MessageRow
from keepword.outbox.checks import WINDOW, template_for, written_since
from keepword.templates.catalogue import Family, version_for
from keepword.templates.shipped import LONGEST_VALUE, filled, variables_of
from keepword.templates.tables import APPROVED

LANGUAGE_ATTRIBUTES = ("language", "lang", "preferred language", "locale")
_GREETED = re.compile(
    r"(?i)^\W*(hello|hi|hey|dear|здраво|zdravo|почитуван\w*|poštovan\w*|përshëndetje|שלום|היי),? \{\{1\}\}"
)
_FIELD = re.compile(r"(?:custom_params|attributes)\.(.+)")
_IS_TALKING_FOR = timedelta(hours=1)
_MESSAGES_FOR_LANGUAGE, _FEWEST_LETTERS = 8, 15


@dataclass(frozen=True)
class Letter:
    """`text` is what the recipient reads."""

    contact: Contact
    connection: Connection
    address: str
    text: str
    language: str
    template_name: str | None = None
    template_use: str | None = None
    values: Sequence[str] = ()


@dataclass
class Mailing:
    """`subject` is the same for two sends of one thing. A reply is to one person who has just written."""

    name: str
    subject: str
    starts_at: datetime
    letters: list[Letter] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)
    is_reply: bool = False
    is_marketing: bool = False


class Audience:
    def __init__(self, session: Session, business: Business, which: ColumnElement[bool], wanted_at: datetime) -> None:
        self._session, self._business, self._which, self._wanted_at = session, business, which, wanted_at
        self._contacts = session.scalars(select(Contact).where(which).order_by(Contact.name, Contact.id)).all()
        self._attributes = {
            contact_id: {label_key(name): value for name, value in own.items()}
            for contact_id, own in attributes_of(session, which).items()
        }
        self._with_chat = set(session.scalars(select(Chat.contact_id).join(Contact).where(which)))
        self.starts_at = business.profile.after_quiet_hours(wanted_at, business.calendar.zone)

    def template(self, family: Family, mapping: Mapping[str, str]) -> Mailing:
        versions = [one for one in family.versions if one.status == APPROVED]
        if not versions:
            raise KeepwordError(f'The template "{family.name}" is {family.versions[0].status}, and not approved.')
        sources = {label_key(name.strip("{} ")): source for name, source in mapping.items()}
        if spare := sources.keys() - {label_key(name) for one in versions for name in variables_of(one.body)}:
            raise KeepwordError(f'The template "{family.name}" has no variable "{min(spare)}".')
        mailing = Mailing(family.name, f"template:{family.name}", self.starts_at)
        for contact, address in self._reachable(mailing, is_broadcast=True):
            version = version_for(
                versions, [self._language(contact) if versions[1:] else None, *self._business.languages]
            )
            values = {name: self._value(contact, version, name, sources) for name in variables_of(version.body)}
            if empty := [name for name, value in values.items() if not value.strip()]:
                mailing.left_out[f"no value for {{{{{empty[0]}}}}}"] += 1
            else:
                given = list(values.values())
                text = filled(version.body, given)
                mailing.letters.append(
                    Letter(contact, family.connection, address, text, version.language, version.name, None, given)
                )
        return mailing

    def text(self, words: str, numbers: Sequence[Connection], now: datetime, *, about_appointment: bool) -> Mailing:
        """Outside the 24-hour window, news of an appointment can go inside the shipped `update` template."""
        wrote = self._last_written(numbers, now)
        is_reply = len(self._contacts) == 1 and self._wanted_at <= now
        is_reply = is_reply and any(at > now - _IS_TALKING_FOR for at in wrote.values())
        mailing = Mailing("message", f"text:{words}", now if is_reply else self.starts_at, is_reply=is_reply)
        # A personal number is not lent to a customer who knows only the official one.
        usual, language = numbers[0], identify(words)
        wrapper = template_for(self._session, usual, "update", language) if about_appointment and usual.id else None
        for contact, address in self._reachable(
            mailing, is_broadcast=len(self._contacts) > 1 and not about_appointment
        ):
            last = {one: wrote[contact.id, one.id] for one in numbers if (contact.id, one.id) in wrote}
            open_to = [one for one in last if one.provider not in OFFICIAL or last[one] > mailing.starts_at - WINDOW]
            if open_to or usual.provider not in OFFICIAL:
                mailing.letters.append(Letter(contact, next(iter(open_to), usual), address, words, language))
            elif wrapper and len(words) <= LONGEST_VALUE:
                values = [first_name(contact.name), self._business.name, words]
                mailing.letters.append(
                    Letter(contact, usual, address, filled(wrapper.body, values), language, None, "update", values)
                )
            else:
                mailing.left_out["outside the 24-hour window"] += 1
        return mailing

    def _reachable(self, mailing: Mailing, *, is_broadcast: bool) -> Iterator[tuple[Contact, str]]:
        mailing.is_marketing = is_broadcast
        for contact in self._contacts:
            address = contact.phone or next(iter(addresses_of(self._session, contact.id)), None)
            objection = "opted out" if contact.opted_out else is_broadcast and objection_to_broadcast(contact)
            if objection or not address:
                mailing.left_out[objection or "no WhatsApp number"] += 1
            else:
                yield contact, address

    def _last_written(
        self, numbers: Sequence[Connection], now: datetime
    ) -> dict[tuple[int | None, int | None], datetime]:
        query = select(Chat.contact_id, Chat.connection_id, func.max(MessageRow.ordered_at)).select_from(Contact)
        query = (
            query.join(Chat)
            .join(MessageRow, MessageRow.chat_id == Chat.id)
            .where(self._which, Chat.connection_id.in_([one.id or 0 for one in numbers]), written_since(now - WINDOW))
        )
        rows = self._session.execute(query.group_by(Chat.contact_id, Chat.connection_id))
        return {(contact_id, connection_id): at for contact_id, connection_id, at in rows}

    def _language(self, contact: Contact) -> str | None:
        """By their attribute, or else by what they write."""
        own = self._attributes.get(contact.id, {})
        if stated := next((own[name] for name in LANGUAGE_ATTRIBUTES if name in own), None):
            return language_named(stated)
        said = latest_words(self._session, contact, _MESSAGES_FOR_LANGUAGE) if contact.id in self._with_chat else ()
        words = " ".join(filter(None, said))
        return identify(words) if sum(map(str.isalpha, words)) >= _FEWEST_LETTERS else None

    def _value(self, contact: Contact, version: RemoteTemplate, variable: str, sources: Mapping[str, str]) -> str:
        key, name = label_key(variable), "" if looks_like_phone(contact.name) else contact.name
        own = self._attributes.get(contact.id, {})
        known = {
            **dict.fromkeys(("name", "full name", "customer name", "client name", "patient name"), name),
            **dict.fromkeys(("business", "business name"), self._business.name),
            "first name": name and first_name(name),
            "phone": contact.phone or "",
        }
        if key not in sources:
            return name if key == "1" and _GREETED.match(version.body) else own.get(key) or known.get(key, "")
        if attribute := _FIELD.fullmatch(sources[key]):
            return own.get(label_key(attribute[1]), "")
        return known[label_key(sources[key])] if sources[key] in ("name", "first_name", "phone") else sources[key]
