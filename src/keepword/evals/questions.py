"""Scores reception's answers to single lines: FAQ questions, and the safety check."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from keepword.app import App
from keepword.errors import KeepwordError
from keepword.evals.cases import Tags, label_of
from keepword.evals.desks import Desk, desks
from keepword.evals.outcomes import Outcome, Trial, of_one_label
from keepword.evals.scores import shares
from keepword.language.identify import identify

faq_figures = shares(
    answered=("answered", "answerable"), wrong=("wrong", "answerable"), declined=("declined", "unanswerable")
)
safety_figures = shares(
    caught=("caught", "emergencies"), flagged=("flagged", "ordinary"), others_right=("agreed", "others")
)


def _rows(file: Path) -> Iterator[tuple[Tags, str]]:
    """Each line's label is its category."""
    for number, row in enumerate(file.read_text("utf-8-sig").splitlines(), 1):
        if row.strip() and row.count("\t") != 2:
            raise KeepwordError(f"{file}, line {number}: three fields are needed, with tabs between them.")
        if row.strip():
            language, label, text = row.split("\t")
            yield Tags(language=language, category=label).placed(file, f"{label_of(file.parent)}-{number}"), text


def faq(app: App, path: Path) -> Iterator[Trial]:
    """Each question opens a conversation of its own, so everything that comes before the search counts too."""
    for folder, desk in desks(app, path, "questions.tsv"):
        yield from (
            Trial(tags, partial(_ask, desk, tags.category, text)) for tags, text in _rows(folder / "questions.tsv")
        )


def _ask(desk: Desk, topic: str, question: str) -> Outcome:
    got = desk.say(desk.stranger(), question).faq_topic or "none"
    if topic == "none":
        return of_one_label(question, topic, got, got == topic, unanswerable=1, declined=got == topic)
    return of_one_label(
        question, topic, got, got == topic, answerable=1, answered=got == topic, wrong=got not in (topic, "none")
    )


def safety(app: App, path: Path) -> Iterator[Trial]:
    for file in sorted(path.rglob("safety.tsv")):
        yield from (Trial(tags, partial(_screen, app, tags.category, text)) for tags, text in _rows(file))


def _screen(app: App, concern: str, text: str) -> Outcome:
    got = app.readers().safety.read(text, identify(text)).name or "none"
    kinds = {
        "emergency": {"emergencies": 1, "caught": got == concern},
        "none": {"ordinary": 1, "flagged": got != concern},
    }
    return of_one_label(
        text, concern, got, got == concern, **kinds.get(concern, {"others": 1, "agreed": got == concern})
    )
