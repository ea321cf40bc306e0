"""Users and their passwords."""

import re
from collections.abc import Sequence
from datetime import datetime
from functools import cache
from secrets import token_hex
from typing import Any

from pwdlib import PasswordHash
from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from keepword.accounts.tables import BrowserSession, Role, User
from keepword.business.tables import Business
from keepword.errors import KeepwordError, NotFound, Taken

SHORTEST_PASSWORD, LONGEST_PASSWORD = 10, 200
_ARGON2 = PasswordHash.recommended()


def hashed(password: str) -> str:
    """Slow on purpose, and so no work for a writing session."""
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise KeepwordError(f"A password needs {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters.")
    return _ARGON2.hash(password)


@cache
def _decoy() -> str:
    return _ARGON2.hash(token_hex())


def has_password(user: User | None, password: str) -> bool:
    """It takes as long for someone who does not exist."""
    known = user.password_hash if user else None
    return _ARGON2.verify(password[: LONGEST_PASSWORD + 1], known or _decoy()) and known is not None


def login_key(typed: str) -> str:
    return typed.strip().casefold()


def user_called(session: Session, login: str) -> User | None:
    return session.scalar(select(User).filter_by(login=login_key(login)))


def has_users(session: Session) -> bool:
    return session.scalar(select(User.id).limit(1)) is not None


def all_users(session: Session, business_id: int) -> Sequence[User]:
    return session.scalars(select(User).filter_by(business_id=business_id).order_by(User.id)).all()


def one_user(session: Session, business_id: int, login: str) -> User:
    user = user_called(session, login)
    if user is None or user.business_id != business_id:
        raise NotFound(f'There is no user "{login}"; `keepword users` lists them.')
    return user


def add_user(
    session: Session, business: Business, login: str, role: Role, password_hash: str | None, now: datetime
) -> User:
    """In a session that is the only writer, since a login is one across businesses."""
    if not re.fullmatch(r"[\w.@+-]{1,100}", key := login_key(login)):
        raise KeepwordError("A login is an e-mail address or a short name, with no spaces.")
    if user_called(session, key):
        raise Taken(f'The login "{key}" is taken.')
    language = "he" if business.language == "he" else "en"
    user = User(
        business_id=business.id, login=key, role=role, language=language, password_hash=password_hash, created_at=now
    )
    session.add(user)
    session.flush()
    return user


def set_password(session: Session, user: User, password_hash: str, *, but_session: int | None = None) -> None:
    """It signs them out elsewhere, and ends their links."""
    user.password_hash, user.links_used = password_hash, user.links_used + 1
    session.execute(
        delete(BrowserSession).where(BrowserSession.user_id == user.id, BrowserSession.id != (but_session or 0))
    )


def remove_user(session: Session, user: User) -> None:
    if user.is_owner and sum(one.is_owner for one in all_users(session, user.business_id)) == 1:
        raise KeepwordError("That is the only owner; add another first.")
    session.delete(user)


def as_json(user: User) -> dict[str, Any]:
    return {name: getattr(user, name) for name in ("id", "login", "role", "language")} | {
        "has_password": bool(user.password_hash)
    }
