from zoneinfo import ZoneInfo

from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, mapped_column

from keepword.db.base import Base, Id
from keepword.language.calendar import Calendar


class Business(Base):
    __tablename__ = "businesses"

    id: Mapped[Id]
    name: Mapped[str] = mapped_column(unique=True)
    timezone: Mapped[str]
    # Monday is 0. None means the week that is usual in the time zone's country.
    working_days: Mapped[list[int] | None] = mapped_column(JSON(none_as_null=True))

    @property
    def calendar(self) -> Calendar:
        return Calendar.for_zone(ZoneInfo(self.timezone), frozenset(self.working_days or ()))
