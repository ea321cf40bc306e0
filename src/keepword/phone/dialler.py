"""Plays Twilio's part in a call to a running server, so that reception can be tried with no phone."""

import audioop
import base64
import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from secrets import token_hex
from typing import Any
from xml.etree.ElementTree import Element, fromstring

import httpx
import numpy as np
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection, connect

from keepword.channels import twilio
from keepword.errors import KeepwordError
from keepword.speech import RATE, as_wav

# Audio, or a key.
Speech = bytes | str
_FRAME = 2 * RATE // 50
_PAUSE = bytes(2 * RATE)
_SECONDS_FOR_A_REPLY = 60


@dataclass
class Dialler:
    """Its clock runs as fast as the server answers. Nobody picks up a transfer."""

    server: str
    public_url: str
    token: str = field(repr=False)
    number: str
    caller: str
    note: Callable[[str], None] = lambda _: None
    sid: str = field(default_factory=lambda: f"CA{token_hex(16)}")
    sides: tuple[bytearray, bytearray] = field(default_factory=lambda: (bytearray(), bytearray()))

    def call(self, script: Iterator[Speech]) -> None:
        """It hangs up when the script ends."""
        verb = self.post(self.public_url + twilio.PATH)
        while verb.tag in ("Connect", "Dial"):
            if verb.tag == "Dial":
                self.note(f"The call was transferred to {verb.text}, who does not answer.")
                verb = self.post(verb.attrib["action"], DialCallStatus="no-answer")
            elif self.stream(verb, script):
                verb = self.post(verb.attrib["action"])
            else:
                return
        self.note("Reception hung up.")

    def post(self, url: str, **more: str) -> Element:
        form = {"CallSid": self.sid, "From": self.caller, "To": self.number, "CallStatus": "in-progress", **more}
        headers = {"X-Twilio-Signature": twilio.signature(self.token, url, form.items())}
        try:
            response = httpx.post(
                self.server + url.removeprefix(self.public_url), data=form, headers=headers, timeout=15
            )
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise KeepwordError(f"Nothing answers at {self.server}; start `keepword serve`, or give --url.") from error
        if response.status_code != 200:
            raise KeepwordError(
                f"The server answered {response.status_code}; does it have the same KEEPWORD_PUBLIC_URL?"
            )
        *words, verb = fromstring(response.text)
        for one in words:
            self.note(f"Twilio would say: {one.text}")
        return verb

    def stream(self, verb: Element, script: Iterator[Speech]) -> bool:
        """True if the server ended it."""
        with (
            connect(
                f"ws{self.server.removeprefix('http')}{twilio.PATH}/stream", max_size=None, compression=None
            ) as socket,
            suppress(ConnectionClosed),
        ):
            self.begin(socket, verb)
            self.hear(socket)
            for speech in script:
                self.speak(socket, speech)
                self.hear(socket)
            self.send(socket, "stop", {"callSid": self.sid})
            return False
        return True

    def begin(self, socket: ClientConnection, verb: Element) -> None:
        socket.send(json.dumps({"event": "connected", "protocol": "Call", "version": "1.0.0"}))
        given = {one.attrib["name"]: one.attrib["value"] for one in verb.iter("Parameter")}
        shape = {"encoding": "audio/x-mulaw", "sampleRate": RATE, "channels": 1}
        self.send(
            socket,
            "start",
            {"streamSid": f"MZ{self.sid}", "callSid": self.sid, "mediaFormat": shape, "customParameters": given},
        )

    def send(self, socket: ClientConnection, event: str, content: dict[str, Any]) -> None:
        socket.send(json.dumps({"event": event, "streamSid": f"MZ{self.sid}", event: content}))

    def speak(self, socket: ClientConnection, speech: Speech) -> None:
        if isinstance(speech, str):
            for key in speech:
                self.send(socket, "dtmf", {"track": "inbound_track", "digit": key})
            return None
        audio = _PAUSE[: len(_PAUSE) // 4] + speech + _PAUSE
        for start in range(0, len(audio), _FRAME):
            payload = base64.b64encode(audioop.lin2ulaw(audio[start : start + _FRAME], 2)).decode()
            self.send(socket, "media", {"track": "inbound", "payload": payload})
        return self._record(0, audio)

    def hear(self, socket: ClientConnection) -> None:
        try:
            while True:
                self.take(socket, message := json.loads(socket.recv(_SECONDS_FOR_A_REPLY)))
                if message.get("mark") == {"name": twilio.CALLERS_TURN}:
                    return
        except TimeoutError:
            raise KeepwordError(f"Reception said nothing for {_SECONDS_FOR_A_REPLY} seconds.") from None

    def take(self, socket: ClientConnection, message: dict[str, Any]) -> None:
        if message["event"] == "media":
            self._record(1, audioop.ulaw2lin(base64.b64decode(message["media"]["payload"]), 2))
        elif message["event"] == "mark":
            self.send(socket, "mark", message["mark"])

    def _record(self, side: int, audio: bytes) -> None:
        self.sides[side].extend(audio)
        self.sides[1 - side].extend(bytes(len(audio)))

    @property
    def recording(self) -> bytes:
        """A WAV file, with the caller on the left and reception on the right."""
        return as_wav(np.column_stack([np.frombuffer(one, "<i2") for one in self.sides]).tobytes(), channels=2)
