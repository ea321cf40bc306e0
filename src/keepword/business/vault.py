"""Seals the secrets that are stored in the database, with a key that is not."""

import base64
import hashlib
import hmac
from functools import cached_property
from secrets import token_urlsafe

from cryptography.fernet import Fernet, InvalidToken
from filelock import FileLock

from keepword.errors import KeepwordError
from keepword.settings import Settings

_SHORTEST_KEY = 32


class Vault:
    def __init__(self, settings: Settings) -> None:
        self._given = settings.secret_key
        self._file = settings.home / "secret.key"

    def seal(self, secret: str) -> str:
        self._make_key()
        return self._fernet.encrypt(secret.encode()).decode()

    @cached_property
    def signing_key(self) -> bytes:
        """For tokens and sign-in links."""
        self._make_key()
        return hmac.digest(self._key, b"signing", "sha256")

    def _make_key(self) -> None:
        if not self._given:
            self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(self._file.with_suffix(".lock")):
                self._file.touch(mode=0o600)
                if not self._file.read_bytes():
                    self._file.write_text(token_urlsafe(32), "ascii")

    def open(self, sealed: str) -> str:
        try:
            return self._fernet.decrypt(sealed).decode()
        except (InvalidToken, FileNotFoundError):
            raise KeepwordError(
                "The stored tokens were sealed with another key; set KEEPWORD_SECRET_KEY to the text of the "
                "secret.key that they were stored with, or connect the numbers again."
            ) from None

    def opens(self, sealed: str | None) -> bool:
        try:
            return bool(sealed and self.open(sealed))
        except KeepwordError:
            return False

    @cached_property
    def _fernet(self) -> Fernet:
        return Fernet(base64.urlsafe_b64encode(hashlib.sha256(self._key).digest()))

    @cached_property
    def _key(self) -> bytes:
        key = (self._given.get_secret_value() if self._given else self._file.read_text("utf-8-sig")).strip()
        if len(key) < _SHORTEST_KEY:
            raise KeepwordError(f"The secret key must be at least {_SHORTEST_KEY} random characters.")
        return key.encode()
