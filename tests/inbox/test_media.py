import pytest
from pydantic import SecretStr

from keepword.commitments.listing import View
from keepword.messages.tables import Attachment
from tests.fakes.server import Reply
from tests.fakes.speech import KEY, FakeSpeech, spoken
from tests.payloads import DANA, cloud_message, green_file, green_message, wati

REQUEST = "Can you send me the payslips by Friday?"


def picture(provider, fake, at):
    if provider == "green-api":
        return green_message(DANA, green_file("image", f"{fake.url}/files/77"), at)
    if provider == "wati":
        return wati(DANA, None, at, type="image", data=f"{fake.url}/1/api/file/showFile?fileName=77")
    return cloud_message(DANA, {"type": "image", "image": {"id": "77", "mime_type": "image/jpeg"}}, at)


@pytest.mark.parametrize("provider", ["green-api", "cloud-api", "360dialog", "wati"])
def test_an_incoming_file_is_fetched_and_can_be_saved(desk, keepword, tmp_path, provider):
    fake = desk.connect(provider)
    fake.files["77"] = bytes(range(256))
    desk.deliver(provider, picture(provider, fake, desk.now))
    [message] = keepword("messages", "--json").json
    assert (message["kind"], message["file"]["size"]) == ("media", 256)
    keepword("file", message["id"], tmp_path / "saved")
    assert (tmp_path / "saved").read_bytes() == fake.files["77"]


def test_a_file_past_the_limit_is_left_with_its_reason(desk, keepword, tmp_path):
    fake = desk.connect()
    desk.app.settings.media_limit_mb, fake.files["77"] = 1, bytes(2**20 + 1)
    desk.deliver("green-api", picture("green-api", fake, desk.now))
    assert "larger than 1 MB" in keepword("file", 1, tmp_path / "saved").refusal


@pytest.mark.parametrize("link", ["{url}/files/expired", "file:///no/such/file", "{elsewhere}/files/77"])
def test_a_dead_or_private_link_is_replaced_by_asking_the_provider(desk, link):
    fake = desk.connect()
    fake.files |= {"A": b"asked for", "77": b"must not be fetched"}
    link = link.format(url=fake.url, elsewhere=fake.url.replace("127.0.0.1", "localhost"))
    desk.they_say(green_file("image", link), id="A")
    assert [one.size for one in desk.rows(Attachment)] == [len(b"asked for")]
    assert "/files/77" not in [request.path for request in fake.requests]


@pytest.fixture
def speech(desk, request):
    service = getattr(request, "param", "openai")
    fake = desk.enter_context(FakeSpeech())
    settings = desk.app.settings
    settings.speech, settings.speech_key = service, SecretStr(KEY)
    settings.speech_url = fake.url + "/v1" * (service == "openai")
    return fake


def voice_note(fake, words, at, **options):
    fake.files["note"] = spoken(words)
    note = green_file("audio", f"{fake.url}/files/note", mimeType="audio/ogg; codecs=opus")
    return green_message(DANA, note, at, **options)


@pytest.mark.parametrize("speech", ["openai", "elevenlabs"], indirect=True)
def test_a_voice_note_is_transcribed_before_its_chat_is_read(desk, speech):
    fake = desk.connect()
    desk.post("green-api", voice_note(fake, REQUEST, desk.tick(), kind="outgoingMessageReceived"))
    for text in ("Sure", "I'll call the bank tomorrow"):
        desk.post("green-api", green_message(DANA, text, desk.tick()))
    desk.work("events", "chats")
    assert desk.items() == []
    desk.work()
    assert (desk.texts()[0], desk.brief()) == (REQUEST, [("Dana", "waiting")] * 2)


def test_with_no_service_a_note_says_that_it_is_untranscribed(desk, keepword):
    desk.deliver("green-api", voice_note(desk.connect(), REQUEST, desk.now))
    assert "not transcribed: no speech service is set up" in keepword("messages").out


def test_a_failure_shows_holds_nothing_up_and_is_mended_later(desk, speech):
    speech.failures.append(Reply(503))
    desk.deliver(
        "green-api",
        voice_note(desk.connect(), REQUEST, desk.tick()),
        green_message(DANA, "I'll call you tomorrow", desk.tick()),
    )
    assert (desk.messages()[0][1].detail, len(desk.items())) == ("not transcribed: the speech service answered 503", 1)
    desk.work(seconds=5)
    assert (desk.messages()[0][1].detail, len(desk.items()), len(desk.items(View.UNANSWERED))) == ("transcribed", 1, 1)


def test_a_refused_note_waits_for_the_owners_retry(desk, speech, keepword):
    speech.failures.append(Reply(401))
    desk.deliver("green-api", voice_note(desk.connect(), REQUEST, desk.now))
    desk.work(hours=2)
    assert desk.texts() == [None]
    assert "1 file" in keepword("retry").out
    desk.work()
    assert desk.texts() == [REQUEST]


@pytest.mark.parametrize("forwarded", [False, True])
def test_the_owners_spoken_command_counts_and_a_forwarded_note_does_not(desk, speech, forwarded):
    note = voice_note(desk.connect(), "Add two more chairs.", desk.now, kind="outgoingMessageReceived")
    note["senderData"]["chatId"] = note["instanceData"]["wid"]
    note["messageData"]["fileMessageData"]["isForwarded"] = forwarded
    desk.deliver("green-api", note)
    assert len(desk.items()) == (not forwarded)
