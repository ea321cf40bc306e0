from typing import Literal

from fastapi import APIRouter
from sqlalchemy import ColumnElement, Select, select

from keepword.commitments import by_hand
from keepword.commitments.item import PartyKind, Status
from keepword.commitments.listing import View, as_listed, in_view
from keepword.commitments.tables import Commitment
from keepword.contacts import ContactKind
from keepword.contacts.tables import Contact
from keepword.errors import KeepwordError
from keepword.messages.tables import Chat, MessageRow
from keepword.web.api import inbox
from keepword.web.caller import Body, Caller, Id, Json, Line, Me, Page, Paged, Search, holds

router = APIRouter(tags=["commitments"])
Side = Literal["", "me", "them"]
Kind = Literal["", ContactKind]


class NewCommitment(Body):
    action: Line
    owed_by: Literal["me", "them"] = "me"
    contact: Line | None = None
    due: Line | None = None


class Changes(Body):
    """`due` and `snooze_until` take a date, or words such as "friday". A `due` of "none" removes it."""

    action: Line | None = None
    due: Line | None = None
    owed_by: Literal["me", "them"] | None = None
    status: Literal["waiting", "done", "cancelled", "not_a_commitment"] | None = None
    snooze_until: Line | None = None


class Missed(Body):
    owed_by: Literal["me", "them"]
    action: Line | None = None


def described(me: Caller, row: Commitment) -> Json:
    listed = as_listed(row, me.business.calendar.zone)
    is_overdue = listed.item.is_overdue(me.business.calendar.local(me.now))
    own = {"chat_id": row.chat_id, "contact_id": row.contact_id, "overdue": is_overdue}
    return listed.as_json(me.business.calendar.zone) | own


def by_urgency(me: Caller, which: ColumnElement[bool]) -> Select[Commitment]:
    return select(Commitment).where(me.commitments, which).order_by(Commitment.due_on.nulls_last(), Commitment.id)


def by_recency(me: Caller, which: ColumnElement[bool]) -> Select[Commitment]:
    return (
        select(Commitment).where(me.commitments, which).order_by(Commitment.mentioned_at.desc(), Commitment.id.desc())
    )


@router.get("/commitments")
def list_commitments(
    me: Me, paging: Paged, view: View = View.WAITING, owed_by: Side = "", q: Search = "", kind: Kind = ""
) -> Page:
    """`q` looks in the action and in the names of the party and the contact."""
    order = by_urgency if view is View.WAITING else by_recency
    query = order(me, in_view(view, me.business.calendar.local(me.now).date()))
    if owed_by:
        query = query.where((Commitment.party_kind == PartyKind.ME) == (owed_by == "me"))
    if q:
        query = query.where(
            holds(Commitment.action, q)
            | holds(Commitment.party_name, q)
            | Commitment.contact.has(holds(Contact.name, q))
        )
    if kind:
        query = query.where(Commitment.contact.has(Contact.kind == kind))
    with me.reading() as session:
        return paging.of(session, query, lambda row: described(me, row))


@router.post("/commitments")
def add_commitment(me: Me, given: NewCommitment) -> Json:
    """`contact` is a name, a phone or an #id."""
    if given.owed_by == "them" and not given.contact:
        raise KeepwordError("Say who owes it.")
    arguments = {"action": given.action, "owed_by": given.owed_by, "whatsapp_number": given.contact, "due": given.due}
    with me.writing() as session:
        me.app.back_office.do(session, me.business, me.asker, "add_commitment", arguments, me.now)
        newest = select(Commitment).where(me.commitments).order_by(Commitment.id.desc()).limit(1)
        return described(me, session.scalars(newest).one())


@router.get("/commitments/{number}")
def get_commitment(me: Me, number: Id) -> Json:
    """With the stretches of its chat around each source message."""
    with me.reading() as session:
        row = me.one(session, Commitment, number, me.commitments)
        sources = list({one.message_id: one.message for one in row.sources}.values())
        return described(me, row) | {
            "source_ids": [one.id for one in sources],
            "thread": inbox.around(me, session, sources),
        }


@router.patch("/commitments/{number}")
def change_commitment(me: Me, number: Id, given: Changes) -> Json:
    business = me.business
    with me.writing() as session:
        row, party = me.one(session, Commitment, number, me.commitments), None
        if given.owed_by and (given.owed_by == "me") != (row.party_kind == PartyKind.ME):
            if not (given.owed_by == "me" or row.contact_id):
                raise KeepwordError("It has no contact who could owe it.")
            party = by_hand.ME if given.owed_by == "me" else f"#{row.contact_id}"
        if given.action or given.due or party:
            by_hand.edit(session, business, number, me.now, action=given.action, due=given.due, party=party)
        if given.status == "not_a_commitment":
            by_hand.disown(session, business, number)
        elif given.status:
            by_hand.set_status(session, business, number, Status(given.status))
        if given.snooze_until:
            by_hand.snooze(session, business, number, given.snooze_until, me.now)
        session.expire(row)
        return described(me, row)


@router.post("/commitments/{number}/nudge")
def nudge(me: Me, number: Id) -> Json:
    """Drafts a reminder as a plan, which waits for an approval."""
    with me.reading() as session:
        me.one(session, Commitment, number, me.commitments)
    _, plan = me.app.back_office.call(me.business, me.asker, "nudge_commitments", {"item_ids": [number]}, me.now)
    return {"plan": plan and plan.id}


@router.post("/messages/{number}/commitment")
def add_from_message(me: Me, number: Id, given: Missed) -> Json:
    """For one that the reading missed."""
    with me.writing() as session:
        message = me.one(session, MessageRow, number)
        me.one(session, Chat, message.chat_id, me.chats)
        listed = by_hand.add_from_message(session, me.business, message, given.action, is_mine=given.owed_by == "me")
        return described(me, session.get_one(Commitment, listed.item.id))
