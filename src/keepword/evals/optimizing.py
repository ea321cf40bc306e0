"""Tunes the extraction prompt with GEPA, which has a model reflect on the failures."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Any

from keepword.errors import KeepwordError
from keepword.evals.commitments import try_thread
from keepword.evals.outcomes import Outcome
from keepword.evals.threads import ThreadCase, thread_cases
from keepword.extraction.llm_engine import LlmEngine, prompt_of
from keepword.llm import ask_once
from keepword.settings import Settings

try:
    from gepa.api import optimize as evolve
    from gepa.core.adapter import EvaluationBatch, ProposalFn
except ImportError as error:
    raise KeepwordError('Tuning a prompt needs the extra: pip install "keepword[optimize]".') from error


@dataclass(frozen=True)
class Tuned:
    """Scores on dev. `file` is None if no prompt did better."""

    before: float
    after: float
    file: Path | None


def _score(outcome: Outcome) -> float:
    """F1, in which a match counts half unless its due day and status are right too."""
    counts = outcome.counts
    size = counts["expected"] + counts["found"]
    return (counts.get("matched", 0) + counts.get("all_right", 0)) / size if size else 1.0


class _Adapter:
    propose_new_texts: ProposalFn | None = None

    def __init__(self, settings: Settings, progress: Callable[[int], None]) -> None:
        self._settings, self._progress = settings, progress

    def evaluate(self, batch: list[ThreadCase], candidate: dict[str, str], capture_traces: bool = False) -> Any:
        engine = LlmEngine(self._settings, candidate["prompt"])
        outcomes = [try_thread(engine, case) for case in batch]
        self._progress(len(batch))
        return EvaluationBatch([one.predicted for one in outcomes], list(map(_score, outcomes)), outcomes)

    def make_reflective_dataset(
        self, candidate: dict[str, str], eval_batch: Any, components_to_update: list[str]
    ) -> Mapping[str, Sequence[Mapping[str, Any]]]:
        return {
            "prompt": [
                {"Chat": one.input, "Read as": one.predicted, "Feedback": list(map(str, one.failures)) or "Right."}
                for one in eval_batch.trajectories
            ]
        }

    def log(self, message: str) -> None:
        """GEPA would print each prompt, with whatever it has copied from the chats."""


def optimize(
    settings: Settings, path: Path, folder: Path, budget: int, limit: int, progress: Callable[[int], None]
) -> Tuned:
    """`budget` is how many threads may be read in all, and `limit` how many dev threads score a prompt."""
    if settings.model == "local":
        raise KeepwordError("There is no prompt to tune without an LLM; name one with --model or KEEPWORD_MODEL.")
    cases = list(thread_cases(path))
    train, dev = ([case for tags, case in cases if tags.split == split] for split in ("train", "dev"))
    if not (train and dev):
        raise KeepwordError(f"Tuning needs cases in both the train and the dev split of {path}.")
    dev, adapter, first = dev[:: -(-len(dev) // limit)], _Adapter(settings, progress), {"prompt": prompt_of(settings)}
    result: Any = evolve(
        first,
        train,
        dev,
        adapter=adapter,
        reflection_lm=lambda prompt: ask_once(settings, "", str(prompt), str),
        max_metric_calls=budget,
        logger=adapter,
    )
    before, best = result.val_aggregate_scores[0], result.candidates[result.best_idx]
    # The best of many was partly lucky, so it is read once more.
    after = before if best == first else mean(adapter.evaluate(dev, best).scores)
    if after <= before:
        return Tuned(before, after, None)
    folder.mkdir(parents=True, exist_ok=True)
    file = next(one for number in range(2, 1000) if not (one := folder / f"commitments.v{number}.md").exists())
    file.write_text(best["prompt"], "utf-8")
    return Tuned(before, after, file)
