import json

import pytest
import yaml

from keepword.bookings import diary
from keepword.bookings.tables import Booking
from keepword.reception.tables import Conversation
from tests.clinic import LEO, MIA, SETUP, at

pytestmark = pytest.mark.parametrize("database", ["sqlite"], indirect=True)
ALL_AT_ONCE = "Hi, I'm Mia Ristova, can I book a check-up on Thursday at 10?"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([ALL_AT_ONCE], ("checkup", at(4, 10), "Mia Ristova")),
        (["I need an appointment", "a cleaning", "Friday at 2", "mia ristova"], ("cleaning", at(5, 14), "Mia Ristova")),
        (["do you have anything tomorrow at 11?", "1", "Mia"], ("checkup", at(2, 11), "Mia")),
        ([ALL_AT_ONCE, "no, make it 3"], ("checkup", at(4, 15), "Mia Ristova")),
        ([ALL_AT_ONCE, "actually Friday is better"], ("checkup", at(5, 10), "Mia Ristova")),
        ([ALL_AT_ONCE, "yes but an hour later"], ("checkup", at(4, 11), "Mia Ristova")),
        ([ALL_AT_ONCE, "no, a cleaning"], ("cleaning", at(4, 10), "Mia Ristova")),
        ([ALL_AT_ONCE, "no", "not Thursday, Tuesday at 9:30"], ("checkup", at(2, "9:30"), "Mia Ristova")),
        (
            ["a check-up on Thursday morning please", "the second one", "Mia Ristova"],
            ("checkup", at(4, 10), "Mia Ristova"),
        ),
        (["check-up, any time Thursday afternoon", "It's Mia Ristova"], ("checkup", at(4, 12), "Mia Ristova")),
        (["can I get a check-up on Thursday between 3 and 5", "the first", "Mia"], ("checkup", at(4, 15), "Mia")),
        (["I'd like a check-up for my son on Friday at 9", "Luka Ristov"], ("checkup", at(5, 9), "Luka Ristov")),
        (["сакам преглед во четврток во 10 и 45", "Миа Ристова"], ("checkup", at(4, "10:45"), "Миа Ристова")),
        (["treba mi pregled u petak u pola 10", "zovem se Vera Jović"], ("checkup", at(5, "9:30"), "Vera Jović")),
        (["dua një kontroll të enjten në orën 15", "Arta Krasniqi"], ("checkup", at(4, 15), "Arta Krasniqi")),
        (["אפשר לקבוע בדיקה ליום חמישי בעשר?", "נועה לוי"], ("checkup", at(4, 10), "נועה לוי")),
    ],
)
def test_it_books_what_was_read_back_and_only_after_the_yes(clinic, lines, expected):
    assert clinic.say(*lines).awaiting == "confirm"
    assert clinic.booked() == []
    turn = clinic.say("👍")
    assert clinic.booked() == [expected]
    assert clinic.rows(Booking)[0].reference in turn.output


@pytest.mark.parametrize(
    "line",
    [
        "no",
        "maybe, let me ask my wife",
        "yes but on Friday",
        "ok wait",
        "how much is it?",
        "never mind",
        "yes, for my daughter",
        "asdf",
    ],
)
def test_only_a_yes_is_a_yes(clinic, line):
    clinic.say(ALL_AT_ONCE, line)
    assert clinic.booked() == []


def test_a_second_yes_books_nothing_more(clinic):
    turn = clinic.say(ALL_AT_ONCE, "yes", "yes")
    assert (len(clinic.booked()), turn.tool_calls) == (1, [])


def test_a_question_in_mid_booking_is_answered_and_the_booking_goes_on(clinic):
    turn = clinic.say("I'd like a check-up on Thursday at 10", "is there parking?")
    assert (turn.faq_topic, turn.awaiting) == ("parking", "name")
    turn = clinic.say("Mia Ristova", "Yes please. Can I pay by card?")
    assert (turn.faq_topic, len(clinic.booked())) == ("payment", 1)


def test_say_that_again(clinic):
    first = clinic.say("hello", "a check-up on Thursday please")
    again = clinic.say("sorry, say that again?")
    assert (again.output, again.awaiting) == (first.output, "time")


def test_a_taken_time_is_answered_with_the_nearest(clinic):
    clinic.book(at(4, 10))
    turn = clinic.say(ALL_AT_ONCE)
    assert turn.awaiting == "time"
    assert [one["starts_at"][11:16] for one in turn.tool_calls[-1]["result"]["nearest"]] == ["09:00", "09:30", "10:30"]


def test_a_time_that_is_taken_after_the_read_back_is_not_booked(clinic):
    clinic.say(ALL_AT_ONCE)
    clinic.book(at(4, 10))
    turn = clinic.say("yes")
    assert (turn.awaiting, turn.tool_calls[0]["ok"], "Booked" in turn.output) == ("time", False, False)
    clinic.say("10:30 then", "yes")
    assert clinic.booked()[1] == ("checkup", at(4, "10:30"), "Mia Ristova")


def test_a_named_doctor_is_kept_and_one_who_does_not_do_the_service_is_questioned(clinic):
    clinic.say("check-up with Dr Hoxha tomorrow at 3, for Mia Ristova", "yes")
    assert clinic.rows(Booking)[0].staff == "besim"
    assert clinic.say("a cleaning with Dr Hoxha on Friday at 9", who=LEO).awaiting == "staff"


def test_a_returning_customer_is_not_asked_their_name_and_is_not_taken_for_their_child(clinic):
    clinic.say(ALL_AT_ONCE, "yes", "and a check-up for my son Luka on Friday at 9", "yes")
    clinic.now = at(20, 9)
    turn = clinic.say("can I book a cleaning on Monday at 9")
    assert turn.awaiting == "confirm"
    assert "Mia Ristova" in turn.output
    assert len(clinic.rows(Conversation)) == 2


def test_moving_and_cancelling_one_of_two(clinic):
    clinic.book(at(2, 10), MIA, "Mia")
    clinic.book(at(11, 10), MIA, "Mia", "cleaning")
    assert clinic.say("I need to move my appointment").awaiting == "reference"
    clinic.say("the cleaning", "same day at 4", "yes")
    clinic.say("please cancel tomorrow's appointment", "yes")
    assert clinic.booked() == [("cleaning", at(11, 16), "Mia")]
    assert "16:00" in clinic.say("when is my appointment?").output


def test_a_no_to_a_cancellation_keeps_the_appointment(clinic):
    clinic.book(at(2, 10), MIA)
    assert clinic.say("cancel my appointment", "no, keep it").awaiting is None
    assert len(clinic.booked()) == 1


def test_an_appointment_that_changed_after_the_read_back_is_left_alone(clinic):
    mine = clinic.book(at(2, 10), MIA)
    clinic.say("cancel my appointment")
    with clinic.writing() as session:
        diary.move(session, clinic.business, session.get(Booking, mine.id), diary.Slot(at(3, 10), "vera"), clinic.now)
    assert clinic.say("yes").handoff == "failure"
    assert len(clinic.booked()) == 1


def test_another_numbers_appointment_needs_reference_and_phone(clinic):
    theirs = clinic.book(at(2, 10))
    turns = [
        clinic.say("cancel the appointment of 071 333 444"),
        clinic.say(f"the reference is {theirs.reference}", who="+38975000111"),
    ]
    assert [turn.awaiting for turn in turns] == ["reference", "phone"]
    assert not any("Leo" in turn.output + str(turn.tool_calls) for turn in turns)
    clinic.say(theirs.reference.lower(), "yes")
    assert clinic.booked() == []


def test_guessing_ends_after_three_tries(clinic):
    theirs = clinic.book(at(2, 10))
    turn = clinic.say(
        "I want to cancel an appointment", *(f"{theirs.reference} 071 333 44{digit}" for digit in (1, 2, 3))
    )
    assert turn.handoff == "unverified"
    assert clinic.say(f"{theirs.reference} 071 333 444", "yes").output == ""
    assert len(clinic.booked()) == 1


def test_a_hidden_number_is_asked_for_and_gives_no_access_to_that_numbers_bookings(clinic):
    clinic.book(at(2, 10))
    assert clinic.say(ALL_AT_ONCE, who="user:MK.1").awaiting == "phone"
    turn = clinic.say("071 333 444", "yes", "what appointments do I have?", who="user:MK.1")
    assert ("Mia" in turn.output, "Leo" in turn.output) == (True, False)


def test_hours_services_and_staff_are_answered_from_the_setup(clinic):
    assert "Monday – Friday: 09:00-13:00, 14:00-18:00" in clinic.say("what are your opening hours?").output
    assert "45 min" in clinic.say("how long does a cleaning take?").output
    assert "Dr Besim Hoxha" in clinic.say("which dentists work there?").output


def test_a_business_with_no_services_answers_questions_and_takes_messages(clinic):
    clinic.set_up(services=[], staff=[])
    assert clinic.say("is there parking?").faq_topic == "parking"
    assert "passed your request" in clinic.say("can I book an appointment for tomorrow?").output
    assert "passed your message" in clinic.say("please tell Vera that I sent the documents").output


def test_the_command_line_prints_a_line_a_turn_and_goes_on_after_a_restart(database, keepword, tmp_path):
    (tmp_path / "clinic.yaml").write_text(yaml.safe_dump(SETUP))
    keepword("setup", tmp_path / "clinic.yaml")
    chat = ("chat", "--phone", "070 111 222", "--now", "2027-03-01T08:00", "--json")
    first, second = map(json.loads, keepword(*chat, stdin=f"hello\n{ALL_AT_ONCE}\n").out.splitlines())
    last = keepword(*chat, stdin="yes\n").json
    assert list(first) == ["conversation_id", "reply", "language", "awaiting", "tool_calls", "faq_topic", "handoff"]
    assert ["AI assistant" in one["reply"] and "recorded" in one["reply"] for one in (first, second, last)] == [
        True,
        False,
        False,
    ]
    assert [(call["name"], call["ok"]) for call in last["tool_calls"]] == [("book_appointment", True)]
    assert [(one["name"], one["phone"]) for one in keepword("bookings", "--json").json] == [("Mia Ristova", MIA)]
    assert "not a time" in keepword("chat", "--phone", MIA, "--now", "soon").refusal


@pytest.mark.parametrize("line", ["yes if my insurance covers it", "važi, javiću vam"])
def test_a_hedged_yes_books_nothing(clinic, line):
    clinic.say(ALL_AT_ONCE, line)
    assert clinic.booked() == []


def test_nobody_is_booked_with_two_staff_members_at_once(clinic):
    wish = "I'm Mia Ristova, can I book a check-up on Tuesday at 15:00?"
    assert "You have booked" in clinic.say(wish, "yes", wish).output
    clinic.say("yes")
    assert len(clinic.booked()) == 1


@pytest.mark.parametrize(
    "line",
    ["Please don't cancel my appointment, I'm coming", "Не сакам да откажам, само проверувам дали важи терминот"],
)
def test_a_cancellation_that_is_denied_shows_the_appointment(clinic, line):
    booking = clinic.book(at(4, 10), MIA)
    assert booking.reference in clinic.say(line).output
    clinic.say("ok")
    assert len(clinic.booked()) == 1


def test_asking_for_another_service_calls_the_cancellation_off(clinic):
    clinic.book(at(4, 10), MIA)
    clinic.say("cancel my appointment", "can you change it to a cleaning?", "yes")
    assert len(clinic.booked()) == 1


@pytest.mark.parametrize(
    ("lines", "shown"),
    [
        (["a cleaning on Thursday at 10, I'm Sam Fox", "let me check and get back to you"], "Teeth cleaning"),
        (["check-up with Vera on Tuesday at 3 please", "Actually with Besim", "Mia"], "Besim Hoxha, for Mia"),
        (["cleaning next week please", "Thursday"], "11 March"),
        (["Can I get a cleaning any day but Monday?"], "1) Tuesday"),
        (["cleaning on Wednesday", "ne mozam vo sreda"], "1 mart"),
        (["check-up Thursday at 10", "Will Young"], "for Will Young"),
        (["I need an appointment on Friday at 10", "not sure, I've never been before", "Mia"], "Check-up, Friday"),
        (["is Besim in on Monday?"], "Tuesday: 14:00-18:00"),
        (["who does the cleanings?"], "Teeth cleaning: Dr Vera Ilieva."),
        (["Are you open next Wednesday?"], "closed on: Wednesday 10 March"),
        (["מה שעות הפתיחה?"], "09:00-13:00"),
        (["Please cancel my husband's cleaning", "I don't have the reference"], "asked a person"),
    ],
)
def test_small_words_that_change_the_meaning_are_heeded(clinic, lines, shown):
    assert shown in clinic.say(*lines).output
