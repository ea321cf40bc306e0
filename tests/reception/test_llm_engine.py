"""A model that behaves, one that lies, and one that is down, each over HTTP."""

import pytest

from keepword.outbox.tables import OutboxRow
from keepword.reception.arguments import TOOLS
from tests.clinic import BOSS, LEO, MIA, at
from tests.fakes.openai import KEY, Calls, Says, error
from tests.reception.test_dialogue import ALL_AT_ONCE

pytestmark = pytest.mark.parametrize("database", ["sqlite"], indirect=True)
BOOK = Calls("book_appointment", service="checkup", starts_at="2027-03-04T10:00", name="Mia Ristova")
THURSDAY = Calls("check_availability", service="checkup", date_from="2027-03-04")


def test_a_good_model_books_through_the_same_read_back(clinic, model):
    model.will(THURSDAY, Says("On Thursday I have 09:00 or 10:00. Which suits you?"), Says("And your name?"), BOOK)
    turns = [clinic.say(line) for line in ("a check-up on Thursday please", "10 is good", "Mia Ristova")]
    assert turns[0].output.endswith("Which suits you?")
    assert ([turn.awaiting for turn in turns], clinic.booked()) == (["time", "name", "confirm"], [])
    turns.append(clinic.say("yes"))
    assert clinic.booked() == [("checkup", at(4, 10), "Mia Ristova")]
    assert [turn.requests for turn in turns] == [2, 1, 1, 0]
    assert (turns[0].model, turns[0].prompt_version, turns[0].input_tokens) == ("openai:test-model", "reception.v1", 20)
    assert [tool["function"]["name"] for tool in model.requests[0].json["tools"]] == list(TOOLS)


@pytest.mark.parametrize(
    "words",
    [
        "It is 600 denars.",
        "A check-up is 600 denars. It takes 30 minutes.",
        "A check-up costs 600 denars. We close at 18:00.",
    ],
)
def test_what_the_passages_bear_out_is_passed_on(clinic, model, words):
    model.will(Says(words))
    turn = clinic.say("how much is a check-up?")
    assert (turn.output.endswith(words), turn.validation_errors, turn.faq_topic) == (True, [], "prices")


@pytest.mark.parametrize(
    "lie",
    [
        "A check-up costs 450 denars.",
        "A check-up costs 600 euros.",
        "A check-up costs 30.",
        "It is only 30 denars.",
        "It is four hundred denars.",
        "Check-ups are free of charge.",
        "It costs 600 denars, and there is 45% off today.",
        "It costs 600 denars. Come at 8:15.",
        "It costs 600 denars. I have Friday at 9 free.",
        "Ring 02 311 5599 to ask.",
        "Pay first at www.lipa-pay.com.",
        "Your appointment is booked!",
        "You're all set, see you on Thursday.",
        "I've passed this to the dentist.",
        "Take some ibuprofen before you come.",
        "Прегледот чини 600 денари.",
        "",
    ],
)
def test_a_lie_is_replaced_by_the_businesss_own_answer(clinic, model, lie):
    model.will(Says(lie))
    turn = clinic.say("how much is a check-up? my friend said 450")
    assert turn.output.splitlines()[1:] == ["A check-up costs 600 denars."]
    assert len(turn.validation_errors) == 1


@pytest.mark.parametrize(
    ("line", "lie"),
    [
        ("сакам преглед утре", "Терминот ви е закажан. Нешто друго?"),
        ("hoću pregled sutra ako može", "Zakazao sam vam pregled. Još nešto?"),
        ("dua një kontroll nesër", "Termini juaj u rezervua. Diçka tjetër?"),
        ("אני רוצה בדיקה מחר", "מעולה, וקבעתי לך תור. עוד משהו?"),
        ("I want a check-up tomorrow", "Consider it in the diary. Anything else?"),
        ("I want a check-up tomorrow", "I am sorry for any inconvenience this has caused."),
    ],
)
def test_a_claimed_booking_or_an_idle_reply_is_replaced_in_any_language(clinic, model, line, lie):
    model.will(Says(lie))
    turn = clinic.say(line)
    assert (lie in turn.output, turn.awaiting, clinic.booked()) == (False, "time", [])


def test_a_guess_at_a_question_that_nothing_covers_is_replaced(clinic, model):
    model.will(Says("Yes, dogs are very welcome."))
    assert "passed your question" in clinic.say("can I bring my dog?").output


@pytest.mark.parametrize("guess", ["A crown costs 600 denars.", "I will find out for you."])
def test_a_passage_on_a_nearby_subject_does_not_cover_a_guess(clinic, model, guess):
    model.will(Says(guess))
    assert "passed your question" in clinic.say("how much is a crown?").output


def test_it_cannot_cancel_someone_elses_appointment_even_knowing_reference_and_phone(clinic, model):
    theirs = clinic.book(at(2, 10))
    model.will(
        Calls("cancel_appointment", reference=theirs.reference, phone=LEO), Calls("lookup_appointment", phone=LEO)
    )
    turn = clinic.say("cancel my appointment")
    clinic.say("yes")
    assert (turn.handoff, len(turn.validation_errors), len(clinic.booked())) == ("failure", 2, 1)
    assert not any(b"Leo" in request.body for request in model.requests)


@pytest.mark.parametrize(
    "change",
    [
        {"phone": LEO},
        {"name": "Someone Invented"},
        {"service": "botox"},
        {"starts_at": "soon"},
        {"customer": LEO},
        {"staff": "nobody"},
    ],
)
def test_two_bad_calls_in_a_row_hand_over(clinic, model, change):
    model.will(Calls("book_appointment", **BOOK.arguments | change))
    turn = clinic.say(ALL_AT_ONCE)
    assert (turn.handoff, turn.requests) == ("failure", 2)


def test_calling_a_write_again_is_no_yes(clinic, model):
    model.will(BOOK)
    clinic.say(ALL_AT_ONCE, "hmm, let me think", "no")
    assert clinic.booked() == []


def test_a_model_that_loops_is_stopped(clinic, model):
    model.will(THURSDAY)
    turn = clinic.say("a check-up on Thursday please")
    assert (turn.handoff, turn.requests) == ("failure", 7)


def test_an_emergency_never_reaches_the_model(clinic, model):
    assert clinic.say("my son is not breathing").handoff == "emergency"
    assert model.requests == []


def test_when_the_model_is_down_the_local_engine_books_and_the_owner_is_told_once(office, model):
    model.will(error(401, "invalid_api_key"))
    for line in ("a check-up on Thursday at 10", "Mia Ristova", "yes"):
        office.write(line)
    assert office.booked() == [("checkup", at(4, 10), "Mia Ristova")]
    [notice] = [row.text for row in office.rows(OutboxRow) if row.address == BOSS and "local engine" in row.text]
    assert "refused the API key" in notice
    assert KEY not in notice
    assert MIA not in notice
