import base64
import json

import pytest

from keepword.commitments import by_hand
from keepword.commitments.item import Status
from keepword.contacts.tables import Contact
from keepword.digest.schedule import queue_list
from keepword.privacy.erasing import erase
from keepword.privacy.person import find_person
from keepword.reception.tables import Note, Turn
from tests.clinic import LEO, MIA, at
from tests.payloads import green_message

GROUP = "120363000000000001@g.us"
PLANTED = ("Zebulon", "quokka", "wombat", "narwhal", "axolotl", "pangolin", MIA[1:])


@pytest.fixture
def planted(office):
    """Mia, wherever something of hers can be stored."""
    office.connect_push()
    office.connect()
    office.cloud.files["1"] = b"narwhal picture"
    for content in (
        "Hi, I'm Mia Zebulon, can I book a check-up on Thursday at 10?",
        "yes",
        "do you sell quokka toys?",
        {"type": "image", "image": {"id": "1"}},
        {"type": "future_kind", "future_kind": {"body": "axolotl"}},
    ):
        office.write(content)
    office.they_say("I'll send the wombat file tomorrow", MIA, name="Mia")
    office.they_say("I'll bring the pangolin on Friday", GROUP, author=MIA)
    office.they_say("I'll send the lease tomorrow", LEO, name="Leo")
    with office.writing() as session:
        queue_list(session, office.business, office.now)
    office.work()
    assert all(map(office.holds, PLANTED))
    return office


def erase_mia(office):
    with office.writing() as session:
        erase(session, office.business, find_person(session, office.business, "070 111 222"), office.tick())
    office.app.database.forget_deleted()


def test_an_export_holds_all_of_one_persons_data_and_nobody_elses(planted, keepword):
    exported = keepword("contacts", "export", MIA).json
    whole = json.dumps(exported)
    assert [word for word in PLANTED if word not in whole] == ["narwhal"]
    assert base64.b64encode(b"narwhal picture").decode() in whole
    assert "lease" not in whole


def test_after_erasing_planted_text_is_in_no_table_and_no_file(planted, keepword):
    assert keepword("contacts", "erase", MIA, "--json").json["upcoming_bookings"] == 1
    assert [word for word in PLANTED if planted.holds(word)] == []
    assert planted.brief() == [("Leo", "waiting")]
    assert "Nothing is stored" in keepword("contacts", "erase", MIA).refusal
    planted.book(at(4, 10))


def test_history_and_exports_do_not_bring_it_back_but_new_messages_are_stored(planted, keepword, tmp_path):
    old = planted.now
    erase_mia(planted)
    planted.deliver(
        "green-api", green_message(MIA, "the wombat again", old), green_message(GROUP, "a pangolin", old, author=MIA)
    )
    file = tmp_path / f"WhatsApp Chat with {MIA}.txt"
    file.write_text(f"2027-02-27, 10:00 - {MIA}: my quokka\n2027-02-27, 10:01 - Me: nice quokka\n")
    assert keepword("import", file, "--me", "Me").code == 0
    assert [word for word in PLANTED if planted.holds(word)] == []
    assert len(planted.write("is there parking?")) == 1


def test_an_opt_out_outlives_erasing(office):
    office.write("STOP")
    erase_mia(office)
    office.book(at(4, 10), MIA)
    office.now = at(3, 10)
    office.work()
    assert office.sends() == []
    office.write("hello")
    assert [contact.opted_out for contact in office.rows(Contact)] == [True]


def test_receptions_transcripts_expire_and_bookings_notes_and_own_chats_stay(planted):
    planted.work(days=89)
    assert planted.rows(Turn)
    planted.work(days=2)
    assert planted.rows(Turn) == []
    assert [word for word in ("can I book", "narwhal", "Shall I book", "axolotl") if planted.holds(word)] == []
    assert len(planted.booked()) == 1
    assert planted.rows(Note)[0].text == "do you sell quokka toys?"
    assert "I'll send the wombat file tomorrow" in planted.texts()


def test_own_chats_expire_only_when_asked_and_open_commitments_keep_their_sources(desk):
    desk.connect()
    for line in (
        "lovely weather in Timbuktu",
        "I'll send the lease tomorrow",
        "I'll pay the invoice on Friday, says Zebulon",
    ):
        desk.they_say(line)
    with desk.writing() as session:
        by_hand.set_status(session, desk.business, desk.items()[1].id, Status.DONE)
    desk.work(days=400)
    assert len(desk.texts()) == 3
    desk.set_up(retention={"own_chats_days": 365})
    desk.work(days=1)
    assert desk.texts() == ["I'll send the lease tomorrow"]
    assert [(item.status, len(item.sources)) for item in desk.items()] == [("waiting", 1), ("done", 0)]
    assert not desk.holds("Timbuktu")


def test_purging_a_chat_takes_its_transcript_and_notes(office, keepword):
    office.write("do you sell quokka toys?")
    assert keepword("chats", "ignore", MIA, "--purge").code == 0
    assert not office.holds("quokka")


def test_erasing_a_child_takes_the_parents_booking_messages(office, keepword):
    for line in ("a check-up on Thursday at 10 for my son", "Luka Zebulon", "yes"):
        office.write(line)
    assert keepword("contacts", "erase", "Luka Zebulon").code == 0
    assert not office.holds("Zebulon")


def test_importing_the_diary_again_does_not_bring_an_erased_person_back(office, keepword, tmp_path):
    diary = tmp_path / "diary.csv"
    diary.write_text(f"start,service,staff,name,phone\n2027-03-04 10:00,checkup,vera,Mia Zebulon,{MIA}\n")
    keepword("bookings", "import", diary)
    erase_mia(office)
    keepword("bookings", "import", diary)
    assert not office.holds("Zebulon")
