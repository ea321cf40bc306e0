"""The clinic on the phone, behind a real server."""

import threading
from functools import cache

from keepword.business.connections import Wanted, connect
from keepword.phone.switchboard import Stage
from keepword.reception.tables import Call, Turn
from keepword.speech.speaking import Piper
from keepword.web import server
from tests.clinic import MIA
from tests.fakes.speech import KEY, FakeSpeech
from tests.fakes.twilio import FakeTwilio
from tests.office import Office
from tests.processes import wait_for

NUMBER, PUBLIC_URL, AUTH_TOKEN = "+15550100001", "https://desk.example.com", "auth-token"


@cache
def voiced(words, voice="en_US-john-medium"):
    return Piper({"en": voice})(words, "en")


class Phones(Office):
    """It hears and speaks through a fake of ElevenLabs, unless the settings are given."""

    def __init__(self, app, **settings):
        super().__init__(app)
        self.speech = self.enter_context(FakeSpeech())
        hosted = {"speech": "elevenlabs", "voice": "elevenlabs:en=V1,mk=V2,sq=V3"}
        hosted |= {"speech_url": self.speech.url, "voice_url": self.speech.url, "speech_key": KEY, "voice_key": KEY}
        app.settings = type(app.settings)(**dict(app.settings) | (settings or hosted) | {"public_url": PUBLIC_URL})
        with self.writing() as session:
            wanted = Wanted(provider="twilio", number=NUMBER, token=AUTH_TOKEN)
            connect(session, self.business, wanted, app.vault, self.now)
        listener = self.enter_context(server.listen("127.0.0.1", 0))
        self.url, running = f"http://127.0.0.1:{listener.getsockname()[1]}", server.server_of(self.web.app)
        thread = threading.Thread(target=running.run, args=[[listener]])
        thread.start()
        self.callback(thread.join)
        self.callback(setattr, running, "should_exit", True)

    def twilio(self, caller=MIA, **options):
        return FakeTwilio(self.url, PUBLIC_URL, AUTH_TOKEN, NUMBER, caller, **options)

    def ring(self, *script, **options):
        return self.ring_with(script, **options)

    def ring_with(self, script, twilio=None, **options):
        """One digit, or digits and #, are keys. A function is called between two turns. Returns after the call."""
        twilio = twilio or self.twilio(**options)

        def turns():
            for step in script:
                self.tick()
                if callable(step):
                    step()
                elif isinstance(step, bytes) or (len(step) == 1 and step.isdecimal()) or step[-1] == "#":
                    yield step
                else:
                    self.speech.lines.append(step)
                    yield voiced("One moment")

        twilio.call(turns())
        wait_for(lambda: all(one.stage != Stage.TALKING for one in self.rows(Call) if one.sid == twilio.sid))
        return twilio

    @property
    def said(self):
        return " ".join(self.speech.said)

    @property
    def transcript(self):
        return [(turn.input, turn.output) for turn in self.rows(Turn)]
