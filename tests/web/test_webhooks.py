import base64
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text

from keepword.business.connections import Wanted, connect
from keepword.business.setup import Setup, apply_setup
from keepword.inbox.events import prune_events, replay
from keepword.inbox.tables import EventRow
from keepword.messages.tables import MessageRow
from tests.desk import PROVIDERS
from tests.payloads import DANA, SECRET, TOM, cloud, cloud_item, cloud_message, green, green_message, signed, wati

MESSAGE = {"green-api": green_message, "cloud-api": cloud_message, "360dialog": cloud_message, "wati": wati}


@pytest.mark.parametrize("provider", PROVIDERS)
def test_only_the_right_secret_stores_an_event(desk, provider):
    body = MESSAGE[provider](DANA, "שלום", desk.now)
    assert desk.post(provider, body).status_code == 401
    desk.connect(provider)
    assert [desk.post(provider, body, secret).status_code for secret in ("wrong", SECRET[:-1], "")] == [401] * 3
    assert desk.web.post(f"/webhook/{provider}", json=body).status_code == 401
    assert desk.rows(EventRow) == []
    assert desk.post(provider, body).status_code == 200
    assert len(desk.rows(EventRow)) == 1
    desk.deliver(provider, body, body)
    assert (desk.texts(), desk.rows(EventRow)) == (["שלום"], [])


@pytest.mark.parametrize(
    "header", [f"bearer {SECRET}", f"Basic {SECRET}", f"Basic {base64.b64encode(f'user:{SECRET}'.encode()).decode()}"]
)
def test_a_secret_can_come_in_a_bearer_or_basic_header(desk, header):
    desk.connect()
    body = green_message(DANA, "hi", desk.now)
    assert desk.web.post("/webhook/green-api", json=body, headers={"Authorization": header}).status_code == 200


def test_metas_signature_covers_the_very_bytes(desk):
    desk.connect("cloud-api")
    path, headers, content = signed(
        "cloud-api", json.dumps(cloud_message(DANA, "é", desk.now), indent=1, ensure_ascii=False).encode()
    )
    assert desk.web.post(path, headers=headers, content=content + b" ").status_code == 401
    assert desk.web.post(path, headers=headers, content=content).status_code == 200


def test_metas_handshake_needs_the_verify_token(desk):
    desk.connect("cloud-api", verify_token="hello")
    query = {"hub.mode": "subscribe", "hub.challenge": "<b>42"}
    answers = [
        desk.web.get("/webhook/cloud-api", params=query | {"hub.verify_token": one}) for one in ("hello", SECRET, "")
    ]
    assert [answer.status_code for answer in answers] == [200, 403, 403]
    assert (answers[0].text, answers[0].headers["content-type"][:10]) == ("<b>42", "text/plain")


@pytest.fixture
def other_business(desk):
    def connect_it(**wanted):
        with desk.app.database.writing() as session:
            other = apply_setup(session, Setup(name="Other", timezone="UTC", digest_at="off"))
            connect(session, other, Wanted(**wanted), desk.app.vault, desk.now)
        return other

    return connect_it


def test_one_connections_secret_never_writes_to_another(desk, other_business):
    desk.connect()
    other_business(provider="green-api", number="7103000002", webhook_secret="theirs")
    assert desk.post("green-api", green_message(DANA, "hi", desk.now), "theirs").status_code == 401
    assert desk.post("360dialog", cloud_message(DANA, "hi", desk.now)).status_code == 401
    assert desk.rows(EventRow) == []


def test_a_batch_is_shared_out_among_the_numbers_of_one_meta_app(desk, other_business):
    desk.connect("cloud-api")
    other = other_business(provider="cloud-api", number="222", webhook_secret=SECRET)
    body = cloud(messages=[cloud_item(who, f"to us {who}", desk.now) for who in (DANA, TOM)])
    body["entry"] += cloud(number="222", messages=[cloud_item(DANA, "to them", desk.now)])["entry"]
    body["entry"] += cloud(number="333", messages=[cloud_item(DANA, "to nobody", desk.now)])["entry"]
    desk.deliver("cloud-api", body)
    assert desk.texts() == [f"to us {DANA}", f"to us {TOM}"]
    assert [row.text for row in desk.rows(MessageRow) if row.business_id == other.id] == ["to them"]


def test_an_event_that_names_no_number_goes_to_no_business_by_guess(desk, other_business):
    desk.connect("cloud-api")
    other_business(provider="cloud-api", number="222", webhook_secret=SECRET)
    assert desk.post("cloud-api", {"entry": [{"id": "9", "changes": [{"field": "new"}]}]}).status_code == 401


def test_a_thousand_updates_in_one_body_are_all_stored(desk):
    desk.connect("cloud-api")
    desk.deliver("cloud-api", cloud(messages=[cloud_item(DANA, "ok", desk.now) for _ in range(1000)]))
    assert len(desk.texts()) == 1000


def test_webhooks_that_come_at_once_are_each_stored(desk):
    desk.connect()
    bodies = [green_message(DANA, f"number {number}", desk.now) for number in range(60)]
    with ThreadPoolExecutor(12) as pool:
        assert {answer.status_code for answer in pool.map(lambda body: desk.post("green-api", body), bodies)} == {200}
    assert len(desk.rows(EventRow)) == 60


def test_a_body_past_the_limit_is_refused_whole(desk):
    desk.connect()
    path, headers, content = signed("green-api", green_message(DANA, "x" * 5 * 2**20, desk.now))
    for sent in (content, iter([content])):
        answer = desk.web.post(path, headers=headers, content=sent)
        assert (answer.status_code, "5 MB" in answer.text) == (413, True)
    assert desk.rows(EventRow) == []


@pytest.mark.parametrize("provider", PROVIDERS)
def test_what_cannot_be_read_is_answered_200_and_kept(desk, provider):
    desk.connect(provider)
    bodies = [b"not json \xff\x00", b"", b"null", b"[1]", b'{"a": "\\ud83d"}', b'{"entry": [7]}', b"[" * 100_000]
    desk.deliver(provider, *bodies)
    assert [bool(event.problem) and event.due_at is None for event in desk.rows(EventRow)] == [True] * len(bodies)


def test_an_unreadable_event_can_be_replayed_for_seven_days(desk):
    desk.connect()
    good = green_message(DANA, "hello", desk.now)
    desk.deliver("green-api", good | {"typeWebhook": "newKind"}, green("another", desk.now))
    with desk.writing() as session:
        session.execute(text("UPDATE events SET body = replace(body, 'newKind', 'incomingMessageReceived')"))
        assert replay(session, desk.business.id, desk.now) == 2
    desk.work()
    assert desk.texts() == ["hello"]
    for days, left in ((6, 1), (2, 0)):
        with desk.writing() as session:
            prune_events(session, desk.tick(days=days))
        assert len(desk.rows(EventRow)) == left


def test_health_answers_and_the_sandbox_takes_no_webhooks(desk):
    assert desk.web.get("/health").json() == {"status": "ok"}
    assert desk.web.post("/webhook/sandbox", json={}).status_code == 404
