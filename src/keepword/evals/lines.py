"""Scores what is read from single lines: promise or request, dates, and language."""

from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from keepword.app import App
from keepword.evals.scores import Report, accuracy, read_cases, retrieval
from keepword.extraction.local.engine import LocalEngine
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


def score_tasks(engine: LocalEngine, path: Path) -> Report:
    report = Report(retrieval)
    for case in read_cases(path, TaskCase):
        if case.task is not None:
            reading = explain(engine, case.text, datetime.now(UTC), _CALENDAR)
            found = reading.promise or reading.request
            report.add(case.source, expected=case.task, found=found * case.weight, matched=found and case.task)
            if found != case.task:
                report.failures.append(f"{'not expected' if found else 'missed'}: {case.text}")
    return report


def score_dates(path: Path) -> Report:
    """Single days and times, less rows whose value rests on a convention. The first date found must be the one."""
    report = Report(accuracy)
    for case in read_cases(path, DateCase):
        if case.kind not in ("date", "datetime") or case.note:
            continue
        got = None
        if dates := dates_in(case.text, identify(case.text), case.reference, _CALENDAR):
            when = dates[0][1]
            got = when.date.isoformat() + (f"T{when.time:%H:%M}" if when.time and case.kind == "datetime" else "")
        right = got in [one.value[:16] for one in (case.expected, *case.alternatives) if one.value]
        report.add(case.lang, cases=1, right=right)
        if not right:
            report.failures.append(f"{got}, not {case.expected.value}: {case.text}")
    return report


def score_languages(path: Path) -> Report:
    report = Report(accuracy)
    for case in read_cases(path, LanguageCase):
        got = identify(case.text)
        report.add(case.variant, cases=1, right=got == case.lang)
        if got != case.lang:
            report.failures.append(f"{got}, not {case.lang}: {case.text}")
    return report


def score_turns(app: App, path: Path) -> Report:
    """As `keepword understand` reads each turn after the one before it. The first date and time found must be right."""
    report, at = Report(accuracy), datetime(2019, 3, 1, 6, tzinfo=UTC)
    for case in read_cases(path, TurnCase):
        if not (case.answer or case.date or case.time):
            continue
        reading = app.explain(case.text, at, _CALENDAR, case.system or None)
        day = next(
            (
                when.date.isoformat()
                for text, when in reading.dates
                if len(reading.dates) == 1 or not when.time or when.date != at.date()
            ),
            None,
        )
        time = next((f"{when.time:%H:%M}" for _, when in reading.dates if when.time), None)
        checks = {"yes or no": (case.answer, reading.answer)}
        checks["date and time"] = (
            " ".join(filter(None, (case.date, case.time))),
            " ".join(filter(None, (case.date and day, case.time and time))),
        )
        for name, (expected, got) in checks.items():
            if expected:
                report.add(name, cases=1, right=got == expected)
                if got != expected:
                    report.failures.append(f"{got}, not {expected}: {case.text}")
    return report
