"""Turns the engine's decisions into changes, with their words and dates."""

from collections.abc import Callable
from dataclasses import dataclass

from keepword.commitments.item import Event, Item, Source
from keepword.extraction.changes import Change, Deadline
from keepword.extraction.local.clause import Act, Clause
from keepword.extraction.local.deadlines import as_deadline, counted_deadline
from keepword.extraction.local.reader import topic_triples
from keepword.extraction.local.scene import Scene, Turn
from keepword.extraction.local.splitter import Splitter
from keepword.extraction.local.wording import action_of, outside_party_of
from keepword.language.calendar import Calendar
from keepword.language.dates import DatePhrase
from keepword.language.spelling import folded_words
from keepword.language.vocabulary import CONJUNCTIONS, SHARED_DEADLINE, mentions
from keepword.messages.message import Message

OPENS = {
    Act.PROMISE: Event.PROMISED,
    Act.REQUEST: Event.REQUESTED,
    Act.THIRD_PARTY: Event.REPORTED,
    Act.SUGGESTION: Event.SUGGESTED,
}
FOLLOWS = {
    Act.PROMISE: Event.ACCEPTED,
    Act.REQUEST: Event.CHASED,
    Act.THIRD_PARTY: Event.REPEATED,
    Act.SUGGESTION: Event.CHASED,
    Act.YES: Event.ACCEPTED,
    Act.NO: Event.REFUSED,
    Act.NEW_DATE: Event.RESCHEDULED,
    Act.DELIVERY: Event.DELIVERED,
    Act.RECEIPT: Event.RECEIVED,
    Act.PROGRESS: Event.PROGRESSED,
    Act.CANCELLATION: Event.CANCELLED,
    Act.STATUS_QUESTION: Event.CHASED,
}


@dataclass(frozen=True)
class ChangeWriter:
    turn: Turn
    scene: Scene
    calendar: Calendar
    splitter: Splitter
    clause_of: Callable[[Source], Clause]

    def open(self, index: int, act: Act, confidence: float) -> Change:
        message, clause = self.turn.message, self.turn.clauses[index]
        prompt = self._prompt() if act in (Act.PROMISE, Act.THIRD_PARTY) else None
        outside = act is Act.THIRD_PARTY and outside_party_of(clause.text, (prompt and prompt.text) or "")
        return Change(
            ref=f"m{message.id}.{index}",
            event=OPENS[act],
            message_id=message.id,
            quote=clause.text,
            confidence=confidence,
            deadline=self._due(clause, self._deadline_of(index)),
            action=action_of(clause, self.splitter),
            outside_party=outside or None,
            prompt_id=prompt.id if prompt else None,
        )

    def follow(self, item: Item, clause: Clause, act: Act, confidence: float) -> Change:
        clauses = self.turn.clauses
        is_moved = act in (Act.PROGRESS, Act.NEW_DATE) and clause in clauses
        deadline = self._due(clause, self._deadline_of(clauses.index(clause)) if is_moved else clause.deadline)
        if deadline is None and act in (Act.YES, Act.PROMISE):
            deadline = self._date_asked_for(item)
        return Change(
            ref=item.ref,
            event=FOLLOWS[act],
            message_id=self.turn.message.id,
            quote=clause.text,
            confidence=confidence,
            deadline=deadline,
        )

    def _due(self, clause: Clause, phrase: DatePhrase | None) -> Deadline | None:
        counted = next((one for one in clause.dates if one.counts_from_another), None)
        if counted is None or (phrase and phrase.sure and phrase.names_day and phrase is clause.deadline):
            return as_deadline(phrase, self.turn.message, self.calendar)
        # The event's day is in this message, or in the one just answered if that is about the same thing.
        theirs, event = self.scene.other_side, set(topic_triples(clause.text[counted.spans[-1][1] :]))
        is_about = (
            theirs and self.scene.answers and not (event and event.isdisjoint(topic_triples(theirs.message.text or "")))
        )
        for turn in (self.turn, theirs) if theirs and is_about else (self.turn,):
            if days := [one for own in turn.clauses for one in own.dates if one.sure and one.names_day]:
                return counted_deadline(counted, days[-1], turn.message.at, self.calendar)
        return None

    def _deadline_of(self, index: int) -> DatePhrase | None:
        """The clause's own, or one that another clause of the message holds for it."""
        before, clause, after = self.turn.clauses[:index], self.turn.clauses[index], self.turn.clauses[index + 1 :]
        if clause.deadline:
            return clause.deadline
        # "Tomorrow I'll measure and order the turf."
        if before and (leading := before[-1].deadline) and leading.spans[0][0] == 0:
            joined = [*folded_words(before[-1].text)[-1:], *folded_words(clause.text)[:1]]
            is_same_act = before[-1].acts.argmax() == clause.acts.argmax()
            if is_same_act and (mentions(joined, CONJUNCTIONS) or clause.text.startswith("ו")):
                return leading
        for place, other in enumerate(after):
            only_a_date = place == 0 and len(other.topic) <= 4 and other.acts[Act.PROMISE : Act.YES].sum() < 0.5
            if other.deadline and (only_a_date or mentions(folded_words(other.text), SHARED_DEADLINE)):
                return other.deadline
        return None

    def _date_asked_for(self, item: Item) -> Deadline | None:
        """A yes to "could you do it by Tuesday instead?" moves the date."""
        latest = item.sources[-1]
        if latest.event is not Event.CHASED or self.turn.message.is_from_sender_of(latest.message):
            return None
        return as_deadline(self.clause_of(latest).deadline, latest.message, self.calendar)

    def _prompt(self) -> Message | None:
        """The question or request that this message answers, which often names what "it" is."""
        theirs = self.scene.other_side
        if theirs is None or not self.scene.answers:
            return None
        asks = any(
            "?" in one.text or one.acts[Act.REQUEST] + one.acts[Act.STATUS_QUESTION] > 0.15 for one in theirs.clauses
        )
        return theirs.message if asks else None
