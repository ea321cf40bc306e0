"""Who is asking, and what every route needs in order to answer only with what is theirs."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Path, Query, Request
from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import ColumnElement, Select, or_, select
from sqlalchemy.orm import Session

from keepword.accounts.tables import BrowserSession, User
from keepword.app import App
from keepword.backoffice.plans import Asker
from keepword.business.tables import Business
from keepword.errors import Forbidden, NotFound
from keepword.visibility import chats_seen, commitments_seen, contacts_seen

Row = TypeVar("Row")
Json = dict[str, Any]
Id = Annotated[int, Path(ge=1, le=2**62)]
Line = Annotated[str, Field(min_length=1, max_length=300)]
Search = Annotated[str, Query(max_length=200)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)


@dataclass(frozen=True)
class Caller:
    """`browser` and `csrf` are None for a call with an API token."""

    app: App
    user: User
    business: Business
    now: datetime
    browser: BrowserSession | None = None
    csrf: str | None = None

    @property
    def is_owner(self) -> bool:
        return self.user.is_owner

    @property
    def asker(self) -> Asker:
        return Asker.of(self.user)

    @property
    def chats(self) -> ColumnElement[bool]:
        return chats_seen(self.business.id, is_owner=self.is_owner)

    @property
    def contacts(self) -> ColumnElement[bool]:
        return contacts_seen(self.business.id, is_owner=self.is_owner)

    @property
    def commitments(self) -> ColumnElement[bool]:
        return commitments_seen(self.business.id, is_owner=self.is_owner)

    def reading(self) -> AbstractContextManager[Session]:
        return self.app.database.reading()

    def writing(self) -> AbstractContextManager[Session]:
        return self.app.database.writing(self.business.id, slow=True)

    def local(self, moment: datetime | None) -> str | None:
        return self.business.calendar.iso(moment) if moment else None

    def one(self, session: Session, table: type[Row], number: int, *seen: ColumnElement[bool]) -> Row:
        """A row of their business that also meets the conditions."""
        if row := session.scalar(select(table).filter_by(id=number, business_id=self.business.id).where(*seen)):
            return row
        raise NotFound("There is no such thing here, or not any more.")


async def _caller(request: Request) -> Caller:
    caller: Caller = request.state.caller
    return caller


async def _owner(request: Request) -> Caller:
    if not (caller := await _caller(request)).is_owner:
        raise Forbidden("Only an owner can see or do that.")
    return caller


Me = Annotated[Caller, Depends(_caller)]
Owner = Annotated[Caller, Depends(_owner)]


class Page(BaseModel):
    """`next_offset` is null on the last page."""

    items: list[Json]
    next_offset: int | None


@dataclass(frozen=True)
class Paging:
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0
    limit: Annotated[int, Query(ge=1, le=200)] = 50

    def rows(self, session: Session, query: Select[*tuple[Any, ...]]) -> Sequence[Any]:
        """One more than the page holds, if there is one."""
        return session.execute(query.offset(self.offset).limit(self.limit + 1)).all()

    def page(self, rows: Sequence[Any], describe: Callable[..., Json]) -> Page:
        after = self.offset + self.limit if len(rows) > self.limit else None
        return Page(items=[describe(*row) for row in rows[: self.limit]], next_offset=after)

    def of(self, session: Session, query: Select[*tuple[Any, ...]], describe: Callable[..., Json]) -> Page:
        return self.page(self.rows(session, query), describe)

    def within(self, items: Sequence[Json]) -> Page:
        return self.page([(one,) for one in items[self.offset :]], dict)


Paged = Annotated[Paging, Depends()]


def holds(column: Any, words: str) -> ColumnElement[bool]:
    """SQLite knows the case of Latin letters only, so the usual spellings are tried."""
    spellings = dict.fromkeys([words, words.lower(), words.title(), words.upper()][: 1 if words.isascii() else 4])
    return or_(*(column.icontains(one, autoescape=True) for one in spellings))
