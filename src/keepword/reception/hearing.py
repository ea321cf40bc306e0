"""Reads a customer's line in the light of the conversation."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, time, timedelta
from itertools import pairwise

import numpy as np

from keepword.bookings.diary import REFERENCE
from keepword.bookings.naming import services_named
from keepword.business.hours import minutes_of
from keepword.business.tables import Business
from keepword.language.dates.phrases import DAY_SLOTS
from keepword.language.dates.windows import Window, length_of, windows_of
from keepword.language.phones import phones_in
from keepword.language.spelling import fold, folded_words
from keepword.language.times import ROLES, times_in
from keepword.language.turns import Marked, TurnReader, has_cue
from keepword.language.vocabulary import (
    ANY_TIME,
    APART_FROM,
    BUT,
    DENIALS,
    EARLIER,
    FILLER,
    FORBIDS,
    GREETINGS,
    INSTEAD_OF,
    KEEPS,
    LATER,
    NO,
    ONE_MORE,
    SAME_DAY,
    SAME_TIME,
    UNSURE,
    WISHING,
    YES,
    mentions,
)
from keepword.reception.people import Mask, people_in
from keepword.reception.state import Incoming, State

ACTS = ("book", "move", "cancel", "lookup")
_PLACES = {"first": 0, "second": 1, "third": 2, "last": -1}
_REFERENCE = re.compile(rf"(?<![A-Za-z0-9]){REFERENCE}(?![A-Za-z0-9])", re.IGNORECASE)
_PHONE = re.compile(r"\+?\d(?:[ ()/-]{0,2}\d){7,}")
_SENTENCE_END = re.compile(r"(?<=[!?])\s+|(?<=[^\W\d]{4}\.)\s+|\n+")
_OPTION = re.compile(r"\W*(\d\d?)\W*")
_MOST_SENTENCES = 6
_CHARACTERS_READ = 1500
_SERVICE_ABOVE, _SERVICE_MARGIN = 0.65, 0.12
_NOT_A_NAME = ("question", "stop", "repeat", "wait", "bot", "cancel", "move", "lookup", "later", "earlier", "other")


@dataclass
class Heard:
    text: str
    intents: dict[str, float]
    answers: dict[str, float]
    # A question that came along with something else.
    aside: str | None = None
    # Which of the choices that were offered.
    place: int | None = None
    wanted: list[Window] = field(default_factory=list)
    refused: list[Window] = field(default_factory=list)
    old: list[Window] = field(default_factory=list)
    # "An hour later".
    shift: timedelta | None = None
    takes_any_time: bool = False
    keeps_time: bool = False
    keeps_day: bool = False
    # A day of the week, with nothing to say which week.
    is_bare_weekday: bool = False
    services: list[str] = field(default_factory=list)
    # The words that ask for a service, whether or not the business has it.
    service_words: str | None = None
    staff: list[str] = field(default_factory=list)
    name: str | None = None
    patient: str | None = None
    is_for_another: bool = False
    reference: str | None = None
    phone: str | None = None

    @property
    def intent(self) -> str:
        return max(self.intents, key=lambda intent: self.intents[intent])

    @property
    def answer(self) -> str | None:
        likeliest = max(self.answers, key=lambda answer: self.answers[answer])
        return None if likeliest == "-" else likeliest

    def chance(self, *intents: str) -> float:
        return sum(self.intents.get(intent, 0) for intent in intents)

    @property
    def has_details(self) -> bool:
        times = self.wanted or self.refused or self.old or self.shift or self.place is not None
        return bool(times or self.services or self.staff or self.name or self.patient or self.reference or self.phone)


def without_names(reader: TurnReader, text: str, language: str, state: State) -> str:
    marked = reader.marked(_REFERENCE.sub("", text[:_CHARACTERS_READ]), language)
    is_name = marked.chance("name", "patient", "staff") > 0.3
    if state.awaiting == "name":
        is_name |= ~marked.is_common
    return marked.only(~is_name)


def hear(reader: TurnReader, business: Business, state: State, incoming: Incoming, language: str) -> Heard:
    text = incoming.text.strip()[:_CHARACTERS_READ]
    if tapped := _tapped(text, state, business):
        return tapped
    reference, phones = _REFERENCE.search(text), phones_in(text, business.phone_country)
    text = _PHONE.sub("", _REFERENCE.sub("", text)) if phones else _REFERENCE.sub("", text)
    text, aside = _apart_from_question(reader, text, language)
    heard = Heard(text, {"detail": 1.0}, {"-": 1.0}, aside)
    if any(map(str.isalnum, text)) or not (reference or phones):
        heard.intents, heard.answers = reader.intents(text, language), reader.answers(text, language)
    heard.reference, heard.phone = reference[0].upper() if reference else None, next(iter(phones), None)
    marked = reader.marked(text, language)
    may_be_answer = heard.chance(*_NOT_A_NAME) < 0.8 and heard.answers.get("no", 0) < 0.9
    people = people_in(marked, business.profile, state.awaiting, may_be_answer=may_be_answer, has_pet=state.has_pet)
    state.has_pet = people.has_pet
    heard.name, heard.patient, heard.is_for_another = people.name, people.patient, people.is_for_another
    heard.staff = list(people.staff)
    # Somebody's name can be a day of the week.
    is_free = ~people.tokens & ~(_what_stays(marked) & (heard.chance("cancel", "move") > 0.5))
    phrases = [phrase for phrase in marked.phrases if is_free[marked.within(phrase.spans)].all()]
    marked = replace(marked, phrases=phrases, chances=marked.chances * is_free[:, None])
    _hear_service(heard, marked, business, is_free & ~_replaced(marked), is_asked=state.awaiting == "service")
    if heard.intent not in ("greeting", "remark") or heard.chance("detail", *ACTS) > 0.2 or state.awaiting:
        _hear_times(heard, marked, business, state, incoming.written_at, language)
    if heard.intent in _PLACES:
        heard.place = _PLACES[heard.intent]
    _heed_plain_words(heard, business, state)
    return heard


def _heed_plain_words(heard: Heard, business: Business, state: State) -> None:
    """A few small words turn a line round, and a classifier takes little notice of them."""
    words = folded_words(heard.text)
    if heard.intent not in ("book", "move") and _forbids_cancelling(heard.text):
        wants_move = has_cue(words, "move") or (heard.wanted and heard.old)
        heard.intents = {"move" if wants_move else "stop" if state.wish.goal == "cancel" else "lookup": 1.0}
        heard.answers = {"-": 1.0}
    elif state.wish.goal == "book" and heard.old and not heard.wanted and not DENIALS.isdisjoint(words):
        heard.refused, heard.old = heard.refused + heard.old, []
    elif state.awaiting == "service" and not heard.services and mentions(words, UNSURE):
        first_visits = services_named(business.profile, "check-up consultation assessment first visit")
        heard.services = [
            one for one, score in first_visits.items() if score >= max(_SERVICE_ABOVE, *first_visits.values())
        ]
        heard.intents = {"detail": 1.0} if heard.services else heard.intents
    elif state.last_booked and not state.wish.goal and heard.intent == "detail" and mentions(words, ONE_MORE):
        heard.intents = {"book": 1.0}


def _forbids_cancelling(text: str) -> bool:
    clauses = ([word for word in folded_words(clause) if word not in WISHING] for clause in re.split("[,.;!?]", text))
    before = [one for words in clauses for one, word in pairwise(["", *words]) if has_cue([word], "cancel")]
    return bool(before) and FORBIDS.issuperset(before)


def _what_stays(marked: Marked) -> Mask:
    """The second half of "cancel the cleaning but keep Friday"."""
    words = [fold(word) for word in marked.tokens]
    stays = np.zeros(len(words), bool)
    clauses = marked.runs([word[:1].isalnum() and word not in BUT for word in words])
    for clause in clauses if len(clauses) > 1 else ():
        stays[list(clause)] = any(words[index] in KEEPS for index in clause)
    return stays


def _replaced(marked: Marked) -> Mask:
    """What comes straight after "instead of"."""
    words = [fold(word) for word in marked.tokens]
    ends = [
        at for at in range(len(words)) if any(tuple(words[max(at - size, 0) : at]) in INSTEAD_OF for size in (1, 2))
    ]
    return np.isin(np.arange(len(words)), [at + step for at in ends for step in range(1 + (words[at] in FILLER))])


def _tapped(text: str, state: State, business: Business) -> Heard | None:
    """A button, the number of an option, or a bare yes or no needs no reading."""
    words = tuple(folded_words(text)) or (text,)
    if len(words) == 1 and words[0] in GREETINGS and not state.awaiting:
        return Heard(text, {"greeting": 1.0}, {"-": 1.0})
    if words in YES or words in NO:
        return Heard(text, {"answer": 1.0}, {"yes" if words in YES else "no": 1.0})
    heard = Heard(text, {"detail": 1.0}, {"-": 1.0})
    option = _OPTION.fullmatch(text)
    if text in state.choices:
        heard.place = state.choices.index(text)
    elif option and 0 < int(option[1]) <= len(state.choices) and state.awaiting != "confirm":
        heard.place = int(option[1]) - 1
    elif text in state.slot_labels:
        heard.wanted = [exactly(business.calendar.local(state.slot_labels[text]))]
    else:
        return None
    return heard


def exactly(moment: datetime) -> Window:
    return Window(moment.date(), moment.date(), moment.time(), moment.time())


def _apart_from_question(reader: TurnReader, text: str, language: str) -> tuple[str, str | None]:
    """A line such as "Thursday at 10. Is there parking?" is two things."""
    sentences = [one for one in _SENTENCE_END.split(text) if any(map(str.isalnum, one))]
    if not 1 < len(sentences) <= _MOST_SENTENCES:
        return text, None
    asks = [reader.intents(one, language)["question"] > 0.7 and len(one.split()) > 1 for one in sentences]
    asked, rest = (
        " ".join(one for one, is_asked in zip(sentences, asks, strict=True) if is_asked == which)
        for which in (True, False)
    )
    if not (asked and rest):
        return text, None
    intents = reader.intents(rest, language)
    does_something = sum(intents[one] for one in (*ACTS, *_PLACES, "detail", "answer", "soonest")) > 0.8
    return (rest, asked) if does_something else (text, None)


def _hear_times(
    heard: Heard, marked: Marked, business: Business, state: State, written_at: datetime, language: str
) -> None:
    found: dict[str, list[Window]] = {role: [] for role in ROLES}
    words = folded_words(heard.text)
    direction = mentions(words, LATER) - mentions(words, EARLIER)
    length = next(filter(None, map(length_of, marked.phrases)), None)
    heard.shift = direction * length if direction and length else None
    for role, phrase in times_in(marked, language, is_expected=state.awaiting in ("time", "confirm", "reference")):
        # "The second one" is no day of the month.
        is_place = heard.intent in _PLACES and "day" in phrase.parsed.slots and not any(map(str.isdecimal, phrase.text))
        windows = (
            [] if is_place or (heard.shift and length_of(phrase)) else windows_of(phrase, written_at, business.calendar)
        )
        if mentions(folded_words(phrase.text), SAME_DAY):
            windows = [replace(one, first=None, last=None) for one in windows if one.has_hours]
        slots = phrase.parsed.slots
        is_weekday = slots.keys() & DAY_SLOTS == {"weekday"} and not slots.get("which")
        before = folded_words(marked.text[: phrase.spans[0][0]])[-2:]
        if any(tuple(before[start:]) in APART_FROM for start in (0, 1)) and phrase.names_day:
            weeks = [timedelta(weeks=step) for step in (range(-1, 4) if is_weekday else [0])]
            found["not"] += [
                Window(one.first + by, one.last + by) for one in windows for by in weeks if one.first and one.last
            ]
            role, windows = "when", [replace(one, first=None, last=None) for one in windows if one.has_hours]
        found[role] += windows
        heard.is_bare_weekday |= is_weekday
    heard.wanted, heard.refused, heard.old = (
        [_in_working_hours(window, business) for window in _joined(found[role])] for role in ROLES
    )
    if len(heard.old) > 1 and not heard.wanted and heard.intent in ("move", "detail"):
        heard.wanted = [heard.old.pop()]
    heard.takes_any_time = heard.intent in ("soonest", "any") or mentions(words, ANY_TIME)
    heard.keeps_time, heard.keeps_day = mentions(words, SAME_TIME), mentions(words, SAME_DAY)


def _joined(windows: Sequence[Window]) -> list[Window]:
    """A day and an hour that stand apart in the line belong together, and the narrower of two days wins."""
    dated = [one for one in windows if one.first]
    dated = [one for one in dated if not any(_narrows(other, one) for other in dated)] or dated
    hours = sorted((one for one in windows if not one.first), key=lambda one: not one.is_exact)
    if not (dated and hours):
        return [one for one in hours if one.is_exact] or hours or dated
    hours = [one for one in hours if one.is_exact] or hours[:1]
    joined = (day if day.is_exact else hour.completed_by(day) for day in dated for hour in hours)
    return list(dict.fromkeys(joined))


def _narrows(day: Window, period: Window) -> bool:
    assert day.first and day.last and period.first and period.last
    return period.first <= day.first <= day.last <= period.last and day.last - day.first < period.last - period.first


def _in_working_hours(window: Window, business: Business) -> Window:
    """The time "at 7" is in the evening at a business that is shut at seven in the morning."""
    profile = business.profile
    spans = [minutes_of(one) for member in profile.team for day in profile.week_of(member).values() for one in day]

    def is_worked(clock: time | None) -> bool:
        return clock is not None and any(start <= 60 * clock.hour + clock.minute < end for start, end in spans)

    other = window.in_other_half()
    is_better = not is_worked(window.start or window.end) and is_worked(other.start or other.end)
    return other if window.either_half and is_better else window


def _hear_service(heard: Heard, marked: Marked, business: Business, is_free: Mask, *, is_asked: bool) -> None:
    """A word that only resembles a service's name counts when the sentence, or the question, points to it."""
    chance, profile = marked.chance("service"), business.profile
    is_free[[at for phrase in marked.phrases if phrase.sure for at in marked.within(phrase.spans)]] = False
    heard.service_words = marked.only(is_free & (chance > 0.4)) or None
    if not heard.service_words and not is_asked and heard.intent in ("wait", "stop", "thanks", "bye"):
        return
    plausible = marked.only(is_free & ((chance > 0.08) | ~marked.is_common | is_asked))
    readings = (services_named(profile, marked.only(is_free), exactly=True), services_named(profile, plausible))
    pointed = services_named(profile, heard.service_words or "")
    scores = {
        one.id: max(found.get(one.id, 0) for found in readings) + 0.3 * pointed.get(one.id, 0)
        for one in profile.services
    }
    best = max(scores.values(), default=0)
    heard.services = [key for key, score in scores.items() if score >= max(_SERVICE_ABOVE, best - _SERVICE_MARGIN)]
