"""Trains the topics of questions, and the judge of whether a section answers one.

The judge learns from invented FAQs, read by topic models that have seen neither their lines nor some of their topics.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from keepword.knowledge.matching import Matcher
from keepword.knowledge.tables import Role
from keepword.language.encoder import THREADS, Encoder, spelled_for_encoder
from keepword.language.features import text_bag
from keepword.language.models import Floats, Linear
from keepword.language.spelling import feature_words
from keepword.language.topics import Meanings, TopicReader
from keepword.training.fitting import FOLDS, fit_linear, fit_perceptrons, one_hot, sparse
from keepword.training.piece_network import averaged, fit_piece_network
from keepword.training.reception_corpus import NO_TOPIC, Line, ReceptionCorpus
from keepword.training.text_classifier import encode_all

_EPOCHS = 14
_BUCKETS = 2**16
_FAQS_PER_FOLD = 250
_QUESTIONS_PER_FAQ = 24
# Smaller weights change no answer, and are most of the file.
_LEAST_WEIGHT = 5


def train_topics(corpus: ReceptionCorpus, encoder: Encoder) -> float:
    """Returns the share of held-out questions on known topics that got their topic."""
    names = corpus.topics
    lines = [*corpus.questions, *(Line(topic.replace("_", " "), "en", topic, "heading") for topic in names[:-1])]
    states = encode_all(encoder, [spelled_for_encoder(line.text, line.language) for line in lines])
    centre = np.mean([pieces.mean(axis=0, dtype=np.float32) for pieces in states], axis=0)
    labels = np.array([names.index(line.label) for line in lines])
    matrix = sparse([text_bag(feature_words(line.text)) for line in lines], _BUCKETS)

    def fit(rows: NDArray[np.bool_], seed: int) -> TopicReader:
        network = fit_piece_network(states, labels, np.flatnonzero(rows), len(names), centre, seed, _EPOCHS)
        known = np.unique(labels[rows])
        return TopicReader(
            names,
            network,
            _widened(fit_linear(matrix[rows], one_hot(labels, len(names))[rows][:, known], 1.0), known, len(names)),
        )

    places: Counter[tuple[str, str, str]] = Counter()
    place = np.array([(places.update([key := (one.label, one.language, one.detail)]), places[key])[1] for one in lines])
    is_question, is_heading = (np.array([line.detail == kind for line in lines]) for kind in ("q", "heading"))
    unknown = [(labels % FOLDS == fold) & (labels < len(names) - 1) for fold in range(FOLDS)]
    held = [
        np.where(is_question, place % FOLDS == fold, place % 2 == fold % 2) | is_heading | unknown[fold]
        for fold in range(FOLDS)
    ]
    with ThreadPoolExecutor(THREADS) as pool:
        readers = list(pool.map(fit, [*(~rows for rows in held), *[np.ones(len(lines), bool)] * 2], range(FOLDS + 2)))
    replace(readers[-1], pieces=averaged([one.pieces for one in readers[FOLDS:]])).save()

    features, fits, right = [], [], []
    for fold, (rows, reader) in enumerate(zip(map(np.flatnonzero, held), readers, strict=False)):
        read = [reader.of_states([lines[row].text], states[row][None].astype("f")) for row in rows.tolist()]
        meanings = Meanings(*map(np.vstack, zip(*read, strict=True)))
        right += (meanings.scores.argmax(axis=1) == labels[rows])[(is_question & ~unknown[fold])[rows]].tolist()
        for example, is_answer in _examples([lines[row] for row in rows], meanings, random.Random(fold)):
            features.append(example)
            fits.append(is_answer)
    fit_perceptrons(np.array(features), np.array(fits, int), 2, units=48, epochs=8, networks=4).save("topics-judge")
    return float(np.mean(right))


def _widened(model: Linear, known: NDArray[np.int64], classes: int) -> Linear:
    table, scale, bias = np.zeros((_BUCKETS, classes), np.int8), np.zeros(classes, "f"), np.full(classes, -1.2, "f")
    table[:, known] = np.where(np.abs(model.table) >= _LEAST_WEIGHT, model.table, 0)
    scale[known], bias[known] = model.scale, model.bias
    return Linear(table, scale, bias)


def _examples(lines: Sequence[Line], meanings: Meanings, dice: random.Random) -> Iterator[tuple[Floats, bool]]:
    rows: dict[tuple[str, str], list[int]] = defaultdict(list)
    for row, line in enumerate(lines):
        rows[line.label, line.detail].append(row)
    topics = sorted({line.label for line in lines} - {NO_TOPIC})
    for _ in range(_FAQS_PER_FOLD):
        listed = dice.sample(topics, dice.choice((1, 3, 6, 10, 14, 18, 25, 40)))
        languages = dice.sample(("en", "he", "mk", "sq", "sr"), dice.choice((1, 2, 4, 5, 5)))
        most_questions, has_headings = dice.choice((0, 1, 2, 2, 3, 8)), dice.random() < 0.8
        passages: list[tuple[int, Role, int]] = []
        for section, topic in enumerate(listed):
            answers = {lines[row].language: row for row in dice.sample(rows[topic, "a"], len(rows[topic, "a"]))}
            examples = [
                row for row in rows[topic, "q"] if lines[row].language in ("en", *languages[: most_questions // 2])
            ]
            examples = dice.sample(examples, min(dice.randint(0, most_questions), len(examples)))
            passages += [(section, Role.HEADING, row) for row in rows[topic, "heading"] * has_headings]
            passages += [(section, Role.QUESTION, row) for row in examples]
            passages += [(section, Role.TEXT, answers[language]) for language in languages]
        sections, roles, chosen = map(list, zip(*passages, strict=True))
        matcher = Matcher([lines[row].text for row in chosen], roles, np.array(sections), meanings.scores[chosen])
        for _ in range(_QUESTIONS_PER_FAQ):
            topic = dice.choice(listed if dice.random() < 0.55 else [*topics, *[NO_TOPIC] * 12])
            if (asked := dice.choice(rows[topic, "q"])) in chosen:
                continue
            found = matcher.features(
                lines[asked].text, meanings.vectors[chosen] @ meanings.vectors[asked], meanings.scores[asked]
            )
            # The closest rivals teach the most; one at random keeps the judge sane on the rest.
            shown = {*found[:, :16].sum(axis=1).argsort()[-3:].tolist(), dice.randrange(len(listed))}
            yield from ((found[section], listed[section] == topic) for section in shown)
