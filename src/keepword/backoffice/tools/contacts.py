from typing import Annotated, Any

from pydantic import Field
from sqlalchemy import select

from keepword.backoffice import wati
from keepword.backoffice.filters import Filter, condition, one_person
from keepword.backoffice.people import Group, OnePerson, handle_of, in_words, people_of, whom
from keepword.backoffice.tool import Answer, Change, Job, Name, tool
from keepword.contacts import labels
from keepword.contacts.labels import LONGEST_VALUE, known_names, label_key
from keepword.contacts.tables import Attribute, Contact, Tag
from keepword.errors import KeepwordError, Unclear
from keepword.plurals import counted

_MOST_FOR_A_MODEL = 10
# These look like attributes, but setting one would change nothing that the owner means.
NOT_ATTRIBUTES = (
    "name",
    "phone",
    "phone number",
    "number",
    "whatsapp number",
    "tag",
    "tags",
    "opted out",
    "allow broadcast",
)
Attributes = Annotated[
    dict[Name, Annotated[str, Field(max_length=LONGEST_VALUE)]],
    Field(min_length=1, max_length=20, description="An empty value removes the attribute"),
]


class Search(Filter):
    page_size: int = Field(50, ge=0, le=200_000, description="How many to list. The selection holds them all")


class OneTag(OnePerson):
    tag: Name


class GroupTag(Group):
    tag: Name


class OneAttributes(OnePerson):
    attributes: Attributes


class GroupAttributes(Group):
    attributes: Attributes


@tool
def search_contacts(job: Job, given: Search) -> Answer:
    """Finds contacts, and stores them as a selection whose id other tools take as `contacts`."""
    number = job.select(condition(job, given))
    which = job.selected(number)
    rows = job.session.execute(
        select(Contact.id, Contact.name, Contact.phone).where(which).order_by(Contact.name)
    ).all()
    found: list[Any] = [*rows]
    lines = [f"  {in_words(one)}" for one in found[: given.page_size]]
    lines += [f"  and {len(found) - len(lines):,} more"] * (len(found) > len(lines))
    data: dict[str, Any] = {"selection": number, "count": len(found)}
    if given.name:
        data["contacts"] = [{"name": one.name, "whatsapp_number": handle_of(one)} for one in found[:_MOST_FOR_A_MODEL]]
    text = "\n".join([f"Found {counted(len(found))}{':' if found else '.'}", *lines])
    return Answer(text, data, [one.phone for one in found if one.phone], {"contacts": number}, quotes=bool(given.name))


@tool
def get_contact_info(job: Job, given: OnePerson) -> Answer:
    """One contact's tags, attributes, assignment and consent."""
    contact = one_person(job, given.whatsapp_number)
    [known] = labels.described(job.session, Contact.id == contact.id)
    facts = {
        "tags": ", ".join(known["tags"]) or "none",
        **known["attributes"],
        "team": contact.team,
        "operator": contact.operator,
    }
    lines = [f"  {name}: {value}" for name, value in facts.items() if value]
    lines += ["  has opted out"] * contact.opted_out + ["  gets no broadcasts"] * (not known["allows_broadcast"])
    focus = {"whatsapp_number": handle_of(contact)}
    return Answer("\n".join([in_words(contact), *lines]), known, [contact.phone] if contact.phone else [], focus)


@tool
def add_contact_tag(job: Job, given: OneTag) -> Change:
    """Gives one contact a tag."""
    return _tagging(job, given)


@tool
def add_contact_tag_batch(job: Job, given: GroupTag) -> Change:
    """Gives many contacts a tag."""
    return _tagging(job, given)


def _tagging(job: Job, given: OneTag | GroupTag) -> Change:
    people, known = people_of(job, given), known_names(job.session, job.business.id, Tag).get(label_key(given.tag))
    tag = known or given.tag
    if "," in tag:
        raise KeepwordError("A tag cannot hold a comma; add one tag at a time.")

    def make() -> str:
        gained = len(labels.add_tags(job.session, job.business.id, ((one.id, tag) for one in people)))
        return (
            f'Tagged {counted(gained)} "{tag}"'
            + f"; {len(people) - gained:,} had it already" * (gained < len(people))
            + "."
        )

    summary = f'Add the {"" if known else "new "}tag "{tag}" to {whom(people)}'
    return Change(summary, make, people, stages=[f"tag:{label_key(tag)}"])


@tool
def remove_contact_tag(job: Job, given: OneTag) -> Change:
    """Takes a tag off one contact."""
    return _untagging(job, given)


@tool
def remove_contact_tag_batch(job: Job, given: GroupTag) -> Change:
    """Takes a tag off many contacts."""
    return _untagging(job, given)


def _untagging(job: Job, given: OneTag | GroupTag) -> Change:
    people, tag = people_of(job, given), known_names(job.session, job.business.id, Tag).get(label_key(given.tag))
    if tag is None:
        raise Unclear(f'No contact has the tag "{given.tag}".')

    def make() -> str:
        lost = labels.remove_tag(job.session, [one.id for one in people], tag)
        return (
            f'Took "{tag}" off {counted(lost)}'
            + f"; {len(people) - lost:,} did not have it" * (lost < len(people))
            + "."
        )

    return Change(f'Remove the tag "{tag}" from {whom(people)}', make, people, stages=[f"tag:{label_key(tag)}"])


@tool
def update_contact_attributes(job: Job, given: OneAttributes) -> Change:
    """Sets attributes of one contact, and leaves the others."""
    return _updating(job, given)


@tool
def update_contact_attributes_batch(job: Job, given: GroupAttributes) -> Change:
    """Sets attributes of many contacts, and leaves the others."""
    return _updating(job, given)


def _updating(job: Job, given: OneAttributes | GroupAttributes) -> Change:
    people, known = people_of(job, given), known_names(job.session, job.business.id, Attribute)
    if barred := [name for name in given.attributes if label_key(name) in NOT_ATTRIBUTES]:
        raise Unclear(f'"{barred[0]}" is not an attribute, and cannot be changed from here.')
    values = {known.get(label_key(name), name): " ".join(value.split()) for name, value in given.attributes.items()}

    def make() -> str:
        changed = labels.set_attributes(job.session, job.business.id, {one.id: values for one in people})
        wati.note_updates(job, people, "attributes", values)
        same = len(people) - len(changed)
        return f"Updated {counted(len(changed))}" + f"; {same:,} had those values already" * bool(same) + "."

    shown = (
        f'{"" if label_key(name) in known else "the new attribute "}{name} to "{value}"'
        for name, value in values.items()
    )
    stages = [f"attribute:{label_key(name)}" for name in values]
    return Change(
        f"Set {' and '.join(shown)} for {whom(people)}", make, people, wati.cost_of(job, people), stages=stages
    )
