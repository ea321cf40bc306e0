"""The templates that the back office can send, each with its versions in several languages."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy.orm import Session

from keepword.business.connections import sending_numbers
from keepword.business.tables import Business, Connection
from keepword.channels import OFFICIAL
from keepword.channels.client import RemoteTemplate
from keepword.contacts.labels import label_key
from keepword.errors import Unclear
from keepword.templates.approval import templates_of
from keepword.templates.shipped import USES

_KEEPWORDS_OWN = re.compile(rf"keepword_({'|'.join(USES)})(_[a-z]{{2}})?")


@dataclass(frozen=True)
class Family:
    name: str
    connection: Connection
    versions: list[RemoteTemplate]


def families(session: Session, business: Business) -> dict[str, Family]:
    """By key. Of two numbers that have a template, the first sends it."""
    found: dict[str, Family] = {}
    for number in sending_numbers(session, business):
        own = templates_of(session, number) if number.provider in OFFICIAL else business.profile.templates
        named = defaultdict(list)
        for one in own:
            if not _KEEPWORDS_OWN.fullmatch(one.name):
                # WATI allows each name once, so its versions are called welcome_en and welcome_mk.
                name = re.sub(rf"(?i)[_-]({re.escape(one.language)}|{re.escape(one.language[:2])})$", "", one.name)
                named[name].append(RemoteTemplate(one.name, one.language, one.body, one.status))
        for name, versions in named.items():
            found.setdefault(label_key(name), Family(name, number, versions))
    return dict(sorted(found.items()))


def one_family(session: Session, business: Business, typed: str) -> Family:
    """The full name of one version means that version alone."""
    known, key = families(session, business), label_key(typed)
    if key in known:
        return known[key]
    for family in known.values():
        if versions := [one for one in family.versions if label_key(one.name) == key]:
            return Family(versions[0].name, family.connection, versions)
    names = ", ".join(one.name for one in list(known.values())[:20]) or "none"
    raise Unclear(f'There is no template "{typed}"; there are: {names}.')


def version_for(versions: Sequence[RemoteTemplate], languages: Sequence[str | None]) -> RemoteTemplate:
    """In the first of the languages that has one, or else in any."""
    fitting = (one for language in languages for one in versions if one.language[:2].lower() == language)
    return next(fitting, versions[0])
