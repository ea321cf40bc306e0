"""Browser sessions, API tokens and sign-in links."""

import hashlib
import hmac
from collections.abc import Sequence
from datetime import datetime, timedelta
from secrets import token_urlsafe
from typing import Any

import jwt
from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from keepword.accounts.tables import ApiToken, BrowserSession, User
from keepword.business.vault import Vault

SESSION_LASTS = timedelta(days=14)
_LINK_LASTS = timedelta(days=1)


def _digest(cookie: str) -> str:
    return hashlib.sha256(cookie.encode(errors="replace")).hexdigest()


def begin_session(session: Session, user: User, now: datetime, *, by_link: bool = False) -> str:
    """Returns the cookie."""
    cookie = token_urlsafe(32)
    session.execute(delete(BrowserSession).where(BrowserSession.user_id == user.id, BrowserSession.expires_at < now))
    owned = {"business_id": user.business_id, "user_id": user.id, "created_at": now}
    session.add(BrowserSession(**owned, digest=_digest(cookie), by_link=by_link, expires_at=now + SESSION_LASTS))
    return cookie


def session_of(session: Session, cookie: str, now: datetime) -> BrowserSession | None:
    return session.scalar(
        select(BrowserSession).filter_by(digest=_digest(cookie)).where(BrowserSession.expires_at > now)
    )


def csrf_token(cookie: str) -> str:
    """Another site can neither read it nor work it out."""
    return hmac.new(cookie.encode(errors="replace"), b"csrf", "sha256").hexdigest()


def _signed(vault: Vault, purpose: str, expires_at: datetime, **claims: object) -> str:
    return jwt.encode({"aud": purpose, "exp": expires_at, **claims}, vault.signing_key, "HS256")


def _claims(vault: Vault, purpose: str, token: str, now: datetime) -> dict[str, Any] | None:
    try:
        claims = jwt.decode(token, vault.signing_key, ["HS256"], audience=purpose, options={"verify_exp": False})
    except (jwt.InvalidTokenError, UnicodeError):
        return None
    return claims if claims["exp"] > now.timestamp() else None


def issue_token(
    session: Session, vault: Vault, user: User, name: str, days: int, now: datetime
) -> tuple[ApiToken, str]:
    row = ApiToken(business_id=user.business_id, user_id=user.id, name=name, jti=token_urlsafe(16), created_at=now)
    row.expires_at = now + timedelta(days)
    session.add(row)
    session.flush()
    return row, _signed(vault, "api", row.expires_at, sub=str(user.id), jti=row.jti)


def bearer_of(session: Session, vault: Vault, token: str, now: datetime) -> User | None:
    claims = _claims(vault, "api", token, now)
    return session.scalar(select(User).join(ApiToken).where(ApiToken.jti == claims["jti"])) if claims else None


def all_tokens(session: Session, business_id: int) -> Sequence[tuple[ApiToken, str]]:
    """With whose each is."""
    query = select(ApiToken, User.login).join(User).where(ApiToken.business_id == business_id)
    return session.execute(query.order_by(ApiToken.id)).all()


def sign_in_path(vault: Vault, user: User, now: datetime, *, works_once: bool = True) -> str:
    code = _signed(vault, "sign-in", now + _LINK_LASTS, sub=str(user.id), used=user.links_used, once=works_once)
    return f"/login?code={code}"


def use_link(session: Session, vault: Vault, code: str, now: datetime) -> User | None:
    claims = _claims(vault, "sign-in", code, now)
    user = session.get(User, int(claims["sub"])) if claims else None
    if not (claims and user and user.links_used == claims["used"]):
        return None
    user.links_used += claims["once"]
    return user


def works_once(vault: Vault, code: str, now: datetime) -> bool:
    return bool((_claims(vault, "sign-in", code, now) or {}).get("once"))


def first_run_path(vault: Vault, now: datetime) -> str:
    """It is good only while the install has no user."""
    return f"/login?code={_signed(vault, 'first-run', now + _LINK_LASTS)}"


def is_first_run_code(vault: Vault, code: str, now: datetime) -> bool:
    return _claims(vault, "first-run", code, now) is not None
