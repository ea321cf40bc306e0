from datetime import datetime
from enum import StrEnum
from typing import Any

import numpy as np
from sqlalchemy import ARRAY, JSON, REAL, Dialect, ForeignKey, LargeBinary, TypeDecorator, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column
from sqlalchemy.types import TypeEngine

from keepword.db.base import Base, BusinessId, Id
from keepword.language.models import Floats


class Category(StrEnum):
    FAQ = "faq"
    SOP = "sop"
    GUARDRAIL = "guardrail"
    DOMAIN = "domain"


class Vector(TypeDecorator[Floats]):
    """On PostgreSQL a plain array, which pgvector compares, so that the data also opens on a server without it."""

    impl = LargeBinary
    cache_ok = True

    def load_dialect_impl(self, dialect: Dialect) -> TypeEngine[Any]:
        return dialect.type_descriptor(ARRAY(REAL) if dialect.name == "postgresql" else LargeBinary())

    def process_bind_param(self, value: Floats | None, dialect: Dialect) -> Any:
        if value is None:
            return None
        return value.tolist() if dialect.name == "postgresql" else value.astype("<f4").tobytes()

    def process_result_value(self, value: Any, dialect: Dialect) -> Floats | None:
        if value is None:
            return None
        return np.array(value, np.float32) if dialect.name == "postgresql" else np.frombuffer(value, "<f4")

    def compare_values(self, one: Any, other: Any) -> bool:
        return one is other


class Document(Base):
    __tablename__ = "documents"
    __table_args__ = (UniqueConstraint("business_id", "source"),)

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    # Where it came from. A document from the same place replaces it.
    source: Mapped[str]
    title: Mapped[str]
    category: Mapped[str]
    tags: Mapped[list[str]] = mapped_column(JSON)
    always_inject: Mapped[bool]
    digest: Mapped[str]
    added_at: Mapped[datetime]


class Role(StrEnum):
    HEADING = "heading"
    QUESTION = "question"
    TEXT = "text"
    # One of a text's several sentences, which can each answer another question.
    SENTENCE = "sentence"


class Passage(Base):
    """A section is found as a whole: by its heading, its example questions, and its text in each language."""

    __tablename__ = "passages"

    id: Mapped[Id]
    business_id: Mapped[BusinessId] = mapped_column(index=True)
    document_id: Mapped[int] = mapped_column(ForeignKey("documents.id"), index=True)
    section: Mapped[int]
    role: Mapped[str]
    language: Mapped[str]
    text: Mapped[str]
    # Derived from the text, by the weights that `read_with` names.
    read_with: Mapped[str | None]
    vector: Mapped[Floats | None] = mapped_column(Vector)
    topics: Mapped[Floats | None] = mapped_column(Vector)
