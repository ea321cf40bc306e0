"""A clause in its place in the thread, as the numbers that the two thread models read."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import reduce
from math import log

import numpy as np

from keepword.commitments.item import Item, PartyKind, Source, Status
from keepword.extraction.changes import RECENT_MESSAGES
from keepword.extraction.local.clause import Act, Clause
from keepword.extraction.local.reader import SILENCE
from keepword.extraction.local.stories import Story, contest, shared_weight, worth_comparing
from keepword.language.models import Floats
from keepword.messages.message import Message

PAUSE = timedelta(hours=3)
_DISTANCE = [(steps == 0, steps == 1, steps == 2, log(1 + steps) / 2) for steps in range(RECENT_MESSAGES + 2)]


@dataclass(frozen=True, slots=True)
class Turn:
    message: Message
    clauses: Sequence[Clause]


class Scene:
    """Moves through a chat. It looks only backwards, so where a batch ends makes no difference."""

    def __init__(self, clause_of: Callable[[Source], Clause]) -> None:
        self._clause_of = clause_of
        self._earlier: deque[Turn] = deque(maxlen=RECENT_MESSAGES)
        self._turn: Turn | None = None
        self._stories: dict[Item, Story] = {}

    def enter(self, turn: Turn) -> None:
        if self._turn:
            self._earlier.appendleft(self._turn)
        self._turn = turn
        self._distance = {
            earlier.message.id: steps for steps, earlier in reversed([*enumerate([turn, *self._earlier])])
        }
        self._mine = [earlier.message.is_from_sender_of(turn.message) for earlier in self._earlier]
        self.other_side = next((one for one, mine in zip(self._earlier, self._mine, strict=True) if not mine), None)
        self.answers = bool(self.other_side and self._distance[self.other_side.message.id] <= 2)
        self._in_group = len({one.message.sender for one in (turn, *self._earlier)}) > 2

    def focus(self, index: int, items: Sequence[Item]) -> "Focus":
        assert self._turn
        message, clauses = self._turn.message, self._turn.clauses
        clause = clauses[index]
        last = self._earlier[0] if self._earlier else None
        previous = clauses[index - 1] if index else last.clauses[-1] if last else SILENCE
        following = clauses[index + 1] if index + 1 < len(clauses) else SILENCE
        theirs = self.other_side.clauses if self.other_side else [SILENCE]
        cues = [
            *clause.cues,
            *previous.acts.tolist(),
            *previous.cues[2 * len(Act) :],
            *following.acts.tolist(),
            *reduce(np.maximum, [one.acts for one in theirs]).tolist(),
            any("?" in one.text for one in theirs),
            self.answers,
            index > 0,
            last is None,
            bool(last and self._mine[0]),
            bool(last and message.at - last.message.at > PAUSE),
            self._in_group,
            log(len(clauses)),
            float(clause.vector.dot(previous.vector)),
            shared_weight(clause, {triple for one in theirs for triple in one.topic}) / (clause.weight + 0.5),
        ]
        compared = worth_comparing([self._story_of(item) for item in items if item.sources], clause)
        if not compared:
            return Focus(clause, cues, [], np.empty((0, 0), np.float32))
        around = [*clauses[max(index - 2, 0) : index], following, *(last.clauses[-2:] if last else ())]
        own = np.array([self._item_cues(story, message) for story in compared], np.float32)
        shared = np.array([cues], np.float32).repeat(len(compared), axis=0)
        rows = np.concatenate([shared, own, contest(compared, clause, previous, around)], axis=1)
        return Focus(clause, cues, [story.item for story in compared], rows)

    def _story_of(self, item: Item) -> Story:
        story = self._stories.get(item)
        if story is None or story.touched != item.touched:
            story = self._stories[item] = Story(item, self._clause_of)
        return story

    def _item_cues(self, story: Story, message: Message) -> list[float]:
        origin, latest = story.origin.message, story.latest.message
        since_origin = self._distance.get(origin.id, RECENT_MESSAGES + 1)
        since_latest = self._distance.get(latest.id, RECENT_MESSAGES + 1)
        spoke_since = sum(self._mine[: max(since_latest - 1, 0)])
        return [
            *story.cues,
            _owes(story, message),
            message.is_from_sender_of(origin),
            message.is_from_sender_of(latest),
            *_DISTANCE[since_origin],
            *_DISTANCE[since_latest],
            spoke_since == 0,
            log(1 + spoke_since),
            message.at - origin.at > PAUSE,
            message.at - latest.at > PAUSE,
        ]


def _owes(story: Story, message: Message) -> bool:
    party = story.item.party
    if story.item.status in (Status.ASKED, Status.REFUSED):
        return not message.is_from_sender_of(story.origin.message)
    if party.kind is PartyKind.CONTACT:
        return not message.outgoing and party.name == message.sender
    return party.kind is PartyKind.ME and message.outgoing


@dataclass(frozen=True, slots=True)
class Focus:
    """One clause, and the items that it might be about."""

    clause: Clause
    cues: list[float]
    items: list[Item]
    link_rows: Floats

    def opening_row(self, links: Floats) -> list[float]:
        """`links` is the link model's answer, a row for each item."""
        if not self.items:
            return [*self.cues, 1.0, *[0.0] * (len(Act) - 1), 0.0, 0.0]
        unrelated = float(links[:, Act.NOTHING].min())
        return [*self.cues, unrelated, *links[:, 1:].max(axis=0).tolist(), 1.0, log(unrelated + 1e-3) / 4]
