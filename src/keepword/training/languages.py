"""Trains the language identifier, on every way of typing each language."""

import re
from collections.abc import Iterable, Iterator

import numpy as np

from keepword.language.identify import LATIN_OR_CYRILLIC, language_bag
from keepword.language.spelling import plain, to_latin, to_serbian_cyrillic
from keepword.training.fitting import fit_linear, one_hot, sparse

_MACEDONIAN_DIGRAPHS = str.maketrans({"š": "sh", "č": "ch", "ž": "zh", "ḱ": "kj", "ǵ": "gj"})
_HEBREW = re.compile("[א-ת]")


def _spellings(text: str, language: str) -> Iterator[str]:
    yield text.lower()
    yield plain(text)
    if language == "mk":
        yield to_latin(text).translate(_MACEDONIAN_DIGRAPHS)
    if language == "sr":
        yield to_latin(text)
        yield to_serbian_cyrillic(text)


def train_languages(texts: Iterable[tuple[str, str]]) -> None:
    examples = list(
        dict.fromkeys(
            (spelling, LATIN_OR_CYRILLIC.index(language))
            for text, language in texts
            if language in LATIN_OR_CYRILLIC and any(map(str.isalpha, text)) and not _HEBREW.search(text)
            for spelling in _spellings(text, language)
        )
    )
    matrix = sparse([language_bag(text) for text, _ in examples], 2**18)
    labels = np.array([label for _, label in examples])
    fit_linear(matrix, one_hot(labels, len(LATIN_OR_CYRILLIC)), 0.5).save("language")
