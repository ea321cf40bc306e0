"""What only shows in a process of its own."""

import os
import subprocess
import sys

from tests.builders import export_file
from tests.fakes.server import FakeServer

HEAVY = {"numpy", "ctranslate2", "sqlalchemy", "alembic", "sqlite3", "pydantic_ai", "httpx", "fastapi", "sklearn"}


def run(*arguments, python=(), **environment):
    command = [sys.executable, *python, "-m", "keepword", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | environment, timeout=120)


def test_help_loads_no_model_database_or_web_stack():
    ran = run("--help", python=("-X", "importtime"))
    loaded = {line.rpartition("|")[2].strip().partition(".")[0] for line in ran.stderr.splitlines()}
    assert "scan" in ran.stdout
    assert "typer" in loaded
    assert not loaded & HEAVY


def test_output_is_utf8_on_a_console_that_is_not(tmp_path, engine):
    file = export_file(tmp_path, "Me: אשלח לך את החוזה מחר")
    assert "את החוזה" in run("scan", file, "--me", "Me", PYTHONIOENCODING="cp1252", PYTHONUTF8="0").stdout


class DeadHub(FakeServer):
    def answer(self, request):
        return None


def test_without_a_network_the_demo_says_so_in_one_sentence(tmp_path):
    with DeadHub() as hub:
        empty = {name: str(tmp_path / name) for name in ("KEEPWORD_CACHE", "HF_HOME", "HF_HUB_CACHE")}
        ran = run("demo", HF_ENDPOINT=hub.url, KEEPWORD_ENCODER_FOLDER="", **empty)
    assert (ran.returncode, ran.stdout, ran.stderr.count("\n")) == (1, "", 1)
    assert "could not be downloaded" in ran.stderr


def test_a_bad_setting_is_named():
    assert run("messages", KEEPWORD_MODEL_TIMEOUT="soon").stderr.startswith("KEEPWORD_MODEL_TIMEOUT:")


def test_imports_at_the_same_time_store_each_message_once(tmp_path, keepword, engine):
    file = export_file(tmp_path, "Me: I'll send the offer tomorrow", "Dana: thanks")
    command = [sys.executable, "-m", "keepword", "import", str(file), "--me", "Me"]
    processes = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(3)]
    assert [process.wait(120) for process in processes] == [0, 0, 0]
    assert [len(keepword(command, "--json").json) for command in ("messages", "commitments")] == [2, 1]
