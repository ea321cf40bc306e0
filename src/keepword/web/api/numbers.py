from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import Field

from keepword.business import connections
from keepword.business.first_steps import first_steps
from keepword.business.tables import Connection, Mode
from keepword.channels import OFFICIAL
from keepword.errors import KeepwordError
from keepword.phone.abilities import shortcomings
from keepword.templates.provider import SYNC_TEMPLATES_EVERY
from keepword.web.caller import Body, Id, Json, Line, Owner, Page, Paged

router = APIRouter(tags=["settings"])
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
        if known and known.token and not given.token and given.api_url not in (None, known.api_url):
            raise KeepwordError("A new API address needs the token again.")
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
