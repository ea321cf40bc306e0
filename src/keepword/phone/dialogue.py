"""One stream of a call: it listens, takes a turn of reception, and speaks, until the call has to go elsewhere."""

import logging
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from anyio import to_thread

from keepword.errors import without_details
from keepword.phone.abilities import call_languages
from keepword.phone.aloud import as_typed, sentences_for
from keepword.phone.switchboard import Line, Stage
from keepword.reception.state import Happening, State
from keepword.reception.tables import Conversation, Turn
from keepword.reception.voice import emergency_number
from keepword.speech import RATE, as_wav
from keepword.speech.hearing import Expectation
from keepword.texts import say

SECONDS_OF_SILENCE = 7.0
_PROMPTS, _MOST_PARTS, _LONGEST_TURN = 2, 10, 1000
_BYTES_TO_TELL_A_LANGUAGE = 3 * 2 * RATE
_SECONDS_OF_PAUSE = 3.0
_ALL, _MOST_DIGITS = 99, 16
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Said:
    """Speech or keys. `after` is how many of the stream's sentences had been played when it began."""

    after: int
    audio: bytes = b""
    key: str = ""


class HungUp(Exception):
    pass


class Wire(Protocol):
    """Sentences are counted from the start of the stream."""

    sent: int
    # It is set when the caller talks over the reply, and what is left of that has been dropped.
    is_interrupted: bool

    @property
    def goes_on(self) -> bool:
        """Whether the caller has begun to say more."""

    async def play(self, audio: bytes, *, may_interrupt: bool) -> None: ...

    async def played(self) -> None: ...

    async def listen(self, seconds: float) -> Said | None:
        """None after that much silence, counted from the end of the reply. Raises `HungUp`."""


class Dialogue:
    def __init__(self, line: Line, wire: Wire) -> None:
        self._line, self._wire, self._languages = line, wire, call_languages(line.app, line.business)
        self._language = self._languages[0]
        self._turn: Turn | None = None
        # A yes counts only if the caller had heard this many sentences, and with them the whole read-back.
        self._needed = 0

    async def run(self) -> None:
        line = self._line
        try:
            stage = await (self._take_message() if line.call.stage == Stage.VOICEMAIL else self._talk())
        except HungUp:
            await self._converse(happening="hung_up")
            stage = Stage.ENDED if line.call.stage == Stage.VOICEMAIL else Stage.DROPPED
        except Exception as error:
            log.error("Call %d broke down: %s", line.call.id, without_details(error))
            await self._converse(happening="failure")
            stage = Stage.LAST_TRANSFER
        await to_thread.run_sync(partial(line.note, stage=stage))

    async def _talk(self) -> Stage:
        line, prompts = self._line, 0
        await self._say((await self._converse(happening="opened")).output, unbroken=2)
        while (
            line.app.clock() - line.call.started_at
        ).total_seconds() < 60 * line.business.profile.calls.longest_minutes:
            said = await self._wire.listen(SECONDS_OF_SILENCE)
            turn = await self._answer(said) if said else None
            if said and turn is None and self._turn and self._wire.is_interrupted:
                # A cough must not cost them the rest of "Booked, and your reference is ...".
                await self._say(self._turn.output, unbroken=_ALL)
            elif said and said.key and turn is None:
                await self._say(self._question or self._words("reception.anything_else"))
            elif turn is None and prompts == _PROMPTS:
                await self._converse(happening="hung_up")
                return await self._end(self._words("call.silent_goodbye"), Stage.ENDED)
            elif turn is None:
                prompts += 1
                await self._say(f"{self._words('call.still_there')}\n{self._question}")
            elif await to_thread.run_sync(self._is_handed_over):
                return await self._end(turn.output, Stage.TRANSFER)
            elif turn.output == say(turn.language, "reception.goodbye"):
                await self._converse(happening="hung_up")
                return await self._end(turn.output, Stage.ENDED)
            else:
                prompts = 0
                await self._say(turn.output, unbroken=3 * (turn.handoff == "emergency"))
        return await self._end((await self._converse(happening="too_long")).output, Stage.TRANSFER)

    async def _answer(self, said: Said) -> Turn | None:
        """None for a noise, or a key that means nothing now."""
        awaiting, language = self._turn.awaiting if self._turn else None, self._language
        keys = await self._number_typed(said.key) if said.key and awaiting == "phone" else said.key[-1:]
        if keys == "0":
            return await self._converse(happening="wants_human")
        if said.key and awaiting == "confirm":
            text = {"1": self._words("reception.yes"), "2": self._words("reception.no")}.get(keys, "")
        elif said.key:
            text = keys if awaiting == "phone" or (awaiting and keys in "123") else ""
        else:
            text, language = await self._hear(said)
            # "Yes ... no, wait" is one answer.
            while self._wire.goes_on and len(text) < _LONGEST_TURN and (more := await self._wire.listen(0)):
                if more.key:
                    return await self._answer(more)
                text += f" {(await self._hear(more))[0]}"
        if not any(map(str.isalnum, text)):
            return None
        turn = await self._converse(text, follows_reply=awaiting != "confirm" or said.after >= self._needed)
        if turn.language in self._languages and language in self._languages:
            self._language = turn.language
            return turn
        if turn.handoff == "emergency":
            return await self._converse(happening="emergency")
        return await self._converse(happening="language")

    async def _number_typed(self, keys: str) -> str:
        """It ends at # or a pause."""
        while "#" not in keys and len(keys) < _MOST_DIGITS:
            if not ((more := await self._wire.listen(_SECONDS_OF_PAUSE)) and more.key):
                break
            keys += more.key
        return re.sub(r"\D", "", keys.partition("#")[0])

    async def _hear(self, said: Said) -> tuple[str, str]:
        app, profile = self._line.app, self._line.business.profile
        assert app.transcriber
        names = (own for one in profile.services for code, own in one.names.items() if code in self._languages)
        terms = [name for own in names for name in own]
        terms += [name for one in profile.staff for name in (one.name, *one.also_called) if name]
        # A word or two says too little about its language.
        is_long = len(said.audio) > _BYTES_TO_TELL_A_LANGUAGE
        expected = Expectation(self._line.business.languages if is_long else [self._language], terms)
        heard = await to_thread.run_sync(partial(app.transcriber, as_wav(said.audio), "audio/wav", expected))
        language = next((one for one in expected.languages if one == heard.language), self._language)
        return as_typed(heard.text), language

    async def _take_message(self) -> Stage:
        self._language = await to_thread.run_sync(self._last_language)
        await self._say(self._words("call.leave_message"))
        parts: list[str] = []
        try:
            while len(parts) < _MOST_PARTS and (
                said := await self._wire.listen(_SECONDS_OF_PAUSE if parts else SECONDS_OF_SILENCE)
            ):
                parts += [(await self._hear(said))[0]] if said.audio else []
        finally:
            turn = await self._converse(" ".join(parts), "voicemail") if any(parts) else None
        thanks = turn.output if turn and turn.language == self._language else ""
        return await self._end(f"{thanks}\n{self._words('reception.goodbye')}", Stage.ENDED)

    async def _converse(
        self, text: str = "", happening: Happening | None = None, *, follows_reply: bool = True
    ) -> Turn:
        """In a thread that nothing cancels, so that no interruption or hang-up undoes or repeats a write."""
        language = self._language if happening else None
        self._turn = await to_thread.run_sync(
            partial(self._line.converse, text, happening, language, follows_reply=follows_reply)
        )
        return self._turn

    async def _say(self, reply: str, *, unbroken: int = 0) -> None:
        """The caller cannot cut off the first `unbroken` sentences."""
        speaker, wire = self._line.app.speaker, self._wire
        assert speaker
        is_alarm = self._turn and self._turn.handoff in ("emergency", "urgent")
        sentences = sentences_for(reply, self._language, emergency_number(self._line.business) if is_alarm else None)
        wire.is_interrupted = False
        details = [place for place, one in enumerate(sentences, 1) if re.search(r"\d", one)]
        self._needed = wire.sent + max(details, default=0)
        for place, sentence in enumerate(sentences):
            audio = await to_thread.run_sync(partial(speaker, sentence, self._language))
            if wire.is_interrupted and place >= unbroken:
                break
            await wire.play(audio, may_interrupt=place >= unbroken)

    async def _end(self, words: str, stage: Stage) -> Stage:
        with suppress(HungUp):
            await self._say(words + f"\n{self._words('call.transferring')}" * (stage is Stage.TRANSFER), unbroken=_ALL)
            await self._wire.played()
        return stage

    @property
    def _question(self) -> str:
        return self._turn.output if self._turn and self._turn.awaiting else ""

    def _words(self, key: str) -> str:
        return say(self._language, key)

    def _is_handed_over(self) -> bool:
        with self._line.app.database.reading() as session:
            return session.get_one(Conversation, self._line.call.conversation_id).held_until is not None

    def _last_language(self) -> str:
        with self._line.app.database.reading() as session:
            state = State.model_validate_json(session.get_one(Conversation, self._line.call.conversation_id).state)
        return state.language if state.language in self._languages else self._language
