"""Whom a tool's arguments name."""

import re
from collections.abc import Sequence
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator
from sqlalchemy import ColumnElement, func, select

from keepword.backoffice.filters import Filter, Person, condition, one_person
from keepword.backoffice.tool import Arguments, Job, Words
from keepword.contacts.tables import Contact
from keepword.errors import KeepwordError
from keepword.plurals import counted

_COMPARISON = re.compile(r"""(?:custom_params\.)?(.+?)\s*(==|!=)\s*["']?(.+?)["']?""")


def _as_numbers(given: Any) -> Any:
    return (
        [one.get("whatsapp_number") if isinstance(one, dict) else one for one in given]
        if isinstance(given, list)
        else given
    )


Contacts = Annotated[
    int | Annotated[list[Person], Field(max_length=1000)],
    BeforeValidator(_as_numbers),
    Field(description="The `selection` that search_contacts gave, or a few phone numbers"),
]


class OnePerson(Arguments):
    whatsapp_number: Person


class Group(Arguments):
    contacts: Contacts
    filter_condition: Words | None = Field(None, description="`attribute == value` or `attribute != value`")


class Anyone(Arguments):
    whatsapp_number: Person | None = None
    contacts: Contacts | None = None

    @model_validator(mode="after")
    def _not_both(self) -> Self:
        if self.whatsapp_number and self.contacts is not None:
            raise ValueError("give either whatsapp_number or contacts")
        return self

    @property
    def names_people(self) -> bool:
        return bool(self.whatsapp_number) or self.contacts is not None


def handle_of(contact: Contact) -> str:
    return contact.phone or f"#{contact.id}"


def in_words(contact: Contact) -> str:
    return contact.name if contact.name == contact.phone else f"{contact.name} ({handle_of(contact)})"


def whom(people: Sequence[Contact]) -> str:
    return in_words(people[0]) if len(people) == 1 else counted(len(people))


def named_by(job: Job, given: OnePerson | Group | Anyone) -> ColumnElement[bool]:
    if not isinstance(given, Group) and given.whatsapp_number:
        return Contact.id == one_person(job, given.whatsapp_number).id
    if isinstance(given, OnePerson) or given.contacts is None:
        raise KeepwordError("Say whom it is for: whatsapp_number or contacts.")
    wanted = (
        Filter(within=given.contacts) if isinstance(given.contacts, int) else Filter(whatsapp_numbers=given.contacts)
    )
    if isinstance(given, Group) and given.filter_condition:
        if not (parts := _COMPARISON.fullmatch(given.filter_condition)):
            raise KeepwordError("filter_condition must be `attribute == value` or `attribute != value`.")
        side = wanted.all_of if parts[2] == "==" else wanted.none_of
        side.append(Filter(attribute_name=parts[1][:100], attribute_value=parts[3]))
    return job.contacts & condition(job, wanted)


def require_within_limit(job: Job, count: int) -> None:
    if count > (limit := job.business.profile.limits.batch_size):
        advice = "select fewer, or raise limits.batch_size in the setup"
        raise KeepwordError(f"That is {counted(count)}, and the limit is {limit:,}; {advice}.")


def checked(job: Job, which: ColumnElement[bool]) -> ColumnElement[bool]:
    """For a write: it is for somebody, and for no more than the limit."""
    count = job.session.execute(select(func.count(Contact.id)).where(which)).scalar_one()
    if not count:
        raise KeepwordError("No contact matches, so there is nothing to do.")
    require_within_limit(job, count)
    return which


def people_of(job: Job, given: OnePerson | Group | Anyone) -> Sequence[Contact]:
    which = checked(job, named_by(job, given))
    return job.session.scalars(select(Contact).where(which).order_by(Contact.name, Contact.id)).all()
