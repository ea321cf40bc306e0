"""What a customer's line does in a dialogue, and which of its words are names, services and times."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from keepword.language.classifier import TextClassifier
from keepword.language.dates import DatePhrase, find_phrases
from keepword.language.encoder import Encoder
from keepword.language.features import Bag, bag_of, hashed, letter_grams
from keepword.language.models import Floats, Linear, Model, softmax
from keepword.language.spelling import feature_word, folded_words, tokens
from keepword.language.vocabulary import CUES

INTENTS = (
    *("book", "move", "cancel", "lookup", "detail", "answer"),
    *("first", "second", "third", "last", "soonest", "any", "earlier", "later", "other"),
    *("question", "message", "remark", "repeat", "stop", "wait", "greeting", "thanks", "bye", "bot", "unclear"),
)
ANSWERS = ("-", "yes", "no")
MARKS = ("-", "name", "kin", "patient", "staff", "service", "when", "not", "old")
# Turns a support vector machine's scores into something like probabilities.
_SHARPNESS = 3.5
_CUE_WEIGHT = 12


@dataclass(frozen=True)
class CommonWords(Model):
    """The hashes of words that are not names, and of those among them that frame one."""

    hashes: NDArray[np.uint32]
    frames: NDArray[np.uint32]


def word_key(word: str, language: str) -> int:
    """Macedonian and Serbian share theirs, since a short line could be either."""
    return hashed(f"{'mk' if language == 'sr' else language}:{feature_word(word)}")


@dataclass(frozen=True)
class Marked:
    """For each token of a text, its place and the probability of each mark."""

    text: str
    places: list[tuple[int, int]]
    chances: Floats
    is_common: NDArray[np.bool_]
    # One of the words that people put around a name, such as "under" or "please".
    is_frame: NDArray[np.bool_]
    phrases: list[DatePhrase]

    @property
    def tokens(self) -> list[str]:
        return [self.text[start:stop] for start, stop in self.places]

    def only(self, chosen: NDArray[np.bool_]) -> str:
        return " ".join(map(self.words, self.runs(chosen)))

    def chance(self, *marks: str) -> Floats:
        return self.chances[:, [MARKS.index(mark) for mark in marks]].sum(axis=1)  # type: ignore[no-any-return]

    def runs(self, chosen: Sequence[bool] | NDArray[np.bool_]) -> list[range]:
        groups = groupby(range(len(self.places)), lambda index: bool(chosen[index]))
        return [range(run[0], run[-1] + 1) for run in (list(group) for is_chosen, group in groups if is_chosen)]

    def words(self, run: range) -> str:
        return self.text[self.places[run[0]][0] : self.places[run[-1]][1]]

    def within(self, spans: Sequence[tuple[int, int]]) -> list[int]:
        return [index for index, place in enumerate(self.places) if _overlaps(place, spans)]


def _overlaps(place: tuple[int, int], spans: Sequence[tuple[int, int]]) -> bool:
    return any(place[0] < stop and start < place[1] for start, stop in spans)


def token_bags(text: str, language: str, phrases: Sequence[DatePhrase], common: Container[int]) -> Iterator[Bag]:
    found = tokens(text)
    words = [feature_word(token[0]) for token in found]
    dated = [_overlaps(token.span(), [span for one in phrases for span in one.spans]) for token in found]
    kinds = [
        "<date>" if is_date else word if word_key(word, language) in common or not word.isalpha() else "<rare>"
        for word, is_date in zip(words, dated, strict=True)
    ]
    # A whole phrase or name stands as one, so that each of its words sees the same company.
    units = [
        list(group) for _, group in groupby(range(len(found)), lambda at: kinds[at] if kinds[at][0] == "<" else at)
    ]
    outline = [kinds[unit[0]] for unit in units]
    for place, unit in enumerate(units):
        near = {step: outline[place + step] if 0 <= place + step < len(units) else "|" for step in range(-3, 4)}
        own = near[0] if near[0][0] == "<" else "word"
        close = [f"{step}:{word}" for step, word in near.items()]
        close += [f"{own}{step}:{near[step]}" for step in (-2, -1, 1, 2)]
        close += [f"{own}{step}:{near[step]}+{near[step + 1]}" for step in (-3, -2, 1, 2)]
        close += [f"{own}{step}~{near[step][:4]}" for step in (-2, -1, 1)] + [f"{own}:{near[-1]}_{near[1]}"]
        wide = [f"{own}<{word[:5]}" for word in outline[max(place - 8, 0) : place]]
        wide += [f"{own}>{word[:5]}" for word in outline[place + 1 : place + 7]]
        for index in unit:
            case = "title" if found[index][0].istitle() else "other"
            shape = [f"={words[index]}", f"{own}:{case}:{index == 0}", f"{own}#{index - unit[0]}/{min(len(unit), 4)}"]
            shape += [f"{own}^{words[unit[0]]}", f"{own}$" + words[index][-3:], f"{case}:{near[-1]}"]
            yield bag_of(
                (map(hashed, close), 1.0),
                (map(hashed, wide), 0.7),
                (map(hashed, shape), 0.8),
                (letter_grams(words[index]), 0.6),
            )


def has_cue(words: Sequence[str], intent: str) -> bool:
    return any(word.startswith(CUES.get(intent, ())) for word in words)


class TurnReader:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._intents, self._answers = TextClassifier.load("intents"), TextClassifier.load("answers")
        self._marks = Linear.load("marks")
        words = CommonWords.load("common-words")
        self._common, self._frames = frozenset(words.hashes.tolist()), frozenset(words.frames.tolist())

    def intents(self, text: str, language: str) -> dict[str, float]:
        chances, words = self._intents.chances(self._encoder, text, language), folded_words(text)
        # Among the things that can be done with an appointment, the plain word for one settles it.
        acts = chances[:4] * [_CUE_WEIGHT if has_cue(words, intent) else 1 for intent in INTENTS[:4]]
        chances[:4] = acts * chances[:4].sum() / acts.sum().clip(min=1e-12)
        return dict(zip(INTENTS, chances.tolist(), strict=True))

    def answers(self, text: str, language: str) -> dict[str, float]:
        return dict(zip(ANSWERS, self._answers.chances(self._encoder, text, language).tolist(), strict=True))

    def marked(self, text: str, language: str) -> Marked:
        found, phrases = tokens(text), find_phrases(text, language)
        scores = [self._marks.scores(bag) for bag in token_bags(text, language, phrases, self._common)]
        chances = softmax(_SHARPNESS * np.array(scores, np.float32).reshape(-1, len(MARKS)))
        is_common = np.array([word_key(token[0], language) in self._common for token in found], bool)
        is_frame = np.array([word_key(token[0], language) in self._frames for token in found], bool)
        return Marked(text, [token.span() for token in found], chances, is_common, is_frame, phrases)
