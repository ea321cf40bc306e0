"""Commands for the business and its contacts."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from keepword.cli.options import AsJson, BusinessName, ContactKind, now, open_app, open_business, passes_options_on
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
    """Create or update a business: its name, time zone, working days, owner and digest."""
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
    return {
        "name": contact.name,
        "phone": contact.phone,
        "tags": [],
        "attributes": {},
        "kind": contact.kind,
        "id": contact.id,
        "opted_out": contact.opted_out,
    }


@contacts_cli.callback(invoke_without_command=True)
def list_contacts(context: typer.Context, business: BusinessName = None, json: AsJson = False) -> None:
    """List the contacts and their kinds, correct a kind, or merge two."""
    if passes_options_on(context):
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
        rows = [
            (
                (
                    str(one.id),
                    one.name,
                    one.phone or "",
                    one.kind + " (set by you)" * one.kind_set_by_owner,
                    "opted out" * one.opted_out,
                ),
                None,
            )
            for one in contacts
        ]
        print_table(f"Contacts ({len(rows)})", ("#", "Name", "Phone", "Kind", ""), rows)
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
        with app.database.writing(owner.id) as session:
            contact = directory.set_kind(session, owner.id, name, kind)
    print_json_list([_contact_json(contact)]) if json else say(f"{contact.name}: {contact.kind}")


@contacts_cli.command()
def merge(
    keep: Annotated[str, typer.Argument(metavar="NAME", help="A name, a phone or a #number from the list.")],
    other: Annotated[str, typer.Argument(metavar="OTHER")],
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Make one contact of two, with all of their addresses, messages and commitments. It cannot be undone."""
    from keepword.cli.chats import read_stored
    from keepword.contacts.directory import one_contact
    from keepword.inbox.merging import merge_contacts

    with open_business(business) as (app, owner):
        with app.database.writing(owner.id, slow=True) as session:
            kept, gone = (one_contact(session, owner.id, name) for name in (keep, other))
            if kept is gone:
                raise KeepwordError(f"Both of these name {kept.name}; `keepword contacts` shows the #numbers.")
            merge_contacts(session, kept, gone, now())
        read_stored(app, owner)
    print_json_list([_contact_json(kept)]) if json else say(f"They are one contact now: {kept.name}.")
