"""`keepword users` and `keepword tokens`: who can use the console and the API."""

from typing import Annotated, Literal

import typer

from keepword.cli.options import AsJson, BusinessName, actor, open_business, passes_options_on
from keepword.cli.terminal import as_json, print_json_list, say, tell
from keepword.errors import KeepwordError

cli, tokens_cli = typer.Typer(rich_markup_mode=None), typer.Typer(rich_markup_mode=None)
Login = Annotated[str, typer.Argument(metavar="LOGIN")]


@cli.callback(invoke_without_command=True)
def list_users(context: typer.Context, business: BusinessName = None, json: AsJson = False) -> None:
    """Show who can sign in to the console."""
    if passes_options_on(context):
        return None
    from keepword.accounts import users

    with open_business(business) as (app, owner), app.database.reading() as session:
        found = users.all_users(session, owner.id)
    if json:
        return print_json_list(map(users.as_json, found))
    for one in found:
        say(f"{one.login}: {one.role}")
    return None if found else say("There is no user yet; `keepword users add LOGIN --role owner` makes one.")


@cli.command()
def add(
    login: Login,
    role: Annotated[Literal["owner", "staff"], typer.Option(help="Staff never see private chats.")] = "staff",
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Add a user, and print a link by which they sign in once and choose a password."""
    from keepword import audit
    from keepword.accounts.users import add_user

    with open_business(business) as (app, owner), app.database.writing() as session:
        user = add_user(session, owner, login, role, None, app.clock())
        audit.record(session, owner.id, actor(), "add_user", {"login": user.login, "role": role}, "done", app.clock())
    link(login, business, json)


@cli.command()
def link(login: Login, business: BusinessName = None, json: AsJson = False) -> None:
    """Print a link that signs a user in once, such as after a forgotten password."""
    from keepword.accounts.credentials import sign_in_path
    from keepword.accounts.users import one_user

    with open_business(business) as (app, owner), app.database.reading() as session:
        path = sign_in_path(app.vault, one_user(session, owner.id, login), app.clock())
    address = app.settings.link(path, "http://127.0.0.1:8000")
    say(as_json({"login": login, "link": address}) if json else address)


@cli.command()
def remove(login: Login, business: BusinessName = None, json: AsJson = False) -> None:
    """Remove a user, with their sessions and tokens."""
    from keepword import audit
    from keepword.accounts.users import one_user, remove_user

    with open_business(business) as (app, owner), app.database.writing(owner.id) as session:
        remove_user(session, user := one_user(session, owner.id, login))
        audit.record(session, owner.id, actor(), "remove_user", {"login": user.login}, "done", app.clock())
    say(as_json({"deleted": user.login}) if json else f"Removed {user.login}.")


@tokens_cli.callback(invoke_without_command=True)
def list_tokens(context: typer.Context, business: BusinessName = None, json: AsJson = False) -> None:
    """Show the API tokens."""
    if passes_options_on(context):
        return None
    from keepword.accounts.credentials import all_tokens

    with open_business(business) as (app, owner), app.database.reading() as session:
        found = [
            {
                "id": row.id,
                "name": row.name,
                "user": login,
                "expires_at": owner.calendar.iso(row.expires_at),
            }
            for row, login in all_tokens(session, owner.id)
        ]
    if json:
        return print_json_list(found)
    for one in found:
        say("{id}. {name}, of {user}, until {expires_at}".format(**one))
    return None if found else say("There is no token.")


@tokens_cli.command()
def create(
    login: Login,
    name: Annotated[str, typer.Option(help="What it is for.")] = "API",
    days: Annotated[int, typer.Option(min=1, max=3650)] = 365,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Print a new token, which can do what that user can."""
    from keepword import audit
    from keepword.accounts.credentials import issue_token
    from keepword.accounts.users import one_user

    with open_business(business) as (app, owner), app.database.writing(owner.id) as session:
        row, token = issue_token(session, app.vault, one_user(session, owner.id, login), name, days, app.clock())
        audit.record(session, owner.id, actor(), "create_token", {"number": row.id}, "done", app.clock())
    tell(f"This is token {row.id}. It is shown only now.")
    say(as_json({"id": row.id, "token": token}) if json else token)


@tokens_cli.command()
def revoke(
    number: Annotated[int, typer.Argument(metavar="NUMBER")], business: BusinessName = None, json: AsJson = False
) -> None:
    """End a token at once."""
    from keepword import audit
    from keepword.accounts.credentials import all_tokens

    with open_business(business) as (app, owner), app.database.writing(owner.id) as session:
        if not (found := [row for row, _ in all_tokens(session, owner.id) if row.id == number]):
            raise KeepwordError(f"There is no token {number}; `keepword tokens` lists them.")
        session.delete(found[0])
        audit.record(session, owner.id, actor(), "revoke_token", {"number": number}, "done", app.clock())
    say(as_json({"deleted": number}) if json else f"Revoked token {number}.")
