import pytest

from keepword.errors import KeepwordError
from keepword.settings import Settings
from keepword.speech import SpeechFailed, as_wav
from keepword.speech.hearing import build_transcriber
from tests.payloads import green_file
from tests.phones import voiced


def voice_note(words, folder):
    """Opus in Ogg, as WhatsApp sends it."""
    import av

    (folder / "note.wav").write_bytes(as_wav(voiced(words)))
    with av.open(folder / "note.wav") as source, av.open(folder / "note.ogg", "w") as target:
        stream = target.add_stream("libopus", rate=48_000)
        for frame in (*source.decode(audio=0), None):
            target.mux(stream.encode(frame))
    return (folder / "note.ogg").read_bytes()


@pytest.mark.xdist_group("phone")
@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_a_spoken_promise_reaches_the_list_through_local_whisper(desk, whisper, tmp_path):
    desk.app.settings.speech = whisper
    fake = desk.connect()
    fake.files["note"] = voice_note("Hello. I will send you the documents tomorrow.", tmp_path)
    desk.they_say(green_file("audio", f"{fake.url}/files/note"))
    assert [(item.party.name, item.deadline) for item in desk.items()] == [("Dana", "tomorrow")]


def test_a_file_that_is_no_audio_is_not_tried_again(whisper):
    with pytest.raises(SpeechFailed, match="not audio") as failure:
        build_transcriber(Settings(speech=whisper))(b"a letter", None)
    assert not failure.value.may_pass


def test_a_folder_with_no_model_is_a_failure_that_shows(tmp_path):
    with pytest.raises(SpeechFailed, match="could not be loaded"):
        build_transcriber(Settings(speech=f"local:{tmp_path}"))(b"OggS", None)


@pytest.mark.parametrize(("speech", "cause"), [("whisper", "must be"), ("elevenlabs", "KEEPWORD_SPEECH_KEY")])
def test_a_wrong_setting_is_named(speech, cause, monkeypatch):
    monkeypatch.delenv("ELEVENLABS_API_KEY", raising=False)
    with pytest.raises(KeepwordError, match=cause):
        build_transcriber(Settings(speech=speech))
