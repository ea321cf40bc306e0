"""Builds the web application, and serves it."""

import logging
import socket
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, closing
from functools import partial
from importlib.util import find_spec

import uvicorn
from fastapi import Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from fastapi.security import HTTPBearer
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from keepword import __version__
from keepword.app import App
from keepword.bookings.feeds import feed
from keepword.db import DatabaseUnavailable
from keepword.errors import Forbidden, KeepwordError, NotFound, Taken, without_details
from keepword.phone.routes import phone_routes
from keepword.web import api, pages, probes, signing_in
from keepword.web.api.simulator import Rehearsals
from keepword.web.doors import Doors
from keepword.web.gate import Gate
from keepword.web.intake import Intake
from keepword.web.rendering import render
from keepword.web.webhooks import Webhooks

_STATUSES = ((DatabaseUnavailable, 503), (NotFound, 404), (Forbidden, 403), (Taken, 409))
log = logging.getLogger(__name__)


class Problem(BaseModel):
    detail: str


def build_web(app: App, announce: Callable[..., None], demo: Mapping[str, str] | None = None) -> FastAPI:
    """`announce` is told whenever events were stored. `demo` has the sign-in link of each demo business."""
    doors = Doors(app)
    doors.load()
    webhooks = Webhooks(doors, Intake(app, announce))
    web = FastAPI(
        title="Keepword", version=__version__, docs_url=None, redoc_url=None, redirect_slashes=False, lifespan=_lifespan
    )
    web.state.keepword, web.state.demo = app, demo or {}
    web.state.throttle, web.state.rehearsals = signing_in.Throttle(), Rehearsals()
    web.router.routes.extend(phone_routes(app))
    web.add_route("/webhook/{provider}", webhooks.receive, ["POST"], include_in_schema=False)
    web.add_route("/webhook/cloud-api", webhooks.shake_hands, ["GET"], include_in_schema=False)
    web.add_route("/health", probes.health, ["GET"], include_in_schema=False)
    web.add_route("/ready", partial(probes.ready, app), ["GET"], include_in_schema=False)
    web.add_route("/metrics", partial(probes.metrics, app), ["GET"], include_in_schema=False)
    web.add_route("/calendar/{token}.ics", partial(_calendar_feed, app), ["GET"], include_in_schema=False)
    web.include_router(signing_in.router)
    web.include_router(pages.router)
    # The gate checks the token. This only puts it in the description.
    bearer = Depends(HTTPBearer(bearerFormat="JWT", auto_error=False))
    for router in api.ROUTERS:
        web.include_router(router, prefix="/api", dependencies=[bearer], responses={"4XX": {"model": Problem}})
    for kind in (KeepwordError, ClientDisconnect, RequestValidationError, HTTPException):
        web.add_exception_handler(kind, _refuse)
    web.add_middleware(Gate, keepword=app)
    return web


@asynccontextmanager
async def _lifespan(web: FastAPI) -> AsyncIterator[None]:
    with closing(web.state.rehearsals):
        yield


def _calendar_feed(app: App, request: Request) -> Response:
    with app.database.reading() as session:
        content = feed(session, request.path_params["token"], app.clock())
    if content is None:
        return JSONResponse({"detail": "Not Found"}, 404)
    return Response(content, media_type="text/calendar", headers={"Cache-Control": "private, no-store"})


def _refuse(request: Request, error: Exception) -> Response:
    path, headers = request.scope["path"], None
    if isinstance(error, HTTPException):
        status, detail, headers = error.status_code, error.detail, error.headers
    elif path.startswith(("/webhook/", "/calendar/")):
        log.error("A request to /%s failed: %s", path.split("/")[1], without_details(error))
        status, detail = 503, "Nothing was stored; send it again later."
    elif isinstance(error, RequestValidationError):
        problem = error.errors()[0]
        status, detail = (
            422,
            f"{'.'.join(map(str, problem['loc'][1:])) or 'body'}: {problem['msg'].removeprefix('Value error, ')}.",
        )
    else:
        status, detail = next((code for kind, code in _STATUSES if isinstance(error, kind)), 400), str(error)
    detail = detail.encode(errors="replace").decode()
    if getattr(request.state, "caller", None) and not path.startswith(("/api/", "/static/")):
        return render(request, "problem", status, code=status, detail=detail, badge=0)
    return JSONResponse({"detail": detail}, status, headers)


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
    server_of(web).run([listener])


def server_of(web: FastAPI) -> uvicorn.Server:
    # There is no access log, since WATI's secret, Meta's verify token and a feed's token are in the address.
    config = uvicorn.Config(
        web,
        access_log=False,
        log_config=None,
        server_header=False,
        proxy_headers=False,
        ws="websockets-sansio" if find_spec("websockets") else "none",
        ws_max_size=2**20,
        timeout_graceful_shutdown=5,
    )
    return uvicorn.Server(config)
