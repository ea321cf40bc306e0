from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keepword.errors import KeepwordError
from keepword.inbox.exports.chat import read_chat
from keepword.inbox.exports.headers import DateOrder


def read(folder, text, order=None):
    path = folder / "chat.txt"
    path.write_bytes(text.encode())
    return read_chat(path, order)


@pytest.mark.parametrize(
    "header",
    [
        "8/27/26, 4:45 PM - ",
        "8/27/26, 4:45\u202fPM - ",
        "8/27/26, 4:45\u2009PM - ",
        "8/27/26, 16:45 - ",
        "27/08/2026, 16:45 - ",
        "27/08/2026, 4:45 pm - ",
        "27.08.26, 16:45 - ",
        "27.8.2026, 16:45 - ",
        "27/08/26 16:45 - ",
        "27/8/2026 4:45 p.\u00a0m. - ",
        "27/8/2026, 4:45\u202fp. m. - ",
        "27/08/2026 à 16:45 - ",
        "27.08.26 à 16:45 - ",
        "2026-08-27, 4:45 p.m. - ",
        "2026/08/27, 4:45 pm - ",
        "27/08/26 16.45 - ",
        "27.8.2026 klo 16.45 - ",
        "27-08-2026, 04.45 PM - ",
        "27. 8. 2026. 16:45:00 ",
        "27. 8. 2026. 16:45 - ",
        "27.8.2026\u202fг., 16:45 - ",
        "27.8.26, 4:45 m.d. - ",
        "۲۰۲۶/۸/۲۷،\u200f ۱۶:۴۵ - ",
        "۱۴۰۵/۶/۵، ۱۶:۴۵ - ",
        "٢٧\u200f/٨\u200f/٢٠٢٦، ٤:٤٥ م - ",
        "2026/8/27 下午4:45 - ",
        "2026/08/27 午後4:45 - ",
        "2026. 8. 27. 오후 4:45 - ",
        "[27/08/2026, 16:45:00] ",
        "[27.08.26, 16:45:00] ",
        "[27/08/2026, 4:45:00 PM] ",
        "[27.08.26, 4:45:00\u202fp.m.] ",
        "\u200f[27.8.2026, 16:45:00] ",
        "[27-08-26 16:45:00] ",
        "[2026/8/27 16:45:00] ",
        "8/27/26, 4:45:00 PM: ",
        "2026-08-27, 4:45:00 PM: ",
        "27.08.26 16.45.00: ",
    ],
)
def test_every_phone_gives_the_same_message(tmp_path, header):
    [entry] = read(tmp_path, f"{header}Dana: see you: at 10:30\n").entries
    assert (entry.written, entry.sender, entry.content.text) == (
        datetime(2026, 8, 27, 16, 45),
        "Dana",
        "see you: at 10:30",
    )


@pytest.mark.parametrize(("clock", "hour"), [("12:05 AM", 0), ("12:05 PM", 12), ("9:05 p.d.", 9), ("12:05 m.d.", 12)])
def test_noon_and_midnight(tmp_path, clock, hour):
    assert read(tmp_path, f"27/08/2026, {clock} - Dana: hi").entries[0].written.hour == hour


def days(chat):
    return [f"{entry.written:%d %b}" for entry in chat.entries]


def dated(*dates):
    return "".join(f"{day}/2026, 10:00 - Dana: hi\n" for day in dates)


def test_one_late_day_settles_the_order_of_the_whole_file(tmp_path):
    assert days(read(tmp_path, dated("01/02", "01/13"))) == ["02 Jan", "13 Jan"]
    assert days(read(tmp_path, dated("01/02", "13/02"))) == ["01 Feb", "13 Feb"]


def test_time_order_settles_it_when_no_day_does(tmp_path):
    chat = read(tmp_path, dated("01/11", "02/03"))
    assert (days(chat), chat.doubt) == (["11 Jan", "03 Feb"], None)


def test_a_file_that_cannot_settle_it_names_the_flag(tmp_path):
    assert "--date-order" in read(tmp_path, dated("01/02", "03/04")).doubt
    told = read(tmp_path, dated("01/02", "03/04"), DateOrder.MDY)
    assert (days(told), told.doubt) == (["02 Jan", "04 Mar"], None)


def test_an_order_that_the_file_contradicts_is_refused(tmp_path):
    with pytest.raises(KeepwordError, match=r"line 2 .* is no date in the order mdy"):
        read(tmp_path, dated("01/02", "13/02"), DateOrder.MDY)


def test_dated_lines_inside_a_message_stay_in_it(tmp_path):
    pasted = "the plan\n\n28/08/2026 survey\n[28/08/2026, 09:00:00] Tom: pasted\n29.08.2026 10:00 - keys"
    chat = read(tmp_path, f"27/08/2026, 16:45 - Dana: {pasted}\n27/08/2026, 16:46 - Me: ok\n")
    assert [entry.content.text for entry in chat.entries] == [pasted, "ok"]


WORDS = st.text("abcXYZ שלוםЖџëç😀:-,.!", min_size=1, max_size=30).map(str.strip).filter(bool)
MESSAGES = st.tuples(
    st.datetimes(datetime(2012, 1, 1), datetime(2035, 1, 1)).map(lambda at: at.replace(second=0, microsecond=0)),
    st.sampled_from(["Dana", "דנה 🌸", "Tom - Bank 2", "+44 7700 900123"]),
    st.lists(WORDS, min_size=1, max_size=3).map("\n".join),
)
FORMATS = ["%d/%m/%Y, %H:%M - ", "%m/%d/%y, %I:%M %p - ", "[%d.%m.%y, %H:%M:%S] ", "%Y-%m-%d, %I:%M:%S %p: "]


@given(messages=st.lists(MESSAGES, max_size=6), form=st.sampled_from(FORMATS), ending=st.sampled_from(["\n", "\r\n"]))
def test_what_is_written_is_read_back(tmp_path_factory, messages, form, ending):
    messages = sorted([*messages, (datetime(2020, 1, 25), "Dana", "hi")])
    text = "".join(f"{at.strftime(form)}{sender}: {words}\n" for at, sender, words in messages)
    chat = read(tmp_path_factory.mktemp("chat"), text.replace("\n", ending))
    assert [(entry.written, entry.sender, entry.content.text) for entry in chat.entries] == messages
