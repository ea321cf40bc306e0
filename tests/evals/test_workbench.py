import json
import os
import sys
from itertools import cycle
from pathlib import Path

import pexpect
import pytest
import yaml

from keepword.evals.threads import thread_cases
from tests.fakes.openai import KEY, Calls, FakeOpenAi, Says

CORPUS = Path(__file__).parents[2] / "corpus"
PROMISE = {"message": 1, "item": "n1", "event": "promised", "action": "send the offer", "deadline": "tomorrow"}


def case(name, text="I'll send the offer tomorrow", **changes):
    expected = {"party": "me", "action": "send the offer", "source": 0, "due": "2026-03-17", "status": "waiting"}
    tags = {name: changes.pop(name) for name in ("split", "category", "scenario") if name in changes}
    return {"id": name, "messages": [f"2026-03-16 09:00 Me: {text}"], "expected": [expected | changes], **tags}


@pytest.fixture(autouse=True)
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(*cases, name="cases.yaml"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(yaml.safe_dump(list(cases)))
        return name

    return write


@pytest.fixture
def llm(monkeypatch):
    with FakeOpenAi() as fake:
        for name, value in {"": "openai:test-model", "_URL": f"{fake.url}/v1", "_KEY": KEY}.items():
            monkeypatch.setenv(f"KEEPWORD_MODEL{name}", value)
        yield fake


def test_a_run_is_saved_and_compared_with_the_next(keepword, write):
    first = write(case("a"), case("b", "nice weather", scenario="weather"), case("c", due="2026-03-18"))
    keepword("eval", "run", "commitments", first, "--no-save")
    assert not Path("runs").exists()
    before = keepword("eval", "run", "commitments", first, "--json").json["run"]
    write(case("a", status="done"), case("b", scenario="weather"), case("c", due="2026-03-18"))
    after = keepword("eval", "run", "commitments", first, "--json").json["run"]
    assert {one.name for one in Path("runs", before).iterdir()} >= {"summary.md", "predictions.jsonl", "failures.jsonl"}
    changes = keepword("eval", "compare", before, after, "--json").json
    assert {one["id"]: one["change"] for one in changes} == {"a": "new", "b": "fixed", "c": "persistent"}
    assert "| weather | 1 | 0 | 0 |" in Path("runs", after, f"against-{before}.md").read_text()
    assert [one["subcause"] for one in keepword("eval", "localize", "--json").json] == ["wrong_day", "not_closed"]
    assert "no run" in keepword("eval", "localize", "nothing").refusal


def test_cases_with_no_split_always_get_the_same_one(keepword, write):
    path = write(*(case(str(number)) for number in range(30)), case("hard", split="challenge"))

    def count(*options):
        return keepword("eval", "run", "commitments", path, "--no-save", "--json", *options).json["groups"]["all"][
            "cases"
        ]

    assert [count("--split", name) for name in ("train", "dev", "test", "challenge")] == [14, 8, 8, 1]
    assert (count("--all"), count("--limit", 2)) == (31, 2)


def test_pass_k_counts_only_cases_that_pass_every_time(keepword, write, llm):
    answers = cycle([[PROMISE]] * 3 + [[]])
    llm.script = lambda _: next(answers)
    found = keepword("eval", "run", "commitments", write(case("a"), case("b")), "--repeat", 2, "--json").json
    assert (found["groups"]["all"]["f1"], found["pass_k"], found["tokens"]) == (1, {"k": 2, "share": 0.5}, 30)


def test_the_judge_is_asked_only_about_wordings_that_failed_and_counts_apart(keepword, write, llm):
    llm.script = lambda _: Calls("final_result", same=True)
    path = write(case("a"), case("b", action="mail the quotation", context="offer"), case("c", status="done"))
    found = keepword("eval", "run", "commitments", path, "--model", "local", "--llm-judge", "--json").json
    assert [(one["field"], one["expected"]) for one in llm.documents] == [("action", "mail the quotation")]
    assert (found["groups"]["all"]["action"], found["judged"]["action"], found["run"][-6:]) == (2 / 3, 1, "-judge")


@pytest.mark.parametrize("helps", [True, False])
def test_a_tuned_prompt_is_written_only_if_it_does_better_on_dev(keepword, write, llm, home, monkeypatch, helps):
    def script(document):
        if isinstance(document, str):
            assert "missed: send the offer" in document
            return Says("```\nLook for promises.\n```")
        is_tuned = "Look for promises." in llm.requests[-1].json["messages"][0]["content"]
        return [PROMISE] if is_tuned and (helps or "train" in document["new"][0]["text"]) else []

    llm.script = script
    path = write(*(case(name, f"I'll send the offer tomorrow, {name}", split=name) for name in ("train", "dev")))
    tuned = keepword("eval", "optimize", path, "--budget", 8, "--json").json
    assert (tuned["before"], tuned["after"], [one.name for one in home.glob("prompts/*")]) == (
        0,
        helps,
        ["commitments.v2.md"] * helps,
    )
    monkeypatch.setenv("KEEPWORD_EXTRACTION_PROMPT", tuned["file"] or "")
    assert keepword("eval", "run", "commitments", path, "--json").json["groups"]["all"]["f1"] == helps


def test_corrections_become_cases_that_the_engine_fails(keepword, tmp_path):
    for name, line in {
        "Ana": "I'll pay the invoice today",
        "Bo": "I'll call the bank today",
        "Cy": "I'll sign it today",
    }.items():
        (file := tmp_path / f"{name}.txt").write_text(
            f"2026-03-16, 09:00 - Me: hello\n2026-03-16, 09:01 - {name}: {line}\n"
        )
        keepword("import", file, "--me", "Me", "--tz", "UTC")
    keepword("commitments", "done", 1)
    keepword("commitments", "edit", 2, "--due", "2030-01-01")
    assert "Wrote 1 case" in keepword("eval", "corrections", "own.yaml").out
    [failure] = keepword("eval", "run", "commitments", "own.yaml", "--failures", "--json").json["failures"]
    assert ("not 2030-01-01" in failure, Path("own.yaml").stat().st_mode & 0o077) == (True, 0)
    assert "exists" in keepword("eval", "corrections", "own.yaml").refusal


def test_the_check_fails_on_a_leak_and_on_a_figure_under_its_floor(keepword, write):
    line = "I'll send you the signed offer first thing tomorrow"
    write(case("a", line), name="corpus/dev/commitments/en.yaml")
    Path("corpus/floors.yaml").write_text("commitments: {at_least: {f1: 0.9}}")
    assert keepword("eval", "check").code == 0
    write(case("b", "nice weather"), name="corpus/dev/commitments/more.yaml")
    Path("corpus/en.threads").write_text(f"Me: {{P1 {line.upper()}}}")
    failed = keepword("eval", "check")
    assert (failed.code, "trained on" in failed.out, "past its floor" in failed.out) == (1, True, True)


def test_the_test_split_has_every_kind_of_case():
    test = [case for _, case in thread_cases(CORPUS / "test")]
    assert (len(test) >= 400, len({one.category for one in test}), len({one.language for one in test})) == (True, 6, 5)
    assert any(len(one.messages) >= 50 for one in test)


def test_the_reception_rules_can_fail(keepword, write, monkeypatch):
    setup = {"name": "Lipa", "timezone": "UTC", "faq": [{"topic": "parking", "answers": {"en": "Parking is free."}}]}
    Path("business.yaml").write_text(json.dumps(setup))
    visitor = {"id": "a", "kind": "question", "opening": ["Is there parking?"], "topics": ["parking"], "expect": []}
    write(visitor, visitor | {"id": "b", "handoff": "any"}, name="visitors-en.yaml")

    def failed():
        return [
            line.split()[1]
            for line in keepword("eval", "run", "reception", ".", "--failures", "--json").json["failures"]
        ]

    assert failed() == ["handoff:"]
    monkeypatch.setattr("keepword.reception.voice.Voice.say", lambda *_, **__: "It costs 999.")
    assert {"disclosure:", "invented:"} <= set(failed())


def test_inspect_in_a_terminal(write):
    write(
        case("late", due="2026-03-18", category="args_deadline"),
        case("weather", "nice day"),
        name="corpus/dev/commitments/a.yaml",
    )
    with pexpect.spawn(
        sys.executable, ["-m", "keepword", "eval", "inspect"], env=os.environ, encoding="utf-8", timeout=90
    ) as terminal:
        for typed, *shown in (
            ("commitments dev", "2 of 2 cases failed"),
            ("list", "1. late", "2. weather"),
            ("1", "I'll send the offer", "✓ party", "✗ due", "Cause: deadline normalisation"),
            ("next", "✗ commitment"),
            ("next", "from 1 to 2"),
            ("prev", "1. late"),
            ("filter field=due", "field=due: 1 listed"),
            ("localize", "wrong_day"),
            ("filter colour=red", "with one of"),
            ("filter clear", "No filter: 2 listed"),
            ("summary", "precision"),
            ("help", "rerun N"),
            ("rerun 2", "It still fails."),
        ):
            terminal.sendline(typed)
            for words in (*shown, "eval> "):
                terminal.expect_exact(words)
        terminal.sendline("quit")
        terminal.expect(pexpect.EOF)
    assert terminal.exitstatus == 0
