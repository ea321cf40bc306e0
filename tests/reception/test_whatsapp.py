from datetime import timedelta

import pytest

from keepword.bookings.tables import Booking
from keepword.business.tables import Mode
from keepword.commitments.listing import View
from keepword.outbox.tables import OutboxRow
from keepword.reception import conversations, notes, whatsapp
from keepword.reception.tables import Turn
from keepword.speech.hearing import Transcript
from tests.clinic import BOSS, MIA, at
from tests.fakes.cloud_api import error
from tests.payloads import cloud_message, wati
from tests.reception.test_dialogue import ALL_AT_ONCE

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


def tap(title):
    return {"type": "interactive", "interactive": {"type": "button_reply", "button_reply": {"id": "1", "title": title}}}


def post(office, text, moment=None):
    assert office.post("cloud-api", cloud_message(MIA, text, moment or office.tick(seconds=1))).status_code == 200


def test_a_burst_gets_one_reply_and_the_buttons_lead_to_a_booking(office):
    office.app.settings.quiet_seconds = 3
    for text in ("hi", "I need a check-up", "thursday morning"):
        post(office, text)
        office.work()
    assert office.cloud.sent == []
    office.work(seconds=3)
    office.app.settings.quiet_seconds = 0
    [offer] = office.cloud.sent
    assert offer.choices == ["Thu 4/3 09:00", "Thu 4/3 10:00", "Thu 4/3 11:00"]
    office.write(tap(offer.choices[1]))
    [read_back] = office.write("Mia Ristova")
    office.write(tap(read_back.choices[0]), context={"id": read_back.id})
    assert office.booked() == [("checkup", at(4, 10), "Mia Ristova")]
    assert office.items() == office.items(View.UNANSWERED) == []


@on_sqlite
def test_many_choices_go_out_as_a_list(office):
    office.set_up(services=[{"id": name} for name in ("haircut", "colour", "massage", "manicure")], staff=[])
    [reply] = office.write("I'd like to book an appointment")
    assert (office.cloud.requests[-1].json["interactive"]["type"], len(reply.choices)) == ("list", 4)


def test_a_webhook_that_comes_twice_and_a_job_that_runs_twice_answer_once(office):
    body = cloud_message(MIA, "is there parking?", office.tick())
    office.post("cloud-api", body)
    office.work("events")
    reception, think = office.app.reception, office.app.reception.think

    def think_while_another_worker_answers(*arguments):
        reception.think = think
        thought = think(*arguments)
        office.work("reception")
        return thought

    reception.think = think_while_another_worker_answers
    whatsapp.answer_chat(office.app.database, reception, 1, office.now)
    office.deliver("cloud-api", body)
    assert len(office.cloud.sent) == len(office.rows(Turn)) == 1


@on_sqlite
def test_a_yes_from_before_the_read_back_or_to_an_older_one_books_nothing(office):
    post(office, ALL_AT_ONCE)
    office.work("events", "reception")
    post(office, "yes")
    office.work("events", "reception")
    office.work()
    [_] = office.write("no, make it 3")
    [again] = office.write(tap("Yes"), context={"id": office.cloud.sent[0].id})
    assert (office.booked(), "15:00" in again.text) == ([], True)


def test_messages_from_before_the_number_was_connected_are_not_answered_and_late_ones_are(office):
    post(office, "is there parking?", office.now - timedelta(minutes=1))
    office.work(hours=5)
    assert office.cloud.sent == []
    post(office, "can I pay by card?", office.now - timedelta(hours=3))
    office.work()
    assert ["by card" in sent.text for sent in office.cloud.sent] == [True]


@on_sqlite
def test_a_message_too_late_for_whatsapps_window_goes_to_the_owner(office):
    post(office, "is there parking?", office.tick())
    office.work(days=2)
    assert [row.address for row in office.rows(OutboxRow)] == [BOSS]
    assert "too late" in office.items()[0].action


@on_sqlite
def test_modes(office, keepword):
    keepword("reception", "mode", "after-hours")
    office.now = at(1, 10)
    assert office.write("is there parking?") == []
    office.now = at(1, 20)
    assert len(office.write("is there parking?")) == 1
    keepword("reception", "mode", "off")
    assert office.write("can I pay by card?") == []


@on_sqlite
def test_wati_is_off_until_it_is_switched_on_and_then_numbers_the_choices(office):
    fake = office.connect("wati", reception=None)
    fake.in_window.add(MIA[1:])
    office.deliver("wati", wati(MIA, "hello", office.tick()))
    assert fake.sent == []
    fake = office.connect("wati", reception=Mode.ALWAYS)
    fake.in_window.add(MIA[1:])
    office.deliver("wati", wati(MIA, "a check-up on Thursday please", office.tick()))
    assert "2) Thursday" in fake.sent[0].text


def test_a_handoff_tells_the_owner_and_makes_one_callback(office):
    push = office.connect_push()
    office.write("I'd like a check-up")
    [reply] = office.write("can someone call me back please? I want to talk to a person")
    assert office.write("hello?? are you there") == []
    assert "asked a person" in reply.text
    [callback] = office.items()
    assert (callback.party.kind, callback.messages[0].text.startswith("can someone")) == ("me", True)
    assert all(words in push.requests[0].body.decode() for words in (MIA, "asked for a person", "like a check-up"))


def test_the_reply_the_notice_and_the_callback_commit_together(office, monkeypatch):
    post(office, "I want to talk to a person")
    office.work("events")
    with monkeypatch.context() as patch:
        patch.setattr(notes, "queue_for_owner", lambda *_: 1 / 0)
        whatsapp.answer_chat(office.app.database, office.app.reception, 1, office.now)
    assert office.items() == office.rows(OutboxRow) == office.rows(Turn) == []
    office.work(seconds=1)
    assert (len(office.items()), len(office.rows(OutboxRow))) == (1, 2)


@on_sqlite
def test_a_turn_that_can_never_be_stored_is_left_to_the_owner(office, monkeypatch):
    monkeypatch.setattr(conversations, "record", lambda *_: 1 / 0)
    office.write("is there parking?")
    for _ in range(3):
        office.work(seconds=1)
    assert [(row.address, "could not answer Mia" in row.text) for row in office.rows(OutboxRow)] == [(BOSS, True)]


@on_sqlite
def test_a_yes_to_what_staff_wrote_since_the_read_back_books_nothing(office):
    office.write(ALL_AT_ONCE)
    office.staff_write("Have you been here before?")
    office.tick(hours=5)
    office.write("yes")
    assert office.booked() == []


def test_staff_answering_from_the_phone_silence_it_until_they_hand_back(office, keepword):
    post(office, "is there parking?")
    office.work("events", "reception")
    office.staff_write("Hello Mia, Vera here")
    assert office.write("can I pay by card?") == office.cloud.sent == []
    assert "194" in office.write("I can't breathe")[0].text
    keepword("reception", "release", MIA)
    assert len(office.write("can I pay by card?")) == 1
    office.staff_write("Anything else?")
    office.tick(hours=4)
    assert len(office.write("is there parking?")) == 1


@on_sqlite
def test_what_it_cannot_read_is_handed_over_and_a_voice_note_is_answered(office):
    office.cloud.files |= {"1": b"picture", "2": b"sound"}
    assert office.write({"type": "sticker", "sticker": {"id": "1"}}) == []
    assert "cannot read" in office.write({"type": "image", "image": {"id": "1"}})[0].text
    office.app.transcriber = lambda *_: Transcript("is there parking?")
    office.write({"type": "audio", "audio": {"id": "2"}})
    office.work(seconds=1)
    assert "six free parking" in office.cloud.sent[-1].text
    assert len(office.items()) == 1


@on_sqlite
def test_a_customers_promise_still_reaches_the_list(office):
    office.write("I'll send you the insurance form tomorrow")
    assert ("Mia", "waiting") in office.brief()


class TestReminders:
    @pytest.fixture(autouse=True)
    def booked(self, office):
        office.cloud.add_template("keepword_reminder_en", "Hello {{1}}, see {{2}} on {{3}}. Confirm or cancel.")
        office.work("checks", hours=7)
        office.book(at(4, 10), MIA, "Mia")

    def remind(self, office):
        office.now = at(3, "9:59")
        office.work()
        assert office.cloud.sent == []
        office.work(minutes=1)
        office.work(hours=1)
        return office.cloud.sent

    def test_one_goes_out_the_day_before_and_a_yes_confirms(self, office):
        [reminder] = self.remind(office)
        assert "4 March at 10:00" in reminder.text
        assert "confirmed" in office.write("I'll be there")[0].text
        assert office.rows(Booking)[0].confirmed_at

    @on_sqlite
    def test_a_no_cancels_after_a_read_back(self, office):
        self.remind(office)
        assert "Shall I cancel" in office.write("no")[0].text
        office.write("yes")
        assert office.booked() == []

    @on_sqlite
    @pytest.mark.parametrize("line", ["sorry, wrong button, yes I'm coming", "да, доаѓам", "po, do të vij"])
    def test_saying_that_one_will_come_is_no_yes_to_the_cancellation(self, office, line):
        self.remind(office)
        office.write("no")
        office.write(line)
        assert len(office.booked()) == 1

    @on_sqlite
    def test_the_answer_counts_in_opening_hours_and_over_an_abandoned_request(self, office):
        office.now = at(3, "7:00")
        office.write("I want a cleaning next week")
        office.cloud.sent.clear()
        with office.writing() as session:
            session.merge(office.cloud.connection).reception = Mode.AFTER_HOURS
        self.remind(office)
        assert "Shall I cancel" in office.write("no")[0].text

    @on_sqlite
    def test_what_comes_with_the_yes_reaches_the_owner(self, office):
        self.remind(office)
        office.write("Yes I'm coming, please tell the doctor I started taking warfarin")
        assert office.rows(Booking)[0].confirmed_at
        assert "warfarin" in office.items()[0].context

    @on_sqlite
    def test_none_goes_to_someone_who_opted_out(self, office):
        assert "no more reminders" in office.write("STOP")[0].text
        office.cloud.sent.clear()
        assert self.remind(office) == []

    @on_sqlite
    def test_one_that_waits_is_dropped_when_the_appointment_is_cancelled(self, office, keepword):
        office.now = at(3, 10)
        office.work("clock")
        keepword("bookings", "cancel", office.rows(Booking)[0].reference)
        office.work()
        assert (office.sends(), office.cloud.sent) == ([(MIA, "cancelled")], [])


@on_sqlite
def test_a_no_that_came_while_reception_was_off_duty_still_stops_the_booking(office):
    with office.writing() as session:
        session.merge(office.cloud.connection).reception = Mode.AFTER_HOURS
    office.write(ALL_AT_ONCE)
    for clock, line in (("9:10", "no, don't book it"), ("13:10", "ok")):
        office.now = at(1, clock)
        office.write(line)
    assert office.booked() == []


@on_sqlite
def test_the_first_reply_that_arrives_discloses(office):
    office.cloud.failures.append(error(131026))
    assert office.write("hello") == []
    assert "AI" in office.write("is there parking?")[0].text
