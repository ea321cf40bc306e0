"""One spelling for the many ways in which a word is typed."""

import re
import unicodedata
from functools import lru_cache

DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufeff"
_WITHOUT_DIRECTION_MARKS = str.maketrans("", "", DIRECTION_MARKS)

_CYRILLIC = "абвгдѓђежзѕијклљмнњопрстќћуфхцчџш"
_LATIN = "a b v g d ǵ đ e ž z dz i j k l lj m n nj o p r s t ḱ ć u f h c č dž š".split()  # noqa: SIM905
_TO_LATIN = str.maketrans(dict(zip(_CYRILLIC, _LATIN, strict=True)))
_TO_CYRILLIC = dict(zip(_LATIN, _CYRILLIC, strict=True)) | {
    "sh": "ш", "ch": "ч", "zh": "ж", "kj": "ќ", "gj": "ѓ", "dzh": "џ", "ć": "ќ",
}  # fmt: skip
_LATIN_LETTER = re.compile(r"\bke\b|" + "|".join(sorted(_TO_CYRILLIC, key=len, reverse=True)))
_WITHOUT_QUOTES = str.maketrans({"đ": "dj"} | dict.fromkeys("'’‘`´׳״\"", ""))
_DIGRAPH = re.compile(r"(?<=[scz])h|(?<=[kg])j")
_STRETCHED = re.compile(r"([^\W\d])\1{2,}")

LETTERS = r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2]|['’`׳״\"](?=[^\W\d_]))*"
_TOKEN = re.compile(rf"{LETTERS}|\d+(?:[.,:/]\d+)*|[^\s\ufe0f\u200d\U0001f3fb-\U0001f3ff]")


def without_direction_marks(text: str) -> str:
    return text.translate(_WITHOUT_DIRECTION_MARKS)


def tokens(text: str) -> list[re.Match[str]]:
    """Words, numbers, and single signs or emoji."""
    return list(_TOKEN.finditer(text))


def to_latin(text: str) -> str:
    """Lower case, with Macedonian and Serbian Cyrillic in Latin letters."""
    return text.lower().translate(_TO_LATIN)


def to_macedonian_cyrillic(text: str) -> str:
    return _LATIN_LETTER.sub(lambda letter: _TO_CYRILLIC.get(letter[0], "ќе"), text.lower())


def to_serbian_cyrillic(text: str) -> str:
    return _LATIN_LETTER.sub(
        lambda letter: "ћ" if letter[0] == "ć" else _TO_CYRILLIC.get(letter[0], "ке"), text.lower()
    )


def plain(text: str) -> str:
    """As typed on a bare keyboard: lower case, Latin for Cyrillic, no diacritics, vowel points or apostrophes."""
    letters = unicodedata.normalize("NFD", to_latin(unicodedata.normalize("NFD", text)))
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).translate(_WITHOUT_QUOTES)


@lru_cache(maxsize=100_000)
def fold(word: str) -> str:
    """The form in which words are compared: "ќе", "kje" and "keee" are all "ke"."""
    return _STRETCHED.sub(r"\1", _DIGRAPH.sub("", plain(word)))


def folded_words(text: str) -> list[str]:
    return list(_folded_words(text))


@lru_cache(maxsize=256)
def _folded_words(text: str) -> list[str]:
    return [word for token in _TOKEN.findall(text) if token[0].isalnum() and (word := fold(token))]


def feature_word(token: str) -> str:
    return "0" if token[0].isdecimal() else fold(token) or token


def feature_words(text: str) -> list[str]:
    """Folded words, signs and emoji, with every number the same."""
    return [feature_word(token) for token in _TOKEN.findall(text)]
