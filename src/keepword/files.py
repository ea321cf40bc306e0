"""Reads the text files and tables that people save."""

import csv
import io
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from keepword.errors import KeepwordError
from keepword.language.spelling import folded_words, without_direction_marks

ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1250", "cp1251", "cp1252", "cp1255"]
_TITLE_ROWS = 10


@dataclass(frozen=True)
class Row:
    line: int
    cells: dict[str, str]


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


def table_rows(text: str, path: Path, columns: Mapping[str, Collection[str]], needed: Collection[str]) -> Iterator[Row]:
    """`columns` gives each field's headings. The header is the first row that has one of the `needed` fields."""
    fields = {tuple(folded_words(heading)): field for field, headings in columns.items() for heading in headings}

    def fields_of(cells: list[str]) -> list[str]:
        return [fields.get(tuple(folded_words(cell.replace("_", " "))), cell.strip()) for cell in cells]

    lines = io.StringIO(text, newline="").readlines()
    for skipped, line in enumerate(lines[:_TITLE_ROWS]):
        try:
            delimiter = csv.Sniffer().sniff(line, ",;\t|").delimiter
        except csv.Error:
            continue
        reader = csv.reader(lines[skipped:], delimiter=delimiter, skipinitialspace=True)
        try:
            header = fields_of(next(reader))
            if not set(header) & set(needed):
                continue
            for cells in reader:
                tidied = (" ".join(without_direction_marks(cell).split()) for cell in cells)
                found = {field: cell for field, cell in zip(header, tidied, strict=False) if cell}
                if found and fields_of(cells) != header:
                    yield Row(skipped + reader.line_num, found)
        except csv.Error as error:
            raise KeepwordError(f"{path}, line {skipped + reader.line_num}: {error}.") from error
        return
    raise KeepwordError(f"{path} has no header row with a column called {' or '.join(needed)}.")
