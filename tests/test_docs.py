import re
import shlex
from importlib.resources import files
from pathlib import Path

import pytest

from tests.processes import EmptyInstall

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("corpus/**/README.md"))]


def test_the_readmes_commands_run(keepword, home, tmp_path, monkeypatch):
    """`keepword demo` is run by `make wheel`."""
    blocks = "".join(re.findall(r"(?s)```sh\n(.*?)```", PAGES[0].read_text("utf-8")))
    commands = [shlex.split(line, comments=True)[1:] for line in blocks.splitlines() if line.startswith("keepword ")]
    monkeypatch.chdir(tmp_path)
    promises = ("send the offer tomorrow", "call the bank on Friday", "pay the valuer next week")
    chat = [
        f"16/03/2026, 09:0{at} - {who}: I'll {what}"
        for at, (who, what) in enumerate(zip(("Dana", "Noa Levi", "Dana"), promises, strict=True))
    ]
    Path("WhatsApp Chat with Dana.txt").write_text("\n".join(chat))
    clinic = files("keepword.demo").joinpath("clinic.yaml").read_text("utf-8")
    Path("business.yaml").write_text(clinic, "utf-8")
    Path("contacts.csv").write_text("name,phone,tags\nIvo Example,070 000 101,vip\n")
    assert len(commands) >= 10
    for command in commands:
        if command[0] == "serve":
            # On an install of its own, which has no number that would call a provider.
            with EmptyInstall(tmp_path / "served") as install:
                install.serve(*command[1:])
        elif command[0] != "demo":
            ran = keepword(*command, stdin="yes\n")
            assert (ran.code, bool(ran.out)) == (0, True), (command, ran.err)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for name, _, anchor in (
        one.partition("#") for one in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text("utf-8"))
    ):
        target = page.parent / name if name else page
        assert target.exists(), name
        headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8")) if anchor else []
        assert anchor in ("", *(re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings)), anchor
