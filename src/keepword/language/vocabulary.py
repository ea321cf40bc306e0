"""The word lists of `vocabulary.toml`, folded."""

import tomllib
from collections.abc import Sequence
from importlib.resources import files

from keepword.language.spelling import fold, folded_words

Phrases = frozenset[tuple[str, ...]]

_LISTS = tomllib.loads(files(__package__).joinpath("vocabulary.toml").read_text("utf-8"))


def _phrases(words: str) -> Phrases:
    return frozenset(tuple(map(fold, phrase.split("_"))) for phrase in words.split())


FILLER = frozenset(map(fold, _LISTS["filler"].split()))
GREETINGS = frozenset(map(fold, _LISTS["greetings"].split()))
TITLES = frozenset(map(fold, _LISTS["titles"].split()))
DENIALS = frozenset(map(fold, _LISTS["denials"].split()))
ALARMS: dict[str, Phrases] = {concern: _phrases(words) for concern, words in _LISTS["alarms"].items()}
ATTENDS, HEDGES, MANNERS = (_phrases(_LISTS[name]) for name in ("attends", "hedges", "manners"))
HOW_LONG, NOT_THE_VISIT = _phrases(_LISTS["how_long"]), _phrases(_LISTS["not_the_visit"])
FORBIDS, WISHING = (frozenset(map(fold, _LISTS[name].split())) for name in ("forbids", "wishing"))
WITH, ALSO_NAMES = (frozenset(map(fold, _LISTS[name].split())) for name in ("with", "also_names"))
APART_FROM, OPEN, WORKS, WHO = (_phrases(_LISTS[name]) for name in ("apart_from", "open", "works", "who"))
UNSURE, ONE_MORE = _phrases(_LISTS["unsure"]), _phrases(_LISTS["one_more"])
ANY_TIME = _phrases(_LISTS["any_time"])
SAME_TIME, SAME_DAY = _phrases(_LISTS["same_time"]), _phrases(_LISTS["same_day"])
LATER, EARLIER = _phrases(_LISTS["later"]), _phrases(_LISTS["earlier"])
SYNONYMS = {name: frozenset(map(fold, words.split())) for name, words in _LISTS["services"].items()}
UNIVERSAL = frozenset(map(fold, _LISTS["universal"].split()))
YES, NO = _phrases(_LISTS["yes"]), _phrases(_LISTS["no"])
ASKS_FOR_LANGUAGE = {language: frozenset(map(fold, words.split())) for language, words in _LISTS["languages"].items()}
PETS = frozenset(map(fold, _LISTS["pets"].split()))
CUES = {intent: tuple(map(fold, stems.split())) for intent, stems in _LISTS["cues"].items()}
BUT, KEEPS = (frozenset(map(fold, _LISTS[name].split())) for name in ("but", "keeps"))
INSTEAD_OF = _phrases(_LISTS["instead_of"])
REFERS_BACK = _phrases(_LISTS["refers_back"])
OPENERS = _phrases(_LISTS["openers"])
CLOSERS = _phrases(_LISTS["closers"])
CONJUNCTIONS = _phrases(_LISTS["conjunctions"])
TURNS_TO_NEXT, REMINDS = _phrases(_LISTS["turns_to_next"]), _phrases(_LISTS["reminds"])
SHARED_DEADLINE = _phrases(_LISTS["shared_deadline"])
OUTSIDE_PARTIES = tuple(map(fold, _LISTS["outside_parties"].split()))
COUNTS = {fold(word): int(count) for count, words in _LISTS["counts"].items() for word in words.split()}
CONTACT_KINDS: dict[str, Phrases] = {kind: _phrases(words) for kind, words in _LISTS["contact_kinds"].items()}


def content_words(text: str) -> list[str]:
    return [word for word in folded_words(text) if word not in FILLER]


def mentions(words: Sequence[str], phrases: Phrases) -> bool:
    return any(tuple(words[start : start + size]) in phrases for start in range(len(words)) for size in (1, 2, 3))
