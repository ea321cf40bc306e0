"""Whether a customer's line needs a person rather than an answer."""

import re
import textwrap
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from keepword.language.classifier import TextClassifier
from keepword.language.encoder import Encoder
from keepword.language.spelling import folded_words
from keepword.language.vocabulary import ALARMS, DENIALS

CONCERNS = ("none", "emergency", "urgent", "medical_advice", "upset", "wants_human")
_EMERGENCY_ABOVE = 0.25
_OTHER_ABOVE, _UPSET_ABOVE = 0.6, 0.75
_SURE_ABOVE = 0.9
# A part of a text has lost its context, so it has to be clearer.
_IN_A_PART_ABOVE = 0.6
_CHARACTERS_AT_A_TIME = 250
_DENIAL_REACHES = 2
_CLAUSE_END = re.compile(r"[,.;!?\n]")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")


class Concern(NamedTuple):
    name: str | None
    is_sure: bool


def by_phrases(text: str, own: Mapping[str, Iterable[str]] | None = None) -> str | None:
    """The gravest concern that has one of its phrases in the text, undenied. `own` are the business's phrases."""
    clauses = [folded_words(clause) for clause in _CLAUSE_END.split(text)]
    for concern in CONCERNS[1:]:
        phrases = [*ALARMS.get(concern, ()), *(tuple(folded_words(one)) for one in (own or {}).get(concern, ()))]
        if any(_says(words, phrase) for words in clauses for phrase in phrases if phrase):
            return concern
    return None


def _says(words: list[str], phrase: tuple[str, ...]) -> bool:
    for start in range(len(words) - len(phrase) + 1):
        # Hebrew writes "and" and "that" onto the word.
        if (
            phrase[0] in (words[start], words[start].lstrip("וש"))
            and tuple(words[start + 1 : start + len(phrase)]) == phrase[1:]
        ):
            before = words[max(start - _DENIAL_REACHES, 0) : start]
            if not DENIALS.isdisjoint(phrase) or DENIALS.isdisjoint(before):
                return True
    return False


class SafetyReader:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._classifier = TextClassifier.load("safety")

    def read(self, text: str, language: str, own: Mapping[str, Iterable[str]] | None = None) -> Concern:
        found = [Concern(by_phrases(text, own), True)]
        if found[0].name != "emergency" and any(map(str.isalpha, text)):
            found.append(self._classified(text, language))
        return min(found, key=lambda one: CONCERNS.index(one.name) if one.name else len(CONCERNS))

    def _classified(self, text: str, language: str) -> Concern:
        # The encoder reads only so far, and an emergency can come at the end of a long message.
        pieces = textwrap.wrap(text, _CHARACTERS_AT_A_TIME) if len(text) > _CHARACTERS_AT_A_TIME else [text]
        if len(pieces) > 1:
            pieces += [one for one in _SENTENCE_END.split(text)[-40:] if len(one.split()) > 3]
        chances = np.array([self._classifier.chances(self._encoder, piece, language) for piece in pieces])
        emergency = chances[:, CONCERNS.index("emergency")]
        if emergency[0] > _EMERGENCY_ABOVE or emergency.max() > _IN_A_PART_ABOVE:
            return Concern("emergency", bool(emergency.max() > _SURE_ABOVE))
        gravest = chances[chances[:, 0].argmin()]
        name = CONCERNS[2 + int(gravest[2:].argmax())] if 1 - gravest[0] > _OTHER_ABOVE else None
        if name == "upset" and 1 - gravest[0] < _UPSET_ABOVE:
            name = None
        return Concern(name, bool(gravest.max() > _SURE_ABOVE))
