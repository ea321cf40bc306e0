"""Commands for the business and its contacts."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from keepword.cli.options import AsJson, BusinessName, ContactKind, open_app
from keepword.cli.terminal import as_json, print_json_list, print_table, say, tell
from keepword.errors import KeepwordError

if TYPE_CHECKING:
    from keepword.contacts.tables import Contact

contacts_cli = typer.Typer(rich_markup_mode=None)
_NO_CONTACTS = "There are no contacts yet; start with `keepword import`."


def setup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="YAML with name, timezone and, optionally, hours.")],
    json: AsJson = False,
) -> None:
    """Create or update a business: its name, time zone and working days."""
    from keepword.business.setup import apply_setup, read_setup
    from keepword.language.calendar import WEEKDAYS

    wanted = read_setup(file)
    with open_app() as app, app.database.writing() as session:
        business = apply_setup(session, wanted)
    if wanted.model_extra:
        tell(f"These keys are not used, and were not stored: {', '.join(map(str, wanted.model_extra))}.")
    days = [WEEKDAYS[day] for day in sorted(business.calendar.working_days)]
    if json:
        print(as_json({"name": business.name, "timezone": business.timezone, "working_days": days}))
    else:
        say(f"{business.name} is in {business.timezone} and works {', '.join(days)}.")


def _contact_json(contact: "Contact") -> dict[str, Any]:
    return {"name": contact.name, "phone": contact.phone, "tags": [], "attributes": {}, "kind": contact.kind}


@contacts_cli.callback(invoke_without_command=True)
def list_contacts(context: typer.Context, business: BusinessName = None, json: AsJson = False) -> None:
    """List the contacts and their kinds, or correct a kind."""
    if context.invoked_subcommand:
        context.default_map = {context.invoked_subcommand: {"business": business, "json": json}}
        return
    from keepword.contacts.directory import all_contacts

    contacts: list[Contact] = []
    with open_app() as app:
        if owner := app.business(business):
            with app.database.reading() as session:
                contacts += all_contacts(session, owner.id)
    if json:
        print_json_list(map(_contact_json, contacts))
    elif contacts:
        rows = [((one.name, one.kind, "you" if one.kind_set_by_owner else "guess"), None) for one in contacts]
        print_table(f"Contacts ({len(rows)})", ("Name", "Kind", "Set by"), rows)
    else:
        say(_NO_CONTACTS)


@contacts_cli.command("kind")
def set_kind(
    name: Annotated[str, typer.Argument(metavar="NAME")],
    kind: Annotated[ContactKind, typer.Argument()],
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Say what a contact is to you. Later imports leave it as you set it."""
    from keepword.contacts import directory

    with open_app() as app:
        owner = app.business(business)
        if owner is None:
            raise KeepwordError(_NO_CONTACTS)
        with app.database.writing() as session:
            contact = directory.set_kind(session, owner.id, name, kind)
    print_json_list([_contact_json(contact)]) if json else say(f"{contact.name}: {contact.kind}")
