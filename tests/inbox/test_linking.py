from dataclasses import replace
from datetime import timedelta
from itertools import permutations

import pytest

from keepword.commitments import by_hand
from keepword.commitments.item import Status
from keepword.contacts.tables import Contact
from keepword.inbox.linking import open_questions
from keepword.messages.tables import Chat
from tests.builders import FILE, export
from tests.payloads import DANA, TOM, chat_id, green_file, green_message, history_row

LINES = (
    "Me: Can you send me the payslips by Friday?",
    "Dana: Sure, no problem at all",
    "Dana: ok",
    "Dana: ok",
    "Me: I'll call the bank tomorrow",
    "Dana: here are the payslips",
    f"Dana: {FILE}",
)


@pytest.fixture
def fake(desk):
    return desk.connect()


@pytest.fixture
def whole(desk):
    return export(*LINES, start=desk.now.replace(second=0) - timedelta(hours=1))


def renamed(whole, name):
    messages = [one if one.outgoing else replace(one, sender=name) for one in whole.messages]
    return replace(whole, chat=name, messages=messages)


def bring(desk, exported):
    [imported] = desk.app.store(desk.business, [exported])
    desk.app.read_unread(desk.business, desk.now)
    return imported.added


def live(desk, messages, who=DANA, **names):
    for one in messages:
        kind = "outgoingMessageReceived" if one.outgoing else "incomingMessageReceived"
        at = one.at + timedelta(seconds=25)
        desk.deliver(
            "green-api",
            green_message(who, one.text or green_file("image", ""), at, kind=kind, id=f"M{one.id}", **names),
        )


def questions(desk):
    with desk.app.database.reading() as session:
        return [(one.exported.name, one.live.name) for one in open_questions(session, desk.business.id)]


def assert_is_one_chat(desk, name="Dana"):
    assert [(chat, message.text) for chat, message in desk.messages()] == [
        (name, one.text) for one in export(*LINES).messages
    ]
    assert sorted((item.party.kind, item.status) for item in desk.items()) == [("contact", "done"), ("me", "waiting")]
    assert [(contact.name, contact.phone) for contact in desk.rows(Contact)] == [(name, DANA)]


@pytest.mark.parametrize("order", list(permutations(["export", "backfill", "live"])), ids="-".join)
def test_an_export_a_backfill_and_live_traffic_give_one_set(desk, fake, whole, order):
    fake.history = [
        history_row(DANA, one.text, one.at + timedelta(seconds=25), outgoing=one.outgoing, id=f"M{one.id}")
        for one in whole.messages[:5]
    ]
    ways = {
        "export": lambda: bring(desk, replace(whole, messages=whole.messages[:6])),
        "backfill": lambda: desk.deliver("green-api", *fake.history),
        "live": lambda: live(desk, whole.messages[3:]),
    }
    for way in order * 2:
        ways[way]()
    assert_is_one_chat(desk)
    assert bring(desk, whole) == 0
    assert_is_one_chat(desk)


@pytest.mark.parametrize("export_first", [True, False])
@pytest.mark.parametrize(
    ("name", "saved", "known_as"), [("+44 7700 900011", "", "dee"), ("Dana Levi", "Dana Levi", "Dana Levi")]
)
def test_a_phone_or_a_saved_name_links_chats_that_share_no_message(
    desk, fake, whole, name, saved, known_as, export_first
):
    old = renamed(replace(whole, messages=whole.messages[:5]), name)
    steps = [lambda: bring(desk, old), lambda: live(desk, whole.messages[5:], name="dee", saved=saved)]
    for step in steps if export_first else steps[::-1]:
        step()
    desk.work()
    assert_is_one_chat(desk, known_as)
    assert bring(desk, renamed(whole, name)) == 0
    assert_is_one_chat(desk, known_as)


def test_shared_messages_link_chats_of_different_names(desk, fake, whole):
    bring(desk, renamed(whole, "Mrs Levi"))
    live(desk, whole.messages, name="dee")
    assert_is_one_chat(desk, "Mrs Levi")


def test_a_profiles_name_alone_is_asked_about(desk, fake, whole, keepword):
    bring(desk, replace(whole, messages=whole.messages[:5]))
    live(desk, whole.messages[5:])
    assert (len(desk.rows(Chat)), questions(desk)) == (2, [("Dana", "Dana")])
    assert 'keepword chats link "#1" "#2"' in keepword("status").out
    assert keepword("chats", "link", "#1", "#2").code == 0
    assert_is_one_chat(desk)
    assert (questions(desk), bring(desk, whole)) == ([], 0)


def test_a_no_is_remembered(desk, fake, whole, keepword):
    bring(desk, whole)
    desk.they_say("hello")
    keepword("chats", "apart", "#1", "#2")
    assert (len(desk.rows(Chat)), questions(desk)) == (2, [])


def test_a_broadcast_links_nobody(desk, fake):
    greeting = export(
        "Me: we are closed until the 4th", "Me: happy new year to you all", "Dana: thanks", start=desk.now
    )
    bring(desk, greeting)
    live(desk, greeting.messages, TOM, name="Tom")
    assert len(desk.rows(Chat)) == 2


def test_what_the_owner_did_survives_the_link(desk, fake, whole):
    live(desk, whole.messages[4:])
    [mine] = desk.items()
    with desk.writing() as session:
        by_hand.set_status(session, desk.business, mine.id, Status.CANCELLED)
    assert bring(desk, whole) == 4
    assert [(item.id == mine.id, item.status) for item in desk.items()] == [(True, "cancelled"), (False, "done")]


def test_an_export_read_in_the_wrong_zone_adds_nothing(desk, fake, whole):
    live(desk, whole.messages, saved="Dana")
    assert bring(desk, export(*LINES, start=whole.messages[0].at - timedelta(hours=2))) == 0


def test_a_groups_export_names_its_members(desk, fake):
    group = export("Dana: I'll book the hall tomorrow", "Tom: what a good idea that is", name="Party", start=desk.now)
    bring(desk, group)
    for one, author in zip(group.messages, (DANA, TOM), strict=True):
        desk.deliver("green-api", green_message("1203@g.us", one.text, one.at, name="Party", author=author))
    assert {(contact.name, contact.phone) for contact in desk.rows(Contact)} == {("Dana", DANA), ("Tom", TOM)}
    assert (len(desk.texts()), desk.brief()) == (2, [("Dana", "waiting")])


def test_history_by_phone_and_a_webhook_by_hidden_id_are_one_person(desk, fake):
    desk.they_say("I'll send the deed tomorrow", "120000000000002@lid", id="A")
    desk.deliver("green-api", history_row(DANA, "I'll send the deed tomorrow", desk.now, id="A"))
    assert (len(desk.texts()), [contact.phone for contact in desk.rows(Contact)]) == (1, [DANA])


def test_ones_own_message_under_both_ids_is_one_message(desk, fake):
    desk.i_say("I'll send the deed tomorrow", "120000000000002@lid", id="A")
    desk.deliver("green-api", history_row(DANA, "I'll send the deed tomorrow", desk.now, id="A", outgoing=True))
    assert (len(desk.texts()), len(desk.items())) == (1, 1)


def test_merged_contacts_keep_both_numbers_one_chat_and_an_opt_out(desk, fake, keepword):
    desk.they_say("I'll send the deed tomorrow")
    desk.they_say("sent the deed", TOM, name="Dana work")
    desk.they_say("STOP", TOM)
    [merged] = keepword("contacts", "merge", DANA, "Dana work", "--json").json
    assert (merged["name"], merged["opted_out"], desk.brief()) == ("Dana", True, [("Dana", "done")])
    desk.they_say("hello", TOM)
    assert (len(desk.rows(Chat)), len(desk.rows(Contact))) == (1, 1)


class TestBackfill:
    def test_chosen_chats_are_fetched_within_the_rate_limit(self, desk, fake, keepword):
        fake.contacts = {chat_id(DANA): "Dana Levi", chat_id(TOM): "Tom"}
        old = desk.now - timedelta(days=60)
        fake.history = [
            history_row(DANA, "I'll send the deed tomorrow", desk.now),
            history_row(DANA, "gone", desk.now, isDeleted=True),
            history_row(TOM, "I'll call you tomorrow", old, outgoing=True),
            history_row("+447700900013", "not chosen", desk.now),
        ]
        fetched = keepword("backfill", "dana", TOM, "--json").json
        assert fetched == [{"chat": "Dana Levi", "messages": 2}, {"chat": "Tom", "messages": 1}]
        assert (len(desk.texts()), fake.refused_as_too_fast) == (3, 0)
        assert {(item.party.name, item.in_review) for item in desk.items()} == {("Dana Levi", False), ("me", True)}

    def test_a_wrong_token_is_a_refusal_that_does_not_show_it(self, desk, keepword):
        desk.connect(token="wrong-token")
        refusal = keepword("backfill", DANA).refusal
        assert "refused the token" in refusal
        assert "wrong-token" not in refusal

    def test_what_came_during_long_downtime_is_fetched_by_itself(self, desk, fake):
        fake.history = [history_row(DANA, "I'll send the deed tomorrow", desk.now + timedelta(hours=1))]
        desk.work("checks", hours=2)
        desk.work()
        assert desk.texts() == []
        desk.work("checks", days=3)
        desk.work()
        assert desk.brief() == [("Dana", "waiting")]

    def test_polling_deletes_a_notification_only_once_it_is_stored(self, desk, monkeypatch):
        fake = desk.connect(polled=True)
        fake.notifications += [green_message(DANA, text, desk.tick()) for text in ("one", "two")]
        with monkeypatch.context() as broken:
            broken.setattr("keepword.inbox.pulling.store_events", None)
            with pytest.raises(TypeError):
                desk.work("polls")
        assert len(fake.notifications) == 2
        desk.work("polls")
        desk.work()
        assert (desk.texts(), len(fake.notifications)) == (["one", "two"], 0)
