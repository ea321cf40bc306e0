"""Puts messages in the outbox, in the caller's transaction."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.business.connections import connections_of, control_address, numbers_of
from keepword.business.tables import Business, Connection
from keepword.channels import GREEN_API, PUSH
from keepword.db.base import could_be_id
from keepword.errors import KeepwordError
from keepword.messages.tables import Chat
from keepword.outbox.tables import PRIORITY, OutboxRow, Purpose, State
from keepword.texts import say

LONGEST_TEXT = 4096
_KEEPS_FOR = timedelta(days=1)


@dataclass(frozen=True, kw_only=True)
class Draft:
    """`key` names the occasion: a second draft with the same one is dropped."""

    key: str
    purpose: Purpose
    text: str
    language: str
    choices: Sequence[str] = ()
    choices_title: str | None = None
    template_use: str | None = None
    template_values: Sequence[str] = ()
    quotes: Sequence[int] = ()
    expires_at: datetime | None = None


def queue(session: Session, connection: Connection, address: str, draft: Draft, now: datetime) -> None:
    if session.scalar(select(OutboxRow.id).filter_by(connection_id=connection.id, key=draft.key)):
        return
    pieces = [draft.text] if connection.provider == PUSH else _pieces(draft.text)
    for place, text in enumerate(pieces):
        session.add(
            OutboxRow(
                business_id=connection.business_id,
                connection_id=connection.id,
                key=f"{draft.key}+{place}" if place else draft.key,
                purpose=draft.purpose,
                priority=PRIORITY[draft.purpose],
                address=address,
                text=text,
                language=draft.language,
                choices=list(draft.choices) if draft.choices and place == len(pieces) - 1 else None,
                choices_title=draft.choices_title,
                quotes=sorted(set(draft.quotes)) or None,
                template_use=None if place else draft.template_use,
                template_values=list(draft.template_values),
                state=State.QUEUED,
                created_at=now,
                due_at=now,
                expires_at=draft.expires_at or now + _KEEPS_FOR,
            )
        )


def _pieces(text: str) -> list[str]:
    """Cut between lines where that is possible."""
    pieces = []
    while len(text) > LONGEST_TEXT:
        cut = text.rfind("\n", 1, LONGEST_TEXT)
        cut = cut if cut > 0 else LONGEST_TEXT
        pieces.append(text[:cut])
        text = text[cut:].lstrip("\n")
    return [*pieces, text] if text else pieces


def queue_for_owner(
    session: Session, business: Business, draft: Draft, now: datetime, *, about: Connection | None = None
) -> None:
    """To the control chat and every push address. News `about` a number that cannot send goes by another number."""
    places = [(one, "owner") for one in connections_of(session, business.id) if one.provider == PUSH and one != about]
    control = control_address(session, business)
    if control and control[0] != about:
        places.append(control)
    elif control and about:
        phone = business.owner_phone or (about.phone if about.provider == GREEN_API else None)
        spare = [one for one in numbers_of(session, business.id) if one != about and not one.fault]
        places += [(spare[0], phone)] if spare and phone else []
    for connection, address in places:
        queue(session, connection, address, draft, now)


def notice_draft(
    business: Business, key: str, text: str, quotes: Sequence[int] = (), expires_at: datetime | None = None
) -> Draft:
    return Draft(
        key=key,
        purpose=Purpose.OWNER_NOTICE,
        text=text,
        language=business.language,
        template_use="notice",
        template_values=[text],
        quotes=quotes,
        expires_at=expires_at,
    )


def tell_owner(
    session: Session,
    business: Business,
    notice: str,
    occasion: object,
    now: datetime,
    *,
    about: Connection | None = None,
    **values: str,
) -> None:
    """At most once a day for each notice and occasion."""
    key = f"{notice}:{occasion}:{business.calendar.local(now).date()}"
    draft = notice_draft(business, key, say(business.language, f"notice.{notice}", **values))
    queue_for_owner(session, business, draft, now, about=about)


def latest_sends(session: Session, business_id: int, count: int) -> Sequence[OutboxRow]:
    query = select(OutboxRow).filter_by(business_id=business_id)
    return session.scalars(query.order_by(OutboxRow.id.desc()).limit(count)).all()[::-1]


def rows_quoting(session: Session, chat: Chat) -> list[OutboxRow]:
    quoting = select(OutboxRow).where(OutboxRow.business_id == chat.business_id, OutboxRow.quotes.is_not(None))
    return [row for row in session.scalars(quoting) if chat.id in (row.quotes or ())]


def queue_again(session: Session, business_id: int, row_id: int, now: datetime) -> OutboxRow:
    """Only on the owner's word, since an unknown one may then arrive twice."""
    row = session.get(OutboxRow, row_id) if could_be_id(row_id) else None
    if row is None or row.business_id != business_id:
        raise KeepwordError(f"There is no message {row_id} in the outbox; `keepword outbox` shows the numbers.")
    if row.state not in (State.FAILED, State.UNKNOWN) or not row.text:
        raise KeepwordError(f"Message {row_id} is {row.state}; only a failed or unknown one can be sent again.")
    row.state, row.due_at, row.expires_at = State.QUEUED, now, now + _KEEPS_FOR
    row.provider_id = row.echo_id = row.problem = None
    row.needs_template = False
    return row
