from concurrent.futures import ThreadPoolExecutor
from itertools import count, permutations

import pytest

from keepword.business.connections import client_of
from keepword.business.tables import Connection
from keepword.contacts.tables import Contact
from keepword.outbox.queueing import Draft, queue
from keepword.outbox.sending import send_next
from keepword.outbox.tables import OutboxRow, Purpose
from keepword.templates.provider import sync_templates
from keepword.templates.shipped import shipped
from tests.fakes.cloud_api import error
from tests.fakes.provider import HANG_UP, TOKEN
from tests.fakes.server import Reply
from tests.payloads import DANA, OWNER, TOM, cloud_echo, cloud_message, cloud_status, green, green_message, wati

TEXT = "I'll send you the offer tomorrow"
OFFICIAL = ["cloud-api", "360dialog", "wati"]
KEYS = map(str, count())


def send(desk, fake, text=TEXT, to=DANA, *, work=True, **fields):
    usual = {
        "key": next(KEYS),
        "purpose": Purpose.REMINDER,
        "template_use": "nudge",
        "template_values": ["Dana", "a\nb\t  c"],
    }
    with desk.writing() as session:
        queue(session, fake.connection, to, Draft(text=text, language="en", **usual | fields), desk.now)
    if work:
        desk.work()


def first(desk):
    return desk.rows(OutboxRow)[0]


def opened(desk, provider):
    """A number on which Dana has just written."""
    fake = desk.connect(provider)
    builder = {"green-api": green_message, "wati": wati}.get(provider, cloud_message)
    desk.deliver(provider, builder(DANA, "hello", desk.now))
    fake.in_window = {DANA[1:]}
    return fake


def approve_nudge(desk, fake):
    template = shipped("nudge", "en")
    fake.add_template(template.name, template.body)
    sync_templates(desk.app.database, fake.connection, client_of(fake.connection, desk.app.vault))


@pytest.mark.parametrize("provider", ["green-api", *OFFICIAL])
def test_a_send_arrives_once_and_is_no_commitment(desk, provider):
    fake = opened(desk, provider)
    for _ in range(2):
        send(desk, fake, key="same")
    desk.work(hours=1)
    assert (fake.texts_to(DANA), desk.sends()) == ([TEXT], [(DANA, "sent")])
    assert (desk.texts(), desk.items()) == (["hello", TEXT], [])


def test_the_sandbox_records_what_would_be_sent(desk, keepword):
    keepword("connect", "sandbox")
    assert "sandbox" in keepword("notify", "test").out
    assert [(one["state"], "a test" in one["text"]) for one in keepword("outbox", "--json").json] == [("sent", True)]


def test_workers_that_race_send_each_row_once(desk):
    fake = desk.connect()
    for number in range(12):
        send(desk, fake, str(number), work=False)
    client = client_of(fake.connection, desk.app.vault)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: send_next(desk.app.database, fake.connection, client, desk.app.clock), range(20)))
    assert sorted(map(int, fake.texts_to(DANA))) == list(range(12))


def test_a_burst_stays_within_the_rate_limit(desk):
    fake = desk.connect()
    for number in range(60):
        send(desk, fake, str(number), work=False)
    desk.work()
    assert (fake.texts_to(DANA), fake.refused_as_too_fast) == (list(map(str, range(60))), 0)


def test_a_long_text_is_cut_between_lines(desk):
    fake, lines = opened(desk, "cloud-api"), [f"{number} " * 20 for number in range(100)]
    send(desk, fake, "\n".join(lines))
    assert (len(fake.sent), "\n".join(fake.texts_to(DANA)).split("\n")) == (2, lines)


@pytest.mark.parametrize(
    ("provider", "failure", "state"),
    [
        ("green-api", Reply(429), "sent"),
        ("green-api", Reply(502), "sent"),
        ("green-api", Reply(400, b"instance is starting"), "sent"),
        ("green-api", Reply(400, b"Validation failed"), "failed"),
        ("green-api", Reply(466, {"invokeStatus": {"status": "QUOTE_EXCEEDED"}}), "failed"),
        ("green-api", Reply(500), "unknown"),
        ("green-api", Reply(200, b"<html>"), "unknown"),
        ("cloud-api", error(130429, 429), "sent"),
        ("cloud-api", error(131056), "sent"),
        ("cloud-api", error(131016, 503), "sent"),
        ("cloud-api", error(131026), "failed"),
        ("cloud-api", error(190, 401), "failed"),
        ("cloud-api", error(1, 500), "unknown"),
        ("cloud-api", Reply(504), "unknown"),
        ("wati", Reply(429), "sent"),
        ("wati", Reply(200, {"result": False, "info": "no"}), "failed"),
        ("wati", Reply(500), "unknown"),
    ],
)
def test_only_what_surely_did_not_go_out_is_tried_again(desk, provider, failure, state):
    fake = opened(desk, provider)
    fake.failures.append(failure)
    send(desk, fake)
    assert fake.texts_to(DANA) == []
    desk.work(seconds=10)
    assert (first(desk).state, len(fake.texts_to(DANA))) == (state, state == "sent")


def test_retry_after_pauses_the_whole_number(desk):
    fake = desk.connect()
    fake.failures.append(Reply(429, headers={"Retry-After": "30"}))
    send(desk, fake, "first")
    send(desk, fake, "second", TOM)
    desk.work(seconds=29)
    assert fake.sent == []
    desk.work(seconds=1)
    assert [one.text for one in fake.sent] == ["first", "second"]


def test_a_retry_is_not_overtaken_and_holds_up_nobody_else(desk):
    fake = desk.connect()
    fake.failures.append(Reply(502))
    for text, to in (("first", DANA), ("second", DANA), ("other", TOM)):
        send(desk, fake, text, to)
    desk.work(seconds=5)
    assert [one.text for one in fake.sent] == ["other", "first", "second"]


def test_a_lost_answer_is_unknown_until_the_echo_or_the_owner_says_otherwise(desk, keepword):
    fake = opened(desk, "green-api")
    fake.failures += [HANG_UP, None, HANG_UP]
    send(desk, fake)
    desk.work(hours=1)
    assert (first(desk).state, fake.texts_to(DANA)) == ("unknown", [TEXT])
    assert "cannot tell whether" in fake.texts_to(OWNER)[0]
    desk.they_say(TEXT, kind="outgoingAPIMessageReceived", id="SENT1")
    assert first(desk).state == "sent"
    assert "only a failed or unknown one" in keepword("outbox", "resend", 1).refusal
    send(desk, fake, "again")
    keepword("outbox", "resend", desk.rows(OutboxRow)[2].id)
    desk.work(seconds=5)
    assert fake.texts_to(DANA) == [TEXT, "again", "again"]


def test_a_row_whose_worker_died_becomes_unknown(desk):
    fake = desk.connect()
    send(desk, fake, work=False)

    class Dying:
        def send_all(self, messages):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        send_next(desk.app.database, fake.connection, Dying(), desk.app.clock)
    desk.work(seconds=5)
    assert first(desk).state == "sending"
    desk.work(seconds=60)
    assert (first(desk).state, fake.sent) == ("unknown", [])


@pytest.mark.parametrize("early", [True, False])
@pytest.mark.parametrize("provider", ["green-api", "cloud-api", "wati"])
def test_the_echo_of_a_send_is_matched_even_when_it_comes_first(desk, provider, early):
    fake = opened(desk, provider)

    def echo(sent):
        body = {
            "green-api": green_message(DANA, TEXT, desk.now, kind="outgoingMessageReceived", id=sent.id),
            "cloud-api": cloud_echo(DANA, TEXT, desk.now, id=sent.id),
            "wati": wati(DANA, TEXT, desk.now, event="sessionMessageSent_v2", id=sent.id),
        }[provider]
        desk.post(provider, body)
        desk.work("events", "chats")

    fake.on_send = echo if early else fake.on_send
    send(desk, fake)
    echo(fake.sent[0])
    assert (desk.texts(), desk.items(), desk.sends()) == (["hello", TEXT], [], [(DANA, "sent")])


@pytest.mark.parametrize("order", list(permutations(["sent", "delivered", "read"])), ids="-".join)
def test_receipts_never_move_backwards(desk, order):
    fake = opened(desk, "cloud-api")
    send(desk, fake)
    desk.deliver("cloud-api", *(cloud_status(fake.sent[0], status, desk.now) for status in order))
    assert first(desk).state == "read"


def test_a_receipt_that_beats_the_answer_is_not_lost(desk):
    fake = opened(desk, "green-api")

    def receipt(sent):
        desk.post("green-api", green("outgoingMessageStatus", desk.now, idMessage=sent.id, status="delivered"))
        desk.work("events")

    fake.on_send = receipt
    send(desk, fake)
    desk.work(seconds=2)
    assert first(desk).state == "delivered"


@pytest.mark.parametrize(("code", "state", "sends"), [(131026, "failed", 1), (131016, "sent", 2), (131047, "sent", 2)])
def test_a_failure_in_a_receipt_counts_like_one_in_the_answer_and_only_once(desk, code, state, sends):
    fake = opened(desk, "cloud-api")
    approve_nudge(desk, fake)
    send(desk, fake)
    for _ in range(2):
        desk.deliver("cloud-api", cloud_status(fake.sent[0], "failed", desk.now, code))
        desk.work(seconds=10)
    assert (first(desk).state, len(fake.sent), bool(fake.sent[-1].template)) == (state, sends, code == 131047)


@pytest.mark.parametrize("provider", OFFICIAL)
def test_outside_the_window_a_template_goes_or_the_send_fails_visibly(desk, keepword, provider):
    fake = opened(desk, provider)
    desk.tick(hours=24)
    send(desk, fake)
    assert "no nudge template is approved" in keepword("outbox").out
    approve_nudge(desk, fake)
    send(desk, fake)
    assert [(one.template, "“a b c”" in one.text) for one in fake.sent] == [("keepword_nudge_en", True)]


@pytest.mark.parametrize("provider", OFFICIAL)
def test_a_window_that_the_provider_finds_closed_also_gets_the_template(desk, provider):
    fake = opened(desk, provider)
    approve_nudge(desk, fake)
    fake.in_window.clear()
    send(desk, fake)
    assert [one.template for one in fake.sent] == ["keepword_nudge_en"]


@pytest.mark.parametrize(
    ("stop", "start"), [("STOP", "start"), ("הסר", "התחל"), ("Стоп!", "pocni"), ("ndalo", "Fillo"), ("odjava", "почни")]
)
def test_stop_is_checked_at_the_moment_of_sending_and_start_undoes_it(desk, stop, start):
    fake = desk.connect()
    send(desk, fake, "one", work=False)
    desk.they_say(stop)
    desk.they_say(start)
    send(desk, fake, "two")
    assert (fake.texts_to(DANA), first(desk).problem) == (["two"], "the contact has opted out")


def test_only_the_word_itself_and_the_latest_one_count(desk):
    desk.connect()
    earlier = green_message(DANA, "STOP", desk.tick())
    desk.they_say("START")
    desk.deliver("green-api", earlier)
    desk.they_say("I'll stop by tomorrow")
    desk.i_say("stop")
    assert not desk.rows(Contact)[0].opted_out


class TestNotices:
    def state(self, desk, state, at=None):
        desk.deliver("green-api", green("stateInstanceChanged", at or desk.tick(), stateInstance=state))

    def test_a_logged_out_number_is_reported_by_push_once_and_its_sends_wait(self, desk):
        fake, push, before = desk.connect(), desk.connect_push(), desk.now
        for _ in range(2):
            self.state(desk, "notAuthorized")
        self.state(desk, "authorized", before)
        send(desk, fake)
        assert (["logged out" in text for text in push.texts], fake.sent) == ([True], [])
        self.state(desk, "authorized")
        assert [one.text for one in fake.sent] == [TEXT]

    def test_a_dead_number_is_found_by_asking_and_reported_by_another(self, desk):
        fake, spare = desk.connect(phone=OWNER), desk.connect("cloud-api")
        spare.add_template("keepword_notice_en", shipped("notice", "en").body)
        fake.state = "notAuthorized"
        desk.work("checks", hours=7)
        desk.work()
        assert ["logged out" in text for text in spare.texts_to(OWNER)] == [True]

    def test_a_spent_quota_is_reported(self, desk, keepword):
        _, push = desk.connect(), desk.connect_push()
        event = green("quotaExceeded", desk.now, quotaData={"used": 3})
        del event["timestamp"]
        desk.deliver("green-api", event, event)
        assert ["quota" in text for text in push.texts] == [True]
        assert "quota" in keepword("status", "--json").json["troubles"][0]

    def test_sends_that_keep_failing_are_reported_once_and_expire(self, desk):
        fake, push = desk.connect(), desk.connect_push()
        fake.failures += [Reply(502)] * 100
        send(desk, fake, purpose=Purpose.OWNER_REPLY)
        for _ in range(8):
            desk.work(seconds=70)
        assert len([text for text in push.texts if "keeps failing" in text]) in (1, 2)
        desk.work(days=1)
        assert (first(desk).state, "in time" in first(desk).problem) == ("failed", True)

    def test_a_refused_token_is_reported_and_shown_nowhere(self, desk, caplog):
        caplog.set_level("DEBUG")
        fake, push = desk.connect(token=TOKEN + "x"), desk.connect_push()
        send(desk, fake, purpose=Purpose.OWNER_REPLY)
        assert (desk.rows(Connection)[0].fault, "refuses" in push.texts[0]) == ("account", True)
        assert not any(desk.holds(secret) or secret in caplog.text for secret in (TOKEN, "a-secret-topic"))

    def test_a_push_that_fails_is_not_repeated(self, desk, keepword):
        push = desk.connect_push()
        push.status = 500
        assert keepword("notify", "test").code == 1
        desk.work(hours=1)
        assert len(push.texts) == 1
