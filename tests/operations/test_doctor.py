import json
from datetime import timedelta

import pytest

from keepword.business.first_steps import GREEN_SWITCHES
from keepword.worker import heartbeats
from tests.fakes.openai import KEY, FakeOpenAi
from tests.fakes.provider import TOKEN
from tests.payloads import DANA, SECRET, green_message

pytestmark = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


def troubles(ran):
    checks = json.loads(ran.out)["checks"]
    assert ran.code == any(one["state"] == "failed" for one in checks)
    return {one["check"]: f"{one['detail']} {one['remedy']}" for one in checks if one["state"] != "ok"}


def test_each_fault_comes_with_its_remedy_and_goes_when_mended(desk, keepword):
    green, cloud = desk.connect(), desk.connect("cloud-api", token="wrong")
    desk.now -= timedelta(minutes=10)
    desk.post("green-api", green_message(DANA, "hello", desk.now))
    found, hook = troubles(keepword("doctor", "--json")), f"{green.connection.label} webhook"
    assert all(word in found[hook] for word in ("/webhook/green-api", "webhookUrlToken", "incomingWebhook"))
    assert "keepword connect cloud-api" in found[cloud.connection.label]
    assert "10 minutes" in found["queue"]
    assert "keepword serve" in found["worker"]

    green = desk.connect()
    green.settings = dict.fromkeys(GREEN_SWITCHES, "yes")
    green.settings |= {"webhookUrl": "https://desk.example.com/webhook/green-api", "webhookUrlToken": SECRET}
    desk.connect("cloud-api")
    desk.work()
    with desk.writing() as session:
        heartbeats.beat(session, "one")
    ran = keepword("doctor", "--json")
    assert (set(troubles(ran)), ran.code) == ({f"{cloud.connection.label} webhook", "public address"}, 0)
    assert green.sent == []


def test_a_model_and_a_database_are_tried_and_no_secret_is_shown(database, keepword, monkeypatch):
    with FakeOpenAi() as model:
        monkeypatch.setenv("KEEPWORD_MODEL", "openai:test-model")
        monkeypatch.setenv("KEEPWORD_MODEL_URL", f"{model.url}/v1")
        monkeypatch.setenv("KEEPWORD_MODEL_KEY", KEY)
        assert set(troubles(keepword("doctor", "--json"))) == {"database"}
        monkeypatch.setenv("KEEPWORD_MODEL_KEY", TOKEN)
        monkeypatch.setenv("KEEPWORD_SPEECH_URL", f"https://me:{TOKEN}@speech.example.com/v1?key={TOKEN}")
        monkeypatch.setenv("DATABASE_URL", f"mysql://me:{TOKEN}@db.example.com/name")
        ran = keepword("doctor")
    assert ran.code == 1
    assert all(words in ran.out for words in ("refused the API key", "DATABASE_URL must", "KEEPWORD_MODEL_KEY=(set)"))
    assert TOKEN not in ran.out + ran.err
