"""Finds the connections whose secret a webhook shows."""

import base64
import hashlib
import hmac
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from time import monotonic

from anyio import Lock, to_thread
from sqlalchemy import select

from keepword.app import App
from keepword.business.tables import Connection
from keepword.errors import KeepwordError

_FRESH_SECONDS = 1.0
log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Door:
    connection_id: int
    business_id: int
    provider: str
    number: str
    account: str | None
    secret: bytes = field(repr=False)
    verify_token: bytes = field(repr=False)


Check = Callable[[Door], bool]


class Doors:
    """Kept in memory. A change shows within a second, and a new secret at once."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._open = lru_cache(maxsize=4096)(self._unsealed)
        self._doors: list[Door] = []
        self._loaded_at = float("-inf")
        self._loading = Lock()

    async def opened_by(self, provider: str, check: Check, *, afresh: bool = False) -> list[Door]:
        asked_at = monotonic()
        if afresh or asked_at - self._loaded_at > _FRESH_SECONDS:
            async with self._loading:
                if self._loaded_at < asked_at - (0 if afresh else _FRESH_SECONDS):
                    await to_thread.run_sync(self.load)
        return [door for door in self._doors if door.provider == provider and check(door)]

    def _unsealed(self, sealed: str | None) -> bytes:
        """One secret that was sealed with another key shuts only its own door."""
        try:
            return self._app.vault.open(sealed).encode() if sealed else b""
        except KeepwordError as error:
            log.error("A number's webhooks are refused: %s", error)
            return b""

    def load(self) -> None:
        began = monotonic()
        with self._app.database.reading() as session:
            rows = session.scalars(
                select(Connection).where(Connection.webhook_secret.is_not(None)).order_by(Connection.id)
            )
            self._doors = [
                Door(
                    one.id,
                    one.business_id,
                    one.provider,
                    one.number,
                    one.account,
                    self._open(one.webhook_secret),
                    self._open(one.verify_token),
                )
                for one in rows
                if self._open(one.webhook_secret)
            ]
        self._loaded_at = began


def shows_any(shown: Sequence[bytes]) -> Check:
    return lambda door: any(hmac.compare_digest(door.secret, one) for one in shown)


def secrets_in(authorization: str) -> list[bytes]:
    """A secret can be the whole header, what follows its scheme, or in a basic header the pair or its password."""
    whole = authorization.encode(errors="replace")
    scheme, _, value = whole.partition(b" ")
    if scheme.lower() not in (b"bearer", b"basic"):
        return []
    found = [value.strip(), whole]
    if scheme.lower() == b"basic":
        with suppress(ValueError):
            pair = base64.b64decode(value, validate=True)
            found += [pair, pair.partition(b":")[2]]
    return found


def signed(body: bytes, signature: str) -> Check:
    shown = signature.lower().encode(errors="replace")
    expected = lru_cache(lambda secret: b"sha256=" + hmac.new(secret, body, hashlib.sha256).hexdigest().encode())
    return lambda door: hmac.compare_digest(expected(door.secret), shown)
