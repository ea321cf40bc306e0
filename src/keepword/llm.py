"""Builds the LLM that the settings name, and says in plain words why a call to it failed."""

import asyncio
import os
from collections.abc import Coroutine
from threading import Thread
from typing import Any, TypeVar

from pydantic_ai import Agent, exceptions
from pydantic_ai.direct import model_request
from pydantic_ai.messages import ModelMessage, ModelResponse
from pydantic_ai.models import Model, ModelRequestParameters, infer_model
from pydantic_ai.providers import infer_provider, infer_provider_class

from keepword.errors import KeepwordError
from keepword.settings import Settings

Answer = TypeVar("Answer")
_ALIASES = {"gemini": "google"}
_FAILURES: tuple[tuple[type[Exception], str], ...] = (
    (TimeoutError, "did not answer in time (KEEPWORD_MODEL_TIMEOUT)"),
    (exceptions.ModelTimeoutError, "did not answer in time (KEEPWORD_MODEL_TIMEOUT)"),
    (exceptions.ModelConnectionError, "could not be reached"),
    (exceptions.ModelAuthenticationError, "refused the API key"),
    (exceptions.ModelQuotaExceededError, "has no quota left"),
    (exceptions.ModelRateLimitError, "is limiting requests (429)"),
    (exceptions.ModelNotFoundError, "is not known to its provider"),
    (exceptions.UnexpectedModelBehavior, "did not answer in the form that was asked for"),
)
# A model's connections belong to one event loop, so the calls of all threads run on this one.
_LOOP = asyncio.new_event_loop()
Thread(target=_LOOP.run_forever, name="models", daemon=True).start()


class ModelFailed(KeepwordError):
    def __init__(self, name: str, error: Exception) -> None:
        # The provider's own words are left out: they can quote the chat or the key.
        status = f" with status {error.status_code}" if isinstance(error, exceptions.ModelHTTPError) else ""
        cause = next((words for kind, words in _FAILURES if isinstance(error, kind)), f"failed{status}")
        super().__init__(f"The model {name} {cause}.")
        refused = isinstance(error, exceptions.ModelHTTPError) and error.status_code in (400, 413, 422)
        self.because_of_input = refused or isinstance(error, exceptions.UnexpectedModelBehavior)


def build_model(settings: Settings) -> Model:
    provider, _, name = settings.model.partition(":")
    if not name:
        raise KeepwordError('KEEPWORD_MODEL must be "local" or provider:name, such as ollama:qwen3.')
    provider = _ALIASES.get(provider, provider)
    key = settings.model_key.get_secret_value() if settings.model_key else None
    try:
        if settings.model_url:
            return _at_address(provider, name, settings.model_url, key)
        keyed = infer_provider_class(provider)
        return infer_model(f"{provider}:{name}", (lambda _: keyed(api_key=key)) if key else infer_provider)  # type: ignore[call-arg]
    except (exceptions.UserError, ImportError, TypeError, ValueError) as error:
        reason = str(error).splitlines()[0].split(" or pass ")[0].rstrip(".")
        raise KeepwordError(f"KEEPWORD_MODEL={settings.model} cannot be used: {reason}.") from error


def answer_of(call: Coroutine[Any, Any, Answer]) -> Answer:
    return asyncio.run_coroutine_threadsafe(call, _LOOP).result()


def request(model: Model, messages: list[ModelMessage], tools: ModelRequestParameters, seconds: float) -> ModelResponse:
    return answer_of(asyncio.wait_for(model_request(model, messages, model_request_parameters=tools), seconds))


def ask_once(settings: Settings, instructions: str, prompt: str, shape: type[Answer]) -> Answer:
    agent = Agent(
        build_model(settings),
        output_type=shape,
        instructions=instructions,
        model_settings={"timeout": settings.model_timeout},
    )

    async def ask() -> Answer:
        async with agent:
            return (await agent.run(prompt)).output

    try:
        return answer_of(ask())
    except exceptions.AgentRunError as error:
        raise ModelFailed(settings.model, error) from error


def _at_address(provider: str, name: str, url: str, key: str | None) -> Model:
    """Any address is spoken to in OpenAI's chat protocol, the one that other servers copy."""
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider

    if not url.startswith(("http://", "https://")):
        raise ValueError("KEEPWORD_MODEL_URL must start with http:// or https://")
    key = key or os.environ.get(f"{provider.upper()}_API_KEY") or "none"
    return OpenAIChatModel(name, provider=OpenAIProvider(base_url=url, api_key=key))
