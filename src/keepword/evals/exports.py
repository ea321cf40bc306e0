"""Scores the export reader on files that each have a NAME.expected.json beside them."""

from datetime import datetime
from itertools import zip_longest
from pathlib import Path

from pydantic import BaseModel, ValidationError

from keepword.errors import KeepwordError, first_problem
from keepword.evals.scores import Report, accuracy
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


def score_exports(folder: Path) -> Report:
    report = Report(accuracy)
    for file in find_files([folder]):
        labels = file.path.with_suffix(".expected.json")
        if not labels.exists():
            continue
        try:
            expected = ExpectedFile.model_validate_json(labels.read_bytes()).all
        except ValidationError as error:
            raise KeepwordError(f"{labels}: {first_problem(error)}.") from error
        for wanted, got in zip_longest(expected, read_chat(file.path).entries):
            right = bool(wanted and got and _agrees(wanted, got))
            report.add(file.path.name, cases=1, right=right)
            if not right:
                report.failures.append(f"{file.path.name}: {got}, not {wanted}")
    return report


def _agrees(wanted: ExpectedEntry, got: Entry) -> bool:
    """The labels keep a placeholder as the text, where Keepword keeps it apart as the detail."""
    content = got.content
    text = "\n".join(filter(None, (content.detail, content.text)))
    kind = Kind.MEDIA if content.kind is Kind.VOICE else content.kind
    return (got.written, got.sender, kind, text) == (wanted.timestamp, wanted.sender, wanted.kind, wanted.text)
