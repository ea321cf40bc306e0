from datetime import timedelta
from typing import Any

from fastapi import APIRouter
from sqlalchemy import func, select

from keepword.business.connections import numbers_of
from keepword.commitments.listing import View, in_view
from keepword.commitments.tables import Commitment
from keepword.digest.troubles import breakages
from keepword.reception.tables import Note
from keepword.web.api import commitments, diary, office
from keepword.web.caller import Json, Me, Paging
from keepword.worker.heartbeats import living

router = APIRouter(tags=["today"])
_MOST = Paging(limit=15)


@router.get("/today")
def today(me: Me) -> Json:
    """What needs someone now. Each list is a first page."""
    day = me.business.calendar.local(me.now).date()
    is_callback = select(Note.id).where(Note.commitment_id == Commitment.id).exists()
    is_late = (Commitment.due_on < day) | func.coalesce(Commitment.due_at < me.now, False)
    waiting = commitments.by_urgency(me, in_view(View.WAITING, day))
    lists: dict[str, Any] = {
        "handoffs": waiting.where(
            Commitment.due_on <= day,
            Commitment.id.in_(select(Note.commitment_id).filter_by(business_id=me.business.id)),
        ),
        "overdue": waiting.where(Commitment.due_on <= day, is_late, ~is_callback),
        "due": waiting.where(Commitment.due_on.between(day, day + timedelta(1)), ~is_late, ~is_callback),
        "unanswered": commitments.by_recency(me, in_view(View.UNANSWERED, day)),
    }
    with me.reading() as session:
        found = {
            name: _MOST.of(session, query, lambda row: commitments.described(me, row)) for name, query in lists.items()
        }
        broken = breakages(session, me.business, me.now) if me.is_owner else []
        has_number = bool(numbers_of(session, me.business.id))
        has_worker = bool(living(session))
    appointments, plans = diary.list_bookings(me, Paging(), day, day), office.list_plans(me, _MOST)
    return {
        "date": day,
        **found,
        "appointments": appointments,
        "plans": plans,
        "troubles": broken,
        "has_number": has_number,
        "has_worker": has_worker,
    }
