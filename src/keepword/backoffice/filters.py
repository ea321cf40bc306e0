"""Conditions on contacts, and their SQL."""

import operator
import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator
from sqlalchemy import ColumnElement, and_, bindparam, false, func, or_, select, true

from keepword.backoffice.tool import Arguments, Job, LocalTime, Name, Words
from keepword.bookings.naming import one_member, one_service
from keepword.bookings.tables import Booking, Status
from keepword.broadcasts.letters import LANGUAGE_ATTRIBUTES
from keepword.commitments.item import PartyKind
from keepword.commitments.listing import View, in_view
from keepword.commitments.tables import Commitment
from keepword.contacts import ContactKind
from keepword.contacts.labels import label_key
from keepword.contacts.names import Names, name_words
from keepword.contacts.tables import Attribute, Contact, Identity, Tag
from keepword.errors import KeepwordError, Unclear
from keepword.language.identify import language_named
from keepword.language.phones import looks_like_phone, typed_phone
from keepword.language.vocabulary import content_words

_MOST_CONDITIONS = 100
_COMPARISONS = {">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le}
_NUMBER = re.compile(r"[^\w-]?(-?(?:\d{1,3}(?:[, ]\d{3})+|\d+)(?:\.\d+)?)\s*(k?)\W?")
_ALIKE = ({"docu", "docs", "doc", "pape"}, {"mone", "pay", "paym"})
Person = Annotated[Words, Field(description="A phone number, or a contact's name or #id")]


class Bookings(Arguments):
    """Appointments that are not cancelled. With no times, those of any time."""

    starts_at: LocalTime | None = None
    ends_at: LocalTime | None = None
    service: Words | None = None
    staff: Words | None = None


class Owed(Arguments):
    """Open commitments."""

    by: Literal["them", "me", "either"] = "either"
    about: Words | None = Field(None, description="Words of the action")
    overdue: bool = False
    due_before: LocalTime | None = None


class Filter(Arguments):
    """Everything that is given must hold. With nothing given, it finds everyone."""

    tag: Name | None = None
    attribute_name: Name | None = Field(None, description="Alone, it finds those who have the attribute")
    attribute_value: Words | None = None
    comparison: Literal["=", ">", ">=", "<", "<="] = "="
    name: Words | None = Field(None, description="Words of the name")
    whatsapp_numbers: list[Person] | None = Field(None, max_length=1000)
    kinds: list[ContactKind] | None = None
    team: Name | None = None
    operator: Words | None = None
    opted_out: bool | None = None
    has_tags: bool | None = None
    booked: Bookings | None = None
    commitments: Owed | None = None
    within: int | None = Field(None, description="The id of an earlier selection")
    all_of: list["Filter"] = []
    any_of: list["Filter"] = []
    none_of: list["Filter"] = []

    @property
    def size(self) -> int:
        return 1 + sum(part.size for part in (*self.all_of, *self.any_of, *self.none_of))

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.attribute_value and not self.attribute_name:
            raise ValueError("attribute_value needs attribute_name")
        if self.size > _MOST_CONDITIONS:
            raise ValueError(f"a search can have {_MOST_CONDITIONS} conditions at most")
        return self


class AmbiguousName(Unclear):
    def __init__(self, name: str, bearers: Sequence[Contact], count: int) -> None:
        listed = ", ".join(f"{one.name} ({one.phone or f'#{one.id}'})" for one in bearers)
        more = f" and {count - len(bearers):,} more" * (count > len(bearers))
        super().__init__(f'Which "{name}" do you mean: {listed}{more}? Give the whole name or the number.')
        self.name = name


def one_person(job: Job, typed: str, names: Names | None = None) -> Contact:
    ours = select(Contact).where(job.contacts)
    if looks_like_phone(typed):
        phone = typed_phone(typed, job.business.phone_country)
        query = ours.join(Identity).where(Identity.business_id == job.business.id, Identity.address == phone)
    elif number := re.fullmatch(r"#(\d{1,18})", typed):
        query = ours.filter_by(id=int(number[1]))
    else:
        ids = sorted((names or Names(job.session, job.contacts)).meant_by(name_words(typed)))
        query = ours.where(Contact.id.in_(ids[:8])).order_by(Contact.name)
        if len(ids) > 1:
            raise AmbiguousName(typed, job.session.scalars(query).all(), len(ids))
    if contact := job.session.scalar(query):
        return contact
    raise Unclear(f'No contact is "{typed}".')


def among(ids: Sequence[int]) -> ColumnElement[bool]:
    """Written into the statement, since there may be more than it can take as parameters."""
    return Contact.id.in_(bindparam(None, list(ids), expanding=True, literal_execute=True))


def condition(job: Job, wanted: Filter) -> ColumnElement[bool]:
    """Never null, so that it can be negated."""
    return and_(true(), *_own(job, wanted), *_from_elsewhere(job, wanted), *_of_parts(job, wanted))


def _own(job: Job, wanted: Filter) -> Iterator[ColumnElement[bool]]:
    tagged = select(Tag.contact_id).filter_by(business_id=job.business.id)
    if wanted.tag:
        job.depends_on(f"tag:{label_key(wanted.tag)}")
        bearers = tagged.filter_by(key=label_key(wanted.tag))
        # Otherwise a slip in "everyone but the VIPs" would reach the VIPs.
        if not job.session.scalar(bearers.limit(1)):
            raise Unclear(f'No contact has the tag "{wanted.tag}".')
        yield Contact.id.in_(bearers)
    if wanted.has_tags is not None:
        job.depends_on(*(name for name in job.staged if name.startswith("tag:")))
        yield Contact.id.in_(tagged) if wanted.has_tags else Contact.id.not_in(tagged)
    if wanted.attribute_name:
        yield _having_attribute(job, wanted.attribute_name, wanted.comparison, wanted.attribute_value)
    if wanted.name:
        yield among(sorted(Names(job.session, job.contacts).having(name_words(wanted.name))))
    if wanted.whatsapp_numbers is not None:
        yield among([one_person(job, typed).id for typed in wanted.whatsapp_numbers])
    if wanted.kinds is not None:
        yield Contact.kind.in_(wanted.kinds)
    if wanted.opted_out is not None:
        yield Contact.opted_out == wanted.opted_out
    if wanted.team:
        job.depends_on("team")
        yield func.coalesce(Contact.team, "") == one_team(job, wanted.team)
    if wanted.operator:
        job.depends_on("operator")
        yield func.coalesce(Contact.operator, "") == one_operator(job, wanted.operator)


def _from_elsewhere(job: Job, wanted: Filter) -> Iterator[ColumnElement[bool]]:
    if wanted.within is not None:
        yield job.selected(wanted.within)
    if wanted.booked:
        job.depends_on("bookings")
        yield booked_by(job, booking_condition(job, wanted.booked))
    if wanted.commitments:
        yield among(sorted({one.contact_id for one in open_commitments(job, wanted.commitments) if one.contact_id}))


def booked_by(job: Job, bookings: ColumnElement[bool]) -> ColumnElement[bool]:
    addresses = select(func.coalesce(Booking.booked_by, Booking.phone)).where(bookings)
    theirs = select(Identity.contact_id).filter_by(business_id=job.business.id)
    return Contact.id.in_(theirs.where(Identity.address.in_(addresses)))


def _of_parts(job: Job, wanted: Filter) -> Iterator[ColumnElement[bool]]:
    yield from (condition(job, part) for part in wanted.all_of)
    for part in wanted.none_of:
        if part.booked and part.booked.ends_at and job.local(part.booked.ends_at) <= job.now:
            _require_past(job)
        yield ~condition(job, part)
    if wanted.any_of:
        yield or_(false(), *(condition(job, part) for part in wanted.any_of))


def _require_past(job: Job) -> None:
    past = select(Booking.id).filter_by(business_id=job.business.id).where(Booking.starts_at < job.now)
    if not job.session.scalar(past.limit(1)):
        raise Unclear("The diary has no past appointments, so it cannot say who has not come.")


def _having_attribute(job: Job, name: str, comparison: str, value: str | None) -> ColumnElement[bool]:
    key = label_key(name)
    job.depends_on(f"attribute:{key}")
    having = select(Attribute.contact_id).filter_by(business_id=job.business.id, key=key)
    if not job.session.scalar(having.limit(1)):
        raise Unclear(f'No contact has an attribute "{name}".')
    if value is None:
        return Contact.id.in_(having)
    language = language_named(value) if key in LANGUAGE_ATTRIBUTES else None
    if comparison == "=" and not language:
        having = having.filter_by(value_key=label_key(value))
        if not job.session.scalar(having.limit(1)):
            raise Unclear(f'No contact has {name} "{value}".')
        return Contact.id.in_(having)
    rows = job.session.execute(having.add_columns(Attribute.value))
    if language:
        if not (speakers := [contact_id for contact_id, own in rows if language_named(own) == language]):
            raise Unclear(f'No contact has {name} "{value}".')
        return among(speakers)
    if (limit := number_in(value)) is None:
        raise KeepwordError(f'"{value}" is not a number, and so cannot be compared.')
    numbers = ((contact_id, number_in(own)) for contact_id, own in rows)
    return among(
        [contact_id for contact_id, own in numbers if own is not None and _COMPARISONS[comparison](own, limit)]
    )


def number_in(text: str) -> float | None:
    found = _NUMBER.fullmatch(text.strip().lower())
    return float(re.sub("[, ]", "", found[1])) * (1000 if found[2] else 1) if found else None


def booking_condition(job: Job, wanted: Bookings) -> ColumnElement[bool]:
    profile, parts = job.business.profile, [Booking.business_id == job.business.id, Booking.status == Status.BOOKED]
    parts += [Booking.starts_at >= job.local(wanted.starts_at)] if wanted.starts_at else []
    parts += [Booking.starts_at < job.local(wanted.ends_at)] if wanted.ends_at else []
    parts += [Booking.service == one_service(profile, wanted.service)] if wanted.service else []
    parts += [Booking.staff == one_member(profile, wanted.staff)] if wanted.staff else []
    return and_(*parts)


def open_commitments(job: Job, wanted: Owed, *conditions: ColumnElement[bool]) -> list[Commitment]:
    job.depends_on("commitments")
    today, is_mine = job.local(job.now).date(), Commitment.party_kind == PartyKind.ME
    query = select(Commitment).where(job.commitments, in_view(View.WAITING, today), *conditions)
    query = query.where(
        {"me": is_mine, "them": Commitment.party_kind == PartyKind.CONTACT, "either": true()}[wanted.by]
    )
    if wanted.overdue:
        query = query.where((Commitment.due_on < today) | (Commitment.due_at < job.now))
    if wanted.due_before:
        limit = job.local(wanted.due_before)
        query = query.where((Commitment.due_on < limit.date()) | (Commitment.due_at < limit))
    rows = job.session.scalars(query.order_by(Commitment.id))
    return [row for row in rows if wanted.about is None or _is_about(row.action, wanted.about)]


def _is_about(action: str, words: str) -> bool:
    said = {word.removesuffix("s")[:4] for word in content_words(action)}
    stems = [word.removesuffix("s")[:4] for word in content_words(words)]
    return bool(stems) and all(said & next((group for group in _ALIKE if stem in group), {stem}) for stem in stems)


def known_teams(job: Job) -> list[str]:
    """WATI lists its teams nowhere, so those of synced contacts count too."""
    used: Any = select(Contact.team).filter_by(business_id=job.business.id).where(Contact.team.is_not(None)).distinct()
    return list(dict.fromkeys([*job.business.profile.all_teams, *job.session.scalars(used)]))


def one_team(job: Job, typed: str) -> str:
    """Any name will do for a business whose setup lists no team."""
    known = known_teams(job)
    if found := [team for team in known if label_key(typed) in (label_key(team), f"{label_key(team)} team")]:
        return found[0]
    if job.business.profile.all_teams:
        raise Unclear(f'There is no team "{typed}"; there are: {", ".join(known)}.')
    return typed


def one_operator(job: Job, typed: str) -> str:
    """Their e-mail address. Any address will do for a business whose setup lists no operator."""
    known, words = job.business.profile.operators, set(name_words(typed))
    found = [one for one in known if one.email.casefold() == typed.casefold()]
    found = found or [
        one for one in known if words and words <= set(name_words(one.name or one.email.partition("@")[0]))
    ]
    if len(found) == 1:
        return found[0].email
    if not known and re.fullmatch(r"[^@\s]+@[^@\s]+\.\w+", typed):
        return typed
    listed = ", ".join(f"{one.name} ({one.email})" if one.name else one.email for one in found or known)
    raise Unclear(
        f'"{typed}" does not name one operator; ' + (f"there are: {listed}." if known else "give an e-mail address.")
    )
