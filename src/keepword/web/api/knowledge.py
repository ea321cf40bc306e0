from dataclasses import replace
from pathlib import Path
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Form, Query, UploadFile
from pydantic import Field
from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from keepword.business.profile import Language
from keepword.business.setup import Faq
from keepword.commitments.tables import Commitment
from keepword.errors import Forbidden, KeepwordError
from keepword.knowledge import documents
from keepword.knowledge.documents import FROM_SETUP, Content
from keepword.knowledge.tables import Category, Document, Role
from keepword.language.identify import identify
from keepword.reception.tables import Note
from keepword.web.api.uploads import saved
from keepword.web.caller import Body, Caller, Id, Json, Line, Me, Owner, Page, Paged, Search

router = APIRouter(prefix="/kb", tags=["knowledge"])
Words = Annotated[str, Field(min_length=1, max_length=4000)]


class Filing(Body):
    category: Category
    tags: Annotated[list[Line], Field(max_length=50)] = []
    always_inject: bool = False


class Text(Filing):
    title: Line
    content: str


class File(Filing):
    file_path: Words


class Directory(Filing):
    dir_path: Words


class Edit(Filing):
    """A topic of the setup's FAQ takes `answers`, by language, and any other document `content`."""

    title: Line
    content: str = ""
    answers: dict[Language, Words | None] = {}


class Question(Body):
    query: Words
    top_k: Annotated[int, Field(ge=1, le=20)] = 5
    category: Category | None = None


class Answer(Body):
    """`question` is how it is kept, which can leave out what was personal in the customer's words."""

    question: Line
    answer: Words


def _described(me: Caller, document: Document, sections: dict[int, int]) -> Json:
    is_file = Path(document.source).is_absolute()
    return {
        "id": str(UUID(int=document.id)),
        **{name: getattr(document, name) for name in ("title", "category", "tags", "always_inject")},
        "source_path": document.source if is_file and me.is_owner else None,
        "chunk_count": sections.get(document.id, 0),
        "created_at": me.local(document.added_at),
    }


def _document(me: Caller, session: Session, doc_id: UUID) -> Document:
    return me.one(session, Document, min(doc_id.int, 2**62))


def _check_may_change(me: Caller, filed: Filing | Document) -> None:
    """The others steer the back office when an owner uses it."""
    if not me.is_owner and (filed.category != Category.FAQ or filed.always_inject):
        raise Forbidden("Staff can change only the FAQ.")


def _add(me: Caller, contents: list[Content], filing: Filing) -> list[Json]:
    with me.writing() as session:
        how = filing.model_dump(include=set(Filing.model_fields), exclude_unset=True)
        theirs = select(Document).filter_by(business_id=me.business.id)
        for filed in (filing, *session.scalars(theirs.where(Document.source.in_(one.source for one in contents)))):
            _check_may_change(me, filed)
        added = [documents.add(session, me.business.id, one, me.now, **how) for one in contents]
        sections = documents.section_counts(session, me.business.id)
    return [{"id": str(UUID(int=one.id)), "title": one.title, "chunk_count": sections[one.id]} for one in added]


@router.get("/documents")
def list_documents(
    me: Me,
    category: Category | None = None,
    tag: Search = "",
    offset: Annotated[int, Query(ge=0)] = 0,
    limit: Annotated[int, Query(ge=1, le=1000)] = 1000,
) -> Json:
    """The newest first. `total` counts all pages."""
    with me.reading() as session:
        known, sections = (
            documents.all_documents(session, me.business.id),
            documents.section_counts(session, me.business.id),
        )
    found = [one for one in reversed(known) if category in (None, one.category) and tag in ("", *one.tags)]
    return {"documents": [_described(me, one, sections) for one in found[offset : offset + limit]], "total": len(found)}


@router.post("/documents/text")
def add_text(me: Me, given: Text) -> Json:
    """A text with the same title is replaced."""
    return _add(me, [documents.from_text(given.content, given.title)], given)[0]


@router.post("/documents/upload")
def upload(me: Me, file: UploadFile, category: Annotated[Category, Form()]) -> Json:
    """Markdown, text, PDF or Word. An upload with the same name is replaced."""
    with saved(file) as path:
        [content] = documents.from_path(path)
    return _add(me, [replace(content, source=f"upload:{path.name}")], Filing(category=category))[0]


def _below_folder(me: Caller, typed: str, *, is_folder: bool) -> list[Content]:
    if (folder := me.app.settings.knowledge_folder) is None:
        raise Forbidden("No folder is set for this; name one in KEEPWORD_KNOWLEDGE_FOLDER.")
    try:
        root = folder.resolve()
        path = (root / typed).resolve()
        # A link inside it can lead out of it.
        inside = [path, *(one.resolve() for one in path.rglob("*"))] if path.is_relative_to(root) else [path]
        if not all(one.is_relative_to(root) for one in inside):
            raise Forbidden("That is not below KEEPWORD_KNOWLEDGE_FOLDER.")
        if not (path.is_dir() if is_folder else path.is_file()):
            raise KeepwordError(f"There is no such {'folder' if is_folder else 'file'}.")
        return documents.from_path(path)
    except (OSError, ValueError, RuntimeError) as error:
        raise KeepwordError("That path cannot be read.") from error


@router.post("/documents/file")
def add_file(me: Owner, given: File) -> Json:
    """A file on the server, below KEEPWORD_KNOWLEDGE_FOLDER."""
    return _add(me, _below_folder(me, given.file_path, is_folder=False), given)[0]


@router.post("/documents/directory")
def add_directory(me: Owner, given: Directory) -> Json:
    """A folder on the server, below KEEPWORD_KNOWLEDGE_FOLDER."""
    added = _add(me, _below_folder(me, given.dir_path, is_folder=True), given)
    return {"ingested": len(added), "documents": [{"id": one["id"], "title": one["title"]} for one in added]}


@router.get("/documents/{doc_id}")
def get_document(me: Me, doc_id: UUID) -> Json:
    with me.reading() as session:
        document = _document(me, session, doc_id)
        passages, sections = documents.passages_of(session, document), documents.section_counts(session, me.business.id)
    is_topic = document.source.startswith(FROM_SETUP)
    texts = [one for one in passages if one.role == Role.TEXT]
    return _described(me, document, sections) | {
        "content": documents.as_markdown(texts if is_topic else passages, document.title),
        "answers": {one.language: one.text for one in texts} if is_topic else None,
    }


@router.put("/documents/{doc_id}")
def edit_document(me: Me, doc_id: UUID, given: Edit) -> Json:
    with me.reading() as session:
        document = _document(me, session, doc_id)
        questions = [one.text for one in documents.passages_of(session, document) if one.role == Role.QUESTION]
    if answers := {language: text for language, text in given.answers.items() if text}:
        content = documents.from_faq(Faq(topic=given.title[:200], questions=questions, answers=answers))
    else:
        content = documents.from_text(given.content, given.title)
    return _add(me, [replace(content, source=document.source)], given)[0]


@router.delete("/documents/{doc_id}")
def remove_document(me: Me, doc_id: UUID) -> Json:
    with me.writing() as session:
        _check_may_change(me, document := _document(me, session, doc_id))
        documents.remove(session, document)
    return {"deleted": str(doc_id), "title": document.title}


@router.post("/search")
def search(me: Me, given: Question) -> Json:
    """`similarity` is the chance that a passage answers the question. Reception gives one that `fits`."""
    categories = [given.category] if given.category else list(Category)
    hits = me.app.shared_library().search(me.business.id, given.query, identify(given.query), categories).hits
    results = [
        {"content": hit.section.texts.get(identify(given.query)) or next(iter(hit.section.texts.values()))}
        | {
            "title": hit.section.title,
            "category": hit.section.category,
            "similarity": round(hit.chance, 3),
            "fits": hit.fits,
        }
        for hit in hits[: given.top_k]
    ]
    return {"results": results, "total": len(results)}


@router.get("/guardrails")
def list_guardrails(me: Me) -> Json:
    with me.reading() as session:
        texts = documents.injected_texts(session, me.business.id)
    return {"guardrails": texts, "total": len(texts)}


def _notes_seen(me: Caller) -> ColumnElement[bool]:
    return ~select(Commitment.id).where(Commitment.id == Note.commitment_id, ~me.commitments).exists()


@router.get("/questions")
def list_questions(me: Me, paging: Paged) -> Page:
    """Those that reception could not answer."""
    query = select(Note).filter_by(business_id=me.business.id, is_unanswered=True).where(_notes_seen(me))
    with me.reading() as session:
        return paging.of(
            session,
            query.order_by(Note.id.desc()),
            lambda one: {"id": one.id, "at": me.local(one.at), "text": one.text},
        )


@router.post("/questions/{number}")
def answer_question(me: Me, number: Id, given: Answer) -> Json:
    """Adds it to the FAQ. The customer who asked is not written to."""
    with me.reading() as session:
        me.one(session, Note, number, _notes_seen(me))
    added = add_text(me, Text(title=given.question, content=given.answer, category=Category.FAQ))
    dismiss_question(me, number)
    return added


@router.delete("/questions/{number}")
def dismiss_question(me: Me, number: Id) -> Json:
    with me.writing() as session:
        me.one(session, Note, number, _notes_seen(me)).is_unanswered = False
    return {"deleted": number}
