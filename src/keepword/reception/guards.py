"""Finds what a model's reply says that the conversation does not bear out."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from datetime import datetime, time
from importlib.resources import files
from typing import Any

from keepword.language.dates import find_phrases
from keepword.language.dates.lexicon import lexicon_for, pieces_of, symbols_of
from keepword.language.dates.windows import windows_of
from keepword.language.identify import language_scores
from keepword.language.spelling import fold, folded_words, tokens
from keepword.reception.exchange import Exchange

_LISTS = tomllib.loads(files(__package__).joinpath("guard_words.toml").read_text("utf-8"))
_LONGEST_REPLY = 1000
_MOMENT = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d)?(?:[+-]\d\d:\d\d)?")
_CLOCK = re.compile(r"\b([01]?\d|2[0-3]):([0-5]\d)\b")
_NUMBER = re.compile(r"\d{1,3}(?:[.,\u00a0 ]\d{3})+(?!\d)|\d+(?:[.,]\d\d?(?!\d))?")
_ADDRESS = re.compile(
    r"[\w.+-]+@[\w.-]+\w|(?:https?://|www\.)\S*\w|\b[\w-]{3,}\.(?:com|org|net|mk|rs|al|il)\b|\b[A-Z]\d[A-Z]\d[A-Z]{2}\b"
)
_LIST_MARK = re.compile(r"^\s*\d[.)]\s", re.MULTILINE)
_SENTENCE_END = re.compile(r"(?<=[^\W\d]{2}[.!?])\s+|\n")


def sentences_in(reply: str) -> list[str]:
    return [one.strip() for one in _SENTENCE_END.split(_LIST_MARK.sub("", reply)) if any(map(str.isalnum, one))]


def _found(words: str, text: str) -> set[str]:
    said = " " + " ".join(fold(token[0]) or token[0] for token in tokens(text))
    # Hebrew writes "and" and "that" onto the word.
    said = f"{said} {re.sub(r'(?<= )[ושהב]{1,2}(?=[א-ת]{2})', '', said)}"
    return {stem for stem in words.split() if f" {' '.join(fold(one) or one for one in stem.split('_'))}" in said}


def _currencies(text: str) -> set[str]:
    """Those that stand beside a number."""
    near = " ".join(" ".join(one) for one in re.findall(r"([^\s\d]{1,3}) ?\d|\d ?([^\s\d]+)", text))
    return {name for name, words in _LISTS["currencies"].items() if _found(words, near)}


def _numbers(text: str, language: str) -> set[str]:
    """In digits or in words. "One" is left out, since it is mostly no number."""
    digits = (re.sub(r"[.,]00?$|[.,\u00a0 ](?=\d{3})", "", one).lstrip("0") or "0" for one in _NUMBER.findall(text))
    spelled = (
        symbol.meanings.get("spelled", 0)
        for symbol in symbols_of(pieces_of(text), lexicon_for(language))
        if not symbol.weak
    )
    return {*digits, *(str(number) for number in spelled if number > 1)}


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for one in value.values() if isinstance(value, dict) else value:
            yield from _strings(one)
    elif isinstance(value, str | int) and not isinstance(value, bool):
        yield str(value)


class Evidence:
    """The business's facts, and the passages and tool results of this conversation."""

    def __init__(self, exchange: Exchange, facts: dict[str, Any]) -> None:
        self._exchange, self._language = exchange, exchange.state.language
        calls = [call for turn in exchange.history for call in turn.tool_calls] + exchange.calls
        # An error can repeat what the model itself made up.
        results = [(call["name"], {k: v for k, v in call.get("result", {}).items() if k != "error"}) for call in calls]
        self._passages = "\n".join(_strings([result for name, result in results if name == "get_business_info"]))
        everything = "\n".join(_strings([facts, *(result for _, result in results)]))
        self.moments = {
            exchange.business.calendar.local(datetime.fromisoformat(one)) for one in _MOMENT.findall(everything)
        }
        days = " ".join(f"{one.day}; {one.month}; {one.year};" for one in self.moments)
        self._text = f"{_MOMENT.sub('', everything)}\n{days}"
        self._times = {time(int(hour), int(minute)) for hour, minute in _CLOCK.findall(self._text)}
        self._times |= {one.time() for one in self.moments} | set(self._times_in(self._passages))

    def _times_in(self, text: str) -> Iterator[time]:
        for phrase in find_phrases(text, self._language):
            for window in windows_of(phrase, self._exchange.now, self._exchange.business.calendar):
                if phrase.sure and "clock" in phrase.parsed.slots:
                    yield from (
                        one.replace(minute=0, hour=(one.hour + 1) % 24) if one.minute == 59 else one
                        for one in (window.start, window.end)
                        if one
                    )

    def fault_in(self, reply: str) -> str | None:
        """In words that do not quote the reply."""
        if not reply or len(reply) > _LONGEST_REPLY:
            return "the reply is empty or too long"
        scores = language_scores(reply)
        if scores and scores.get(self._language, -1) < max(scores.values()) - 1:
            return "the reply is in another language"
        if any(address not in self._text for address in _ADDRESS.findall(reply)):
            return "the reply has an address or a reference from nowhere"
        return next(filter(None, map(self._fault_in_sentence, self.own_sentences(reply))), None)

    def own_sentences(self, reply: str) -> list[str]:
        """Those that are not quoted from a passage."""
        known = f" {' '.join(folded_words(self._passages))} "
        return [one for one in sentences_in(reply) if f" {' '.join(folded_words(one))} " not in known]

    def _fault_in_sentence(self, sentence: str) -> str | None:
        if _found(_LISTS["claims"], sentence):
            return "the reply claims something that was not done"
        if _found(_LISTS["medicines"], sentence) - _found(_LISTS["medicines"], self._passages):
            return "the reply gives medical advice"
        if _found(_LISTS["amounts"], sentence) - _found(_LISTS["amounts"], self._passages):
            return "the reply has a price from nowhere"
        if self._invents_time(sentence):
            return "the reply has a time from nowhere"
        timed = [one for one in find_phrases(sentence, self._language) if one.sure and "clock" in one.parsed.slots]
        currencies = _currencies(sentence)
        rest = sentence if currencies else _without(sentence, (place for one in timed for place in one.places))
        numbers = _numbers(_CLOCK.sub("", rest), self._language)
        if currencies or _found(_LISTS["price"], sentence):
            is_known = currencies <= _currencies(self._passages) and numbers <= _numbers(
                _CLOCK.sub("", self._passages), self._language
            )
            return None if is_known else "the reply has a price from nowhere"
        return (
            None
            if numbers <= _numbers(_CLOCK.sub("", self._text), self._language)
            else "the reply has a number from nowhere"
        )

    def _invents_time(self, sentence: str) -> bool:
        def is_known(clock: time) -> bool:
            return not self._times.isdisjoint({clock, clock.replace(hour=(clock.hour + 12) % 24)})

        exchange = self._exchange
        windows = (
            one
            for phrase in find_phrases(sentence, self._language)
            for one in windows_of(phrase, exchange.now, exchange.business.calendar)
        )
        appointments = [one for one in windows if one.first and one.is_exact]
        written = [time(int(hour), int(minute)) for hour, minute in _CLOCK.findall(sentence)]
        return not all(map(is_known, [*written, *self._times_in(sentence)])) or not all(
            any(_is_at(window.first, window.start, moment) for moment in self.moments) for window in appointments
        )


def _is_at(day: Any, clock: Any, moment: datetime) -> bool:
    # "Thursday" need not be the coming one.
    return bool(
        (moment.date() - day).days % 7 == 0 and (moment.hour % 12, moment.minute) == (clock.hour % 12, clock.minute)
    )


def _without(text: str, places: Iterable[int]) -> str:
    gone = set(places)
    return "".join(" " if place in gone else letter for place, letter in enumerate(text))
