"""What every table is built from."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Annotated, Any, ClassVar, TypeVar

from sqlalchemy import BigInteger, DateTime, Dialect, ForeignKey, Integer, MetaData, Text, TypeDecorator
from sqlalchemy.orm import DeclarativeBase, mapped_column

Value = TypeVar("Value")
_VALUES_PER_QUERY = 5000


class Moment(TypeDecorator[datetime]):
    """Stored in UTC. A time with no zone is refused."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        if value and value.tzinfo is None:
            raise ValueError("a stored time needs a zone")
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value if value is None or value.tzinfo else value.replace(tzinfo=UTC)


class Words(TypeDecorator[str]):
    """Text less what PostgreSQL or UTF-8 cannot hold."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.replace("\x00", "").encode(errors="replace").decode()


def could_be_id(number: int) -> bool:
    """A database refuses even to look for a typed number that is larger."""
    return 0 < number < 2**63


def in_chunks(values: Sequence[Value]) -> Iterator[Sequence[Value]]:
    """A statement can take only so many values."""
    return (values[start : start + _VALUES_PER_QUERY] for start in range(0, len(values), _VALUES_PER_QUERY))


def now() -> datetime:
    return datetime.now(UTC)


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map: ClassVar[dict[Any, Any]] = {
        datetime: Moment,
        str: Words,
        int: BigInteger().with_variant(Integer, "sqlite"),
    }


# No id is ever used again: the owner types them, and a worker that was paused still holds old ones.
Id = Annotated[int, mapped_column(primary_key=True)]
BusinessId = Annotated[int, mapped_column(ForeignKey("businesses.id"))]
