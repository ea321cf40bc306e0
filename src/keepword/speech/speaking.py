"""Turns a reply into audio, with a voice for each language."""

from collections.abc import Collection
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from threading import Lock
from typing import Any, Protocol
from urllib.parse import quote

import numpy as np

from keepword.errors import KeepwordError
from keepword.language import LANGUAGES
from keepword.settings import Settings
from keepword.speech import ELEVENLABS, RATE, SpeechFailed, key_of, post

USUAL_PIPER_VOICE = "en_US-ljspeech-medium"
# Its fast model has only English of ours, and none lists Albanian.
_ELEVENLABS_MODELS = {"en": "eleven_flash_v2_5", "he": "eleven_v3", "mk": "eleven_v3", "sr": "eleven_v3"}
_SECONDS_TO_WAIT = 8


class Speaker(Protocol):
    @property
    def languages(self) -> Collection[str]: ...

    def __call__(self, text: str, language: str) -> bytes: ...


def build_speaker(settings: Settings) -> Speaker | None:
    if not settings.voice:
        return None
    service, _, listed = settings.voice.partition(":")
    pairs = [[part.strip() for part in one.split("=", 1)] for one in listed.split(",") if one.strip()]
    if service not in ("piper", "elevenlabs") or any(len(pair) != 2 or pair[0] not in LANGUAGES for pair in pairs):
        raise KeepwordError("KEEPWORD_VOICE must be piper or elevenlabs, then its voices, as in piper:en=NAME,sr=NAME.")
    if service == "piper":
        return Piper(dict(pairs) or {"en": USUAL_PIPER_VOICE})
    if not (pairs and (key := key_of(service, settings.voice_key))):
        raise KeepwordError("KEEPWORD_VOICE=elevenlabs needs KEEPWORD_VOICE_KEY and voice ids, as in elevenlabs:en=ID.")
    return _ElevenLabs(dict(pairs), (settings.voice_url or ELEVENLABS).rstrip("/"), key)


def resampled(samples: Any, rate: int) -> bytes:
    """From floats between -1 and 1."""
    import soxr

    return bytes((np.clip(soxr.resample(samples, rate, RATE), -1, 1) * 32767).astype("<i2").tobytes())


class _ElevenLabs:
    def __init__(self, voices: dict[str, str], url: str, key: str) -> None:
        self.languages = voices.keys() & _ELEVENLABS_MODELS.keys()
        self._voices, self._url, self._key = voices, url, key

    def __call__(self, text: str, language: str) -> bytes:
        import audioop

        response = post(
            f"{self._url}/v1/text-to-speech/{quote(self._voices[language], safe='')}",
            params={"output_format": "ulaw_8000"},
            headers={"xi-api-key": self._key},
            json={"text": text, "model_id": _ELEVENLABS_MODELS[language], "language_code": language},
            timeout=_SECONDS_TO_WAIT,
        )
        if not response.content:
            raise SpeechFailed("the speech service sent no audio", may_pass=True)
        return audioop.ulaw2lin(response.content, 2)


class Piper:
    # Its phonemizer has one state for the whole process.
    _one_at_a_time = Lock()

    def __init__(self, voices: dict[str, str]) -> None:
        """Each is a name in `rhasspy/piper-voices`, or the path of an .onnx file."""
        if find_spec("piper") is None:
            raise KeepwordError('Piper is an extra of its own, under the GPL: pip install "keepword[piper]".')
        self.languages, self._voices = voices.keys(), voices

    def __call__(self, text: str, language: str) -> bytes:
        with self._one_at_a_time:
            chunks = list(_piper_voice(self._voices[language]).synthesize(text))
        return b"".join(resampled(one.audio_float_array, one.sample_rate) for one in chunks)


@cache
def _piper_voice(name: str) -> Any:
    from huggingface_hub import hf_hub_download
    from piper.voice import PiperVoice

    try:
        if name.endswith(".onnx"):
            return PiperVoice.load(Path(name).expanduser())
        locale, speaker, quality = name.split("-")
        stem = f"{locale.partition('_')[0]}/{locale}/{speaker}/{quality}/{name}.onnx"
        model, config = (hf_hub_download("rhasspy/piper-voices", stem + end) for end in ("", ".json"))
        return PiperVoice.load(model, config)
    except Exception as error:
        raise SpeechFailed(f"the voice {name} could not be loaded", may_pass=True) from error
