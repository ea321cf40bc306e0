"""Spoken bookings, and the wait for a reply by stage: `python -m benchmarks.calls WHISPER_FOLDER`."""

import audioop
import base64
import json
import random
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from unittest.mock import patch

from benchmarks.report import report
from keepword.app import App
from keepword.bookings.tables import Booking
from keepword.phone.abilities import load_stream, warm_up
from keepword.phone.dialogue import Dialogue
from keepword.settings import Settings
from keepword.speech import RATE
from keepword.speech.hearing import Transcript
from tests.callers import CALLERS, VOICES
from tests.fakes.twilio import FakeTwilio
from tests.phones import AUTH_TOKEN, NUMBER, PUBLIC_URL, Phones, voiced

FRAME_SECONDS = 0.02
FRAME = int(2 * RATE * FRAME_SECONDS)
STAGES = ("end of speech", "recognition", "synthesis", "own share")
CALLS = {}
this_call = ContextVar("this_call", default=None)


class PacedTwilio(FakeTwilio):
    """Sends a frame every 20 ms, of silence too, and times each turn. The server's hooks fill in `spent`."""

    def speak(self, socket, speech):
        self.next_frame_at = time.perf_counter()
        self._play(socket, bytes(FRAME * random.Random(self.caller + self.line).randint(25, 75)) + speech)
        ended, self.spent, answer = time.perf_counter(), defaultdict(float), None
        while not answer or answer["event"] != "media":
            self._send_frame(socket, bytes(FRAME))
            with suppress(TimeoutError):
                answer = json.loads(socket.recv(max(self.next_frame_at - time.perf_counter(), 0)))
        spent, wait = dict(self.spent), time.perf_counter() - ended
        spent["end of speech"] = spent.pop("noticed at") - ended
        self.turns.append(spent | {"own share": wait - sum(spent.values())})

    def _play(self, socket, audio):
        for start in range(0, len(audio), FRAME):
            self._send_frame(socket, audio[start : start + FRAME])
            time.sleep(max(self.next_frame_at - time.perf_counter(), 0))

    def _send_frame(self, socket, frame):
        self.send(socket, "media", {"payload": base64.b64encode(audioop.lin2ulaw(frame, 2)).decode()})
        self.next_frame_at += FRAME_SECONDS


def timed(stage, languages, work):
    def run(*arguments):
        began, result, call = time.perf_counter(), work(*arguments), this_call.get()
        if hasattr(call, "spent") and (stage == "recognition" or stage not in call.spent):
            call.spent[stage] += time.perf_counter() - began
        return result

    run.languages = languages
    return run


@contextmanager
def clinic(whisper):
    with (
        tempfile.TemporaryDirectory() as home,
        App(Settings(home=Path(home), model="local")) as app,
        Phones(app, speech=f"local:{whisper}", voice="piper") as phones,
    ):
        phones.set_up(languages=["en"], calls={"most_at_once": 10})
        warm_up(app)
        yield phones


@contextmanager
def hooks(app, hears, speaks):
    wire = load_stream()._Wire
    run, end_speech = Dialogue.run, wire._end_speech

    async def running(dialogue):
        this_call.set(CALLS[dialogue._line.call.sid])
        await run(dialogue)

    def ending(self, after):
        CALLS[self._stream_id.removeprefix("MZ")].spent["noticed at"] = time.perf_counter()
        end_speech(self, after)

    services = {"transcriber": timed("recognition", ["en"], hears), "speaker": timed("synthesis", ["en"], speaks)}
    with (
        patch.object(Dialogue, "run", running),
        patch.object(wire, "_end_speech", ending),
        patch.dict(vars(app), services),
    ):
        yield


def lines_of(number):
    caller = CALLERS[number % len(CALLERS)]
    return ["Where can I park?", caller.opening.split(".")[0], caller.when_in_words, caller.name, "Yes please"]


def waits(phones, numbers, at_once):
    """The timed turns of these callers."""
    turns = []
    audio = {line: voiced(line.replace(",", "")) for number in numbers for line in lines_of(number)}

    def ring(number):
        call = PacedTwilio(phones.url, PUBLIC_URL, AUTH_TOKEN, NUMBER, f"+389702000{number:02}")
        call.turns, CALLS[call.sid] = turns, call

        def script():
            for call.line in lines_of(number):
                yield audio[call.line]

        call.call(script())

    with ThreadPoolExecutor(at_once) as pool:
        list(pool.map(ring, numbers))
    return turns


def p95(turns, stage="own share"):
    return 1000 * quantiles([turn[stage] for turn in turns], n=20, method="inclusive")[-1]


def spoken_bookings(phones):
    booked = unconfirmed = 0
    for number, (caller, voice) in enumerate(zip(CALLERS, cycle(VOICES), strict=False)):
        phones.ring_with(caller.script(phones, voice), caller=(phone := f"+389701000{number:02}"))
        own = [(one.service, one.starts_at) for one in phones.rows(Booking) if one.phone == phone]
        booked += own == [(caller.service, caller.when)]
        unconfirmed += sum(not caller.confirmed or when != caller.when for _, when in own)
    return booked, unconfirmed


def main():
    instant = (lambda *_: Transcript(this_call.get().line), lambda *_: bytes(FRAME))
    with clinic(sys.argv[1]) as phones:
        with hooks(phones.app, phones.app.transcriber, phones.app.speaker):
            real = waits(phones, range(4), 1)
        with hooks(phones.app, *instant):
            alone, together = waits(phones, range(4, 10), 1), waits(phones, range(10, 30), 10)
    for stage in STAGES:
        usual = 1000 * median(turn[stage] for turn in real)
        print(f"{stage}: median {usual:.0f} ms, p95 {p95(real, stage):.0f} ms, in {len(real)} turns", flush=True)
    print(f"instant speech: own share p95 {p95(alone):.0f} ms alone, {p95(together):.0f} ms with 10 calls at once")
    print(f"end of speech with 10 calls at once: p95 {p95(together, 'end of speech'):.0f} ms", flush=True)
    with clinic(sys.argv[1]) as phones:
        booked, unconfirmed = spoken_bookings(phones)
    report(
        (f"own share, p95: {p95(real):.0f} ms (at most 150)", p95(real) <= 150),
        (f"with 10 calls at once: {p95(together):.0f} ms (at most 300)", p95(together) <= 300),
        (f"spoken bookings: {booked} of {len(CALLERS)} (at least 16)", booked >= 16),
        (f"booked at a time that was not confirmed: {unconfirmed}", not unconfirmed),
    )


if __name__ == "__main__":
    main()
