"""Reads the marked-up training text. `corpus/README.md` describes the markup."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from keepword.errors import KeepwordError

_MARKUP = re.compile(r"\{([A-Z])([\d,]*) |[}\[\]]")
_MESSAGE = re.compile(r"(Me|A|B|C): (.+)")
MEDIA = "<media>"


@dataclass(frozen=True, eq=False)
class Span:
    tag: str
    items: tuple[int, ...]
    start: int
    stop: int


@dataclass(frozen=True)
class Line:
    text: str
    spans: tuple[Span, ...]
    deadlines: tuple[tuple[int, int], ...]
    sender: str = "Me"
    after_pause: bool = False


@dataclass
class Thread:
    """`kind` is None for a line that stands alone."""

    language: str
    kind: str | None
    file: str
    lines: list[Line] = field(default_factory=list)


def read_corpus(folder: Path) -> list[Thread]:
    paths = sorted([*folder.glob("*/*.threads"), *folder.glob("*/*.lines")])
    if not paths:
        raise KeepwordError(f"{folder} holds no training text; run this from the root of the repository.")
    return [thread for path in paths for thread in _read_file(path)]


def _read_file(path: Path) -> Iterator[Thread]:
    threads: list[Thread] = []
    after_pause = False
    for number, row in enumerate(map(str.strip, path.read_text("utf-8").split("\n")), 1):
        try:
            if not row or row == "~":
                after_pause |= bool(row)
            elif path.suffix == ".lines":
                threads.append(Thread(path.parent.name, None, path.stem, [parse_line(row)]))
            elif row.startswith("=="):
                threads.append(Thread(path.parent.name, row[2:].strip(), path.stem))
            elif threads and (message := _MESSAGE.fullmatch(row)):
                threads[-1].lines.append(parse_line(message[2], message[1], after_pause))
                after_pause = False
            else:
                raise ValueError("no thread or no sender")
        except ValueError as error:
            raise KeepwordError(f"{path}, line {number}: {error}.") from error
    return (thread for thread in threads if thread.lines)


def parse_line(marked: str, sender: str = "Me", after_pause: bool = False) -> Line:
    text, position = "", 0
    spans, deadlines = [], []
    opened: tuple[str, tuple[int, ...], int] | None = None
    deadline_start: int | None = None
    for mark in _MARKUP.finditer(marked):
        text += marked[position : mark.start()]
        position = mark.end()
        if mark[1] and not opened:
            opened = mark[1], tuple(int(item) for item in mark[2].split(",") if item), len(text)
        elif mark[0] == "}" and opened:
            spans.append(Span(*opened, len(text)))
            opened = None
        elif mark[0] == "[" and deadline_start is None:
            deadline_start = len(text)
        elif mark[0] == "]" and deadline_start is not None:
            deadlines.append((deadline_start, len(text)))
            deadline_start = None
        else:
            raise ValueError(f"unexpected {mark[0].strip()}")
    if opened or deadline_start is not None:
        raise ValueError("a bracket is left open")
    return Line(text + marked[position:], tuple(spans), tuple(deadlines), sender, after_pause)
