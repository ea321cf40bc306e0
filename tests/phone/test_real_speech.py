"""Whisper hears what Piper says, through 8 kHz mu-law."""

import wave

import pytest

from keepword.speech import RATE, as_wav
from keepword.speech.hearing import Expectation
from tests.callers import CALLERS
from tests.clinic import MIA
from tests.phones import PUBLIC_URL, Phones, voiced

pytestmark = [pytest.mark.parametrize("database", ["sqlite"], indirect=True), pytest.mark.xdist_group("phone")]


@pytest.fixture
def phones(app, whole_encoder, whisper):
    app.whole_encoder = whole_encoder
    with Phones(app, speech=whisper, voice="piper") as phones:
        phones.set_up(languages=["en"])
        yield phones


def test_a_spoken_booking_is_in_the_diary_and_its_confirmation_is_speech(phones):
    caller = CALLERS[0]
    twilio = phones.ring_with(caller.script(phones, "en_US-john-medium"))
    assert [(service, start) for service, start, _ in phones.booked()] == [(caller.service, caller.when)]
    after_the_yes = len(twilio.sides[0].rstrip(b"\0")) // 2 * 2
    ending = as_wav(bytes(twilio.sides[1][after_the_yes:]))
    assert "reference" in phones.app.transcriber(ending, "audio/wav", Expectation(["en"], [])).text.lower()


def test_the_command_plays_a_file_a_script_and_a_key(phones, keepword, monkeypatch, tmp_path):
    monkeypatch.setenv("KEEPWORD_VOICE", "piper")
    monkeypatch.setenv("KEEPWORD_PUBLIC_URL", PUBLIC_URL)
    (tmp_path / "a.wav").write_bytes(as_wav(voiced("Is there any parking near the clinic?")))
    options = ("--url", phones.url, "--out", tmp_path / "call.wav", "--phone", MIA)
    ran = keepword("call", tmp_path / "a.wav", "Can I pay by credit card?", "0", *options)
    assert "six free parking spaces" in ran.out
    assert "cash or by card" in ran.out
    assert "transferred" in ran.err
    with wave.open(str(tmp_path / "call.wav")) as recording:
        assert recording.getnchannels() == 2
        assert recording.getnframes() > 15 * RATE
    (tmp_path / "b.wav").write_text("a letter")
    assert "not a WAV file" in keepword("call", tmp_path / "b.wav", *options).refusal
