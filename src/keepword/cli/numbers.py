"""Commands that connect numbers, and addresses for notifications."""

import sys
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from keepword.cli.options import AsJson, BusinessName, Zone, now, open_app, open_business
from keepword.cli.reception import ModeName
from keepword.cli.terminal import as_json, say, tell
from keepword.errors import KeepwordError

if TYPE_CHECKING:
    from keepword.app import App
    from keepword.business.tables import Connection

notify_cli = typer.Typer(
    rich_markup_mode=None, no_args_is_help=True, help="Get the digest and notices by e-mail or push."
)


def _secret(help_text: str, variable: str) -> Any:
    return typer.Option(metavar="TEXT", help=help_text, envvar=f"KEEPWORD_CONNECT_{variable}")


def connect(
    provider: Annotated[Literal["green-api", "cloud-api", "360dialog", "wati", "twilio", "sandbox"], typer.Argument()],
    number: Annotated[
        str | None, typer.Option("--id", metavar="ID", help="The instance id, phone number id, or the number itself.")
    ] = None,
    api_url: Annotated[str | None, typer.Option(metavar="URL", help="As the provider's console shows it.")] = None,
    token: Annotated[str | None, _secret("The API token. Asked for if left out.", "TOKEN")] = None,
    webhook_secret: Annotated[
        str | None, _secret("For cloud-api, the app secret. Otherwise one is made up.", "WEBHOOK_SECRET")
    ] = None,
    verify_token: Annotated[str | None, typer.Option(metavar="TEXT", help="For cloud-api; else made up.")] = None,
    account: Annotated[str | None, typer.Option(metavar="ID", help="For cloud-api, the business account's id.")] = None,
    phone: Annotated[str | None, typer.Option(metavar="NUMBER", help="Else learnt from the first webhook.")] = None,
    poll: Annotated[bool | None, typer.Option(help="For green-api with no public address: ask for messages.")] = None,
    control: Annotated[bool, typer.Option("--control", help="Send the digest from this number.")] = False,
    reception: Annotated[
        ModeName | None, typer.Option(help="When customers are answered. Default: always, but off for wati.")
    ] = None,
    tz: Zone = None,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Add a WhatsApp number or a Twilio number, or change one. No provider is called."""
    from keepword.business import connections
    from keepword.business.tables import Mode
    from keepword.channels import OFFICIAL
    from keepword.phone.abilities import shortcomings

    if not number and provider != "sandbox":
        raise KeepwordError("Give --id: the instance id, the phone number id, or for WATI and Twilio the number.")
    with open_app() as app:
        owner = app.business(business) or app.business_or_first(business, app.calendar(business, tz).zone)
        number = number or f"sandbox-{owner.id}"
        with app.database.reading() as session:
            known = connections.stored_connection(session, provider, number)
        if provider != "sandbox" and token is None and not (known and app.vault.opens(known.token)):
            token = _asked("Auth token" if provider == "twilio" else "API token (Enter to only receive)")
        if provider == "cloud-api" and webhook_secret is None and not (known and app.vault.opens(known.webhook_secret)):
            webhook_secret = _asked("App secret")
        wanted = connections.Wanted(
            provider=provider,
            number=number,
            api_url=api_url,
            token=token,
            webhook_secret=webhook_secret,
            verify_token=verify_token,
            account=account,
            phone=phone,
            polled=poll,
            control=control,
            reception=Mode(reception) if reception else None,
        )
        with app.database.writing() as session:
            connection = connections.connect(session, owner, wanted, app.vault, now())
        is_new_secret = not webhook_secret and not (known and app.vault.opens(known.webhook_secret))
        _explain(app, connection, json=json, shows_secret=is_new_secret)
        for line in shortcomings(app, owner) if provider == "twilio" else ():
            tell(line)
        if provider in OFFICIAL and not json:
            say(f"On this number, {connections.reception_in_words(connection, owner)} See `keepword reception mode`.")


def _asked(question: str) -> str | None:
    return (
        typer.prompt(question, "", hide_input=True, show_default=False, err=True) or None
        if sys.stdin.isatty()
        else None
    )


def _explain(app: "App", connection: "Connection", *, json: bool, shows_secret: bool) -> None:
    from keepword.business.first_steps import first_steps

    provider, known = (
        connection.provider,
        first_steps(connection, app.vault, app.settings.public_url, shows_secret=shows_secret),
    )
    if not connection.token and provider != "sandbox":
        tell("With no --token, Keepword receives on this number but cannot send or fetch files.")
    if json:
        print(as_json(known))
        return
    say(f"Connected {provider} {connection.number}.")
    for line in ([known["warning"]] if known["warning"] else []) + ["", *known["steps"], ""]:
        say(line)
    is_reached = connection.polled or app.settings.public_url or provider == "sandbox"
    say("Then run: keepword serve" + ("" if is_reached else ". YOUR-ADDRESS must lead to it over HTTPS."))


def disconnect(
    number: Annotated[str, typer.Argument(metavar="ID", help="As `keepword status` shows it.")],
    business: BusinessName = None,
) -> None:
    """Stop using a number or a notification address, and forget its secrets. Its chats stay."""
    from keepword.business import connections

    with open_business(business) as (app, owner):
        with app.database.writing() as session:
            connection = connections.one_connection(session, owner.id, number)
            connections.disconnect(connection)
        app.database.forget_deleted()
    say(f"Disconnected {connection.label}.")


@notify_cli.command("add")
def add_push(
    url: Annotated[str | None, typer.Argument(metavar="[URL]", help="An Apprise URL. Asked for if left out.")] = None,
    business: BusinessName = None,
) -> None:
    """Add an address, such as ntfys://ntfy.sh/your-topic or mailtos://user:password@example.com."""
    from keepword.business.connections import connect_push

    with open_business(business) as (app, owner), app.database.writing() as session:
        connection = connect_push(session, owner, (url or _asked("Apprise URL") or "").strip(), app.vault)
    say(f"Added {connection.number}. Try it with: keepword notify test")


@notify_cli.command("test")
def test_push(business: BusinessName = None) -> None:
    """Send a test notice everywhere that the digest goes, and say what came of it."""
    from keepword.business.connections import client_of, connections_of
    from keepword.outbox.queueing import latest_sends, tell_owner
    from keepword.outbox.sending import send_next

    began = now()
    with open_business(business) as (app, owner):
        with app.database.writing(owner.id) as session:
            tell_owner(session, owner, "test", began.timestamp(), began)
            known = {one.id: one for one in connections_of(session, owner.id)}
        for connection in known.values():
            while send_next(app.database, connection, client_of(connection, app.vault), now):
                pass
        with app.database.reading() as session:
            rows = [row for row in latest_sends(session, owner.id, 100) if row.created_at == began]
    if not rows:
        raise KeepwordError("There is nowhere to send it; use `keepword notify add`, or set owner_phone in the setup.")
    for row in rows:
        say(f"{known[row.connection_id].label}: {row.state}" + (f" ({row.problem})" if row.problem else ""))
    raise typer.Exit(any(row.problem for row in rows))
