"""Twilio's webhooks, each of which must be signed, and its stream, which needs a ticket."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from urllib.parse import parse_qsl

from anyio import to_thread
from sqlalchemy import select
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from keepword.app import App
from keepword.business.tables import Business, Connection
from keepword.channels import TWILIO, twilio
from keepword.phone.abilities import load_stream
from keepword.phone.switchboard import Switchboard, redeem

Step = Callable[[Switchboard, Mapping[str, str]], str]
_LARGEST_FORM = 64 * 1024
_SECONDS_TO_SHOW_A_TICKET = 5


def phone_routes(app: App) -> list[BaseRoute]:
    steps = {"": Switchboard.answer, "/after": Switchboard.after_stream, "/dialled": Switchboard.after_dial}
    hooks = [Route(twilio.PATH + end, partial(_webhook, app, step), methods=["POST"]) for end, step in steps.items()]
    return [*hooks, WebSocketRoute(f"{twilio.PATH}/stream", partial(_stream, app))]


async def _webhook(app: App, step: Step, request: Request) -> Response:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > _LARGEST_FORM:
            return JSONResponse({"detail": f"The body is larger than {_LARGEST_FORM // 1024} kB."}, 413)
    form = parse_qsl(body.decode(errors="replace"), keep_blank_values=True)
    if (board := await to_thread.run_sync(_switchboard, app, request, form)) is None:
        return JSONResponse({"detail": "The signature does not fit KEEPWORD_PUBLIC_URL and a number's token."}, 401)
    return Response(await to_thread.run_sync(step, board, dict(form)), media_type="text/xml")


def _switchboard(app: App, request: Request, form: list[tuple[str, str]]) -> Switchboard | None:
    called = select(Connection, Business).join(Business).where(Connection.provider == TWILIO, Connection.active)
    with app.database.reading() as session:
        found = session.execute(called.where(Connection.number == dict(form).get("To", ""))).first()
    if not (found and found[0].token and app.settings.public_url):
        return None
    url = app.settings.public_url + request.url.path + f"?{request.url.query}" * bool(request.url.query)
    is_signed = twilio.is_signed(
        request.headers.get("X-Twilio-Signature", ""), app.vault.open(found[0].token), url, form
    )
    return Switchboard(app, *found) if is_signed else None


async def _stream(app: App, socket: WebSocket) -> None:
    await socket.accept()
    line = None
    with suppress(TimeoutError, ValueError, LookupError, TypeError, WebSocketDisconnect):
        async with asyncio.timeout(_SECONDS_TO_SHOW_A_TICKET):
            while (message := await socket.receive_json())["event"] != "start":
                pass
        start = message["start"]
        stream_id, ticket = str(start["streamSid"]), str(start["customParameters"]["ticket"])
        line = await to_thread.run_sync(redeem, app, ticket, str(start["callSid"]))
    if line is None:
        with suppress(RuntimeError, WebSocketDisconnect):
            await socket.close(1008)
        return
    streams = await to_thread.run_sync(load_stream)
    await streams.hold_call(socket, stream_id, line)
