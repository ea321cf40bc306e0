"""One chat's items, and the rules by which a proposed change is applied to them or rejected."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from itertools import islice

from keepword.commitments.item import (
    NOT_TAKEN_ON,
    OPENING_EVENTS,
    Event,
    Item,
    Party,
    PartyKind,
    Pin,
    Source,
    Status,
    party_of,
)
from keepword.extraction.changes import Change, Deadline
from keepword.extraction.duplicates import is_same_action
from keepword.messages.message import Message

_LONGEST_ACTION = 200
_LONGEST_CONTEXT = 300
_OPENS_AS = {
    Event.PROMISED: Status.WAITING,
    Event.REPORTED: Status.WAITING,
    Event.REQUESTED: Status.ASKED,
    Event.SUGGESTED: Status.SUGGESTED,
}
_TAKES_ON = (Event.ACCEPTED, Event.RESCHEDULED, Event.PROGRESSED, Event.DELIVERED)
# How many items of each status a message is compared with, and for how long after their last message.
WAITING_IN_PLAY, ASKED_IN_PLAY = timedelta(days=120), timedelta(days=14)
_IN_PLAY = {
    Status.WAITING: (20, WAITING_IN_PLAY),
    Status.ASKED: (4, ASKED_IN_PLAY),
    Status.REFUSED: (1, timedelta(days=3)),
    Status.SUGGESTED: (1, timedelta(days=3)),
    Status.DONE: (2, timedelta(days=3)),
}


class Ledger:
    def __init__(self, chat: str, items: Iterable[Item] = ()) -> None:
        self.chat = chat
        self.items = list(items)
        self._changed: dict[Item, None] = {}
        self.rejected = 0
        self._by_ref = {item.ref: item for item in self.items}
        self._by_status: dict[Status, dict[Item, None]] = {status: {} for status in Status}
        for item in sorted(self.items, key=lambda item: item.touched):
            self._by_status[item.status][item] = None
        self._clock = max((item.touched for item in self.items), default=0)

    def in_play(self, now: datetime) -> list[Item]:
        found = [
            item
            for status, (count, age) in _IN_PLAY.items()
            for item in islice(reversed(self._by_status[status]), count)
            if not item.sources or now - item.sources[-1].message.at <= age
        ]
        return sorted(found, key=lambda item: -item.touched)

    def take_changed(self) -> list[Item]:
        changed, self._changed = list(self._changed), {}
        return changed

    def asked_in(self, message: Message) -> list[Item]:
        return [item for item in self._by_status[Status.ASKED] if any(one.id == message.id for one in item.messages)]

    def find(self, ref: str) -> Item | None:
        return self._by_ref.get(ref)

    def apply(self, change: Change, batch: Mapping[int, Message], recent: Mapping[int, Message]) -> None:
        """A change must cite a message of the batch, and either open an item or name one that exists."""
        message = batch.get(change.message_id)
        item = self.find(change.ref)
        opens = change.event in OPENING_EVENTS
        is_valid = (item is None and change.action.strip()) if opens else (item and change.event is not Event.PROMPTED)
        if message is None or not is_valid:
            self.rejected += 1
        elif item:
            self._follow(item, change.event, change, message)
        elif not (message.served and change.event in (Event.REQUESTED, Event.SUGGESTED)):
            prompt = batch.get(change.prompt_id) or recent.get(change.prompt_id) if change.prompt_id else None
            self._open(change, message, prompt)

    def _open(self, change: Change, message: Message, prompt: Message | None) -> None:
        item = Item(
            ref=change.ref,
            party=self._who_owes(change, message),
            action=_shortened(change.action, _LONGEST_ACTION),
            status=_OPENS_AS[change.event],
            confidence=change.confidence,
        )
        if twin := self._twin(item, message):
            self._by_ref[change.ref] = twin
            follows_as = {Event.PROMISED: Event.ACCEPTED, Event.REQUESTED: Event.CHASED}
            self._follow(twin, follows_as.get(change.event, Event.REPEATED), change, message)
            return
        if prompt and prompt.text:
            item.sources.append(Source(prompt, Event.PROMPTED, _shortened(prompt.text, _LONGEST_CONTEXT)))
        item.sources.append(Source(message, change.event, change.quote))
        item.context = " — ".join(_shortened(said.text or "", _LONGEST_CONTEXT) for said in item.messages)
        _set_deadline(item, change.deadline, message)
        self.items.append(item)
        self._by_ref[item.ref] = item
        self._touch(item, item.status)

    def _who_owes(self, change: Change, message: Message) -> Party:
        if change.event is Event.REPORTED:
            return Party(PartyKind.THIRD_PARTY, change.outside_party or "third party")
        if change.event is not Event.REQUESTED:
            return party_of(message)
        return Party(PartyKind.CONTACT, self.chat) if message.outgoing else Party(PartyKind.ME, "me")

    def _twin(self, new: Item, message: Message) -> Item | None:
        for item in self.in_play(message.at):
            if item.status is Status.DONE or not is_same_action(new.action, item.action):
                continue
            was_asked_of_sender = item.status is Status.ASKED and not message.is_from_sender_of(item.origin.message)
            if item.party.is_same(new.party) or (was_asked_of_sender and new.party == party_of(message)):
                return item
        return None

    def _follow(self, item: Item, event: Event, change: Change, message: Message) -> None:
        status, before = item.status, item.standing
        from_asker = bool(item.sources) and message.is_from_sender_of(item.origin.message)
        if status in NOT_TAKEN_ON and event in _TAKES_ON and (status is Status.SUGGESTED or not from_asker):
            status, item.confidence = Status.WAITING, change.confidence
            if Pin.PARTY not in item.pins:
                item.party = party_of(message)
        elif status is Status.WAITING and event is Event.ACCEPTED and item.party.is_same(party_of(message)):
            event = Event.REPEATED

        if status is Status.WAITING and event in (Event.DELIVERED, Event.RECEIVED):
            status = Status.DONE
        elif status is Status.WAITING and event is Event.CANCELLED:
            status = Status.CANCELLED
        elif status is Status.DONE and event in (Event.PROGRESSED, Event.RESCHEDULED):
            status = Status.WAITING
        elif status in NOT_TAKEN_ON and event in (Event.REFUSED, Event.CANCELLED):
            status = Status.REFUSED
        elif status is Status.REFUSED and event is Event.CHASED:
            status = Status.ASKED

        # A date that the other side only asks for moves nothing, unless the item has not been taken on yet.
        sets_date = event in (Event.ACCEPTED, Event.REPEATED, Event.RESCHEDULED, Event.PROGRESSED)
        if (sets_date and status is not Status.DONE) or (event is Event.CHASED and status is Status.ASKED):
            _set_deadline(item, change.deadline, message)
        item.sources.append(Source(message, event, change.quote, before))
        self._touch(item, item.status if Pin.STATUS in item.pins else status)

    def _touch(self, item: Item, status: Status) -> None:
        self._by_status[item.status].pop(item, None)
        self._by_status[status][item] = None
        self._clock += 1
        item.status, item.touched = status, self._clock
        self._changed[item] = None


def _set_deadline(item: Item, deadline: Deadline | None, message: Message) -> None:
    if deadline is None or Pin.DUE in item.pins:
        return
    due, day = deadline.due, item.due_day
    if deadline.time_only and day and due is not None:
        if not isinstance(due, datetime):
            if day >= due:
                return
        elif day >= message.at.astimezone(due.tzinfo).date():
            due = datetime.combine(day, due.timetz())
    item.deadline, item.due = deadline.words, due


def _shortened(text: str, limit: int) -> str:
    text = " ".join(text[: 2 * limit].split())
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"
