from dataclasses import replace
from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest

from keepword.business.setup import Setup, apply_setup
from keepword.contacts.directory import all_contacts
from keepword.messages.history import all_messages
from keepword.messages.message import Kind
from tests.builders import MONDAY, export

LINES = ("Dana: morning", "Me: hello there", "Dana: how is it going", "Me: all fine")


@pytest.fixture
def store(app, business):
    return lambda export: app.store(business, [export])[0].added


@pytest.fixture
def stored(app, business):
    def texts():
        with app.database.reading() as session:
            return [message.text for _, message, _ in all_messages(session, business.id)]

    return texts


def changed(export, place=None, **fields):
    messages = [replace(one, **fields) if place in (None, index) else one for index, one in enumerate(export.messages)]
    return replace(export, messages=messages)


def test_the_same_or_a_longer_export_adds_only_what_is_new(store, stored):
    assert [store(export(*lines)) for lines in (LINES[:2], LINES[:2], LINES, LINES[:1])] == [2, 0, 2, 0]
    assert len(stored()) == 4


def test_identical_messages_of_one_minute_stay_apart(store, stored):
    assert [store(changed(export(*["Dana: ok"] * count), at=MONDAY)) for count in (2, 2, 3)] == [2, 0, 1]
    assert stored() == ["ok"] * 3


def test_an_older_part_takes_its_place_in_time(store, stored):
    whole = export(*LINES)
    store(replace(whole, messages=whole.messages[2:]))
    assert store(whole) == 2
    assert stored() == [message.text for message in whole.messages]


def test_an_edit_replaces_the_text_and_an_older_export_does_not_undo_it(store, stored):
    store(export(*LINES))
    assert store(changed(export(*LINES), 0, text="good morning", edited=True)) == 0
    assert store(export(*LINES)) == 0
    assert stored()[0] == "good morning"


def test_a_message_deleted_since_keeps_its_text(store, stored):
    store(export(*LINES))
    assert store(changed(export(*LINES), 0, text=None, kind=Kind.DELETED)) == 0
    assert stored()[0] == "morning"


def test_a_renamed_sender_adds_nothing(store):
    store(export(*LINES))
    assert store(export(*(line.replace("Dana", "Dana Cohen") for line in LINES))) == 0


def test_a_chat_renamed_with_its_contact_adds_nothing(store, app, business):
    lines = [*LINES, "Dana: good", "Dana: talk soon", "Dana: bye"]
    store(export(*lines))
    renamed = [line.replace("Dana", "Dana Cohen") for line in (*lines, "Dana: thanks")]
    assert store(export(*renamed, name="Dana Cohen")) == 1
    with app.database.reading() as session:
        assert {chat for chat, *_ in all_messages(session, business.id)} == {"Dana Cohen"}
        assert [contact.name for contact in all_contacts(session, business.id)] == ["Dana Cohen"]


def test_the_same_words_sent_to_two_people_are_two_chats(store):
    greetings = ["Me: happy new year", "Me: we are closed until the 4th", "Me: see you then"]
    store(export(*greetings, "Dana: thanks"))
    assert store(export(*greetings, "Tom: thanks", name="Tom")) == 4


def test_an_export_made_in_another_time_zone_adds_nothing(store):
    store(export(*LINES))
    assert store(export(*LINES, start=MONDAY + timedelta(hours=2))) == 0


def test_an_export_read_with_another_zone_adds_nothing(store):
    store(export(*LINES))
    zone = ZoneInfo("Asia/Tokyo")
    assert store(replace(export(*LINES, start=MONDAY.replace(tzinfo=zone)), zone=zone)) == 0


def test_two_people_with_one_chat_name_are_kept_apart(store, stored):
    store(export("Dana: ok", name="_chat"))
    assert store(export("Tom: ok", name="_chat")) == 1
    assert stored() == ["ok", "ok"]


def test_another_business_has_its_own_copy(app, store, stored):
    store(export(*LINES))
    with app.database.writing() as session:
        apply_setup(session, Setup(name="First", timezone="UTC"))
        second = apply_setup(session, Setup(name="Second", timezone="UTC"))
    assert app.store(second, [export(*LINES)])[0].added == 4
    assert len(stored()) == 4
