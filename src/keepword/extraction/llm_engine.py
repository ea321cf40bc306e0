"""The engine that asks an LLM. It trusts no word of the answer that the chat does not bear out."""

import json
import threading
from collections.abc import Iterator, Sequence
from datetime import date
from importlib.resources import files
from typing import Any

from pydantic import BaseModel, Field
from pydantic_ai import Agent
from pydantic_ai.exceptions import AgentRunError

from keepword.commitments.item import Event, Item
from keepword.extraction.changes import MAX_CHARACTERS, Change, Deadline, OpenItems
from keepword.language.calendar import WEEKDAYS, Calendar
from keepword.language.dates import find_phrases, resolve
from keepword.language.identify import identify
from keepword.language.spelling import folded_words, plain
from keepword.language.vocabulary import content_words
from keepword.llm import ModelFailed, answer_of, build_model
from keepword.messages.message import Message
from keepword.settings import Settings

PROMPT = "commitments.v1.md"
_CHARACTERS_OF_CONTEXT = 1000


class Proposal(BaseModel):
    message: int
    item: str
    event: Event
    quote: str = ""
    action: str | None = None
    outside_party: str | None = None
    deadline: str | None = None
    due: date | None = None
    confidence: float = Field(default=0.8, ge=0, le=1)


class Reading(BaseModel):
    """What the new messages do to the list."""

    changes: list[Proposal]


def prompt_of(settings: Settings) -> str:
    return (settings.extraction_prompt or files(__package__).joinpath("prompts", PROMPT)).read_text("utf-8")


class LlmEngine:
    batch_size = 40

    def __init__(self, settings: Settings, prompt: str | None = None) -> None:
        self._name, self._threads = settings.model, threading.local()
        self._agent = Agent(
            build_model(settings),
            output_type=Reading,
            instructions=prompt or prompt_of(settings),
            model_settings={"timeout": settings.model_timeout},
            retries=2,
        )

    def propose(
        self, batch: Sequence[Message], recent: Sequence[Message], items: OpenItems, calendar: Calendar
    ) -> Iterator[Change]:
        shown = {f"c{number}": item for number, item in enumerate(reversed(items.in_play(batch[0].at)), 1)}
        document = {
            "working_days": [WEEKDAYS[day] for day in sorted(calendar.working_days)],
            "items": [_item_json(name, item) for name, item in shown.items()],
            "earlier": [_message_json(message, calendar, _CHARACTERS_OF_CONTEXT) for message in recent],
            "new": [_message_json(message, calendar, MAX_CHARACTERS) for message in batch],
        }
        try:
            reading = self._ask(json.dumps(document, ensure_ascii=False))
        except AgentRunError as error:
            raise ModelFailed(self._name, error) from error

        places = {message.id: place for place, message in enumerate(batch)}
        chat_text = " ".join(word for message in (*recent, *batch) for word in folded_words(message.text or ""))
        for proposal in sorted(reading.changes, key=lambda proposal: places.get(proposal.message, 0)):
            # What cites no message of the batch goes on to the ledger too, which rejects and counts it.
            message = batch[places[proposal.message]] if proposal.message in places else None
            text = (message and message.text) or ""
            quote = proposal.quote if proposal.quote and proposal.quote in text else text[:_CHARACTERS_OF_CONTEXT]
            party = proposal.outside_party
            yield Change(
                ref=shown[proposal.item].ref if proposal.item in shown else f"m{batch[0].id}.{proposal.item}",
                event=proposal.event,
                message_id=proposal.message,
                quote=quote,
                confidence=proposal.confidence,
                deadline=_deadline(proposal, message, calendar) if message else None,
                action=proposal.action if proposal.action and _borne_out(proposal.action, chat_text) else quote,
                outside_party=party if party and _borne_out(party, chat_text) else None,
            )

    def _ask(self, document: str) -> Reading:
        result = answer_of(self._agent.run(document))
        before = self.take_tokens()
        self._threads.tokens = (before[0] + result.usage.input_tokens, before[1] + result.usage.output_tokens)
        return result.output

    def take_tokens(self) -> tuple[int, int]:
        tokens: tuple[int, int] = vars(self._threads).pop("tokens", (0, 0))
        return tokens


def _item_json(name: str, item: Item) -> dict[str, Any]:
    owed_by = "owner" if item.party.kind == "me" else item.party.name
    due = item.due and item.due.isoformat()
    return {"item": name, "status": item.status, "owed_by": owed_by, "action": item.action, "due": due}


def _message_json(message: Message, calendar: Calendar, characters: int) -> dict[str, Any]:
    at = calendar.local(message.at)
    return {
        "id": message.id,
        "at": f"{WEEKDAYS[at.weekday()]} {at:%Y-%m-%d %H:%M}",
        "from": message.sender,
        "from_owner": message.outgoing,
        "kind": message.kind,
        "text": message.text and message.text[:characters],
        **({"file": message.detail} if message.detail else {}),
        **({"replies_to": (message.quoted.text or "")[:_CHARACTERS_OF_CONTEXT]} if message.quoted else {}),
    }


def _borne_out(words: str, chat_text: str) -> bool:
    """Every number, and most of the words, must be in the chat. Four letters are enough, as endings change."""
    found = {word: (word if word[0].isdecimal() else word[:4]) in chat_text for word in content_words(words)}
    numbers_found = all(is_there for word, is_there in found.items() if word[0].isdecimal())
    return numbers_found and 2 * sum(found.values()) >= len(found)


def _deadline(proposal: Proposal, message: Message, calendar: Calendar) -> Deadline | None:
    """The grammar resolves the words. The model's own date is used only for words that the grammar cannot read."""
    words, text = (proposal.deadline or "").strip(), message.text or ""
    if not words or plain(words) not in plain(text):
        return None
    for phrase in find_phrases(words, identify(text)):
        if when := resolve(phrase, message.at, calendar):
            return Deadline(words, when.due, time_only=not phrase.names_day)
    is_ahead = proposal.due is not None and proposal.due >= calendar.local(message.at).date()
    return Deadline(words, proposal.due if is_ahead else None)
