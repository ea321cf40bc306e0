"""`keepword eval inspect`: a run's failures, one at a time."""

import cmd
from collections.abc import Callable, Iterable

from keepword.app import load_settings
from keepword.cli.terminal import say, say_lines
from keepword.errors import KeepwordError
from keepword.evals import causes, reports, runs
from keepword.evals.cases import SPLITS
from keepword.evals.outcomes import Failure, Outcome
from keepword.evals.runs import Run, RunPlan
from keepword.evals.suites import SUITES, run_suite

Show = Callable[[Iterable[reports.Table]], None]
_KEYS = ("error_type", "category", "difficulty", "split", "field", "language", "scenario", "subcause")
_RUNS_OFFERED, _LISTED = 9, 40
_HELP = f"""list [FROM]        the cases that failed
N, next, prev      one of them, in detail
filter KEY=VALUE   by {", ".join(_KEYS)}
filter clear, filters
localize           the causes of what is listed
rerun N            try a case again with today's code
summary, help, quit"""


def inspect_run(name: str | None, show: Show, carry_out: Callable[[RunPlan], Run]) -> None:
    try:
        Inspector(runs.load(name) if name else _chosen(carry_out), show).cmdloop()
    except (EOFError, KeyboardInterrupt):
        say()


def _chosen(carry_out: Callable[[RunPlan], Run]) -> Run:
    offered = runs.saved_ids()[:_RUNS_OFFERED]
    for number, name in enumerate(offered, 1):
        say(f"{number}. {name}")
    while True:
        first, *rest = input(
            "A run's number or id, or a suite and a split to start one (commitments dev): "
        ).split() or [""]
        try:
            if first in SUITES and (split := next((one for one in SPLITS if [one] == (rest or ["dev"])), None)):
                return carry_out(RunPlan(suite=first, split=split, model=load_settings().model))
            return runs.load(offered[int(first) - 1] if first.isdecimal() and 0 < int(first) <= len(offered) else first)
        except KeepwordError as refusal:
            say(str(refusal))


class Inspector(cmd.Cmd):
    prompt = "eval> "

    def __init__(self, run: Run, show: Show) -> None:
        super().__init__()
        self._run, self._show, self._place = run, show, 0
        self._filters: dict[str, str] = {}
        self.intro = f"{run.id}: {len(self._failed)} of {len(run.outcomes)} cases failed. Type help for the commands."

    @property
    def _failed(self) -> list[Outcome]:
        """Each with only the failures that pass the filters."""

        def passes(outcome: Outcome, failure: Failure) -> bool:
            return self._filters.items() <= (vars(outcome.tags) | vars(failure)).items()

        kept = ((one, [own for own in one.failures if passes(one, own)]) for one in self._run.outcomes)
        return [one.model_copy(update={"failures": failures}) for one, failures in kept if failures]

    def onecmd(self, line: str) -> bool:
        try:
            return super().onecmd(line)
        except KeepwordError as refusal:
            say(str(refusal))
            return False

    def emptyline(self) -> bool:
        return False

    def default(self, line: str) -> None:
        if not line.isdecimal():
            raise KeepwordError(f'There is no command "{line}"; type help.')
        _detail(self._go_to(line), self._place)

    def _go_to(self, number: str) -> Outcome:
        if not (number.isdecimal() and 0 < int(number) <= len(failed := self._failed)):
            raise KeepwordError(
                f"Give a number from 1 to {len(self._failed)}." if self._failed else "No case is listed."
            )
        self._place = int(number)
        return failed[self._place - 1]

    def do_list(self, start: str) -> None:
        first, failed = max(int(start), 1) if start.isdecimal() else 1, self._failed
        for number, one in enumerate(failed[first - 1 : first - 1 + _LISTED], first):
            say(f"{number}. {one.tags.id} ({one.tags.category}): {', '.join(own.subcause for own in one.failures)}")
        say(f"{len(failed)} in all" + f"; list {first + _LISTED} goes on." * (first + _LISTED <= len(failed)))

    def do_next(self, _: str) -> None:
        self.default(str(self._place + 1))

    def do_prev(self, _: str) -> None:
        self.default(str(max(self._place - 1, 0)))

    def do_filter(self, given: str) -> None:
        key, _, value = (part.strip() for part in given.partition("="))
        if given != "clear" and not (key in _KEYS and value):
            raise KeepwordError(f"Write filter KEY=VALUE, with one of: {', '.join(_KEYS)}.")
        self._filters, self._place = {} if given == "clear" else self._filters | {key: value}, 0
        self.do_filters("")

    def do_filters(self, _: str) -> None:
        say(f"{', '.join(map('='.join, self._filters.items())) or 'No filter'}: {len(self._failed)} listed")

    def do_localize(self, _: str) -> None:
        self._show([reports.causes_table(causes.localize(self._failed))])

    def do_rerun(self, number: str) -> None:
        [again] = run_suite(
            load_settings(), self._run.plan, only=self._go_to(number or str(self._place)).tags.id
        ).outcomes
        _detail(again, self._place)
        say("It still fails." if again.failures else "It passes now.")

    def do_summary(self, _: str) -> None:
        self._show(reports.summary_tables(self._run))

    def do_help(self, arg: str) -> None:
        say_lines(_HELP, "")

    def do_quit(self, _: str) -> bool:
        return True

    do_EOF = do_quit  # noqa: N815


def _detail(outcome: Outcome, number: int) -> None:
    tags = outcome.tags
    say(f"{number}. {tags.id}: {tags.category}, {tags.scenario}, {tags.difficulty}, {tags.language}, {tags.split}")
    for place, line in enumerate(outcome.input):
        say_lines(line, f"{place:>4}  ")
    for checks in outcome.checks:
        say()
        for one in checks:
            say(f"  {one.mark} {one.field}: {one.got}" + f"   (expected: {one.expected})" * (one.mark != "✓"))
    say()
    for failure in outcome.failures:
        say(f"  Cause: {causes.cause_of(failure.subcause)}, {failure.subcause}. {causes.repair_of(failure.subcause)}")
