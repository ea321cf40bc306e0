"""Commands that read chat exports."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from keepword.cli.options import AsJson, BusinessName, Zone, now, open_app, open_business
from keepword.cli.terminal import print_json_list, progress_bar, say, tell
from keepword.errors import KeepwordError
from keepword.plurals import counted

if TYPE_CHECKING:
    from keepword.app import App
    from keepword.business.tables import Business

Files = Annotated[list[Path], typer.Argument(metavar="FILE...", help="Exports (.txt or .zip), or folders of them.")]
Me = Annotated[list[str] | None, typer.Option("--me", metavar="NAME", help="Your name in the export. Can be repeated.")]
Order = Annotated[
    Literal["dmy", "mdy", "ymd"] | None,
    typer.Option("--date-order", help="The order of day, month and year, for a file that does not show it."),
]


def scan(
    files: Files,
    me: Me = None,
    tz: Zone = None,
    date_order: Order = None,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """List the commitments in chat exports, and store nothing."""
    from keepword.cli.lists import print_list
    from keepword.inbox.exports import read_exports

    with open_app() as app:
        calendar = app.calendar(business, tz)
        exports = read_exports(
            files, me=me or (), zone=calendar.zone, order=date_order, may_guess_order=True, note=tell
        )
        total = sum(len(export.messages) for export in exports)
        with progress_bar(total) as progress:
            found = app.scan(exports, calendar, progress)
    if json:
        print_json_list(listed.as_json(calendar.zone) for listed in found)
    else:
        print_list(found, calendar, now())
        say(f"{counted(len(found), 'commitment')} in {counted(total, 'message')}. Nothing was stored.")


def import_(
    files: Files,
    me: Me = None,
    tz: Zone = None,
    date_order: Order = None,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Store chat exports and update the list. Only new messages are added."""
    from keepword.cli.lists import print_waiting
    from keepword.inbox.exports import read_exports

    with open_app() as app:
        app.business(business)
        zone = app.calendar(business, tz).zone
        exports = read_exports(files, me=me or (), zone=zone, order=date_order, note=tell)
        owner = app.business_or_first(business, zone)
        imported = app.store(owner, exports)
        read_stored(app, owner)
        for one in imported:
            if one.ignored:
                tell(f"{one.chat} is an ignored chat, and was left out.")
        tell_questions(app, owner)
        if json:
            print_json_list({"chat": one.chat, "added": one.added, "known": one.known} for one in imported)
            return
        for one in imported:
            say(
                f"{one.chat}: {counted(one.added, 'new message')}" + f", {one.known:,} already stored" * bool(one.known)
            )
        say()
        print_waiting(app, owner, now())


def tell_questions(app: "App", business: "Business") -> None:
    from keepword.inbox.linking import open_questions

    with app.database.reading() as session:
        for question in open_questions(session, business.id):
            tell(str(question))


def read_stored(app: "App", business: "Business") -> None:
    from keepword.messages.unread import count_unread

    with app.database.reading() as session:
        unread = count_unread(session, business.id)
    if not unread:
        return
    try:
        with progress_bar(unread) as progress:
            rejected = app.read_unread(business, now(), progress)
    except KeepwordError as error:
        raise KeepwordError(
            f"{str(error).rstrip('.')}; the messages are stored, and the next import or a worker reads them."
        ) from error
    if rejected:
        tell(f"Left out {counted(rejected, 'proposal')} of the model that cited no real message or item.")


def messages(
    chat: Annotated[str | None, typer.Option(metavar="NAME", help="Only chats with this in their name.")] = None,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """List the stored messages, oldest first."""
    from keepword.contacts.directory import name_holds
    from keepword.messages.history import all_messages

    with open_app() as app:
        owner = app.business(business)
        if owner is None:
            print_json_list([]) if json else say("There are no messages yet; start with `keepword import`.")
            return
        zone = owner.calendar.zone
        with app.database.reading() as session:
            stored = (one for one in all_messages(session, owner.id) if not chat or name_holds(one[0], chat))
            if json:
                print_json_list(
                    {
                        "chat": name,
                        "at": message.at.astimezone(zone).isoformat(),
                        "sender": message.sender,
                        "direction": "outgoing" if message.outgoing else "incoming",
                        "kind": message.kind,
                        "text": message.text,
                        "detail": message.detail,
                        "id": message.id,
                        "file": file and {"type": file.mime_type, "size": file.size, "problem": file.problem},
                    }
                    for name, message, file in stored
                )
                return
            for name, message, file in stored:
                note = "" if file is None else f", file {message.id}" if file.size is not None else ", not fetched"
                label = "voice, " * (message.kind == "voice" and "transcribed" in (message.detail or ""))
                label = "" if message.kind == "text" else f"({label}{message.detail or message.kind}{note}) "
                sender = f"{message.sender}: " if message.sender else ""
                say(f"{message.at.astimezone(zone):%Y-%m-%d %H:%M}  [{name}]  {sender}{label}{message.text or ''}")


def file(
    message: Annotated[int, typer.Argument(metavar="ID", help="The message's id in `keepword messages`.")],
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A file that does not exist yet.")],
    business: BusinessName = None,
) -> None:
    """Save a message's picture, document or voice note."""
    from keepword.inbox.media import file_of

    with open_business(business) as (app, owner), app.database.reading() as session:
        content = file_of(session, owner.id, message)
    with path.open("xb") as saved:
        saved.write(content)
    say(f"Saved {counted(len(content), 'byte')} to {path}.")
