from collections.abc import Callable
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Path

from keepword.business import usage
from keepword.business.setup import change_setup, setup_of
from keepword.business.tables import Business
from keepword.errors import KeepwordError, NotFound
from keepword.language.spelling import folded_words
from keepword.web.caller import Caller, Json, Owner

router = APIRouter(tags=["settings"])
Part = Literal["services", "staff", "operators", "templates"]
Place = Annotated[int, Path(ge=0, le=10_000)]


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


@router.get("/usage")
def get_usage(me: Owner) -> Json:
    """This month's LLM tokens, by job."""
    with me.reading() as session:
        spent = usage.this_month(session, me.business, me.now)
    return {
        "model": me.app.settings.model,
        "tokens": [{"job": one.job, "input": one.input, "output": one.output} for one in spent],
    }
