"""Decides, the same way for every engine, whether an action is already on the list."""

from functools import lru_cache

from rapidfuzz.fuzz import ratio

from keepword.language.vocabulary import content_words

_ALIKE = 80


@lru_cache(maxsize=4096)
def _words(action: str) -> frozenset[str]:
    return frozenset(content_words(action))


def _among(word: str, words: frozenset[str]) -> bool:
    """Allows for a typo or another ending, but not in numbers or short words: "May" and "Mar" differ."""
    return word in words or (len(word) > 4 and word.isalpha() and any(ratio(word, other) > _ALIKE for other in words))


def is_same_action(new: str, known: str) -> bool:
    """True when the new wording adds nothing. "Send the husband's payslips" adds to "send the payslips"."""
    mine, theirs = _words(new), _words(known)
    if not mine or not all(_among(word, theirs) for word in mine):
        return new.casefold() == known.casefold()
    return len(mine) >= 2 or len(theirs) == 1
