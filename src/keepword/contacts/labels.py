"""A contact's tags and attributes. Case, script, accents and the signs between words make no difference to them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import ColumnElement, delete, func, insert, select, update
from sqlalchemy.orm import Session

from keepword.contacts.tables import Attribute, Contact, Tag
from keepword.db.base import in_chunks
from keepword.language.spelling import plain

LONGEST_NAME, LONGEST_VALUE = 100, 2000
# PostgreSQL cannot index a long text.
_LONGEST_KEY = 200


@lru_cache(maxsize=50_000)
def label_key(text: str) -> str:
    return re.sub(r"(?<=\w)-+(?=\w)|[\s_]+", " ", plain(text)).strip()[:_LONGEST_KEY]


def known_names(session: Session, business_id: int, table: type[Tag] | type[Attribute]) -> dict[str, str]:
    """How each key is spelled."""
    query = select(table.key, func.min(table.name)).filter_by(business_id=business_id).group_by(table.key)
    return dict(session.execute(query.order_by(table.key)).all())


def tags_of(session: Session, which: ColumnElement[bool]) -> dict[int, list[str]]:
    found = defaultdict(list)
    for contact_id, name in session.execute(
        select(Tag.contact_id, Tag.name).join(Contact).where(which).order_by(Tag.id)
    ):
        found[contact_id].append(name)
    return found


def attributes_of(session: Session, which: ColumnElement[bool]) -> dict[int, dict[str, str]]:
    found: dict[int, dict[str, str]] = defaultdict(dict)
    query = select(Attribute.contact_id, Attribute.name, Attribute.value).join(Contact).where(which)
    for contact_id, name, value in session.execute(query.order_by(Attribute.id)):
        found[contact_id][name] = value
    return found


def add_tags(session: Session, business_id: int, tags: Iterable[tuple[int, str]]) -> set[int]:
    """Takes pairs of a contact's id and a tag, and returns the contacts that gained one."""
    wanted, changed = {(contact_id, label_key(name)): name for contact_id, name in tags}, set()
    for chunk in in_chunks(list(wanted)):
        theirs = select(Tag.contact_id, Tag.key).where(Tag.contact_id.in_({contact_id for contact_id, _ in chunk}))
        known = set(map(tuple, session.execute(theirs)))
        rows = [
            {"business_id": business_id, "contact_id": contact_id, "key": key, "name": wanted[contact_id, key]}
            for contact_id, key in chunk
            if (contact_id, key) not in known
        ]
        if rows:
            session.connection().execute(insert(Tag), rows)
        changed |= {contact_id for contact_id, key in chunk if (contact_id, key) not in known}
    return changed


def remove_tag(session: Session, contact_ids: Sequence[int], name: str) -> int:
    gone = (
        delete(Tag).where(Tag.contact_id.in_(chunk), Tag.key == label_key(name)) for chunk in in_chunks(contact_ids)
    )
    return sum(session.connection().execute(statement).rowcount for statement in gone)


def set_attributes(session: Session, business_id: int, wanted: Mapping[int, Mapping[str, str]]) -> set[int]:
    """An empty value removes its attribute. Returns the contacts of whom something changed."""
    changed = set()
    for chunk in in_chunks(list(wanted)):
        theirs = select(Attribute.contact_id, Attribute.key, Attribute.id, Attribute.value)
        known = {row[:2]: row for row in session.execute(theirs.where(Attribute.contact_id.in_(chunk)))}
        stale, rows = [], []
        for contact_id in chunk:
            for key, (name, value) in {label_key(one[0]): one for one in wanted[contact_id].items()}.items():
                old = known.get((contact_id, key))
                if value != (old.value if old else ""):
                    changed.add(contact_id)
                    stale += [old.id] if old else []
                    place = {"business_id": business_id, "contact_id": contact_id, "name": name, "key": key}
                    rows += [place | {"value": value, "value_key": label_key(value)}] if value else []
        for ids in in_chunks(stale):
            session.connection().execute(delete(Attribute).where(Attribute.id.in_(ids)))
        if rows:
            session.connection().execute(insert(Attribute), rows)
    return changed


def hand_over_labels(session: Session, keep: Contact, gone: Contact) -> None:
    for table in (Tag, Attribute):
        kept = session.scalars(select(table.key).filter_by(contact_id=keep.id)).all()
        session.execute(
            update(table).where(table.contact_id == gone.id, table.key.not_in(kept)).values(contact_id=keep.id)
        )
    keep.team, keep.operator = keep.team or gone.team, keep.operator or gone.operator
    keep.allows_broadcast &= gone.allows_broadcast
    keep.stopped_marketing |= gone.stopped_marketing
    keep.is_shared |= gone.is_shared
    keep.is_in_wati |= gone.is_in_wati


def _as_json(
    contact: Contact, tags: Mapping[int, list[str]], attributes: Mapping[int, dict[str, str]]
) -> dict[str, Any]:
    return {
        "name": contact.name,
        "phone": contact.phone,
        "tags": tags.get(contact.id, []),
        "attributes": attributes.get(contact.id, {}),
        **{
            name: getattr(contact, name)
            for name in ("kind", "kind_set_by_owner", "id", "opted_out", "team", "operator")
        },
        "allows_broadcast": contact.allows_broadcast and not contact.stopped_marketing,
    }


def described(session: Session, which: ColumnElement[bool]) -> list[dict[str, Any]]:
    tags, attributes = tags_of(session, which), attributes_of(session, which)
    return [
        _as_json(one, tags, attributes) for one in session.scalars(select(Contact).where(which).order_by(Contact.name))
    ]
