"""Named bundles of tools and instructions. A tool can be used while an enabled skill has it."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword import audit
from keepword.backoffice.tables import Skill
from keepword.backoffice.tool import Tool
from keepword.backoffice.tools import ALWAYS_THERE, BY_SKILL, TOOLS
from keepword.errors import Forbidden, KeepwordError, NotFound, Taken

_BUILT_IN = {
    "contacts": (
        "Find contacts, and change their tags and attributes",
        "For a group, search once and use a batch tool.",
    ),
    "messaging": ("Send messages and templates", "Use a template unless the owner gave the words to send."),
    "templates": ("List and read templates", ""),
    "operators": ("Assign contacts to operators and teams", ""),
    "tickets": ("Open and resolve tickets", ""),
    "commitments": ("List, add and close commitments, and nudge those who owe", ""),
    "bookings": (
        "List, book, move and cancel, block time off, and tell those affected",
        "Take references from list_bookings.",
    ),
}
_LONGEST_TEXT = 10_000


def all_skills(session: Session, business_id: int) -> list[Skill]:
    stored = {
        one.name: one for one in session.scalars(select(Skill).filter_by(business_id=business_id).order_by(Skill.id))
    }
    usual = {name: _blank(business_id, name, *texts) for name, texts in _BUILT_IN.items()}
    return list((usual | stored).values())


def _blank(business_id: int, name: str, description: str = "", instructions: str = "") -> Skill:
    texts = {"name": name, "description": description, "instructions": instructions}
    return Skill(business_id=business_id, **texts, tool_names=[], depends_on=[], enabled=True, version=1)


def tool_names(skill: Skill) -> list[str]:
    """A built-in skill that the owner has not narrowed gains the tools of later releases."""
    return skill.tool_names or list(BY_SKILL.get(skill.name, ()))


def active_skills(session: Session, business_id: int) -> list[Skill]:
    """Those that are enabled, as is everything that they depend on."""
    active = {one.name: one for one in all_skills(session, business_id) if one.enabled}
    while lacking := [name for name, one in active.items() if not active.keys() >= set(one.depends_on)]:
        del active[lacking[0]]
    return list(active.values())


def active_tools(session: Session, business_id: int) -> dict[str, Tool]:
    names = {name for skill in active_skills(session, business_id) for name in tool_names(skill)}
    return {name: one for name, one in TOOLS.items() if name in names or name in ALWAYS_THERE}


def one_skill(session: Session, business_id: int, name: str) -> Skill:
    if skill := next((one for one in all_skills(session, business_id) if one.name == name.lower()), None):
        return skill
    raise NotFound(f'There is no skill "{name}"; `keepword skills` lists them.')


def create(session: Session, business_id: int, name: str, actor: str, now: datetime, **fields: Any) -> Skill:
    if not re.fullmatch(r"\w[\w-]{0,49}", name):
        raise KeepwordError("A skill's name is up to 50 letters, digits, - and _.")
    if any(one.name == name.lower() for one in all_skills(session, business_id)):
        raise Taken(f'There is a skill "{name}" already.')
    return _store(session, _blank(business_id, name.lower()), "create_skill", actor, now, fields)


def edit(session: Session, business_id: int, name: str, actor: str, now: datetime, **fields: Any) -> Skill:
    """A field that is None stays."""
    skill = one_skill(session, business_id, name)
    skill.version += any(value is not None for field, value in fields.items() if field != "enabled")
    return _store(session, skill, "edit_skill", actor, now, fields)


def _store(session: Session, skill: Skill, action: str, actor: str, now: datetime, fields: dict[str, Any]) -> Skill:
    given = {field: value for field, value in fields.items() if value is not None}
    _require_known("tool", given.get("tool_names", ()), list(TOOLS))
    _require_known("skill", given.get("depends_on", ()), [one.name for one in all_skills(session, skill.business_id)])
    if any(len(given.get(field, "")) > _LONGEST_TEXT for field in ("description", "instructions")):
        raise KeepwordError(f"A skill's texts can have {_LONGEST_TEXT:,} characters at most.")
    for field, value in given.items():
        setattr(skill, field, list(dict.fromkeys(value)) if isinstance(value, list) else value)
    skill.created_at = skill.created_at or now
    session.add(skill)
    audit.record(session, skill.business_id, actor, action, {"name": skill.name, **given}, "done", now)
    return skill


def _require_known(what: str, names: Sequence[str], known: Sequence[str]) -> None:
    if unknown := [name for name in names if name not in known]:
        raise KeepwordError(f'There is no {what} "{unknown[0]}"; `keepword skills` lists them.')


def delete(session: Session, business_id: int, name: str, actor: str, now: datetime) -> None:
    skill = one_skill(session, business_id, name)
    if skill.name in _BUILT_IN:
        raise Forbidden(f'"{name}" is built in; it can be disabled, but not deleted.')
    if needing := [one.name for one in all_skills(session, business_id) if skill.name in one.depends_on]:
        raise KeepwordError(f'"{needing[0]}" depends on "{name}"; delete that first.')
    session.delete(skill)
    audit.record(session, business_id, actor, "delete_skill", {"name": skill.name}, "done", now)


def as_json(skill: Skill) -> dict[str, Any]:
    fields = {
        name: getattr(skill, name)
        for name in ("name", "version", "description", "enabled", "instructions", "depends_on")
    }
    return fields | {
        "builtin": skill.name in _BUILT_IN,
        "tool_count": len(tool_names(skill)),
        "tool_names": tool_names(skill),
    }
