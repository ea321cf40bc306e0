"""Printing. What people wrote is shown as text, never as markup or terminal commands."""

import io
import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\u2028\u2029]+")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")
_WIDTH_WHEN_PIPED = 160


def printable(text: str) -> str:
    return _CONTROLS.sub(" ", text)


def say(text: str = "") -> None:
    print(printable(text), flush=True)


def say_lines(text: str, lead: str) -> None:
    for line in text.splitlines():
        say(f"{lead}{line}".rstrip())


def standard_input(invitation: str | None) -> Iterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    if invitation and sys.stdin.isatty():
        tell(invitation)
    return (line.strip() for line in sys.stdin)


def tell(text: str) -> None:
    """For refusals and notes, which stay out of the command's own output."""
    print(printable(text), file=sys.stderr, flush=True)


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def print_json_list(rows: Iterable[Any]) -> None:
    sys.stdout.write("[")
    for index, row in enumerate(rows):
        sys.stdout.write((",\n " if index else "") + as_json(row))
    sys.stdout.write("]\n")


def print_table(title: str, headings: Sequence[str], rows: Iterable[tuple[Sequence[str], str | None]]) -> None:
    """Each row comes with its style, or None."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    console = Console(width=None if sys.stdout.isatty() else _WIDTH_WHEN_PIPED, highlight=False)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style="dim")
    for heading in headings:
        table.add_column(heading, overflow="fold", justify="right" if heading == "#" else "left")
    for cells, style in rows:
        table.add_row(*(Text(_anchored(printable(cell))) for cell in cells), style=style)
    console.print(Text(printable(title), style="bold"))
    console.print(table)
    console.print()


def _anchored(cell: str) -> str:
    """A left-to-right mark after Hebrew keeps a terminal from swapping it with the next column."""
    return f"{cell}\u200e" if _RIGHT_TO_LEFT.search(cell) and sys.stdout.isatty() else cell


@contextmanager
def progress_bar(total: int | None, doing: str = "Reading", unit: str = "messages") -> Iterator[Callable[[int], None]]:
    from tqdm import tqdm

    with tqdm(total=total, desc=doing, unit=f" {unit}", leave=False, delay=1, disable=None) as bar:

        def advance(count: int) -> None:
            bar.update(count)

        yield advance
