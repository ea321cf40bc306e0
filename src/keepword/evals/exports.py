"""Scores the export reader on files that each have a NAME.expected.json beside them."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial
from itertools import zip_longest
from pathlib import Path

from pydantic import BaseModel, ValidationError

from keepword.app import App
from keepword.errors import KeepwordError, first_problem
from keepword.evals.cases import Tags
from keepword.evals.outcomes import Trial, of_one_label
from keepword.inbox.exports.chat import Entry, read_chat
from keepword.inbox.exports.files import find_files
from keepword.messages.message import Kind


class ExpectedEntry(BaseModel):
    timestamp: datetime
    sender: str | None
    text: str
    kind: str


class ExpectedFile(BaseModel):
    all: list[ExpectedEntry]


def trials(_: App, folder: Path) -> Iterator[Trial]:
    for file in find_files([folder]):
        labels = file.path.with_suffix(".expected.json")
        if not labels.exists():
            continue
        try:
            expected = ExpectedFile.model_validate_json(labels.read_bytes()).all
        except ValidationError as error:
            raise KeepwordError(f"{labels}: {first_problem(error)}.") from error
        for number, (wanted, got) in enumerate(zip_longest(expected, read_chat(file.path).entries), 1):
            run = partial(of_one_label, file.path.name, wanted, got, bool(wanted and got and _agrees(wanted, got)))
            yield Trial(Tags(language=file.path.name).placed(folder, f"{file.path.name}-{number}"), run)


def _agrees(wanted: ExpectedEntry, got: Entry) -> bool:
    """The labels keep a placeholder as the text, where Keepword keeps it apart as the detail."""
    content = got.content
    text = "\n".join(filter(None, (content.detail, content.text)))
    kind = Kind.MEDIA if content.kind is Kind.VOICE else content.kind
    return (got.written, got.sender, kind, text) == (wanted.timestamp, wanted.sender, wanted.kind, wanted.text)
