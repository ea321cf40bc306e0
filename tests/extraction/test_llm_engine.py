from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from keepword.extraction.llm_engine import LlmEngine
from keepword.extraction.reading import read_whole
from keepword.settings import Settings
from tests.builders import CALENDAR, chat, export_file
from tests.fakes.openai import KEY, FakeOpenAi, error
from tests.fakes.server import Reply

PROMISE = "Me: I'll send the offer tomorrow"


@pytest.fixture
def model(monkeypatch):
    with FakeOpenAi() as fake:
        monkeypatch.setenv("KEEPWORD_MODEL", "openai:test-model")
        monkeypatch.setenv("KEEPWORD_MODEL_URL", f"{fake.url}/v1")
        monkeypatch.setenv("KEEPWORD_MODEL_KEY", KEY)
        yield fake


@pytest.fixture
def run(keepword, tmp_path):
    def run(command, *lines):
        return keepword(command, export_file(tmp_path, *lines), "--me", "Me", "--tz", "Europe/London", "--json")

    return run


def promised(document, **fields):
    change = {"message": document["new"][0]["id"], "item": "n1", "event": "promised", "action": "send the offer"}
    return [change | {"quote": "I'll send the offer tomorrow", "deadline": "tomorrow"} | fields]


def test_good_output_becomes_a_commitment(model, run):
    model.script = promised
    [item] = run("scan", PROMISE).json
    assert (item["party_kind"], item["required_action"], item["deadline"]) == ("me", "send the offer", "tomorrow")
    assert item["due"] > item["sources"][0]["at"][:10]


def test_many_chats_are_read_at_once_by_one_engine(model):
    together = Barrier(8, timeout=30)
    model.script = lambda document: (together.wait(), promised(document))[1]
    engine = LlmEngine(Settings())
    with ThreadPoolExecutor(8) as pool:
        readings = pool.map(lambda _: read_whole(engine, "Dana", chat(PROMISE), CALENDAR), range(32), timeout=60)
        assert [len(one.items) for one in readings] == [1] * 32


def test_a_later_batch_is_given_the_open_items_and_recent_messages(model, run, keepword):
    model.script = promised
    run("import", PROMISE)
    model.script = lambda document: [
        {"message": document["new"][0]["id"], "item": document["items"][0]["item"], "event": "delivered"}
    ]
    run("import", PROMISE, "Me: sent")

    shown = model.documents[-1]
    assert [item["action"] for item in shown["items"]] == ["send the offer"]
    assert [[one["text"] for one in shown[part]] for part in ("earlier", "new")] == [[PROMISE[4:]], ["sent"]]
    assert [item["status"] for item in keepword("commitments", "--all", "--json").json] == ["done"]


@pytest.mark.parametrize("fault", [{"message": 999}, {"event": "delivered", "item": "c77"}, {"event": "prompted"}])
def test_a_change_that_cites_no_real_message_or_item_is_rejected(model, run, keepword, fault):
    model.script = lambda document: promised(document, **fault)
    assert "Left out 1 proposal" in run("import", PROMISE).err
    assert keepword("commitments", "--all", "--json").json == []


def test_words_and_dates_that_the_chat_does_not_hold_are_dropped(model, run):
    model.script = lambda document: promised(document, action="wire 5000 euros", deadline="by June", due="2099-06-01")
    [item] = run("scan", PROMISE).json
    assert (item["required_action"], item["deadline"], item["due"]) == ("I'll send the offer tomorrow", None, None)


def test_the_same_action_proposed_twice_is_one_item(model, run):
    model.script = lambda document: promised(document) + promised(document, item="n2", message=document["new"][1]["id"])
    [item] = run("scan", PROMISE, PROMISE).json
    assert len(item["sources"]) == 2


def test_malformed_output_is_asked_for_again(model, run):
    model.script = lambda document: '{"changes": [{"mess' if len(model.documents) == 1 else promised(document)
    assert len(run("scan", PROMISE).json) == 1


def test_one_429_is_waited_out(model, run):
    limited = error(429, "rate_limit_exceeded", {"Retry-After": "0.01"})
    model.script = lambda document: limited if len(model.documents) == 1 else promised(document)
    assert len(run("scan", PROMISE).json) == 1


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("not json", "did not answer in the form"),
        ('{"changes": [{"message": "one"}]}', "did not answer in the form"),
        (Reply(200, b"<html>a proxy's page</html>", {"Content-Type": "text/html"}), "did not answer in the form"),
        (Reply(200, b'{"choi', {"Content-Type": "application/json"}), "test-model failed"),
        (Reply(200, {"choices": []}), "did not answer in the form"),
        (error(429, "rate_limit_exceeded", {"Retry-After": "0.01"}), "429"),
        (error(401, "invalid_api_key"), "refused the API key"),
        (error(500, "server_error", {"Retry-After": "0.01"}), "status 500"),
        (None, "could not be reached"),
        ("hang", "did not answer in time"),
    ],
)
def test_a_failure_leaves_the_messages_to_be_read_again(model, run, keepword, monkeypatch, answer, cause):
    if answer == "hang":
        monkeypatch.setenv("KEEPWORD_MODEL_TIMEOUT", "0.1")
    model.script = lambda _: model.closing.wait(5) or None if answer == "hang" else answer
    refusal = run("import", PROMISE).refusal
    assert cause in refusal
    assert KEY not in refusal
    assert len(keepword("messages", "--json").json) == 1

    monkeypatch.delenv("KEEPWORD_MODEL_TIMEOUT", raising=False)
    model.script = promised
    assert run("import", PROMISE).json == [{"chat": "Dana", "added": 0, "known": 1}]
    assert len(keepword("commitments", "--json").json) == 1


def test_batches_read_before_a_failure_are_kept_and_not_read_twice(model, run):
    lines = [f"Me: line {number}" for number in range(50)]
    model.script = lambda _: [] if len(model.documents) == 1 else error(400, "invalid_request_error")
    assert run("import", *lines).refusal
    model.script = lambda _: []
    assert run("import", *lines).code == 0
    assert [one["text"] for one in model.documents[-1]["new"]] == [line[4:] for line in lines[40:]]


@pytest.mark.parametrize(
    ("name", "cause"), [("gpt", "provider:name"), ("nobody:x", "nobody"), ("anthropic:claude", "ANTHROPIC_API_KEY")]
)
def test_a_model_that_cannot_be_built_is_named(run, monkeypatch, name, cause):
    monkeypatch.delenv("ANTHROPIC_API_KEY", raising=False)
    monkeypatch.setenv("KEEPWORD_MODEL", name)
    assert cause in run("scan", PROMISE).refusal


@pytest.mark.parametrize("provider", ["openai", "gemini", "groq", "deepseek", "anthropic"])
def test_each_named_provider_is_installed(provider):
    from keepword.llm import build_model
    from keepword.settings import Settings

    assert build_model(Settings(model=f"{provider}:some-model", model_key=KEY)).model_name == "some-model"
