import subprocess
import sys
from collections import Counter
from contextlib import ExitStack

import pytest
from sqlalchemy import insert, update
from sqlalchemy.exc import IntegrityError

from keepword.bookings import diary
from keepword.bookings.availability import Slot
from keepword.bookings.tables import Booking, Hold
from tests.clinic import NOW, at


def test_the_database_itself_refuses_an_overlap(clinic):
    clinic.book(at(2, 10))
    clinic.book(at(2, "10:30"))
    first, second = clinic.rows(Hold)
    same = {name: getattr(first, name) for name in ("business_id", "booking_id", "resource_id")}
    for statement in (
        insert(Hold).values(**same, starts_at=at(2, "9:45"), ends_at=at(2, "10:01")),
        update(Hold).filter_by(id=second.id).values(starts_at=at(2, "10:29")),
    ):
        with pytest.raises(IntegrityError, match="no_overlap"), clinic.writing() as session:
            session.execute(statement)


def test_a_move_to_a_taken_time_keeps_the_old_one(clinic):
    clinic.book(at(2, 10))
    mine = clinic.book(at(2, 11), name="Mia")
    with clinic.writing() as session, pytest.raises(diary.SlotTaken):
        diary.move(session, clinic.business, session.get(Booking, mine.id), Slot(at(2, "10:15"), "vera"), NOW)
    assert [hold.starts_at for hold in clinic.rows(Hold)] == [at(2, 10), at(2, 11)]
    assert clinic.booked()[1] == ("checkup", at(2, 11), "Mia")


def test_a_move_may_overlap_its_own_old_time_and_a_cancellation_frees_it(clinic):
    mine = clinic.book(at(2, 10))
    with clinic.writing() as session:
        diary.move(session, clinic.business, session.get(Booking, mine.id), Slot(at(2, "10:15"), "vera"), NOW)
    assert [hold.starts_at for hold in clinic.rows(Hold)] == [at(2, "10:15")]
    with clinic.writing() as session:
        diary.cancel(session, session.get(Booking, mine.id), NOW)
    clinic.book(at(2, "10:15"), name="Mia")
    assert clinic.booked() == [("checkup", at(2, "10:15"), "Mia")]


def test_the_same_key_books_once(clinic):
    assert clinic.book(at(2, 10)).reference == clinic.book(at(2, 10)).reference
    assert len(clinic.booked()) == 1


def test_of_fifty_clients_in_five_processes_exactly_one_gets_the_slot(clinic):
    with ExitStack() as stack:
        command = [sys.executable, "-m", "tests.bookings.racer"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        racers = [stack.enter_context(subprocess.Popen([*command, str(number)], **pipes)) for number in range(5)]
        assert [racer.stdout.readline() for racer in racers] == ["ready\n"] * 5
        for racer in racers:
            print(file=racer.stdin, flush=True)
        outcomes = Counter(word for racer in racers for word in racer.stdout.read().split())
    assert outcomes == {"won": 1, "lost": 49}
    assert len(clinic.booked()) == 1


def test_staff_book_move_and_cancel_from_the_command_line(clinic, keepword):
    [added] = keepword(
        "bookings", "add", "cleaning", "2027-03-02T10:00", "--name", "Mia", "--phone", "070 111 222", "--json"
    ).json
    assert {key: added[key] for key in ("service", "staff", "starts_at", "phone", "status")} == {
        "service": "cleaning",
        "staff": "vera",
        "starts_at": "2027-03-02T10:00:00+01:00",
        "phone": "+38970111222",
        "status": "booked",
    }
    assert (
        "the next free one is 2027-03-02 10:45"
        in keepword("bookings", "add", "cleaning", "2027-03-02T10:30", "--name", "Leo").refusal
    )
    assert (
        keepword("bookings", "move", added["reference"], "2027-03-03 09:00", "--json")
        .json[0]["starts_at"]
        .startswith("2027-03-03T09")
    )
    assert added["reference"] in keepword("bookings", "time-off", "2027-03-03", "--staff", "Vera").out
    keepword("bookings", "cancel", added["reference"].lower())
    assert [one["status"] for one in keepword("bookings", "--json").json] == ["cancelled"]
