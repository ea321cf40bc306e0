"""Times `keepword serve` on SQLite: acknowledgements, idle and while extracting, and the way from webhook to list."""

import asyncio
import re
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlalchemy import update

from benchmarks.report import report
from benchmarks.scan import distinct_messages, scan
from keepword.commitments.tables import Commitment
from keepword.messages.tables import Chat, MessageRow
from tests.builders import export
from tests.payloads import DANA, green_message, signed
from tests.postgres import free_port
from tests.processes import Install, wait_for

CONNECTIONS, MESSAGES, CHATS = 32, 10_000, 500


def requests_for(messages: Sequence[tuple[str, str]]) -> list[bytes]:
    """Each chat gets a run of consecutive messages, and the chats take turns."""
    start, size = datetime.now(UTC) - timedelta(hours=1), len(messages) // CHATS
    requests = []
    for turn in range(size):
        for chat in range(CHATS):
            sender, text = messages[chat * size + turn]
            kind = "outgoingMessageReceived" if sender == "Me" else "incomingMessageReceived"
            body = green_message(f"+4477009{chat + 10_000}", text, start + timedelta(minutes=turn), kind=kind)
            path, headers, content = signed("green-api", body)
            head = f"POST {path} HTTP/1.1\r\nHost: bench\r\nAuthorization: {headers['Authorization']}\r\n"
            requests.append(
                f"{head}Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n".encode() + content
            )
    return requests


def flood(port: int, requests: Sequence[bytes]) -> tuple[float, float]:
    """Requests a second, and the 99th percentile of the waits in ms. The client is bare, so as not to be the limit."""
    waits, left = [], iter(requests)

    async def connection() -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        for request in left:
            began = time.perf_counter()
            writer.write(request)
            head = await reader.readuntil(b"\r\n\r\n")
            assert head.startswith(b"HTTP/1.1 200"), head
            await reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
            waits.append(time.perf_counter() - began)
        writer.close()

    async def all_connections() -> None:
        await asyncio.gather(*(connection() for _ in range(CONNECTIONS)))

    began = time.perf_counter()
    asyncio.run(all_connections())
    return len(requests) / (time.perf_counter() - began), 1000 * statistics.quantiles(waits, n=100)[-1]


def bare_rate(requests: Sequence[bytes]) -> float:
    port = free_port()
    with subprocess.Popen([sys.executable, "-m", "benchmarks.bare_route", str(port)]) as server:
        try:
            wait_for(lambda: _is_listening(port))
            flood(port, requests[:500])
            return flood(port, requests)[0]
        finally:
            server.kill()


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def warm(install: Install) -> None:
    install.serve()
    install.post(green_message(DANA, "I'll send it tomorrow", datetime.now(UTC)))
    wait_for(lambda: install.count(Commitment))


def main() -> None:
    messages = distinct_messages()
    requests = requests_for(messages[:MESSAGES])
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        scan(messages[:50], folder)  # Fetches the encoder, if this is the first run.
        scanned, _ = scan(messages[:MESSAGES], folder)
        bare = bare_rate(requests)
        with Install(folder / "idle") as install:
            warm(install)
            began = time.perf_counter()
            rate, _ = flood(install.port, requests)
            wait_for(install.is_idle, 900)
            listed = time.perf_counter() - began
            assert install.count(MessageRow) == MESSAGES + 1
        with Install(folder / "busy") as install:
            warm(install)
            lines = (f"{sender}: {text}" for sender, text in messages)
            install.app.store(install.business, [export(*lines, name="Backlog")])
            _make_due(install)
            time.sleep(2)
            backlog = (MessageRow.unread, MessageRow.origin == "export")
            before = install.count(MessageRow, *backlog)
            busy_rate, busy_wait = flood(install.port, requests * 4)
            extracted = before - install.count(MessageRow, *backlog)
            assert 0 < extracted < before, "the worker was not extracting all along"

    print(f"acknowledgements a second: {rate:.0f}, {busy_rate:.0f} while extracting {extracted}; bare: {bare:.0f}")
    print(f"messages a second from webhook to list: {MESSAGES / listed:.0f}; scan: {MESSAGES / scanned:.0f}")
    report(
        (f"acknowledgements against the bare route: {rate / bare:.2f} (at least 0.4)", rate / bare >= 0.4),
        (f"p99 while extracting: {busy_wait:.0f} ms (at most 250)", busy_wait <= 250),
        (f"webhook to list against scan: {scanned / listed:.2f} (at least 0.4)", scanned / listed >= 0.4),
    )


def _make_due(install: Install) -> None:
    with install.app.database.writing() as session:
        session.execute(update(Chat).values(due_at=datetime.now(UTC)))


if __name__ == "__main__":
    main()
