from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from keepword.app import App
from keepword.audit import AuditEntry
from keepword.backoffice import skills
from keepword.backoffice.plans import Asker
from keepword.backoffice.tools import BY_SKILL
from keepword.business.setup import Setup
from keepword.contacts.tables import Contact
from keepword.errors import KeepwordError
from keepword.privacy.erasing import erase
from keepword.privacy.person import find_person
from tests.clinic import at
from tests.shop import ARTA, IVO, NOA, TESTER, VIPS

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)
WELCOME = "send the welcome template to all vips"


def test_nothing_happens_before_the_approval_and_it_works_once_after_a_restart(shop):
    plan = shop.ask(f"{WELCOME} and tag them as greeted").plan
    assert (shop.sends(), shop.tagged("greeted")) == ([], [])

    def approve(_):
        with App(shop.app.settings) as again, suppress(KeepwordError):
            return again.back_office.decide(shop.business, plan.id, TESTER, shop.now, approves=True).lines

    with ThreadPoolExecutor(4) as pool:
        [lines] = filter(None, pool.map(approve, range(4)))
    assert lines[1] == 'Tagged 3 contacts "greeted".'
    assert (len(shop.sends()), shop.tagged("greeted")) == (3, sorted(VIPS))


@on_sqlite
def test_an_approval_expires(shop):
    plan = shop.ask(WELCOME).plan
    shop.tick(minutes=61)
    with pytest.raises(KeepwordError, match="expired"):
        shop.approve(plan)


@on_sqlite
def test_someone_who_joins_the_group_after_the_preview_is_not_included(shop):
    plan = shop.ask(WELCOME).plan
    shop.load(f"phone,tags\n{NOA},vip\n")
    shop.approve(plan)
    assert sorted(phone for phone, _ in shop.sends()) == sorted(VIPS)


@on_sqlite
@pytest.mark.parametrize("change", ["text", "consent", "skill", "limit"])
def test_a_plan_that_would_no_longer_do_what_was_previewed_does_nothing(shop, change):
    plan = shop.ask(f"tag all vips as gold and {WELCOME}").plan
    if change == "text":
        shop.set_up(templates=[{"name": "welcome", "body": "Other words."}])
    elif change == "limit":
        shop.set_up(limits={"batch_size": 2})
    with shop.writing() as session:
        session.get(Contact, 1).opted_out = change == "consent"
        skills.edit(session, shop.business.id, "messaging", "tester", shop.now, enabled=change != "skill")
    assert shop.approve(plan).plan.state == "outdated"
    assert (shop.sends(), shop.tagged("gold")) == ([], [])


def test_a_step_that_fails_takes_the_earlier_ones_back(shop):
    plan = shop.ask("book Ivo for a cleaning on Thursday at 10 and book Noa for a cleaning on Thursday at 10").plan
    assert (shop.approve(plan).plan.state, shop.booked()) == ("failed", [])


@on_sqlite
def test_the_summary_counts_what_changed_and_the_log_has_it(shop):
    assert shop.do("tag everyone in Skopje as vip") == 'Tagged 1 contact "vip"; 2 had it already.'
    *_, approval, write = shop.rows(AuditEntry)
    assert (approval.action, approval.actor, approval.at) == ("approve", "tester", shop.now)
    assert (write.action, write.details["tag"], write.result[:8]) == ("add_contact_tag_batch", "vip", "Tagged 1")


@on_sqlite
def test_the_batch_limit_holds_for_a_plan_as_a_whole(shop):
    shop.set_up(limits={"batch_size": 2})
    assert "the limit is 2" in shop.ask(WELCOME).answer
    assert shop.ask("tag all new contacts as a1 and tag Noa as a2").plan is None


def test_no_business_reaches_anothers_contacts_selections_or_plans(shop):
    plan = shop.ask(WELCOME).plan
    other = shop.app.set_up(Setup(name="Other", timezone="UTC"))
    office = shop.app.back_office
    assert office.attempt(other, shop.now).call("search_contacts", {}).targets == []
    for people in ([IVO], ["#1"], plan.steps[0]["arguments"]["contacts"]):
        with pytest.raises(KeepwordError):
            office.attempt(other, shop.now).call("add_contact_tag_batch", {"contacts": people, "tag": "x"})
    with pytest.raises(KeepwordError, match="no plan"):
        office.decide(other, plan.id, TESTER, shop.now, approves=True)


def test_every_kind_of_condition_runs_on_each_database(shop):
    shop.book(at(2, 10), ARTA, "Arta")
    wanted = {
        "any_of": [{"booked": {}}, {"attribute_name": "visits", "comparison": "<", "attribute_value": "4"}],
        "none_of": [{"team": "Billing"}, {"name": "sample"}, {"commitments": {"overdue": True}}, {"has_tags": False}],
    }
    attempt = shop.app.back_office.attempt(shop.business, shop.now)
    found = attempt.call("search_contacts", wanted)
    assert sorted(found.targets) == [IVO, ARTA]
    narrowed = {"contacts": found.result.data["selection"], "filter_condition": "city != Skopje", "tag": "x"}
    assert attempt.call("add_contact_tag_batch", narrowed).targets == [ARTA]


@on_sqlite
def test_skills_bundle_the_tools_and_a_disabled_one_cannot_run(shop, keepword):
    assert [len(BY_SKILL[name]) for name in ("contacts", "messaging", "templates", "operators", "tickets")] == [
        8,
        2,
        2,
        2,
        2,
    ]
    keepword("skills", "disable", "contacts")
    assert "disabled" in shop.ask("tag Ivo as gold").answer
    keepword("skills", "create", "tagger", "--tools", "add_contact_tag", "--depends-on", "tickets")
    assert shop.ask("tag Ivo as gold").plan
    keepword("skills", "disable", "tickets")
    assert not shop.ask("tag Ivo as gold").plan
    assert keepword("skills", "edit", "tagger", "--instructions", "Be brief.", "--json").json["version"] == 2
    assert "no tool" in keepword("skills", "create", "bad", "--tool", "launch").refusal
    assert "built in" in keepword("skills", "delete", "contacts").refusal


def test_erasing_someone_takes_them_out_of_the_back_office_too(shop):
    shop.load("name,phone,tags,note\nMia Zebulon,+38970111222,vip,quokka\n")
    for text in (
        "set Mia's pet to wombat",
        "open a ticket for Mia Zebulon: narwhal",
        WELCOME,
        "tell Mia that we have axolotls",
    ):
        shop.do(text)
    shop.ask("find Zebulon")
    with shop.writing() as session:
        erase(session, shop.business, find_person(session, shop.business, "+38970111222"), shop.now)
    shop.app.database.forget_deleted()
    assert [
        one for one in ("Zebulon", "quokka", "wombat", "narwhal", "axolotl", "38970111222") if shop.holds(one)
    ] == []
    assert shop.load("phone\n+38970111222\n")[1] == [(2, "This person was erased at their request.")]


@on_sqlite
class TestCommandLine:
    @pytest.fixture(autouse=True)
    def at_any_hour(self, shop):
        shop.set_up(limits={"quiet_hours": "off"})

    def test_a_dry_run_reads_and_only_shows_the_writes(self, shop, keepword):
        shown = keepword("ask", WELCOME, "--dry-run", "--trust", "--json").json
        steps = [(step["tool"], step["writes"], sorted(step["targets"])) for step in shown["steps"]]
        assert steps == [("search_contacts", False, VIPS), ("send_template_message_batch", True, VIPS)]
        assert (shown["understood"], shop.sends(), keepword("plans", "--json").json) == (True, [], [])

    def test_a_yes_sends_and_reports(self, shop, keepword):
        assert "Broadcast 1 (welcome): 3 sent." in keepword("ask", WELCOME, stdin="yes\n").out
        assert [row["state"] for row in keepword("broadcasts", "show", 1, "--json").json["rows"]] == ["sent"] * 3

    def test_with_nobody_to_answer_the_plan_waits(self, shop, keepword):
        assert "keepword plans approve 1" in keepword("ask", "open a ticket: no hot water").out
        assert "no hot water" in keepword("plans").out
        assert keepword("plans", "approve", 1).out == "Opened ticket 1.\n"
        assert "done" in keepword("plans", "approve", 1).refusal
        keepword("ask", "resolve the hot water ticket", "--trust")
        assert [one["status"] for one in keepword("tickets", "--all", "--json").json] == ["resolved"]
        assert keepword("audit", "--json").json[-1]["actor"].endswith("(on trust)")

    def test_a_conversation_remembers_and_trust_toggles(self, shop, keepword):
        keepword("ask", stdin="find vips\ntag them as a1\nno\ntrust\ntag them as b2\ntrust\ntag them as c3\ny\n")
        assert list(map(shop.tagged, ("a1", "b2", "c3"))) == [[], VIPS, VIPS]
        assert keepword("ask", "tag them as d4", "--continue", "--dry-run", "--json").json["understood"]
        assert not keepword("ask", "tag them as d4", "--trust", "--json").json["understood"]


def test_of_two_waiting_plans_for_one_send_only_the_first_goes(shop):
    office, given = shop.app.back_office, {"contacts": [IVO], "template_name": "welcome"}
    plans = [
        office.call(shop.business, Asker(who, who), "send_template_message_batch", given, shop.now)[1] for who in "ab"
    ]
    assert [shop.approve(plan).plan.state for plan in plans] == ["done", "outdated"]


def test_news_of_an_appointment_goes_only_to_those_who_have_one_even_as_it_is_cancelled(shop):
    reference = shop.book(at(2, 10), IVO, "Ivo").reference
    attempt = shop.app.back_office.attempt(shop.business, shop.now)
    assert attempt.call("message_affected", {"contacts": VIPS, "message_text": "A sale"}).targets == [IVO]
    attempt.call("cancel_booking", {"references": [reference]})
    assert attempt.call("message_affected", {"ends_at": at(3, 0), "message_text": "Sorry"}).targets == [IVO]


def test_consent_that_is_withdrawn_after_the_approval_stops_a_bulk_text(shop):
    shop.do('message all vips: "A sale"')
    shop.load(f"phone,allow broadcast\n{IVO},no\n")
    shop.work()
    assert [phone for phone, state in shop.sends() if state == "failed"] == [IVO]


def test_erasing_someone_leaves_what_is_about_others_of_their_surname(shop, keepword):
    for subject in ("Noa lost her card", "Arta Example lost hers"):
        shop.do(f'open a ticket: "{subject}"')
    keepword("contacts", "erase", NOA, "--yes")
    assert [one["subject"] for one in keepword("tickets", "--json").json] == ["[erased]", "Arta Example lost hers"]
