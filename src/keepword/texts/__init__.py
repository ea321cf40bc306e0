"""Everything that Keepword says in a chat, and the words that it obeys, in one catalogue for each language."""

import tomllib
from datetime import date, datetime
from functools import cache
from importlib.resources import files

from babel.dates import format_skeleton

from keepword.language import LANGUAGES
from keepword.language.spelling import folded_words, tokens

_LOCALES = {"en": "en_GB", "sr": "sr_Latn"}


@cache
def catalogue(language: str) -> dict[str, dict[str, str]]:
    return tomllib.loads(files(__package__).joinpath(f"{language}.toml").read_text("utf-8"))


def say(language: str, key: str, **values: object) -> str:
    section, _, name = key.partition(".")
    return catalogue(language)[section][name].format(**values)


def locale_of(language: str) -> str:
    return _LOCALES.get(language, language)


def day_in_words(language: str, day: date) -> str:
    words = format_skeleton("MMMEd", datetime(day.year, day.month, day.day), locale=locale_of(language))
    return f"{words} {day:%H:%M}" if isinstance(day, datetime) else words


@cache
def meanings(section: str) -> dict[tuple[str, ...], str]:
    """The section's phrases in every language, folded, and what each means."""
    return {
        phrase_key(phrase): meaning
        for language in LANGUAGES
        for meaning, phrases in catalogue(language)[section].items()
        for phrase in phrases.split(",")
    }


def phrase_key(text: str) -> tuple[str, ...]:
    """The words, or with none the emoji."""
    return tuple(folded_words(text) or (token[0] for token in tokens(text)))
