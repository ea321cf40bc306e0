"""Trains the reading of a customer's line: its concern, its intent, its answer and its marks."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from zlib import crc32

import numpy as np

from keepword.language.dates import find_phrases
from keepword.language.encoder import Encoder
from keepword.language.safety import CONCERNS
from keepword.language.scripts import script_of
from keepword.language.spelling import tokens
from keepword.language.turns import ANSWERS, INTENTS, MARKS, CommonWords, token_bags, word_key
from keepword.training.fitting import fit_linear, linear_scores, one_hot, sparse
from keepword.training.reception_corpus import NO_TOPIC, Line, ReceptionCorpus
from keepword.training.text_classifier import train_classifier

_NAMES = ("name", "patient", "staff")
_EPOCHS = 10
_NAMINGS = 3
_JOINED_PER_LANGUAGE = 60


def _fit(name: str, lines: Sequence[Line], labels: Sequence[str], classes: Sequence[str], encoder: Encoder) -> float:
    """Returns the accuracy on held-out lines."""
    numbers = np.array([classes.index(label) for label in labels])
    groups = np.array([crc32(line.text.encode()) for line in lines])
    texts = [(line.text, line.language) for line in lines]
    trained = train_classifier(encoder, texts, numbers, groups, len(classes), 2**16, _EPOCHS)
    trained.classifier.save(name)
    return float((trained.held_out.argmax(axis=1) == numbers).mean())


def _asked(corpus: ReceptionCorpus) -> list[Line]:
    asked = (line for line in corpus.questions if line.detail == "q")
    return [replace(line, label="unclear" if line.label == NO_TOPIC else "question", detail="-") for line in asked]


def train_safety(corpus: ReceptionCorpus, small_talk: Sequence[tuple[str, str]], encoder: Encoder) -> float:
    """`small_talk` is text and language, and shows that a story is not yet an emergency."""
    ordinary = [*corpus.turns, *_asked(corpus)[::2], *(Line(text, language, "none") for text, language in small_talk)]
    labels = [line.label for line in corpus.safety] + ["none"] * len(ordinary)
    return _fit("safety", [*corpus.safety, *ordinary], labels, CONCERNS, encoder)


def _joined(corpus: ReceptionCorpus) -> list[Line]:
    """Two lines as one, as in a burst: the yes or no of the first, and the intent of the second."""
    dice = random.Random(0)
    by_kind = defaultdict(list)
    for line in [*corpus.turns, *_asked(corpus)]:
        by_kind[line.language, line.label, line.detail].append(line)
    pairs = (
        (("answer", "yes"), ("question", "-"), "yes", "question"),
        (("answer", "no"), ("question", "-"), "no", "question"),
        (("answer", "no"), ("detail", "-"), "no", "detail"),
        (("answer", "yes"), ("thanks", "-"), "yes", "answer"),
        (("greeting", "-"), ("book", "-"), "-", "book"),
        *((("remark", "-"), (intent, "-"), "-", intent) for intent in ("book", "move", "cancel", "question")),
    )
    return [
        Line(
            dice.choice((". ", ", ", " ")).join(dice.choice(by_kind[language, *kind]).marked for kind in kinds),
            language,
            intent,
            answer,
        )
        for language in sorted({line.language for line in corpus.turns})
        for *kinds, answer, intent in pairs
        for _ in range(_JOINED_PER_LANGUAGE)
    ]


def train_intents(corpus: ReceptionCorpus, encoder: Encoder) -> float:
    lines = [*corpus.turns, *_asked(corpus), *_joined(corpus)]
    return _fit("intents", lines, [line.label for line in lines], INTENTS, encoder)


def train_answers(corpus: ReceptionCorpus, encoder: Encoder) -> float:
    lines = [*corpus.turns, *_asked(corpus)[::8], *_joined(corpus)]
    return _fit("answers", lines, [line.detail for line in lines], ANSWERS, encoder)


def _marks_of(line: Line) -> list[str]:
    marks = line.marks
    return [
        next((mark for mark, start, stop in marks if token.start() < stop and start < token.end()), "-")
        for token in tokens(line.text)
    ]


def _frames(corpus: ReceptionCorpus) -> set[int]:
    around: Counter[int] = Counter()
    for line in corpus.turns:
        marks = _marks_of(line)
        if not {"name", "patient"}.isdisjoint(marks) or line.label in ("answer", "thanks", "greeting"):
            for token, mark in zip(tokens(line.text), marks, strict=True):
                around[word_key(token[0], line.language)] += -1 if mark in _NAMES else mark in ("-", "kin")
    return {word for word, count in around.items() if count > 0}


def _with_other_names(corpus: ReceptionCorpus) -> list[Line]:
    """So that a name is known by its company, also when an introduction stands beside a request."""
    dice = random.Random(0)
    names: dict[str | None, list[str]] = defaultdict(list)
    requests: dict[str, list[str]] = defaultdict(list)
    for line in corpus.turns:
        own = [line.text[start:stop] for mark, start, stop in line.marks if mark == "name"]
        names[script_of(line.text)] += own
        requests[line.language] += [line.marked] * (line.label == "book" and not own)
    lines = []
    for line in [line for line in corpus.turns if "{name " in line.marked] * _NAMINGS:
        marked = re.sub(r"(?<=\{name )[^}]+", dice.choice(names[script_of(line.text)]), line.marked)
        parts = [marked, dice.choice(requests[line.language])]
        is_joined = line.label == "detail" and not marked.startswith("{") and dice.random() < 0.5
        lines.append(
            replace(line, marked=dice.choice((", ", ". ")).join(dice.sample(parts, 2)) if is_joined else marked)
        )
    return lines


def train_marks(corpus: ReceptionCorpus) -> float:
    """Returns the share of held-out marked words that got their mark. Repeated frames flatter it."""
    as_word: Counter[int] = Counter()
    as_name: Counter[int] = Counter()
    for line in corpus.everything:
        for token, mark in zip(tokens(line.text), _marks_of(line), strict=True):
            # Outside the turns nothing is marked, and only a capital shows a name.
            if mark in _NAMES or token.start() == 0 or token[0].islower() or not token[0].istitle():
                (as_name if mark in _NAMES else as_word)[word_key(token[0], line.language)] += 1
    common = {word for word, count in as_word.items() if count > 2 * as_name[word]}
    CommonWords(np.array(sorted(common), np.uint32), np.array(sorted(_frames(corpus)), np.uint32)).save("common-words")
    # A word that is in one line only stands for those that no line has.
    seen_twice = {word for word in common if as_word[word] > 1}
    lines = [
        *corpus.turns,
        *(
            replace(line, marked=line.text.lower())
            for line in _asked(corpus)[::6]
            if not find_phrases(line.text, line.language)
        ),
    ]
    lines += _with_other_names(corpus)
    lines += [
        replace(line, marked=line.marked.lower()) for line in lines if any(mark in _NAMES for mark, *_ in line.marks)
    ]
    bags = [
        bag
        for line in lines
        for bag in token_bags(line.text, line.language, find_phrases(line.text, line.language), seen_twice)
    ]
    labels = np.array([MARKS.index(mark) for line in lines for mark in _marks_of(line)])
    held = np.array([crc32(line.text.lower().encode()) % 5 == 0 for line in lines for _ in tokens(line.text)])
    matrix, targets = sparse(bags, 2**17), one_hot(labels, len(MARKS))
    fit_linear(matrix, targets, 0.7).save("marks")
    guessed = linear_scores(fit_linear(matrix[~held], targets[~held], 0.7), matrix[held]).argmax(axis=1)
    return float((guessed == labels[held])[labels[held] > 0].mean())
