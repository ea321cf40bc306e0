"""Turns a voice note or a caller's words into text, with the service that the settings name."""

import io
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple, Protocol

from keepword.errors import KeepwordError
from keepword.language import LANGUAGES
from keepword.settings import Settings
from keepword.speech import ELEVENLABS, SpeechFailed, key_of, post

LONGEST_NOTE = 25 * 2**20
_SECONDS_FOR_A_NOTE, _SECONDS_IN_A_CALL = 120, 8
# OpenAI goes by the file's name, and refuses WhatsApp's Opus under any extension but .ogg.
_EXTENSIONS = {"mpeg": "mp3", "mp4": "m4a", "aac": "m4a", "wav": "wav", "x-wav": "wav", "webm": "webm", "flac": "flac"}
_CODES = {"eng": "en", "heb": "he", "mkd": "mk", "srp": "sr", "sqi": "sq"}
_MOST_TERMS, _LONGEST_TERM, _MOST_WORDS_IN_A_TERM = 100, 50, 5
_SECONDS_A_CALLER_WAITS = 15
_MOST_TOKENS_IN_A_TURN = 120


@dataclass(frozen=True)
class Expectation:
    """What a caller is likely to say: in one of the `languages`, with some of the `terms`."""

    languages: Sequence[str]
    terms: Sequence[str]

    @property
    def prompt(self) -> str:
        return f"{', '.join(self.terms)[:400]}." if self.terms else ""


class Transcript(NamedTuple):
    text: str
    language: str | None = None


class Transcriber(Protocol):
    @property
    def languages(self) -> Collection[str]: ...

    def __call__(self, audio: bytes, mime_type: str | None, expected: Expectation | None = None) -> Transcript: ...


def build_transcriber(settings: Settings) -> Transcriber | None:
    if not settings.speech:
        return None
    service, _, model = settings.speech.partition(":")
    if service == "local":
        return _Whisper(model or "base", settings.cache)
    if service not in ("openai", "elevenlabs"):
        raise KeepwordError("KEEPWORD_SPEECH must be openai:MODEL, elevenlabs:MODEL or local:MODEL.")
    if not (key := key_of(service, settings.speech_key)) and not settings.speech_url:
        raise KeepwordError(f"KEEPWORD_SPEECH={service} needs KEEPWORD_SPEECH_KEY.")
    if service == "openai":
        url = f"{(settings.speech_url or 'https://api.openai.com/v1').rstrip('/')}/audio/transcriptions"
        return _OpenAi(url, {"Authorization": f"Bearer {key}"} if key else {}, model or "whisper-1")
    url = f"{(settings.speech_url or ELEVENLABS).rstrip('/')}/v1/speech-to-text"
    return _Scribe(url, {"xi-api-key": key or ""}, model or "scribe_v2")


@dataclass(frozen=True, repr=False)
class _OpenAi:
    url: str
    headers: dict[str, str]
    model: str
    languages = frozenset(LANGUAGES)

    def _fields(self, expected: Expectation | None) -> dict[str, Any]:
        fields = {"model": self.model, "response_format": "json"} | ({"prompt": expected.prompt} if expected else {})
        return fields | ({"language": expected.languages[0]} if expected and len(expected.languages) == 1 else {})

    def __call__(self, audio: bytes, mime_type: str | None, expected: Expectation | None = None) -> Transcript:
        subtype = (mime_type or "").partition(";")[0].partition("/")[2].strip()
        files = {"file": (f"voice.{_EXTENSIONS.get(subtype, 'ogg')}", audio)}
        timeout = _SECONDS_IN_A_CALL if expected else _SECONDS_FOR_A_NOTE
        try:
            answer = post(
                self.url, headers=self.headers, data=self._fields(expected), files=files, timeout=timeout
            ).json()
            return Transcript(str(answer["text"] or "").strip(), _CODES.get(answer.get("language_code")))
        except (ValueError, KeyError, TypeError):
            raise SpeechFailed("the speech service's answer holds no text", may_pass=False) from None


class _Scribe(_OpenAi):
    languages = frozenset(LANGUAGES) - {"sq"}

    def _fields(self, expected: Expectation | None) -> dict[str, Any]:
        fields: dict[str, Any] = {"model_id": self.model, "tag_audio_events": "false"}
        if expected:
            fitting = (
                one for one in expected.terms if len(one) <= _LONGEST_TERM and len(one.split()) <= _MOST_WORDS_IN_A_TERM
            )
            fields["keyterms"] = list(fitting)[:_MOST_TERMS]
            fields |= {"language_code": expected.languages[0]} if len(expected.languages) == 1 else {}
        return fields


class _Whisper:
    def __init__(self, name: str, cache: Path) -> None:
        if find_spec("faster_whisper") is None:
            raise KeepwordError('KEEPWORD_SPEECH=local needs the extra: pip install "keepword[speech]".')
        self.languages = ("en",) if name.endswith(".en") else LANGUAGES
        self._name, self._folder, self._one_at_a_time = name, cache / "speech", Lock()

    @cached_property
    def _model(self) -> Any:
        from faster_whisper import WhisperModel

        try:
            return WhisperModel(self._name, device="cpu", compute_type="int8", download_root=str(self._folder))
        except Exception as error:
            raise SpeechFailed("the speech model could not be loaded", may_pass=True) from error

    def __call__(self, audio: bytes, mime_type: str | None, expected: Expectation | None = None) -> Transcript:
        from av import FFmpegError
        from faster_whisper import decode_audio

        with self._turn(_SECONDS_A_CALLER_WAITS if expected else -1):
            model = self._model
            try:
                samples = decode_audio(io.BytesIO(audio))
                # Without the voice filter, Whisper makes words up for silence. A call has been through one already.
                segments, found = model.transcribe(
                    samples, **self._options(samples, expected) if expected else {"vad_filter": True}
                )
                return Transcript(" ".join(segment.text.strip() for segment in segments), found.language)
            except (FFmpegError, IndexError):
                raise SpeechFailed("the file is not audio that can be decoded", may_pass=False) from None

    @contextmanager
    def _turn(self, patience: float) -> Iterator[None]:
        if not self._one_at_a_time.acquire(timeout=patience):
            raise SpeechFailed("the speech model is busy", may_pass=True)
        try:
            yield
        finally:
            self._one_at_a_time.release()

    def _options(self, samples: Any, expected: Expectation) -> dict[str, Any]:
        chances = dict(self._model.detect_language(samples)[2]) if len(expected.languages) > 1 else {}
        language = max(expected.languages, key=lambda one: chances.get(one, 0))
        quick = {"beam_size": 3, "temperature": 0, "without_timestamps": True, "max_new_tokens": _MOST_TOKENS_IN_A_TURN}
        return quick | {"language": language, "initial_prompt": expected.prompt or None}
