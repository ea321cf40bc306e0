"""Trains what is read from a message alone: where its clauses are, what each does, and which date is the deadline."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from keepword.extraction.local.clause import SAID_AGAIN, TAGS, Act, Clause
from keepword.extraction.local.deadlines import deadline_bag
from keepword.extraction.local.reader import ClauseBuilder, topic_triples
from keepword.extraction.local.splitter import STARTS, cut_cues, likely_starts, sentences, word_features
from keepword.language.dates import find_phrases
from keepword.language.encoder import Encoder
from keepword.language.features import Bag
from keepword.language.identify import identify
from keepword.language.models import Linear
from keepword.language.spelling import feature_word, tokens
from keepword.training.corpus import MEDIA, Line, Span, Thread
from keepword.training.fitting import FOLDS, fit_linear, fit_perceptrons, folds, sparse
from keepword.training.text_classifier import train_classifier

_RARITY_BUCKETS = 2**16


@dataclass
class Labelled:
    """A clause as the markup cuts it. `reading` is filled in with what the models make of it when it is held out."""

    text: str
    language: str
    spans: list[Span]
    deadlines: set[int]
    reading: Clause | None = None

    @property
    def main(self) -> Span | None:
        return max(self.spans, key=lambda span: span.stop - span.start, default=None)

    @property
    def act(self) -> Act:
        return Act(_class_of(self.main, set()))


def _said_again(thread: Thread) -> set[Span]:
    """The spans whose items an earlier span has opened."""
    spans = [span for line in thread.lines for span in line.spans]
    return {span for place, span in enumerate(spans) if any(set(span.items) & set(one.items) for one in spans[:place])}


def _class_of(span: Span | None, again: set[Span]) -> int:
    act = Act(TAGS.index(span.tag)) if span else Act.NOTHING
    return len(Act) + SAID_AGAIN.index(act) if act in SAID_AGAIN and span in again else act


def words_of(line: Line) -> str:
    return line.text.replace(MEDIA, " " * len(MEDIA))


def _spans_in(line: Line, start: int, stop: int) -> list[Span]:
    text = words_of(line)
    return [span for span in line.spans if text[max(span.start, start) : min(span.stop, stop)].strip(" .,!?")]


def _cuts(spans: list[Span]) -> list[int]:
    return [
        later.start for earlier, later in pairwise(spans) if (earlier.tag, earlier.items) != (later.tag, later.items)
    ]


def labelled_clauses(line: Line) -> list[Labelled]:
    text = words_of(line)
    language = identify(text)
    deadlines = {place for start, stop in line.deadlines for place in range(start, stop)}
    clauses = []
    for first, last in sentences(text):
        for start, stop in pairwise([first, *_cuts(_spans_in(line, first, last)), last]):
            start += len(text[start:stop]) - len(text[start:stop].lstrip())
            inside = {place - start for place in deadlines if start <= place < stop}
            clauses.append(Labelled(text[start:stop].strip(), language, _spans_in(line, start, stop), inside))
    return clauses


def _fragments(line: Line) -> Iterator[tuple[str, Span | None]]:
    """The marked words without their chatter, and the chatter alone. They show which words carry the act."""
    text = words_of(line)
    if not line.spans:
        return
    for span in line.spans:
        yield text[span.start : span.stop].strip(), span
    edges = [0, *(place for span in line.spans for place in (span.start, span.stop)), len(text)]
    for start, stop in zip(edges[::2], edges[1::2], strict=True):
        if len(text[start:stop].split()) >= 4:
            yield text[start:stop].strip(" ,."), None


def train_clauses(threads: Sequence[Thread], encoder: Encoder) -> list[list[list[Labelled]]]:
    """Saves the models, and returns the clauses by thread and line, each with its held-out reading."""
    labelled = [[labelled_clauses(line) for line in thread.lines] for thread in threads]
    rows = [(clause, group) for group, lines in enumerate(labelled) for line in lines for clause in line]
    clauses = [clause for clause, _ in rows]
    again = [_said_again(thread) for thread in threads]
    examples = [(clause.text, clause.language, _class_of(clause.main, again[group]), group) for clause, group in rows]
    for group, thread in enumerate(threads):
        for line, own in zip(thread.lines, labelled[group], strict=True):
            known = {clause.text.strip(" .,!?") for clause in own}
            fragments = [(text, span) for text, span in _fragments(line) if text and text.strip(" .,!?") not in known]
            examples += [(text, own[0].language, _class_of(span, again[group]), group) for text, span in fragments]
    labels, groups = np.array([example[2:] for example in examples]).T
    acts = train_classifier(
        encoder, [example[:2] for example in examples], labels, groups, len(Act) + len(SAID_AGAIN), 2**19
    )
    acts.classifier.save("acts")
    _train_splitter(threads, acts.ngrams_by_fold)
    builder = ClauseBuilder(_train_deadlines(clauses), _count_rarity(clauses))
    for clause, held_out, vector in zip(clauses, acts.held_out, acts.vectors, strict=False):
        clause.reading = builder.build(clause.text, clause.language, held_out, vector)
    return labelled


def _train_splitter(threads: Sequence[Thread], acts_by_fold: list[Linear]) -> None:
    marked = []
    for group, thread in enumerate(threads):
        for line in thread.lines:
            for start, stop in sentences(text := words_of(line)):
                found = tokens(text[start:stop])
                if len(found) >= 4:
                    spans = _spans_in(line, start, stop)
                    starts, ends = np.array([token.span() for token in found]).T + start
                    firsts = {int(np.searchsorted(ends, span.start, "right")) for span in spans}
                    lasts = {int(np.searchsorted(starts, span.stop)) - 1 for span in spans}
                    cuts = [int(np.searchsorted(ends, cut, "right")) for cut in _cuts(spans)]
                    marked.append((group, [feature_word(token[0]) for token in found], firsts, lasts, cuts))

    acting = [sentence for sentence in marked if sentence[2]]
    features = np.vstack([word_features(words) for _, words, *_ in acting])
    ones = np.ones(features.shape[1], np.float32)
    matrix = sparse([Bag(row, ones) for row in features], 2**19)
    targets = np.array(
        [(at in firsts, at in lasts) for _, words, firsts, lasts, _ in acting for at in range(len(words))]
    )
    groups = np.array([group for group, words, *_ in acting for _ in words])
    fit_linear(matrix, targets, 0.03).save("clause-edges")
    edges_by_fold = [fit_linear(matrix[~held], targets[~held], 0.03) for held in folds(groups)]

    rows, labels = [], []
    for group, words, _, _, cuts in marked:
        edges = edges_by_fold[group % FOLDS].row_scores(word_features(words))
        start = 0
        for place in likely_starts(edges[:, STARTS]):
            rows.append(cut_cues(words, start, place, edges, acts_by_fold[group % FOLDS]))
            labels.append(any(start + 1 < cut + (not start) and abs(cut - place) <= 2 for cut in cuts))
            start = place if labels[-1] else start
    fit_perceptrons(np.array(rows, np.float32), np.array(labels, np.int64), 2, units=48, epochs=20).save("clause-cuts")


def _train_deadlines(clauses: Sequence[Labelled]) -> Linear:
    bags, targets = [], []
    for clause in clauses:
        if clause.act in (Act.PROMISE, Act.REQUEST, Act.THIRD_PARTY, Act.NEW_DATE, Act.SUGGESTION):
            phrases = find_phrases(clause.text, clause.language)
            bags += [deadline_bag(clause.text, phrases, index) for index in range(len(phrases))]
            targets += [[not clause.deadlines.isdisjoint(phrase.places)] for phrase in phrases]
    model = fit_linear(sparse(bags, 2**16), np.array(targets), 0.05)
    model.save("deadlines")
    return model


def _count_rarity(clauses: Sequence[Labelled]) -> Linear:
    counts = Counter(triple % _RARITY_BUCKETS for clause in clauses for triple in set(topic_triples(clause.text)))
    seen = np.array([counts[bucket] for bucket in range(_RARITY_BUCKETS)])
    rarity = (np.log(len(clauses) / (seen + 10)) / np.log(len(clauses) / 10)) ** 2
    model = Linear(np.rint(127 * rarity[:, None]).astype(np.int8), np.array([1 / 127], "f"), np.zeros(1, "f"))
    model.save("rarity")
    return model
