"""Reads `corpus/reception`."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from keepword.errors import KeepwordError
from keepword.language.safety import CONCERNS
from keepword.language.turns import ANSWERS, INTENTS, MARKS

NO_TOPIC = "none"
_MARK = re.compile(rf"\{{({'|'.join(MARKS[1:])}) ([^{{}}]+)\}}")


@dataclass(frozen=True)
class Line:
    """`label` is an intent, a concern or a topic. `detail` is a turn's answer, or q or a."""

    marked: str
    language: str
    label: str
    detail: str = ""

    @property
    def text(self) -> str:
        return _MARK.sub(r"\2", self.marked)

    @property
    def marks(self) -> list[tuple[str, int, int]]:
        """Each with its place in `text`."""
        starts = [(found, len(_MARK.sub(r"\2", self.marked[: found.start()]))) for found in _MARK.finditer(self.marked)]
        return [(found[1], start, start + len(found[2])) for found, start in starts]


@dataclass(frozen=True)
class ReceptionCorpus:
    # Each with its family.
    topics: dict[str, str]
    turns: list[Line]
    safety: list[Line]
    questions: list[Line]

    @classmethod
    def read(cls, folder: Path) -> Self:
        rows = (row.split("\t") for row in (folder / "topics.tsv").read_text("utf-8").splitlines())
        topics = {topic: family for topic, _, family in rows} | {NO_TOPIC: NO_TOPIC}
        return cls(
            topics,
            _lines(folder, "turns", INTENTS, ANSWERS),
            _lines(folder, "safety", CONCERNS),
            _lines(folder, "questions", tuple(topics), ("q", "a")),
        )

    @property
    def everything(self) -> list[Line]:
        return [*self.turns, *self.safety, *self.questions]


def _lines(folder: Path, kind: str, *allowed: tuple[str, ...]) -> list[Line]:
    lines = []
    for path in sorted(folder.glob(f"*/{kind}-*.tsv")):
        for number, row in enumerate(path.read_text("utf-8").splitlines(), 1):
            *labels, marked = row.split("\t")
            line = Line(marked, path.parent.name, *labels[:2] or [""])
            is_known = len(labels) == len(allowed) and all(map(tuple.__contains__, allowed, labels))
            if not is_known or "{" in line.text or "}" in line.text:
                raise KeepwordError(f"{path}, line {number}: a label or a mark is not one of those in the README.")
            lines.append(line)
    return lines
