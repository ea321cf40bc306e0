"""Commands that talk to reception, look into its conversations and hand them over or back."""

import time
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from keepword.cli.options import AsJson, BusinessName, NumberId, moment_of, now, open_business, passes_options_on
from keepword.cli.terminal import as_json, print_json_list, print_table, say, say_lines, standard_input, tell
from keepword.errors import KeepwordError
from keepword.plurals import counted

if TYPE_CHECKING:
    from keepword.business.tables import Business

cli = typer.Typer(rich_markup_mode=None)
ModeName = Literal["off", "after-hours", "always"]
ConversationId = Annotated[int, typer.Argument(metavar="CONVERSATION", help="Its number in `keepword reception`.")]
Who = Annotated[str, typer.Argument(metavar="WHO", help="A phone number, or a name from `keepword contacts`.")]


def chat(
    phone: Annotated[str, typer.Option(metavar="NUMBER", help="The customer that you are.")],
    start: Annotated[str | None, typer.Option("--now", metavar="TIME", help="Pretend that it is this time.")] = None,
    new: Annotated[bool, typer.Option("--new", help="Start a new conversation, also after a handoff.")] = False,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Talk to reception as a customer, a line a turn. Bookings and handoffs are real."""
    from keepword.knowledge.tables import Category
    from keepword.language.phones import typed_phone
    from keepword.reception import conversations
    from keepword.reception.state import Caller, Incoming

    with open_business(business) as (app, owner):
        caller = Caller((typed_phone(phone, owner.phone_country),))
        pretended = moment_of(start, owner) if start else None
        app.readers().library.prepare(owner.id, [Category.FAQ])
        _ = app.reception_llm
        began = time.monotonic()
        for line in standard_input("Write as the customer. Ctrl+C ends."):
            if not (line or json):
                continue
            # Whole minutes, so that a script gets the same times however fast the machine is.
            at = pretended + timedelta(minutes=(time.monotonic() - began) // 60) if pretended else now()
            turn = app.reception.converse(owner, caller, Incoming(text=line, written_at=at), at, anew=new)
            new = False
            if json:
                print(as_json(conversations.as_json(turn)), flush=True)
            elif turn.output:
                say_lines(turn.output, "  ")
            else:
                tell("(A person has this conversation, so reception is silent. Start again with --new.)")


def replay(number: ConversationId, business: BusinessName = None, json: AsJson = False) -> None:
    """Run a conversation again with today's engine, knowledge and setup, and show what differs. It changes nothing."""
    from difflib import ndiff

    from keepword.reception.replay import replay

    with open_business(business) as (app, owner):
        app.readers()
        turns = replay(app.database, owner, number, app.reception_in)
    if json:
        print_json_list(vars(turn) | {"changed": turn.changed} for turn in turns)
        return
    for turn in turns:
        say_lines(turn.input, "> ")
        for line in ndiff(turn.before["reply"].splitlines(), turn.after["reply"].splitlines()):
            if not line.startswith("?"):
                say(line)
        for name in (one for one in turn.changed if one != "reply"):
            say(f"- {name}: {as_json(turn.before[name])}")
            say(f"+ {name}: {as_json(turn.after[name])}")
    say(f"{sum(bool(turn.changed) for turn in turns)} of {counted(len(turns), 'turn')} came out differently.")


def _local(business: "Business", moment: datetime) -> str:
    return business.calendar.local(moment).isoformat(timespec="minutes")


def _show(title: str, found: list[dict[str, Any]], nothing: str, *, json: bool) -> None:
    if json:
        print_json_list(found)
    elif found:
        headings = ["#", *(name.replace("_", " ").capitalize() for name in list(found[0])[1:])]
        print_table(title, headings, [([str(value or "") for value in one.values()], None) for one in found])
    else:
        say(nothing)


@cli.callback(invoke_without_command=True)
def list_conversations(
    context: typer.Context,
    count: Annotated[int, typer.Option("--last", min=1, max=10**6, help="How many of the latest.")] = 50,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """List reception's conversations and notes, set when it answers, take a chat or hand it back."""
    if passes_options_on(context):
        return
    from keepword.reception.conversations import all_conversations

    with open_business(business) as (app, owner), app.database.reading() as session:
        found = [
            {
                "id": one.id,
                "customer": one.address,
                "last_at": _local(owner, one.last_at),
                "turns": one.turns,
                "handoff": one.handoff,
                "silent_until": _local(owner, one.held_until) if one.held_until and one.held_until > now() else None,
            }
            for one in all_conversations(session, owner.id, count)
        ]
    _show("Conversations", found, "Nobody has talked to reception yet.", json=json)


@cli.command()
def show(number: ConversationId, business: BusinessName = None, json: AsJson = False) -> None:
    """Show a conversation's turns. --json gives all that is stored of each."""
    from keepword.reception import conversations

    with open_business(business) as (app, owner), app.database.reading() as session:
        turns = conversations.turns_of(session, conversations.one_conversation(session, owner.id, number))
    if json:
        print_json_list(conversations.as_full_json(turn, owner) for turn in turns)
    for turn in () if json else turns:
        say_lines(turn.input, "> ")
        say_lines(turn.output, "  ")
        details = [
            turn.model,
            f"{turn.latency_ms} ms",
            *(call["name"] + " (failed)" * (not call["ok"]) for call in turn.tool_calls),
        ]
        say(f"  [{'; '.join([*details, *turn.validation_errors])}]")


@cli.command()
def notes(business: BusinessName = None, json: AsJson = False) -> None:
    """List the messages for the owner: handoffs, missed questions, and word that customers left."""
    from keepword.reception.notes import all_notes

    with open_business(business) as (app, owner), app.database.reading() as session:
        found = [
            {"id": note.id, "at": _local(owner, note.at), "customer": note.address, "reason": note.reason}
            | {"text": note.text, "commitment": note.commitment_id, "status": status}
            for note, status in all_notes(session, owner.id)
        ]
    _show("Notes", found, "There are no notes.", json=json)


@cli.command()
def mode(mode: Annotated[ModeName, typer.Argument()], number: NumberId = None, business: BusinessName = None) -> None:
    """Set when reception answers on a number."""
    from keepword.business import connections
    from keepword.business.tables import Mode
    from keepword.channels import OFFICIAL

    with open_business(business) as (app, owner), app.database.writing(owner.id) as session:
        connection = connections.one_connection(session, owner.id, number, OFFICIAL)
        connections.set_mode(connection, Mode(mode))
    say(f"{connection.label}: {connections.reception_in_words(connection, owner)}")


@cli.command()
def take(who: Who, business: BusinessName = None) -> None:
    """Keep reception out of a customer's chat, until it is handed back or takeover_minutes pass."""
    from keepword.messages.chats import take_over
    from keepword.privacy.person import find_person

    with open_business(business) as (app, owner), app.database.writing(owner.id) as session:
        until = now() + timedelta(minutes=owner.profile.takeover_minutes)
        if not (chats := find_person(session, owner, who).chats):
            raise KeepwordError(f'"{who}" has no chat on a connected number.')
        for one in chats:
            take_over(one, until)
    say(f"Reception is silent there until {_local(owner, until)}.")


@cli.command()
def release(who: Who, business: BusinessName = None) -> None:
    """Hand a customer's chat back to reception."""
    from keepword.privacy.person import find_person
    from keepword.reception.conversations import hand_back

    with open_business(business) as (app, owner), app.database.writing(owner.id) as session:
        person = find_person(session, owner, who)
        hand_back(session, owner.id, person.addresses, person.chats)
    say("Reception answers their next message.")
