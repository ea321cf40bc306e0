"""The figures under which the dev split must not fall."""

from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import inf
from multiprocessing import get_context
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from keepword.errors import KeepwordError
from keepword.evals import scores
from keepword.evals.runs import RunPlan
from keepword.evals.suites import SUITES, run_suite
from keepword.files.yaml import read_yaml
from keepword.settings import Settings

_SUITES_AT_ONCE = 2


class Floor(BaseModel):
    """`path` is below the corpus."""

    model_config = ConfigDict(extra="forbid")

    path: Path = Path("dev")
    at_least: dict[str, float] = {}
    at_most: dict[str, float] = {}


def shortfalls(settings: Settings, corpus: Path, note: Callable[[str], None]) -> Iterator[str]:
    """Of the local engine."""
    floors = read_yaml(corpus / "floors.yaml", dict[str, Floor])
    if unknown := floors.keys() - SUITES.keys():
        raise KeepwordError(f'floors.yaml names a suite "{min(unknown)}" that does not exist.')
    plans = [RunPlan(suite=name, path=corpus / floor.path) for name, floor in floors.items()]
    with ProcessPoolExecutor(_SUITES_AT_ONCE, get_context("spawn")) as pool:
        scored = list(pool.map(partial(_figures, settings), plans))
    for (name, floor), figures in zip(floors.items(), scored, strict=True):
        for figure in floor.at_least | floor.at_most:
            if figure not in figures:
                raise KeepwordError(f'The suite {name} has no figure "{figure}".')
            note(line := f"{name} {figure}: {figures[figure]:.3f}")
            if not floor.at_least.get(figure, -inf) <= figures[figure] <= floor.at_most.get(figure, inf):
                yield f"{line} is past its floor of {(floor.at_least | floor.at_most)[figure]}."


def _figures(settings: Settings, plan: RunPlan) -> Mapping[str, float]:
    return SUITES[plan.suite].figures(scores.total(run_suite(settings, plan).outcomes))
