"""Commands that show how things stand, and try again what failed."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from keepword.cli.options import AsJson, BusinessName, now, open_business, passes_options_on
from keepword.cli.terminal import as_json, print_json_list, print_table, say
from keepword.plurals import counted

if TYPE_CHECKING:
    from keepword.app import App
    from keepword.business.tables import Business

events_cli = typer.Typer(rich_markup_mode=None)
outbox_cli = typer.Typer(rich_markup_mode=None)


def status(business: BusinessName = None, json: AsJson = False) -> None:
    """Show the numbers, what is waiting, and what needs you."""
    from keepword.business.connections import connections_of, control_address
    from keepword.digest.troubles import troubles
    from keepword.inbox.events import count_waiting, unreadable_events
    from keepword.messages.unread import count_unread
    from keepword.worker.heartbeats import living

    with open_business(business) as (app, owner), app.database.reading() as session:
        control = control_address(session, owner)
        numbers = [
            {
                "provider": one.provider,
                "id": one.number,
                "phone": one.phone,
                "fault": one.fault,
                "reception": one.reception,
            }
            for one in connections_of(session, owner.id)
        ]
        figures = {
            "workers": len(living(session)),
            "waiting_events": count_waiting(session, owner.id),
            "unread_messages": count_unread(session, owner.id),
            "unreadable_events": len(unreadable_events(session, owner.id)),
        }
        wrong = troubles(session, owner, now())
    if json:
        print(as_json({"numbers": numbers, "control_chat": control and control[1], **figures, "troubles": wrong}))
        return
    rows = [([value or "" for value in one.values()], None) for one in numbers]
    headings = ("Provider", "Id", "Phone", "Fault", "Reception")
    print_table(owner.name, headings, rows) if rows else say("No number is connected.")
    say(
        f"Control chat: {control[1]}, on {control[0].label}"
        if control
        else "Control chat: none; set owner_phone in the setup"
    )
    for name, count in figures.items():
        say(f"{name.replace('_', ' ').capitalize()}: {count:,}")
    for line in wrong + ["No worker is running; start `keepword serve`."] * bool(rows and not figures["workers"]):
        say(line)


def retry(business: BusinessName = None) -> None:
    """Try again the parked messages, the files that failed and the voice notes with no transcript."""
    from keepword.inbox.media import retry_attachments
    from keepword.messages.unread import unpark

    with open_business(business) as (app, owner), app.database.writing(owner.id) as session:
        messages, files = unpark(session, owner.id, now()), retry_attachments(session, owner.id, now())
    say(f"Queued {counted(messages, 'message')} and {counted(files, 'file')} for the worker.")


def _unreadable(app: "App", owner: "Business") -> list[dict[str, Any]]:
    from keepword.inbox.events import unreadable_events

    with app.database.reading() as session:
        return [
            {
                "id": one.id,
                "at": owner.calendar.iso(one.received_at),
                "problem": one.problem,
                "body": one.body,
            }
            for one in unreadable_events(session, owner.id)
        ]


@events_cli.callback(invoke_without_command=True)
def list_events(context: typer.Context, business: BusinessName = None, json: AsJson = False) -> None:
    """List the events that could not be read. They are kept for seven days."""
    if passes_options_on(context):
        return
    with open_business(business) as (app, owner):
        events = _unreadable(app, owner)
    if json:
        print_json_list(events)
    elif events:
        print_table(
            "Unreadable events",
            ("#", "When", "Problem"),
            [((str(one["id"]), one["at"], one["problem"]), None) for one in events],
        )
    else:
        say("Every event could be read.")


@events_cli.command()
def replay(business: BusinessName = None, json: AsJson = False) -> None:
    """Read them again, as after an upgrade."""
    from keepword.inbox import events

    with open_business(business) as (app, owner):
        with app.database.writing(owner.id) as session:
            replayed = events.replay(session, owner.id, now())
        app.apply_events(owner)
        left = len(_unreadable(app, owner))
    summary = f"Replayed {counted(replayed, 'event')}; {left} still cannot be read."
    print(as_json({"replayed": replayed, "unreadable": left})) if json else say(summary)


@outbox_cli.callback(invoke_without_command=True)
def list_outbox(
    context: typer.Context,
    count: Annotated[int, typer.Option("--last", min=1, max=10**6, help="How many of the latest.")] = 50,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """List what was sent or waits to be, and what came of it."""
    if passes_options_on(context):
        return
    from keepword.outbox.queueing import latest_sends

    with open_business(business) as (app, owner), app.database.reading() as session:
        sends: list[dict[str, Any]] = [
            {
                "id": row.id,
                "at": owner.calendar.iso(row.created_at),
                "to": row.address,
                "purpose": row.purpose,
                "state": row.state,
                "problem": row.problem,
                "text": row.sent_instead or row.text,
            }
            for row in latest_sends(session, owner.id, count)
        ]
    rows = [
        (
            (
                str(one["id"]),
                one["at"],
                one["to"],
                ": ".join(filter(None, (one["state"], one["problem"]))),
                one["text"][:80],
            ),
            None,
        )
        for one in sends
    ]
    if json:
        print_json_list(sends)
    else:
        print_table("Outbox", ("#", "When", "To", "State", "Text"), rows) if rows else say("Nothing has been sent.")


@outbox_cli.command()
def resend(row: Annotated[int, typer.Argument(metavar="ID")], business: BusinessName = None) -> None:
    """Queue a failed or unknown message again. Look at the chat first: an unknown one may have arrived."""
    from keepword.outbox.queueing import queue_again

    with open_business(business) as (app, owner), app.database.writing(owner.id) as session:
        queue_again(session, owner.id, row, now())
    say(f"Message {row} is queued again.")
