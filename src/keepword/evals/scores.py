"""Counts, and the figures that every suite reports."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from keepword.errors import KeepwordError, first_problem

Case = TypeVar("Case", bound=BaseModel)
Figures = dict[str, float]
OVERALL = "all"


@dataclass
class Report:
    """Counts by group, such as by language. `figures` turns one group's counts into what is shown."""

    figures: Callable[[Counter[str]], Figures]
    counts: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    failures: list[str] = field(default_factory=list)

    def add(self, group: str, **counts: int) -> None:
        self.counts[group].update(counts)

    def table(self) -> dict[str, Figures]:
        if not self.counts:
            raise KeepwordError("There is no case to score in that set.")
        groups = {group: self.figures(counts) for group, counts in sorted(self.counts.items())}
        return groups | {OVERALL: self.figures(sum(self.counts.values(), Counter()))}


def share(part: int, whole: int) -> float:
    return part / whole if whole else 0.0


def accuracy(counts: Counter[str]) -> Figures:
    return {"cases": counts["cases"], "accuracy": share(counts["right"], counts["cases"])}


def retrieval(counts: Counter[str]) -> Figures:
    return {
        "expected": counts["expected"],
        "precision": share(counts["matched"], counts["found"]),
        "recall": share(counts["matched"], counts["expected"]),
        "f1": share(2 * counts["matched"], counts["found"] + counts["expected"]),
    }


def read_cases(path: Path, shape: type[Case]) -> Iterator[Case]:
    """From a file of JSON lines, or every such file in a folder."""
    if not path.exists():
        raise KeepwordError(f"There is no set of cases at {path}; give its path, or run this in the repository.")
    for file in sorted(path.glob("*.jsonl")) if path.is_dir() else [path]:
        for number, line in enumerate(file.read_bytes().splitlines(), 1):
            try:
                if line.strip():
                    yield shape.model_validate_json(line)
            except ValidationError as error:
                raise KeepwordError(f"{file}, line {number}: {first_problem(error)}.") from error
