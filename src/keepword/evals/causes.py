"""Puts failures under their root causes, the most worthwhile repair first."""

import tomllib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.resources import files

from keepword.evals.outcomes import Outcome

_ENTRIES = {
    subcause: {"cause": cause, **entry}
    for cause, own in tomllib.loads(files(__package__).joinpath("causes.toml").read_text("utf-8")).items()
    for subcause, entry in own.items()
}
# An item that is clumsily worded is still on the list.
_HARM = {"action normalisation": 0.2, "context noise": 0.1, "rule broken": 3.0}


@dataclass(frozen=True)
class Finding:
    cause: str
    subcause: str
    failures: int
    impact: float
    confidence: float
    cost: int
    priority: float
    repair_type: str
    repair: str
    cases: list[str]


def cause_of(subcause: str) -> str:
    return str(_ENTRIES[subcause]["cause"])


def repair_of(subcause: str) -> str:
    return str(_ENTRIES[subcause]["repair"])


def localize(outcomes: Iterable[Outcome]) -> list[Finding]:
    cases = defaultdict(list)
    for outcome in outcomes:
        for failure in outcome.failures:
            cases[failure.subcause].append(outcome.tags.id)
    return sorted((_finding(*one) for one in cases.items()), key=lambda one: (-one.priority, one.subcause))


def _finding(subcause: str, cases: list[str]) -> Finding:
    entry = _ENTRIES[subcause]
    impact = round(len(cases) * _HARM.get(entry["cause"], 1), 1)
    return Finding(
        cause=entry["cause"],
        subcause=subcause,
        failures=len(cases),
        impact=impact,
        confidence=entry["confidence"],
        cost=entry["cost"],
        priority=round(impact * entry["confidence"] / entry["cost"], 2),
        repair_type=entry["type"],
        repair=entry["repair"],
        cases=list(dict.fromkeys(cases)),
    )
