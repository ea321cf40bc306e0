"""Finds dates and times in English, Hebrew, Macedonian, Albanian and Serbian text."""

import datetime as dt
from dataclasses import dataclass

from keepword.language import LANGUAGES
from keepword.language.calendar import Calendar
from keepword.language.dates.lexicon import lexicon_for, pieces_of, symbols_of
from keepword.language.dates.phrases import DAY_SLOTS, Phrase, phrases_of
from keepword.language.dates.resolve import END_OF_DAY, Resolver

MONTH_FIRST_COUNTRIES = frozenset({"US", "PH", "PR"})


@dataclass(frozen=True)
class DatePhrase:
    """A phrase in a text, not yet tied to the moment at which it was written."""

    text: str
    spans: tuple[tuple[int, int], ...]
    language: str
    sure: bool
    parsed: Phrase

    @property
    def places(self) -> set[int]:
        return {place for start, stop in self.spans for place in range(start, stop)}

    @property
    def is_limit(self) -> bool:
        return "by" in self.parsed.lead

    @property
    def shape(self) -> str:
        """What the phrase is made of, such as "clock weekday"."""
        return " ".join(sorted(self.parsed.slots))

    @property
    def names_year(self) -> bool:
        slots = self.parsed.slots
        return bool(slots.keys() & {"year", "duration", "period"} or slots.get("numeric", (0, 0, None))[2])

    @property
    def counts_from_another(self) -> bool:
        """As "two days before" does."""
        return "counted_from" in self.parsed.slots and not self.parsed.slots.keys() & DAY_SLOTS

    @property
    def names_day(self) -> bool:
        """False for a time of day alone."""
        return bool(self.parsed.slots.keys() & (DAY_SLOTS | {"duration", "edge"}))


@dataclass(frozen=True)
class When:
    """`end` is the last day of a range. `due` is when something promised for this phrase is owed."""

    date: dt.date
    time: dt.time | None
    end: dt.date | None
    due: dt.date | dt.datetime


def find_phrases(text: str, language: str) -> list[DatePhrase]:
    """Phrases in any of the languages. Words that are easily mistaken count only in the text's own language."""
    pieces = pieces_of(text)
    words = {word for word, _, _ in pieces}
    found = []
    for candidate in LANGUAGES:
        lexicon = lexicon_for(candidate)
        is_own = candidate == language
        if not is_own and words.isdisjoint(lexicon.telling) and not (candidate == "he" and _has_hebrew(words)):
            continue
        symbols = symbols_of(pieces, lexicon)
        for phrase in phrases_of(symbols, lexicon):
            used = symbols[phrase.first : phrase.stop]
            if is_own or any(symbol.telling for symbol in used):
                runs = [phrase, phrase.rest] if phrase.rest else [phrase]
                spans = tuple((symbols[run.first].start, symbols[run.stop - 1].end) for run in runs)
                words_used = " ".join(text[start:stop] for start, stop in spans)
                found.append(DatePhrase(words_used, spans, candidate, phrase.sure, phrase))
    chosen: list[DatePhrase] = []
    taken: set[int] = set()
    for best in sorted(found, key=lambda one: (not one.sure, -len(one.text), one.language != language)):
        if taken.isdisjoint(best.places):
            chosen.append(best)
            taken |= best.places
    return sorted(chosen, key=lambda one: one.spans)


def _has_hebrew(words: set[str]) -> bool:
    return any("א" <= word[0] <= "ת" for word in words)


def resolve(phrase: DatePhrase, written_at: dt.datetime, calendar: Calendar) -> When | None:
    """None for a day that does not exist, such as 31 February."""
    month_first = calendar.country in MONTH_FIRST_COUNTRIES if calendar.country else phrase.language == "en"
    resolver = Resolver(calendar.local(written_at), calendar, month_first)
    parsed, until = phrase.parsed, phrase.parsed.until
    try:
        slots = parsed.slots
        if until:
            slots = _shared(until, slots) | slots
        days, time = resolver.resolve(slots, parsed.lead)
        end, due_day, due_time = days.last, days.due or days.last or days.first, time
        if until:
            last, due_time = resolver.resolve(_shared(parsed, until.slots) | until.slots, until.lead)
            due_day = last.due or last.last or last.first
            if due_day < days.first and "weekday" in until.slots:
                due_day += dt.timedelta(7)
            end = max(last.last or due_day, due_day) if due_day > days.first else None
    except (ValueError, OverflowError):
        return None
    timed = due_time is not None and due_time != END_OF_DAY
    due = dt.datetime.combine(due_day, due_time, calendar.zone) if timed and due_time else due_day
    return When(days.first, time, end, due)


def _shared(other_end: Phrase, slots: dict[str, object]) -> dict[str, object]:
    """What one end of a range takes from the other: "4 to 23 next month", "Friday from 9 to 11"."""
    keys: frozenset[str] = frozenset()
    if not slots.keys() & DAY_SLOTS:
        keys = DAY_SLOTS | {"which", "year"}
    elif slots.keys() & DAY_SLOTS <= {"day", "weekday"}:
        keys = frozenset({"month", "year", "period"} if "day" in slots else {"period"})
    return {key: value for key, value in other_end.slots.items() if key in keys}
