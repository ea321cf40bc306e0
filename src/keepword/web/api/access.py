from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field
from sqlalchemy import delete, true

from keepword.accounts import credentials, users
from keepword.accounts.tables import ApiToken, BrowserSession, ConsoleLanguage, Role, User
from keepword.errors import Forbidden
from keepword.web.caller import Body, Caller, Id, Json, Line, Me, Owner, Page, Paged
from keepword.web.gate import COOKIE

router = APIRouter(tags=["access"])
Password = Annotated[str, Field(max_length=1000)]
_JUST_AFTER = timedelta(hours=1)


class NewUser(Body):
    login: Line
    role: Role = "staff"


class OwnChanges(Body):
    language: ConsoleLanguage


class NewPassword(BaseModel):
    """The `current` one is not needed for an hour after signing in by a link."""

    current: Password | None = None
    password: Password


class NewToken(Body):
    name: Line
    days: Annotated[int, Field(ge=1, le=3650)] = 365


@router.get("/me")
def get_me(me: Me) -> Json:
    return users.as_json(me.user) | {"business": me.business.name, "timezone": me.business.timezone}


@router.patch("/me")
def change_me(me: Me, given: OwnChanges) -> Json:
    with me.writing() as session:
        (user := me.one(session, User, me.user.id)).language = given.language
    return users.as_json(user)


def may_skip_password(me: Caller) -> bool:
    return bool(me.browser and me.browser.by_link and me.now < me.browser.created_at + _JUST_AFTER)


@router.put("/me/password")
def change_password(me: Me, request: Request, given: NewPassword) -> Json:
    if not may_skip_password(me):
        throttle = request.app.state.throttle
        if not (
            throttle.admits(me.user.login, f"user {me.user.id}") and users.has_password(me.user, given.current or "")
        ):
            raise Forbidden("The current password is wrong, or there have been too many tries.")
        throttle.forgive(me.user.login, f"user {me.user.id}")
    password_hash = users.hashed(given.password)
    with me.writing() as session:
        users.set_password(
            session, me.one(session, User, me.user.id), password_hash, but_session=me.browser.id if me.browser else None
        )
        if me.browser:
            session.get_one(BrowserSession, me.browser.id).by_link = False
    return {"status": "updated"}


@router.delete("/me/session")
def sign_out(me: Me, response: Response) -> Json:
    with me.writing() as session:
        session.execute(delete(BrowserSession).filter_by(id=me.browser.id if me.browser else 0))
    response.delete_cookie(COOKIE)
    return {"status": "signed out"}


@router.get("/users")
def list_users(me: Owner, paging: Paged) -> Page:
    with me.reading() as session:
        return paging.within(list(map(users.as_json, users.all_users(session, me.business.id))))


def _check_may_give_access(me: Caller) -> None:
    if me.browser is None:
        raise Forbidden("A token cannot make another, a user or a sign-in link, since that would outlive its revoking.")


def _link(me: Caller, request: Request, user: User) -> Json:
    _check_may_give_access(me)
    path = credentials.sign_in_path(me.app.vault, user, me.now)
    return users.as_json(user) | {"link": me.app.settings.link(path, str(request.base_url))}


@router.post("/users")
def add_user(me: Owner, request: Request, given: NewUser) -> Json:
    """With a link that signs them in once, so that they can choose a password."""
    with me.app.database.writing() as session:
        return _link(me, request, users.add_user(session, me.business, given.login, given.role, None, me.now))


@router.post("/users/{number}/link")
def make_link(me: Owner, request: Request, number: Id) -> Json:
    with me.reading() as session:
        return _link(me, request, me.one(session, User, number))


@router.delete("/users/{number}")
def remove_user(me: Owner, number: Id) -> Json:
    with me.writing() as session:
        users.remove_user(session, me.one(session, User, number))
    return {"deleted": number}


def _token_json(me: Caller, row: ApiToken, login: str) -> Json:
    return {"id": row.id, "name": row.name, "user": login, "expires_at": me.local(row.expires_at)}


@router.get("/tokens")
def list_tokens(me: Me, paging: Paged) -> Page:
    with me.reading() as session:
        found = credentials.all_tokens(session, me.business.id)
    return paging.within(
        [_token_json(me, row, login) for row, login in found if me.is_owner or row.user_id == me.user.id]
    )


@router.post("/tokens")
def create_token(me: Me, given: NewToken) -> Json:
    """The token is shown this once. It can do what its user can."""
    _check_may_give_access(me)
    with me.writing() as session:
        row, token = credentials.issue_token(session, me.app.vault, me.user, given.name, given.days, me.now)
    return _token_json(me, row, me.user.login) | {"token": token}


@router.delete("/tokens/{number}")
def revoke_token(me: Me, number: Id) -> Json:
    with me.writing() as session:
        session.delete(me.one(session, ApiToken, number, true() if me.is_owner else ApiToken.user_id == me.user.id))
    return {"deleted": number}
