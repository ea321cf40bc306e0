"""Builds the web application, and serves it."""

import logging
import socket
from collections.abc import Callable
from functools import partial

import uvicorn
from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse, Response
from starlette.requests import ClientDisconnect

from keepword.app import App
from keepword.bookings.feeds import feed
from keepword.errors import KeepwordError, without_details
from keepword.web.doors import Doors
from keepword.web.intake import Intake
from keepword.web.webhooks import Webhooks

log = logging.getLogger(__name__)


def build_web(app: App, announce: Callable[..., None]) -> FastAPI:
    """`announce` is told whenever events were stored."""
    doors = Doors(app)
    doors.load()
    webhooks = Webhooks(doors, Intake(app, announce))
    web = FastAPI(openapi_url=None, redirect_slashes=False)
    web.add_route("/webhook/{provider}", webhooks.receive, ["POST"])
    web.add_route("/webhook/cloud-api", webhooks.shake_hands, ["GET"])
    web.add_route("/health", _health, ["GET"])
    web.add_route("/calendar/{token}.ics", partial(_calendar_feed, app), ["GET"])
    for kind in (KeepwordError, ClientDisconnect):
        web.add_exception_handler(kind, _try_later)
    return web


async def _health(_: Request) -> JSONResponse:
    return JSONResponse({"status": "ok"})


def _calendar_feed(app: App, request: Request) -> Response:
    with app.database.reading() as session:
        content = feed(session, request.path_params["token"], app.clock())
    if content is None:
        return JSONResponse({"detail": "Not Found"}, 404)
    return Response(content, media_type="text/calendar", headers={"Cache-Control": "private, no-store"})


async def _try_later(_: Request, error: Exception) -> JSONResponse:
    log.error("A webhook was not stored: %s", without_details(error))
    return JSONResponse({"detail": "Nothing was stored; send it again later."}, 503)


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except OSError as error:
        reason = (error.strerror or "").partition(" (")[0].lower()
        raise KeepwordError(f"Port {port} on {host} cannot be used: {reason}.") from error
    # Without this, each answer's body waits 40 ms for its header to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(web: FastAPI, listener: socket.socket) -> None:
    # There is no access log, since WATI's secret, Meta's verify token and a feed's token are in the address.
    config = uvicorn.Config(
        web,
        access_log=False,
        log_config=None,
        server_header=False,
        proxy_headers=False,
        ws="none",
        timeout_graceful_shutdown=5,
    )
    uvicorn.Server(config).run([listener])
