"""`keepword demo`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from keepword.cli.chats import read_stored
from keepword.cli.options import now
from keepword.cli.serving import until_stopped
from keepword.cli.terminal import say, say_lines, tell
from keepword.errors import KeepwordError

if TYPE_CHECKING:
    from keepword.app import App
    from keepword.business.tables import Business


def demo(
    home: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Keep the sample exports and their database here.")
    ] = None,
    serves: Annotated[bool, typer.Option("--serve", help="Then serve the console, with both businesses.")] = False,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="Default: 8000, or any that is free.")] = None,
) -> None:
    """Show the list from a few invented chats, and an invented clinic at work. Your own data is not touched."""
    from tempfile import TemporaryDirectory

    from keepword.app import App, load_settings
    from keepword.cli.lists import print_list
    from keepword.commitments.listing import View, list_items
    from keepword.demo import OWNER, ZONE, write_exports
    from keepword.inbox.exports import read_exports

    if home and home.exists() and any(home.iterdir()):
        raise KeepwordError(f"{home} is not empty; give the demo a new folder.")
    with (
        TemporaryDirectory() as scratch,
        App(load_settings().model_copy(update={"home": home or Path(scratch), "database_url": None})) as app,
    ):
        _ = app.engine  # Fails before anything is written if the encoder cannot be had.
        exports = read_exports(write_exports(app.settings.home / "exports", now()), me=[OWNER], zone=ZONE, note=tell)
        business = app.business_or_first("Demo Mortgages", ZONE)
        added = sum(one.added for one in app.store(business, exports))
        read_stored(app, business)
        say(f"Read {added} messages in {len(exports)} chats of {OWNER}, a mortgage advisor. Everyone is invented.")
        say()
        with app.database.reading() as session:
            views = (View.WAITING, View.UNANSWERED, View.SUGGESTIONS, View.DONE, View.CANCELLED)
            print_list(
                [one for view in views for one in list_items(session, business, view, now())], business.calendar, now()
            )
        say("The morning's digest, as the sandbox number would have sent it:")
        for line in ["", *_digest_through_sandbox(app, business).split("\n"), ""]:
            say(f"    {line}".rstrip())
        if serves:
            return _serve(app, business, _show_clinic(app), port)
        # In a folder of its own, so that commands on either business need no --business.
        with App(app.settings.model_copy(update={"home": app.settings.home / "clinic"})) as clinic:
            _show_clinic(clinic)
    if home:
        say(f"Talk to the clinic yourself: KEEPWORD_HOME={home / 'clinic'} keepword chat --phone 070123456")
        say(f"Or run its back office: KEEPWORD_HOME={home / 'clinic'} keepword ask")
    return say('Now try a chat of your own: keepword scan "WhatsApp Chat with NAME.txt" --me "YOUR NAME"')


def _show_clinic(app: "App") -> "Business":
    from keepword.backoffice.plans import Asker
    from keepword.demo import CONVERSATIONS, INSTRUCTION, clinic_setup, fill_back_office
    from keepword.reception.state import Caller, Incoming

    clinic = app.set_up(clinic_setup())
    say(f"Reception at {clinic.name}, an invented clinic in Skopje:")
    for phone, lines in CONVERSATIONS.items():
        say()
        for line in lines:
            turn = app.reception.converse(clinic, Caller((phone,)), Incoming(text=line, written_at=now()), now())
            say_lines(line, "  > ")
            say_lines(turn.output, "    ")
    fill_back_office(app, clinic)
    say_lines(f"\nIts back office, with 50 invented contacts, as far as the preview:\n\n  > {INSTRUCTION}", "")
    say_lines("\n".join(app.back_office.think(clinic, Asker("the demo", "demo"), INSTRUCTION, now()).lines()), "    ")
    say()
    return clinic


def _serve(app: "App", advisor: "Business", clinic: "Business", port: int | None) -> None:
    from keepword.accounts.credentials import sign_in_path
    from keepword.accounts.users import add_user
    from keepword.backoffice.plans import Asker
    from keepword.demo.busy_day import fill_console
    from keepword.web import server
    from keepword.worker.running import Worker

    with app.database.writing() as session:
        owners = {
            one: add_user(session, one, login, "owner", None, now())
            for one, login in ((advisor, "maya"), (clinic, "elena"))
        }
    fill_console(app, clinic, Asker.of(owners[clinic]))
    links = {one.name: sign_in_path(app.vault, user, now(), works_once=False) for one, user in owners.items()}
    try:
        listener = server.listen("127.0.0.1", 8000 if port is None else port)
    except KeepwordError:
        if port is not None:
            raise
        listener = server.listen("127.0.0.1", 0)
    with until_stopped(), listener, Worker(app) as worker:
        say("The console is running; stop it with Ctrl+C. These links sign you in:")
        for name, path in links.items():
            say(f"  {name}: http://127.0.0.1:{listener.getsockname()[1]}{path}")
        server.serve(server.build_web(app, worker.hear_of_events, links), listener)


def _digest_through_sandbox(app: "App", business: "Business") -> str:
    from keepword.business.connections import Wanted, client_of, connect
    from keepword.channels import SANDBOX
    from keepword.digest.schedule import queue_list
    from keepword.outbox.queueing import latest_sends
    from keepword.outbox.sending import send_next

    with app.database.writing(business.id) as session:
        sandbox = connect(session, business, Wanted(provider=SANDBOX, number="demo"), app.vault, now())
        queue_list(session, business, now())
    send_next(app.database, sandbox, client_of(sandbox, app.vault), now)
    with app.database.reading() as session:
        return latest_sends(session, business.id, 1)[0].text
