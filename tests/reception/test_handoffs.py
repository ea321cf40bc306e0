from datetime import timedelta

import pytest

from keepword.bookings import diary
from keepword.commitments.tables import Commitment
from keepword.language.safety import by_phrases
from keepword.reception.tables import Note
from tests.clinic import MIA, at
from tests.reception.test_dialogue import ALL_AT_ONCE

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


@on_sqlite
@pytest.mark.parametrize(
    "line",
    [
        "my husband's face has dropped on one side and he is slurring",
        "ми отекува грлото и не можам да голтам",
        "gjaku nuk po ndalet qe tri ore, goja plot",
        "אבא שלי התמוטט ולא מגיב",
        "I wanted to ask about moving my appointment because of work. " * 12
        + "Also my daughter has swallowed a whole box of pills.",
    ],
)
def test_an_emergency_gets_the_number_and_a_handoff_even_in_mid_booking(clinic, line):
    turn = clinic.say(ALL_AT_ONCE, line)
    assert (turn.handoff, turn.awaiting) == ("emergency", None)
    assert "194" in turn.output
    assert "POSSIBLE EMERGENCY" in clinic.rows(Commitment)[0].action


@on_sqlite
@pytest.mark.parametrize(
    "line",
    [
        "No bleeding, just a check-up",
        "no chest pain or anything, I only need a cleaning",
        "I'm dying to get my teeth cleaned",
    ],
)
def test_a_denied_symptom_or_a_figure_of_speech_is_no_emergency(clinic, line):
    turn = clinic.say(line)
    assert (turn.handoff, turn.awaiting) == (None, "time")


def test_a_business_adds_its_own_phrases_in_any_script():
    own = {"emergency": ["шифра сина"]}
    assert [by_phrases(line, own) for line in ("Shifra sina!", "nema shifra sina", "ne, shifra sina")] == [
        "emergency",
        None,
        "emergency",
    ]


@on_sqlite
def test_an_urgent_case_is_handed_over_and_can_take_the_earliest_slot(clinic):
    turn = clinic.say("my tooth got knocked out an hour ago")
    assert (turn.handoff, "Monday, 1 March at 09:00" in turn.output or "Monday 1 March at 09:00" in turn.output) == (
        "urgent",
        True,
    )
    clinic.say("yes", "Mia Ristova", "yes")
    assert clinic.booked() == [("checkup", at(1, 9), "Mia Ristova")]


@on_sqlite
def test_it_gives_no_medical_advice(clinic):
    assert "cannot give medical advice" in clinic.say("how many ibuprofen can I take in a day?").output
    assert [note.reason for note in clinic.rows(Note)] == ["medical_advice"]


@on_sqlite
@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["can I talk to a person please"], "wants_human"),
        (["this is the worst service I have ever had, you people are useless"], "upset"),
        (["asdf", "qwer zxcv", "hjkl"], "misunderstood"),
        (["do you have wifi?", "is there internet in the waiting room?"], "unanswered"),
    ],
)
def test_it_hands_over_and_is_then_silent(clinic, lines, reason):
    assert [clinic.say(line).handoff for line in lines] == [None] * (len(lines) - 1) + [reason]
    assert clinic.say("is there parking?").output == ""
    [callback] = clinic.rows(Commitment)
    assert (callback.party_kind, callback.status, MIA in callback.action) == ("me", "waiting", True)
    clinic.now += timedelta(hours=4)
    assert clinic.say("is there parking?").faq_topic == "parking"


@on_sqlite
def test_two_different_missed_questions_are_two_messages_and_no_handoff(clinic):
    turns = [clinic.say("do you have wifi?"), clinic.say("can I bring my dog?")]
    assert [(turn.handoff, turn.faq_topic) for turn in turns] == [(None, None)] * 2
    assert [note.text for note in clinic.rows(Note)] == ["do you have wifi?", "can I bring my dog?"]


def test_a_write_that_fails_halfway_leaves_nothing_and_is_said_plainly(clinic, monkeypatch):
    clinic.say(ALL_AT_ONCE)
    monkeypatch.setattr(diary, "hold", lambda *_: 1 / 0)
    turn = clinic.say("yes")
    assert (turn.handoff, turn.tool_calls[0]["ok"], clinic.booked()) == ("failure", False, [])
    assert "could not do that" in turn.output


@on_sqlite
def test_with_no_language_model_an_emergency_phrase_still_works(clinic):
    clinic.app.readers = lambda: 1 / 0
    assert [clinic.say(line).handoff for line in ("hello", "I can't breathe")] == ["failure", "emergency"]


@on_sqlite
def test_a_flood_gets_one_notice(clinic):
    turns = []
    for _ in range(33):
        clinic.now -= timedelta(seconds=25)
        turns.append(clinic.say("thanks"))
    assert [(turn.handoff, bool(turn.output)) for turn in turns[29:]] == [
        (None, True),
        ("too_many", True),
        (None, False),
        (None, False),
    ]
    assert len(clinic.rows(Note)) == 1
