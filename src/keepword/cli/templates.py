"""`keepword templates`: what an official number needs in order to write outside the 24-hour window."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from keepword.cli.options import AsJson, BusinessName, NumberId, open_business, passes_options_on
from keepword.cli.terminal import print_json_list, print_table, say, tell
from keepword.plurals import counted

if TYPE_CHECKING:
    from keepword.app import App
    from keepword.business.tables import Business, Connection

cli = typer.Typer(rich_markup_mode=None)
Use = Literal["digest_ready", "notice", "nudge", "reminder", "confirmation", "handoff", "update"]


@contextmanager
def _then_listing(
    business: str | None, number: str | None, json: bool
) -> Iterator[tuple["App", "Business", "Connection"]]:
    from keepword.business.connections import one_connection
    from keepword.channels import OFFICIAL, WATI
    from keepword.templates.approval import NOT_SUBMITTED, needed
    from keepword.templates.tables import APPROVED

    with open_business(business) as (app, owner):
        with app.database.reading() as session:
            connection = one_connection(session, owner.id, number, OFFICIAL)
        yield app, owner, connection
        with app.database.reading() as session:
            found = [(one.use, one.template) for one in needed(session, owner, connection)]
    if json:
        print_json_list({"use": use, **vars(one), "sendable": one.status == APPROVED} for use, one in found)
        return
    rows = [((use, one.language, one.name, one.status, one.body), None) for use, one in found]
    print_table(f"Templates of {connection.label}", ("For", "Language", "Name", "Status", "Text"), rows)
    sendable = {use for use, one in found if one.status == APPROVED}
    if lacking := list(dict.fromkeys(use for use, _ in found if use not in sendable)):
        say(f"Cannot be sent outside the 24-hour window yet: {', '.join(lacking)}.")
    if any(one.status == NOT_SUBMITTED for _, one in found):
        in_dashboard = "Create them under these names in WATI's dashboard, then run: keepword templates sync"
        say(in_dashboard if connection.provider == WATI else "Submit them with: keepword templates submit")


@cli.callback(invoke_without_command=True)
def list_templates(
    context: typer.Context, number: NumberId = None, business: BusinessName = None, json: AsJson = False
) -> None:
    """Show the templates that Keepword needs, and which cannot be sent yet."""
    if not passes_options_on(context):
        with _then_listing(business, number, json):
            pass


@cli.command()
def submit(number: NumberId = None, business: BusinessName = None, json: AsJson = False) -> None:
    """Submit the missing ones for approval, in the business's languages."""
    from keepword.business.connections import client_of
    from keepword.templates.provider import submit_templates

    with _then_listing(business, number, json) as (app, owner, connection):
        count = submit_templates(app.database, owner, connection, client_of(connection, app.vault))
        tell(f"Submitted {counted(count, 'template')}.")


@cli.command()
def sync(number: NumberId = None, business: BusinessName = None, json: AsJson = False) -> None:
    """Fetch the provider's templates and their approval."""
    from keepword.business.connections import client_of
    from keepword.templates.provider import sync_templates

    with _then_listing(business, number, json) as (app, _, connection):
        sync_templates(app.database, connection, client_of(connection, app.vault))


@cli.command("use")
def choose(
    use: Annotated[Use, typer.Argument(metavar="FOR")],
    name: Annotated[str, typer.Argument(metavar="NAME")],
    number: NumberId = None,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Use a template of your own in place of a shipped one. Its variables are filled in the same order."""
    from keepword.templates import approval

    with _then_listing(business, number, json) as (app, owner, connection), app.database.writing(owner.id) as session:
        approval.choose(session, connection, use, name)
