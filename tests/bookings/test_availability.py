from datetime import UTC, date, timedelta
from itertools import pairwise

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from keepword.bookings import busy, diary
from keepword.bookings.availability import Availability
from keepword.bookings.tables import Hold
from keepword.business.hours import Span, minutes_of
from tests.clinic import NOW, SETUP, at


def free(clinic, day, service="checkup", staff="vera", now=NOW, month=3):
    with clinic.app.database.reading() as session:
        times = Availability(session, clinic.business, clinic.business.profile.service(service), now, staff=staff)
        return [f"{slot.starts_at:%H:%M}" for slot in times.between(date(2027, month, day), date(2027, month, day))]


def with_service(**keys):
    return [SETUP["services"][0] | keys, SETUP["services"][1]]


def test_an_appointment_fits_inside_the_hours_and_around_the_break(clinic):
    times = free(clinic, 2, "cleaning")
    assert (times[0], times[-1]) == ("09:00", "17:15")
    assert times[times.index("12:15") + 1] == "14:00"


def test_nothing_is_free_on_a_closed_day_or_outside_a_staff_members_own_hours(clinic):
    assert free(clinic, 6) == free(clinic, 10) == free(clinic, 3, staff="besim") == []
    assert free(clinic, 2, staff="besim")[0] == "14:00"
    assert free(clinic, 2, "cleaning", staff="besim") == []


def test_a_staff_members_break_notice_and_time_off_are_kept(clinic):
    clinic.set_up(staff=[{"id": "vera", "breaks": ["10:00-11:00"]}], booking={"notice_minutes": 90})
    with clinic.writing() as session:
        busy.take_off(session, clinic.business, "vera", Span(at(1, 12), at(1, "17:30")))
    assert free(clinic, 1) == ["09:30", "11:00", "11:15", "11:30", "17:30"]


def test_a_buffer_keeps_appointments_apart_in_either_order(clinic):
    clinic.set_up(services=with_service(buffer_minutes=15))
    clinic.book(at(2, 10))
    assert free(clinic, 2)[:3] == ["09:00", "09:15", "10:45"]


def test_a_shared_room_is_taken_for_everyone(clinic):
    clinic.set_up(services=with_service(rooms=["chair"]))
    clinic.book(at(2, 14), room="chair")
    assert free(clinic, 2, staff="besim")[0] == "14:30"
    with pytest.raises(diary.SlotTaken):
        clinic.book(at(2, 14), staff="besim", room="chair")
    clinic.set_up(services=with_service(rooms=["chair", "second chair"]))
    assert free(clinic, 2, staff="besim")[0] == "14:00"


def test_opening_time_follows_the_clock_when_it_changes(clinic):
    before, after = clinic.book(at(26, 9)), clinic.book(at(29, 9))
    assert (before.starts_at.astimezone(UTC).hour, after.starts_at.astimezone(UTC).hour) == (8, 7)
    assert free(clinic, 26)[0] == free(clinic, 29)[0] == "09:30"


def test_the_hour_that_is_skipped_is_not_offered_and_the_one_that_repeats_is_offered_once(clinic):
    clinic.set_up(hours={"sun": ["01:00-04:00"]}, booking={"step_minutes": 30})
    assert free(clinic, 28) == ["01:00", "01:30", "03:00", "03:30"]
    assert free(clinic, 31, month=10) == ["01:00", "01:30", "02:00", "02:30", "03:00", "03:30"]


@pytest.mark.parametrize(
    ("written", "minutes"),
    [("9:00 – 13.30", (540, 810)), ("9-5", (540, 1020)), ("8am-12pm", (480, 720)), ("22:00-02:00", (1320, 1560))],
)
def test_hours_are_read_as_people_write_them(written, minutes):
    assert minutes_of(written) == minutes


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.sampled_from(["checkup", "cleaning"]), st.integers(0, 40)), min_size=5, max_size=25))
def test_whatever_is_offered_can_be_booked(clinic, wishes):
    clinic.set_up(services=with_service(buffer_minutes=10, rooms=["chair"]))
    with clinic.writing() as session:
        diary.remove(session, diary.Booking.id > 0)
        for number, (service, place) in enumerate(wishes):
            times = Availability(session, clinic.business, clinic.business.profile.service(service), NOW)
            if slots := list(times.between(date(2027, 3, 2), date(2027, 3, 2))):
                who = diary.Customer(name="Leo", phone=None)
                diary.book(
                    session,
                    clinic.business,
                    service,
                    slots[place % len(slots)],
                    who,
                    NOW,
                    key=str(number),
                    origin="file",
                )
    holds = sorted((one.resource_id, one.starts_at, one.ends_at) for one in clinic.rows(Hold))
    assert len(holds) >= 5
    assert all(one[0] != other[0] or other[1] - one[2] >= timedelta() for one, other in pairwise(holds))
