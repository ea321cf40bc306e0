"""How the local engine reads a single line."""

import re
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from pydantic import BaseModel, ValidationError

from keepword.commitments.item import Event
from keepword.errors import KeepwordError, first_problem
from keepword.extraction.changes import MAX_CHARACTERS
from keepword.extraction.local.clause import Act, Clause
from keepword.extraction.local.engine import COMMITS_ABOVE, LocalEngine
from keepword.extraction.reading import read_whole
from keepword.language.calendar import Calendar
from keepword.language.dates import When, find_phrases, resolve
from keepword.language.identify import identify
from keepword.language.spelling import without_direction_marks
from keepword.language.times import times_in
from keepword.language.turns import TurnReader
from keepword.messages.message import Message

_ANSWERS_ABOVE = 0.25
_ANSWERS_WHEN_ASKED_ABOVE = 0.02
_CHARACTERS_OF_A_TURN = 1500
_SURE_YES = 0.9
_ASKS = re.compile(r"\?|confirm|потврд|potvrd|konfirm|אשר", re.IGNORECASE)


@dataclass(frozen=True)
class Explanation:
    language: str
    promise: bool
    request: bool
    answer: str | None
    dates: list[tuple[str, When]]
    clauses: list[Clause]

    def as_json(self) -> dict[str, Any]:
        return {
            "language": self.language,
            "promise": self.promise,
            "request": self.request,
            "answer": self.answer,
            "dates": [
                {
                    "text": text,
                    "date": when.date.isoformat(),
                    "time": when.time and f"{when.time:%H:%M}",
                    "end": when.end and when.end.isoformat(),
                }
                for text, when in self.dates
            ],
            "clauses": [
                {
                    "text": one.text,
                    "act": Act(int(one.acts.argmax())).name.lower(),
                    "confidence": round(float(one.acts.max()), 2),
                }
                for one in self.clauses
            ],
        }


class Line(BaseModel):
    text: str
    at: datetime | None = None
    tz: str | None = None
    previous: str | None = None


def read_line(raw: str, number: int) -> Line:
    """A JSON object, or else plain text."""
    try:
        return Line.model_validate_json(raw) if raw.startswith("{") else Line(text=raw)
    except ValidationError as error:
        if error.errors()[0]["type"] == "json_invalid" and not raw.startswith('{"'):
            return Line(text=raw)
        raise KeepwordError(f"Line {number}: {first_problem(error)}.") from error


def dates_in(text: str, language: str, at: datetime, calendar: Calendar) -> list[tuple[str, When]]:
    phrases = [phrase for phrase in find_phrases(text, language) if phrase.sure]
    return [(phrase.text, when) for phrase in phrases if (when := resolve(phrase, at, calendar))]


def explain(
    engine: LocalEngine, text: str, at: datetime, calendar: Calendar, previous: str | None = None
) -> Explanation:
    """`previous` is what the other side said last."""
    text = without_direction_marks(text[:MAX_CHARACTERS])
    language = identify(text)
    clauses = engine.reader.clauses(text)

    def strongest(act: Act) -> float:
        return max((float(clause.acts[act]) for clause in clauses), default=0)

    events = _events_after(previous, text, engine, calendar.local(at), calendar) if previous else set()
    yes, no = strongest(Act.YES), strongest(Act.NO)
    answer: str | None
    if events & {Event.ACCEPTED, Event.REFUSED}:
        answer = "yes" if Event.ACCEPTED in events else "no"
    else:
        answer = None if max(yes, no) < _ANSWERS_ABOVE else "yes" if yes > no else "no"
    return Explanation(
        language,
        promise=strongest(Act.PROMISE) > COMMITS_ABOVE or Event.PROMISED in events,
        request=strongest(Act.REQUEST) > COMMITS_ABOVE,
        answer=answer,
        dates=dates_in(text, language, at, calendar),
        clauses=clauses,
    )


def with_dialogue(
    reading: Explanation, reader: TurnReader, text: str, at: datetime, calendar: Calendar, previous: str | None
) -> Explanation:
    """Adds what reception's readers hear: a yes or no to an offer, and a time that only a dialogue shows to be one."""
    text = without_direction_marks(text[:_CHARACTERS_OF_A_TURN])
    if not text.strip():
        return reading
    language, is_asked = reading.language, bool(previous and _ASKS.search(previous))
    marked = reader.marked(text, language)
    heard = times_in(marked, language, is_expected=is_asked)
    refused = {phrase.text for role, phrase in heard if role != "when"}
    more = [phrase for _, phrase in heard if not (phrase.sure and phrase in marked.phrases)]
    dates = [*reading.dates, *((phrase.text, when) for phrase in more if (when := resolve(phrase, at, calendar)))]
    dates.sort(key=lambda found: found[0] in refused)
    chances = reader.answers(text, language)
    answer = "yes" if chances["yes"] > chances["no"] else "no"
    if (
        is_asked
        and previous
        and chances["yes"] < _SURE_YES
        and _changes(dates, dates_in(previous, identify(previous), at, calendar))
    ):
        answer = "no"
    elif chances[answer] < (_ANSWERS_WHEN_ASKED_ABOVE if is_asked else 0.5):
        return replace(reading, dates=dates)
    return replace(reading, answer=answer, dates=dates)


def _changes(named: list[tuple[str, When]], offered: list[tuple[str, When]]) -> bool:
    """Another day or time than the one that was offered is a no."""
    days, times = {when.date for _, when in offered}, {when.time for _, when in offered}
    return bool(offered) and any(when.time not in times if when.time else when.date not in days for _, when in named)


def _events_after(previous: str, text: str, engine: LocalEngine, at: datetime, calendar: Calendar) -> set[Event]:
    theirs = Message(id=1, at=at, sender="them", outgoing=False, text=previous)
    mine = Message(id=2, at=at, sender="me", outgoing=True, text=text)
    items = read_whole(engine, "them", [theirs, mine], calendar).items
    return {source.event for item in items for source in item.sources if source.message is mine}
