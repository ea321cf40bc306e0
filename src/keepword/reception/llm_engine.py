"""The engine that asks an LLM. What it says is checked, and replaced by the local engine's turn if it fails."""

import json
import re
import time
from datetime import datetime
from importlib.resources import files
from typing import Any

from pydantic_ai.exceptions import AgentRunError
from pydantic_ai.messages import ModelMessage, ModelRequest, SystemPromptPart, ToolReturnPart, UserPromptPart
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.tools import ToolDefinition

from keepword.language.calendar import WEEKDAYS
from keepword.llm import ModelFailed, build_model, request
from keepword.reception.arguments import TOOLS
from keepword.reception.exchange import Exchange
from keepword.reception.guards import Evidence, sentences_in
from keepword.reception.hearing import ACTS, Heard
from keepword.reception.tools import MOST_CALLS, Tools, known_name
from keepword.settings import Settings

PROMPT = "reception.v1"
_TURNS_SHOWN = 10
_WORDS_OF_A_COURTESY = 2
_CHARACTERS_SHOWN = 2000
# After a failure, customers are not kept waiting for the model again for this long.
_SECONDS_OF_REST = 30
_LANGUAGES = {"en": "English", "he": "Hebrew", "mk": "Macedonian", "sq": "Albanian", "sr": "Serbian"}


class LlmEngine:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._model = settings, build_model(settings)
        self._instructions = files(__package__).joinpath("prompts", f"{PROMPT}.md").read_text("utf-8")
        self._tools = ModelRequestParameters(
            function_tools=[
                ToolDefinition(name=name, description=shape.__doc__, parameters_json_schema=shape.model_json_schema())
                for name, shape in TOOLS.items()
            ]
        )
        self._down_until, self._outage = 0.0, ""

    def respond(self, exchange: Exchange, heard: Heard, local: Exchange) -> Exchange:
        """`local` is the same turn as the local engine took it."""
        if time.monotonic() < self._down_until:
            local.usage.outage = self._outage
            return local
        own = exchange.fork()
        own.state.proposal, own.state.wish = None, local.state.wish.model_copy(deep=True)
        own.state.name, own.state.phone = local.state.name, local.state.phone
        facts = _facts(own)
        try:
            reply = self._converse(own, _document(own, heard, facts))
        except (AgentRunError, TimeoutError) as error:
            failure = ModelFailed(self._settings.model, error)
            local.usage.outage = self._outage = str(failure)
            self._down_until = time.monotonic() + _SECONDS_OF_REST * (not failure.because_of_input)
            return _instead(local, own)
        own.usage.model, own.usage.prompt_version = self._settings.model, PROMPT
        if reply is None:
            return own
        evidence = Evidence(own, facts)
        if fault := evidence.fault_in(reply) or _idleness(reply, evidence.own_sentences(reply), heard, own, local):
            own.validation_errors.append(fault)
            return _instead(local, own)
        _adopt(own, reply, exchange, local)
        return own

    def _converse(self, exchange: Exchange, document: str) -> str | None:
        """The model's words, or None when a tool has ended the turn with words of its own."""
        messages: list[ModelMessage] = [ModelRequest([SystemPromptPart(self._instructions), UserPromptPart(document)])]
        tools, usage, said = Tools(exchange), exchange.usage, len(exchange.lines)
        for _ in range(MOST_CALLS + 1):
            usage.requests += 1
            response = request(self._model, messages, self._tools, self._settings.model_timeout)
            usage.input_tokens += response.usage.input_tokens
            usage.output_tokens += response.usage.output_tokens
            if not response.tool_calls:
                return (response.text or "").strip()
            results = []
            for call in response.tool_calls:
                result = tools.call(call.tool_name, call.args or {})
                if len(exchange.lines) > said:
                    return None
                results.append(ToolReturnPart(call.tool_name, result, call.tool_call_id))
            messages += [response, ModelRequest(results)]
        return ""


def _facts(exchange: Exchange) -> dict[str, Any]:
    profile, voice = exchange.business.profile, exchange.voice
    return {
        "name": exchange.business.name,
        "hours": profile.hours,
        "closed": [str(day) for day in profile.closed if 0 <= (day - exchange.local_now.date()).days <= 60],
        "services": [{"id": one.id, "name": voice.service(one.id), "minutes": one.minutes} for one in profile.services],
        "staff": [{"id": one.id, "name": one.name, "services": one.services or "all"} for one in profile.staff],
    }


def _document(exchange: Exchange, heard: Heard, facts: dict[str, Any]) -> str:
    """It holds what the model would most likely ask for, which saves a request."""
    tools, text = Tools(exchange), exchange.incoming.text[:_CHARACTERS_SHOWN]
    invalid_calls = exchange.state.invalid_calls
    knowledge = tools.call("get_business_info", {"question": heard.aside or text})
    is_about_one = heard.chance(*ACTS[1:]) > 0.1 or exchange.state.wish.goal in ACTS[1:]
    appointments = tools.call("lookup_appointment", {}) if is_about_one else {}
    exchange.state.invalid_calls = invalid_calls
    with exchange.reading() as session:
        name = exchange.state.name or known_name(session, exchange)
    now = exchange.local_now
    document = {
        "business": facts,
        "knowledge": list(filter(None, [knowledge.get("answer"), *knowledge.get("maybe", {}).values()])),
        "now": f"{WEEKDAYS[now.weekday()]} {now:%Y-%m-%d %H:%M}",
        "language": f"{_LANGUAGES[exchange.state.language]}, in {exchange.state.script.title()} letters",
        "customer": {"name": name, "phone_is_known": exchange.caller.phone is not None} | appointments,
        "conversation": [
            {"customer": turn.input[:_CHARACTERS_SHOWN], "you": turn.output}
            for turn in exchange.history[-_TURNS_SHOWN:]
        ],
        "customer_says": text,
    }
    return json.dumps(document, ensure_ascii=False)


def _idleness(reply: str, unquoted: list[str], heard: Heard, own: Exchange, local: Exchange) -> str | None:
    """A reply can be false, or useless, without a single number."""
    results = [call["result"] for call in own.calls]
    statements = [one for one in unquoted if not one.endswith("?")]
    if "question" in local.notes and (statements or unquoted == sentences_in(reply)):
        return "the reply answers a question that no passage covers"
    # In the middle of an errand the model may ask, offer times and be polite. What has happened is for code to say.
    if local.awaiting and any(
        len(one.split()) > _WORDS_OF_A_COURTESY and not re.search(r"\d", one) for one in statements
    ):
        return "the reply makes a statement about an appointment"
    if local.is_handed_over or "message" in local.notes:
        return "the reply passes nothing on"
    has_asked = "?" in reply or any(one.get("free") or one.get("nearest") for one in results)
    if local.awaiting and heard.intent not in ("question", "wait", "thanks", "bye", "bot") and not has_asked:
        return "the reply does nothing about the request"
    return None


def _instead(local: Exchange, tried: Exchange) -> Exchange:
    local.calls[:0] = [call for call in tried.calls if not call["ok"]]
    local.state.invalid_calls = tried.state.invalid_calls
    local.state.failed_proofs = max(local.state.failed_proofs, tried.state.failed_proofs)
    return local


def _adopt(own: Exchange, reply: str, before: Exchange, local: Exchange) -> None:
    own.lines.append(own.voice.written(reply))
    own.faq_topic = local.faq_topic
    results = (call["result"] for call in own.calls if call["name"] == "check_availability")
    slots = (slot["starts_at"] for one in results for slot in one.get("free") or one.get("nearest") or ())
    named = [one for one in dict.fromkeys(map(datetime.fromisoformat, slots)) if f"{one.hour}:{one:%M}" in reply]
    if named:
        own.state.wish.slot = None
        own.await_slot(named)
    elif local.state.proposal and local.state.proposal == before.state.proposal:
        own.state.proposal = local.state.proposal
        own.read_back()
    else:
        own.awaiting, own.state.wish.offered = None if local.awaiting == "confirm" else local.awaiting, []
