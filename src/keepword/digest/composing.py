"""Sorts the open items into the digest's sections, and writes it."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from keepword.business.tables import Business
from keepword.commitments.item import CLOSED, PartyKind, Pin
from keepword.commitments.listing import Listed, View, as_listed, list_items
from keepword.commitments.tables import Commitment
from keepword.digest.tables import Showing
from keepword.digest.troubles import troubles
from keepword.digest.wording import item_line
from keepword.texts import day_in_words, say

# In the order shown, with the most lines that each has in the digest.
_SECTIONS = {"overdue": 8, "today": 8, "owed": 5, "mine": 3, "unanswered": 3, "undated": 3, "closed": 4}
_LINES_IN_A_WHOLE_LIST = 40
_OLD = timedelta(days=7)


@dataclass(frozen=True)
class Digest:
    text: str
    # In the order of their numbers.
    items: list[tuple[str, Listed]]
    is_empty: bool

    @property
    def item_ids(self) -> list[int]:
        return [listed.item.id or 0 for _, listed in self.items]

    @property
    def chat_ids(self) -> list[int]:
        return [listed.chat_id for _, listed in self.items if listed.chat_id]


def compose(session: Session, business: Business, now: datetime, *, whole: bool = False) -> Digest:
    """The short one for the morning, or the `whole` list."""
    language, sections = business.language, _sections(session, business, business.calendar.local(now))
    paragraphs = [say(language, "digest.title", day=day_in_words(language, business.calendar.local(now).date()))]
    items: list[tuple[str, Listed]] = []
    for name, most in _SECTIONS.items():
        shown = sections[name][: _LINES_IN_A_WHOLE_LIST if whole else most]
        lines = [item_line(listed, business, now, number) for number, listed in enumerate(shown, len(items) + 1)]
        if left_out := len(sections[name]) - len(shown):
            lines.append(say(language, "digest.more", count=left_out))
        if lines:
            paragraphs.append("\n".join([f"*{say(language, f'digest.{name}')}*", *lines]))
        items += [(name, listed) for listed in shown]
    paragraphs.append(say(language, "digest.hint" if items else "digest.nothing"))
    if wrong := troubles(session, business, now):
        paragraphs.append(say(language, "digest.attention", count=len(wrong)))
    return Digest("\n\n".join(paragraphs), items, is_empty=not (items or wrong))


def _sections(session: Session, business: Business, now: datetime) -> dict[str, list[Listed]]:
    sections: dict[str, list[Listed]] = {name: [] for name in _SECTIONS}
    for listed in list_items(session, business, View.WAITING, now):
        sections[_section_of(listed, now)].append(listed)
    sections["unanswered"] = sorted(
        list_items(session, business, View.UNANSWERED, now), key=lambda one: -(one.item.id or 0)
    )
    sections["closed"] = _closed_by_reading(session, business, now)
    return sections


def _section_of(listed: Listed, now: datetime) -> str:
    item = listed.item
    if item.is_overdue(now):
        return "overdue"
    if item.due_day == now.date():
        return "today"
    if item.due is None and listed.mentioned_at and now - listed.mentioned_at >= _OLD:
        return "undated"
    return "mine" if item.party.kind is PartyKind.ME else "owed"


def _closed_by_reading(session: Session, business: Business, now: datetime) -> list[Listed]:
    """Since the last digest. An import also closes items of long ago, which are no news."""
    daily = select(func.max(Showing.created_at)).where(Showing.business_id == business.id, Showing.day.is_not(None))
    query = select(Commitment).where(
        Commitment.business_id == business.id,
        Commitment.closed_at > (session.scalar(daily) or now - _OLD),
        Commitment.status.in_(CLOSED),
        Commitment.mentioned_at > now - _OLD,
    )
    rows = session.scalars(query.order_by(Commitment.closed_at.desc(), Commitment.id))
    return [as_listed(row, business.calendar.zone) for row in rows if Pin.STATUS not in row.pins]
