"""Input past each limit, in a process with 1 GB of data memory: `python -m benchmarks.limits`. Linux only."""

import os
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import psutil

from benchmarks.report import report
from keepword.db.base import now
from keepword.messages.tables import Attachment
from tests.fakes.openai import KEY, FakeOpenAi
from tests.payloads import DANA, green_file, green_message, signed
from tests.processes import Install, wait_for

CAP = 2**30
LINE = "16/03/2026, 09:00 - Dana: {}\n"


def capped():
    resource.setrlimit(resource.RLIMIT_DATA, (CAP, CAP))


def write_inputs(folder):
    block = (LINE.format("hello there") * 30_000).encode()
    for name, inner in (("bomb.zip", "_chat.txt"), ("bomb.docx", "word/document.xml")):
        with (
            zipfile.ZipFile(folder / name, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed,
            packed.open(inner, "w") as file,
        ):
            file.writelines([block] * 1500)
    for name, blocks in (("large.txt", 200), ("large.md", 20)):
        with (folder / name).open("wb") as file:
            file.writelines([block] * blocks)
    (folder / "many.csv").write_text("name,phone\n" + "".join(f"A,+3897{one:07}\n" for one in range(200_001)))
    (folder / "long.txt").write_text(
        LINE.format("I'll send it tomorrow. " * 400_000) + LINE.replace("Dana", "Me").format("ok")
    )
    (folder / "business.yaml").write_text("{name: Example, timezone: Europe/Skopje}")


def served(folder):
    """A webhook's body and a voice note, to a running server."""
    with (
        FakeOpenAi() as speech,
        Install(folder / "served", speech="openai:whisper-1", speech_key=KEY, speech_url=speech.url) as it,
    ):
        server = psutil.Process(it.serve().pid)
        wait_for(lambda: it.post(green_message(DANA, "hello", now())) and server.cpu_percent(3) < 30)
        # The encoder is loaded by now, and the cap leaves 100 MB beside it.
        cap = server.memory_info().data + 100 * 2**20
        server.rlimit(psutil.RLIMIT_DATA, (cap, cap))
        path, headers, _ = signed("green-api", {})
        answer = it.http.post(path, headers=headers, content=(bytes(2**20) for _ in range(300)))
        it.fake.files["note"] = bytes(300 * 2**20)
        assert it.post(green_message(DANA, green_file("audio", f"{it.fake.url}/files/note"), now()))
        problem = wait_for(lambda: next((one.problem for one in it.rows(Attachment)), None))
    return [
        (f"a webhook of 300 MB: {answer.status_code} {answer.text}", answer.status_code == 413),
        (f"a voice note of 300 MB: {problem}", " MB" in problem),
    ]


def main():
    with tempfile.TemporaryDirectory() as name:
        write_inputs(folder := Path(name))

        def run(command):
            began = time.perf_counter()
            ran = subprocess.run(
                [sys.executable, "-m", "keepword", *command.split()],
                cwd=folder,
                env=os.environ | {"KEEPWORD_HOME": str(folder / "home")},
                preexec_fn=capped,
                capture_output=True,
                text=True,
                check=False,
            )
            return ran, time.perf_counter() - began

        usual = run("setup business.yaml")[1]
        results = []
        for command, limit in {
            "import bomb.zip --me Me": "200 MB",
            "import large.txt --me Me": "200 MB",
            "kb add large.md --category faq": "20 MB",
            "kb add bomb.docx --category faq": " MB",
            "contacts import many.csv": "200,000",
            "import long.txt --me Me": None,
        }.items():
            ran, seconds = run(command)
            is_right = limit in ran.stderr and ran.returncode == 1 if limit else ran.returncode == 0
            outcome = ran.stderr.strip()[-120:] if ran.returncode else "read"
            results.append((f"{command}: {seconds / usual:.1f} times a plain command; {outcome}", is_right))
        results += served(folder)
    report(*results)


if __name__ == "__main__":
    main()
