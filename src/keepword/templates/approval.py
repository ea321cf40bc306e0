"""Which templates a number has, and which of them can be sent."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.business.tables import Business, Connection
from keepword.channels.client import RemoteTemplate
from keepword.errors import KeepwordError
from keepword.templates.shipped import USES, shipped, variables_of
from keepword.templates.tables import APPROVED, Template

NOT_SUBMITTED = "not submitted"


@dataclass(frozen=True)
class Needed:
    use: str
    template: RemoteTemplate


def templates_of(session: Session, connection: Connection) -> Sequence[Template]:
    return session.scalars(select(Template).filter_by(connection_id=connection.id).order_by(Template.id)).all()


def _for_use(templates: Sequence[Template], use: str) -> list[Template]:
    """Those that the owner chose come first."""
    ours = [one for one in templates if re.fullmatch(rf"keepword_{use}(_[a-z]{{2}})?", one.name)]
    found = [*(one for one in templates if one.chosen_for == use), *ours]
    return [one for one in found if len(variables_of(one.body)) <= len(USES[use])]


def usable(session: Session, connection: Connection, use: str, languages: Sequence[str]) -> Template | None:
    """In the first of the languages that has one, or else in any."""
    approved = [one for one in _for_use(templates_of(session, connection), use) if one.status == APPROVED]
    preferred = (one for language in languages for one in approved if one.language[:2] == language)
    return next(preferred, approved[0] if approved else None)


def needed(session: Session, business: Business, connection: Connection) -> list[Needed]:
    """For each use and each of the business's languages, the template that stands for it."""
    templates = templates_of(session, connection)
    found = []
    for use in USES:
        for language in business.languages:
            fitting = [one for one in _for_use(templates, use) if one.language[:2] == language]
            if best := min(fitting, key=lambda one: one.status != APPROVED, default=None):
                found.append(Needed(use, RemoteTemplate(best.name, best.language, best.body, best.status)))
            else:
                ours = shipped(use, language)
                found.append(Needed(use, RemoteTemplate(ours.name, language, ours.body, NOT_SUBMITTED)))
    return found


def store_templates(session: Session, connection: Connection, remote: Sequence[RemoteTemplate], *, whole: bool) -> None:
    """With `whole`, those that the provider no longer has are dropped."""
    known = {(one.name, one.language): one for one in templates_of(session, connection)}
    listed = {(one.name, one.language): one for one in remote}
    for (name, language), one in listed.items():
        row = known.get((name, language)) or Template(
            business_id=connection.business_id, connection_id=connection.id, name=name, language=language
        )
        row.body, row.status = one.body, one.status
        session.add(row)
    for key in known.keys() - listed.keys() if whole else ():
        session.delete(known[key])


def set_status(session: Session, connection: Connection, name: str, language: str, status: str) -> None:
    """A review names the account, which several numbers can share."""
    sharing = select(Connection.id).filter_by(business_id=connection.business_id, account=connection.account)
    query = select(Template).where(Template.connection_id.in_(sharing), Template.name == name)
    for template in session.scalars(query.filter_by(language=language.replace("-", "_"))):
        template.status = APPROVED if status == "reinstated" else status


def choose(session: Session, connection: Connection, use: str, name: str) -> None:
    templates = templates_of(session, connection)
    chosen = [one for one in templates if one.name == name]
    if not chosen:
        raise KeepwordError(f'The number has no template "{name}"; `keepword templates sync` fetches its list.')
    if any(len(variables_of(one.body)) > len(USES[use]) for one in chosen):
        raise KeepwordError(f'"{name}" has more variables than the {len(USES[use])} that a {use} fills.')
    for one in templates:
        if one in chosen or one.chosen_for == use:
            one.chosen_for = use if one in chosen else None
