"""A clause in its place in the thread, as the numbers that the two thread models read."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from math import log

import numpy as np

from keepword.commitments.item import OPENING_EVENTS, Event, Item, PartyKind, Source, Status, party_of
from keepword.extraction.changes import RECENT_MESSAGES
from keepword.extraction.local.clause import Act, Clause
from keepword.extraction.local.reader import SILENCE
from keepword.language.models import Floats
from keepword.messages.message import Message

PAUSE = timedelta(hours=3)
_LATEST_COMPARED = 5
_MOST_COMPARED = 8


@dataclass(frozen=True, slots=True)
class Turn:
    message: Message
    clauses: Sequence[Clause]


def _one_hot(values: Sequence[object]) -> dict[object, list[float]]:
    return {value: [float(value == other) for other in values] for value in values}


_STATUS, _OPENING, _EVENT = _one_hot(list(Status)), _one_hot(OPENING_EVENTS), _one_hot(list(Event))


def overlap(clause: Clause, others: Sequence[Clause]) -> tuple[float, float, float]:
    """The rare letters that the clause shares with the others: their weight, and their share of each side."""
    shared = {triple for other in others for triple in clause.topic.keys() & other.topic.keys()}
    if not shared:
        return 0.0, 0.0, 0.0
    weight = sum(clause.topic[triple] for triple in shared)
    of_others = min(weight / (sum(others[0].topic.values()) + 0.5), 1)
    return log(1 + weight), weight / (sum(clause.topic.values()) + 0.5), of_others


class Scene:
    """Moves through a chat. It looks only backwards, so where a batch ends makes no difference."""

    def __init__(self, clause_of: Callable[[Source], Clause]) -> None:
        self._clause_of = clause_of
        self._earlier: deque[Turn] = deque(maxlen=RECENT_MESSAGES)
        self._turn: Turn | None = None

    def enter(self, turn: Turn) -> None:
        if self._turn:
            self._earlier.appendleft(self._turn)
        self._turn = turn
        self._distance = {earlier.message.id: steps for steps, earlier in enumerate([turn, *self._earlier])}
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
            *np.max([one.acts for one in theirs], axis=0).tolist(),
            any("?" in one.text for one in theirs),
            self.answers,
            index > 0,
            last is None,
            bool(last and self._mine[0]),
            bool(last and message.at - last.message.at > PAUSE),
            self._in_group,
            float(clause.vector @ previous.vector),
            overlap(clause, theirs)[1],
        ]
        told = {item: self._told(item) for item in items if item.sources}
        fits = {item: self._fit(clause, previous, about) for item, about in told.items()}
        compared = list(told)
        if len(compared) > _MOST_COMPARED:
            older = sorted(compared[_LATEST_COMPARED:], key=lambda item: -fits[item][0] - fits[item][1])
            compared = compared[:_LATEST_COMPARED] + older[: _MOST_COMPARED - _LATEST_COMPARED]
        rows = [self._item_cues(item, told[item][0], compared, fits, message) for item in compared]
        return Focus(clause, cues, compared, rows)

    def _told(self, item: Item) -> list[Clause]:
        """The clause that opened the item, then the first and latest others about it."""
        origin = item.origin
        sources = item.sources if len(item.sources) < 5 else item.sources[:2] + item.sources[-2:]
        return [self._clause_of(source) for source in (origin, *(one for one in sources if one is not origin))]

    @staticmethod
    def _fit(clause: Clause, previous: Clause, about: list[Clause]) -> tuple[float, ...]:
        cosines = [float(clause.vector @ other.vector) for other in about]
        before = (
            (0.0, 0.0) if previous in about else (float(previous.vector @ about[0].vector), overlap(previous, about)[0])
        )
        return (cosines[0], *overlap(clause, about), max(cosines), *before)

    def _item_cues(
        self, item: Item, opening: Clause, compared: list[Item], fits: dict[Item, tuple[float, ...]], message: Message
    ) -> list[float]:
        origin, latest = item.origin, item.sources[-1]
        since_origin = self._distance.get(origin.message.id, RECENT_MESSAGES + 1)
        since_latest = self._distance.get(latest.message.id, RECENT_MESSAGES + 1)
        spoke_since = sum(self._mine[: max(since_latest - 1, 0)])
        fit = fits[item]
        rivals = [other for other in compared if other is not item and other.status is not Status.DONE]
        alike = [other for other in rivals if other.party.is_same(item.party)]
        rank = compared.index(item)
        return [
            *_STATUS[item.status],
            *_OPENING.get(origin.event, _OPENING[Event.PROMISED]),
            *_EVENT[latest.event],
            *opening.acts.tolist(),
            log(float(opening.acts[Act.REQUEST]) + 1e-3) / 4,
            log(1 + sum(opening.topic.values())) / 2,
            item.deadline is not None,
            item.party.kind is not PartyKind.THIRD_PARTY and self._owes(item, message),
            message.is_from_sender_of(origin.message),
            message.is_from_sender_of(latest.message),
            any(source.event is Event.PROGRESSED for source in item.sources[-3:]),
            *(since_origin == steps for steps in (0, 1, 2)),
            *(since_latest == steps for steps in (0, 1, 2)),
            log(1 + since_origin) / 2,
            log(1 + since_latest) / 2,
            spoke_since == 0,
            log(1 + spoke_since),
            message.at - origin.message.at > PAUSE,
            message.at - latest.message.at > PAUSE,
            rank == 0,
            log(1 + rank),
            log(1 + len(rivals)),
            log(1 + len(alike)),
            any(other.touched > item.touched for other in alike),
            *fit,
            *(fit[k] - max((fits[other][k] for other in rivals), default=fit[k]) for k in (0, 1, 4, 5, 6)),
            max((fits[other][1] for other in rivals), default=0),
        ]

    @staticmethod
    def _owes(item: Item, message: Message) -> bool:
        if item.status in (Status.ASKED, Status.REFUSED):
            return not message.is_from_sender_of(item.origin.message)
        return item.party.is_same(party_of(message))


@dataclass(frozen=True, slots=True)
class Focus:
    """One clause, and the items that it might be about."""

    clause: Clause
    cues: list[float]
    items: list[Item]
    item_cues: list[list[float]]

    def link_rows(self) -> Floats:
        shared = np.tile(np.array(self.cues, np.float32), (len(self.items), 1))
        return np.hstack([shared, np.array(self.item_cues, np.float32)])

    def opening_row(self, links: Floats) -> list[float]:
        """`links` is the link model's answer, a row for each item."""
        if not self.items:
            return [*self.cues, 1.0, *[0.0] * (len(Act) - 1), 0.0, 0.0]
        unrelated = float(links[:, Act.NOTHING].min())
        return [*self.cues, unrelated, *links[:, 1:].max(axis=0).tolist(), 1.0, log(unrelated + 1e-3) / 4]
