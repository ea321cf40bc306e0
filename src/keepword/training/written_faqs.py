"""Whole FAQs with their questions, as more examples for the judge."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from keepword.business.setup import Setup
from keepword.files.yaml import read_yaml
from keepword.knowledge.documents import Piece, from_faq
from keepword.knowledge.tables import Role
from keepword.language import LANGUAGES
from keepword.language.models import Floats
from keepword.training.invented_faqs import Read, examples_of

_VERSIONS = 6


@dataclass(frozen=True)
class WrittenFaq:
    sections: dict[str, list[Piece]]
    # Language, topic and text.
    questions: list[list[str]]

    @classmethod
    def read(cls, folder: Path) -> Self:
        entries = read_yaml(folder / "business.yaml", Setup).faq
        rows = (folder / "questions.tsv").read_text("utf-8").splitlines()
        return cls({entry.topic: from_faq(entry).pieces for entry in entries}, [row.split("\t") for row in rows])

    @property
    def texts(self) -> list[tuple[str, str]]:
        own = [(piece.text, piece.language) for pieces in self.sections.values() for piece in pieces]
        return own + [(text, language) for language, _, text in self.questions]

    def examples(self, read: Callable[[str, str], Read], families: Floats) -> Iterator[tuple[Floats, bool]]:
        """As it is written, and then with some of its topics, languages and example questions left out."""
        dice = random.Random(len(self.questions))
        asked = [(read(text, language), topic) for language, topic, text in self.questions]
        for version in range(_VERSIONS):
            topics = dice.sample(
                list(self.sections), round(len(self.sections) * (dice.uniform(0.6, 1) if version else 1))
            )
            languages = dice.sample(LANGUAGES, dice.choice((1, 2, 4, 5)) if version > 1 else 5)
            roles = set(Role) - {Role.QUESTION} if version % 3 == 2 else set(Role)
            passages = [
                (section, piece.role, read(piece.text, piece.language))
                for section, topic in enumerate(topics)
                for piece in _in_languages(self.sections[topic], languages)
                if piece.role in roles
            ]
            yield from examples_of(passages, [[topic] for topic in topics], asked, families, dice)


def _in_languages(pieces: list[Piece], languages: list[str]) -> list[Piece]:
    kept = [one for one in pieces if one.language in languages or one.role in (Role.HEADING, Role.QUESTION)]
    return kept if any(one.role == Role.TEXT for one in kept) else pieces
