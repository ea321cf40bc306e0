"""What the owner does to the list. Each change pins its field against later readings."""

import re
from collections.abc import Callable, Sequence
from datetime import date, datetime

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from keepword.business.tables import Business
from keepword.commitments.item import COMMITTED, Event, Item, Party, PartyKind, Pin, Source, Status
from keepword.commitments.listing import Listed, View, as_listed, in_view
from keepword.commitments.storage import as_item, fill
from keepword.commitments.tables import FOR_OWNER, FOR_STAFF, Commitment
from keepword.contacts.directory import contact_named, matching_contact
from keepword.contacts.tables import Contact
from keepword.db.base import could_be_id
from keepword.errors import KeepwordError, NotFound
from keepword.language import LANGUAGES
from keepword.language.calendar import Calendar
from keepword.language.dates import DatePhrase, When, find_phrases, resolve
from keepword.language.identify import identify
from keepword.messages.tables import Chat, MessageRow

ME = "me"
NO_DATE = "none"
_LONGEST_ACTION = 300


def find(session: Session, business: Business, item_id: int, *seen: ColumnElement[bool]) -> Commitment:
    query = select(Commitment).filter_by(id=item_id, business_id=business.id).where(*seen)
    if not (could_be_id(item_id) and (row := session.scalar(query))):
        raise NotFound(f"There is no item {item_id}; `keepword commitments --all` shows the numbers.")
    return row


def _change(session: Session, business: Business, item_id: int, change: Callable[[Item], None]) -> Listed:
    row, zone = find(session, business, item_id), business.calendar.zone
    item = as_item(row, zone)
    change(item)
    item.in_review = False
    fill(row, item)
    if row.chat:
        row.chat.revision += 1
    session.flush()
    return as_listed(row, zone)


def set_status(session: Session, business: Business, item_id: int, status: Status) -> Listed:
    def change(item: Item) -> None:
        # A request or a suggestion that is called off never was a commitment.
        item.status = Status.REFUSED if status is Status.CANCELLED and item.status not in COMMITTED else status
        item.snoozed_until = None
        item.pins.add(Pin.STATUS)

    return _change(session, business, item_id, change)


def disown(session: Session, business: Business, item_id: int) -> Listed:
    """It never was a commitment, and leaves every list."""
    return set_status(session, business, item_id, Status.REFUSED)


def snooze(session: Session, business: Business, item_id: int, until: str, now: datetime) -> Listed:
    day = understood(until, now, business.calendar).date
    if day <= business.calendar.local(now).date():
        raise KeepwordError(f'"{until}" is not after today, so there is nothing to snooze.')

    def change(item: Item) -> None:
        if item.status in (Status.DONE, Status.CANCELLED):
            raise KeepwordError(f"Item {item_id} is {item.status}; reopen it first.")
        item.snoozed_until = day

    return _change(session, business, item_id, change)


def edit(
    session: Session,
    business: Business,
    item_id: int,
    now: datetime,
    *,
    action: str | None,
    due: str | None,
    party: str | None,
) -> Listed:
    if action is None and due is None and party is None:
        raise KeepwordError("Say what to change: --action, --due or --party.")
    row = find(session, business, item_id)

    def change(item: Item) -> None:
        if action is not None:
            item.action = _words(action, "action")
            item.pins.add(Pin.ACTION)
        if due is not None:
            item.deadline, item.due = _deadline(due, now, business.calendar)
            item.pins.add(Pin.DUE)
        if party is not None:
            item.party, contact = _party(session, business, party)
            row.contact = contact or row.contact
            item.pins.add(Pin.PARTY)

    return _change(session, business, item_id, change)


def add(
    session: Session,
    business: Business,
    action: str,
    now: datetime,
    *,
    due: str | DatePhrase | None,
    party: str,
    contact: str | None,
    by_staff: bool = False,
) -> Listed:
    """The item joins its contact's chat, where they have one, so that a message about it adds no second item."""
    owes, person = _party(session, business, party)
    if contact:
        name = _words(contact, "contact")
        person = matching_contact(session, business.id, name) or contact_named(session, business.id, name)
    item = Item(
        ref="", party=owes, action=_words(action, "action"), status=Status.WAITING, pins={Pin.ACTION, Pin.PARTY}
    )
    if isinstance(due, DatePhrase):
        when = resolve(due, now, business.calendar)
        item.deadline, item.due = due.text, when.due if when else None
    elif due is not None:
        item.deadline, item.due = _deadline(due, now, business.calendar)
    item.pins |= {Pin.DUE} if due else set()
    chats = select(Chat).filter_by(business_id=business.id, contact_id=person.id) if person else None
    chat = None if chats is None else session.scalar(chats.filter_by(private=False) if by_staff else chats)
    row = Commitment(business_id=business.id, contact=person, chat=chat, mentioned_at=now)
    row.audience = FOR_STAFF if by_staff else FOR_OWNER
    return _store_new(session, business, row, item)


def add_from_message(
    session: Session, business: Business, message: MessageRow, action: str | None, *, is_mine: bool
) -> Listed:
    """For a commitment that the reading missed. A date in the message is its deadline."""
    chat, text = session.get_one(Chat, message.chat_id), message.text or ""
    person = session.get(Contact, message.contact_id or chat.contact_id or 0)
    party = Party(PartyKind.ME, ME) if is_mine else Party(PartyKind.CONTACT, person.name if person else chat.name)
    event = Event.PROMISED if is_mine == message.outgoing else Event.REQUESTED
    item = Item(ref="", party=party, action=_words(action or text[:_LONGEST_ACTION], "action"), status=Status.WAITING)
    item.sources, item.pins = [Source(message.as_message(), event, text)], {Pin.ACTION, Pin.PARTY}
    for phrase in find_phrases(text[:_LONGEST_ACTION], identify(text)):
        if phrase.sure and (when := resolve(phrase, message.at, business.calendar)):
            item.deadline, item.due = phrase.text, when.due
    return _store_new(session, business, Commitment(business_id=business.id, contact=person, chat=chat), item)


def _store_new(session: Session, business: Business, row: Commitment, item: Item) -> Listed:
    if row.chat:
        row.chat.revision += 1
        item.touched = max(session.scalars(select(Commitment.touched).filter_by(chat_id=row.chat.id)), default=0) + 1
    fill(row, item)
    session.add(row)
    session.flush()
    return as_listed(row, business.calendar.zone)


def dismiss(session: Session, business: Business, item_ids: Sequence[int] | None, now: datetime) -> list[Listed]:
    """Cancels items of the review pile: those given, or all of it."""
    in_pile = in_view(View.REVIEW, business.calendar.local(now).date())
    pile = set(session.scalars(select(Commitment.id).where(Commitment.business_id == business.id, in_pile)))
    if outside := [item_id for item_id in item_ids or () if item_id not in pile]:
        raise KeepwordError(f"Item {outside[0]} is not in the review pile; `keepword commitments --review` shows it.")
    return [set_status(session, business, item_id, Status.CANCELLED) for item_id in item_ids or sorted(pile)]


def _words(text: str, what: str) -> str:
    if not text.strip():
        raise KeepwordError(f"The {what} is empty.")
    return " ".join(text.split())


def _party(session: Session, business: Business, name: str) -> tuple[Party, Contact | None]:
    """The owner, a contact, or else an outside party."""
    name = _words(name, "party")
    if name.casefold() == ME:
        return Party(PartyKind.ME, ME), None
    contact = matching_contact(session, business.id, name)
    return (Party(PartyKind.CONTACT, contact.name), contact) if contact else (Party(PartyKind.THIRD_PARTY, name), None)


def _deadline(words: str, now: datetime, calendar: Calendar) -> tuple[str | None, date | datetime | None]:
    return (None, None) if words.casefold() == NO_DATE else (words, understood(words, now, calendar).due)


def understood(words: str, now: datetime, calendar: Calendar) -> When:
    spaced = re.sub(r"(?<=\d)T(?=\d)", " ", words)
    # A word or two is too little to tell the language by.
    readings = (find_phrases(spaced, language) for language in (identify(words), *LANGUAGES))
    phrases = next(filter(None, readings), [])
    when = resolve(phrases[0], now, calendar) if len(phrases) == 1 else None
    if when is None:
        raise KeepwordError(f'"{words}" is not a date that I can read; try "friday", "in 3 days" or "2027-03-15".')
    return when
