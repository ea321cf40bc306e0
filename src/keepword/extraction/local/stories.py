"""What has been said about each item, and how well a new clause fits it."""

from collections.abc import Callable, Sequence
from math import log

import numpy as np

from keepword.commitments.item import OPENING_EVENTS, Event, Item, Source, Status
from keepword.extraction.local.attachments import things_in
from keepword.extraction.local.clause import Act, Clause
from keepword.extraction.local.reader import topic_triples
from keepword.language.models import Floats

_LATEST_COMPARED = 5
_MOST_COMPARED = 8
_LONGEST_ASIDE = 300
# Of the columns of `Story.fit`, those in which an item's lead over its rivals counts.
_CONTESTED = [0, 1, 4, 5, 6, 7, 8, 9]


def _one_hot(values: Sequence[object]) -> dict[object, list[float]]:
    return {value: [float(value == other) for other in values] for value in values}


_STATUS, _OPENING, _EVENT = _one_hot(list(Status)), _one_hot(OPENING_EVENTS), _one_hot(list(Event))


def shared_weight(clause: Clause, triples: set[int]) -> float:
    """The rarity of the letter triples that the clause has among these."""
    return sum(map(clause.topic.__getitem__, triples.intersection(clause.topic)))


def best_word(clause: Clause, triples: set[int]) -> float:
    """The rarity of its word that is most nearly among them. Shared letters alone can be chance."""
    if triples.isdisjoint(clause.topic):
        return 0
    return max(rarity * (len(own & triples) / (len(own) + 0.5)) ** 2 for own, rarity in clause.words)


class Story:
    """An item as its opening clause, and the first and latest others about it. It holds until the item changes."""

    def __init__(self, item: Item, clause_of: Callable[[Source], Clause]) -> None:
        self.item, self.touched = item, item.touched
        self.origin, self.latest = item.origin, item.sources[-1]
        sources = item.sources if len(item.sources) < 5 else item.sources[:2] + item.sources[-2:]
        self.opening = clause_of(self.origin)
        self.clauses = [self.opening, *(clause_of(one) for one in sources if one is not self.origin)]
        self.vectors = np.array([clause.vector for clause in self.clauses])
        self.triples = {triple for clause in self.clauses for triple in clause.topic}
        # The thing is often named beside the promise, and not in it.
        self.wider = self.triples.union(*(topic_triples((one.message.text or "")[:_LONGEST_ASIDE]) for one in sources))
        self.cues = [
            *_STATUS[item.status],
            *_OPENING.get(self.origin.event, _OPENING[Event.PROMISED]),
            *_EVENT[self.latest.event],
            *self.opening.acts.tolist(),
            log(float(self.opening.acts[Act.REQUEST]) + 1e-3) / 4,
            log(1 + self.opening.weight) / 2,
            item.deadline is not None,
            things_in(item.action) > 1,
            any(source.event is Event.PROGRESSED for source in item.sources[-3:]),
        ]

    def fit(self, clause: Clause, previous: Clause, around: Sequence[Clause]) -> tuple[float, ...]:
        """By meaning and by rare letters: for the clause, then for those near it, which often name the thing."""
        cosines = self.vectors.dot(clause.vector).tolist()
        weight = shared_weight(clause, self.triples)
        is_told = previous in self.clauses
        return (
            cosines[0],
            log(1 + weight),
            weight / (clause.weight + 0.5),
            min(weight / (self.opening.weight + 0.5), 1),
            max(cosines),
            0.0 if is_told else float(previous.vector.dot(self.opening.vector)),
            0.0 if is_told else log(1 + shared_weight(previous, self.triples)),
            best_word(clause, self.triples),
            best_word(clause, self.wider),
            max((best_word(one, self.triples) for one in around if one not in self.clauses), default=0),
        )


def worth_comparing(stories: list[Story], clause: Clause) -> list[Story]:
    """The latest few, and the older ones that are most like the clause."""
    if len(stories) <= _MOST_COMPARED:
        return stories
    older = sorted(
        stories[_LATEST_COMPARED:],
        key=lambda one: -float(clause.vector.dot(one.opening.vector)) - log(1 + shared_weight(clause, one.triples)),
    )
    return stories[:_LATEST_COMPARED] + older[: _MOST_COMPARED - _LATEST_COMPARED]


def contest(stories: Sequence[Story], clause: Clause, previous: Clause, around: Sequence[Clause]) -> Floats:
    """A row for each story: its fit, and how it stands against its rivals, the other items that are not done."""
    fits = np.array([story.fit(clause, previous, around) for story in stories], np.float32)
    parties = [story.item.party.key for story in stories]
    party, touched, is_open = np.array(
        [
            (parties.index(story.item.party.key), story.touched, story.item.status is not Status.DONE)
            for story in stories
        ]
    ).T
    rank = np.arange(len(stories))
    rivals = (rank[:, None] != rank) & (is_open > 0)
    alike = rivals & (party[:, None] == party)
    contested = fits[:, _CONTESTED]
    best = np.where(rivals[:, :, None], contested, -1).max(axis=1)
    standing = [
        rank == 0,
        (alike & (touched > touched[:, None])).any(axis=1),
        np.maximum(best[:, 1], 0),
        *np.log1p([rank, rivals.sum(axis=1), alike.sum(axis=1)]),
    ]
    lead = (contested - best) * rivals.any(axis=1, keepdims=True)
    return np.concatenate([fits, lead, np.array(standing).T], axis=1, dtype=np.float32)
