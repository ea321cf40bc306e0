"""Adds, lists and removes documents."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import delete, func, insert, select
from sqlalchemy.orm import Session

from keepword.business.setup import Faq
from keepword.errors import KeepwordError
from keepword.knowledge.formats import LARGEST_DOCUMENT, SUFFIXES, Section, sections_of_file, sections_of_text
from keepword.knowledge.matching import sentences_of
from keepword.knowledge.tables import Category, Document, Passage, Role
from keepword.language.identify import identify

FROM_SETUP = "setup:"


class Piece(NamedTuple):
    section: int
    role: Role
    language: str
    text: str


@dataclass(frozen=True)
class Content:
    source: str
    title: str
    pieces: list[Piece]


def _text_pieces(section: int, language: str, text: str) -> list[Piece]:
    sentences = [Piece(section, Role.SENTENCE, language, sentence) for sentence in sentences_of(text)]
    return [Piece(section, Role.TEXT, language, text), *sentences]


def _content(source: str, title: str, sections: Iterable[Section]) -> Content:
    pieces = []
    for number, section in enumerate(sections):
        language = identify(f"{section.heading} {section.text}")
        pieces += [Piece(number, Role.HEADING, language, section.heading)] * bool(section.heading)
        pieces += _text_pieces(number, language, section.text)
    return Content(source, title, pieces)


def from_text(text: str, title: str | None) -> Content:
    if len(text.encode(errors="replace")) > LARGEST_DOCUMENT:
        raise KeepwordError(f"The text is larger than the limit of {LARGEST_DOCUMENT // 2**20} MB.")
    if not (sections := sections_of_text(text)):
        raise KeepwordError("The text is empty.")
    name = title or sections[0].heading or " ".join(text.split()[:8])
    headed = [Section(one.heading or title or "", one.text) for one in sections]
    return _content(f"text:{title or _digest(text)}", name, headed)


def from_path(path: Path, note: Callable[[str], None] = lambda _: None) -> list[Content]:
    """A folder gives every file below it that is of a known kind and not hidden."""
    files = [path]
    if path.is_dir():
        below = (one for one in sorted(path.rglob("*")) if one.is_file())
        shown = [one for one in below if not any(part.startswith((".", "~$")) for part in one.relative_to(path).parts)]
        files = [one for one in shown if one.suffix.lower() in SUFFIXES]
        if files and (others := [one.name for one in shown if one.suffix.lower() not in SUFFIXES]):
            note(f"Left out, as not of a kind that can be read: {', '.join(others[:20])}.")
    if not files:
        raise KeepwordError(f"{path} holds no file of the kinds that can be read: {', '.join(SUFFIXES)}.")
    return [_content(str(file.resolve()), file.stem, sections_of_file(file)) for file in files]


def from_faq(entry: Faq) -> Content:
    heading = entry.topic.replace("_", " ").replace("-", " ")
    pieces = [Piece(0, Role.HEADING, "en" if heading.isascii() else identify(heading), heading)]
    pieces += [Piece(0, Role.QUESTION, identify(question), question) for question in entry.questions]
    pieces += [piece for language, answer in entry.answers.items() for piece in _text_pieces(0, language, answer)]
    return Content(FROM_SETUP + entry.topic, entry.topic, pieces)


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode(errors="replace")).hexdigest()[:16]


def add(
    session: Session,
    business_id: int,
    content: Content,
    now: datetime,
    *,
    category: Category | None = None,
    tags: Sequence[str] | None = None,
    always_inject: bool | None = None,
) -> Document:
    """Replaces the document from the same source, which keeps whatever is None here. A new one is internal."""
    document = session.scalar(select(Document).filter_by(business_id=business_id, source=content.source))
    document = document or Document(
        business_id=business_id, source=content.source, category=Category.DOMAIN, tags=[], always_inject=False
    )
    document.title, document.category = content.title, category or document.category
    document.tags = document.tags if tags is None else list(dict.fromkeys(tags))
    document.always_inject = document.always_inject if always_inject is None else always_inject
    digest = _digest([tuple(map(str, piece)) for piece in content.pieces])
    if document.digest != digest:
        document.digest, document.added_at = digest, now
        session.add(document)
        session.flush()
        session.execute(delete(Passage).filter_by(document_id=document.id))
        place = {"business_id": business_id, "document_id": document.id}
        session.execute(insert(Passage), [place | piece._asdict() for piece in content.pieces])
    return document


def replace_setup_faq(session: Session, business_id: int, entries: Sequence[Faq], now: datetime) -> None:
    kept = {add(session, business_id, from_faq(entry), now, category=Category.FAQ).id for entry in entries}
    for document in all_documents(session, business_id):
        if document.source.startswith(FROM_SETUP) and document.id not in kept:
            remove(session, document)


def all_documents(session: Session, business_id: int) -> Sequence[Document]:
    return session.scalars(select(Document).filter_by(business_id=business_id).order_by(Document.id)).all()


def injected_texts(session: Session, business_id: int) -> list[str]:
    """The text of each `always_inject` document."""
    query = select(Passage.document_id, Passage.text).join(Document).where(Passage.role.in_([Role.HEADING, Role.TEXT]))
    rows = session.execute(
        query.where(Document.business_id == business_id, Document.always_inject).order_by(
            Passage.document_id, Passage.id
        )
    )
    return ["\n".join(row.text for row in own) for _, own in groupby(rows, lambda row: row.document_id)]


def passages_of(session: Session, document: Document) -> Sequence[Passage]:
    query = select(Passage).filter_by(document_id=document.id).where(Passage.role != Role.SENTENCE)
    return session.scalars(query.order_by(Passage.id)).all()


def as_markdown(passages: Sequence[Passage], title: str) -> str:
    """In a form that reads back as the same sections."""
    lines, heading = [], title
    for passage in passages:
        if passage.role == Role.HEADING and passage.text != heading:
            lines.append(f"# {(heading := passage.text)}")
        elif passage.role == Role.TEXT:
            lines.append(passage.text)
    return "\n\n".join(lines)


def section_counts(session: Session, business_id: int) -> dict[int, int]:
    counts = select(Passage.document_id, func.max(Passage.section) + 1).filter_by(business_id=business_id)
    return dict(session.execute(counts.group_by(Passage.document_id)).all())


def one_document(session: Session, business_id: int, typed: str) -> Document:
    """By its number, its file or its title."""
    known = all_documents(session, business_id)
    found = (
        [one for one in known if typed.removeprefix("#") == str(one.id)]
        or [one for one in known if one.source == str(Path(typed).resolve())]
        or [one for one in known if typed.casefold() in (one.title.casefold(), Path(one.source).name.casefold())]
    )
    if len(found) != 1:
        problem = "Several documents are" if found else "No document is"
        raise KeepwordError(f'{problem} called "{typed}"; give its number from `keepword kb list`.')
    return found[0]


def remove(session: Session, document: Document) -> None:
    session.execute(delete(Passage).filter_by(document_id=document.id))
    session.delete(document)


def knowledge_hash(session: Session, business_id: int, categories: Iterable[str]) -> str:
    """Changes whenever what these categories say does."""
    query = select(Document.id, Document.title, Document.category, Document.digest).filter_by(business_id=business_id)
    rows = session.execute(query.where(Document.category.in_(categories)).order_by(Document.id))
    return _digest([tuple(row) for row in rows])
