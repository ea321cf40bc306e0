"""Cuts Markdown, text, PDF and Word into sections, by their headings."""

import io
import logging
import re
import textwrap
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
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
# Front matter, comments and a table's rule go; links and bold become what WhatsApp shows.
_FOR_A_CHAT = (
    (re.compile(r"\A---\s*\n.*?\n---\s*\n|<!--.*?(?:-->|\Z)", re.DOTALL), ""),
    (re.compile(r"^\|[ :|-]+\n", re.MULTILINE), ""),
    (re.compile(r"!?\[([^][\n]{1,200})\]\((\S{1,500})\)"), r"\1 (\2)"),
    (re.compile(r"\*\*([^*\n]+)\*\*"), r"*\1*"),
)
_LABELLED_QUESTION = re.compile(r"\n(?=\W{0,2}(?:Q|Question)\s*[:.]\s)")
_STATES_A_FACT = re.compile(r"[^\d][.!]$|: \S|\D\d{2,}")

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

    text = "\n".join(text.splitlines())
    for markup, words in _FOR_A_CHAT:
        text = markup.sub(words, text)
    lines = text.split("\n")
    blocks = MarkdownIt("commonmark").disable("inline").parse("\n".join(lines))
    for index, token in enumerate(blocks):
        if token.type == "heading_open":
            yield True, blocks[index + 1].content
        elif token.level == 0 and token.map and token.type != "hr":
            yield from _with_question_apart("\n".join(line.rstrip() for line in lines[slice(*token.map)]))


def _with_question_apart(text: str) -> Iterator[Block]:
    """In a list of questions and answers, each question is a heading."""
    for paragraph in _LABELLED_QUESTION.split(text):
        first, _, rest = paragraph.strip().partition("\n")
        question = _QUESTION_LABEL.sub("", first.strip("*_ "))
        is_question = (
            question.endswith("?") and len(question) <= _LONGEST_HEADING and not first.startswith(("- ", "* "))
        )
        yield from [(True, question)] * is_question
        yield False, _QUESTION_LABEL.sub("", (rest if is_question else paragraph).strip())


def _word(content: bytes, path: Path) -> Iterator[Block]:
    import docx
    from docx.table import Table
    from docx.text.paragraph import Paragraph

    if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist()) > _LARGEST_UNPACKED:
        raise KeepwordError(f"{path} unpacks to more than the limit of {_LARGEST_UNPACKED // 2**20} MB.")
    document = docx.Document(io.BytesIO(content))
    # python-docx's own walk leaves out content controls and tracked insertions.
    for element in document.element.xpath(
        "//w:p[not(ancestor::w:tbl or ancestor::w:p)] | //w:tbl[not(ancestor::w:tbl)]"
    ):
        if element.tag.endswith("}tbl"):
            rows = Table(element, document).rows
            yield False, "\n".join(" | ".join(_words_in(cell._tc) for cell in row.cells) for row in rows)
        elif text := _words_in(element):
            part = Paragraph(element, document)
            is_styled = part.style is not None and (part.style.name or "").startswith(("Heading", "Title"))
            runs = [run for run in part.runs if run.text.strip()]
            is_bold = runs and all(run.bold for run in runs) and len(text) <= _LONGEST_HEADING
            yield from [(True, text)] if is_styled or is_bold else _with_question_apart(text)


def _words_in(element: Any) -> str:
    paragraphs = element.xpath("descendant-or-self::w:p")
    return " ".join(
        "".join(run.text for run in one.xpath(".//w:r[not(ancestor::w:moveFrom)]")) for one in paragraphs
    ).strip()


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
    written = [block for block in blocks if block[1].strip()]
    for (is_heading, text), (next_is_heading, _) in pairwise([*written, (True, "")]):
        # A line that only looks like a heading, such as a price in bold.
        if is_heading and next_is_heading and _STATES_A_FACT.search(text):
            is_heading, is_continued = False, is_continued and text.endswith((".", "!"))
            heading = heading if is_continued else ""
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
