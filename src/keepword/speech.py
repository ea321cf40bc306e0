"""Turns a voice note into text, with the service that the settings name."""

import io
import os
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from threading import Lock
from typing import Any

import httpx

from keepword.errors import KeepwordError
from keepword.settings import Settings

LONGEST_NOTE = 25 * 2**20
_TIMEOUT_SECONDS = 120
# OpenAI goes by the file's name, and refuses WhatsApp's Opus under any extension but .ogg.
_EXTENSIONS = {"mpeg": "mp3", "mp4": "m4a", "aac": "m4a", "wav": "wav", "x-wav": "wav", "webm": "webm", "flac": "flac"}

Transcriber = Callable[[bytes, str | None], str]


class SpeechFailed(KeepwordError):
    def __init__(self, reason: str, *, may_pass: bool) -> None:
        super().__init__(f"{reason.capitalize()}.")
        self.reason, self.may_pass = reason, may_pass


def build_transcriber(settings: Settings) -> Transcriber | None:
    """The transcriber takes the audio and its MIME type."""
    if not settings.speech:
        return None
    service, _, model = settings.speech.partition(":")
    if service == "local":
        return _local(model or "base", settings.cache)
    if service not in ("openai", "elevenlabs"):
        raise KeepwordError("KEEPWORD_SPEECH must be openai:MODEL, elevenlabs:MODEL or local:MODEL.")
    key = settings.speech_key.get_secret_value() if settings.speech_key else os.getenv(f"{service.upper()}_API_KEY")
    if not key and not settings.speech_url:
        raise KeepwordError(f"KEEPWORD_SPEECH={service} needs KEEPWORD_SPEECH_KEY.")
    if service == "openai":
        url = f"{(settings.speech_url or 'https://api.openai.com/v1').rstrip('/')}/audio/transcriptions"
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        return _remote(url, headers, {"model": model or "whisper-1", "response_format": "json"})
    url = f"{(settings.speech_url or 'https://api.elevenlabs.io').rstrip('/')}/v1/speech-to-text"
    return _remote(url, {"xi-api-key": key or ""}, {"model_id": model or "scribe_v2", "tag_audio_events": "false"})


def _remote(url: str, headers: dict[str, str], fields: dict[str, str]) -> Transcriber:
    def transcribe(audio: bytes, mime_type: str | None) -> str:
        subtype = (mime_type or "").partition(";")[0].partition("/")[2].strip()
        file = (f"voice.{_EXTENSIONS.get(subtype, 'ogg')}", audio)
        try:
            response = httpx.post(url, headers=headers, data=fields, files={"file": file}, timeout=_TIMEOUT_SECONDS)
            if (status := response.status_code) != 200:
                raise SpeechFailed(f"the speech service answered {status}", may_pass=status == 429 or status >= 500)
            return str(response.json()["text"] or "").strip()
        except (httpx.HTTPError, httpx.InvalidURL):
            raise SpeechFailed("the speech service could not be reached", may_pass=True) from None
        except (ValueError, KeyError, TypeError):
            raise SpeechFailed("the speech service's answer holds no text", may_pass=False) from None

    return transcribe


def _local(name: str, cache_folder: Path) -> Transcriber:
    if find_spec("faster_whisper") is None:
        raise KeepwordError('KEEPWORD_SPEECH=local needs the extra: pip install "keepword[speech]".')
    one_at_a_time = Lock()

    @cache
    def model() -> Any:
        from faster_whisper import WhisperModel

        try:
            return WhisperModel(name, device="cpu", compute_type="int8", download_root=str(cache_folder / "speech"))
        except Exception as error:
            raise SpeechFailed("the speech model could not be loaded", may_pass=True) from error

    def transcribe(audio: bytes, _: str | None) -> str:
        from av import FFmpegError

        with one_at_a_time:
            try:
                # Without the voice filter, Whisper makes words up for silence.
                segments, _info = model().transcribe(io.BytesIO(audio), vad_filter=True)
                return " ".join(segment.text.strip() for segment in segments)
            except (FFmpegError, IndexError):
                raise SpeechFailed("the file is not audio that can be decoded", may_pass=False) from None

    return transcribe
