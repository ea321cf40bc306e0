"""Cuts Markdown, text, PDF and Word into sections, by their headings."""

import io
import logging
import re
import textwrap
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from keepword.errors import KeepwordError
from keepword.files import limited_bytes, text_of

LARGEST_DOCUMENT = 20 * 2**20
SUFFIXES = (".md", ".markdown", ".txt", ".pdf", ".docx")
_LARGEST_UNPACKED = 10 * LARGEST_DOCUMENT
_LONGEST_SECTION = 1200
_LONGEST_HEADING = 160
_QUESTION_LABEL = re.compile(r"^(?:Q|A|Question|Answer)\s*[:.]\s+")

# A heading, or else a paragraph.
Block = tuple[bool, str]


@dataclass(frozen=True)
class Section:
    heading: str
    text: str


def sections_of_file(path: Path) -> list[Section]:
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise KeepwordError(f"{path} is not one of the kinds that can be read: {', '.join(SUFFIXES)}.")
    content = limited_bytes(path, LARGEST_DOCUMENT)
    if suffix in (".pdf", ".docx"):
        try:
            sections = _sections(list(_pdf(content) if suffix == ".pdf" else _word(content, path)))
        except KeepwordError:
            raise
        except Exception as error:  # Neither library has one error for a damaged file.
            raise KeepwordError(f"{path} is damaged, locked with a password, or not a {suffix} file.") from error
    else:
        sections = sections_of_text(text_of(content, path))
    if not sections:
        raise KeepwordError(
            f"{path} holds no text" + ("; a scan has to be recognised first." if suffix == ".pdf" else ".")
        )
    return sections


def sections_of_text(text: str) -> list[Section]:
    return _sections(_markdown(text))


def _markdown(text: str) -> Iterator[Block]:
    from markdown_it import MarkdownIt

    lines = re.sub(r"\A---\s*\n.*?\n---\s*\n", "", "\n".join(text.splitlines()), flags=re.DOTALL).split("\n")
    blocks = MarkdownIt("commonmark").disable("inline").parse("\n".join(lines))
    for index, token in enumerate(blocks):
        if token.type == "heading_open":
            yield True, blocks[index + 1].content
        elif token.level == 0 and token.map and token.type != "hr":
            yield from _with_question_apart("\n".join(line.rstrip() for line in lines[slice(*token.map)]))


def _with_question_apart(paragraph: str) -> Iterator[Block]:
    """In a list of questions and answers, each question is a heading."""
    first, _, rest = paragraph.strip().partition("\n")
    question = _QUESTION_LABEL.sub("", first.strip("*_ "))
    if question.endswith("?") and len(question) <= _LONGEST_HEADING and not first.startswith(("- ", "* ")):
        yield True, question
        paragraph = rest
    yield False, _QUESTION_LABEL.sub("", paragraph.strip())


def _word(content: bytes, path: Path) -> Iterator[Block]:
    import docx
    from docx.table import Table

    if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist()) > _LARGEST_UNPACKED:
        raise KeepwordError(f"{path} unpacks to more than the limit of {_LARGEST_UNPACKED // 2**20} MB.")
    for part in docx.Document(io.BytesIO(content)).iter_inner_content():
        if isinstance(part, Table):
            yield False, "\n".join(" | ".join(cell.text.strip() for cell in row.cells) for row in part.rows)
            continue
        is_styled = part.style is not None and (part.style.name or "").startswith(("Heading", "Title"))
        is_bold = all(run.bold for run in part.runs if run.text.strip()) and len(part.text) <= _LONGEST_HEADING
        if part.text.strip():
            yield from [(True, part.text)] if is_styled or is_bold else _with_question_apart(part.text)


def _pdf(content: bytes) -> Iterator[Block]:
    """A PDF marks no headings, so a line counts as one when its letters are larger than most, or bold."""
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    looks: dict[str, tuple[float, bool]] = {}
    sizes: Counter[float] = Counter()

    def note(text: str, page_matrix: Any, text_matrix: Any, font: Any, size: float) -> None:
        height = round(abs(size * page_matrix[3] * text_matrix[3]), 1)
        sizes[height] += len(text.strip())
        looks[" ".join(text.split())] = (height, "bold" in str((font or {}).get("/BaseFont")).lower())

    text = "\n".join(page.extract_text(visitor_text=note) for page in PdfReader(io.BytesIO(content)).pages)
    usual = max(sizes, key=lambda height: sizes[height], default=0)
    paragraph: list[str] = []
    for line in filter(None, (" ".join(line.split()) for line in text.splitlines())):
        height, is_bold = looks.get(line, (usual, False))
        is_question = line.endswith("?") and (not paragraph or paragraph[-1].endswith((".", "!")))
        if (height > 1.1 * usual or is_bold or is_question) and len(line) <= _LONGEST_HEADING:
            yield from ((False, " ".join(paragraph)), (True, line))
            paragraph = []
        else:
            paragraph.append(line)
    yield False, " ".join(paragraph)


def _sections(blocks: Iterable[Block]) -> list[Section]:
    """Paragraphs under one heading stay together while they fit. With no heading, each stands alone."""
    sections: list[Section] = []
    heading, is_continued, last_heading = "", False, ""
    for is_heading, text in blocks:
        if is_heading:
            heading = last_heading = " ".join(text.split())
            is_continued = False
            continue
        for piece in _pieces(text.strip()):
            if is_continued and len(sections[-1].text) + len(piece) < _LONGEST_SECTION:
                sections[-1] = Section(heading, f"{sections[-1].text}\n\n{piece}")
            else:
                sections.append(Section(heading, piece))
            is_continued = bool(heading)
    return sections or [Section("", last_heading)] * bool(last_heading)


def _pieces(text: str) -> Iterator[str]:
    """Cut between sentences where that is possible."""
    piece = ""
    for sentence in re.split(r"(?<=[.!?\n])(?=\s)|(?<=\n)", text) if len(text) > _LONGEST_SECTION else [text]:
        if piece.strip() and len(piece) + len(sentence) > _LONGEST_SECTION:
            yield from textwrap.wrap(piece, _LONGEST_SECTION) if len(piece) > _LONGEST_SECTION else [piece.strip()]
            piece = ""
        piece += sentence
    if piece.strip():
        yield from textwrap.wrap(piece, _LONGEST_SECTION) if len(piece) > _LONGEST_SECTION else [piece.strip()]
