"""The engine that asks an LLM: it thinks, calls one tool, sees the result, and goes on."""

import json
from collections.abc import Sequence
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError
from pydantic_ai.exceptions import AgentRunError
from pydantic_ai.messages import (
    ModelMessage,
    ModelRequest,
    SystemPromptPart,
    ToolCallPart,
    ToolReturnPart,
    UserPromptPart,
)
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.tools import ToolDefinition

from keepword.backoffice.attempt import MOST_STEPS
from keepword.backoffice.filters import known_teams
from keepword.backoffice.procedures import procedures_for
from keepword.backoffice.skills import active_skills, active_tools
from keepword.backoffice.tables import Instruction
from keepword.backoffice.tool import Answer, Arguments, Job, Words
from keepword.contacts.labels import known_names
from keepword.contacts.tables import Attribute, Tag
from keepword.db import DatabaseUnavailable
from keepword.errors import KeepwordError, Unclear, first_problem
from keepword.knowledge.documents import injected_texts
from keepword.llm import ModelFailed, build_model, request
from keepword.settings import Settings
from keepword.templates.catalogue import families

if TYPE_CHECKING:
    from keepword.backoffice.loop import Thought

PROMPT = "backoffice.v1"
_MOST_NAMES, _LONGEST_RULES, _LONGEST_RESULT = 100, 20_000, 8000
_LONGEST_LABEL = 4


class Rest(Arguments):
    """Ends the plan. This instruction is given to you once the plan has been carried out."""

    instruction: Words


class Decline(Arguments):
    """Drops the plan, and puts this question or reason to the owner."""

    reason: Words


_ENDINGS: dict[str, type[Rest] | type[Decline]] = {"continue_after_approval": Rest, "decline": Decline}


class LlmEngine:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._model = settings, build_model(settings)
        self._instructions = files(__package__).joinpath("prompts", f"{PROMPT}.md").read_text("utf-8")

    def respond(self, thought: "Thought", history: Sequence[Instruction]) -> str | None:
        """Returns the reason if the model is away."""
        with thought.attempt.job() as job:
            document = _document(job, thought, history)
            shapes = {
                name: (one.description, one.arguments)
                for name, one in active_tools(job.session, job.business.id).items()
            }
        shapes |= {name: (shape.__doc__ or "", shape) for name, shape in _ENDINGS.items()}
        offered = [
            ToolDefinition(
                name=name, description=description, parameters_json_schema=shape.model_json_schema(), strict=False
            )
            for name, (description, shape) in shapes.items()
        ]
        thought.model = self._settings.model
        # What a model wrote earlier in the conversation may carry what it read then.
        thought.is_trustworthy = not (document["guardrails"] or document["procedures"] or history)
        try:
            self._converse(thought, document, ModelRequestParameters(function_tools=offered))
        except (AgentRunError, TimeoutError) as error:
            return str(ModelFailed(self._settings.model, error))
        return None

    def _converse(self, thought: "Thought", document: dict[str, Any], tools: ModelRequestParameters) -> None:
        opening = UserPromptPart(json.dumps(document, ensure_ascii=False))
        messages: list[ModelMessage] = [ModelRequest([SystemPromptPart(self._instructions), opening])]
        for _ in range(MOST_STEPS + 1):
            response = request(self._model, messages, tools, self._settings.model_timeout)
            thought.input_tokens += response.usage.input_tokens
            thought.output_tokens += response.usage.output_tokens
            if not response.tool_calls:
                return _conclude(thought, (response.text or "").strip())
            first, *others = response.tool_calls
            if (result := _observe(thought, first)) is None:
                return None
            waiting = [
                ToolReturnPart(one.tool_name, {"error": "One tool at a time."}, one.tool_call_id) for one in others
            ]
            messages += [
                response,
                ModelRequest([ToolReturnPart(first.tool_name, result, first.tool_call_id), *waiting]),
            ]
        return thought.refuse(Unclear(f"The model did not finish within {MOST_STEPS} steps."))


def _document(job: Job, thought: "Thought", history: Sequence[Instruction]) -> dict[str, Any]:
    session, business, profile = job.session, job.business, job.business.profile
    known = {
        "tags": _labels(known_names(session, business.id, Tag)),
        "attributes": _labels(known_names(session, business.id, Attribute)),
        "templates": [one.name for one in families(session, business).values()],
        "teams": known_teams(job),
        "operators": [f"{one.name or ''} <{one.email}>" for one in profile.operators],
        "services": [one.id for one in profile.services],
        "staff": [f"{one.id}: {one.name or ''}" for one in profile.staff],
    }
    return {
        "business": {"name": business.name} | {what: names[:_MOST_NAMES] for what, names in known.items()},
        "now": job.when(job.now),
        "skills": {one.name: one.instructions for one in active_skills(session, business.id) if one.instructions},
        "guardrails": "\n\n".join(injected_texts(session, business.id))[:_LONGEST_RULES],
        "procedures": procedures_for(job, thought.text),
        "earlier": [{"instruction": one.text, "steps": one.steps} for one in history],
        "them": thought.attempt.focus,
        "instruction": thought.text,
    }


def _labels(known: dict[str, str]) -> list[str]:
    """They come from files and from WATI, and a longer one could be an order."""
    return [name for key, name in known.items() if len(key.split()) <= _LONGEST_LABEL]


def _observe(thought: "Thought", call: ToolCallPart) -> str | None:
    """What the model is told of its call, or None when that has ended the instruction."""
    attempt, given = thought.attempt, call.args or {}
    try:
        if shape := _ENDINGS.get(call.tool_name):
            ending = shape.model_validate_json(given) if isinstance(given, str) else shape.model_validate(given)
            if isinstance(ending, Decline):
                thought.refuse(Unclear(ending.reason))
            elif not attempt.writes:
                raise KeepwordError("There is no write to wait for.")
            else:
                attempt.rest, thought.is_trustworthy = ending.instruction, False
            return None
        step = attempt.call(call.tool_name, given)
    except DatabaseUnavailable:
        raise
    except (KeepwordError, ValidationError) as error:
        # A question back can name people.
        thought.is_trustworthy &= not isinstance(error, Unclear)
        return json.dumps({"error": first_problem(error) if isinstance(error, ValidationError) else str(error)})
    if isinstance(step.result, Answer):
        thought.is_trustworthy &= not step.result.quotes
        return json.dumps(step.result.data, ensure_ascii=False)[:_LONGEST_RESULT]
    return json.dumps({"planned": True, "contacts": len(step.names), "left_out": step.result.left_out})


def _conclude(thought: "Thought", words: str) -> None:
    attempt = thought.attempt
    made = {step.tool for step in attempt.steps}
    failed = {one["tool"]: one["error"] for one in attempt.refusals if one["tool"] not in made}
    thought.notes += [f"Not possible: {error}" for error in failed.values()]
    # Half of what was asked for is not to be done unseen.
    thought.is_trustworthy &= not failed
    thought.words, thought.is_understood = words[:2000] or "The model gave no answer.", bool(attempt.steps)
