"""`keepword skills`."""

from typing import Annotated, Any

import typer

from keepword.cli.options import AsJson, BusinessName, actor, now, open_business, passes_options_on
from keepword.cli.terminal import as_json, print_json_list, print_table, say, say_lines, tell

cli = typer.Typer(rich_markup_mode=None)
_Name = Annotated[str, typer.Argument(metavar="NAME")]
_Tools = Annotated[
    list[str] | None, typer.Option("--tool", "--tools", metavar="TOOL", help="Repeated, or with commas.")
]
_Needs = Annotated[
    list[str] | None, typer.Option("--depends-on", metavar="SKILL", help="It is active only with these.")
]
_Description = Annotated[str | None, typer.Option()]
_Instructions = Annotated[str | None, typer.Option(help="What an LLM is told while the skill is active.")]


@cli.callback(invoke_without_command=True)
def overview(context: typer.Context, business: BusinessName = None, json: AsJson = False) -> None:
    """List, create, edit, enable and disable the back office's skills."""
    if not passes_options_on(context):
        list_skills(business, json)


@cli.command("list")
def list_skills(business: BusinessName = None, json: AsJson = False) -> None:
    """List the skills and their tools."""
    from keepword.backoffice import skills

    with open_business(business) as (app, owner), app.database.reading() as session:
        found = list(map(skills.as_json, skills.all_skills(session, owner.id)))
    rows = [
        ((one["name"], "on" if one["enabled"] else "off", one["description"], ", ".join(one["tool_names"])), None)
        for one in found
    ]
    print_json_list(found) if json else print_table("Skills", ("Name", "", "What for", "Tools"), rows)


@cli.command()
def show(name: _Name, business: BusinessName = None, json: AsJson = False) -> None:
    """Show one, with its instructions."""
    from keepword.backoffice import skills

    with open_business(business) as (app, owner), app.database.reading() as session:
        _print(skills.as_json(skills.one_skill(session, owner.id, name)), json)


def _print(skill: dict[str, Any], json: bool) -> None:
    tools = ", ".join(skill["tool_names"]) or "none"
    state = f"{skill['name']} is {'enabled' if skill['enabled'] else 'disabled'}. Tools: {tools}."
    print(as_json(skill)) if json else say_lines("\n".join(filter(None, (state, skill["instructions"]))), "")


def _change(verb: str, name: str, business: str | None, json: bool, **fields: Any) -> None:
    from keepword.backoffice import skills

    lists = {
        key: [one.strip() for own in value for one in own.split(",")]
        for key, value in fields.items()
        if isinstance(value, list)
    }
    with open_business(business) as (app, owner), app.database.writing(owner.id) as session:
        skill = {"create": skills.create, "edit": skills.edit}[verb](
            session, owner.id, name, actor(), now(), **fields | lists
        )
        still_there = [one for one in skills.tool_names(skill) if one in skills.active_tools(session, owner.id)]
    if not skill.enabled and still_there:
        tell(f"These stay active, since another skill has them too: {', '.join(still_there)}.")
    _print(skills.as_json(skill), json)


@cli.command()
def create(
    name: _Name,
    tools: _Tools = None,
    description: _Description = None,
    instructions: _Instructions = None,
    needs: _Needs = None,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Make a skill of some tools and instructions."""
    _change(
        "create",
        name,
        business,
        json,
        tool_names=tools,
        description=description,
        instructions=instructions,
        depends_on=needs,
    )


@cli.command()
def edit(
    name: _Name,
    tools: _Tools = None,
    description: _Description = None,
    instructions: _Instructions = None,
    needs: _Needs = None,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Change what is given, and leave the rest."""
    _change(
        "edit",
        name,
        business,
        json,
        tool_names=tools,
        description=description,
        instructions=instructions,
        depends_on=needs,
    )


@cli.command()
def enable(name: _Name, business: BusinessName = None, json: AsJson = False) -> None:
    """Offer its tools again."""
    _change("edit", name, business, json, enabled=True)


@cli.command()
def disable(name: _Name, business: BusinessName = None, json: AsJson = False) -> None:
    """Its tools can then be neither offered nor used, even by a plan that already waits."""
    _change("edit", name, business, json, enabled=False)


@cli.command()
def delete(name: _Name, business: BusinessName = None) -> None:
    """Delete a skill of your own."""
    from keepword.backoffice import skills

    with open_business(business) as (app, owner), app.database.writing(owner.id) as session:
        skills.delete(session, owner.id, name, actor(), now())
    say(f"Deleted {name}.")
