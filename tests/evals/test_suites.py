import json

import pytest


@pytest.fixture
def score(keepword, tmp_path):
    def score(suite, *cases):
        path = tmp_path / "cases.jsonl"
        path.write_text("\n".join(map(json.dumps, cases)))
        return keepword("eval", "run", suite, path, "--no-save", "--json").json["groups"]["all"]

    return score


def thread(**expected):
    said = ["I'll send the offer tomorrow", "lovely weather"]
    return {
        "id": "a",
        "lang": "en",
        "tz": "Europe/London",
        "messages": [{"at": "2026-03-16T09:00", "from": "Me", "text": text} for text in said],
        "expected": [{"party": "me", "action": "", "source": 0, "due": "2026-03-17", "status": "waiting"} | expected],
    }


@pytest.mark.parametrize(
    ("expected", "f1", "all_right"),
    [
        ({}, 1, 1),
        ({"party": "Dana"}, 0, 0),
        ({"source": 1}, 0, 0),
        ({"due": "2026-03-18"}, 1, 0),
        ({"status": "done"}, 1, 0),
    ],
)
def test_each_kind_of_disagreement_costs_its_figure(score, expected, f1, all_right):
    figures = score("commitments", thread(**expected))
    assert (figures["f1"], figures["all_right"]) == (f1, all_right)


def test_tasks(score):
    labelled = [("Please call me today", True), ("Please send the file", False), ("It rained", True), ("Hi", None)]
    figures = score("tasks", *({"text": text, "task": task, "source": "s"} for text, task in labelled))
    assert (figures["expected"], figures["precision"], figures["recall"]) == (2, 0.5, 0.5)


def test_dates_leave_out_rows_with_a_note(score):
    case = {"lang": "en", "text": "tomorrow", "reference": "2026-03-16T09:00", "kind": "date"}
    right, wrong = (case | {"expected": {"value": day}} for day in ("2026-03-17", "2026-03-18"))
    assert score("dates", right, wrong, wrong | {"note": "a convention"}) == {"cases": 2, "accuracy": 0.5}


def test_language(score):
    cases = ({"text": "שלום לכולם", "lang": language, "variant": language} for language in ("he", "en"))
    assert score("language", *cases) == {"cases": 2, "accuracy": 0.5}


def test_exports_count_a_missing_message(keepword, tmp_path):
    (tmp_path / "a.txt").write_text("27/08/2026, 16:45 - Dana: hi\n")
    entry = {"timestamp": "2026-08-27T16:45:00", "sender": "Dana", "text": "hi", "kind": "text"}
    (tmp_path / "a.expected.json").write_text(json.dumps({"all": [entry, entry]}))
    assert keepword("eval", "run", "exports", tmp_path, "--no-save", "--json").json["groups"]["all"] == {
        "cases": 2,
        "accuracy": 0.5,
    }


def test_a_broken_case_is_named_by_its_line(keepword, tmp_path):
    (tmp_path / "a.jsonl").write_text('\n{"text": "hi"}\n')
    assert "line 2: lang" in keepword("eval", "run", "language", tmp_path / "a.jsonl").refusal
