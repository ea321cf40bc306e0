import pytest

from keepword.broadcasts import dispatch
from keepword.business.tables import Mode
from tests.clinic import BOSS, at
from tests.fakes.cloud_api import error
from tests.fakes.provider import HANG_UP
from tests.payloads import cloud_message, cloud_status
from tests.shop import ANA_TWO, ARTA, IVO, LUKA, NOA

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)
HELLO = "send the hello template to all vips"


@pytest.fixture
def cloud(shop):
    fake = shop.connect("cloud-api", reception=Mode.ALWAYS)
    for name, body, language in (
        ("hello", "Hello {{1}}.", "en"),
        ("hello", "Përshëndetje {{1}}.", "sq"),
        ("town", "News from {{city}}.", "en"),
        ("keepword_update_en", "Hello {{1}}, {{2}} says: {{3}} Thanks.", "en"),
    ):
        fake.add_template(name, body, language)
    fake.add_template("hello", "Здраво {{1}}.", "mk", "REJECTED")
    shop.work("checks")
    return fake


def writes(shop, cloud, phone, text):
    cloud.in_window.add(phone[1:])
    shop.deliver("cloud-api", cloud_message(phone, text, shop.tick()))


def counts(shop):
    with shop.app.database.reading() as session:
        report = dispatch.report_on(session, dispatch.latest_broadcasts(session, shop.business.id, 1)[0])
    return {name: count for name, count in report.counts.items() if count}


def test_each_gets_an_approved_version_in_their_language_and_receipts_reach_the_report(shop, cloud):
    shop.do(HELLO)
    shop.work()
    assert [cloud.texts_to(phone) for phone in (IVO, ARTA)] == [["Hello Ivo Example."], ["Përshëndetje Arta Example."]]
    shop.deliver("cloud-api", cloud_status(cloud.sent[0], "read", shop.now))
    assert counts(shop) == {"sent": 3, "delivered": 1, "read": 1}


@on_sqlite
def test_the_preview_counts_those_left_out_by_reason_and_warns_of_a_repeat(shop, cloud):
    writes(shop, cloud, NOA, "STOP")
    shop.do("send the town template to Ivo")
    answer = shop.ask("send the town template to everyone").answer
    assert ("1 opted out" in answer, "1 no value for {{city}}" in answer, "Repeat: 1 of them" in answer) == (True,) * 3


@on_sqlite
def test_free_text_reaches_only_those_in_the_window_and_news_of_an_appointment_goes_in_a_template(shop, cloud):
    writes(shop, cloud, IVO, "thanks")
    assert "left out: 2 outside the 24-hour window" in shop.do("tell all vips that we have moved")
    shop.book(at(2, 10), LUKA, "Luka")
    shop.do("tell tomorrow's patients that Dr Ilieva is ill")
    shop.work()
    assert cloud.texts_to(IVO)[-1] == "we have moved"
    assert cloud.texts_to(LUKA)[0] == "Hello Luka, Lipa Dental says: Dr Ilieva is ill Thanks."


@on_sqlite
def test_it_waits_out_quiet_hours_also_when_they_begin_under_way(shop, cloud):
    shop.now = at(1, "20:59")
    shop.do(HELLO)
    cloud.on_send = lambda _: shop.tick(minutes=2)
    shop.work()
    assert counts(shop) == {"sent": 1, "waiting": 2}
    assert "quiet hours" in shop.ask("send the town template to Ivo").answer
    shop.work(hours=11)
    assert counts(shop) == {"sent": 3}


@on_sqlite
def test_a_scheduled_one_is_checked_again_when_it_goes(shop, cloud):
    shop.do(f"{HELLO} tomorrow at 11")
    writes(shop, cloud, IVO, "STOP")
    cloud.templates[1]["components"][0]["text"] = "Other words, {{1}}."
    shop.work("checks", hours=24)
    shop.work()
    assert counts(shop) == {"waiting": 3}
    shop.work(hours=1)
    assert (counts(shop), cloud.texts_to(ANA_TWO)) == ({"sent": 1, "failed": 2}, ["Hello Ana Sample."])


@on_sqlite
def test_cancelling_stops_the_rest_and_even_a_retry(shop, cloud, keepword):
    shop.do(HELLO)
    cloud.on_send = lambda _: keepword("broadcasts", "cancel", 1)
    shop.work()
    assert counts(shop) == {"sent": 1, "cancelled": 2}


@on_sqlite
def test_metas_131050_keeps_someone_out_of_later_ones(shop, cloud):
    cloud.failures.append(error(131050))
    shop.do(HELLO)
    shop.work()
    assert "1 stopped marketing messages" in shop.ask(HELLO).answer


def test_a_429_holds_the_broadcast_and_not_a_reply_and_a_lost_answer_is_never_sent_again(shop, cloud):
    cloud.failures += [HANG_UP, error(130429, 429)]
    cloud.failures[1].headers["Retry-After"] = "600"
    shop.do(HELLO)
    shop.work()
    writes(shop, cloud, NOA, "is there parking?")
    assert (counts(shop), "parking" in cloud.texts_to(NOA)[0]) == ({"unknown": 1, "waiting": 2}, True)
    shop.work(minutes=10)
    assert counts(shop) == {"sent": 2, "unknown": 1}
    assert len([one for one in cloud.sent if one.template == "hello"]) == 3
    assert [phone for phone, _ in shop.sends()].count(BOSS) == 1


@on_sqlite
def test_a_refused_token_pauses_it_and_fails_nobody(shop, cloud):
    cloud.failures.append(error(190, 401))
    shop.do(HELLO)
    shop.work()
    shop.work(minutes=11)
    assert counts(shop) == {"sent": 3}
