"""A run, and how it is kept on disk."""

import json
import re
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from pydantic import BaseModel

from keepword.errors import KeepwordError
from keepword.evals.cases import Split, read_cases
from keepword.evals.causes import cause_of
from keepword.evals.outcomes import Outcome

RUNS = Path("runs")


class RunPlan(BaseModel):
    """With no `path` it is the repository's corpus, and with no `split` every case."""

    suite: str
    path: Path | None = None
    split: Split | None = None
    limit: int | None = None
    model: str = "local"
    repeat: int = 1
    is_judged: bool = False


@dataclass
class Run:
    plan: RunPlan
    outcomes: list[Outcome]
    id: str | None = None

    @property
    def title(self) -> str:
        plan = self.plan
        return ", ".join(map(str, filter(None, (plan.suite, plan.path, plan.split, plan.model))))


def save(run: Run, now: datetime) -> Path:
    """Gives it its id. Only the owner can read the folder, since their own cases quote their chats."""
    plan = run.plan
    name = (
        re.sub(r"[^\w.]+", "-", f"{now:%Y%m%d-%H%M%S}-{plan.suite}-{plan.split or 'all'}-{plan.model}")
        + "-judge" * plan.is_judged
    )
    run.id = next(
        one for one in (name, *(f"{name}-{number}" for number in range(2, 1000))) if not (RUNS / one).exists()
    )
    (folder := RUNS / run.id).mkdir(0o700, parents=True)
    failures = [
        one.tags.model_dump() | failure.model_dump() | {"cause": cause_of(failure.subcause)}
        for one in run.outcomes
        for failure in one.failures
    ]
    (folder / "predictions.jsonl").write_text("".join(f"{one.model_dump_json()}\n" for one in run.outcomes), "utf-8")
    (folder / "failures.jsonl").write_text(
        "".join(f"{json.dumps(one, ensure_ascii=False)}\n" for one in failures), "utf-8"
    )
    (folder / "plan.jsonl").write_text(plan.model_dump_json(), "utf-8")
    return folder


def saved_ids() -> list[str]:
    """The latest first."""
    plans = sorted(RUNS.glob("*/plan.jsonl"), key=lambda one: (one.stat().st_mtime_ns, one), reverse=True)
    return [one.parent.name for one in plans]


def load(name: str | None) -> Run:
    """By its folder, its id or a part of that. With none, the latest."""
    fitting = [one for one in saved_ids() if (name or "") in one]
    if name and Path(name, "plan.jsonl").is_file():
        folder = Path(name)
    elif name in fitting or len(fitting) == 1 or (fitting and not name):
        folder = RUNS / (name if name and name in fitting else fitting[0])
    else:
        problem = (
            f'Several runs fit "{name}"' if fitting else f'There is no run "{name}"' if name else "No run is saved"
        )
        raise KeepwordError(
            f"{problem} in {RUNS}/; `keepword eval run` makes one, and `keepword eval runs` lists them."
        )
    [plan] = read_cases(folder / "plan.jsonl", RunPlan)
    return Run(plan, list(read_cases(folder / "predictions.jsonl", Outcome)), folder.name)
