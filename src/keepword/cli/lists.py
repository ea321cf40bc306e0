"""Shows commitments to the owner."""

from collections.abc import Sequence
from datetime import datetime

from keepword.app import App
from keepword.business.tables import Business
from keepword.cli.terminal import print_table, say
from keepword.commitments.item import Item, PartyKind, Status
from keepword.commitments.listing import MOST_COUNTED, Listed, View, count_view, list_items, most_urgent_first
from keepword.language.calendar import Calendar
from keepword.plurals import counted

_ELSEWHERE = {
    View.UNANSWERED: ("unanswered request", "--unanswered"),
    View.SUGGESTIONS: ("suggestion", "--suggestions"),
    View.SNOOZED: ("snoozed item", "--snoozed"),
    View.REVIEW: ("old item", "--review"),
    View.DONE: ("done item", "--status done"),
}
# For each status, in the order shown: the heading over the owner's items, and over other people's.
_HEADINGS = {
    Status.WAITING: ("I owe", "Owed to me"),
    Status.ASKED: ("Asked of me, with no answer", "Asked by me, with no answer"),
    Status.SUGGESTED: ("Suggestions", "Suggestions"),
    Status.DONE: ("Done", "Done"),
    Status.CANCELLED: ("Cancelled", "Cancelled"),
}


def _group(item: Item) -> str:
    return _HEADINGS.get(item.status, _HEADINGS[Status.CANCELLED])[item.party.kind is not PartyKind.ME]


def due_in_words(item: Item, now: datetime) -> str:
    day = item.due_day
    if day is None:
        return item.deadline or ""
    words = {0: "today", 1: "tomorrow", -1: "yesterday"}.get((day - now.date()).days)
    words = words or f"{day:%a} {day.day} {day:%b}" + (f" {day.year}" if day.year != now.year else "")
    words += f" {item.due:%H:%M}" if isinstance(item.due, datetime) else ""
    return f"overdue: {words}" if item.is_overdue(now) else words


def _who(listed: Listed) -> str:
    """In the open groups the heading says who owes, so this names the other side."""
    party = listed.item.party
    other = listed.contact or listed.chat or ""
    if party.kind is PartyKind.ME:
        return other if listed.item.status in (Status.WAITING, Status.ASKED) else f"me → {other}".removesuffix(" → ")
    return party.name if listed.chat in (None, party.name) else f"{party.name} ({listed.chat})"


def print_list(items: Sequence[Listed], calendar: Calendar, now: datetime) -> None:
    now = calendar.local(now)
    ordered = most_urgent_first(items, calendar.zone)
    for group in dict.fromkeys(heading for pair in _HEADINGS.values() for heading in pair):
        rows = [
            (
                (str(one.item.id), _who(one), one.item.action, due_in_words(one.item, now)),
                "red" if one.item.is_overdue(now) else None,
            )
            for one in ordered
            if _group(one.item) == group
        ]
        if rows:
            print_table(f"{group} ({len(rows)})", ("#", "Who", "What", "Due"), rows)


def print_waiting(app: App, business: Business, now: datetime) -> None:
    """The main list, and where the rest is."""
    with app.database.reading() as session:
        waiting = list_items(session, business, View.WAITING, now)
        counts = {view: count_view(session, business, view, now) for view in _ELSEWHERE}
    print_list(waiting, business.calendar, now)
    if not waiting:
        say("Nothing is waiting.")
    for view, (noun, flag) in _ELSEWHERE.items():
        if count := counts[view]:
            say(f"{counted(count, noun)}{' or more' * (count == MOST_COUNTED)}: keepword commitments {flag}")


def print_details(listed: Listed, calendar: Calendar, now: datetime) -> None:
    item = listed.item
    say(summary(listed, calendar, now))
    events: dict[int, list[str]] = {message.id: [] for message in item.messages}
    for source in item.sources:
        events[source.message.id].append(source.event)
    rows = [
        (
            (
                f"{calendar.local(message.at):%Y-%m-%d %H:%M}",
                message.sender or "",
                message.text or f"({message.detail or message.kind})",
                ", ".join(dict.fromkeys(events[message.id])),
            ),
            None,
        )
        for message in item.messages
    ]
    if rows:
        print_table(f"From the chat with {listed.chat}", ("When", "Who", "Message", "Read as"), rows)
    if item.pins:
        say(f"Set by hand: {', '.join(sorted(item.pins))}")


def summary(listed: Listed, calendar: Calendar, now: datetime) -> str:
    item = listed.item
    due = due_in_words(item, calendar.local(now))
    status = f"snoozed until {item.snoozed_until}" if item.snoozed_until else _group(item).lower()
    status = "waiting" if item.status is Status.WAITING and not item.snoozed_until else status
    party = "me" if item.party.kind is PartyKind.ME else item.party.name
    return f"{item.id}. {party}: {item.action}{f' ({due})' if due else ''} [{status}]"
