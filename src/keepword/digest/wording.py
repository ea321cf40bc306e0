"""An item as one line of a chat message."""

from datetime import datetime

from keepword.business.tables import Business
from keepword.commitments.item import CLOSED, PartyKind, Status
from keepword.commitments.listing import Listed
from keepword.texts import day_in_words, say

_LONGEST_ACTION = 70
_LONGEST_NAME = 24
_MARKS = {Status.DONE: "✓ ", Status.CANCELLED: "✗ "}


def _cut(text: str, limit: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def _who(listed: Listed, language: str) -> str:
    party, other = listed.item.party, _cut(listed.contact or listed.chat or "", _LONGEST_NAME)
    is_mine = party.kind is PartyKind.ME
    if listed.item.status is Status.ASKED:
        return say(language, "digest.asked_you" if is_mine else "digest.you_asked", who=other)
    if is_mine:
        return say(language, "digest.you_to", who=other) if other else say(language, "digest.you")
    name = _cut(party.name, _LONGEST_NAME)
    return f"{name} ({other})" if party.kind is PartyKind.THIRD_PARTY and other else name


def item_line(
    listed: Listed, business: Business, now: datetime, number: int | None = None, language: str | None = None
) -> str:
    item, language = listed.item, language or business.language
    due = ""
    if item.due and item.status not in CLOSED:
        if item.due_day != business.calendar.local(now).date():
            due = day_in_words(language, item.due)
        elif isinstance(item.due, datetime):
            due = f"{item.due:%H:%M}"
    lead = f"{number}. {_MARKS.get(item.status, '')}" if number else ""
    return f"{lead}{_who(listed, language)}: {_cut(item.action, _LONGEST_ACTION)}" + (f" ({due})" if due else "")
