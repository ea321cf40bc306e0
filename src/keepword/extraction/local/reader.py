"""Reads messages into clauses, each on its own."""

from collections import OrderedDict, deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from math import log
from threading import Lock

import numpy as np

from keepword.extraction.changes import MAX_CHARACTERS
from keepword.extraction.local.clause import SAID_AGAIN, Act, Clause
from keepword.extraction.local.deadlines import pick_deadline, with_their_dates
from keepword.extraction.local.splitter import Splitter
from keepword.language.classifier import Encoded, TextClassifier
from keepword.language.dates import DatePhrase, find_phrases
from keepword.language.encoder import DIMENSIONS, THREADS, Encoder
from keepword.language.features import hashed
from keepword.language.identify import identify
from keepword.language.models import Floats, Linear
from keepword.language.spelling import folded_words, without_direction_marks
from keepword.language.vocabulary import REFERS_BACK, REMINDS, content_words, mentions

_TEXTS_KEPT = 4096
# The encoder batches texts of one length, and smaller parts leave its batches half empty.
_TEXTS_PER_PART = 512
# Each text's clauses, as pairs of words and language.
Split = dict[str, list[tuple[str, str]]]


@lru_cache(maxsize=30_000)
def _triples(word: str) -> frozenset[int]:
    return frozenset(hashed(word[start : start + 3]) for start in range(max(min(len(word), 10) - 2, 1)))


def topic_triples(text: str) -> list[int]:
    return [triple for word in content_words(text) for triple in _triples(word)]


def without_dates(text: str, phrases: Iterable[DatePhrase]) -> str:
    """The same length, with spaces in place of the phrases."""
    for start, stop in (span for phrase in phrases for span in phrase.spans):
        text = text[:start] + " " * (stop - start) + text[stop:]
    return text


@dataclass(frozen=True)
class ClauseBuilder:
    deadlines: Linear
    rarity: Linear

    def build(self, text: str, language: str, classes: Floats, vector: Floats) -> Clause:
        acts, again = classes[: len(Act)].copy(), classes[len(Act) :]
        acts[SAID_AGAIN] += again
        if acts[Act.CANCELLATION] > 0.05 and mentions(folded_words(text), REMINDS):
            acts[Act.STATUS_QUESTION] += acts[Act.CANCELLATION]
            acts[Act.CANCELLATION] = 0
        dates = find_phrases(text, language)
        deadline = pick_deadline(self.deadlines, text, dates)
        rest = without_dates(text, [phrase for phrase in dates if phrase.sure or phrase is deadline])
        triples = topic_triples(rest)
        rarity = self.rarity.row_scores(np.array(triples, np.int64).reshape(-1, 1))
        topic = dict(zip(triples, rarity[:, 0].tolist(), strict=True))
        weight = sum(topic.values())
        words = [(own, sum(map(topic.__getitem__, own)) / len(own)) for own in map(_triples, content_words(rest))]
        cues = [
            *acts.tolist(),
            *(np.log(acts + 1e-3) / 4).tolist(),
            0.0,
            deadline is not None,
            bool(deadline and deadline.sure and deadline.names_day),
            bool(deadline and len(rest.split()) <= 1),
            "?" in text,
            not any(map(str.isalnum, text)),
            log(1 + len(text.split())) / 2,
            log(1 + weight) / 2,
            mentions(folded_words(rest), REFERS_BACK),
            *again.tolist(),
            float(again.sum() / (acts[SAID_AGAIN].sum() + 0.01)),
        ]
        return Clause(text, language, acts, vector, topic, weight, words, dates, deadline, cues)


def _wordless(is_file: bool) -> Clause:
    acts = np.zeros(len(Act), np.float32)
    cues = [0.0] * len(Act) + [-1.7] * len(Act) + [float(is_file)] + [0.0] * (9 + len(SAID_AGAIN))
    return Clause("", "en", acts, np.zeros(DIMENSIONS, np.float32), {}, 0, [], [], None, cues)


FILE = _wordless(is_file=True)
SILENCE = _wordless(is_file=False)


class Reader:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._acts = TextClassifier.load("acts")
        self.splitter = Splitter.load(self._acts.ngrams)
        self._builder = ClauseBuilder(Linear.load("deadlines"), Linear.load("rarity"))
        # Shared by the worker's threads.
        self._known: OrderedDict[str, list[Clause]] = OrderedDict()
        self._changing = Lock()

    def clauses(self, text: str) -> list[Clause]:
        while True:
            with self._changing:
                if text in self._known:
                    self._known.move_to_end(text)
                    return self._known[text]
            self.read_now([text])

    def read_ahead(self, texts: Sequence[str]) -> Iterator[None]:
        """Yields once for each text, as soon as `clauses` has it ready.

        Other threads run only the encoder, a few parts ahead. Given Python work too, they starve the caller of the GIL.
        """
        if len(texts) <= _TEXTS_PER_PART:
            self.read_now(texts)
            yield from [None] * len(texts)
            return
        parts = [texts[start : start + _TEXTS_PER_PART] for start in range(0, len(texts), _TEXTS_PER_PART)]
        with ThreadPoolExecutor(THREADS) as pool:

            def begin(part: Sequence[str]) -> tuple[int, Split, Future[Encoded]]:
                split = self._split(text for text in dict.fromkeys(part) if text not in self._known)
                return len(part), split, pool.submit(self._acts.encode, self._encoder, _distinct(split))

            upcoming = map(begin, parts)
            ahead = deque(islice(upcoming, THREADS))
            while ahead:
                ahead.extend(islice(upcoming, 1))
                count, split, encoded = ahead.popleft()
                self._remember(split, encoded.result())
                yield from [None] * count

    def read_now(self, texts: Sequence[str]) -> None:
        split = self._split(text for text in dict.fromkeys(texts) if text not in self._known)
        self._remember(split, self._acts.encode(self._encoder, _distinct(split)))

    def _split(self, texts: Iterable[str]) -> Split:
        split = {}
        for whole in texts:
            text = without_direction_marks(whole[:MAX_CHARACTERS])
            language = identify(text)
            split[whole] = [(clause, language) for clause in with_their_dates(self.splitter.split(text), language)]
        return split

    def _remember(self, split: Split, encoded: Encoded) -> None:
        distinct = _distinct(split)
        readings = zip(distinct, self._acts.classify(distinct, encoded), encoded.vectors, strict=True)
        built = {clause: self._builder.build(*clause, acts, vector) for clause, acts, vector in readings}
        with self._changing:
            for text, clauses in split.items():
                self._known.setdefault(text, [built[clause] for clause in clauses])
            while len(self._known) > _TEXTS_KEPT:
                self._known.popitem(last=False)


def _distinct(split: Split) -> list[tuple[str, str]]:
    return list(dict.fromkeys(clause for clauses in split.values() for clause in clauses))
