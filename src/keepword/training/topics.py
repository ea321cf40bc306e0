"""Trains the topics of questions, and the judge of whether a section answers one.

The judge learns from whole FAQs, each read by models that have seen neither its lines nor some of its topics.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache, partial
from itertools import count

import numpy as np
from numpy.typing import NDArray

from keepword.knowledge.matching import sentences_of
from keepword.knowledge.tables import Role
from keepword.language.encoder import THREADS, Encoder, spelled_for_encoder
from keepword.language.features import text_bag
from keepword.language.models import Floats, Linear
from keepword.language.spelling import feature_words
from keepword.language.topics import TopicNames, TopicReader
from keepword.training.fitting import FOLDS, fit_linear, fit_perceptrons, one_hot, sparse
from keepword.training.invented_faqs import InventedFaqs, Read
from keepword.training.piece_network import averaged, fit_piece_network
from keepword.training.pooler import Subject, fit_pooler
from keepword.training.reception_corpus import NO_TOPIC, Line, ReceptionCorpus
from keepword.training.text_classifier import encode_all
from keepword.training.written_faqs import WrittenFaq

_EPOCHS = 12
_BUCKETS = 2**16
# Smaller weights change no answer, and are most of the file.
_LEAST_WEIGHT = 6


def train_topics(corpus: ReceptionCorpus, written: Sequence[WrittenFaq], encoder: Encoder) -> float:
    """Returns the share of held-out questions on known topics that got their topic."""
    names, families = list(corpus.topics), list(dict.fromkeys(["prices", *corpus.topics.values()]))
    topics = TopicNames(np.array(names), np.array([families.index(family) for family in corpus.topics.values()]))
    lines = [
        *corpus.questions,
        *(Line(one.replace("_", " "), "en", one, "heading") for one in names if one != NO_TOPIC),
    ]
    texts = [(line.text, line.language) for line in lines]
    texts += [(one, line.language) for line in lines if line.detail == "a" for one in sentences_of(line.text)]
    texts += [text for faq in written for text in faq.texts]
    states = encode_all(encoder, [spelled_for_encoder(*text) for text in texts])
    centre = np.mean([pieces.mean(axis=0, dtype=np.float32) for pieces in states[: len(lines)]], axis=0)
    labels = np.array([names.index(line.label) for line in lines])
    matrix, targets = (
        sparse([text_bag(feature_words(line.text)) for line in lines], _BUCKETS),
        one_hot(labels, len(names)),
    )

    states_of = dict(zip(texts, states, strict=True))

    def fit(rows: NDArray[np.bool_], faqs: Sequence[WrittenFaq], seed: int) -> TopicReader:
        network = fit_piece_network(states, labels, np.flatnonzero(rows), len(names), centre, seed, _EPOCHS)
        known = np.unique(labels[rows])
        ngrams = _widened(fit_linear(matrix[rows], targets[rows][:, known], 1.0), known, len(names))
        usual = [
            Subject(
                *(
                    [states[row] for row in np.flatnonzero(rows & (labels == topic) & side).tolist()]
                    for side in (is_question, ~is_question)
                )
            )
            for topic in known
        ]
        pooler = fit_pooler(
            [one for one in usual if one.answers], [_subjects(faq, states_of) for faq in faqs], centre, seed
        )
        return TopicReader(topics, network, ngrams, pooler)

    counters: dict[tuple[str, str, str], Iterator[int]] = defaultdict(count)
    place = np.array([next(counters[line.label, line.language, line.detail]) for line in lines])
    is_question, is_heading = (np.array([line.detail == kind for line in lines]) for kind in ("q", "heading"))
    unknown = [(labels % FOLDS == fold) & (labels != names.index(NO_TOPIC)) for fold in range(FOLDS)]
    held = [
        np.where(is_question, place % FOLDS == fold, place % 3 == fold % 3) | is_heading | unknown[fold]
        for fold in range(FOLDS)
    ]
    seen = [[faq for number, faq in enumerate(written) if number % FOLDS != fold] for fold in range(FOLDS)]
    with ThreadPoolExecutor(THREADS) as pool:
        everything = [np.ones(len(lines), bool)] * 2
        readers = list(pool.map(fit, [*(~rows for rows in held), *everything], [*seen, written, written], count()))
    replace(readers[-1], pieces=averaged([one.pieces for one in readers[FOLDS:]])).save()

    def read(reader: TopicReader, text: str, language: str) -> Read:
        [vector], [scores] = reader.of_states([text], states_of[text, language][None].astype("f"))
        return Read(text, language, vector, scores)

    examples: list[tuple[Floats, bool]] = []
    right = []
    for fold, reader in enumerate(readers[:FOLDS]):
        unseen = [line for line, is_held in zip(lines, held[fold], strict=True) if is_held]
        faqs = InventedFaqs(unseen, corpus.topics, partial(read, reader), reader.families)
        known = (number for number in range(len(names)) if number % FOLDS != fold)
        right += [one.scores.argmax() == number for number in known for one in faqs.questions[names[number]]]
        examples += faqs.examples(fold)
        examples += (
            one for faq in written[fold::FOLDS] for one in faq.examples(cache(partial(read, reader)), reader.families)
        )
    features, fits = map(np.array, zip(*examples, strict=True))
    fit_perceptrons(features, fits.astype(int), 2, units=64, epochs=8, networks=4).save("topics-judge")
    return float(np.mean(right))


def _subjects(faq: WrittenFaq, states_of: Mapping[tuple[str, str], NDArray[np.float16]]) -> list[Subject]:
    return [
        Subject(
            [states_of[text, language] for language, its_topic, text in faq.questions if its_topic == topic],
            [states_of[piece.text, piece.language] for piece in pieces if piece.role != Role.SENTENCE],
        )
        for topic, pieces in faq.sections.items()
    ]


def _widened(model: Linear, known: NDArray[np.int64], classes: int) -> Linear:
    table, scale, bias = np.zeros((_BUCKETS, classes), np.int8), np.zeros(classes, "f"), np.full(classes, -1.2, "f")
    table[:, known] = np.where(np.abs(model.table) >= _LEAST_WEIGHT, model.table, 0)
    scale[known], bias[known] = model.scale, model.bias
    return Linear(table, scale, bias)
