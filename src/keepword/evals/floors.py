"""The figures under which the dev split must not fall."""

from collections.abc import Callable, Iterator
from math import inf
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from keepword.errors import KeepwordError
from keepword.evals import scores
from keepword.evals.runs import Plan
from keepword.evals.suites import SUITES, run_suite
from keepword.files.yaml import read_yaml
from keepword.settings import Settings


class Floor(BaseModel):
    """`path` is below the corpus."""

    model_config = ConfigDict(extra="forbid")

    path: Path = Path("dev")
    at_least: dict[str, float] = {}
    at_most: dict[str, float] = {}


def shortfalls(settings: Settings, corpus: Path, note: Callable[[str], None]) -> Iterator[str]:
    """Of the local engine."""
    for name, floor in read_yaml(corpus / "floors.yaml", dict[str, Floor]).items():
        if name not in SUITES:
            raise KeepwordError(f'floors.yaml names a suite "{name}" that does not exist.')
        figures = SUITES[name].figures(
            scores.total(run_suite(settings, Plan(suite=name, path=corpus / floor.path)).outcomes)
        )
        for figure in floor.at_least | floor.at_most:
            if figure not in figures:
                raise KeepwordError(f'The suite {name} has no figure "{figure}".')
            note(line := f"{name} {figure}: {figures[figure]:.3f}")
            if not floor.at_least.get(figure, -inf) <= figures[figure] <= floor.at_most.get(figure, inf):
                yield f"{line} is past its floor of {(floor.at_least | floor.at_most)[figure]}."
