"""Turns counts into figures, with their confidence intervals."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from keepword.evals.outcomes import Outcome

Figures = dict[str, float]
Scoring = Callable[[Counter[str]], Figures]
OVERALL = "all"
_RESAMPLES = 400


def share(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


def shares(*totals: str, **parts: tuple[str, str]) -> Scoring:
    """Each of `parts` is a count over another. `totals` are shown as they are."""
    return lambda counts: (
        {"cases": counts["cases"]}
        | {name: share(counts[part], counts[whole]) for name, (part, whole) in parts.items()}
        | {name: counts[name] for name in totals}
    )


accuracy = shares(accuracy=("right", "cases"))


def retrieval(counts: Counter[str]) -> Figures:
    return {
        "expected": counts["expected"],
        "precision": share(counts["matched"], counts["found"]),
        "recall": share(counts["matched"], counts["expected"]),
        "f1": share(2 * counts["matched"], counts["found"] + counts["expected"]),
    }


def total(outcomes: Iterable[Outcome]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for one in outcomes:
        counts.update(one.counts)
    return counts


def grouped(outcomes: Iterable[Outcome], tag: str) -> dict[str, list[Outcome]]:
    groups = defaultdict(list)
    for one in outcomes:
        groups[getattr(one.tags, tag)].append(one)
    return dict(sorted(groups.items()))


def intervals(outcomes: Sequence[Outcome], scoring: Scoring) -> dict[str, tuple[float, float]]:
    """95%, of each share, by drawing the cases again with replacement."""
    names = list(total(outcomes))
    table = np.array([[one.counts.get(name, 0) for name in names] for one in outcomes])
    draws = np.random.default_rng(0).multinomial(len(table), np.full(len(table), 1 / len(table)), _RESAMPLES)
    samples = [scoring(Counter(dict(zip(names, row, strict=True)))) for row in (draws @ table).tolist()]
    ends = {name: np.quantile([one[name] for one in samples], [0.025, 0.975]) for name in samples[0]}
    return {
        name: (float(low), float(high)) for name, (low, high) in ends.items() if isinstance(samples[0][name], float)
    }
