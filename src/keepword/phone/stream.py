"""A call's audio, on Pipecat: it finds where the caller starts and stops speaking, and plays replies."""

import asyncio
import audioop
import base64
import json
from collections.abc import Callable
from contextlib import suppress

from anyio import to_thread
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.audio.vad.vad_analyzer import VADParams
from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.audio.vad_processor import VADProcessor
from pipecat.processors.frame_processor import FrameDirection, FrameProcessor
from pipecat.serializers.twilio import TwilioFrameSerializer
from pipecat.transports.websocket.fastapi import FastAPIWebsocketParams, FastAPIWebsocketTransport
from pipecat.workers.runner import WorkerRunner
from starlette.websockets import WebSocket

from keepword.channels import twilio
from keepword.phone.dialogue import Dialogue, HungUp, Said
from keepword.phone.switchboard import Line
from keepword.speech import RATE

SECONDS_TO_END_SPEECH = 0.7
_BYTES_A_SECOND = 2 * RATE
# Speech is noticed a little after it has begun.
_LEAD_IN, _LONGEST_SPEECH = _BYTES_A_SECOND * 6 // 10, _BYTES_A_SECOND * 28
_SECONDS_FOR_A_LATE_MARK = 3


class _Serializer(TwilioFrameSerializer):
    """Pipecat's own drops the marks, by which Twilio says what the caller has heard."""

    async def deserialize(self, data: str | bytes) -> frames.Frame | None:
        frame = await super().deserialize(data)
        if frame is None and (message := json.loads(data)).get("event") in ("mark", "stop"):
            return frames.InputTransportMessageFrame(message=message)
        return frame


class _Wire(FrameProcessor):
    def __init__(self, stream_id: str) -> None:
        super().__init__(enable_direct_mode=True)
        self.sent, self.is_interrupted, self.is_ready = 0, False, asyncio.Event()
        self._stream_id, self._audio, self._has_hung_up = stream_id, bytearray(), False
        # Of the sentences: those that Twilio is done with, those that were heard, and those that must be.
        self._done = self._heard = self._protected = self._cleared = self._yielded = 0
        self._speaking_after: int | None = None
        self._ends_at = 0.0
        self._said: list[Said] = []
        self._changed = asyncio.Event()

    async def process_frame(self, frame: frames.Frame, direction: FrameDirection) -> None:
        await super().process_frame(frame, direction)
        match frame:
            case frames.InputAudioRawFrame():
                self._take_audio(frame.audio)
                return
            case frames.StartFrame():
                self.is_ready.set()
            case frames.VADUserStartedSpeakingFrame():
                self._speaking_after = self._heard
                await self._interrupt()
            case frames.VADUserStoppedSpeakingFrame() if self._speaking_after is not None:
                self._end_speech(self._speaking_after)
                self._speaking_after = None
            case frames.InputDTMFFrame():
                self._said.append(Said(self._heard, key=frame.button.value))
                await self._interrupt()
            case frames.InputTransportMessageFrame(message={"event": "mark", "mark": {"name": str(name)}}) if (
                name.isdecimal()
            ):
                self._take_mark(int(name))
            case frames.InputTransportMessageFrame(message={"event": "stop"}):
                self.hang_up()
        self._changed.set()
        await self.push_frame(frame, direction)

    def _take_audio(self, audio: bytes) -> None:
        self._audio += audio
        if self._speaking_after is None:
            del self._audio[:-_LEAD_IN]
        elif len(self._audio) > _LONGEST_SPEECH:
            self._end_speech(self._speaking_after)
            self._changed.set()

    def _end_speech(self, after: int) -> None:
        self._said.append(Said(after, bytes(self._audio)))
        self._audio.clear()

    def _take_mark(self, number: int) -> None:
        """A sentence that was cleared is marked just like one that was played."""
        self._done = number
        self._heard = number if number > self._cleared else self._heard

    async def _interrupt(self) -> None:
        if self._done >= self._protected:
            self.is_interrupted = True
            if self._done < self.sent:
                self._cleared, self._ends_at = self.sent, 0
                await self.push_frame(frames.InterruptionFrame())

    def hang_up(self) -> None:
        if self._speaking_after is not None:
            self._end_speech(self._speaking_after)
        self._has_hung_up, self._speaking_after = True, None
        self._changed.set()

    async def play(self, audio: bytes, *, may_interrupt: bool) -> None:
        """Twilio buffers, so a sentence goes whole."""
        self.sent += 1
        self._protected = self._protected if may_interrupt else self.sent
        self._ends_at = max(self._ends_at, _now()) + len(audio) / _BYTES_A_SECOND
        await self._send("media", {"payload": base64.b64encode(audioop.lin2ulaw(audio, 2)).decode()})
        await self._send("mark", {"name": str(self.sent)})

    async def _send(self, event: str, content: dict[str, str]) -> None:
        message = {"event": event, "streamSid": self._stream_id, event: content}
        await self.push_frame(frames.OutputTransportMessageUrgentFrame(message=message))

    async def _until(self, condition: Callable[[], object], deadline: float | None) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout_at(deadline):
                while not (condition() or self._has_hung_up):
                    self._changed.clear()
                    await self._changed.wait()

    async def played(self) -> None:
        await self._until(lambda: self._done >= self.sent, self._ends_at + _SECONDS_FOR_A_LATE_MARK)

    @property
    def goes_on(self) -> bool:
        return bool(self._said) or self._speaking_after is not None

    async def listen(self, seconds: float) -> Said | None:
        if self._yielded < self.sent:
            self._yielded = self.sent
            await self._send("mark", {"name": twilio.CALLERS_TURN})
        await self._until(lambda: self._said or self._done >= self.sent, self._ends_at + _SECONDS_FOR_A_LATE_MARK)
        await self._until(lambda: self.goes_on, _now() + seconds)
        await self._until(
            lambda: self._speaking_after is None or sum(len(one.audio) for one in self._said) > _LONGEST_SPEECH, None
        )
        if not self._said and self._has_hung_up:
            raise HungUp
        # Words with a pause between them are one turn, if the answer has not begun.
        said, self._said = self._said, []
        if keys := [one for one in said if one.key]:
            return Said(keys[-1].after, key="".join(one.key for one in keys))
        return Said(said[0].after, b"".join(one.audio for one in said)) if said else None


def _now() -> float:
    return asyncio.get_running_loop().time()


async def hold_call(socket: WebSocket, stream_id: str, line: Line) -> None:
    serializer = _Serializer(stream_id, params=_Serializer.InputParams(auto_hang_up=False))
    transport = FastAPIWebsocketTransport(socket, FastAPIWebsocketParams(audio_in_enabled=True, serializer=serializer))
    # A phone line can be quiet, so only the model decides what is speech.
    timing = VADParams(stop_secs=SECONDS_TO_END_SPEECH, start_secs=0.12, confidence=0.6, min_volume=0)
    detector = await to_thread.run_sync(lambda: SileroVADAnalyzer(sample_rate=RATE, params=timing))
    wire = _Wire(stream_id)
    transport.add_event_handler("on_client_disconnected", lambda *_: wire.hang_up())
    worker = PipelineWorker(
        Pipeline([transport.input(), VADProcessor(vad_analyzer=detector), wire, transport.output()]),
        params=PipelineParams(audio_in_sample_rate=RATE, audio_out_sample_rate=RATE),
        enable_rtvi=False,
        enable_turn_tracking=False,
        idle_timeout_secs=None,
    )

    async def talk() -> None:
        try:
            await wire.is_ready.wait()
            await Dialogue(line, wire).run()
        finally:
            await worker.cancel()

    runner = WorkerRunner(handle_sigint=False)
    await runner.add_workers(worker)
    await asyncio.gather(runner.run(), talk())
