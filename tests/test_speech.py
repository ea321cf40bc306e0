import os
import subprocess

import pytest

from keepword.errors import KeepwordError
from keepword.settings import Settings
from keepword.speech import SpeechFailed
from keepword.speech.hearing import build_transcriber
from tests.payloads import green_file

needs_whisper = pytest.mark.skipif("WHISPER_FOLDER" not in os.environ, reason="`make test-speech` converts a model")


def voice_note(words, folder):
    """Opus in Ogg, as WhatsApp sends it."""
    import av

    subprocess.run(["espeak-ng", "-s", "140", "-w", folder / "note.wav", words], check=True)
    with av.open(folder / "note.wav") as source, av.open(folder / "note.ogg", "w") as target:
        stream = target.add_stream("libopus", rate=48_000)
        for frame in (*source.decode(audio=0), None):
            target.mux(stream.encode(frame))
    return (folder / "note.ogg").read_bytes()


@needs_whisper
def test_a_spoken_promise_reaches_the_list_through_local_whisper(desk, tmp_path):
    desk.app.settings.speech = f"local:{os.environ['WHISPER_FOLDER']}"
    fake = desk.connect()
    fake.files["note"] = voice_note("Hello. I will send you the documents tomorrow.", tmp_path)
    desk.they_say(green_file("audio", f"{fake.url}/files/note"))
    assert [(item.party.name, item.deadline) for item in desk.items()] == [("Dana", "tomorrow")]


@needs_whisper
def test_a_file_that_is_no_audio_is_not_tried_again():
    with pytest.raises(SpeechFailed, match="not audio") as failure:
        build_transcriber(Settings(speech=f"local:{os.environ['WHISPER_FOLDER']}"))(b"a letter", None)
    assert not failure.value.may_pass


def test_a_folder_with_no_model_is_a_failure_that_shows(tmp_path):
    with pytest.raises(SpeechFailed, match="could not be loaded"):
        build_transcriber(Settings(speech=f"local:{tmp_path}"))(b"OggS", None)


@pytest.mark.parametrize(("speech", "cause"), [("whisper", "must be"), ("elevenlabs", "KEEPWORD_SPEECH_KEY")])
def test_a_wrong_setting_is_named(speech, cause, monkeypatch):
    monkeypatch.delenv("ELEVENLABS_API_KEY", raising=False)
    with pytest.raises(KeepwordError, match=cause):
        build_transcriber(Settings(speech=speech))
