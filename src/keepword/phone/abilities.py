"""In which of a business's languages a call can be held, and getting ready for that."""

import logging
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from babel import Locale
from sqlalchemy import select

from keepword.app import App
from keepword.business.tables import Business, Connection
from keepword.channels import TWILIO
from keepword.errors import KeepwordError
from keepword.knowledge.tables import Category
from keepword.speech import RATE, as_wav
from keepword.speech.speaking import Piper

log = logging.getLogger(__name__)


def call_languages(app: App, business: Business) -> list[str]:
    hears, speaks = app.transcriber, app.speaker
    if not (hears and speaks and find_spec("pipecat")):
        return []
    return [one for one in business.languages if one in hears.languages and one in speaks.languages]


def shortcomings(app: App, business: Business) -> Iterator[str]:
    needs = {
        "KEEPWORD_PUBLIC_URL": app.settings.public_url,
        'the extra: pip install "keepword[voice]"': find_spec("pipecat"),
        "KEEPWORD_SPEECH, to hear": app.transcriber,
        "KEEPWORD_VOICE, to speak": app.speaker,
        "owner_phone or calls.transfer_to in the setup, to reach a person": business.profile.calls.transfer_to
        or business.owner_phone,
    }
    yield from (f"Calls need {what}." for what, is_there in needs.items() if not is_there)
    if app.transcriber and app.speaker:
        for language in business.languages:
            able = {"heard": app.transcriber.languages, "spoken": app.speaker.languages}
            if lacking := [verb for verb, own in able.items() if language not in own]:
                name, verbs = Locale(language).english_name, " or ".join(lacking)
                yield f"{name} cannot be {verbs}; such a caller is offered a person or WhatsApp."


def load_stream() -> ModuleType:
    from loguru import logger

    # Its log can quote what passes through it.
    logger.disable("pipecat")
    return import_module("keepword.phone.stream")


def warm_up(app: App) -> None:
    """So that no caller waits for a model to load."""
    with app.database.reading() as session:
        called = session.scalars(
            select(Business).join(Connection).where(Connection.provider == TWILIO, Connection.active)
        ).all()
    for business in called:
        for problem in shortcomings(app, business):
            log.warning("Business %d: %s", business.id, problem)
        try:
            for language in call_languages(app, business):
                load_stream()
                app.readers().library.prepare(business.id, [Category.FAQ])
                try_local_models(app, language)
        except KeepwordError as error:
            log.error("Calls will be transferred: %s", error)


def try_local_models(app: App, language: str) -> None:
    if isinstance(app.speaker, Piper):
        app.speaker("1", language)
    if app.transcriber and (app.settings.speech or "").startswith("local"):
        app.transcriber(as_wav(bytes(RATE)), "audio/wav")
