"""Scores what is read from single lines: promise or request, dates, and language."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from keepword.app import App
from keepword.evals.cases import Case, Tags, read_cases
from keepword.evals.outcomes import Outcome, Trial, of_one_label
from keepword.extraction.local.explanation import dates_in, explain
from keepword.language.calendar import Calendar
from keepword.language.identify import identify

_CALENDAR = Calendar.for_zone(ZoneInfo("UTC"))


class TaskCase(BaseModel):
    text: str
    source: str
    task: bool | None
    weight: int = 1


class Value(BaseModel):
    value: str | None = None


class DateCase(BaseModel):
    lang: str
    text: str
    reference: datetime
    kind: str
    expected: Value
    alternatives: list[Value] = []
    note: str | None = None


class TurnCase(BaseModel):
    text: str
    system: str = ""
    answer: str | None
    date: str | None
    time: str | None


class LanguageCase(BaseModel):
    text: str
    lang: str
    variant: str


def _trials(
    path: Path, shape: type[Case], group: Callable[[Case], str | None], run: Callable[[Case], Outcome]
) -> Iterator[Trial]:
    """A case with no group is not scored."""
    for number, case in enumerate(read_cases(path, shape), 1):
        if name := group(case):
            yield Trial(Tags(language=name).placed(path, f"{name}-{number}"), partial(run, case))


def tasks(app: App, path: Path) -> Iterator[Trial]:
    def run(case: TaskCase) -> Outcome:
        reading = explain(app.local_engine, case.text, datetime.now(UTC), _CALENDAR)
        found, expected = reading.promise or reading.request, bool(case.task)
        outcome = of_one_label(case.text, expected, found, found == expected)
        outcome.counts |= {"expected": int(expected), "found": found * case.weight, "matched": int(found and expected)}
        return outcome

    return _trials(path, TaskCase, lambda case: None if case.task is None else case.source, run)


def dates(_: App, path: Path) -> Iterator[Trial]:
    """Single days and times, less rows whose value rests on a convention. The first date found must be the one."""

    def run(case: DateCase) -> Outcome:
        got = None
        if found := dates_in(case.text, identify(case.text), case.reference, _CALENDAR):
            when = found[0][1]
            got = when.date.isoformat() + (f"T{when.time:%H:%M}" if when.time and case.kind == "datetime" else "")
        right = got in [one.value[:16] for one in (case.expected, *case.alternatives) if one.value]
        return of_one_label(case.text, case.expected.value, got, right)

    return _trials(
        path, DateCase, lambda case: case.lang if case.kind in ("date", "datetime") and not case.note else None, run
    )


def languages(_: App, path: Path) -> Iterator[Trial]:
    def run(case: LanguageCase) -> Outcome:
        return of_one_label(case.text, case.lang, got := identify(case.text), got == case.lang)

    return _trials(path, LanguageCase, lambda case: case.variant, run)


def turns(app: App, path: Path) -> Iterator[Trial]:
    """As `keepword understand` reads each turn after the one before it. The first date and time found must be right."""
    at = datetime(2019, 3, 1, 6, tzinfo=UTC)

    def answer(case: TurnCase) -> Outcome:
        got = app.explain(case.text, at, _CALENDAR, case.system or None).answer
        return of_one_label(case.text, case.answer, got, got == case.answer)

    def moment(case: TurnCase) -> Outcome:
        found = [when for _, when in app.explain(case.text, at, _CALENDAR, case.system or None).dates]
        day = next((f"{one.date}" for one in found if len(found) == 1 or not one.time or one.date != at.date()), None)
        time = next((f"{one.time:%H:%M}" for one in found if one.time), None)
        expected, got = (
            " ".join(filter(None, own)) for own in ((case.date, case.time), (case.date and day, case.time and time))
        )
        return of_one_label(case.text, expected, got, got == expected)

    yield from _trials(path, TurnCase, lambda case: case.answer and "yes or no", answer)
    yield from _trials(path, TurnCase, lambda case: (case.date or case.time) and "date and time", moment)
