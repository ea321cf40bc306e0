from collections.abc import Callable
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Path
from pydantic import Field
from sqlalchemy import select

from keepword.business import connections, usage
from keepword.business.first_steps import first_steps
from keepword.business.setup import change_setup, setup_of
from keepword.business.tables import Business, Connection, Mode
from keepword.channels import OFFICIAL
from keepword.errors import KeepwordError, NotFound
from keepword.inbox import privacy
from keepword.inbox.tables import ChatRule
from keepword.language.spelling import folded_words
from keepword.phone.abilities import shortcomings
from keepword.privacy.erasing import purge_with_transcripts
from keepword.templates.provider import SYNC_TEMPLATES_EVERY
from keepword.web.caller import Body, Caller, Id, Json, Line, Owner, Page, Paged

router = APIRouter(tags=["settings"])
Part = Literal["services", "staff", "operators", "templates"]
Place = Annotated[int, Path(ge=0, le=10_000)]
Secret = Annotated[str, Field(min_length=1, max_length=4000)]


class NewNumber(Body):
    """Connecting the same id again changes what is given."""

    provider: Literal["green-api", "cloud-api", "360dialog", "wati", "twilio"]
    id: Line
    api_url: Line | None = None
    token: Secret | None = None
    webhook_secret: Secret | None = None
    account: Line | None = None
    poll: bool | None = None


class NewAddress(Body):
    url: Annotated[Secret, Field(description="An Apprise URL")]


class NumberChanges(Body):
    reception: Mode


class NewRule(Body):
    chat: Line
    rule: Literal["ignored", "allowed"]
    purge: bool = False


class Following(Body):
    only_allowed: bool


@router.get("/settings")
def get_settings(me: Owner) -> Json:
    """The keys of a setup file, less the FAQ."""
    return setup_of(me.business)


def _change(me: Caller, changes: Callable[[Json], Json]) -> Json:
    with me.app.database.writing() as session:
        business = session.get_one(Business, me.business.id)
        return setup_of(change_setup(session, business, changes(setup_of(business))))


@router.patch("/settings")
def change_settings(me: Owner, given: dict[str, Any]) -> Json:
    """Replaces the keys that are given."""
    return _change(me, lambda _: given)


@router.post("/settings/{part}")
def add_part(me: Owner, part: Part, given: dict[str, Any]) -> Json:
    """A service or a staff member with no `id` gets one from its name."""

    def added(setup: Json) -> Json:
        words = "_".join(folded_words(str(given.get("name") or _first_name(given.get("names")))))[:40]
        if part in ("services", "staff") and not (words or given.get("id")):
            raise KeepwordError("It needs a name.")
        taken = {one.get("id") for one in setup[part]}
        free = next(
            one for one in (words, *(f"{words}_{number}" for number in range(2, len(taken) + 3))) if one not in taken
        )
        return {part: [*setup[part], {"id": free} | _tidied(given)]}

    return _change(me, added)


def _first_name(names: object) -> object:
    own = next(filter(None, names.values()), "") if isinstance(names, dict) else ""
    return own[0] if isinstance(own, list) else own


def _tidied(given: Json) -> Json:
    """A form also sends the languages that have no name, and the days that have no hours."""
    parts = {part: own for part in ("names", "hours") if isinstance(own := given.get(part), dict)}
    return given | {part: {key: one for key, one in own.items() if one} or None for part, own in parts.items()}


def _replaced(setup: Json, part: Part, place: int, replacement: Callable[[Json], list[Json]]) -> Json:
    if place >= len(known := setup[part]):
        raise NotFound("There is no such entry; reload the page.")
    return {part: [*known[:place], *replacement(known[place]), *known[place + 1 :]]}


@router.patch("/settings/{part}/{place}")
def change_part(me: Owner, part: Part, place: Place, given: dict[str, Any]) -> Json:
    """`place` counts from 0."""
    return _change(me, lambda setup: _replaced(setup, part, place, lambda known: [known | _tidied(given)]))


@router.delete("/settings/{part}/{place}")
def remove_part(me: Owner, part: Part, place: Place) -> Json:
    """Its appointments stay."""

    def removed(setup: Json) -> Json:
        changes = _replaced(setup, part, place, lambda _: [])
        for member in setup["staff"] if part == "services" else ():
            member["services"] = member["services"] and [
                one for one in member["services"] if one != setup[part][place]["id"]
            ]
        return {"staff": setup["staff"]} | changes

    return _change(me, removed)


@router.get("/numbers")
def list_numbers(me: Owner, paging: Paged) -> Page:
    """Also the addresses that get the digest and notices, whose provider is `push`."""

    def described(one: Connection) -> Json:
        own = {name: getattr(one, name) for name in ("id", "provider", "number", "phone", "fault", "reception")}
        return own | {"can_send": bool(one.token), "is_official": one.provider in OFFICIAL}

    with me.reading() as session:
        return paging.within(list(map(described, connections.connections_of(session, me.business.id))))


@router.post("/numbers")
def connect_number(me: Owner, given: NewNumber) -> Json:
    """Returns what is left to do at the provider, and once only, a secret that Keepword made up."""
    wanted = connections.Wanted(number=given.id, polled=given.poll, **given.model_dump(exclude={"id", "poll"}))
    with me.app.database.writing() as session:
        known = connections.stored_connection(session, given.provider, given.id)
        is_new_secret = not given.webhook_secret and not (known and me.app.vault.opens(known.webhook_secret))
        connection = connections.connect(session, me.business, wanted, me.app.vault, me.now)
        # So that a worker tries the token, and fetches the templates, at once.
        connection.checked_at = me.now - SYNC_TEMPLATES_EVERY
    steps = first_steps(connection, me.app.vault, me.app.settings.public_url, shows_secret=is_new_secret)
    steps["steps"] += shortcomings(me.app, me.business) if given.provider == "twilio" else ()
    return steps


@router.post("/notification-addresses")
def add_address(me: Owner, given: NewAddress) -> Json:
    with me.app.database.writing() as session:
        return {"id": connections.connect_push(session, me.business, given.url, me.app.vault).id}


@router.patch("/numbers/{number}")
def change_number(me: Owner, number: Id, given: NumberChanges) -> Json:
    with me.writing() as session:
        connections.set_mode(me.one(session, Connection, number), given.reception)
    return {"id": number, "reception": given.reception}


@router.delete("/numbers/{number}")
def disconnect_number(me: Owner, number: Id) -> Json:
    """Its chats stay, and its secrets do not."""
    with me.writing() as session:
        connections.disconnect(me.one(session, Connection, number))
    me.app.database.forget_deleted()
    return {"deleted": number}


@router.get("/chat-rules")
def list_rules(me: Owner, paging: Paged) -> Page:
    query = select(ChatRule).filter_by(business_id=me.business.id).order_by(ChatRule.id.desc())
    with me.reading() as session:
        return paging.of(session, query, lambda one: {name: getattr(one, name) for name in ("name", "address", "rule")})


@router.post("/chat-rules")
def set_rule(me: Owner, given: NewRule) -> Json:
    """`chat` is a name, a phone or a chat's #id. `purge` also deletes what is stored of an ignored one."""
    with me.writing() as session:
        target = privacy.find_target(session, me.business, given.chat)
        (privacy.ignore if given.rule == "ignored" else privacy.allow)(session, me.business, target)
        for chat in target.chats if given.purge and given.rule == "ignored" else ():
            purge_with_transcripts(session, chat)
    me.app.database.forget_deleted()
    return {"name": target.name, "rule": given.rule}


@router.put("/chat-rules/default")
def set_following(me: Owner, given: Following) -> Json:
    with me.writing() as session:
        session.get_one(Business, me.business.id).only_allowed_chats = given.only_allowed
    return given.model_dump()


@router.get("/usage")
def get_usage(me: Owner) -> Json:
    """This month's LLM tokens, by job."""
    with me.reading() as session:
        spent = usage.this_month(session, me.business, me.now)
    return {
        "model": me.app.settings.model,
        "tokens": [{"job": one.job, "input": one.input, "output": one.output} for one in spent],
    }
