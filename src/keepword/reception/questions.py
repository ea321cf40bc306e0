"""Answers a customer's question from the FAQ or the setup, and never from anything else."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from keepword.bookings.naming import services_named, staff_named
from keepword.knowledge.tables import Category
from keepword.language.dates import find_phrases
from keepword.language.identify import identify
from keepword.language.spelling import folded_words
from keepword.language.topics import OFFERINGS
from keepword.language.vocabulary import HOW_LONG, NOT_THE_VISIT, OPEN, WHO, WORKS, mentions
from keepword.reception.exchange import Exchange
from keepword.reception.languages import likeliest

_FACTS = {"hours": "hours", "holidays": "hours", "services": "services", "duration": "services", "staff": "staff"}
_FACT_ABOVE, _PLAIN_ABOVE = 0.5, 0.85
_NAMED_ABOVE = 0.9
_WORTH_SHOWING = 0.05
_MOST_SHOWN = 3


@dataclass(frozen=True)
class Found:
    """`maybe` holds passages that are too doubtful to be given as the answer, which an LLM can still judge."""

    answer: str | None
    topic: str | None = None
    chance: float = 0.0
    maybe: dict[str, str] = field(default_factory=dict)
    # The question is plainly about the setup, though it may name a day as a booking would.
    is_plain: bool = False

    def as_result(self) -> dict[str, Any]:
        return {"answer": self.answer, "topic": self.topic, "maybe": self.maybe}


def look_up(exchange: Exchange, question: str) -> Found:
    voice, business = exchange.voice, exchange.business
    language = likeliest(question, exchange.state, business.languages)[0]
    found = exchange.library().search(business.id, question, language, [Category.FAQ])
    hits = [hit for hit in found.hits[:_MOST_SHOWN] if hit.chance > _WORTH_SHOWING]
    maybe = {hit.section.name: voice.own_version(hit.section.texts) for hit in reversed(hits)}
    words = folded_words(question)
    asks_length = mentions(words, HOW_LONG) and not mentions(words, NOT_THE_VISIT)
    topic, chance = found.topic
    scores = services_named(business.profile, question)
    named = [
        one for one in business.profile.services if scores.get(one.id, 0) >= max(_NAMED_ABOVE, *scores.values(), 0)
    ]
    staff = staff_named(business.profile, question)
    is_about_hours = topic == "hours" and chance > _PLAIN_ABOVE and not (named or staff) and mentions(words, OPEN)
    if len(staff) == 1 and mentions(words, WORKS) and (hours := voice.staff_hours(staff[0])):
        return Found(hours, None, 1, maybe, is_plain=not named)
    if hits and hits[0].fits and (not asks_length or _gives_length(hits[0].section.texts)):
        return Found(maybe.pop(hits[0].section.name), hits[0].section.name, hits[0].chance, maybe, is_about_hours)
    if named and asks_length:
        return Found(voice.service_line(named[0]), None, 1, maybe)
    if named and business.profile.staff and mentions(words[:2], WHO):
        return Found(voice.who_does(named[0].id), None, 1, maybe)
    if chance < _FACT_ABOVE:
        return Found(None, maybe=maybe)
    if named and topic in (*OFFERINGS, "services", "duration"):
        line = voice.service_line(named[0])
        return Found(line if topic == "duration" else voice.say("we_offer", service=line), None, chance, maybe)
    fact = voice.fact(_FACTS[topic], exchange.local_now.date()) if topic in _FACTS else None
    return Found(fact, None, chance, maybe, is_about_hours and bool(fact))


def _gives_length(texts: Mapping[str, str]) -> bool:
    """The price of a service is on the same subject as its length, and no answer to it."""
    return any(
        "duration" in one.parsed.slots for language, text in texts.items() for one in find_phrases(text, language)
    )


def miss(exchange: Exchange, question: str) -> None:
    library, missed = exchange.library(), exchange.state.missed
    is_again = any(
        library.is_same_question((question, identify(question)), (one, identify(one))) for one in missed[-3:]
    )
    missed.append(question[:500])
    exchange.pass_on("unanswered" if is_again else "question")
