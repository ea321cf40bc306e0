"""Which of the five languages a text is in."""

import re
from functools import cache
from itertools import chain

from keepword.language import LANGUAGES
from keepword.language.features import Bag, bag_of, hashed, letter_grams
from keepword.language.models import Linear
from keepword.language.spelling import LETTERS, plain, to_latin

LATIN_OR_CYRILLIC = ("en", "mk", "sq", "sr")
_WORD = re.compile(LETTERS)
_HEBREW = re.compile("[א-ת]")
_CYRILLIC = re.compile("[Ѐ-ӿ]")
_LINK = re.compile(r"\S+@\S+|https?://\S+")
_LETTERS_READ = 400


@cache
def _model() -> Linear:
    return Linear.load("language")


def language_bag(text: str) -> Bag:
    words = _WORD.findall(to_latin(text).replace("’", "'"))
    script = [hashed("=cyrillic")] if _CYRILLIC.search(text) else []
    letters = [hashed(letter) for word in words for letter in word]
    return bag_of(
        (chain(letters, *map(letter_grams, words)), 1.0), ((hashed(f"={word}") for word in words), 0.5), (script, 0.3)
    )


def identify(text: str) -> str:
    """English when there are no letters to go by."""
    scores = language_scores(text)
    return max(scores, key=lambda language: scores[language], default="en")


def language_scores(text: str) -> dict[str, float]:
    """About 1 for a language that fits, and -1 for one that does not. Empty when there are no letters."""
    text = _LINK.sub("", text[:_LETTERS_READ])
    words = _WORD.findall(text)
    if not words:
        return {}
    if 3 * sum(bool(_HEBREW.match(word)) for word in words) >= len(words):
        return dict.fromkeys(LATIN_OR_CYRILLIC, -1.0) | {"he": 1.0}
    return dict(zip(LATIN_OR_CYRILLIC, _model().scores(language_bag(text)).tolist(), strict=True))


@cache
def _names() -> dict[str, str]:
    from babel import Locale

    named = ((code, name) for locale in LANGUAGES for code, name in Locale(locale).languages.items() if len(code) == 2)
    return {plain(name): code for code, name in named}


def language_named(typed: str) -> str | None:
    """The code for "sq", "sq_AL", "Albanian" or "shqip"."""
    code = re.fullmatch(r"([a-z]{2})([_-]\w+)?", typed.strip().lower())
    return code[1] if code else _names().get(plain(typed.strip()))
