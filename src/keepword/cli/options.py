"""What several commands share."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from getpass import getuser
from typing import TYPE_CHECKING, Annotated

import typer

from keepword.errors import KeepwordError

if TYPE_CHECKING:
    from keepword.app import App
    from keepword.business.tables import Business

AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
BusinessName = Annotated[
    str | None, typer.Option("--business", metavar="NAME", help="Which business, if there are several.")
]
NumberId = Annotated[str | None, typer.Option("--id", metavar="ID", help="Which number, if there are several.")]
Zone = Annotated[
    str | None,
    typer.Option("--tz", metavar="ZONE", help="Such as Asia/Jerusalem. Default: the business's, or this computer's."),
]


def open_app() -> "App":
    from keepword.app import App, load_settings

    return App(load_settings())


@contextmanager
def open_business(name: str | None) -> Iterator[tuple["App", "Business"]]:
    with open_app() as app:
        if (business := app.business(name)) is None:
            raise KeepwordError("Nothing is stored yet; start with `keepword import`, `setup` or `connect`.")
        yield app, business


def passes_options_on(context: typer.Context) -> bool:
    """True if a subcommand follows. Options that were written before it count as its own."""
    if context.invoked_subcommand:
        shared = {name: context.params[name] for name in ("business", "json", "number") if name in context.params}
        context.default_map = {context.invoked_subcommand: shared}
    return bool(context.invoked_subcommand)


def actor() -> str:
    """Who is at the terminal, for the audit log."""
    with suppress(OSError, KeyError):
        return f"{getuser()} at the terminal"
    return "someone at the terminal"


def now() -> datetime:
    return datetime.now(UTC)


def moment_of(typed: str, business: "Business") -> datetime:
    """A time with no offset is the business's."""
    try:
        moment = datetime.fromisoformat(typed.strip())
    except ValueError:
        moment = datetime(1, 1, 1)
    if not 2000 <= moment.year <= 2100:
        raise KeepwordError(f'"{typed}" is not a time such as 2027-03-04T10:00.')
    return business.calendar.local(moment)
