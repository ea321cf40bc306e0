"""Creates or updates a business from its setup file."""

from pathlib import Path

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.business.choice import FIRST_NAME
from keepword.business.tables import Business
from keepword.errors import KeepwordError, first_problem
from keepword.language.calendar import WEEKDAYS, find_zone


class Setup(BaseModel):
    model_config = ConfigDict(extra="allow", str_strip_whitespace=True, coerce_numbers_to_str=True)

    name: str = Field(min_length=1)
    timezone: str
    hours: dict[str, list[str] | None] = {}

    def working_days(self) -> list[int] | None:
        return sorted({day for days, times in self.hours.items() if times for day in _weekdays(days)}) or None


def read_setup(path: Path) -> Setup:
    try:
        return Setup.model_validate(yaml.safe_load(path.read_bytes()))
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
    session.add(business)
    session.flush()
    return business


def _weekdays(days: str) -> list[int]:
    first, _, last = (part.strip() for part in days.lower().partition("-"))
    if first not in WEEKDAYS or (last or first) not in WEEKDAYS:
        raise KeepwordError(f'"{days}" under hours is not a day such as sat, or a range such as mon-fri.')
    start, stop = WEEKDAYS.index(first), WEEKDAYS.index(last or first)
    return [(start + step) % 7 for step in range((stop - start) % 7 + 1)]
