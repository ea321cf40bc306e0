"""Reads the text of one export into entries."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from keepword.errors import KeepwordError
from keepword.inbox.exports.content import Content, read_content, split_sender
from keepword.inbox.exports.files import NotAnExport, read_text
from keepword.inbox.exports.headers import DateOrder, Header, possible_orders, read_header
from keepword.language.spelling import DIRECTION_MARKS, without_direction_marks
from keepword.messages.message import Kind

_LINE_END = re.compile(r"\r*\n|\r")


@dataclass(frozen=True, slots=True)
class Entry:
    written: datetime
    sender: str | None
    content: Content


@dataclass
class ParsedChat:
    """`doubt` is set when the date order was guessed. `notes` are other things that the user should hear."""

    path: Path
    name: str
    entries: list[Entry] = field(default_factory=list)
    doubt: str | None = None
    notes: list[str] = field(default_factory=list)


def read_chat(path: Path, order: DateOrder | None = None) -> ParsedChat:
    source = read_text(path)
    chat = ParsedChat(path, source.chat)
    if not source.encoding.startswith(("utf", "ascii")):
        chat.notes.append(f"{path} is not in UTF-8, as WhatsApp saves it; it was read as {source.encoding}.")
    lines = _LINE_END.split(source.text.replace("\0", ""))
    headers = _headers(lines)
    if not headers:
        raise NotAnExport(f"{path} is not a WhatsApp chat export: no line starts with a date and a time.")
    starts = _dated(headers, lines, order, chat)
    if any(without_direction_marks(line).strip() for line in lines[: starts[0][0]]):
        chat.notes.append(f"{path}: the text before the first message, on line {starts[0][0] + 1}, was left out.")

    openings = {number: lines[number][headers[number].length :].lstrip() for number, _ in starts}
    senders = {sender for line in openings.values() if ": " in line and (sender := split_sender(line)[0])}
    senders -= {name for name in senders if ":" in name and name.partition(":")[0] in senders}
    for (number, written), stop in zip(starts, [*(start for start, _ in starts[1:]), len(lines)], strict=True):
        sender, first_line = split_sender(openings[number], senders)
        raw = "\n".join([first_line, *lines[number + 1 : stop]])
        if sender is None:
            content = Content(Kind.SYSTEM, detail=without_direction_marks(raw).strip())
        else:
            marked_line = lines[number][0] in DIRECTION_MARKS.replace("\ufeff", "")
            content = read_content(raw, iphone=headers[number].frame != "-", marked_line=marked_line)
        chat.entries.append(Entry(written, None if content.kind is Kind.SYSTEM else sender, content))
    return chat


def _headers(lines: list[str]) -> dict[int, Header]:
    """By line number. A line that is dated in another style than the file's own was typed or pasted by someone."""
    headers: dict[int, Header] = {}
    style: Header | None = None
    for number, line in enumerate(lines):
        if header := read_header(line):
            style = style or header
            same_style = header.punctuation == style.punctuation or ": " in line[header.length :]
            if header.frame == style.frame and header.year_first == style.year_first and same_style:
                headers[number] = header
    return headers


def _dated(
    headers: dict[int, Header], lines: list[str], given: DateOrder | None, chat: ParsedChat
) -> list[tuple[int, datetime]]:
    orders = possible_orders(list(headers.values()))
    order = DateOrder.YMD if orders == [DateOrder.YMD] else given or orders[0]
    moments = {number: header.moment(order) for number, header in headers.items()}

    def quote(number: int) -> str:
        return f'line {number + 1} ("{without_direction_marks(lines[number][: headers[number].length]).strip(" -")}")'

    impossible = [number for number, moment in moments.items() if moment is None]
    if impossible and (order not in orders or len(impossible) == len(moments) or impossible[0] == min(moments)):
        raise KeepwordError(f"{chat.path}: {quote(impossible[0])} is no date in the order {order}.")
    if impossible:
        chat.notes.append(f"{chat.path}: {quote(impossible[0])} is no date, and was kept as part of the message above.")
    if len(orders) > 1 and not given:
        example = next(number for number, header in headers.items() if header.numbers[0] != header.numbers[1])
        chat.doubt = (
            f"{chat.path} does not show whether the day or the month comes first, as on {quote(example)}: "
            "give --date-order dmy or --date-order mdy."
        )
        chat.notes.append(f"{chat.doubt} It was read as {order}.")
    return [(number, moment) for number, moment in moments.items() if moment]
