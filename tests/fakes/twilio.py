"""Twilio's side of a call. It refuses what Twilio would, and can hold audio back as if it were still playing."""

import base64
import json
from dataclasses import dataclass, field
from itertools import count
from urllib.parse import urlsplit

from keepword.phone.dialler import Dialler


@dataclass
class FakeTwilio(Dialler):
    form: dict = field(default_factory=dict)
    is_playing_slowly: bool = False

    def __post_init__(self):
        self.verbs, self.events, self._unplayed, self._sequence = [], [], [], count(1)
        self.notes = []
        self.note = self.notes.append

    @property
    def dialled(self):
        return [verb.text for verb in self.verbs if verb.tag == "Dial"]

    def post(self, url, **more):
        assert url.startswith(self.public_url)
        self.verbs.append(verb := super().post(url, AccountSid="AC01", Direction="inbound", **self.form | more))
        assert verb.tag in ("Connect", "Dial", "Hangup", "Reject")
        for stream in verb.iter("Stream"):
            address = urlsplit(stream.get("url"))
            assert (address.scheme, address.query) == ("wss", "")
            assert all(len(one.get("name") + one.get("value")) < 500 for one in stream)
        return verb

    def send(self, socket, event, content):
        head = {"event": event, "sequenceNumber": str(next(self._sequence)), "streamSid": f"MZ{self.sid}"}
        socket.send(json.dumps(head | {event: content}))

    def take(self, socket, message):
        event = message["event"]
        assert event in ("media", "mark", "clear")
        assert message["streamSid"] == f"MZ{self.sid}"
        assert event != "media" or not base64.b64decode(message["media"]["payload"]).startswith(b"RIFF")
        self.events.append(event)
        self._unplayed += [message] * (event != "clear")
        if event == "clear":
            self._unplayed, self.is_playing_slowly = [one for one in self._unplayed if one["event"] == "mark"], False
        while self._unplayed and not self.is_playing_slowly:
            super().take(socket, self._unplayed.pop(0))
