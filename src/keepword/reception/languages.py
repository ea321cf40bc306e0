"""Pins a conversation's language and script, and changes them only on confident evidence."""

from collections.abc import Sequence

from keepword.language.identify import language_scores
from keepword.language.scripts import USUAL_SCRIPT, script_of
from keepword.language.spelling import folded_words
from keepword.language.vocabulary import ASKS_FOR_LANGUAGE, UNIVERSAL
from keepword.reception.state import State

_OWN_LANGUAGE_BONUS, _CURRENT_BONUS = 0.3, 0.2
_MARGIN_TO_PIN, _MARGIN_TO_SWITCH = 0.8, 1.3
_WORDS_TO_PIN, _WORDS_TO_SWITCH = 2, 3


def likeliest(text: str, state: State, spoken: Sequence[str]) -> tuple[str, float]:
    """The text's language, leaning to those that the business speaks, and by how much it beats the conversation's."""
    scores = language_scores(text)
    if not scores:
        return state.language, 0
    leaning = {
        language: score + _OWN_LANGUAGE_BONUS * (language in spoken) + _CURRENT_BONUS * (language == state.language)
        for language, score in scores.items()
    }
    best, second = sorted(leaning, key=lambda language: -leaning[language])[:2]
    rival = state.language if state.is_language_pinned and best != state.language else second
    return best, leaning[best] - leaning.get(rival, -1)


def follow(state: State, words: str, spoken: Sequence[str]) -> None:
    """`words` is the line less its names."""
    telling = [word for word in folded_words(words) if word.isalpha() and word not in UNIVERSAL]
    if not telling:
        return
    (language, margin), script = likeliest(words, state, spoken), script_of(words)
    is_other_alphabet = script != "latin" and language != state.language and state.script != script
    if not state.is_language_pinned:
        state.language = language
        state.is_language_pinned = len(telling) >= _WORDS_TO_PIN and margin >= _MARGIN_TO_PIN
    elif margin >= _MARGIN_TO_SWITCH and len(telling) >= _WORDS_TO_SWITCH - is_other_alphabet:
        state.language = language
    elif language != state.language or len(telling) < _WORDS_TO_PIN:
        return
    has_two = state.language in ("mk", "sr") and script in ("latin", "cyrillic")
    state.script = script if script and has_two else USUAL_SCRIPT[state.language]


def asked_for(text: str) -> str | None:
    """The language that a line such as "English please" names."""
    words = folded_words(text)
    named = {language for language, names in ASKS_FOR_LANGUAGE.items() if names.intersection(words)}
    rest = [word for word in words if not any(word in names for names in ASKS_FOR_LANGUAGE.values())]
    return named.pop() if len(named) == 1 and len(rest) <= 2 and not text.rstrip().endswith("?") else None
