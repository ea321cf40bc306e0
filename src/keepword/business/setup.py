"""Creates or updates a business from its setup file."""

import re
from collections.abc import Iterator, Mapping
from datetime import time
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, ValidationError, field_validator
from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.business.choice import FIRST_NAME, all_businesses
from keepword.business.profile import OFF, Language, Part, Profile, Text
from keepword.business.tables import DIGEST_AT, MAX_GROUP_SENDERS, Business
from keepword.errors import KeepwordError, Taken, first_problem
from keepword.language.calendar import WEEKDAYS, find_zone
from keepword.language.phones import typed_phone

_Sentences = Annotated[str, Field(min_length=1, max_length=4000)]


class Faq(Part):
    topic: Text
    questions: Annotated[list[_Sentences], BeforeValidator(lambda one: [one] if isinstance(one, str) else one)] = []
    answers: dict[Language, _Sentences] = Field(min_length=1)


class Setup(Profile):
    name: Annotated[str, AfterValidator(lambda name: " ".join(name.split()))] = Field(min_length=1, max_length=200)
    timezone: str
    country: str | None = Field(None, pattern="^[A-Za-z]{2}$")
    languages: list[Language] = Field(["en"], min_length=1)
    owner_phone: str | None = None
    digest_at: time | None = DIGEST_AT
    max_group_senders: int = Field(MAX_GROUP_SENDERS, ge=0, le=10_000)
    faq: list[Faq] = []

    @field_validator("digest_at", mode="before")
    @classmethod
    def _as_people_write_it(cls, written: Any) -> Any:
        if not isinstance(written, str):
            return written
        return None if written.lower() in OFF else re.sub(r"^(\d):", r"0\1:", written)

    @field_validator("faq")
    @classmethod
    def _each_topic_once(cls, entries: list[Faq]) -> list[Faq]:
        seen = set()
        for entry in entries:
            if entry.topic in seen:
                raise ValueError(f'the topic "{entry.topic}" is there twice')
            seen.add(entry.topic)
        return entries


def unused_keys(part: Any, place: str = "") -> Iterator[str]:
    if isinstance(part, BaseModel):
        yield from (f"{place}{key}" for key in part.model_extra or ())
        for name in type(part).model_fields:
            yield from unused_keys(getattr(part, name), f"{place}{name}.")
    elif isinstance(part, list):
        yield from dict.fromkeys(key for one in part for key in unused_keys(one, place))


def apply_setup(session: Session, setup: Setup) -> Business:
    """The business that a first import made, and that has no name yet, takes this one."""
    known = {business.name.casefold(): business for business in session.scalars(select(Business))}
    business = known.get(setup.name.casefold()) or known.get(FIRST_NAME.casefold()) or Business()
    return _fill(session, business, setup)


def setup_of(business: Business) -> dict[str, Any]:
    """As a setup file would give it, less the FAQ."""
    own = {
        name: getattr(business, name)
        for name in ("name", "timezone", "country", "languages", "owner_phone", "max_group_senders")
    }
    digest_at = f"{business.digest_at:%H:%M}" if business.digest_at else None
    return own | {"digest_at": digest_at} | business.profile.model_dump(mode="json")


def change_setup(session: Session, business: Business, changes: Mapping[str, Any]) -> Business:
    """Replaces the keys that are given. In a session that is the only writer, since names are one across businesses."""
    if unknown := changes.keys() - setup_of(business).keys():
        raise KeepwordError(f'There is no setting "{min(unknown)[:60]}".')
    setup, days = checked_setup(setup_of(business) | dict(changes)), business.working_days
    if any(one is not business and one.name.casefold() == setup.name.casefold() for one in all_businesses(session)):
        raise Taken(f'Another business is called "{setup.name}".')
    _fill(session, business, setup)
    business.working_days = business.working_days if "hours" in changes else days
    return business


def checked_setup(given: Mapping[str, Any]) -> Setup:
    try:
        return Setup.model_validate(given)
    except ValidationError as error:
        raise KeepwordError(f"{first_problem(error)}.") from error


def _fill(session: Session, business: Business, setup: Setup) -> Business:
    business.name = setup.name
    business.timezone = find_zone(setup.timezone).key
    business.working_days = [WEEKDAYS.index(day) for day in setup.hours] or None
    business.country = setup.country and setup.country.upper()
    business.languages = list(setup.languages)
    business.owner_phone = setup.owner_phone and typed_phone(setup.owner_phone, business.phone_country)
    for name in ("transfer_to", "forwarding_line"):
        setattr(setup.calls, name, (typed := getattr(setup.calls, name)) and typed_phone(typed, business.phone_country))
    business.digest_at = setup.digest_at and setup.digest_at.replace(tzinfo=None)
    business.max_group_senders = setup.max_group_senders
    kept = Profile.model_validate(setup.model_dump(include=set(Profile.model_fields)), extra="ignore")
    business.stored_profile = kept.model_dump_json()
    session.add(business)
    session.flush()
    return business
