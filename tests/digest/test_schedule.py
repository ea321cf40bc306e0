import re
from datetime import UTC, datetime

import pytest

from keepword.language import LANGUAGES
from keepword.texts import catalogue, meanings, phrase_key
from tests.payloads import DANA, OWNER, TOM, cloud_message

MONDAY = datetime(2031, 3, 17, 9, tzinfo=UTC)


@pytest.fixture
def fake(desk):
    desk.now = MONDAY
    return desk.connect()


def digests(fake):
    return [text for text in fake.texts_to(OWNER) if text.startswith("Keepword")]


def test_the_digest_has_its_sections_in_order(desk, fake):
    desk.they_say("I'll send the deed", "+447700900013", name="Lena")
    desk.now = MONDAY.replace(day=24)
    desk.they_say("I'll send the payslips today")
    desk.i_say("I'll send you the offer tomorrow")
    desk.they_say("I'll pay the fee on Friday", TOM, name="Tom")
    desk.they_say("Can you check the rate for me?", "+447700900014", name="Ravi")
    desk.they_say("I'll sign the form", "+447700900015", name="Mia")
    desk.they_say("signed and sent", "+447700900015", name="Mia")
    desk.set_up(digest_at="8:00")
    desk.work(hours=23)
    assert digests(fake) == [
        "Keepword, Tue 25 Mar\n\n"
        "*Overdue*\n1. Dana: send the payslips (Mon 24 Mar)\n\n"
        "*Due today*\n2. You, to Dana: send you the offer\n\n"
        "*Owed to you*\n3. Tom: pay the fee (Fri 28 Mar)\n\n"
        "*Unanswered*\n4. Ravi asked: check the rate for me\n\n"
        "*Old, with no date*\n5. Lena: send the deed\n\n"
        "*Closed from your chats*\n6. ✓ Mia: sign the form\n\n"
        "Answer: done 1, snooze 1 friday, nudge 1, add …, undo, list"
    ]
    desk.work(days=1)
    assert "Mia" not in digests(fake)[1]


@pytest.mark.parametrize(
    ("zone", "start", "at", "days"),
    [
        ("Europe/London", (2031, 3, 28), "01:30", ["Fri 28", "Mon 31"]),
        ("Asia/Jerusalem", (2031, 10, 24), "01:30", ["Sun 26", "Mon 27"]),
        ("Africa/Cairo", (2031, 10, 30), "23:30", ["Thu 30", "Sun 2"]),
    ],
)
def test_it_comes_once_on_each_working_day_across_clock_changes(desk, fake, zone, start, at, days):
    desk.they_say("I'll send the deed tomorrow")
    desk.set_up(timezone=zone, digest_at=at)
    desk.now = datetime(*start, tzinfo=desk.business.calendar.zone).astimezone(UTC)
    for _ in range(4 * 48 + (1 if at == "23:30" else -4)):
        desk.work("clock", "sends", minutes=30)
        desk.work("sends")
    assert [re.search(r"\w+ \d+", text)[0] for text in digests(fake)] == days


def test_after_downtime_only_todays_comes_and_a_clock_set_back_repeats_nothing(desk, fake):
    desk.they_say("I'll send the deed tomorrow")
    desk.set_up(digest_at="08:00")
    for span in ({"days": 3, "hours": 5}, {"hours": -10}, {"hours": 5}):
        desk.work(**span)
    assert [text.partition("\n")[0] for text in digests(fake)] == ["Keepword, Thu 20 Mar"]


def test_an_empty_day_is_silent(desk, fake):
    desk.set_up(digest_at="08:00", owner_phone=OWNER)
    desk.work()
    assert fake.sent == []


def test_a_long_list_is_cut_short_in_the_owners_language_and_also_pushed(desk, fake, keepword):
    push = desk.connect_push()
    for number in range(30):
        keepword("commitments", "add", f"task {number}", "--due", "2030-01-01")
    desk.set_up(digest_at="08:00", languages=["he"], owner_phone=OWNER)
    desk.work()
    [text] = fake.texts_to(OWNER)
    assert ("*באיחור*" in text, "ועוד 22" in text, len(text.splitlines())) == (True, True, 14)
    assert [one.split() for one in push.texts] == [text.split()]


def test_an_official_number_announces_it_and_shows_it_when_asked(desk, keepword):
    desk.now = MONDAY
    fake = desk.connect("cloud-api")
    keepword("templates", "submit")
    fake.templates[0]["status"] = "APPROVED"
    keepword("templates", "sync")
    desk.deliver("cloud-api", cloud_message(DANA, "I'll send the deed today", desk.now))
    desk.set_up(digest_at="08:00", owner_phone=OWNER)
    desk.work()
    fake.in_window.add(OWNER[1:])
    for words in ("done 1", "list", "done 1"):
        desk.deliver("cloud-api", cloud_message(OWNER, words, desk.tick()))
    assert [text[:14] for text in fake.texts_to(OWNER)] == [
        "Your Keepword ",
        "There is no 1 ",
        "Keepword, Mon ",
        "Done: 1. Dana:",
    ]


def test_a_deadline_with_a_time_gets_one_reminder_and_another_when_it_moves(desk, fake):
    desk.i_say("I'll call you at 11:00")
    for minutes in (100, 10, 5):
        desk.work(minutes=minutes)
    assert fake.texts_to(OWNER) == ["Due at 11:00: 1. You, to Dana: call you"]
    desk.i_say("sorry, I'll call you at 14:00 instead")
    desk.work(hours=3)
    desk.command("done 1")
    assert (fake.texts_to(OWNER)[1][:12], desk.brief()) == ("Due at 14:00", [("me", "done")])


def test_a_reminder_takes_no_number_from_a_list_that_may_never_be_shown(desk, fake):
    desk.i_say("I'll call you at 11:00")
    desk.set_up(digest_at="10:50")
    desk.work(minutes=110)
    assert fake.texts_to(OWNER)[-1] == "Due at 11:00: You, to Dana: call you"


def test_no_reminder_comes_for_what_is_done_or_long_past(desk, fake):
    desk.i_say("I'll call you at 11:00")
    desk.i_say("I'll send the offer at 16:00", TOM)
    desk.i_say("sent the offer", TOM)
    desk.work(hours=7)
    assert fake.sent == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_catalogue_has_the_same_texts_and_values(language):
    def shape(texts):
        return {
            (section, key): set(re.findall(r"\{+\w+\}+", text))
            for section in texts
            for key, text in texts[section].items()
        }

    assert shape(catalogue(language)) == shape(catalogue("en"))
    for section in ("command", "consent"):
        for meaning, phrases in catalogue(language)[section].items():
            assert {meanings(section)[phrase_key(phrase)] for phrase in phrases.split(",")} == {meaning}
