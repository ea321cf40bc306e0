"""Adds and updates contacts in bulk, from a file or from WATI."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import insert, select
from sqlalchemy.orm import Session

from keepword.contacts.directory import FORMER_NAME, add_address, contacts_at
from keepword.contacts.erasures import erased_until
from keepword.contacts.labels import add_tags, known_names, label_key, set_attributes
from keepword.contacts.tables import Attribute, Contact, Identity, Tag
from keepword.inbox.merging import rename_contact
from keepword.language.phones import looks_like_phone


@dataclass(frozen=True)
class Entry:
    """`fields` are columns of `Contact`. What an entry does not mention stays."""

    phone: str
    name: str = ""
    tags: Sequence[str] = ()
    attributes: Mapping[str, str] = field(default_factory=dict)
    fields: Mapping[str, object] = field(default_factory=dict)


@dataclass
class Stored:
    added: int = 0
    changed: int = 0
    unchanged: int = 0
    # The phones of those whose data was erased, and who are not brought back.
    erased: list[str] = field(default_factory=list)


class Roster:
    """`names_are_saved` says that the names are the owner's own, and so replace those that people gave themselves."""

    def __init__(self, session: Session, business_id: int, *, names_are_saved: bool) -> None:
        self._business_id, self._names_are_saved = business_id, names_are_saved
        self._tags, self._attributes = (known_names(session, business_id, table) for table in (Tag, Attribute))
        self.stored = Stored()

    def store(self, session: Session, entries: Sequence[Entry]) -> None:
        """Each phone once."""
        business_id = self._business_id
        known = contacts_at(session, business_id, [one.phone for one in entries])
        erased = erased_until(session, business_id, (one.phone for one in entries if one.phone not in known))
        entries = [one for one in entries if one.phone not in erased]
        known |= self._from_exports(session, [one for one in entries if one.phone not in known])
        changed = {
            known[one.phone].id
            for one in entries
            if one.phone in known and self._update(session, known[one.phone], one)
        }
        ids = {phone: contact.id for phone, contact in known.items()}
        ids |= self._add(session, [one for one in entries if one.phone not in known])
        tags = ((ids[one.phone], self._tags.setdefault(label_key(tag), tag)) for one in entries for tag in one.tags)
        attributes = {
            ids[one.phone]: {
                self._attributes.setdefault(label_key(name), name): value for name, value in one.attributes.items()
            }
            for one in entries
        }
        changed |= add_tags(session, business_id, tags) | set_attributes(session, business_id, attributes)
        count = sum(contact.id in changed for contact in known.values())
        self.stored.added += len(ids) - len(known)
        self.stored.changed += count
        self.stored.unchanged += len(known) - count
        self.stored.erased += erased

    def _from_exports(self, session: Session, entries: Sequence[Entry]) -> dict[str, Contact]:
        """Someone who is known only by their name in an export gets their number."""
        names = Counter(one.name for one in entries if self._names_are_saved)
        is_reached = (
            select(Identity.id)
            .where(Identity.contact_id == Contact.id, ~Identity.address.startswith(FORMER_NAME))
            .exists()
        )
        query = select(Contact).filter_by(business_id=self._business_id, phone=None, name_is_saved=True)
        nameless = session.scalars(query.where(Contact.name.in_(names), ~is_reached)).all()
        names.update(one.name for one in nameless)
        by_name = {one.name: one for one in nameless if names[one.name] == 2}
        found = {one.phone: by_name[one.name] for one in entries if one.name in by_name}
        for phone, contact in found.items():
            add_address(session, contact, phone)
        return found

    def _update(self, session: Session, contact: Contact, entry: Entry) -> bool:
        news = {name: value for name, value in entry.fields.items() if getattr(contact, name) != value}
        for name, value in news.items():
            setattr(contact, name, value)
        contact.is_shared = True
        is_renamed = entry.name not in ("", contact.name) and (self._names_are_saved or looks_like_phone(contact.name))
        if is_renamed:
            contact.name_is_saved = self._names_are_saved
            rename_contact(session, contact, entry.name)
        return is_renamed or bool(news)

    def _add(self, session: Session, entries: Sequence[Entry]) -> dict[str, int]:
        if not entries:
            return {}
        rows = [
            {"business_id": self._business_id, "name": one.name or one.phone, "phone": one.phone, **one.fields}
            | {"is_shared": True, "name_is_saved": self._names_are_saved and bool(one.name)}
            for one in entries
        ]
        ids: dict[Any, int] = dict(session.execute(insert(Contact).returning(Contact.phone, Contact.id), rows).all())
        addresses = [
            {"business_id": self._business_id, "contact_id": own, "address": phone} for phone, own in ids.items()
        ]
        session.connection().execute(insert(Identity), addresses)
        return ids
