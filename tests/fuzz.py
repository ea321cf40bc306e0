"""Fuzzes a reader after `pip install atheris`: `python -m tests.fuzz exports|dates [-max_total_time=60]`."""

import sys
import tempfile
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import atheris

with atheris.instrument_imports(include=["keepword"]):
    from keepword.errors import KeepwordError
    from keepword.inbox.exports import read_exports
    from keepword.language import LANGUAGES
    from keepword.language.calendar import Calendar
    from keepword.language.dates import find_phrases, resolve

from tests.language.test_dates import PIECES

ZONE = ZoneInfo("Europe/Skopje")
EXPORTS = (
    "16/03/2026, 09:00 - Dana: hi\nmore\n17/03/2026, 09:01 - Noa: <Media omitted>\n",
    "[3/16/26, 9:00:01 PM] Dana: hi\r\n[3/17/26, 9:01:00 AM] Noa: \u200eimage omitted\r\n",
    "16.3.26. 09:00 - Dana: hi\n2026-03-17, 09:01 - Noa: This message was deleted\n",
)


def exports(data):
    (file := Path(folder, "chat.txt")).write_bytes(data)
    with suppress(KeepwordError):
        read_exports([file], me=["Noa"], zone=ZONE, may_guess_order=True, note=lambda _: None)


def dates(data):
    """Raw bytes would seldom spell a date word."""
    source, words = atheris.FuzzedDataProvider(data), []
    language = source.PickValueInList(list(LANGUAGES))
    while source.remaining_bytes() and len(words) < 12:
        kinds = (
            source.PickValueInList(PIECES),
            str(source.ConsumeUInt(2) % 2100),
            source.ConsumeUnicodeNoSurrogates(2),
        )
        words.append(kinds[max(source.ConsumeIntInRange(-5, 2), 0)] + source.PickValueInList([*"    .:/-", ""]))
    for phrase in find_phrases(text := "".join(words), language):
        when = resolve(phrase, datetime(2026, 3, 28, 23, 30, tzinfo=UTC), Calendar.for_zone(ZONE))
        assert when is None or when.end is None or when.end >= when.date, (text, language, when)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        (seeds := Path(folder, "seeds")).mkdir()
        for number, text in enumerate(EXPORTS):
            (seeds / str(number)).write_text(text, "utf-8")
        atheris.Setup([sys.argv[0], str(seeds), *sys.argv[2:]], {"exports": exports, "dates": dates}[sys.argv[1]])
        atheris.Fuzz()
