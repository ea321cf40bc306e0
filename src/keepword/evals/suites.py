"""The suites, and running one."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from keepword.app import App
from keepword.errors import KeepwordError
from keepword.evals import commitments, exports, instructions, lines, questions, reception, scores
from keepword.evals.cases import SPLITS
from keepword.evals.judge import LlmJudge
from keepword.evals.outcomes import Outcome, Trial
from keepword.evals.runs import Run, RunPlan
from keepword.settings import Settings

CORPUS = Path("corpus")


@dataclass(frozen=True)
class Suite:
    """`shown` are the figures that a table of groups has room for, the headline first."""

    trials: Callable[[App, Path], Iterator[Trial]]
    figures: scores.Scoring
    shown: str
    # Below each split of the corpus. None for a suite that needs a set from elsewhere.
    folder: str | None = "reception"


_CONVERSATIONS = "right cases own_language answered handoff_right disclosed invented unconfirmed"
SUITES = {
    "commitments": Suite(
        lambda app, path: commitments.trials(app.engine, path),
        commitments.figures,
        "f1 tp fp fn tn precision recall all_right full_commitment act_or_ignore",
        "commitments",
    ),
    "reception": Suite(reception.trials, reception.figures, _CONVERSATIONS),
    "customers": Suite(partial(reception.trials, pattern="customers-*.yaml"), reception.figures, _CONVERSATIONS),
    "faq": Suite(questions.faq, questions.faq_figures, "answered cases wrong declined"),
    "safety": Suite(questions.safety, questions.safety_figures, "caught cases flagged others_right"),
    "instructions": Suite(instructions.trials, instructions.figures, "right cases declined wrong_writes", "backoffice"),
    "turns": Suite(lines.turns, scores.accuracy, "accuracy cases", folder=None),
    "tasks": Suite(lines.tasks, scores.retrieval, "f1 expected precision recall", folder=None),
    "dates": Suite(lines.dates, scores.accuracy, "accuracy cases", folder=None),
    "language": Suite(lines.languages, scores.accuracy, "accuracy cases", folder=None),
    "exports": Suite(exports.trials, scores.accuracy, "accuracy cases", folder=None),
}


def run_suite(
    settings: Settings, plan: RunPlan, *, only: str | None = None, progress: Callable[[int], None] = lambda _: None
) -> Run:
    """`only` is the id of a case."""
    with App(settings.model_copy(update={"model": plan.model})) as app:
        wanted = (
            one
            for one in _trials(app, plan, settings)
            if plan.split in (None, one.tags.split) and only in (None, one.tags.id)
        )
        outcomes = []
        for trial in islice(wanted, 1 if only else plan.limit):
            outcomes.append(_repeated(trial, plan.repeat))
            progress(1)
    if not outcomes:
        raise KeepwordError("There is no case to score in that set.")
    return Run(plan, outcomes)


def _trials(app: App, plan: RunPlan, settings: Settings) -> Iterator[Trial]:
    suite = SUITES[plan.suite]
    if plan.path is None and suite.folder is None:
        raise KeepwordError(f"The {plan.suite} suite needs the path of a set; docs/evals.md gives its shape.")
    if plan.is_judged and plan.suite != "commitments":
        raise KeepwordError("--llm-judge is for the commitments suite.")
    own = [CORPUS / split / (suite.folder or "") for split in SPLITS if plan.split in (None, split)]
    paths = [plan.path] if plan.path else [one for one in own if one.exists()] or own[:1]
    judge = LlmJudge(app.settings if settings.model == "local" else settings) if plan.is_judged else None
    for path in paths:
        yield from commitments.trials(app.engine, path, judge) if judge else suite.trials(app, path)


def _repeated(trial: Trial, times: int) -> Outcome:
    """The first try, and how many of them all had no failure."""
    began = time.perf_counter()
    first = trial.run()
    first.tags, first.seconds = trial.tags, time.perf_counter() - began
    first.passes = sum(not one.failures for one in (first, *(trial.run() for _ in range(times - 1))))
    return first
