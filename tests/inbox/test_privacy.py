import pytest

from keepword.inbox.tables import EventRow
from tests.builders import export_file
from tests.payloads import (
    DANA,
    OWNER,
    TOM,
    cloud,
    cloud_item,
    cloud_message,
    green_file,
    green_message,
    history_row,
    wati,
)

PLANTED = "zebrafish"
PROMISE = f"I'll send the {PLANTED} report tomorrow"
GROUP = "120363000000000001@g.us"


def test_an_ignored_chat_is_never_written_down(desk, keepword):
    fake = desk.connect()
    keepword("chats", "ignore", "07700 900011")
    odd = green_message(DANA, PROMISE, desk.now)
    for body in (odd, odd | {"typeWebhook": "new"}, {"strange": [DANA[1:], PROMISE]}):
        assert desk.post("green-api", body).status_code == 200
    desk.i_say(PROMISE)
    fake.history = [history_row(DANA, PROMISE, desk.now)]
    assert "left out" in keepword("backfill", DANA).out
    desk.they_say("hello", TOM)
    assert (desk.texts(), desk.holds(PLANTED), desk.holds("hello")) == (["hello"], False, True)


def test_only_the_ignored_part_of_a_batch_is_dropped_and_a_second_address_is_learnt(desk, keepword):
    desk.connect("cloud-api")
    keepword("chats", "ignore", DANA)
    desk.deliver(
        "cloud-api",
        cloud(messages=[cloud_item(DANA, PROMISE, desk.now, from_user_id="US.1"), cloud_item(TOM, "hello", desk.now)]),
    )
    desk.deliver("cloud-api", cloud_message("US.1", PROMISE, desk.now))
    assert (desk.texts(), desk.holds(PLANTED)) == (["hello"], False)


def test_a_wati_receipt_does_not_bring_the_text_in(desk):
    desk.connect("wati")
    assert desk.post("wati", wati(DANA, PROMISE, desk.now, event="sentMessageREAD_v2")).status_code == 200
    assert not desk.holds(PLANTED)


def test_ignoring_later_offers_a_purge_which_leaves_nothing(desk, keepword):
    fake = desk.connect()
    fake.files["a"] = f"{PLANTED} picture".encode()
    desk.they_say(PROMISE)
    desk.they_say(green_file("sticker", f"{fake.url}/files/a"))
    desk.they_say({"typeMessage": "new", "words": PLANTED})
    desk.they_say("I'll call you tomorrow", TOM, name="Tom")
    for command in ("list", "nudge 1", "yes"):
        desk.command(command)
    assert PLANTED in fake.texts_to(DANA)[0]
    desk.post("green-api", green_message(DANA, PROMISE, desk.now))
    assert "--purge" in keepword("chats", "ignore", "dana").out
    assert (desk.holds(PLANTED), desk.rows(EventRow)) == (True, [])
    assert "Deleted its 4 stored messages" in keepword("chats", "ignore", "dana", "--purge").out
    assert (desk.holds(PLANTED), desk.brief()) == (False, [("Tom", "waiting")])
    assert ("Dana", "ignored") in [(one["name"], one["rule"]) for one in keepword("chats", "--json").json]
    keepword("chats", "allow", "dana")
    desk.they_say("back again")
    assert desk.texts()[-1] == "back again"


def test_an_ignored_export_is_left_out_and_so_is_its_live_chat(desk, keepword, tmp_path):
    desk.connect()
    file = export_file(tmp_path, f"Mum: {PROMISE}", "Me: ok", name="Mum")
    keepword("import", file, "--me", "Me")
    keepword("chats", "ignore", "Mum", "--purge")
    assert "ignored chat" in keepword("import", file, "--me", "Me").err
    desk.they_say(PROMISE, saved="Mum")
    desk.they_say("a namesake", TOM, saved="Mum")
    assert (desk.texts(), desk.holds(PLANTED)) == (["a namesake"], False)


def test_with_only_allowed_chats_the_rest_is_dropped_but_not_the_control_chat(desk, keepword):
    fake = desk.connect()
    keepword("chats", "only-allowed", "on")
    keepword("chats", "allow", TOM)
    desk.they_say(PROMISE)
    desk.command("help")
    desk.they_say("hello", TOM)
    assert (desk.holds(PLANTED), desk.texts()[-1], len(fake.texts_to(OWNER))) == (False, "hello", 1)


@pytest.mark.parametrize(("cap", "senders", "kept"), [({}, 3, 4), ({}, 4, 0), ({"max_group_senders": 5}, 5, 6)])
def test_a_group_with_too_many_senders_is_skipped_and_listed(desk, keepword, cap, senders, kept):
    desk.set_up(**cap)
    desk.connect()
    for number in range(senders):
        desk.they_say(PROMISE, GROUP, name="Parents", author=f"+44770090002{number}")
    desk.i_say(PROMISE, GROUP, name="Parents")
    assert (len(desk.texts()), desk.holds(PLANTED)) == (kept, bool(kept))
    assert [(one["name"], one["rule"]) for one in keepword("chats", "--json").json] == [
        ("Parents", None if kept else "skipped")
    ]


def test_a_group_that_grows_keeps_its_past_and_can_be_allowed(desk, keepword):
    desk.connect()
    for number in range(5):
        desk.tick(days=1)
        desk.they_say(f"member {number}", GROUP, name="Parents", author=f"+44770090002{number}")
    assert len(desk.texts()) == 3
    keepword("chats", "allow", "parents")
    desk.they_say("now followed", GROUP, name="Parents", author="+447700900029")
    assert desk.texts()[-1] == "now followed"


def test_the_control_chat_cannot_be_ignored(desk, keepword):
    desk.connect(phone=OWNER)
    assert "control chat" in keepword("chats", "ignore", OWNER).refusal


@pytest.mark.parametrize(("rule", "stored"), [("ignore", 0), ("allow", 2)])
def test_a_rule_for_a_phone_holds_for_its_hidden_id(desk, keepword, rule, stored):
    desk.connect()
    keepword("chats", "only-allowed", "on" if rule == "allow" else "off")
    keepword("chats", rule, DANA)
    desk.they_say(PROMISE, "120000000000002@lid", author=DANA)
    desk.i_say(PROMISE, "120000000000002@lid")
    assert (len(desk.texts()), desk.holds(PLANTED)) == (stored, bool(stored))


def test_what_was_stored_before_an_address_turned_out_to_be_ignored_is_purged(desk, keepword):
    desk.connect("wati")
    keepword("chats", "ignore", DANA)
    desk.deliver("wati", wati(DANA, PROMISE, desk.tick(minutes=1), event="sessionMessageSent_v2"))
    desk.deliver("wati", wati(DANA, "thanks", desk.tick()))
    assert (desk.items(), desk.holds(PLANTED)) == ([], False)
