"""What the owner is sent by the clock: the digest, and a reminder for each deadline that has a time."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

from sqlalchemy import Select, select
from sqlalchemy.orm import Session, defer

from keepword.business.tables import Business
from keepword.commitments.listing import View, as_listed, in_view
from keepword.commitments.tables import Commitment
from keepword.digest.composing import Digest, compose
from keepword.digest.numbering import number_for
from keepword.digest.tables import Showing
from keepword.digest.wording import item_line
from keepword.outbox.queueing import Draft, notice_draft, queue_for_owner
from keepword.outbox.tables import Purpose
from keepword.texts import day_in_words, say

REMIND_BEFORE = timedelta(minutes=15)
_TOO_LATE_TO_REMIND = timedelta(hours=1)


def businesses_due(session: Session, now: datetime) -> set[int]:
    """For a digest or a reminder. Every worker asks often, so the queries do not grow with the businesses."""
    shown = set(
        session.execute(select(Showing.business_id, Showing.day).where(Showing.day >= now.date() - timedelta(2)))
    )
    # Naming every business lets the index on the business and the time serve.
    of_all = _near_their_time(now).where(Commitment.business_id.in_(select(Business.id)))
    near = set(session.scalars(of_all.with_only_columns(Commitment.business_id)))
    return {
        one.id
        for one in session.scalars(select(Business).options(defer(Business.stored_profile))).all()
        if ((day := _digest_day(one, now)) and (one.id, day) not in shown)
        or (one.id in near and _due_for_reminder(session, one, now))
    }


def _digest_day(business: Business, now: datetime) -> date | None:
    """From its hour to the end of a working day, so that downtime delays it, and a missed day is not made up."""
    local = business.calendar.local(now)
    is_time = business.digest_at is not None and local.time() >= business.digest_at
    return local.date() if is_time and local.weekday() in business.calendar.working_days else None


def record_showing(session: Session, business: Business, digest: Digest, now: datetime, **columns: object) -> Showing:
    showing = Showing(business_id=business.id, item_ids=digest.item_ids, created_at=now, **columns)
    session.add(showing)
    session.flush()
    return showing


def list_draft(business: Business, digest: Digest, showing: Showing, purpose: Purpose, now: datetime) -> Draft:
    local = business.calendar.local(now)
    return Draft(
        key=showing.key,
        purpose=purpose,
        text=digest.text,
        language=business.language,
        template_use="digest_ready",
        template_values=[day_in_words(business.language, local.date())],
        quotes=digest.chat_ids,
        expires_at=max(local.replace(hour=23, minute=59), local + timedelta(hours=1)),
    )


def queue_digest(session: Session, business: Business, now: datetime) -> None:
    day = _digest_day(business, now)
    if day and not session.scalar(select(Showing.id).filter_by(business_id=business.id, day=day)):
        queue_list(session, business, now)


def queue_list(session: Session, business: Business, now: datetime) -> None:
    """Counts as the day's digest."""
    digest = compose(session, business, now)
    showing = record_showing(session, business, digest, now, day=business.calendar.local(now).date())
    if not digest.is_empty:
        queue_for_owner(session, business, list_draft(business, digest, showing, Purpose.OWNER_NOTICE, now), now)


def _near_their_time(now: datetime) -> Select[Commitment]:
    return select(Commitment).where(
        Commitment.due_at.between(now - _TOO_LATE_TO_REMIND, now + REMIND_BEFORE),
        Commitment.reminded_of.is_distinct_from(Commitment.due_at),
    )


def _due_for_reminder(session: Session, business: Business, now: datetime) -> Sequence[Commitment]:
    """What was promised for the next few minutes is recalled when it is due, and not at once."""
    is_waiting = in_view(View.WAITING, business.calendar.local(now).date())
    query = _near_their_time(now).where(Commitment.business_id == business.id, is_waiting)
    rows = session.scalars(query.order_by(Commitment.due_at))
    return [row for row in rows if row.due_at and (row.due_at <= now or row.due_at - row.mentioned_at > REMIND_BEFORE)]


def queue_reminders(session: Session, business: Business, now: datetime) -> None:
    for row in _due_for_reminder(session, business, now):
        assert row.due_at
        row.reminded_of = row.due_at
        listed = as_listed(row, business.calendar.zone)
        listed.item.due = None
        line = item_line(listed, business, now, number_for(session, business.id, row.id, now))
        text = say(business.language, "digest.reminder", time=f"{business.calendar.local(row.due_at):%H:%M}", item=line)
        key, quotes = f"due:{row.id}:{int(row.due_at.timestamp())}", [row.chat_id] if row.chat_id else []
        draft = notice_draft(business, key, text, quotes, expires_at=row.due_at + 2 * _TOO_LATE_TO_REMIND)
        queue_for_owner(session, business, draft, now)
