"""Puts FAQs together at random from the corpus, and asks them questions that they do and do not answer."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from keepword.knowledge.matching import COMPARED, Matcher, sentences_of
from keepword.knowledge.tables import Role
from keepword.language import LANGUAGES
from keepword.language.models import Floats
from keepword.training.reception_corpus import NO_TOPIC, Line

_FAQS = 200
_QUESTIONS_PER_FAQ = 30


class Read(NamedTuple):
    text: str
    language: str
    vector: Floats
    scores: Floats


def examples_of(
    passages: Sequence[tuple[int, Role, Read]],
    covered: Sequence[Sequence[str]],
    asked: Sequence[tuple[Read, str]],
    families: Floats,
    dice: random.Random,
) -> Iterator[tuple[Floats, bool]]:
    """A section's features for a question, and whether the question's topic is among those that it covers."""
    sections, roles, reads = zip(*passages, strict=True)
    texts, vectors = [one.text for one in reads], np.array([one.vector for one in reads])
    matcher = Matcher(texts, roles, np.array(sections), np.array([one.scores for one in reads]), families)
    for question, topic in asked:
        if question.text not in texts:
            found = matcher.features(question.text, vectors @ question.vector, question.scores)
            # The closest rivals teach the most; one at random keeps the judge sane on the rest.
            shown = {*found[:, :COMPARED].sum(axis=1).argsort()[-3:].tolist(), dice.randrange(len(covered))}
            yield from ((found[section], topic in covered[section]) for section in shown)


class InventedFaqs:
    def __init__(
        self, lines: Sequence[Line], topics: Mapping[str, str], read: Callable[[str, str], Read], families: Floats
    ) -> None:
        self._topics, self._families, self._dice = [one for one in topics if one != NO_TOPIC], families, random.Random()
        self._related = {
            one: [other for other in self._topics if other != one and topics[other] == topics[one]]
            for one in self._topics
        }
        self.questions: dict[str, list[Read]] = defaultdict(list)
        self._headings: dict[str, Read] = {}
        # Each answer whole, and then its sentences.
        self._answers: dict[tuple[str, str], list[list[Read]]] = defaultdict(list)
        for line in lines:
            whole = read(line.text, line.language)
            if line.detail == "q":
                self.questions[line.label].append(whole)
            elif line.detail == "a":
                sentences = [read(one, line.language) for one in sentences_of(line.text)]
                self._answers[line.label, line.language].append([whole, *sentences])
            else:
                self._headings[line.label] = whole

    def examples(self, seed: int) -> Iterator[tuple[Floats, bool]]:
        dice = self._dice
        dice.seed(seed)
        for _ in range(_FAQS):
            covered = self._choose_topics()
            languages = dice.sample(LANGUAGES, dice.choice((1, 2, 4, 5, 5)))
            most_questions, has_headings = dice.choice((0, 1, 2, 2, 3, 8)), dice.random() < 0.8
            passages = [
                (section, *passage)
                for section, topics in enumerate(covered)
                for passage in self._section(topics, languages, most_questions, has_heading=has_headings)
            ]
            anything = [*self._topics, *[NO_TOPIC] * 12]
            topics = [
                dice.choice(dice.choice(covered) if dice.random() < 0.55 else anything)
                for _ in range(_QUESTIONS_PER_FAQ)
            ]
            asked = [(dice.choice(self.questions[topic]), topic) for topic in topics]
            yield from examples_of(passages, covered, asked, self._families, dice)

    def _choose_topics(self) -> list[list[str]]:
        """A section has a main topic, and often says a word on related ones."""
        dice = self._dice
        covered = [[topic] for topic in dice.sample(self._topics, dice.choice((1, 3, 6, 10, 14, 18, 25, 40)))]
        for topics in covered:
            taken = {topic for section in covered for topic in section}
            free = [one for one in self._related[topics[0]] if one not in taken]
            topics += dice.sample(free, min(dice.choice((0, 1, 2)) * (1 + len(free) // 8), len(free)))
        return covered

    def _section(
        self, topics: list[str], languages: list[str], most_questions: int, *, has_heading: bool
    ) -> Iterator[tuple[Role, Read]]:
        dice = self._dice
        if has_heading:
            yield Role.HEADING, self._headings[topics[0]]
        examples = [
            one for one in self.questions[topics[0]] if one.language in ("en", *languages[: most_questions // 2])
        ]
        for example in dice.sample(examples, min(dice.randint(0, most_questions), len(examples))):
            yield Role.QUESTION, example
        # Several topics can share one sentence, as in a price list.
        is_one_sentence = len(topics) > 1 and dice.random() < 0.3
        for language in languages:
            answers = [dice.choice(self._answers[topic, language]) for topic in topics]
            vector = np.mean([answer[0].vector for answer in answers], axis=0)
            scores = np.mean([answer[0].scores for answer in answers], axis=0)
            text = " ".join(answer[0].text for answer in answers)
            yield Role.TEXT, Read(text, language, vector / np.linalg.norm(vector), scores)
            for whole, *sentences in () if is_one_sentence else answers:
                yield from ((Role.SENTENCE, one) for one in sentences or [whole] * (len(topics) > 1))
