from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keepword.language import LANGUAGES
from keepword.language.calendar import Calendar
from keepword.language.dates import find_phrases, resolve

ZONES = {"en": "Europe/London", "he": "Asia/Jerusalem", "mk": "Europe/Skopje", "sq": "Europe/Tirane"}
TUESDAY = datetime(2026, 3, 10, 9, 30)


def found(text, language, at=TUESDAY, zone=None, working_days=None):
    calendar = Calendar.for_zone(ZoneInfo(zone or ZONES.get(language, "Europe/Belgrade")), working_days)
    return [resolve(phrase, at, calendar) for phrase in find_phrases(text, language) if phrase.sure]


def due(*arguments, **options):
    [when] = found(*arguments, **options)
    return when.due.isoformat()[5:16].replace("T", " ")


CASES = {
    "en": {
        "today": "03-10", "tmrw": "03-11", "the day after tomorrow": "03-12", "by Friday": "03-13",
        "before Friday": "03-12", "on Tuesday": "03-17", "next Thursday": "03-19", "end of week": "03-13",
        "next week": "03-20", "early next week": "03-16", "end of the month": "03-31", "in four business days": "03-16",
        "in 2 weeks": "03-24", "a week today": "03-17", "in half an hour": "03-10 10:00",
        "tomorrow at 4": "03-11 16:00",
        "by the 15th": "03-15", "by the 2nd": "04-02", "April 3rd": "04-03", "by 03/04": "04-03", "EOD": "03-10",
        "tonight": "03-10", "tomorrow I will call you at 10": "03-11 10:00", "Thursday or Friday": "03-13",
    },
    "he": {
        "עוד שעה": "03-10 10:30", "מחר": "03-11", "מחרתיים": "03-12", "עד יום חמישי": "03-12", "ביום א'": "03-15",
        "בשבוע הבא": "03-19", "עד סוף השבוע": "03-12", "תוך שלושה ימי עסקים": "03-15", "בעוד שבועיים": "03-24",
        "מחר ב-10": "03-11 10:00", "עד סוף החודש": "03-31", "עד ה-15 לחודש": "03-15", "בעוד חצי שעה": "03-10 10:00",
    },
    "mk": {
        "утре": "03-11", "utre": "03-11", "задутре": "03-12", "до петок": "03-13", "do cetvrtok": "03-12",
        "за три дена": "03-13", "следната недела": "03-20", "утре во 10": "03-11 10:00", "до крај на месецот": "03-31",
    },
    "sq": {
        "nesër në 10": "03-11 10:00", "neser ne 10": "03-11 10:00", "pasnesër": "03-12", "deri të premten": "03-13",
        "javën tjetër": "03-20", "pas dy ditësh": "03-12", "deri në fund të muajit": "03-31", "sonte": "03-10",
    },
    "sr": {
        "do srede": "03-11", "до среде": "03-11", "prekosutra": "03-12", "u cetvrtak u 9": "03-12 09:00",
        "sledeće nedelje": "03-20", "za pet radnih dana": "03-17", "do 15. marta": "03-15",
        "za sat vremena": "03-10 10:30",
    },
}  # fmt: skip


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [(language, *case) for language, cases in CASES.items() for case in cases.items()],
)
def test_a_deadline_said_on_a_tuesday_morning(language, text, expected):
    assert due(text, language) == expected


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "I may send 3 payslips"),
        ("en", "the rate is 4.25% for 30 years"),
        ("en", "she sat in the sun"),
        ("en", "call 07700 900123"),
        ("he", "הדף השני חסר"),
        ("sr", "poslao sam 2 dokumenta"),
    ],
)
def test_what_only_looks_like_a_date(language, text):
    assert found(text, language) == []


def test_a_phrase_in_another_language_than_its_sentence():
    assert due("אשלח לך by Friday", "he") == "03-13"


def test_the_business_own_week_decides():
    assert due("end of week", "en", zone="Asia/Jerusalem") == "03-12"
    assert due("in four business days", "en", working_days=frozenset(range(6))) == "03-14"


def test_the_country_decides_the_order_of_a_typed_date():
    assert due("by 04/05", "en") == "05-04"
    assert due("by 04/05", "en", zone="America/Chicago") == "04-05"


def test_today_is_the_business_day_not_utc():
    assert due("tomorrow", "en", datetime(2026, 3, 10, 23, 30, tzinfo=ZoneInfo("UTC")), "Asia/Jerusalem") == "03-12"


def test_an_hour_is_an_hour_when_the_clocks_change():
    assert due("in an hour", "en", datetime(2026, 3, 29, 0, 30)) == "03-29 02:30"


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("next week", "2026-03-16", "2026-03-22"),
        ("between 2 and 5 April", "2026-04-02", "2026-04-05"),
        ("31-2 April", "2026-03-31", "2026-04-02"),
        ("December 30-2", "2026-12-30", "2027-01-02"),
    ],
)
def test_a_range_has_its_last_day(text, first, last):
    [when] = found(text, "en")
    assert (str(when.date), str(when.end)) == (first, last)


def test_a_day_that_does_not_exist_is_no_date():
    assert found("by 31 February", "en") == [None]


PIECES = [word for cases in CASES.values() for text in cases for word in text.split()]
PIECES += ["0", "31", "99999999999", "2026", "24:00", "1.1.1", "-", ".", ",", "²", "٣", "of", "last", "from", "to"]


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=7), max_size=20), st.sampled_from(LANGUAGES))
def test_any_jumble_of_date_words_gives_ordered_days_or_none(sentences, language):
    for when in filter(None, found(". ".join(map(" ".join, sentences)), language)):
        assert when.end is None or when.end >= when.date
