"""Reads the text files and tables that people save."""

import csv
import io
import re
import warnings
import zlib
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from keepword.errors import KeepwordError
from keepword.language.spelling import folded_words, without_direction_marks

ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1250", "cp1251", "cp1252", "cp1255"]
_TITLE_ROWS = 10
_WORKBOOKS = (".xlsx", ".xlsm", ".xls")
_LARGEST_UNPACKED = 500 * 2**20
_DAMAGE = (BadZipFile, LookupError, ValueError, SyntaxError, OSError, zlib.error)
_FORMULA = re.compile(r"^(?=\s*[=+@-])")
# How a spreadsheet is told that a cell is text.
_TEXT_MARK = re.compile(r"^'(?=[=+@\d-])")
Table = Iterator[tuple[int, list[str]]]


@dataclass(frozen=True)
class Row:
    line: int
    cells: dict[str, str]
    # It has more cells than the header.
    overflows: bool


def limited_bytes(path: Path, limit: int) -> bytes:
    with path.open("rb") as file:
        content = file.read(limit + 1)
    if len(content) > limit:
        raise KeepwordError(f"{path} is larger than the limit of {limit // 2**20} MB.")
    return content


def text_of(content: bytes, path: Path) -> str:
    import chardet

    encoding = chardet.detect(content, include_encodings=ENCODINGS, max_bytes=len(content) + 1)["encoding"]
    if encoding is None:
        raise KeepwordError(f"{path} is not a text file.")
    return content.decode(encoding, errors="replace").removeprefix("\ufeff")


def table_rows(
    content: bytes, path: Path, columns: Mapping[str, Collection[str]], needed: Collection[str], most: int
) -> list[Row]:
    """Of a CSV file or a workbook. `columns` gives each field's headings, and another column keeps its own.

    The header is the first row that has one of the `needed` fields.
    """
    fields = {tuple(folded_words(heading)): field for field, headings in columns.items() for heading in headings}

    def header_of(cells: Sequence[str]) -> list[str]:
        header: list[str] = []
        for cell in cells:
            field = fields.get(tuple(folded_words(cell.replace("_", " "))), cell)
            header.append(
                next((one for one in (field, cell) if one not in header or not one), f"{cell} {len(header) + 1}")
            )
        return header

    tables = _sheets(content, path) if path.suffix.lower() in _WORKBOOKS else _delimited(text_of(content, path), path)
    for table in tables:
        lines = ((line, [_tidied(cell) for cell in cells]) for line, cells in table)
        for _, headings in islice(lines, _TITLE_ROWS if path.suffix.lower() in _WORKBOOKS else 1):
            if set(header := header_of(headings)) & set(needed):
                rows = (_row(line, header, cells) for line, cells in lines if any(cells) and cells != headings)
                if len(found := list(islice(rows, most + 1))) > most:
                    raise KeepwordError(f"{path} has more than the limit of {most:,} rows.")
                return found
    raise KeepwordError(f"{path} has no header row with a column called {' or '.join(needed)}.")


def _tidied(cell: str) -> str:
    return _TEXT_MARK.sub("", " ".join(without_direction_marks(cell).split()))


def _row(line: int, header: Sequence[str], cells: Sequence[str]) -> Row:
    found = {field: cell for field, cell in zip(header, cells, strict=False) if cell and field}
    return Row(line, found, overflows=any(cells[len(header) :]))


def _delimited(text: str, path: Path) -> Iterator[Table]:
    """The file from each line that may be its header, with that line's delimiter."""
    lines = io.StringIO(text, newline="").readlines()

    def rows(skipped: int, delimiter: str) -> Table:
        reader, line = csv.reader(lines[skipped:], delimiter=delimiter, skipinitialspace=True, strict=True), skipped + 1
        try:
            for cells in reader:
                yield line, cells
                line = skipped + reader.line_num + 1
        except csv.Error as error:
            raise KeepwordError(
                f"{path}, line {line}: a quotation mark is misplaced or never closed ({error})."
            ) from error

    for skipped, line in enumerate(lines[:_TITLE_ROWS]):
        try:
            yield rows(skipped, csv.Sniffer().sniff(line, ",;\t|").delimiter)
        except csv.Error:
            yield rows(skipped, ",")


def _sheets(content: bytes, path: Path) -> Iterator[Table]:
    import openpyxl

    try:
        with ZipFile(io.BytesIO(content)) as archive:
            if sum(one.file_size for one in archive.infolist()) > _LARGEST_UNPACKED:
                raise KeepwordError(f"{path} unpacks to more than the limit of {_LARGEST_UNPACKED // 2**20} MB.")
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    except _DAMAGE as error:
        raise KeepwordError(f"{path} is not an xlsx workbook; save it again as xlsx or CSV.") from error

    def rows(sheet: Any) -> Table:
        # Some programs write a wrong size.
        sheet.reset_dimensions()
        try:
            yield from enumerate(([_cell_text(cell) for cell in row] for row in sheet.iter_rows(values_only=True)), 1)
        except _DAMAGE as error:
            raise KeepwordError(f"{path} is damaged; save it again as xlsx or CSV.") from error

    return map(rows, book.worksheets)


def _cell_text(value: object) -> str:
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d %H:%M}".removesuffix(" 00:00")
    return "" if value is None else str(int(value) if isinstance(value, float) and value.is_integer() else value)


def write_table(path: Path, rows: Iterable[Sequence[str]]) -> None:
    """Every cell is text, so that a spreadsheet takes none for a formula."""
    if path.suffix.lower() in _WORKBOOKS:
        return _write_workbook(path, rows)
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        return csv.writer(file).writerows([_FORMULA.sub("'", cell) for cell in row] for row in rows)


def _write_workbook(path: Path, rows: Iterable[Sequence[str]]) -> None:
    import openpyxl
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        cells = [WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", text)) for text in row]
        for cell in cells:
            cell.data_type = "s"
        sheet.append(cells)
    book.save(path)
