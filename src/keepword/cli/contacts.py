"""`keepword contacts`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from keepword.cli.options import (
    AsJson,
    BusinessName,
    actor,
    now,
    open_app,
    open_business,
    passes_options_on,
)
from keepword.cli.terminal import as_json, print_json_list, print_table, printable, progress_bar, say, tell
from keepword.contacts import ContactKind
from keepword.errors import KeepwordError
from keepword.plurals import counted

if TYPE_CHECKING:
    from sqlalchemy.orm import Session

    from keepword.backoffice.roster import Stored
    from keepword.contacts.tables import Contact

cli = typer.Typer(rich_markup_mode=None)
_NO_CONTACTS = "There are no contacts yet; start with `keepword import` or `keepword contacts import`."
_MOST_IN_A_TABLE = 2000


def _described(session: "Session", contact: "Contact") -> list[dict[str, Any]]:
    from keepword.contacts.labels import described
    from keepword.contacts.tables import Contact

    return described(session, Contact.id == contact.id)


@cli.callback(invoke_without_command=True)
def list_contacts(context: typer.Context, business: BusinessName = None, json: AsJson = False) -> None:
    """List, import, save or merge contacts, correct a kind, or export or erase one's data."""
    if passes_options_on(context):
        return
    from keepword.contacts.labels import described
    from keepword.contacts.tables import Contact

    contacts = []
    with open_app() as app:
        if owner := app.business(business):
            with app.database.reading() as session:
                contacts = described(session, Contact.business_id == owner.id)
    if json:
        print_json_list(contacts)
    elif contacts:
        rows = [(_cells(one), None) for one in contacts[:_MOST_IN_A_TABLE]]
        print_table(f"Contacts ({len(contacts):,})", ("#", "Name", "Phone", "Kind", "Tags", ""), rows)
        if len(contacts) > len(rows):
            say(f"These are the first {len(rows):,}; --json and `keepword contacts save` give them all.")
    else:
        say(_NO_CONTACTS)


def _cells(contact: dict[str, Any]) -> list[str]:
    kind = contact["kind"] + " (set by you)" * contact["kind_set_by_owner"]
    return [
        str(contact["id"]),
        contact["name"],
        contact["phone"] or "",
        kind,
        ", ".join(contact["tags"]),
        "opted out" * contact["opted_out"],
    ]


_Table = Annotated[Path, typer.Argument(metavar="FILE", help="CSV or xlsx.")]


@cli.command("import")
def import_(file: _Table, business: BusinessName = None, json: AsJson = False) -> None:
    """Add and update contacts from a file with a phone column. It can be repeated, and removes nothing."""
    from keepword.backoffice.contact_files import import_contacts

    with open_app() as app, progress_bar(None, "Importing", "contacts") as progress:
        owner = app.business(business) or app.business_or_first(business, app.calendar(business, None).zone)
        stored, rejected = import_contacts(app.database, owner, file, actor(), now(), progress)
    for line, reason in rejected:
        tell(f"{file}, line {line}: {reason}")
    _print_stored(stored, json, [{"line": line, "reason": reason} for line, reason in rejected])
    raise typer.Exit(bool(rejected) and not (stored.added or stored.changed or stored.unchanged))


def _print_stored(stored: "Stored", json: bool, rejected: list[dict[str, object]]) -> None:
    counts = {name: getattr(stored, name) for name in ("added", "changed", "unchanged")}
    words = ", ".join(f"{name} {count:,}" for name, count in (counts | {"rejected": len(rejected)}).items())
    print(as_json(counts | {"rejected": rejected})) if json else say(f"{words.capitalize()}.")


@cli.command()
def save(file: _Table, business: BusinessName = None) -> None:
    """Write all contacts to a spreadsheet, in the form that `import` reads."""
    from keepword.backoffice.contact_files import save_contacts

    with open_business(business) as (app, owner), app.database.reading() as session:
        say(f"Saved {counted(save_contacts(session, owner.id, file), 'contact')} in {file}.")


@cli.command()
def sync(business: BusinessName = None, json: AsJson = False) -> None:
    """Fetch WATI's contacts now. Each 100 take one of the month's calls."""
    from keepword.backoffice import wati

    with open_business(business) as (app, owner):
        with app.database.reading() as session:
            if (number := wati.wati_number(session, owner.id)) is None:
                raise KeepwordError("No WATI number with a token is connected; start with `keepword connect wati`.")
        _print_stored(wati.sync_contacts(app.database, number, app.vault, app.clock), json, [])


@cli.command("kind")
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
            shown = _described(session, contact)
    print_json_list(shown) if json else say(f"{contact.name}: {contact.kind}")


@cli.command()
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
            shown = _described(session, kept)
        read_stored(app, owner)
    print_json_list(shown) if json else say(f"They are one contact now: {kept.name}.")


_Who = Annotated[str, typer.Argument(metavar="WHO", help="A phone number, or a name or #number from the list.")]


@cli.command()
def export(who: _Who, business: BusinessName = None, json: AsJson = False) -> None:
    """Print everything that is stored about one person, as JSON."""
    from keepword.privacy.exporting import export
    from keepword.privacy.person import find_person

    with open_business(business) as (app, owner), app.database.reading() as session:
        print(as_json(export(session, owner, find_person(session, owner, who))))


@cli.command()
def erase(
    who: _Who,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask, even at a terminal.")] = False,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Delete everything that is stored about one person, their appointments too. It cannot be undone."""
    from keepword import audit
    from keepword.privacy.erasing import erase
    from keepword.privacy.person import find_person, namesakes

    with open_business(business) as (app, owner):
        if sys.stdin.isatty() and not yes:
            with app.database.reading() as session:
                person = find_person(session, owner, who)
            name = printable(person.contact.name if person.contact else who)
            typer.confirm(f"Erase {name}, with {counted(len(person.booking_ids), 'booking')}?", abort=True, err=True)
        with app.database.writing(owner.id, slow=True) as session:
            person = find_person(session, owner, who)
            if others := namesakes(session, person):
                tell(f"These bookings have the same name but not the number, and stay: {', '.join(others)}.")
            counts = erase(session, owner, person, now())
            audit.record(session, owner.id, actor(), "erase_contact", counts, "done", now())
        app.database.forget_deleted()
    erased = ", ".join(counted(count, name.replace("_", " ").removesuffix("s")) for name, count in counts.items())
    print(as_json(counts)) if json else say(f"Erased {erased}.")
