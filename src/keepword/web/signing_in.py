"""The login page: by password, by a link, and on an empty install as the first owner."""

import re
import threading
import time
from collections import defaultdict, deque
from typing import Annotated
from zoneinfo import available_timezones

from fastapi import APIRouter, Form, Request
from fastapi.responses import RedirectResponse, Response

from keepword import audit
from keepword.accounts import credentials, users
from keepword.accounts.tables import User
from keepword.app import App
from keepword.business.choice import all_businesses
from keepword.business.setup import apply_setup, checked_setup
from keepword.errors import KeepwordError
from keepword.language.calendar import machine_zone
from keepword.web.gate import COOKIE
from keepword.web.rendering import render

router = APIRouter(include_in_schema=False)
Typed = Annotated[str, Form(max_length=2000)]
_SECONDS_REMEMBERED = 15 * 60
_TRIES_FOR_A_LOGIN, _TRIES_FOR_AN_ADDRESS = 5, 50
_OWN_PATH = re.compile(r"/(?!/)[\w/-]*", re.ASCII)


class Throttle:
    """Counts tries in this process. A try counts from its start, so that many at once get no more."""

    def __init__(self) -> None:
        self._tries: dict[str, deque[float]] = defaultdict(deque)
        self._lock = threading.Lock()
        # Checking a password takes 64 MB.
        self.hashing = threading.Semaphore(2)

    def admits(self, login: str, address: str) -> bool:
        now, limits = time.monotonic(), {f"login {login}": _TRIES_FOR_A_LOGIN, address: _TRIES_FOR_AN_ADDRESS}
        with self._lock:
            recent = {
                key: deque(one for one in tries if one > now - _SECONDS_REMEMBERED)
                for key, tries in self._tries.items()
            }
            self._tries = defaultdict(deque, {key: tries for key, tries in recent.items() if tries})
            if any(len(self._tries[key]) >= most for key, most in limits.items()):
                return False
            for key in limits:
                self._tries[key].append(now)
        return True

    def forgive(self, login: str, address: str) -> None:
        with self._lock:
            self._tries.pop(f"login {login}", None)
            if self._tries[address]:
                self._tries[address].pop()


def _form(request: Request, status: int = 200, **values: object) -> Response:
    wanted = request.query_params.get("language") or request.headers.get("Accept-Language", "")
    return render(request, "login", status, language="he" if wanted.startswith("he") else "en", **values)


def _first_run_form(request: Request, code: str, status: int = 200, **values: object) -> Response:
    with request.app.state.keepword.database.reading() as session:
        known = [one.name for one in all_businesses(session)]
    zones = sorted(one for one in available_timezones() if "/" in one or one == "UTC")
    return _form(request, status, **{"timezone": machine_zone().key} | values, code=code, businesses=known, zones=zones)


def _is_first_run(app: App, code: str) -> bool:
    with app.database.reading() as session:
        return not users.has_users(session) and credentials.is_first_run_code(app.vault, code, app.clock())


def _enter(request: Request, user: User, path: str, *, by_link: bool = False) -> Response:
    app: App = request.app.state.keepword
    with app.database.appending() as session:
        cookie = credentials.begin_session(session, user, app.clock(), by_link=by_link)
        audit.record(session, user.business_id, user.login, "sign_in", {"by_link": by_link}, "done", app.clock())
    response = RedirectResponse(path if _OWN_PATH.fullmatch(path) else "/", 303)
    # Behind the proxy that gives it HTTPS, the server itself sees only HTTP.
    is_https = request.headers.get("X-Forwarded-Proto", request.url.scheme) == "https" or (
        app.settings.public_url or ""
    ).startswith(f"https://{request.url.netloc}")
    response.set_cookie(COOKIE, cookie, int(credentials.SESSION_LASTS.total_seconds()), httponly=True, secure=is_https)
    return response


@router.get("/login")
def login_page(request: Request, code: str = "") -> Response:
    app: App = request.app.state.keepword
    if not code:
        with app.database.reading() as session:
            return _form(request, is_empty=not users.has_users(session))
    if _is_first_run(app, code):
        return _first_run_form(request, code)
    # A link's preview, or a scanner of mail, would use it up.
    if credentials.works_once(app.vault, code, app.clock()):
        return _form(request, link_code=code)
    return _by_link(request, code)


def _by_link(request: Request, code: str) -> Response:
    app: App = request.app.state.keepword
    with app.database.appending() as session:
        user = credentials.use_link(session, app.vault, code, app.clock())
    if user is None:
        return _form(request, 401, problem="That link has been used, or has expired.")
    return _enter(request, user, "/", by_link=True)


@router.post("/login")
def sign_in(
    request: Request,
    login: Typed = "",
    password: Typed = "",
    code: Typed = "",
    business: Typed = "",
    timezone: Typed = "",
) -> Response:
    app: App = request.app.state.keepword
    throttle: Throttle = request.app.state.throttle
    if request.headers.get("Sec-Fetch-Site", "same-origin") not in ("same-origin", "none"):
        return _form(request, 403, problem="Sign in on this page.")
    if code and _is_first_run(app, code):
        try:
            return _enter(request, _first_owner(app, business, timezone, login, password), "/settings")
        except KeepwordError as refusal:
            return _first_run_form(
                request, code, 400, problem=str(refusal), login=login, business=business, timezone=timezone
            )
    if code and not login:
        return _by_link(request, code)
    key, address = users.login_key(login), request.client.host if request.client else ""
    if not throttle.admits(key, address):
        response = _form(request, 429, problem="Too many tries. Wait a quarter of an hour.", login=login)
        response.headers["Retry-After"] = str(_SECONDS_REMEMBERED)
        return response
    with app.database.reading() as session:
        user = users.user_called(session, login)
    with throttle.hashing:
        is_right = users.has_password(user, password)
    if not (user and is_right):
        return _form(request, 401, problem="The login or the password is wrong.", login=login)
    throttle.forgive(key, address)
    return _enter(request, user, request.query_params.get("next", "/"))


def _first_owner(app: App, name: str, timezone: str, login: str, password: str) -> User:
    password_hash = users.hashed(password)
    with app.database.writing() as session:
        if users.has_users(session):
            raise KeepwordError("Someone else has just become the first owner.")
        known = next((one for one in all_businesses(session) if one.name == name), None)
        business = known or apply_setup(session, checked_setup({"name": name, "timezone": timezone}))
        return users.add_user(session, business, login, "owner", password_hash, app.clock())
