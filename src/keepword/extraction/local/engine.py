"""Decides, clause by clause, what opens an item and what happens to the open ones."""

from collections.abc import Iterator, Sequence

import numpy as np

from keepword.commitments.item import Item, Source, Status
from keepword.extraction.changes import Change, OpenItems
from keepword.extraction.local.attachments import act_of_file, may_deliver, named_by_file
from keepword.extraction.local.clause import Act, Clause
from keepword.extraction.local.reader import FILE, SILENCE, Reader, without_dates
from keepword.extraction.local.scene import Focus, Scene, Turn
from keepword.extraction.local.writer import FOLLOWS, ChangeWriter
from keepword.language.calendar import Calendar
from keepword.language.encoder import Encoder
from keepword.language.models import Floats, Perceptrons
from keepword.language.spelling import folded_words
from keepword.language.vocabulary import REFERS_BACK, content_words, mentions
from keepword.messages.message import Message

_TAKES_ON = [Act.PROMISE, Act.YES, Act.NEW_DATE, Act.DELIVERY, Act.PROGRESS]
_CLOSES = [Act.DELIVERY, Act.RECEIPT, Act.CANCELLATION]
_KEEPS_OPEN = [act for act in FOLLOWS if act not in _CLOSES]

# Chosen on the dev split.
CHATTER_ABOVE = 0.85
COMMITS_ABOVE = 0.45
MAY_BE_REQUEST_ABOVE = 0.15
SUGGESTS_ABOVE = 0.5
LINKS_ABOVE = 0.4
CLOSES_ABOVE = 0.75
FILE_DELIVERS_ABOVE = 0.5
ALSO_LINKS_ABOVE = 0.75
REOPENS_ABOVE = 0.4
PLAINLY_ABOVE = 0.8


class LocalEngine:
    batch_size = 8192

    def __init__(self, encoder: Encoder) -> None:
        self.reader = Reader(encoder)
        self._links = Perceptrons.load("thread-links")
        self._openings = Perceptrons.load("thread-openings")
        # Builds the date grammar's tables now, and not when the first message waits.
        self.reader.clauses("tomorrow")

    def propose(
        self, batch: Sequence[Message], recent: Sequence[Message], items: OpenItems, calendar: Calendar
    ) -> Iterator[Change]:
        scene = Scene(self._clause_of)
        messages = [*recent, *batch]
        ready = self.reader.read_ahead([message.text or "" for message in messages])
        for place, (_, message) in enumerate(zip(ready, messages, strict=True)):
            if message.quoted and not (place and messages[place - 1].id == message.quoted.id):
                scene.enter(self.turn_of(message.quoted))
            turn = self.turn_of(message)
            scene.enter(turn)
            if place < len(recent):
                continue
            writer = ChangeWriter(turn, scene, calendar, self.reader.splitter, self._clause_of)
            for index, clause in enumerate(turn.clauses):
                if clause is not SILENCE and clause.acts[Act.NOTHING] < CHATTER_ABOVE:
                    in_play = _addressed_to_sender(_replied_to(items.in_play(message.at), message), message)
                    focus = scene.focus(index, named_by_file(in_play, message) if clause is FILE else in_play)
                    yield from self._decide(focus, index, writer)

    def turn_of(self, message: Message) -> Turn:
        clauses = self.reader.clauses(message.text or "")
        # A caption comes first: it says which item the file is for, or that the file is only a part.
        return Turn(message, [*clauses, FILE] if may_deliver(message) else clauses or [SILENCE])

    def weigh(self, focus: Focus) -> tuple[Floats, Floats]:
        """What the clause does to each item, and what it opens; both as probabilities of acts."""
        links = self._links.probabilities(focus.link_rows) if focus.items else np.empty((0, len(Act)), np.float32)
        return links, self._openings.probabilities([focus.opening_row(links)])[0]

    def _decide(self, focus: Focus, index: int, writer: ChangeWriter) -> Iterator[Change]:
        links, opening = self.weigh(focus)
        commits = float(opening[Act.PROMISE] + opening[Act.THIRD_PARTY])
        ranked = sorted(zip(focus.items, links, strict=True), key=lambda pair: pair[1][Act.NOTHING])
        related = 1 - float(ranked[0][1][Act.NOTHING]) if ranked else 0
        if ranked and self._promises_something_else(focus.clause, *ranked[0]):
            yield writer.open(index, Act.PROMISE, float(focus.clause.acts[Act.PROMISE]))
            return
        is_new = commits > COMMITS_ABOVE and commits > related
        linked = False
        if focus.clause is FILE and related > FILE_DELIVERS_ABOVE and _awaits_file(ranked[0][0], writer.turn.message):
            yield writer.follow(ranked[0][0], FILE, act_of_file(ranked[0][0]), related)
            return
        for item, acts in ranked:
            if follow := _follow_up(item, acts, ALSO_LINKS_ABOVE if linked or is_new else 0):
                linked, is_just_opened = True, item.origin.message.id == writer.turn.message.id
                if not (is_just_opened and follow[0] in _CLOSES):
                    yield writer.follow(item, focus.clause, *follow)
        if focus.clause is FILE:
            return
        if is_new or (commits > COMMITS_ABOVE and not linked):
            yield writer.open(index, max(Act.PROMISE, Act.THIRD_PARTY, key=lambda act: opening[act]), commits)
        elif opening[Act.SUGGESTION] > SUGGESTS_ABOVE:
            yield writer.open(index, Act.SUGGESTION, float(opening[Act.SUGGESTION]))
        elif opening[Act.REQUEST] > (0.5 if linked else MAY_BE_REQUEST_ABOVE):
            yield writer.open(index, Act.REQUEST, float(opening[Act.REQUEST]))

    def _promises_something_else(self, clause: Clause, item: Item, link: Floats) -> bool:
        """The link model takes any promise right after a yes for a repeat, even one that names another thing."""
        if (
            item.status is not Status.WAITING
            or link.argmax() != Act.PROMISE
            or clause.acts[Act.PROMISE] < PLAINLY_ABOVE
        ):
            return False
        opening = self._clause_of(item.origin)
        undated = without_dates(clause.text, clause.dates)
        is_unlike = clause.topic.keys().isdisjoint(opening.topic)
        return is_unlike and len(content_words(undated)) >= 2 and not mentions(folded_words(undated), REFERS_BACK)

    def _clause_of(self, source: Source) -> Clause:
        clauses = self.reader.clauses(source.message.text or "") if source.quote else []
        return next((clause for clause in clauses if source.quote in clause.text), clauses[0] if clauses else FILE)


def _follow_up(item: Item, acts: Floats, at_least: float) -> tuple[Act, float] | None:
    """The likeliest group of acts that is likely enough to act on, and the likeliest act in it."""
    if 1 - acts[Act.NOTHING] < LINKS_ABOVE:
        return None
    if item.status is Status.WAITING:
        groups = [(_CLOSES, CLOSES_ABOVE), (_KEEPS_OPEN, LINKS_ABOVE)]
    elif item.status is Status.DONE:
        groups = [([Act.PROGRESS, Act.NEW_DATE], REOPENS_ABOVE), ([Act.DELIVERY, Act.RECEIPT], LINKS_ABOVE)]
    else:
        groups = [(_TAKES_ON, COMMITS_ABOVE), ([act for act in FOLLOWS if act not in _TAKES_ON], LINKS_ABOVE)]
    for group, threshold in groups:
        if (total := float(acts[group].sum())) > max(threshold, at_least):
            return group[int(acts[group].argmax())], total
    return None


def _awaits_file(item: Item, message: Message) -> bool:
    """False when the file's caption has already said what it does."""
    return item.status is Status.WAITING and item.sources[-1].message.id != message.id


def _replied_to(items: list[Item], message: Message) -> list[Item]:
    """A reply is about the items of the message that it quotes. If that has none, it answers no other request."""
    if (quoted := message.quoted) is None:
        return items
    named = [item for item in items if any(source.message.id == quoted.id for source in item.sources)]
    return named or [item for item in items if item.status is not Status.ASKED]


def _addressed_to_sender(items: list[Item], message: Message) -> list[Item]:
    """After "Mina, do the window; Theo, chase the order", Mina's yes is about the request that names her."""
    asked = [item for item in items if item.status is Status.ASKED]
    if len(asked) < 2 or message.outgoing or not (name := folded_words(message.sender or "")):
        return items
    naming = [item for item in asked if name[0] in folded_words(item.origin.quote)]
    # One name in front of several requests is a greeting, and all of them are that person's.
    together = {item.origin.message.id for item in naming if message.sender != item.party.name}
    others = {item for item in asked if item not in naming and item.origin.message.id in together}
    return [item for item in items if item not in others]
