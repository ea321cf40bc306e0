"""What a tool is. A read answers at once; a write only describes its change, which code makes after an approval."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any, get_type_hints

from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from sqlalchemy import ColumnElement
from sqlalchemy.orm import Session

from keepword.business.connections import sending_numbers
from keepword.business.tables import Business, Connection
from keepword.channels import GREEN_API
from keepword.contacts.labels import LONGEST_NAME, label_key
from keepword.contacts.selections import in_selection, store_selection
from keepword.contacts.tables import Contact
from keepword.errors import Forbidden, KeepwordError
from keepword.visibility import commitments_seen, contacts_seen

if TYPE_CHECKING:
    from keepword.knowledge.search import Library


def _tidy_name(text: str) -> str:
    if not label_key(text):
        raise ValueError("it has no letter or digit")
    return " ".join(text.split())


def _recent(moment: datetime) -> datetime:
    if not 2000 <= moment.year <= 2100:
        raise ValueError("the year must be between 2000 and 2100")
    return moment


Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME), AfterValidator(_tidy_name)]
Words = Annotated[str, Field(min_length=1, max_length=1000)]
LocalTime = Annotated[datetime, AfterValidator(_recent), Field(description="ISO 8601, in the business's time")]


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, coerce_numbers_to_str=True)


class NeedsEarlierWrite(KeepwordError):
    def __init__(self) -> None:
        super().__init__("This depends on a write that is not approved yet; leave it for after the approval.")


@dataclass
class Job:
    """What a tool works with. `staged` names what the plan's earlier writes will change, such as "tag:vip"."""

    session: Session
    business: Business
    now: datetime
    library: Callable[[], "Library"]
    staged: set[str] = field(default_factory=set)
    is_owner: bool = True
    plan_id: int = 0
    broadcast_ids: list[int] = field(default_factory=list)

    @property
    def contacts(self) -> ColumnElement[bool]:
        return contacts_seen(self.business.id, is_owner=self.is_owner)

    @property
    def commitments(self) -> ColumnElement[bool]:
        return commitments_seen(self.business.id, is_owner=self.is_owner)

    @property
    def numbers(self) -> list[Connection]:
        """A personal number is the owner's to send from."""
        numbers = [
            one for one in sending_numbers(self.session, self.business) if self.is_owner or one.provider != GREEN_API
        ]
        if not numbers:
            raise Forbidden("Only an owner can send from a personal number.")
        return numbers

    def select(self, which: ColumnElement[bool]) -> int:
        return store_selection(
            self.session, self.business.id, self.contacts & which, self.now, by_staff=not self.is_owner
        )

    def selected(self, number: int) -> ColumnElement[bool]:
        return in_selection(self.session, self.business.id, number, is_owner=self.is_owner)

    def depends_on(self, *names: str) -> None:
        if not self.staged.isdisjoint(names):
            raise NeedsEarlierWrite

    def local(self, moment: datetime) -> datetime:
        return self.business.calendar.local(moment)

    def when(self, moment: datetime) -> str:
        local = self.local(moment)
        return f"{local:%a} {local.day} {local:%b %Y, %H:%M}"


@dataclass(frozen=True)
class Answer:
    """`text` is for a person, and `data` for a model. `quotes` says that the data holds stored free text."""

    text: str
    data: dict[str, Any]
    targets: Sequence[str] = ()
    focus: dict[str, Any] | None = None
    quotes: bool = True


@dataclass(frozen=True)
class Change:
    """`bound` is everything, beside the arguments and the people, that must be the same when it is approved.

    `make` does it, and says what came of it.
    """

    summary: str
    make: Callable[[], str]
    people: Sequence[Contact] = ()
    details: Sequence[str] = ()
    bound: object = None
    stages: Sequence[str] = ()
    left_out: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    arguments: type[Arguments]
    writes: bool
    run: Callable[[Job, Any], Answer | Change]


def tool(run: Callable[[Job, Any], Answer | Change]) -> Tool:
    """Its name, description, arguments and whether it writes are all those of the function."""
    hints = get_type_hints(run)
    return Tool(run.__name__, " ".join((run.__doc__ or "").split()), hints["given"], hints["return"] is Change, run)
