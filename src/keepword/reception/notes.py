"""Tells the owner, and puts the callback on their list."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.commitments.by_hand import ME
from keepword.commitments.item import Event, Item, Party, PartyKind, Pin, Source, Status
from keepword.commitments.storage import fill
from keepword.commitments.tables import FOR_STAFF, Commitment
from keepword.contacts.directory import contact_at
from keepword.contacts.tables import Contact
from keepword.messages.tables import Chat, MessageRow
from keepword.outbox.queueing import notice_draft, queue_for_owner
from keepword.reception.exchange import HANDOFFS, Exchange
from keepword.reception.tables import Note
from keepword.texts import say

NOTICE_KEY = "note:"
_GRAVEST_FIRST = (
    "emergency",
    "urgent",
    "voicemail",
    *HANDOFFS,
    "hung_up",
    "medical_advice",
    "question",
    "message",
    "more",
)
_LINES_IN_SUMMARY = 3
_LONGEST_LINE = 300


def leave_note(session: Session, exchange: Exchange, conversation_id: int, messages: Sequence[MessageRow]) -> None:
    """A customer has one open callback, however often they are passed on. It names the gravest reason.

    `messages` become its source, and so must be ones that the commitments reader skips.
    """
    business, caller, now = exchange.business, exchange.caller, exchange.now
    reason = min(exchange.notes, key=_GRAVEST_FIRST.index)
    unnamed = say(business.language, "callback.withheld") if caller.is_calling and not caller.phone else None
    contact = contact_at(session, business.id, caller.addresses, exchange.state.name or unnamed)
    phone = caller.phone or exchange.state.phone
    who = ", ".join(dict.fromkeys(filter(None, (exchange.state.name or contact.name, phone))))
    said = exchange.incoming.text or f"[{exchange.incoming.unreadable}]" * bool(exchange.incoming.unreadable)
    earlier = [turn.input for turn in exchange.history] if reason in (*HANDOFFS, "hung_up") else []
    summary = "\n".join(f"> {_shortened(line)}" for line in list(filter(None, [*earlier, said]))[-_LINES_IN_SUMMARY:])
    if is_voicemail := exchange.incoming.happening == "voicemail":
        summary = f"> {said}"
    words = say(business.language, f"callback.{reason}")

    theirs = select(Note.reason, Commitment).join(Commitment, Commitment.id == Note.commitment_id)
    theirs = theirs.where(Note.business_id == business.id, Note.address.in_(caller.addresses))
    still_open = session.execute(theirs.where(Commitment.status == Status.WAITING)).all()
    callback = still_open[0][1] if still_open else _new_callback(session, exchange, contact, messages)
    if all(_GRAVEST_FIRST.index(reason) < _GRAVEST_FIRST.index(known) for known, _ in still_open):
        callback.action, callback.context = say(business.language, "callback.action", who=who, reason=words), summary
        callback.snoozed_until = None
    elif is_voicemail:
        callback.context = f"{callback.context}\n{summary}"
    session.add(callback)
    session.flush()
    if callback.chat:
        callback.chat.revision += 1

    place = {"business_id": business.id, "conversation_id": conversation_id, "commitment_id": callback.id}
    note = Note(**place, address=caller.addresses[0], at=now, reason=reason, text=said)
    note.is_unanswered = not {"question", "unanswered"}.isdisjoint(exchange.notes)
    session.add(note)
    session.flush()
    text = say(business.language, "callback.notice", who=who, reason=words, summary=summary)
    draft = notice_draft(business, f"{NOTICE_KEY}{note.id}", text, [caller.chat_id] if caller.chat_id else [])
    queue_for_owner(
        session, business, replace(draft, template_use="handoff", template_values=[who, f"{words} {summary}"]), now
    )


def _shortened(line: str) -> str:
    line = " ".join(line.split())
    return line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]}…"


def _new_callback(session: Session, exchange: Exchange, contact: Contact, messages: Sequence[MessageRow]) -> Commitment:
    chat = session.get(Chat, exchange.caller.chat_id) if exchange.caller.chat_id else None
    item = Item(
        ref="",
        party=Party(PartyKind.ME, ME),
        action="",
        status=Status.WAITING,
        due=exchange.local_now.date(),
        sources=[Source(row.as_message(), Event.REQUESTED, row.text or "") for row in messages[-1:]],
        pins={Pin.ACTION, Pin.PARTY},
    )
    row = Commitment(business_id=exchange.business.id, contact=contact, chat=chat, mentioned_at=exchange.now)
    row.audience = FOR_STAFF
    fill(row, item)
    return row


def all_notes(session: Session, business_id: int) -> Sequence[tuple[Note, str | None]]:
    """Each with the status of its callback."""
    query = select(Note, Commitment.status).outerjoin(Commitment, Commitment.id == Note.commitment_id)
    return session.execute(query.where(Note.business_id == business_id).order_by(Note.id)).all()
