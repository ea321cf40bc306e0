"""Picks the deadline among the dates in a clause: in "the May invoices by Friday" it is the second."""

from datetime import datetime, time, timedelta

from keepword.extraction.changes import Deadline
from keepword.language.calendar import Calendar
from keepword.language.dates import DatePhrase, find_phrases, resolve
from keepword.language.features import Bag, bag_of, hashed
from keepword.language.models import Linear
from keepword.language.spelling import feature_words, folded_words
from keepword.language.vocabulary import TURNS_TO_NEXT
from keepword.messages.message import Message

_FAR_AHEAD = timedelta(days=320)


def deadline_bag(text: str, phrases: list[DatePhrase], index: int) -> Bag:
    phrase = phrases[index]
    start, stop = phrase.spans[0]
    before = ["^", "^", *feature_words(text[:start])]
    after = [*feature_words(text[stop:]), "$"]
    own = feature_words(phrase.text)
    shape = f"{phrase.sure} {phrase.shape}"
    rivals = [other for other in phrases if other is not phrase and other.sure]
    features = [
        f"sure {phrase.sure}",
        f"shape {shape}",
        f"shape and first word {shape} {own[0]}",
        f"words {' '.join(own)}",
        f"limit {phrase.is_limit}, rival limit {any(other.is_limit for other in rivals)}",
        f"rivals before {any(other.spans < phrase.spans for other in rivals)} {phrase.sure}",
        f"rivals after {any(other.spans > phrase.spans for other in rivals)} {phrase.sure}",
        f"previous {before[-1]}",
        f"second previous {before[-2]}",
        f"next {after[0]}",
        *(f"own {word}" for word in own),
    ]
    return bag_of((map(hashed, features), 3.0), ((hashed(f"near {word}") for word in before[-5:] + after[:3]), 1.0))


def pick_deadline(model: Linear, text: str, phrases: list[DatePhrase]) -> DatePhrase | None:
    scores = [float(model.scores(deadline_bag(text, phrases, index))[0]) for index in range(len(phrases))]
    if not scores:
        return None
    best = phrases[scores.index(max(scores))]
    return best if max(scores) > (-0.4 if best.sure else 0) else None


def as_deadline(phrase: DatePhrase | None, message: Message, calendar: Calendar) -> Deadline | None:
    """None for a day that has passed, which is what "3 May" most likely is when written on 10 May."""
    when = resolve(phrase, message.at, calendar) if phrase else None
    if phrase is None or when is None:
        return None
    today = calendar.local(message.at).date()
    if (when.end or when.date) < today or (when.date - today > _FAR_AHEAD and not phrase.names_year):
        return None
    return Deadline(phrase.text, when.due, time_only=not phrase.names_day)


def with_their_dates(clauses: list[str], language: str) -> list[str]:
    """The splitter cuts before a verb, and so leaves "and on Friday" at the end of the clause before."""
    for place, clause in zip(range(len(clauses) - 1), clauses, strict=False):
        is_turning = any((word,) in TURNS_TO_NEXT or word[0] == "ו" for word in folded_words(clause)[-5:])
        if clause[-1].isalnum() and is_turning and (phrases := find_phrases(clause, language)):
            start, stop = phrases[-1].spans[-1]
            start -= clause[start - 1 : start] == "ו"
            before = folded_words(clause[:start])
            if stop == len(clause) and len(before) > 2 and ((before[-1],) in TURNS_TO_NEXT or clause[start] == "ו"):
                clauses[place : place + 2] = clause[:start].strip(), f"{clause[start:]} {clauses[place + 1]}"
    return clauses


def counted_deadline(
    phrase: DatePhrase, anchor: DatePhrase, anchored_at: datetime, calendar: Calendar
) -> Deadline | None:
    """For "two days before", where `anchor` is the day of the event."""
    event = resolve(anchor, anchored_at, calendar)
    when = event and resolve(phrase, datetime.combine(event.date, time(), calendar.zone), calendar)
    return Deadline(phrase.text, when.due, time_only=False) if when else None
