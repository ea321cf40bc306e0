"""The transcription services of OpenAI and ElevenLabs. The "audio" is its own words, after an Ogg header."""

from collections import deque
from email.parser import BytesParser
from email.policy import HTTP

from tests.fakes.server import FakeServer, Reply

KEY = "speech-key"
_EXTENSIONS = ("flac", "mp3", "mp4", "mpeg", "mpga", "m4a", "ogg", "wav", "webm")


def spoken(words):
    return b"OggS" + words.encode()


class FakeSpeech(FakeServer):
    def __init__(self):
        super().__init__()
        self.failures = deque()

    def answer(self, request):
        form = BytesParser(policy=HTTP).parsebytes(
            f"Content-Type: {request.headers['Content-Type']}\r\n\r\n".encode() + request.body
        )
        fields = {part.get_param("name", header="content-disposition"): part for part in form.iter_parts()}
        if request.path == "/v1/audio/transcriptions":
            is_authorised = request.headers["Authorization"] == f"Bearer {KEY}"
            is_valid = "model" in fields and fields["file"].get_filename().rpartition(".")[2] in _EXTENSIONS
        elif request.path == "/v1/speech-to-text":
            is_authorised, is_valid = request.headers["xi-api-key"] == KEY, "model_id" in fields
        else:
            return Reply(404)
        audio = fields["file"].get_payload(decode=True)
        if not is_authorised:
            return Reply(401)
        if not is_valid or not audio.startswith(b"OggS"):
            return Reply(400)
        return self.failures.popleft() if self.failures else Reply(200, {"text": audio[4:].decode()})
