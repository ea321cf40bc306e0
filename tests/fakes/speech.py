"""The speech services of OpenAI and ElevenLabs.

A voice note's "audio" is its own words, after an Ogg header. A caller's WAV file is taken for the next of `lines`.
"""

from collections import deque
from email.parser import BytesParser
from email.policy import HTTP

from tests.fakes.server import FakeServer, Reply

KEY = "speech-key"
_EXTENSIONS = ("flac", "mp3", "mp4", "mpeg", "mpga", "m4a", "ogg", "wav", "webm")
_LANGUAGES = {"eleven_flash_v2_5": ("en",), "eleven_v3": ("en", "he", "mk", "sr")}


def spoken(words):
    return b"OggS" + words.encode()


class FakeSpeech(FakeServer):
    def __init__(self):
        super().__init__()
        self.failures, self.lines, self.said, self.forms = deque(), deque(), [], []
        self.is_mute = False

    def answer(self, request):
        return self._speak(request) if request.path.startswith("/v1/text-to-speech/") else self._hear(request)

    def _speak(self, request):
        body = request.json
        if request.headers["xi-api-key"] != KEY:
            return Reply(401)
        # The real service would mispronounce it, or send MP3, without a word.
        is_known = body["language_code"] in _LANGUAGES[body["model_id"]]
        if not (is_known and body["text"].strip() and request.query == {"output_format": "ulaw_8000"}):
            return Reply(422)
        if self.is_mute:
            return Reply(500)
        self.said.append(body["text"])
        return Reply(200, b"\x80" * 400 * len(body["text"]))

    def _hear(self, request):
        form = BytesParser(policy=HTTP).parsebytes(
            f"Content-Type: {request.headers['Content-Type']}\r\n\r\n".encode() + request.body
        )
        fields = {_name(part): part for part in form.iter_parts()}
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
        if not is_valid or not audio.startswith((b"OggS", b"RIFF")):
            return Reply(400)
        if self.failures:
            return self.failures.popleft()
        if audio.startswith(b"OggS"):
            return Reply(200, {"text": audio[4:].decode()})
        texts = (part for part in form.iter_parts() if not part.get_filename())
        self.forms.append([(_name(part), part.get_payload(decode=True).decode()) for part in texts])
        line = self.lines.popleft() if self.lines else ""
        text, code = line if isinstance(line, tuple) else (line, "eng")
        return Reply(200, {"text": text, "language_code": code, "language_probability": 0.98, "words": []})


def _name(part):
    return part.get_param("name", header="content-disposition")
