"""Tries each part of an install, and says how to mend what does not work. It sends no message."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

import httpx
from pydantic import SecretStr
from sqlalchemy import func, select

from keepword.app import App
from keepword.business.connections import client_of
from keepword.business.first_steps import GREEN_SWITCHES, first_steps
from keepword.business.tables import Business, Connection
from keepword.channels import GREEN_API, PUSH, SANDBOX, TWILIO
from keepword.channels.failures import ChannelFailure
from keepword.channels.green_api.client import GreenApi
from keepword.channels.happenings import dig
from keepword.db import DatabaseUnavailable
from keepword.errors import KeepwordError
from keepword.extraction.reading import try_engine
from keepword.messages.tables import Chat
from keepword.operations.metrics import queues
from keepword.phone.abilities import call_languages, shortcomings, try_local_models
from keepword.settings import Settings
from keepword.worker.heartbeats import living

_OLD_AFTER_SECONDS = 120
_SECRET_IN_URL = re.compile(r"(?<=//)[^/]*@|\?.*")


@dataclass(frozen=True)
class Finding:
    check: str
    state: Literal["ok", "warning", "failed"]
    detail: str
    remedy: str | None = None


def shown_settings(settings: Settings) -> dict[str, str | None]:
    def shown(value: object) -> str | None:
        return (
            "(set)" if isinstance(value, SecretStr) else None if value is None else _SECRET_IN_URL.sub("", str(value))
        )

    return {f"KEEPWORD_{name.upper()}": shown(value) for name, value in settings}


def examine(app: App) -> Iterator[Finding]:
    yield from _engines(app)
    if not (app.settings.database_url or app.settings.database_file.exists()):
        yield Finding("database", "warning", "Nothing is stored yet.", "Run `keepword serve`, or set KEEPWORD_HOME.")
        return
    try:
        version = app.database.version()
    except KeepwordError as error:
        is_away = isinstance(error, DatabaseUnavailable) or "DATABASE_URL" in str(error)
        remedy = "Check DATABASE_URL, that the database runs, and the free disk space." if is_away else None
        yield Finding("database" if is_away else "migrations", "failed", str(error), remedy)
        return
    yield Finding("database", "ok", app.database.backend.name)
    yield Finding("migrations", "ok", f"At version {version}, the latest.")
    with app.database.reading() as session:
        own = select(Connection, Business).join(Business).where(Connection.provider.not_in([PUSH, SANDBOX]))
        numbers = session.execute(own.where(Connection.active).order_by(Connection.id)).all()
        workers, waiting = len(living(session)), queues(session, app.clock())
    for connection, business in numbers:
        yield from _number(app, connection, business)
    if any(not connection.polled for connection, _ in numbers):
        yield _public_address(app.settings.public_url)
    if workers or not numbers:
        yield Finding("worker", "ok", f"{workers} running.")
    else:
        yield Finding("worker", "failed", "None is running.", "Start `keepword serve` or `keepword worker`.")
    name, (count, age) = max(waiting.items(), key=lambda pair: pair[1][1])
    if age > _OLD_AFTER_SECONDS:
        detail = f"{count} in the queue of {name}, the oldest for {age / 60:.0f} minutes."
        yield Finding("queue", "failed", detail, "Read the worker's log and `keepword status`, or add a worker.")
    else:
        yield Finding("queue", "ok", f"Nothing has waited longer than {age:.0f} seconds.")


def _engines(app: App) -> Iterator[Finding]:
    model = app.settings.model
    parts: dict[str, tuple[Callable[[], object], str, str | None]] = {
        "encoder": (lambda: app.whole_encoder.states_of("hello"), "It loads.", None),
        "model": (lambda: try_engine(app.engine), f"{model} answers.", "Check the KEEPWORD_MODEL settings below."),
        "speech": (lambda: (app.transcriber, app.speaker), "Its settings are valid; no service was called.", None),
    }
    for check, (attempt, detail, remedy) in parts.items():
        if check != "speech" or app.settings.speech or app.settings.voice:
            try:
                attempt()
                yield Finding(check, "ok", detail)
            except KeepwordError as error:
                yield Finding(check, "failed", str(error), remedy)


def _number(app: App, connection: Connection, business: Business) -> Iterator[Finding]:
    label, again = connection.label, f"Run `keepword connect {connection.provider} --id {connection.number}` again."
    try:
        steps = first_steps(connection, app.vault, app.settings.public_url, shows_secret=False)
        for sealed in filter(None, (connection.token, connection.webhook_secret)):
            app.vault.open(sealed)
        if connection.provider == TWILIO:
            problems, languages = " ".join(shortcomings(app, business)), call_languages(app, business)
            for language in languages:
                try_local_models(app, language)
            can_answer = languages and app.settings.public_url
            state: Literal["ok", "warning", "failed"] = "failed" if not can_answer else "warning" if problems else "ok"
            yield Finding(label, state, problems or "Calls can be answered. Only a call proves the token.")
            return
        if not connection.token:
            yield Finding(label, "warning", "It has no token, so it only receives.", again)
        elif isinstance(client := client_of(connection, app.vault), GreenApi):
            yield from _green_api(app, connection, client, steps["webhook_url"])
        else:
            yield Finding(label, "ok", f"Its token works, and it has {len(client.templates())} templates.")
    except ChannelFailure as failure:
        yield Finding(label, "failed", f"It could not be used: {failure.reason}.", again)
    except KeepwordError as error:
        yield Finding(label, "failed", str(error))
        return
    if connection.provider != GREEN_API or not connection.token:
        yield _heard_from(app, connection, steps["steps"][: 2 if connection.provider == "360dialog" else 1])


def _green_api(app: App, connection: Connection, client: GreenApi, address: str) -> Iterator[Finding]:
    label, hook = connection.label, f"{connection.label} webhook"
    if (state := client.state()) == "authorized":
        yield Finding(label, "ok", "Its token works, and the phone is linked.")
    else:
        yield Finding(label, "failed", f"Its state is {state}.", "Link the phone again in the Green API console.")
    settings, mends = client.settings(), []
    url, secret = dig(settings, "webhookUrl") or "", dig(settings, "webhookUrlToken") or ""
    if connection.polled:
        mends += ["empty webhookUrl"] * bool(url)
    else:
        is_right = url == address if app.settings.public_url else url.endswith("/webhook/green-api")
        mends += [f"set webhookUrl to {address}"] * (not is_right)
        is_ours = secret.split(" ")[-1] == app.vault.open(connection.webhook_secret or "")
        mends += ["set webhookUrlToken to the number's webhook secret"] * (not is_ours)
    if off := [name for name in GREEN_SWITCHES if dig(settings, name) != "yes"]:
        mends.append(f"switch on {', '.join(off)}")
    if mends:
        yield Finding(hook, "failed", "Messages will be missed.", f"In the Green API console, {'; '.join(mends)}.")
    else:
        yield Finding(hook, "ok", "It is set as it should be.")


def _heard_from(app: App, connection: Connection, steps: list[str]) -> Finding:
    """These providers do not tell where they send their webhooks."""
    with app.database.reading() as session:
        last = session.scalar(select(func.max(Chat.last_at)).where(Chat.connection_id == connection.id))
    if last:
        return Finding(f"{connection.label} webhook", "ok", f"The last message is of {last:%Y-%m-%d %H:%M} UTC.")
    return Finding(f"{connection.label} webhook", "warning", "No message has come yet.", " ".join(steps))


def _public_address(url: str | None) -> Finding:
    remedy = "Set KEEPWORD_PUBLIC_URL to the HTTPS address of a proxy or tunnel in front of `keepword serve`."
    if not url:
        return Finding("public address", "warning", "None is set, so it was not tried.", remedy)
    try:
        answers = httpx.get(f"{url}/health", timeout=10).json() == {"status": "ok"}
    except (httpx.HTTPError, httpx.InvalidURL, ValueError):
        answers = False
    if not answers:
        return Finding("public address", "failed", "Keepword does not answer there.", remedy)
    if not url.startswith("https://"):
        return Finding("public address", "warning", "It answers, but providers need HTTPS.", remedy)
    return Finding("public address", "ok", "It answers.")
