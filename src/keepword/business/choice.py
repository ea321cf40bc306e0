"""Which business a command is about."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.business.tables import Business
from keepword.errors import KeepwordError

FIRST_NAME = "My business"


def all_businesses(session: Session) -> Sequence[Business]:
    return session.scalars(select(Business).order_by(Business.id)).all()


def find_business(session: Session, name: str | None) -> Business | None:
    """None only when there is no business yet."""
    businesses = all_businesses(session)
    matching = [one for one in businesses if name is None or one.name.casefold() == name.casefold()]
    if len(matching) == 1 or not businesses:
        return matching[0] if matching else None
    names = ", ".join(f'"{one.name}"' for one in businesses)
    problem = f'No business is called "{name}"' if name else "There are several businesses"
    raise KeepwordError(f"{problem}; give --business with one of {names}.")


def create_first_business(session: Session, name: str | None, zone: ZoneInfo) -> Business:
    business = Business(name=name or FIRST_NAME, timezone=zone.key)
    session.add(business)
    session.flush()
    return business
