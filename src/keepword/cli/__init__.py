"""The command line. Commands import what they need when they run, so that `--help` loads nothing heavy."""

import gc
import io
import os
import sys
from typing import Annotated

import typer

from keepword import __version__
from keepword.cli import (
    asking,
    bookings,
    broadcasts,
    calls,
    chats,
    commitments,
    contacts,
    demo,
    digest,
    evals,
    following,
    knowledge,
    lines,
    numbers,
    operations,
    plans,
    reception,
    records,
    serving,
    setup,
    skills,
    status,
    templates,
    users,
)
from keepword.cli.terminal import tell
from keepword.errors import KeepwordError

cli = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (
    chats.scan,
    chats.import_,
    chats.messages,
    lines.understand,
    setup.setup,
    demo.demo,
    reception.chat,
    reception.replay,
    calls.call,
    asking.ask,
    asking.mcp,
    records.tickets,
    records.audit,
    numbers.connect,
    numbers.disconnect,
    serving.serve,
    serving.worker,
    following.backfill,
    status.status,
    digest.digest,
    status.retry,
    chats.file,
    operations.doctor,
    operations.backup,
    operations.restore,
):
    cli.command(command.__name__.rstrip("_"))(command)
cli.add_typer(commitments.cli, name="commitments")
cli.add_typer(bookings.cli, name="bookings")
cli.add_typer(knowledge.cli, name="kb")
cli.add_typer(reception.cli, name="reception")
cli.add_typer(contacts.cli, name="contacts")
cli.add_typer(plans.cli, name="plans")
cli.add_typer(broadcasts.cli, name="broadcasts")
cli.add_typer(skills.cli, name="skills")
cli.add_typer(following.cli, name="chats")
cli.add_typer(numbers.notify_cli, name="notify")
cli.add_typer(templates.cli, name="templates")
cli.add_typer(status.outbox_cli, name="outbox")
cli.add_typer(status.events_cli, name="events")
cli.add_typer(users.cli, name="users")
cli.add_typer(users.tokens_cli, name="tokens")
cli.add_typer(evals.cli, name="eval")


def _show_version(asked: bool) -> None:
    if asked:
        print(__version__)
        raise typer.Exit


@cli.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """A WhatsApp desk: it keeps the list of who owes whom what, answers customers and runs the back office."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # Reading makes millions of short-lived objects and almost no cycles.
    gc.set_threshold(20_000)
    os.environ.setdefault("HF_HUB_DISABLE_SYMLINKS_WARNING", "1")
    try:
        cli(prog_name="keepword")
    except KeepwordError as refusal:
        tell(str(refusal))
        sys.exit(1)
    except OSError as error:
        tell(f"{error.filename or 'A file'} cannot be used: {error.strerror or error}.")
        sys.exit(1)
