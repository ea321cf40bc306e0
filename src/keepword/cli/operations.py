"""`keepword doctor`, `backup` and `restore`."""

from pathlib import Path
from typing import Annotated

import typer

from keepword.cli.options import AsJson, open_app
from keepword.cli.terminal import as_json, say, tell
from keepword.errors import KeepwordError
from keepword.plurals import counted


def doctor(json: AsJson = False) -> None:
    """Try each part of the install, and say how to mend it. With an LLM, it makes one small request."""
    from keepword.operations.doctor import examine, shown_settings

    findings = []
    with open_app() as app:
        for one in examine(app):
            findings.append(one)
            if not json:
                say(f"{one.state:8} {one.check}: {one.detail}")
            if not json and one.remedy:
                say(f"{'':8} {one.remedy}")
        settings = shown_settings(app.settings)
    if json:
        print(as_json({"checks": list(map(vars, findings)), "settings": settings}))
    else:
        for line in ["", *(f"{name}={value or ''}" for name, value in settings.items())]:
            say(line)
    if any(one.state == "failed" for one in findings):
        raise typer.Exit(1)


def backup(file: Annotated[Path, typer.Argument(help="A new file.")], json: AsJson = False) -> None:
    """Write all the data, with media, to one file. The server can keep running."""
    from keepword.operations.backups import back_up

    with open_app() as app:
        if not (app.settings.database_url or app.settings.database_file.exists()):
            raise KeepwordError(f"Nothing is stored in {app.settings.home}; is KEEPWORD_HOME right?")
        rows = back_up(app.database, file)
        key = "KEEPWORD_SECRET_KEY" if app.settings.secret_key else app.settings.home / "secret.key"
        has_key = isinstance(key, str) or key.exists()
    print(as_json({"file": str(file), "rows": rows})) if json else say(f"Wrote {counted(rows, 'row')} to {file}.")
    tell("The file holds your chats unencrypted, and not the key to the stored tokens.")
    if has_key:
        tell(f"Keep a copy of {key} apart from it: without that key, the numbers have to be connected again.")


def restore(
    file: Annotated[Path, typer.Argument(help="Written by `keepword backup`, on either database.")],
    replace: Annotated[bool, typer.Option("--replace", help="Replace the data that is there.")] = False,
    json: AsJson = False,
) -> None:
    """Fill this install's database from a backup."""
    from keepword.business.connections import check_key
    from keepword.operations import backups

    with open_app() as app:
        done = backups.restore(app, file, replaces=replace)
        if json:
            print(as_json(vars(done) | {"previous_data": done.previous_data and str(done.previous_data)}))
        else:
            say(f"Restored {counted(done.rows, 'row')}.")
            say(f"Marked unknown, since they may have gone out: {counted(done.unknown_sends, 'send')}.")
            say(f"Cancelled, to be scheduled again: {counted(done.cancelled_sends, 'send')} of later broadcasts.")
            say(f"Expired: {counted(done.expired_plans, 'approval')}.")
            say(f"Left for a person to answer: {counted(done.unanswered_chats, 'chat')}.")
        if done.previous_data:
            tell(f"What was there is kept in {done.previous_data}.")
        try:
            with app.database.reading() as session:
                check_key(session, app.vault)
        except KeepwordError as problem:
            tell(str(problem))
