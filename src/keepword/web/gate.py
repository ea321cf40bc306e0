"""Stands before every route. What is not named here as open needs a user, before a byte of its body is read."""

import hmac
from urllib.parse import quote

from anyio import to_thread
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from keepword import audit
from keepword.accounts import credentials
from keepword.accounts.tables import User
from keepword.app import App
from keepword.business.tables import Business
from keepword.db import DatabaseUnavailable
from keepword.web.caller import Caller

COOKIE = "keepword_session"
_PROBES = ("/health", "/ready", "/metrics")
# These, and the metrics, prove their callers by secrets of their own.
_OPEN_BELOW = ("/webhook/", "/calendar/")
_LARGEST_BODY = 2**20
_LARGER_BODIES = {"/api/exports": 512 * 2**20, "/api/contacts/import": 101 * 2**20, "/api/kb/documents": 21 * 2**20}
# These keep a fuller log of their own, or change nothing.
_NOT_LOGGED = (
    "/api/ask",
    "/api/tools",
    "/api/plans",
    "/api/skills",
    "/api/simulator",
    "/api/kb/search",
    "/api/contacts/import",
)
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Gate:
    def __init__(self, app: ASGIApp, keepword: App) -> None:
        self._next, self._app = app, keepword

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] in _PROBES or scope["path"].startswith(_OPEN_BELOW):
            return await self._next(scope, receive, send)
        request = Request(scope)

        async def sending(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                if message["status"] < 300 and _is_logged(request):
                    await to_thread.run_sync(self._log, request)
            await send(message)

        try:
            refusal = await to_thread.run_sync(self._refusal, request)
        except DatabaseUnavailable:
            refusal = _problem(503, "The database cannot be reached; try again shortly.")
        return await (refusal or self._next)(scope, receive, sending)

    def _refusal(self, request: Request) -> Response | None:
        path, is_read = request.scope["path"], request.method in ("GET", "HEAD")
        caller = request.state.caller = None if path == "/login" else self._identify(request)
        if caller is None and path != "/login":
            if is_read and not path.startswith(("/api/", "/openapi.json", "/static/")):
                return RedirectResponse("/login" + f"?next={quote(path)}" * (path != "/"), 303)
            return _problem(401, "Sign in, or send an API token as a bearer.", {"WWW-Authenticate": "Bearer"})
        shown = request.headers.get("X-CSRF-Token", "").encode()
        if caller and caller.csrf and not is_read and not hmac.compare_digest(shown, caller.csrf.encode()):
            return _problem(403, "The page is out of date; reload it.")
        if "transfer-encoding" in request.headers:
            return _problem(411, "Send a Content-Length.")
        limit = next((size for below, size in _LARGER_BODIES.items() if path.startswith(below)), _LARGEST_BODY)
        if int(request.headers.get("Content-Length", 0)) > limit:
            return _problem(413, f"That is larger than the limit of {limit // 2**20} MB.")
        return None

    def _identify(self, request: Request) -> Caller | None:
        app, now, cookie = self._app, self._app.clock(), request.cookies.get(COOKIE)
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        with app.database.reading() as session:
            if scheme.lower() == "bearer":
                user = credentials.bearer_of(session, app.vault, token.strip(), now)
                return Caller(app, user, session.get_one(Business, user.business_id), now) if user else None
            if cookie and (browser := credentials.session_of(session, cookie, now)):
                user, business = session.get_one(User, browser.user_id), session.get_one(Business, browser.business_id)
                return Caller(app, user, business, now, browser, credentials.csrf_token(cookie))
        return None

    def _log(self, request: Request) -> None:
        """Only the route and its numbers: a body can hold a password or someone's words."""
        me: Caller = request.state.caller
        action = getattr(request.scope.get("endpoint"), "__name__", request.method)
        with self._app.database.appending() as session:
            audit.record(session, me.business.id, me.user.login, action, request.path_params, "done", me.now)


def _is_logged(request: Request) -> bool:
    path = request.scope["path"]
    return request.method not in ("GET", "HEAD") and path.startswith("/api/") and not path.startswith(_NOT_LOGGED)


def _problem(status: int, detail: str, headers: dict[str, str] | None = None) -> Response:
    return JSONResponse({"detail": detail}, status, headers)
