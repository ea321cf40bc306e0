"""`keepword chats` and `keepword backfill`: which chats are followed, and their past."""

import sys
from typing import Annotated, Any, Literal

import typer

from keepword.cli.options import AsJson, BusinessName, NumberId, now, open_business, passes_options_on
from keepword.cli.terminal import print_json_list, print_table, say, tell
from keepword.errors import KeepwordError
from keepword.plurals import counted

cli = typer.Typer(rich_markup_mode=None)
Named = Annotated[str, typer.Argument(metavar="CHAT", help="A name, a #number from the list, a phone or a chat id.")]


@cli.callback(invoke_without_command=True)
def list_chats(context: typer.Context, business: BusinessName = None, json: AsJson = False) -> None:
    """List the chats, also the ignored and skipped ones, or choose which are followed."""
    if passes_options_on(context):
        return
    from keepword.cli.chats import tell_questions
    from keepword.inbox.rules import Rules, all_rules, rule_addresses
    from keepword.messages.chats import all_chats

    found: list[dict[str, Any]] = []
    with open_business(business) as (app, owner), app.database.reading() as session:
        rules, listed = Rules(session, owner.id), set()
        for chat in all_chats(session, owner.id):
            addresses = rule_addresses(session, chat)
            listed.update(addresses)
            source = " and ".join(["live"] * bool(chat.connection_id) + ["export"] * bool(chat.exported_as))
            address = addresses[0] if chat.connection_id else None
            found.append(
                {
                    "id": chat.id,
                    "name": chat.name,
                    "address": address,
                    "source": source,
                    "rule": rules.rule_for(addresses),
                }
            )
        for rule in all_rules(session, owner.id):
            is_alias = not rule.address.startswith("group:") and any(one["name"] == rule.name for one in found)
            if rule.address not in listed and not is_alias:
                found.append(
                    {"id": None, "name": rule.name, "address": rule.address, "source": None, "rule": rule.rule}
                )
        tell_questions(app, owner)
    if json:
        print_json_list(found)
        return
    rows = [(tuple(str(value or "") for value in one.values()), None) for one in found]
    print_table(f"Chats ({len(rows)})", ("#", "Name", "Address", "From", "Rule"), rows) if rows else say(
        "There are no chats yet."
    )
    if any(one["rule"] == "skipped" for one in found):
        say(f"Groups of over {owner.max_group_senders} senders are skipped; follow one with: keepword chats allow NAME")
    if owner.only_allowed_chats:
        say("Only allowed chats are followed.")


@cli.command()
def allow(chat: Named, business: BusinessName = None) -> None:
    """Follow a chat, even a large group or one that you had ignored."""
    from keepword.inbox import privacy

    with open_business(business) as (app, owner), app.database.writing(owner.id) as session:
        target = privacy.find_target(session, owner, chat)
        privacy.allow(session, owner, target)
    say(f"{target.name} is followed from now on. On Green API, `keepword backfill` fetches what was missed.")


@cli.command()
def ignore(
    chat: Named,
    purge: Annotated[
        bool | None, typer.Option("--purge/--keep", help="What is stored of it. Asked if left out.")
    ] = None,
    business: BusinessName = None,
) -> None:
    """Store nothing more from a chat."""
    from keepword.inbox import privacy
    from keepword.privacy.erasing import purge_with_transcripts

    with open_business(business) as (app, owner):
        with app.database.writing(owner.id) as session:
            target = privacy.find_target(session, owner, chat)
            privacy.ignore(session, owner, target)
            stored = counted(count := privacy.count_stored(session, target.chats), "stored message")
        say(f"{target.name} is ignored from now on.")
        if count and purge is None and sys.stdin.isatty():
            purge = typer.confirm(f"Also delete its {stored}, with their files and commitments?")
        if purge:
            with app.database.writing(owner.id, slow=True) as session:
                for one in privacy.find_target(session, owner, chat).chats:
                    purge_with_transcripts(session, one)
            say(f"Deleted its {stored}, with their files and commitments.")
        elif count:
            say(f"Its {stored} can be deleted by running this again with --purge.")
        app.database.forget_deleted()


@cli.command("only-allowed")
def only_allowed(switch: Annotated[Literal["on", "off"], typer.Argument()], business: BusinessName = None) -> None:
    """Follow only the chats that you allow, or else all that you do not ignore."""
    with open_business(business) as (app, owner), app.database.writing(owner.id) as session:
        session.merge(owner).only_allowed_chats = switch == "on"
    say("Only allowed chats are followed." if switch == "on" else "All chats are followed, but for the ignored ones.")


@cli.command()
def link(imported: Named, live: Named, business: BusinessName = None) -> None:
    """Say that an imported chat and a live one are the same. They become one."""
    from keepword.cli.chats import read_stored
    from keepword.inbox import linking
    from keepword.messages.chats import one_chat

    with open_business(business) as (app, owner):
        with app.database.writing(owner.id, slow=True) as session:
            chat = linking.link(
                session, one_chat(session, owner.id, imported), one_chat(session, owner.id, live), now()
            )
        read_stored(app, owner)
    say(f"They are one chat now: {chat.name}.")


@cli.command()
def apart(imported: Named, live: Named, business: BusinessName = None) -> None:
    """Say that an imported chat and a live one are not the same."""
    from keepword.inbox.linking import keep_apart
    from keepword.messages.chats import one_chat

    with open_business(business) as (app, owner), app.database.writing(owner.id) as session:
        keep_apart(one_chat(session, owner.id, imported), one_chat(session, owner.id, live))
    say("They stay apart.")


def backfill(
    chats: Annotated[list[str] | None, typer.Argument(metavar="[CHAT...]", help="Names, phones or chat ids.")] = None,
    recent: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Or the N chats that were last active.")
    ] = None,
    count: Annotated[int, typer.Option(min=1, max=10_000, help="How many messages of each.")] = 500,
    number: NumberId = None,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Fetch the history of chosen chats from Green API, at its limit of one chat a second."""
    from keepword.business.connections import client_of, one_connection
    from keepword.channels import GREEN_API
    from keepword.channels.green_api.client import GreenApi
    from keepword.cli.chats import read_stored, tell_questions
    from keepword.inbox.backfill import Backfill

    if bool(chats) == bool(recent):
        raise KeepwordError("Name the chats to fetch, or give --recent N for the ones that were last active.")
    fetched = []
    with open_business(business) as (app, owner):
        with app.database.reading() as session:
            connection = one_connection(session, owner.id, number, [GREEN_API])
        client = client_of(connection, app.vault)
        assert isinstance(client, GreenApi)
        source = Backfill(app.database, owner, connection, client)
        for chosen in source.recent(recent) if recent else source.named(chats or ()):
            name, rows = chosen.name or chosen.route, source.fetch(chosen, count, now())
            fetched.append({"chat": name, "messages": rows})
            app.apply_events(owner)
            (tell if json else say)(
                f"{name}: {'not followed, so left out' if rows is None else counted(rows, 'message')}"
            )
        app.fetch_files(owner)
        read_stored(app, owner)
        tell_questions(app, owner)
    if json:
        print_json_list(fetched)
