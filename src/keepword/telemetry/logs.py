"""The log, on standard error: plain lines, or one JSON object a line."""

import json
import logging
from collections import Counter
from datetime import UTC, datetime

from keepword.errors import without_details
from keepword.telemetry import traces

# Of this process, by level.
counts: Counter[str] = Counter()


class _Formatter(logging.Formatter):
    def __init__(self, *, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        counts[record.levelname.lower()] += 1
        # Another library's values, like any traceback, can quote a chat or a secret.
        message = (
            record.getMessage() if record.name.startswith("keepword") else str(record.msg).strip().partition("\n")[0]
        )
        if record.exc_info and record.exc_info[1]:
            message += f": {without_details(record.exc_info[1])}"
        at = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        if not self._as_json:
            return f"{at} {record.levelname} {record.name}: {message}"
        line = {"time": at, "level": record.levelname.lower(), "logger": record.name, "message": message}
        line["event"] = f"{record.module}.{record.funcName}"
        if trace := traces.current():
            line["trace_id"] = trace.split("-")[1]
        return json.dumps(line)


def start_logging(*, as_json: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(as_json=as_json))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
