from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Annotated

from pydantic import AfterValidator, Field

from keepword.backoffice.people import Anyone, Group, checked, named_by, whom
from keepword.backoffice.tool import Change, Job, LocalTime, Name, Words, tool
from keepword.broadcasts import dispatch
from keepword.broadcasts.letters import LANGUAGE_ATTRIBUTES, Audience, Mailing
from keepword.channels import GREEN_API, SANDBOX, WATI
from keepword.channels.client import RemoteTemplate
from keepword.contacts.labels import label_key
from keepword.errors import Forbidden, KeepwordError
from keepword.outbox.queueing import LONGEST_TEXT
from keepword.plurals import counted
from keepword.templates.catalogue import one_family
from keepword.templates.shipped import variables_of


def _without_variables(text: str) -> str:
    if variables_of(text):
        raise ValueError("only a template can have {{variables}}")
    return text


Text = Annotated[str, Field(min_length=1, max_length=LONGEST_TEXT), AfterValidator(_without_variables)]
_FURTHEST_AHEAD = timedelta(days=366)
_TEXTS_SHOWN = 8
_MANY_FOR_A_PERSONAL_NUMBER = 20


class SessionMessage(Anyone):
    message_text: Text
    send_at: LocalTime | None = None


class TemplateMessage(Group):
    template_name: Name
    broadcast_name: Name | None = None
    parameter_mapping: dict[Name, Words] = Field(
        {},
        max_length=30,
        description="From a variable to `name`, `first_name`, `custom_params.ATTRIBUTE` or a literal text. "
        "A variable that is called like an attribute, or `name`, needs none",
    )
    send_at: LocalTime | None = None


@tool
def send_session_message(job: Job, given: SessionMessage) -> Change:
    """Sends free text. On an official number it reaches only those who wrote in the last 24 hours."""
    audience = Audience(job.session, job.business, checked(job, named_by(job, given)), _start(job, given.send_at))
    return sending(
        job,
        audience.text(given.message_text, job.numbers, job.now, about_appointment=False),
        "this message",
        given.send_at,
    )


@tool
def send_template_message_batch(job: Job, given: TemplateMessage) -> Change:
    """Sends an approved template to one contact or many, each in their own language."""
    family = one_family(job.session, job.business, given.template_name)
    if family.connection.provider not in {one.provider for one in job.numbers}:
        raise Forbidden("Only an owner can send from a personal number.")
    job.depends_on(
        *(name for name in job.staged if name.startswith("attribute:") and _uses(family.versions, given, name))
    )
    audience = Audience(job.session, job.business, checked(job, named_by(job, given)), _start(job, given.send_at))
    mailing = audience.template(family, given.parameter_mapping)
    named = replace(mailing, name=given.broadcast_name or mailing.name)
    return sending(job, named, f'the template "{family.name}"', given.send_at)


def _uses(versions: Sequence[RemoteTemplate], given: TemplateMessage, staged: str) -> bool:
    """Whether the attribute fills a variable, or picks the version."""
    names = [*(name for one in versions for name in variables_of(one.body)), *LANGUAGE_ATTRIBUTES * (len(versions) > 1)]
    names += [source.rpartition(".")[2] for source in given.parameter_mapping.values()]
    return staged.removeprefix("attribute:") in map(label_key, names)


def _start(job: Job, send_at: datetime | None) -> datetime:
    if send_at and not job.now < job.local(send_at) < job.now + _FURTHEST_AHEAD:
        problem = "has passed" if job.local(send_at) <= job.now else "is more than a year ahead"
        raise KeepwordError(f"{job.when(send_at)} {problem}.")
    return job.local(send_at) if send_at else job.now


def sending(job: Job, mailing: Mailing, what: str, send_at: datetime | None = None) -> Change:
    stages = [f"sent:{mailing.subject}:{one.address}" for one in mailing.letters]
    if doubled := len(job.staged.intersection(stages)):
        mailing.left_out["in an earlier step"] = doubled
        mailing.letters = [one for one, stage in zip(mailing.letters, stages, strict=True) if stage not in job.staged]
    letters = mailing.letters
    left_out = ", ".join(f"{count:,} {reason}" for reason, count in mailing.left_out.most_common())
    if not letters:
        raise KeepwordError(f"Nobody can be sent {what}; left out: {left_out}.")
    people, is_later = list(dict.fromkeys(one.contact for one in letters)), mailing.starts_at > job.now
    is_sandbox = all(one.connection.provider == SANDBOX for one in letters)
    start = f" on {job.when(mailing.starts_at)}" * is_later

    def make() -> str:
        broadcast = dispatch.start(job.session, job.business, mailing, job.now, by_staff=not job.is_owner)
        job.broadcast_ids.append(broadcast.id)
        words = f"Queued {counted(len(letters), 'message')} as broadcast {broadcast.id}" + f", to go{start}" * is_later
        return (
            words
            + f"; left out: {left_out}" * bool(left_out)
            + "."
            + " The sandbox sends nothing to WhatsApp." * is_sandbox
        )

    repeats = dispatch.repeats(job.session, job.business.id, mailing, job.now)
    details = [*_texts(mailing), *[f"Left out: {left_out}."] * bool(left_out)]
    details += [f"Repeat: {repeats:,} of them had the same in the last {dispatch.REPEATS_WITHIN.days} days."] * bool(
        repeats
    )
    details += _warnings(job, mailing, send_at)
    # With the repeats in it, of two waiting plans for one send only the first can be approved.
    bound = [
        repeats,
        *((one.address, one.connection.number, one.template_name, one.language, one.text) for one in letters),
    ]
    return Change(f"Send {what} to {whom(people)}{start}", make, people, details, bound, stages, dict(mailing.left_out))


def _texts(mailing: Mailing) -> Iterator[str]:
    """One of each version."""
    versions = defaultdict(list)
    for one in mailing.letters:
        versions[one.language, one.template_name, one.text if one.template_use == "nudge" else one.template_use].append(
            one
        )
    for first, *others in list(versions.values())[:_TEXTS_SHOWN]:
        alike = f" and {len(others):,} more" + ", each with their own values" * any(
            one.text != first.text for one in others
        )
        yield f"To {first.contact.name}{alike * bool(others)}: {first.text}"
    if len(versions) > _TEXTS_SHOWN:
        yield f"And {counted(len(versions) - _TEXTS_SHOWN, 'text')} like these."


def _warnings(job: Job, mailing: Mailing, send_at: datetime | None) -> Iterator[str]:
    numbers = Counter(one.connection for one in mailing.letters)
    if mailing.starts_at > _start(job, send_at):
        yield f"It waits for the end of quiet hours ({job.business.profile.limits.quiet_hours})."
    for number, count in numbers.items():
        if number.provider == SANDBOX:
            yield "No WhatsApp number is connected, so it only goes to the sandbox."
        elif number.provider == GREEN_API and count > _MANY_FOR_A_PERSONAL_NUMBER:
            yield f"It goes from {number.label}, a personal number, which WhatsApp can ban for bulk sends."
        elif number.provider == WATI and count > 1:
            synced = job.when(number.contacts_synced_at) if number.contacts_synced_at else "never"
            yield f"WATI's opt-outs were last fetched: {synced}. Without its webhooks, delivery cannot be seen."
