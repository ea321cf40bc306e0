"""A run's figures, its causes and its difference from another, as tables for a screen or for Markdown."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from keepword.errors import KeepwordError
from keepword.evals import commitments, scores
from keepword.evals.causes import Finding
from keepword.evals.runs import Run
from keepword.evals.suites import SUITES

CHANGES = ("fixed", "new", "persistent")


@dataclass(frozen=True)
class Table:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]

    @property
    def cells(self) -> list[list[str]]:
        return [[f"{one:.3f}" if isinstance(one, float) else str(one) for one in row] for row in self.rows]


def markdown(title: str, tables: Iterable[Table]) -> str:
    def line(cells: Iterable[str]) -> str:
        escaped = (
            " ".join(cell.split()).replace("|", "\\|").replace("<", "&lt;").replace("[", "\\[") for cell in cells
        )
        return f"| {' | '.join(escaped)} |\n"

    parts = (
        f"\n## {one.title}\n\n" + "".join(map(line, (one.headings, ["---"] * len(one.headings), *one.cells)))
        for one in tables
    )
    return f"# {title}\n" + "".join(parts)


def summary(run: Run) -> dict[str, Any]:
    """`groups` are the languages, or for a public set its own parts."""
    suite, outcomes = SUITES[run.plan.suite], run.outcomes
    groups = {
        "groups": scores.grouped(outcomes, "language") | {scores.OVERALL: outcomes},
        "categories": scores.grouped(outcomes, "category"),
    }
    middle, slow = np.quantile([1000 * one.seconds for one in outcomes], [0.5, 0.95]).round(1).tolist()
    return {
        "suite": run.plan.suite,
        "run": run.id,
        **{
            kind: {name: suite.figures(scores.total(own)) for name, own in found.items()}
            for kind, found in groups.items()
        },
        "intervals": {
            kind: {name: scores.intervals(own, suite.figures) for name, own in found.items()}
            for kind, found in groups.items()
        },
        "latency_ms": {"p50": middle, "p95": slow},
        "tokens": sum(one.tokens for one in outcomes),
        "pass_k": {
            "k": run.plan.repeat,
            "share": sum(one.passes == run.plan.repeat for one in outcomes) / len(outcomes),
        },
        "judged": commitments.judged_figures(scores.total(outcomes)) if run.plan.is_judged else None,
    }


def _between(ends: Sequence[float] | None) -> str:
    return f"{ends[0]:.2f} to {ends[1]:.2f}" if ends else ""


def summary_tables(run: Run) -> list[Table]:
    found, (headline, *others) = summary(run), SUITES[run.plan.suite].shown.split()
    intervals, latency = found["intervals"], found["latency_ms"]
    overall = [
        (name, value, _between(intervals["groups"][scores.OVERALL].get(name)))
        for name, value in found["groups"][scores.OVERALL].items()
    ]
    overall += [(f"pass^{run.plan.repeat}", found["pass_k"]["share"], ""), ("tokens", found["tokens"], "")]
    overall += [("ms a case, p50 and p95", f"{latency['p50']:.0f} and {latency['p95']:.0f}", "")]
    tables = [Table("Overall", ("figure", "value", "95% interval"), overall)]
    for kind, title in (("groups", "By language or group"), ("categories", "By category")):
        rows = [
            (name, own[headline], _between(intervals[kind][name][headline]), *map(own.get, others))
            for name, own in found[kind].items()
        ]
        tables += [Table(title, ("", headline, "95% interval", *others), rows)] * (len(rows) > 1)
    if found["judged"]:
        tables.append(Table("With the judge's word", ("figure", "value"), list(found["judged"].items())))
    return tables


def causes_table(findings: Iterable[Finding]) -> Table:
    rows = [
        (one.cause, one.subcause, one.failures, f"{one.priority:.1f}", one.repair_type, one.repair) for one in findings
    ]
    return Table(
        "Causes, by impact × confidence / cost", ("cause", "subcause", "failures", "priority", "type", "repair"), rows
    )


def changes(before: Run, after: Run) -> list[dict[str, str]]:
    """A row for each failure of the cases that both runs have."""
    if before.plan.suite != after.plan.suite:
        raise KeepwordError(f"One run is of {before.plan.suite} and the other of {after.plan.suite}.")
    earlier, rows = {one.tags.id: one for one in before.outcomes}, []
    if not (shared := [one for one in after.outcomes if one.tags.id in earlier]):
        raise KeepwordError("Those runs have no case in common.")
    for outcome in shared:
        # An item that was not expected can change its wording and still be the same fault.
        was, now = (
            Counter(
                (one.error_type, one.field or "", one.subject * (one.error_type != "extra")) for one in own.failures
            )
            for own in (earlier[outcome.tags.id], outcome)
        )
        tags = outcome.tags.model_dump(include={"id", "category", "scenario"})
        for change, keys in zip(CHANGES, (was - now, now - was, was & now), strict=True):
            rows += [tags | {"change": change, "failure": " ".join(filter(None, key))} for key in keys.elements()]
    return rows


def comparison_tables(before: Run, after: Run) -> list[Table]:
    rows, suite = changes(before, after), SUITES[after.plan.suite]
    shared = {one.tags.id for one in before.outcomes} & {one.tags.id for one in after.outcomes}
    was, now = (
        suite.figures(scores.total(one for one in run.outcomes if one.tags.id in shared)) for run in (before, after)
    )
    tables = [
        Table(
            "Figures",
            ("", "before", "after", "change"),
            [(name, was[name], now[name], now[name] - was[name]) for name in now],
        )
    ]
    for tag in ("category", "scenario"):
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for row in rows:
            counts[row[tag]][row["change"]] += 1
        tables.append(
            Table(
                f"Failures by {tag}",
                ("", *CHANGES),
                [(name, *(own[one] for one in CHANGES)) for name, own in sorted(counts.items())],
            )
        )
    listed = [
        (row["change"], row["id"], row["failure"])
        for change in ("new", "fixed")
        for row in rows
        if row["change"] == change
    ]
    return [*tables, Table("New and fixed", ("", "case", "failure"), listed)]
