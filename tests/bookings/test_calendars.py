import icalendar
import pytest

from keepword.bookings import busy
from keepword.bookings.feeds import feed_path
from keepword.bookings.importing import read_diary, store_diary
from keepword.bookings.tables import Booking, BusyTime
from keepword.errors import KeepwordError
from tests.bookings.test_availability import free
from tests.clinic import MIA, NOW, at
from tests.fakes.server import FakeServer, Reply


def calendar(*events):
    lines = [line for event in events for line in ("BEGIN:VEVENT", *event.split("|"), "END:VEVENT")]
    return "\r\n".join(["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:test", *lines, "END:VCALENDAR", ""]).encode()


def event(uid, day, start, end, more=""):
    times = f"DTSTART;TZID=Europe/Skopje:202703{day:02}T{start}00|DTEND;TZID=Europe/Skopje:202703{day:02}T{end}00"
    return f"UID:{uid}|{times}" + f"|{more}" * bool(more)


class FakeCalendar(FakeServer):
    reply = Reply(404)

    def answer(self, request):
        return self.reply


def imported(clinic, path, content, staff=None):
    path.write_bytes(content)
    with clinic.writing() as session:
        return store_diary(session, clinic.business, read_diary(path, clinic.business, staff, NOW), NOW)


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    "content",
    [
        "name,phone,service,staff,starts_at\n"
        "Миа Ристова,+38970111222,cleaning,vera,2027-03-04T10:00:00+01:00\n".encode(),
        "Diary, March\r\n\r\nDate;Time;Patient;Mobile;Treatment;Doctor\r\n"
        "04.03.2027;10.00;Миа Ристова;070 111 222;Чистење заби;Dr Ilieva\r\n;;;;;\r\n".encode("cp1251"),
        "DATE\tSTART\tEND\tNAME\tPHONE\tSERVICE\n"
        "4/3/2027\t10:00 AM\t10:45 AM\tМиа Ристова\t070111222\tTeeth cleaning\n".encode("utf-16"),
    ],
)
def test_a_table_is_read_as_people_save_it(clinic, tmp_path, content):
    assert imported(clinic, tmp_path / "diary.csv", content).rejected == []
    assert clinic.booked() == [("cleaning", at(4, 10), "Миа Ристова")]
    assert [(one.phone, one.staff, one.ends_at) for one in clinic.rows(Booking)] == [(MIA, "vera", at(4, "10:45"))]


def test_bad_rows_are_named_and_the_rest_can_be_imported_again(clinic, tmp_path):
    rows = [
        "A,cleaning,2027-03-04 10:00",
        "B,cleaning,2027-03-04 10:30",
        "C,cleaning,2027-03-04",
        "D,massage,2027-03-05 10:00",
        "E,checkup,2027-03-05 11:00",
    ]
    content = "\n".join(["name,service,start", *rows]).encode()
    result = imported(clinic, tmp_path / "diary.csv", content)
    problems = dict(result.rejected)
    assert result.added == 1
    assert [
        "overlaps" in problems["line 3"],
        "not a date" in problems["line 4"],
        "massage" in problems["line 5"],
        "with whom" in problems["line 6"],
    ] == [True] * 4
    again = imported(clinic, tmp_path / "diary.csv", content, "vera")
    assert (again.added, again.unchanged) == (1, 1)


def test_a_calendar_is_imported_and_follows_later_changes(clinic, tmp_path):
    mia = "SUMMARY:Teeth cleaning - Mia Ristova|DESCRIPTION:tel 070 111 222"
    away = "UID:3|DTSTART;VALUE=DATE:20270305|SUMMARY:Conference"
    path = tmp_path / "diary.ics"
    imported(clinic, path, calendar(event(1, 4, 1000, 1045, mia), event(2, 4, 1100, 1130, "SUMMARY:Leo"), away), "vera")
    assert clinic.booked() == [("cleaning", at(4, 10), "Mia Ristova"), ("", at(4, 11), "Leo")]
    assert (clinic.rows(Booking)[0].phone, free(clinic, 5)) == (MIA, [])
    result = imported(
        clinic, path, calendar(event(1, 4, 1100, 1145, mia), event(2, 4, 1100, 1130, "STATUS:CANCELLED"), away), "vera"
    )
    assert (result.changed, result.rejected, clinic.booked()) == (2, [], [("cleaning", at(4, 11), "Mia Ristova")])


def test_a_subscribed_calendar_blocks_its_recurring_events_but_not_its_free_ones(clinic):
    weekly = event(1, 2, "0900", 1300, "RRULE:FREQ=WEEKLY|EXDATE;TZID=Europe/Skopje:20270316T090000")
    with FakeCalendar() as fake:
        fake.reply = Reply(
            200,
            calendar(
                weekly, event(2, 3, "0900", 1300, "TRANSP:TRANSPARENT"), event(3, 4, "0900", 1300, "STATUS:CANCELLED")
            ),
        )
        busy.subscribe(clinic.app.database, clinic.business, "vera", f"{fake.url}/secret.ics", clinic.app.vault, NOW)
        assert [free(clinic, day)[0] for day in (2, 3, 4, 9, 16, 30)] == [
            "14:00",
            "09:00",
            "09:00",
            "14:00",
            "09:00",
            "14:00",
        ]

        fake.reply = Reply(200, b"<html>Sign in</html>")
        assert "not a whole iCalendar" in busy.refresh(clinic.app.database, 1, clinic.app.vault, NOW).problem
        assert free(clinic, 2)[0] == "14:00"
        fake.reply = Reply(200, calendar())
        assert busy.refresh(clinic.app.database, 1, clinic.app.vault, NOW).problem is None
    assert clinic.rows(BusyTime) == []


def test_a_calendar_that_cannot_be_read_is_not_subscribed_to(clinic):
    with FakeCalendar() as fake, pytest.raises(KeepwordError, match=r"cannot be read.*404"):
        busy.subscribe(clinic.app.database, clinic.business, None, fake.url, clinic.app.vault, NOW)
    assert clinic.rows(busy.Subscription) == []


def test_a_feed_shows_one_persons_appointments_without_symptoms_and_only_to_its_link(office, tmp_path):
    imported(
        office,
        tmp_path / "a.csv",
        b'name,service,start,notes\n"Mia; BEGIN:VEVENT",checkup,2027-03-04 10:00,bleeding gums',
        "vera",
    )
    imported(office, tmp_path / "a.ics", calendar(event(1, 4, 1100, 1130, "SUMMARY:Leo abscess")), "vera")
    office.book(at(2, 15), staff="besim", name="Somebody Else")
    with office.writing() as session:
        old = feed_path(session, office.business, "vera", office.app.vault)
        path = feed_path(session, office.business, "vera", office.app.vault, renew=True)
    content = office.web.get(path).content
    events = icalendar.Calendar.from_ical(content).walk("VEVENT")
    assert [one.start for one in events] == [at(4, 10), at(4, 11)]
    assert events[0]["SUMMARY"] == "Check-up: Mia; BEGIN:VEVENT"
    assert not any(word in content for word in (b"bleeding", b"abscess", b"Somebody"))
    assert [office.web.get(link).status_code for link in (old, "/calendar/x.ics")] == [404, 404]


def test_one_date_settles_the_order_for_the_file_and_times_are_read_as_a_diary_means_them(clinic, tmp_path):
    rows = "03/04/2027,11:00-12:00,Mia,Ristova,\n03/15/2027,2:30,Leo,Markov,\n03/16/2027,10:00,Ana,Ilieva,Yes\n"
    content = "Date,Time,First name,Last name,Cancelled,Service\n" + rows.replace("\n", ",cleaning\n")
    assert imported(clinic, tmp_path / "diary.csv", content.encode()).rejected == []
    assert clinic.booked() == [("cleaning", at(4, 11), "Mia Ristova"), ("cleaning", at(15, "14:30"), "Leo Markov")]
    assert clinic.rows(Booking)[0].ends_at == at(4, 12)


def test_a_moved_series_and_a_swap_are_followed(clinic, tmp_path):
    def file(series, first, second):
        return calendar(
            event("s", 5, f"{series}00", f"{series}30", "SUMMARY:Check-up Sam|RRULE:FREQ=WEEKLY;COUNT=2"),
            event(
                "a", 4, f"{first}00", f"{first}30", "SUMMARY:Check-up Ana|DESCRIPTION:DOB 07.01.1985 phone 070111222"
            ),
            event("b", 4, f"{second}00", f"{second}30", "SUMMARY:Check-up Bo"),
        )

    imported(clinic, tmp_path / "a.ics", file(10, 10, 11), "vera")
    assert imported(clinic, tmp_path / "a.ics", file(11, 11, 10), "vera").rejected == []
    assert sorted(one[1:] for one in clinic.booked()) == [
        (at(4, 10), "Bo"),
        (at(4, 11), "Ana"),
        (at(5, 11), "Sam"),
        (at(12, 11), "Sam"),
    ]
    assert {one.phone for one in clinic.rows(Booking)} == {MIA, None}
