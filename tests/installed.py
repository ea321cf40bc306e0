"""Checks a Keepword that was installed from a wheel or from git: `python tests/installed.py PYTHON`."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "src" / "keepword"


def main():
    python = Path(sys.argv[1]).absolute()
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"KEEPWORD_HOME": folder, "PYTHONPATH": ""}

        def run(*command):
            return subprocess.check_output(command, cwd=folder, env=environment, encoding="utf-8")

        installed = Path(run(python, "-c", "import keepword; print(keepword.__path__[0])").strip())
        assert installed != SOURCE
        wanted = (one.relative_to(SOURCE) for one in SOURCE.rglob("*.*") if "__pycache__" not in one.parts)
        assert [name for name in wanted if not (installed / name).exists()] == []
        assert "Booked" in run(python.with_name("keepword"), "demo")
        Path(folder, "chat.txt").write_text(
            "16/03/2026, 09:00 - Dana: I'll send the offer tomorrow\n16/03/2026, 09:01 - Noa: ok"
        )
        (found,) = json.loads(run(python.with_name("keepword"), "scan", "chat.txt", "--me", "Noa", "--json"))
        assert found["due"] == "2026-03-17", found
    print("The installed Keepword runs its demo and scans a chat.")


if __name__ == "__main__":
    main()
