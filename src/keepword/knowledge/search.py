"""Finds the sections that answer a question, in any language, and knows when none does."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby

import numpy as np
from sqlalchemy import ColumnElement, bindparam, exc, select, text, update
from sqlalchemy.orm import Session

from keepword.db import Database
from keepword.db.postgres import Postgres
from keepword.knowledge.documents import FROM_SETUP, knowledge_hash
from keepword.knowledge.matching import Matcher
from keepword.knowledge.tables import Document, Passage, Role
from keepword.language.encoder import Encoder
from keepword.language.models import Floats, Perceptrons, softmax
from keepword.language.topics import TopicReader, topics_version

FITS_ABOVE = 0.5
_MOST_HITS = 20
_SAME_QUESTION_ABOVE = 0.6
_CLOSE_ABOVE, _CLOSER_BY = 0.45, 0.08
_PASSAGES_AT_A_TIME = 512
_COSINES = text(
    "SELECT passages.id, 1 - (vector::vector <=> CAST(:asked AS real[])::vector) FROM passages "
    "JOIN documents ON documents.id = document_id WHERE passages.business_id = :business_id AND category IN :categories"
).bindparams(bindparam("categories", expanding=True))


@dataclass(frozen=True)
class Section:
    """`name` is its topic in the setup file, or else its heading or its document's title."""

    document_id: int
    title: str
    category: str
    name: str
    texts: dict[str, str]


@dataclass(frozen=True)
class Hit:
    section: Section
    chance: float

    @property
    def fits(self) -> bool:
        return self.chance > FITS_ABOVE


@dataclass(frozen=True)
class Found:
    """The best first. `topic` is the likeliest of the usual topics, with its probability."""

    hits: list[Hit]
    topic: tuple[str, float]


@dataclass(frozen=True)
class _Index:
    digest: str
    sections: list[Section]
    passage_ids: list[int]
    matcher: Matcher | None
    # None where the database compares them.
    vectors: Floats | None


class Library:
    def __init__(self, database: Database, encoder: Encoder) -> None:
        self._database, self._encoder = database, encoder
        self._topics, self._judge = TopicReader.load(), Perceptrons.load("topics-judge")
        self._vectors_of = lru_cache(maxsize=1024)(lambda texts: self._topics.read(encoder, texts).vectors)
        self._indexes: dict[tuple[int, tuple[str, ...]], _Index] = {}

    def search(self, business_id: int, question: str, language: str, categories: Sequence[str]) -> Found:
        [vector], [scores] = self._topics.read_one(self._encoder, question, language)
        index, chances = self.prepare(business_id, categories), softmax(scores)
        topic = str(self._topics.topics.names[chances.argmax()]), float(chances.max())
        if index.matcher is None:
            return Found([], topic)
        if index.vectors is None:
            with self._database.reading() as session:
                asked = {"asked": vector.tolist(), "business_id": business_id, "categories": list(map(str, categories))}
                by_id: dict[int, float] = dict(session.execute(_COSINES, asked).all())
            cosines = np.array([by_id.get(one) or 0 for one in index.passage_ids], "f")
        else:
            cosines = index.vectors @ vector
        fits = self._judge.probabilities(index.matcher.features(question, cosines, scores))[:, 1]
        return Found([Hit(index.sections[row], float(fits[row])) for row in (-fits).argsort()[:_MOST_HITS]], topic)

    def is_same_question(self, *both: tuple[str, str]) -> bool:
        one, other = (self._topics.read_one(self._encoder, *question) for question in both)
        topics = softmax(one.scores[0])[:-1] @ softmax(other.scores[0])[:-1]
        return max(float(one.vectors[0] @ other.vectors[0]), float(topics)) > _SAME_QUESTION_ABOVE

    def closest(self, words: tuple[str, str], options: Mapping[str, Sequence[tuple[str, str]]]) -> str | None:
        """The option that has a name with clearly the nearest meaning. Words and names come with their languages."""
        [vector] = self._topics.read_one(self._encoder, *words).vectors
        scores = {
            key: float((self._vectors_of(tuple(names)) @ vector).max()) for key, names in options.items() if names
        }
        best, second = [*sorted(scores.values(), reverse=True), 0, 0][:2]
        return max(scores, key=lambda key: scores[key]) if best > max(_CLOSE_ABOVE, second + _CLOSER_BY) else None

    def prepare(self, business_id: int, categories: Sequence[str]) -> _Index:
        """Reads the passages that are new, and keeps the index until a document changes."""
        key = (business_id, tuple(categories))
        chosen = (Passage.business_id == business_id) & Document.category.in_(categories)
        has_pgvector = self._has_pgvector
        while True:
            with self._database.reading() as session:
                digest = knowledge_hash(session, business_id, categories)
                if (known := self._indexes.get(key)) and known.digest == digest:
                    return known
                stale = select(Passage.id, Passage.text, Passage.language).join(Document)
                stale = stale.where(chosen, Passage.read_with.is_distinct_from(topics_version()))
                if not (unread := session.execute(stale.limit(_PASSAGES_AT_A_TIME)).all()):
                    self._indexes[key] = _load(
                        session, chosen, digest, self._topics.families, keeps_vectors=not has_pgvector
                    )
                    return self._indexes[key]
            meanings = self._topics.read(self._encoder, [(row.text, row.language) for row in unread])
            with self._database.writing(business_id) as session:
                for row, vector, scores in zip(unread, *meanings, strict=True):
                    read = {"vector": vector, "topics": scores, "read_with": topics_version()}
                    session.connection().execute(update(Passage).filter_by(id=row.id), read)

    @cached_property
    def _has_pgvector(self) -> bool:
        """Without it, or the right to switch it on, vectors are compared here as they are for SQLite."""
        if not isinstance(self._database.backend, Postgres):
            return False
        with self._database.appending() as session:
            with suppress(exc.DBAPIError), session.begin_nested():
                session.execute(text("CREATE EXTENSION IF NOT EXISTS vector"))
            return session.scalar(text("SELECT to_regtype('vector')")) is not None


def _load(
    session: Session, chosen: ColumnElement[bool], digest: str, families: Floats, *, keeps_vectors: bool
) -> _Index:
    columns = (Passage.id, Passage.section, Passage.role, Passage.language, Passage.text, Passage.topics)
    query = select(Document, *columns, *[Passage.vector] * keeps_vectors).join(Document).where(chosen)
    rows = session.execute(query.order_by(Passage.document_id, Passage.section, Passage.id)).all()
    if not rows:
        return _Index(digest, [], [], None, None)
    sections: list[Section] = []
    numbers = []
    for (document, _), same in groupby(rows, lambda row: (row.Document, row.section)):
        own = list(same)
        numbers += [len(sections)] * len(own)
        heading = next((row.text for row in own if row.role == Role.HEADING), document.title)
        name = document.title if document.source.startswith(FROM_SETUP) else heading
        texts = {row.language: row.text for row in own if row.role == Role.TEXT}
        sections.append(Section(document.id, document.title, document.category, name, texts))
    topics = np.array([row.topics for row in rows])
    matcher = Matcher([row.text for row in rows], [row.role for row in rows], np.array(numbers), topics, families)
    vectors = np.array([row.vector for row in rows]) if keeps_vectors else None
    return _Index(digest, sections, [row.id for row in rows], matcher, vectors)
