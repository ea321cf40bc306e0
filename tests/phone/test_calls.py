import json
import subprocess
import sys

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from keepword.bookings.tables import Booking
from keepword.channels import twilio as contract
from keepword.commitments.tables import Commitment
from keepword.phone import dialogue
from keepword.phone.abilities import shortcomings
from keepword.reception.tables import Conversation
from tests.clinic import BOSS, LEO, MIA, at
from tests.console import client_of, ok
from tests.fakes.server import Reply
from tests.phones import AUTH_TOKEN, NUMBER, PUBLIC_URL, Phones
from tests.processes import wait_for

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)
pytestmark = pytest.mark.xdist_group("phone")
TO_READ_BACK = ("I would like to book a check-up tomorrow at 10 a.m.", "My name is Mia Petrova.")
BOOKED = [("checkup", at(2, 10), "Mia Petrova")]
ANSWER = PUBLIC_URL + contract.PATH


@pytest.fixture
def phones(app, whole_encoder):
    app.whole_encoder = whole_encoder
    with Phones(app) as phones:
        yield phones


def callbacks(phones):
    return [f"{one.action} {one.context}" for one in phones.rows(Commitment)]


def test_a_caller_books_and_gets_it_in_writing(phones):
    phones.write("hello")
    phones.ring(*TO_READ_BACK, "Yes.")
    assert phones.booked() == BOOKED
    reference = phones.rows(Booking)[0].reference
    assert "AI" in phones.speech.said[0]
    assert "recorded" in " ".join(phones.speech.said[:2])
    assert "Tuesday the 2nd of March at 10 A.M." in phones.said
    assert ", ".join(reference) in phones.said
    assert {("keyterms", "Teeth cleaning"), ("keyterms", "Dr Vera Ilieva")} <= set(phones.speech.forms[0])
    phones.work()
    assert reference in phones.cloud.sent[-1].text
    assert not callbacks(phones)

    staff = client_of(phones, "staff")
    (call,) = ok(staff.get("/api/conversations"))["items"]
    assert call["is_call"]
    assert TO_READ_BACK[1] in staff.get(f"/conversations/{call['id']}").text


@on_sqlite
def test_key_one_confirms_and_nothing_is_sent_where_whatsapp_forbids_it(phones):
    phones.ring("1", *TO_READ_BACK, "1", "1")
    phones.work()
    assert (phones.booked(), phones.cloud.sent) == (BOOKED, [])


@on_sqlite
def test_at_most_three_times_are_read_out(phones):
    phones.ring("I need a check-up tomorrow", "The second one.", "Mia Petrova", "yes")
    offer = next(one for one in phones.speech.said if "A.M." in one)
    assert offer.count(".M.") == 3
    assert len(phones.booked()) == 1


@on_sqlite
def test_a_yes_over_the_read_back_clears_the_audio_and_books_nothing_yet(phones):
    twilio, seen = phones.twilio(), []

    def slowly():
        twilio.is_playing_slowly = True

    first, name = TO_READ_BACK
    phones.ring(first, slowly, name, "Yes.", lambda: seen.extend(phones.booked()), "Yes.", twilio=twilio)
    assert twilio.events.count("clear") == 1
    assert (seen, phones.booked()) == ([], BOOKED)


@on_sqlite
def test_talking_over_the_confirmation_neither_cancels_nor_repeats_it(phones):
    twilio = phones.twilio()
    phones.ring(*TO_READ_BACK, lambda: setattr(twilio, "is_playing_slowly", True), "Yes.", "Yes, yes.", twilio=twilio)
    assert "clear" in twilio.events
    assert phones.booked() == BOOKED


@on_sqlite
def test_a_hang_up_in_mid_booking_becomes_a_callback(phones):
    phones.ring(*TO_READ_BACK)
    (callback,) = callbacks(phones)
    assert all(part in callback for part in ("hung up", MIA, "check-up tomorrow"))
    assert phones.booked() == []


def test_a_transfer_that_nobody_answers_takes_a_message(phones):
    twilio = phones.ring("0", "Please ring me about the invoice.")
    assert twilio.dialled == [BOSS]
    assert twilio.verbs[-1].tag == "Hangup"
    (callback,) = callbacks(phones)
    assert "about the invoice" in callback


@on_sqlite
@pytest.mark.parametrize(
    ("rules", "form", "dialled"),
    [
        ({"transfer_to": LEO}, {}, [LEO]),
        ({"transfer_to": LEO}, {"ForwardedFrom": LEO}, [BOSS]),
        ({"forwarding_line": "070 000 099"}, {}, []),
    ],
)
def test_the_forwarding_line_is_never_dialled(phones, rules, form, dialled):
    phones.set_up(calls=rules)
    assert phones.ring("Can I talk to a person?", form=form).dialled == dialled
    assert "Nobody can answer" in phones.said


@on_sqlite
def test_an_emergency_hears_the_number_before_the_transfer(phones):
    twilio = phones.ring("My face is swollen and I can't breathe.")
    assert phones.said.index("1 9 4") < phones.said.index("Please hold")
    assert twilio.dialled == [BOSS]


@on_sqlite
@pytest.mark.parametrize("broken", ["hearing", "speaking"])
def test_a_speech_service_that_fails_leads_to_a_transfer(phones, broken):
    def fail():
        phones.speech.failures.extend([Reply(429)] * (broken == "hearing"))
        phones.speech.is_mute = broken == "speaking"

    twilio = phones.ring(TO_READ_BACK[0], fail, TO_READ_BACK[1])
    assert twilio.dialled == [BOSS]
    assert "call you back" in twilio.notes[-2]
    assert len(callbacks(phones)) == 1


@on_sqlite
def test_silence_is_prompted_twice_and_then_ends(phones, monkeypatch):
    monkeypatch.setattr(dialogue, "SECONDS_OF_SILENCE", 0.05)
    twilio = phones.ring(*[b""] * 5)
    assert phones.said.count("still there") == 2
    assert phones.said.endswith("Goodbye.")
    assert (twilio.verbs[-1].tag, callbacks(phones)) == ("Hangup", [])


@on_sqlite
def test_a_call_has_a_longest_length(phones):
    assert phones.ring(lambda: phones.tick(minutes=10), "Is there parking?").dialled == [BOSS]


@on_sqlite
def test_a_call_over_the_cap_goes_to_a_person(phones):
    phones.set_up(calls={"most_at_once": 1})
    first = phones.twilio()
    assert [first.post(ANSWER).tag, first.post(ANSWER).tag] == ["Connect", "Connect"]
    assert phones.ring(caller=LEO).dialled == [BOSS]
    first.post(f"{ANSWER}/after", CallStatus="completed")
    assert phones.twilio().post(ANSWER).tag == "Connect"


@on_sqlite
def test_caller_id_reaches_no_booking_without_its_reference(phones):
    booking = phones.book(at(3, 11), phone=MIA, name="Mia Petrova")
    phones.ring("When is my appointment?")
    assert "March" not in phones.said
    phones.ring("I want to cancel my appointment.", f"It is {', '.join(booking.reference)}.", "Yes.")
    assert phones.booked() == []


@on_sqlite
def test_a_withheld_number_is_asked_for(phones):
    phones.ring(*TO_READ_BACK, "070 111 222", "Yes.", caller="anonymous")
    assert "number is hidden" in phones.said
    assert [one.phone for one in phones.rows(Booking)] == [MIA]


@on_sqlite
def test_each_language_has_its_voice_and_one_that_has_none_is_reported(phones):
    assert [line.partition(";")[0] for line in shortcomings(phones.app, phones.business)] == [
        "Albanian cannot be heard or spoken",
        "Serbian cannot be spoken",
    ]
    phones.ring(("Добар ден, дали имате паркинг кај ординацијата?", "mkd"))
    assert "шест бесплатни" in phones.said
    assert phones.speech.requests[-1].path.endswith("/V2")
    assert phones.ring(("Dobar dan, hteo bih da zakažem pregled za sutra.", "srp")).dialled == [BOSS]
    assert "WhatsApp" in phones.said


def test_the_signature_is_that_of_twilios_worked_example():
    form = {"CallSid": "CA1234567890ABCDE", "Digits": "1234", "To": "+18005551212"}
    form = [*form.items(), ("From", "+14158675309"), ("Caller", "+14158675309")]
    for host in ("mycompany.com", "mycompany.com:443"):
        assert contract.is_signed(
            "RSOYDt4T1cUTdK1PDd93/VVr8B8=", "12345", f"https://{host}/myapp.php?foo=1&bar=2", form
        )


@on_sqlite
def test_a_bad_signature_starts_nothing(phones):
    form = {"CallSid": "CA1", "From": MIA, "To": NUMBER}
    for end in ("", "/after", "/dialled"):
        url, own = ANSWER + end, phones.url + contract.PATH + end
        wrong = (("other", url, form), (AUTH_TOKEN, own, form), (AUTH_TOKEN, url, form | {"From": LEO}))
        for shown in ("", *(contract.signature(token, place, signed.items()) for token, place, signed in wrong)):
            assert httpx.post(own, data=form, headers={"X-Twilio-Signature": shown}).status_code == 401
    assert phones.rows(Conversation) == []


@on_sqlite
def test_a_ticket_opens_one_stream_of_its_own_call(phones):
    twilio = phones.twilio()
    verb = twilio.post(ANSWER)

    def is_let_in(begin):
        with connect(f"ws{phones.url[4:]}{contract.PATH}/stream") as socket:
            begin(socket)
            try:
                return json.loads(socket.recv(60))["event"] == "media"
            except ConnectionClosed:
                return False

    assert not is_let_in(lambda socket: socket.send("[]"))
    assert not is_let_in(lambda socket: socket.send(b"\xff"))
    assert not is_let_in(lambda socket: phones.twilio().begin(socket, verb))
    assert is_let_in(lambda socket: twilio.begin(socket, verb))
    assert not is_let_in(lambda socket: twilio.begin(socket, verb))
    assert wait_for(lambda: len(phones.rows(Conversation)) == 1)


def test_the_core_does_not_import_pipecat():
    script = (
        "import sys, keepword.cli, keepword.web.server, keepword.worker.running; sys.exit('pipecat' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@on_sqlite
def test_a_stream_that_drops_while_the_caller_is_there_leads_to_a_transfer(phones):
    twilio = phones.ring("Is there parking?")
    assert twilio.post(f"{ANSWER}/after").text == BOSS
    assert phones.ring("Is there parking?").post(f"{ANSWER}/after", CallStatus="completed").tag == "Hangup"
    assert len(callbacks(phones)) == 1


@on_sqlite
def test_a_carrier_that_shows_the_forwarding_line_hides_the_caller(phones):
    phones.set_up(calls={"forwarding_line": LEO})
    phones.ring(*TO_READ_BACK, "070111222#", "Yes.", caller=LEO)
    assert [one.phone for one in phones.rows(Booking)] == [MIA]


@on_sqlite
def test_a_hidden_number_is_promised_no_callback(phones):
    phones.ring("Do you sell rabbit food?", caller="anonymous")
    assert "cannot call you back" in phones.said
    assert "a hidden number" in callbacks(phones)[0]


@on_sqlite
def test_a_cough_over_the_confirmation_has_it_said_again(phones):
    twilio = phones.twilio()
    phones.ring(*TO_READ_BACK, lambda: setattr(twilio, "is_playing_slowly", True), "Yes.", "...", twilio=twilio)
    assert ", ".join(phones.rows(Booking)[0].reference) in " ".join(phones.speech.said[-2:])
    assert "still there" not in phones.said


@on_sqlite
def test_the_emergency_number_is_heard_even_when_the_voice_fails(phones):
    twilio = phones.ring(lambda: setattr(phones.speech, "is_mute", True), "My face is swollen and I can't breathe.")
    assert "1 9 4" in twilio.notes[0]
    assert twilio.dialled == [BOSS]


@on_sqlite
def test_a_long_message_is_kept_to_its_end(phones):
    phones.ring("0", "It is about the invoice. " * 20 + "Ring 070 123 456.")
    assert "070 123 456" in callbacks(phones)[0]
