"""What is broken or waits for the owner's decision, each as a sentence that says what to do."""

from datetime import datetime, timedelta

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from keepword.bookings.busy import subscriptions
from keepword.business.connections import connections_of
from keepword.business.tables import Business
from keepword.channels.failures import Fault
from keepword.inbox.linking import open_questions
from keepword.messages.tables import Chat
from keepword.messages.unread import parked
from keepword.outbox.tables import OutboxRow, State

_FAULTS = {
    Fault.LOGGED_OUT: "is logged out; link it again in the provider's console",
    Fault.QUOTA: "has spent its quota; renew the plan, then run `keepword connect` for it again",
    Fault.ACCOUNT: "is refused by its provider; check its token and account, and see `keepword outbox`",
}
_RECENT = timedelta(days=3)


def troubles(session: Session, business: Business, now: datetime) -> list[str]:
    return [*breakages(session, business, now), *map(str, open_questions(session, business.id))]


def breakages(session: Session, business: Business, now: datetime) -> list[str]:
    found = [f"{one.label} {_FAULTS[Fault(one.fault)]}." for one in connections_of(session, business.id) if one.fault]
    for message in parked(session, business.id):
        chat, at = session.get_one(Chat, message.chat_id), business.calendar.local(message.at)
        found.append(
            f'A message of {at:%Y-%m-%d %H:%M} in "{chat.name}" could not be read and is parked; '
            "`keepword retry` tries again."
        )
    for state, words in ((State.FAILED, "failed"), (State.UNKNOWN, "may or may not have gone out")):
        recent = (OutboxRow.business_id == business.id) & (OutboxRow.created_at > now - _RECENT)
        if count := session.scalar(select(func.count()).where(OutboxRow.state == state, recent)):
            found.append(f"{count} recent send{'s' * (count > 1)} {words}; see `keepword outbox`.")
    found += [
        f"{one.problem} It is the one at {one.host}; see `keepword bookings busy`."
        for one in subscriptions(session, business.id)
        if one.problem
    ]
    return found
