import pytest

from keepword.phone.aloud import as_typed, sentences_for


@pytest.mark.parametrize(
    ("written", "language", "spoken"),
    [
        ("Dr. Ilieva is in on 21 March at 14:05.", "en", ["Doctor Ilieva is in on the 21st of March at 2 oh 5 P.M."]),
        ("• Mon – Fri: 09:00-12:30\n• Sat", "en", ["Mon to Fri: 9 A.M. to 12 30 P.M.", "Sat"]),
        ("Crown – 12,000 denars. Braces cost 999 euros.", "en", ["Crown, 12,000 denars.", "Braces cost 999 euros."]),
        ("Отворено 09:00-13:30.", "mk", ["Отворено 9 до 13:30."]),
    ],
)
def test_a_reply_is_written_for_the_ear(written, language, spoken):
    assert [one.replace("..", ".") for one in sentences_for(written, language)] == spoken


@pytest.mark.parametrize(
    ("heard", "typed"),
    [("at 3.30 p.m.", "at 3:30 pm"), ("1030 AM", "10:30 am"), ("it is k, four, M 7 P-R.", "it is K4M7PR.")],
)
def test_a_transcript_is_read_as_people_type(heard, typed):
    assert as_typed(heard) == typed


def test_the_emergency_number_is_said_digit_by_digit():
    assert sentences_for("Call 194 now, not 1940.", "en", "194") == ["Call 1 9 4 now, not 1940."]
