"""Guesses what a contact is to the owner, from their name and from what the two write."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from keepword.contacts import KINDS
from keepword.language.features import Bag, bag_of, hashed, letter_grams
from keepword.language.models import Linear
from keepword.language.spelling import folded_words
from keepword.language.vocabulary import CONTACT_KINDS, mentions

_MESSAGES_PER_WINDOW = 6
_FEWEST_WORDS = 8
_CLEAR_LEAD = 0.4

Said = tuple[bool, str]


@cache
def _model() -> Linear:
    return Linear.load("contact-kinds")


def kind_bag(messages: Sequence[Said]) -> Bag:
    words = [(outgoing, word) for outgoing, text in messages for word in folded_words(text[:1000])]
    return bag_of(
        ((gram for _, word in words for gram in letter_grams(word)), 1.0),
        ((hashed(f"{outgoing} {word}") for outgoing, word in words), 0.7),
    )


def guess_kind(name: str, messages: Sequence[Said]) -> str:
    """`messages` are pairs of whether the owner wrote it and its text."""
    name_words = folded_words(name)
    unprefixed = [word.removeprefix("מ").removeprefix("ה") for word in name_words]
    for kind, phrases in CONTACT_KINDS.items():
        if mentions(name_words, phrases) or mentions(unprefixed, phrases):
            return kind
    if sum(len(text.split()) for _, text in messages) < _FEWEST_WORDS:
        return "unknown"
    windows = [
        messages[start : start + _MESSAGES_PER_WINDOW] for start in range(0, len(messages), _MESSAGES_PER_WINDOW)
    ]
    scores = np.mean([_model().scores(kind_bag(window)) for window in windows], axis=0)
    second, first = np.sort(scores)[-2:]
    if first - second > _CLEAR_LEAD:
        return KINDS[int(scores.argmax())]
    # The model weighs the kinds equally, but most of a business's contacts are clients.
    return "client" if KINDS[int(scores[:-1].argmax())] == "client" else "unknown"
