"""What several commands share."""

from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated, Literal

import typer

if TYPE_CHECKING:
    from keepword.app import App

ContactKind = Literal["client", "bank", "lawyer", "internal", "family", "unknown"]
AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
BusinessName = Annotated[
    str | None, typer.Option("--business", metavar="NAME", help="Which business, if there are several.")
]
Zone = Annotated[
    str | None,
    typer.Option("--tz", metavar="ZONE", help="Such as Asia/Jerusalem. Default: the business's, or this computer's."),
]


def open_app() -> "App":
    from keepword.app import App, load_settings

    return App(load_settings())


def now() -> datetime:
    return datetime.now(UTC)
