"""Speech to text, and text to speech. Audio that passes between them and a call is 16-bit mono at `RATE`."""

import atexit
import io
import os
import wave
from functools import cache
from typing import Any

import httpx
from pydantic import SecretStr

from keepword.errors import KeepwordError

RATE = 8000
ELEVENLABS = "https://api.elevenlabs.io"


class SpeechFailed(KeepwordError):
    def __init__(self, reason: str, *, may_pass: bool) -> None:
        super().__init__(f"{reason.capitalize()}.")
        self.reason, self.may_pass = reason, may_pass


def key_of(service: str, given: SecretStr | None) -> str | None:
    return given.get_secret_value() if given else os.getenv(f"{service.upper()}_API_KEY")


@cache
def _client() -> httpx.Client:
    """Kept, since a caller would hear the time that a new connection takes."""
    client = httpx.Client()
    atexit.register(client.close)
    return client


def post(url: str, **request: Any) -> httpx.Response:
    try:
        response = _client().post(url, **request)
    except (httpx.HTTPError, httpx.InvalidURL):
        raise SpeechFailed("the speech service could not be reached", may_pass=True) from None
    if (status := response.status_code) != 200:
        raise SpeechFailed(f"the speech service answered {status}", may_pass=status == 429 or status >= 500)
    return response


def as_wav(audio: bytes, channels: int = 1) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((channels, 2, RATE, 0, "NONE", ""))
        writer.writeframes(audio)
    return file.getvalue()
