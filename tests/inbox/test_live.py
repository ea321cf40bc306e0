import random
from itertools import permutations

import pytest

from keepword.commitments.listing import View
from keepword.contacts.tables import Contact
from keepword.inbox.tables import EventRow
from keepword.messages.tables import Chat
from tests.payloads import (
    DANA,
    OFFICE,
    TOM,
    cloud,
    cloud_echo,
    cloud_item,
    cloud_message,
    green,
    green_deletion,
    green_edit,
    green_file,
    green_message,
    green_reaction,
    green_reply,
    wati,
)

PROMISE = "I'll send the signed contract on Friday"
REQUEST = "Can you send me the payslips by Friday?"
MINE = {"kind": "outgoingMessageReceived"}


@pytest.fixture
def fake(desk):
    return desk.connect()


def test_the_list_follows_a_chat_and_nobody_is_answered(desk, fake):
    desk.i_say(REQUEST)
    assert desk.brief(View.UNANSWERED) == [("Dana", "asked")]
    desk.they_say("Sure")
    assert desk.brief() == [("Dana", "waiting")]
    desk.they_say("sent them")
    assert (desk.brief(), fake.sent) == ([("Dana", "done")], [])


@pytest.mark.parametrize("seed", range(4))
def test_any_order_and_repeats_give_the_same_list(desk, fake, seed):
    lines = [
        (REQUEST, MINE),
        ("Sure", {}),
        ("I'll call the bank tomorrow", MINE),
        ("sent the payslips", {}),
        ("thanks", MINE),
    ]
    bodies = [green_message(DANA, text, desk.tick(), **side) for text, side in lines]
    for body in random.Random(seed).sample(bodies * 2, 10):
        desk.deliver("green-api", body)
    assert desk.texts() == [text for text, _ in lines]
    assert sorted(desk.brief()) == [("Dana", "done"), ("me", "waiting")]


def test_a_late_message_never_goes_to_the_review_pile(desk, fake):
    desk.deliver("green-api", green_message(DANA, PROMISE, desk.now.replace(year=2020, day=1)))
    assert desk.brief(View.WAITING) == [("Dana", "waiting")]


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_the_latest_edit_wins_in_any_order(desk, fake, order):
    first = green_message(DANA, PROMISE, desk.tick(), id="A")
    edits = [
        green_message(DANA, green_edit(PROMISE.replace("Friday", day), "A"), desk.tick())
        for day in ("Monday", "Tuesday")
    ]
    for place in order:
        desk.deliver("green-api", [first, *edits][place])
    [(_, message)] = desk.messages()
    assert (message.at.timestamp(), message.edited) == (first["timestamp"], True)
    assert [(item.id, item.deadline) for item in desk.items()] == [(1, "on Tuesday")]


@pytest.mark.parametrize("step", [1, -1])
def test_a_deleted_promise_leaves_no_item_and_no_text(desk, fake, step):
    bodies = [green_message(DANA, PROMISE, desk.tick(), id="A"), green_message(DANA, green_deletion("A"), desk.tick())]
    for body in bodies[::step] * 2:
        desk.deliver("green-api", body)
    assert [(message.kind, message.text) for _, message in desk.messages()] == [("deleted", None)]
    assert desk.items() == []


def test_deleting_the_delivery_opens_the_item_again(desk, fake):
    desk.they_say(PROMISE)
    desk.they_say("sorry, it will be Monday instead")
    delivery = desk.they_say("sent it")
    assert desk.brief() == [("Dana", "done")]
    desk.they_say(green_deletion(delivery))
    assert [(item.id, item.status, item.deadline) for item in desk.items()] == [(1, "waiting", "Monday")]


def test_nobody_edits_anothers_message(desk, fake):
    desk.they_say(green_edit("I'll pay you 5000 tomorrow", desk.i_say("good morning")))
    assert desk.texts() == ["good morning"]


@pytest.mark.parametrize(
    ("emoji", "by", "status"), [("👍", {}, "waiting"), ("👍🏽", {}, "waiting"), ("😂", {}, None), ("👍", MINE, None)]
)
def test_a_thumb_on_a_request_accepts_it(desk, fake, emoji, by, status):
    asked = desk.i_say(REQUEST)
    desk.i_say("and how was the holiday?")
    desk.they_say(green_reaction(emoji, asked), **by)
    assert desk.brief() == ([("Dana", status)] if status else [])
    assert (desk.messages()[-1][1].kind, desk.texts()[-1]) == ("reaction", None)


def test_a_thumb_counts_when_it_comes_first_and_stops_counting_when_taken_away(desk, fake):
    desk.deliver("green-api", green_message(DANA, green_reaction("👍", "A"), desk.now))
    desk.deliver("green-api", green_message(DANA, REQUEST, desk.now, id="A", **MINE))
    assert desk.brief() == [("Dana", "waiting")]
    desk.they_say(green_reaction("", "A"))
    assert (desk.brief(), desk.brief(View.UNANSWERED)) == ([], [("Dana", "asked")])


def test_a_reply_is_about_the_message_that_it_quotes(desk, fake):
    first = desk.they_say(PROMISE)
    desk.they_say("I'll also send the bank statement on Monday")
    desk.they_say(green_reply("sent", first) | {"quotedMessage": {"stanzaId": first, "textMessage": PROMISE}})
    assert (desk.texts()[-1], [item.status for item in desk.items()]) == ("sent", ["done", "waiting"])


def test_a_yes_to_something_else_accepts_no_request(desk, fake):
    question = desk.i_say("was the holiday nice?")
    desk.i_say(REQUEST)
    desk.they_say(green_reply("yes", question))
    assert desk.items() == []


def test_a_caption_is_read_as_words(desk, fake):
    desk.they_say(green_file("image", "", PROMISE))
    assert (desk.messages()[0][1].kind, desk.texts(), desk.brief()) == ("media", [PROMISE], [("Dana", "waiting")])


def test_a_providers_error_marker_is_nobodys_words_and_gives_way_to_them(desk, fake):
    desk.they_say("{{SWE001}}", id="A")
    assert desk.texts() == [None]
    desk.they_say(PROMISE, id="A")
    assert (desk.texts(), desk.brief()) == ([PROMISE], [("Dana", "waiting")])


def test_a_message_of_a_new_type_is_shown_and_its_event_kept(desk, fake):
    desk.they_say({"typeMessage": "hologramMessage"})
    assert (desk.messages()[0][1].kind, ["hologram" in event.problem for event in desk.rows(EventRow)]) == (
        "other",
        [True],
    )


def test_calls_and_stories_leave_nothing(desk, fake):
    desk.deliver("green-api", green("incomingCall", desk.now), green_message("status@broadcast", "my story", desk.now))
    assert (desk.texts(), desk.rows(EventRow)) == ([], [])


def test_text_that_a_database_cannot_hold_is_stored_without_it(desk, fake):
    desk.they_say("a\x00b \ud83d", name="Da\x00na")
    assert [(chat, message.text) for chat, message in desk.messages()] == [("Dana", "ab ?")]


def test_one_id_in_two_chats_is_two_messages(desk, fake):
    for who in (DANA, TOM):
        desk.i_say("happy new year", who, id="A")
    assert len(desk.texts()) == 2


def test_two_people_with_one_name_stay_two(desk, fake):
    desk.they_say(PROMISE)
    desk.they_say("sent it", TOM)
    assert (len(desk.rows(Contact)), desk.brief()) == (2, [("Dana", "waiting")])


@pytest.mark.parametrize(
    ("one", "other", "stored"),
    [
        ("+551187654321", "+5511987654321", "+5511987654321"),
        ("+5215512345678", "+525512345678", "+525512345678"),
        ("+5491123456789", "+541123456789", "+5491123456789"),
    ],
)
def test_two_spellings_of_a_number_are_one_person(desk, fake, one, other, stored):
    desk.they_say(PROMISE, one)
    desk.they_say("sent it", other)
    assert ([contact.phone for contact in desk.rows(Contact)], desk.brief()) == ([stored], [("Dana", "done")])


def test_a_hidden_id_is_no_phone_and_joins_the_phone_once_both_are_seen(desk, fake):
    desk.they_say(PROMISE, "120000000000002@lid")
    assert [contact.phone for contact in desk.rows(Contact)] == [None]
    desk.they_say("good morning")
    desk.they_say("sent the contract", "120000000000002@lid", author=DANA)
    assert ([contact.phone for contact in desk.rows(Contact)], len(desk.rows(Chat))) == ([DANA], 1)
    assert desk.brief() == [("Dana", "done")]


def test_a_person_first_known_by_number_takes_their_name_everywhere(desk, fake):
    desk.they_say(PROMISE, name="")
    desk.they_say("sent it", name="dee", saved="Dana Levi")
    assert {(chat, message.sender) for chat, message in desk.messages()} == {("Dana Levi", "Dana Levi")}
    assert desk.brief() == [("Dana Levi", "done")]


def test_a_contacts_kind_comes_from_the_name_at_once_and_from_the_messages_soon(desk, fake):
    desk.they_say("hello", TOM, saved="Adv. Cohen")
    desk.they_say("love you, are you coming for dinner on Friday? dad is making soup and the kids miss you")
    assert [contact.kind for contact in desk.rows(Contact)] == ["lawyer", "unknown"]
    desk.work(minutes=2)
    assert [contact.kind for contact in desk.rows(Contact)] == ["lawyer", "family"]


class TestOfficialNumbers:
    @pytest.mark.parametrize("provider", ["cloud-api", "360dialog"])
    def test_what_staff_type_in_the_app_counts(self, desk, provider):
        desk.connect(provider)
        desk.deliver(provider, cloud_message(DANA, "Can you send me the quote?", desk.tick()))
        desk.deliver(provider, cloud_echo(DANA, "Sure, tomorrow", desk.tick(), id="A"))
        assert (desk.brief(), [chat.private for chat in desk.rows(Chat)]) == ([("me", "waiting")], [False])
        swapped = cloud_item(
            DANA, {"type": "revoke", "revoke": {"original_message_id": "A"}}, desk.tick(), to=OFFICE[1:]
        )
        desk.deliver(provider, cloud("smb_message_echoes", message_echoes=[swapped]))
        assert desk.brief() == []

    def test_a_username_with_no_phone_is_followed_through_new_ids_and_a_new_number(self, desk):
        desk.connect("cloud-api")
        desk.deliver("cloud-api", cloud_message("US.1", PROMISE, desk.tick()))
        desk.deliver(
            "cloud-api", cloud("user_id_update", user_id_update=[{"user_id": {"previous": "US.1", "current": "US.2"}}])
        )
        desk.deliver("cloud-api", cloud_message(DANA, "hello", desk.tick(), from_user_id="US.2"))
        moved = {"type": "system", "system": {"type": "user_changed_number", "wa_id": TOM[1:], "body": "changed"}}
        desk.deliver(
            "cloud-api", cloud_message(DANA, moved, desk.tick()), cloud_message(TOM, "sent the contract", desk.tick())
        )
        assert ([contact.phone for contact in desk.rows(Contact)], desk.brief()) == ([TOM], [("Dana", "done")])
        assert desk.texts() == [PROMISE, "hello", None, "sent the contract"]

    def test_one_bad_message_costs_its_batch_nothing(self, desk):
        desk.connect("cloud-api")
        desk.deliver(
            "cloud-api", cloud(messages=[{"from": DANA[1:], "type": "text"}, cloud_item(DANA, "hello", desk.now)])
        )
        assert (desk.texts(), [event.problem for event in desk.rows(EventRow)]) == (["hello"], ["id: missing"])

    @pytest.mark.parametrize("step", [1, -1])
    def test_what_staff_type_in_wati_joins_the_chat_by_its_conversation(self, desk, step):
        desk.connect("wati")
        bodies = [
            wati(DANA, "Can you send me the quote?", desk.tick()),
            wati(DANA, "Sure", desk.tick(), event="sessionMessageSent_v2"),
        ]
        for body in bodies[::step]:
            desk.deliver("wati", body)
        assert (desk.brief(), {chat for chat, _ in desk.messages()}) == ([("me", "waiting")], {"Dana"})
