"""Times `keepword scan`, from the start of its process, against sentence-transformers encoding the same messages."""

import argparse
import contextlib
import os
import subprocess
import sys
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path

import psutil

from benchmarks.report import report
from keepword.language.encoder_files import REPOSITORY
from keepword.training.corpus import MEDIA, read_corpus

HERE = Path(__file__).parent
MESSAGES = 20_000


def distinct_messages(count: int = MESSAGES) -> list[tuple[str, str]]:
    """Whole threads from every language in turn, as one long chat that is dense with commitments."""
    threads = [thread for thread in read_corpus(HERE.parent / "corpus" / "train") if thread.kind]
    mixed = [thread for offset in range(97) for thread in threads[offset::97]]
    senders = {line.text: line.sender for thread in mixed for line in thread.lines if MEDIA not in line.text}
    assert len(senders) >= count
    return [(sender, text) for text, sender in senders.items()][:count]


def scan(messages: list[tuple[str, str]], folder: Path) -> tuple[float, float]:
    """Seconds, and peak memory in MB."""
    export = folder / "chat.txt"
    start = datetime(2024, 1, 1, 8)
    lines = (
        f"{start + timedelta(minutes=40 * number):%d/%m/%Y, %H:%M} - {sender}: {text}\n"
        for number, (sender, text) in enumerate(messages)
    )
    export.write_text("".join(lines), "utf-8")
    command = [sys.executable, "-m", "keepword", "scan", str(export), "--me", "Me", "--tz", "UTC", "--json"]
    command += ["--date-order", "dmy"]
    environment = os.environ | {"KEEPWORD_HOME": str(folder), "KEEPWORD_MODEL": "local"}
    peak = 0
    began = time.perf_counter()
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, env=environment)
    while process.poll() is None:
        with contextlib.suppress(psutil.Error):
            peak = max(peak, process.memory_info().rss)
        time.sleep(0.02)
    if process.returncode:
        sys.exit("scan failed")
    return time.perf_counter() - began, peak / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline-python", required=True, help="a Python that has sentence-transformers")
    python = parser.parse_args().baseline_python
    messages = distinct_messages()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        scan(messages[:50], folder)  # Fetches the encoder, if this is the first run.
        tenth, _ = scan(messages[: MESSAGES // 10], folder)
        whole, memory = scan(messages, folder)
        texts = folder / "texts.txt"
        texts.write_text("\n".join(text for _, text in messages), "utf-8")
        baseline = float(subprocess.check_output([python, str(HERE / "baseline.py"), REPOSITORY, str(texts)]))

    print(f"scan: {MESSAGES / whole:.0f} messages a second; sentence-transformers: {MESSAGES / baseline:.0f}")
    report(
        (f"rate against the baseline: {baseline / whole:.2f} times (at least 3)", baseline / whole >= 3),
        (f"peak memory: {memory:.0f} MB (at most 800)", memory <= 800),
        (f"ten times the messages: {whole / tenth:.1f} times the time (at most 12)", whole / tenth <= 12),
    )


if __name__ == "__main__":
    main()
