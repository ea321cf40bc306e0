from datetime import datetime
from typing import Annotated, Literal

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from keepword.db.base import Base, BusinessId, Id

Role = Literal["owner", "staff"]
ConsoleLanguage = Literal["en", "he"]
_UserId = Annotated[int, mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)]


class User(Base):
    __tablename__ = "users"

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    login: Mapped[str] = mapped_column(unique=True)
    role: Mapped[str]
    language: Mapped[str]
    # None until they choose one; they come in by a link meanwhile.
    password_hash: Mapped[str | None]
    # A sign-in link names this count, and raises it when it is used.
    links_used: Mapped[int] = mapped_column(default=0)
    created_at: Mapped[datetime]

    @property
    def is_owner(self) -> bool:
        return self.role == "owner"


class BrowserSession(Base):
    __tablename__ = "browser_sessions"

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    user_id: Mapped[_UserId]
    # Of the cookie, which is not stored.
    digest: Mapped[str] = mapped_column(unique=True)
    # Begun by a link, which also lets a forgotten password be replaced.
    by_link: Mapped[bool]
    created_at: Mapped[datetime]
    expires_at: Mapped[datetime]


class ApiToken(Base):
    """A JWT works only while its row is there."""

    __tablename__ = "api_tokens"

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    user_id: Mapped[_UserId]
    name: Mapped[str]
    jti: Mapped[str] = mapped_column(unique=True)
    created_at: Mapped[datetime]
    expires_at: Mapped[datetime]
