"""Creates or updates a business from its setup file."""

import re
from datetime import time
from pathlib import Path
from typing import Any, ClassVar, Literal

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator
from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.business.choice import FIRST_NAME
from keepword.business.tables import DIGEST_AT, MAX_GROUP_SENDERS, Business
from keepword.errors import KeepwordError, first_problem
from keepword.language.calendar import WEEKDAYS, find_zone
from keepword.language.phones import typed_phone


class _TextLoader(yaml.SafeLoader):
    """YAML would read 8:00 as 480, +389... as a number and NO as false."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {  # type: ignore[misc]
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }


class Setup(BaseModel):
    model_config = ConfigDict(extra="allow", str_strip_whitespace=True, coerce_numbers_to_str=True)

    name: str = Field(min_length=1)
    timezone: str
    hours: dict[str, list[str] | None] = {}
    country: str | None = Field(None, pattern="^[A-Za-z]{2}$")
    languages: list[Literal["en", "he", "mk", "sq", "sr"]] = Field(["en"], min_length=1)
    owner_phone: str | None = None
    digest_at: time | None = DIGEST_AT
    max_group_senders: int = Field(MAX_GROUP_SENDERS, ge=0, le=10_000)

    @field_validator("digest_at", mode="before")
    @classmethod
    def _as_people_write_it(cls, written: Any) -> Any:
        if not isinstance(written, str):
            return written
        return None if written.lower() in ("off", "never", "no", "false") else re.sub(r"^(\d):", r"0\1:", written)

    def working_days(self) -> list[int] | None:
        return sorted({day for days, times in self.hours.items() if times for day in _weekdays(days)}) or None


def read_setup(path: Path) -> Setup:
    try:
        return Setup.model_validate(yaml.load(path.read_bytes(), _TextLoader))
    except yaml.YAMLError as error:
        raise KeepwordError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from error
    except ValidationError as error:
        raise KeepwordError(f"{path}: {first_problem(error)}.") from error


def apply_setup(session: Session, setup: Setup) -> Business:
    """The business that a first import made, and that has no name yet, takes this one."""
    known = {business.name.casefold(): business for business in session.scalars(select(Business))}
    business = known.get(setup.name.casefold()) or known.get(FIRST_NAME.casefold()) or Business()
    business.name = setup.name
    business.timezone = find_zone(setup.timezone).key
    business.working_days = setup.working_days()
    business.country = setup.country and setup.country.upper()
    business.languages = list(setup.languages)
    business.owner_phone = setup.owner_phone and typed_phone(setup.owner_phone, business.phone_country)
    business.digest_at = setup.digest_at and setup.digest_at.replace(tzinfo=None)
    business.max_group_senders = setup.max_group_senders
    session.add(business)
    session.flush()
    return business


def _weekdays(days: str) -> list[int]:
    first, _, last = (part.strip() for part in days.lower().partition("-"))
    if first not in WEEKDAYS or (last or first) not in WEEKDAYS:
        raise KeepwordError(f'"{days}" under hours is not a day such as sat, or a range such as mon-fri.')
    start, stop = WEEKDAYS.index(first), WEEKDAYS.index(last or first)
    return [(start + step) % 7 for step in range((stop - start) % 7 + 1)]
