from datetime import timedelta

import pytest

from keepword.business.tables import Connection
from tests.clinic import BOSS
from tests.fakes.server import Reply
from tests.shop import ANA_TWO, ARTA, IVO, NOA, VIPS

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


@pytest.fixture
def wati(shop):
    fake = shop.connect("wati")
    fake.in_window.add(BOSS[1:])
    for phone in VIPS:
        fake.add_contact(phone, "As WATI knows them", allow_broadcast=phone != ARTA, source="ad")
    shop.work("wati-contacts")
    return fake


def test_contacts_come_a_page_at_a_time_and_not_again_that_day(shop, wati):
    for number in range(150):
        wati.add_contact(f"+3897100{number:04}", f"Person {number}")
    for _ in range(2):
        shop.work("wati-contacts", hours=13)
    contacts = shop.contacts()
    assert (len(contacts), wati.calls("GET", "/contacts")) == (156, 3)
    assert (contacts[IVO]["name"], contacts[IVO]["attributes"]["source"]) == ("Ivo Example", "ad")
    assert shop.rows(Connection)[0].contacts_due_at > shop.now + timedelta(hours=10)


@pytest.mark.parametrize(("sells_batches", "calls"), [(True, 1), (False, 4)])
def test_attributes_go_in_one_call_where_the_plan_allows_and_keep_the_others(shop, wati, sells_batches, calls):
    wati.sells_batches = sells_batches
    shop.do("set plan to gold for all vips")
    shop.work()
    assert [wati.attributes_of(phone)["plan"] for phone in VIPS] == ["gold"] * 3
    assert (wati.attributes_of(IVO)["source"], wati.calls("PUT", "/contacts")) == ("ad", calls)


@on_sqlite
def test_assignments_go_there_and_tags_do_not(shop, wati):
    shop.do("assign Noa to Mila and route her to Billing and tag her as gold")
    shop.work()
    assert (wati.operators, wati.contacts[NOA[1:]]["teams"]) == ({NOA[1:]: "mila@example.com"}, ["Billing"])
    assert not any(b"gold" in request.body for request in wati.requests)


@on_sqlite
def test_a_200_that_says_no_is_reported_as_a_failure(shop, wati, keepword):
    wati.failures.append(Reply(200, {"result": False, "info": "No such operator"}))
    assert "Updates to WATI: 1 not taken" in keepword("ask", "assign Ivo to Mila", "--trust").out


@on_sqlite
def test_a_change_that_waits_out_a_429_is_not_undone_by_a_sync(shop, wati):
    wati.failures.append(Reply(429))
    shop.do("set Ivo's source to friend")
    shop.work()
    shop.work("wati-contacts", days=2)
    shop.work()
    assert (shop.contacts()[IVO]["attributes"]["source"], wati.attributes_of(IVO)["source"]) == ("friend", "friend")


def test_a_broadcast_is_one_call_for_each_language_and_reads_each_recipients_errors(shop, wati):
    wati.add_template("hello_en", "Hello {{name}}")
    wati.add_template("hello_mk", "Здраво {{name}}", "mk")
    shop.work("checks", days=400)
    wati.refused_numbers.add(ANA_TWO[1:])
    assert "1 broadcasts are off in WATI" in shop.do("send the hello template to everyone")
    shop.work()
    assert (wati.calls("POST", "/messageTemplates/send"), wati.texts_to(IVO)) == (2, ["Здраво Ivo Example"])
    assert sorted(state for phone, state in shop.sends() if phone != BOSS) == ["failed", *["sent"] * 4]


@on_sqlite
def test_what_a_file_brought_stays_here_and_its_refusal_outlasts_a_sync(shop, wati):
    shop.load(f"phone,diagnosis,allow broadcast\n{IVO},gingivitis,no\n")
    shop.do("set plan to gold for Ivo")
    shop.work()
    shop.work("wati-contacts", hours=25)
    assert (wati.attributes_of(IVO).keys(), shop.contacts()[IVO]["allows_broadcast"]) == ({"source", "plan"}, False)
