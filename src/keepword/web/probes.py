"""What a supervisor or a monitor asks."""

import hmac

from prometheus_client import CONTENT_TYPE_LATEST
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from keepword.app import App
from keepword.db import DatabaseUnavailable
from keepword.operations.metrics import exposition
from keepword.worker.heartbeats import living


async def health(_: Request) -> Response:
    return JSONResponse({"status": "ok"})


def ready(app: App, _: Request) -> Response:
    try:
        with app.database.reading() as session:
            parts = {"database": True, "worker": bool(living(session))}
    except DatabaseUnavailable:
        parts = {"database": False, "worker": False}
    is_ready = all(parts.values())
    return JSONResponse({"status": "ok" if is_ready else "unavailable", **parts}, 200 if is_ready else 503)


def metrics(app: App, request: Request) -> Response:
    token, shown = app.settings.metrics_token, request.headers.get("Authorization", "").encode()
    if not (token and hmac.compare_digest(shown, f"Bearer {token.get_secret_value()}".encode())):
        return JSONResponse({"detail": "Send KEEPWORD_METRICS_TOKEN as a bearer."}, 401, {"WWW-Authenticate": "Bearer"})
    with app.database.reading() as session:
        return Response(exposition(session, app.clock()), media_type=CONTENT_TYPE_LATEST)
