from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import Field

from keepword.backoffice import skills
from keepword.web.caller import Body, Json, Line, Me, Owner

router = APIRouter(prefix="/skills", tags=["skills"])
Name = Annotated[str, Path(max_length=100)]
Names = Annotated[list[Line], Field(max_length=100)]
_LISTED = ("name", "version", "description", "enabled", "builtin", "tool_count", "tool_names")


class NewSkill(Body):
    name: Line
    description: str = ""
    tool_names: Names = []
    instructions: str = ""
    depends_on: Names = []


class Changes(Body):
    enabled: bool | None = None
    description: str | None = None
    instructions: str | None = None
    tool_names: Names | None = None


@router.get("")
def list_skills(me: Me) -> Json:
    with me.reading() as session:
        found = list(map(skills.as_json, skills.all_skills(session, me.business.id)))
    return {"skills": [{name: one[name] for name in (*_LISTED, "instructions")} for one in found], "total": len(found)}


@router.post("")
def create_skill(me: Owner, given: NewSkill) -> Json:
    with me.writing() as session:
        skill = skills.create(
            session, me.business.id, given.name, me.user.login, me.now, **given.model_dump(exclude={"name"})
        )
    return {"name": skill.name, "id": skill.id, "status": "created"}


@router.get("/active/tools")
def list_active_tools(me: Me) -> Json:
    with me.reading() as session:
        names = sorted(skills.active_tools(session, me.business.id))
    return {"tools": names, "total": len(names)}


@router.get("/{name}")
def get_skill(me: Me, name: Name) -> Json:
    with me.reading() as session:
        skill = skills.one_skill(session, me.business.id, name)
    return skills.as_json(skill) | {"created_at": me.local(skill.created_at)}


@router.patch("/{name}")
def change_skill(me: Owner, name: Name, given: Changes) -> Json:
    with me.writing() as session:
        skill = skills.edit(session, me.business.id, name, me.user.login, me.now, **given.model_dump())
    return {"name": skill.name, "enabled": skill.enabled, "status": "updated"}


@router.delete("/{name}")
def delete_skill(me: Owner, name: Name) -> Json:
    with me.writing() as session:
        skills.delete(session, me.business.id, name, me.user.login, me.now)
    return {"deleted": name}
