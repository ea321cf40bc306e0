from typing import Literal

from pydantic import Field
from sqlalchemy import select

from keepword.backoffice.filters import Owed, Person, among, one_person, open_commitments
from keepword.backoffice.people import Anyone, named_by, require_within_limit, whom
from keepword.backoffice.tool import Answer, Arguments, Change, Job, Words, tool
from keepword.backoffice.tools.messaging import sending
from keepword.broadcasts.letters import Letter, Mailing
from keepword.commitments import by_hand
from keepword.commitments.item import CLOSED, Status
from keepword.commitments.listing import as_listed
from keepword.commitments.tables import Commitment
from keepword.contacts.tables import Contact
from keepword.digest.wording import item_line
from keepword.errors import KeepwordError, Unclear
from keepword.inbox.rules import Rules
from keepword.nudges import CannotNudge, draft_nudge
from keepword.plurals import counted

_MOST_LISTED = 50
_NOT_NUDGED = {
    "opted_out": "opted out",
    "no_template": "outside the 24-hour window",
    "no_address": "no WhatsApp number",
}


class Items(Owed, Anyone):
    item_ids: list[int] = Field([], max_length=1000)


class NewItem(Arguments):
    action: Words
    owed_by: Literal["me", "them"] = "me"
    whatsapp_number: Person | None = Field(None, description="The contact who owes it, or to whom it is owed")
    due: Words | None = Field(None, description='A date, or words such as "friday"')


class Closing(Items):
    status: Literal["done", "cancelled"] = "done"


def _items(job: Job, given: Items) -> list[Commitment]:
    if given.item_ids:
        return [
            by_hand.find(job.session, job.business, number, job.commitments) for number in dict.fromkeys(given.item_ids)
        ]
    theirs = [Commitment.contact_id.in_(select(Contact.id).where(named_by(job, given)))] if given.names_people else []
    return open_commitments(job, given, *theirs)


def _line(job: Job, row: Commitment) -> str:
    return f"{row.id}. {item_line(as_listed(row, job.business.calendar.zone), job.business, job.now, language='en')}"


@tool
def list_commitments(job: Job, given: Items) -> Answer:
    """Who owes whom what, by when."""
    rows = _items(job, given)
    lines, people = [_line(job, row) for row in rows[:_MOST_LISTED]], {row.contact for row in rows if row.contact}
    selection = job.select(among([one.id for one in people]))
    text = "\n  ".join([counted(len(rows), "open commitment") + (":" if rows else "."), *lines])
    data = {"count": len(rows), "items": lines, "selection": selection}
    return Answer(text, data, sorted(one.phone for one in people if one.phone), {"contacts": selection})


@tool
def add_commitment(job: Job, given: NewItem) -> Change:
    """Puts something on the list."""
    people = [one_person(job, given.whatsapp_number)] if given.whatsapp_number else []
    if given.owed_by == "them" and not people:
        raise KeepwordError("Say who owes it.")
    due = by_hand.understood(given.due, job.now, job.business.calendar).due if given.due else None

    def make() -> str:
        contact = f"#{people[0].id}" if people else None
        party = contact if contact and given.owed_by == "them" else by_hand.ME
        added = by_hand.add(
            job.session,
            job.business,
            given.action,
            job.now,
            due=given.due,
            party=party,
            contact=contact,
            by_staff=not job.is_owner,
        )
        return f"Added commitment {added.item.id}."

    side = f"{whom(people)} owes" if given.owed_by == "them" else "You owe" + (f" {whom(people)}" if people else "")
    summary = f'Add to the list: {side} "{given.action}"' + f", by {due}" * bool(due)
    return Change(summary, make, people, bound=str(due), stages=["commitments"])


@tool
def close_commitment(job: Job, given: Closing) -> Change:
    """Closes the commitments with these ids, or else the one that fits the other arguments."""
    rows = _items(job, given)
    if len(rows) != 1 and not given.item_ids:
        listed = "; ".join(_line(job, row) for row in rows[:8])
        raise Unclear(f"Which one do you mean: {listed}? Give its number." if rows else "No open commitment fits that.")
    if closed := [row for row in rows if row.status in CLOSED]:
        raise KeepwordError(f"Commitment {closed[0].id} is {closed[0].status} already.")

    def make() -> str:
        for row in rows:
            by_hand.set_status(job.session, job.business, row.id, Status(given.status))
        return f"Marked {counted(len(rows), 'commitment')} as {given.status}."

    people, bound = list({row.contact: None for row in rows if row.contact}), [(row.id, row.action) for row in rows]
    return Change(f"Mark as {given.status}", make, people, [_line(job, row) for row in rows], bound, ["commitments"])


@tool
def nudge_commitments(job: Job, given: Items) -> Change:
    """Sends a polite reminder for each open commitment that these contacts, or anyone, owe."""
    rows, rules = _items(job, given.model_copy(update={"by": "them"})), Rules(job.session, job.business.id)
    if not rows:
        raise KeepwordError("Nothing like that is owed to you, so there is nobody to remind.")
    require_within_limit(job, len(rows))
    starts_at = job.business.profile.after_quiet_hours(job.now, job.business.calendar.zone)
    mailing = Mailing("reminder", "nudge", starts_at)
    for row in rows:
        try:
            nudge = draft_nudge(job.session, job.business, row, starts_at, job.numbers)
        except CannotNudge as refusal:
            mailing.left_out[_NOT_NUDGED.get(refusal.reason, "not owed to you")] += 1
            continue
        if row.contact and rules.admits([nudge.address]):
            letter = Letter(
                row.contact, nudge.connection, nudge.address, nudge.text, nudge.language, None, "nudge", nudge.values
            )
            mailing.letters.append(letter)
        else:
            mailing.left_out["chat not followed"] += 1
    return sending(job, mailing, "a reminder")
