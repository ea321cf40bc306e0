"""Queues a mailing as one outbox row for each recipient, and follows it to its end."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Select, func, insert, select, update
from sqlalchemy.orm import Session

from keepword.broadcasts.letters import Mailing
from keepword.business.connections import stored_connection
from keepword.business.tables import Business, Connection
from keepword.db.base import could_be_id
from keepword.errors import KeepwordError
from keepword.messages.chats import chat_at
from keepword.outbox.queueing import tell_owner
from keepword.outbox.replies import hold
from keepword.outbox.tables import MAY_BE_OUT, PRIORITY, Broadcast, OutboxRow, Purpose, State

REPEATS_WITHIN = timedelta(days=30)
_TEMPLATE_KEEPS, _TEXT_KEEPS = timedelta(days=3), timedelta(days=1)
_OPEN = (State.QUEUED, State.SENDING)


def _digest(mailing: Mailing) -> str:
    return hashlib.sha256(mailing.subject.encode(errors="replace")).hexdigest()


def repeats(session: Session, business_id: int, mailing: Mailing, now: datetime) -> int:
    """How many of its recipients have lately been sent the same, or are about to be."""
    same = select(Broadcast.id).filter_by(business_id=business_id, digest=_digest(mailing))
    theirs = select(OutboxRow.address).where(
        OutboxRow.broadcast_id.in_(same.where(Broadcast.starts_at > now - REPEATS_WITHIN)),
        OutboxRow.state.in_([State.QUEUED, *MAY_BE_OUT]),
    )
    return len(set(session.scalars(theirs)) & {one.address for one in mailing.letters})


def start(session: Session, business: Business, mailing: Mailing, now: datetime, *, by_staff: bool) -> Broadcast:
    broadcast = Broadcast(
        business_id=business.id,
        name=mailing.name,
        digest=_digest(mailing),
        left_out=dict(mailing.left_out),
        is_marketing=mailing.is_marketing,
        by_staff=by_staff,
        created_at=now,
        starts_at=mailing.starts_at,
    )
    session.add(broadcast)
    numbers = {number: _stored(session, number).id for number in {one.connection for one in mailing.letters}}
    session.flush()
    purpose = Purpose.STAFF_REPLY if mailing.is_reply else Purpose.BROADCAST
    shared = {
        "business_id": business.id,
        "broadcast_id": broadcast.id,
        "purpose": purpose,
        "priority": PRIORITY[purpose],
    }
    shared |= {"state": State.QUEUED, "created_at": now, "due_at": mailing.starts_at}
    # Those of one template stand together, since some providers take many in a call.
    letters = sorted(mailing.letters, key=lambda one: (one.template_name or "", one.language))
    rows = [
        shared
        | {name: getattr(letter, name) for name in ("address", "text", "language", "template_name", "template_use")}
        | {
            "connection_id": numbers[letter.connection],
            "key": f"broadcast:{broadcast.id}:{place}",
            "template_values": list(letter.values),
            "expires_at": mailing.starts_at + (_TEMPLATE_KEEPS if letter.template_name else _TEXT_KEEPS),
        }
        for place, letter in enumerate(letters)
    ]
    session.connection().execute(insert(OutboxRow), rows)
    if mailing.is_reply and (chat := chat_at(session, business.id, letters[0].connection.id, letters[0].address)):
        hold(business, chat, now)
    return broadcast


def _stored(session: Session, number: Connection) -> Connection:
    number = stored_connection(session, number.provider, number.number) or number
    number.active = True
    session.add(number)
    session.flush()
    return number


@dataclass(frozen=True)
class Report:
    broadcast: Broadcast
    states: Counter[str]
    problems: Counter[str]

    @property
    def waiting(self) -> int:
        return sum(self.states[state] for state in _OPEN)

    @property
    def counts(self) -> dict[str, int]:
        """`sent` takes in the delivered, and those the read."""
        states, delivered = self.states, self.states[State.DELIVERED] + self.states[State.READ]
        good = {"sent": states[State.SENT] + delivered, "delivered": delivered, "read": states[State.READ]}
        return (
            good
            | {"waiting": self.waiting}
            | {one.value: states[one] for one in (State.FAILED, State.UNKNOWN, State.CANCELLED)}
        )

    def in_words(self) -> str:
        counts = ", ".join(f"{count:,} {name}" for name, count in self.counts.items() if count or name == "sent")
        reasons = "".join(f"\n  {count:,}: {problem}" for problem, count in self.problems.most_common(5))
        return f"Broadcast {self.broadcast.id} ({self.broadcast.name}): {counts}.{reasons}"

    def as_json(self, business: Business) -> dict[str, Any]:
        one = self.broadcast
        return {
            "id": one.id,
            "name": one.name,
            "starts_at": business.calendar.iso(one.starts_at),
            "recipients": self.states.total(),
            **self.counts,
            "problems": dict(self.problems),
            "left_out": one.left_out,
        }


def reports_on(session: Session, broadcasts: Sequence[Broadcast]) -> dict[int, Report]:
    reports = {one.id: Report(one, Counter(), Counter()) for one in broadcasts}
    columns = (OutboxRow.broadcast_id, OutboxRow.state, OutboxRow.problem)
    grouped: Any = select(*columns, func.count()).where(OutboxRow.broadcast_id.in_(reports)).group_by(*columns)
    for number, state, problem, count in session.execute(grouped):
        reports[number].states[state] += count
        reports[number].problems.update({problem: count} if problem and state != State.SENDING else {})
    return reports


def report_on(session: Session, broadcast: Broadcast) -> Report:
    return reports_on(session, [broadcast])[broadcast.id]


def rows_of(session: Session, broadcast: Broadcast) -> Sequence[OutboxRow]:
    return session.scalars(select(OutboxRow).filter_by(broadcast_id=broadcast.id).order_by(OutboxRow.id)).all()


def latest_broadcasts(session: Session, business_id: int, count: int) -> Sequence[Broadcast]:
    query = select(Broadcast).filter_by(business_id=business_id).order_by(Broadcast.id.desc())
    return session.scalars(query.limit(count)).all()[::-1]


def one_broadcast(session: Session, business_id: int, number: int) -> Broadcast:
    broadcast = session.get(Broadcast, number) if could_be_id(number) else None
    if broadcast is None or broadcast.business_id != business_id:
        raise KeepwordError(f"There is no broadcast {number}; `keepword broadcasts` lists them.")
    return broadcast


def cancel(session: Session, broadcast: Broadcast, now: datetime) -> int:
    """Returns how many were stopped. What is already with the provider cannot be."""
    broadcast.cancelled_at = now
    waiting = update(OutboxRow).filter_by(broadcast_id=broadcast.id, state=State.QUEUED)
    return session.connection().execute(waiting.values(state=State.CANCELLED, problem=None)).rowcount


def just_ended() -> Select[Broadcast]:
    is_open = select(OutboxRow.id).where(OutboxRow.broadcast_id == Broadcast.id, OutboxRow.state.in_(_OPEN)).exists()
    return select(Broadcast).where(Broadcast.finished_at.is_(None), ~is_open)


def finish_ended(session: Session, business: Business, now: datetime) -> None:
    """The owner hears of each, but for a single message that went out."""
    for broadcast in session.scalars(just_ended().filter_by(business_id=business.id)).all():
        broadcast.finished_at, report = now, report_on(session, broadcast)
        if (report.states.total(), report.counts["sent"]) != (1, 1):
            counts = {name: str(report.counts[name]) for name in ("sent", "failed", "unknown", "cancelled")}
            tell_owner(
                session, business, "broadcast", broadcast.id, now, about=None, number=str(broadcast.id), **counts
            )
