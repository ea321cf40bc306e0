import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import Field

from keepword.db import Database
from keepword.errors import Forbidden
from keepword.language.phones import typed_phone
from keepword.reception import conversations, state
from keepword.reception.rehearsal import Scratch, rehearsal_of
from keepword.web.caller import Body, Caller, Json, Line, Me, Search

router = APIRouter(prefix="/simulator", tags=["simulator"])
_NOBODY = "+15550100000"
_MOST_REHEARSALS = 20


class Said(Body):
    """With a `phone`, which only an owner can give, bookings and handoffs are real. Else they go to a scratch diary."""

    text: Annotated[str, Field(min_length=1, max_length=4096)]
    phone: Line | None = None
    anew: bool = False


class Rehearsals:
    """Each user's scratch diary, in this process."""

    def __init__(self) -> None:
        self._open: dict[int, Scratch] = {}
        self._locks: defaultdict[int, threading.RLock] = defaultdict(threading.RLock)

    @contextmanager
    def of(self, me: Caller, *, anew: bool = False) -> Iterator[Database]:
        if me.user.id not in self._open and len(others := list(self._open)) >= _MOST_REHEARSALS:
            self.end(others[0])
        with self._locks[me.user.id]:
            if anew or me.user.id not in self._open:
                self.end(me.user.id)
                self._open[me.user.id] = rehearsal_of(me.app.database, me.business, me.now)
            yield self._open[me.user.id].database

    def has(self, user_id: int) -> bool:
        return user_id in self._open

    def end(self, user_id: int) -> None:
        with self._locks[user_id]:
            if scratch := self._open.pop(user_id, None):
                scratch.close()

    def close(self) -> None:
        for user_id in list(self._open):
            self.end(user_id)


@contextmanager
def _stage(
    me: Caller, request: Request, phone: str | None, *, anew: bool = False
) -> Iterator[tuple[Database, state.Caller]]:
    if phone and not me.is_owner:
        raise Forbidden("Only an owner can speak as a real customer.")
    if phone:
        yield me.app.database, state.Caller((typed_phone(phone, me.business.phone_country),))
    else:
        with request.app.state.rehearsals.of(me, anew=anew) as database:
            yield database, state.Caller((_NOBODY,))


@router.get("")
def get_conversation(me: Me, request: Request, phone: Search = "") -> Json:
    """The latest one, with the answers that its last turn offers to tap."""
    if not (phone or request.app.state.rehearsals.has(me.user.id)):
        return {"turns": [], "choices": []}
    with _stage(me, request, phone) as (database, customer), database.reading() as session:
        latest = conversations.latest_conversation(session, me.business.id, customer)
        turns = [
            conversations.as_full_json(one, me.business)
            for one in (conversations.turns_of(session, latest) if latest else ())
        ]
    return {"turns": turns, "choices": state.State.model_validate_json(latest.state).choices if latest else []}


@router.post("")
def say(me: Me, request: Request, given: Said) -> Json:
    incoming = state.Incoming(text=given.text, written_at=me.now)
    with _stage(me, request, given.phone, anew=given.anew) as (database, customer):
        turn = me.app.reception_in(database).converse(me.business, customer, incoming, me.now, anew=given.anew)
    return conversations.as_full_json(turn, me.business)


@router.delete("")
def start_again(me: Me, request: Request) -> Json:
    """Throws the scratch diary away."""
    request.app.state.rehearsals.end(me.user.id)
    return {"status": "ended"}
