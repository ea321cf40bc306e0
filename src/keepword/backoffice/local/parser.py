"""Finds the likeliest ways to read an instruction as clauses, in which every word is a frame's or fills a slot."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from keepword.backoffice.local.acts import ACTS, Clause
from keepword.backoffice.local.frames import END, START, trained_frames
from keepword.backoffice.local.links import Links
from keepword.backoffice.local.loose_text import may_be_text
from keepword.backoffice.local.patterns import ends_of
from keepword.backoffice.local.slots import Said, Slots
from keepword.backoffice.local.terms import CUSTOMERS, EVERYONE
from keepword.backoffice.local.words import GUARDED, LISTS, PAUSES

_BEAM, _MOST_CLAUSES = 120, 5
_COST_OF_A_CLAUSE, _COST_OF_A_TYPO, _COST_OF_A_SKIP, _COST_OF_A_GAP = 3.0, 4.0, 0.3, 10.0
_COST_OF_OTHER = 8.0
# Pairs of neighbours that the act's corpus does not have.
_MOST_NEW_PAIRS = {True: 2, False: 4}
_NO_VERBS = GUARDED | {"to", "for", "on", "at", "in", "with"}


@dataclass(frozen=True)
class Reading:
    """`open` is the clause that is being read, if one has begun."""

    cost: float = 0
    clauses: tuple[Clause, ...] = ()
    open: Clause | None = None
    new_pairs: int = 0

    @property
    def meaning(self) -> tuple[object, ...]:
        return tuple(one.meaning for one in self.clauses)


class Parser:
    def __init__(self, links: Links) -> None:
        self._links, self._slots, self._frames = links, Slots(links), trained_frames()
        self._texts = ["" if word.quote else word.text for word in links.words]
        self._meant = list(map(self._frames.meant_by, self._texts))
        # How far any reading got, which is where the trouble is when none gets to the end.
        self.reached = 0
        self._known_ends: dict[tuple[str, int], set[int]] = {}

    def readings(self) -> list[Reading]:
        """The cheapest first."""
        count, finished = len(self._texts), []
        waiting: dict[int, list[Reading]] = defaultdict(list, {0: [Reading()]})
        for place in range(count + 1):
            for reading in _best(waiting.pop(place, [])):
                self.reached = place
                closed = self._closed(reading, place)
                finished += [closed] if closed and place == count else []
                for end, longer in self._steps(reading, closed, place) if place < count else ():
                    waiting[end].append(longer)
        return sorted(finished, key=lambda one: one.cost)

    def _steps(self, reading: Reading, closed: Reading | None, place: int) -> Iterator[tuple[int, Reading]]:
        texts, clause = self._texts, reading.open
        if closed and len(closed.clauses) < _MOST_CLAUSES:
            yield from ((end, closed) for end in self._ends("connectors", place))
        if clause and clause.is_sealed:
            return
        skips = self._ends("courtesies", place) | ({place + 1} if texts[place] in PAUSES else set())
        if clause is None:
            skips |= self._ends("openers", place) | (self._ends("connectors", place) if reading.clauses else set())
        yield from ((end, replace(reading, cost=reading.cost + _COST_OF_A_SKIP)) for end in skips)
        if clause and "except" not in clause.slots and ("who" in clause.slots or reading.clauses):
            for one in self._slots.find("except", place):
                slots = clause.slots | {"except": one.values[0]}
                yield one.end, replace(reading, cost=reading.cost + one.cost + 2, open=replace(clause, slots=slots))
        for begun in [clause] if clause else [Clause(act, self._links.words[place].start) for act in self._frames.acts]:
            yield from self._continued(reading, begun, place)

    def _ends(self, name: str, place: int) -> set[int]:
        if (name, place) not in self._known_ends:
            self._known_ends[name, place] = ends_of(LISTS[name], self._texts, place)
        return self._known_ends[name, place]

    def _continued(self, reading: Reading, clause: Clause, place: int) -> Iterator[tuple[int, Reading]]:
        word = self._texts[place]
        for symbol, cost in [(word, 0.0), *((one, _COST_OF_A_TYPO) for one in self._meant[place])]:
            if symbol[:1] not in "{^$" and (longer := self._with(reading, clause, symbol, cost)):
                yield place + 1, longer
        for slot in (one for one in ACTS[clause.act].slots if one not in clause.slots):
            if not (slotted := self._with(reading, clause, f"{{{slot}}}", 0)) or slotted.open is None:
                continue
            for one in self._slots.find(slot, place):
                value = one.values[0]
                is_loose = slot == "text" and isinstance(value, Said) and not value.is_quoted
                if is_loose and not may_be_text(clause, self._links.texts, place, one.end, self._slots):
                    continue
                filled = replace(
                    slotted.open, slots=clause.slots | {slot: value}, is_sealed=is_loose and clause.act == "say"
                )
                filled = replace(filled, written=clause.written | {slot: self._links.written(place, one.end)})
                # In "everyone booked on Friday", the day is the booking's and not the message's.
                cost = one.cost + _COST_OF_A_CLAUSE * (slot == "when" and clause.frame[-1:] == ("{who}",))
                # What follows the colon is the message, whatever else it could be read as.
                cost = min(cost, _COST_OF_A_CLAUSE) if filled.is_sealed and clause.frame[-1] == ":" else cost
                yield one.end, replace(slotted, cost=slotted.cost + cost, open=filled)

    def _with(self, reading: Reading, clause: Clause, symbol: str, cost: float) -> Reading | None:
        frames, act = self._frames, clause.act
        if act not in frames.acts_with.get(symbol, ()):
            return None
        first, second = (START, START, *clause.frame)[-2:]
        is_new = not frames.follows(act, second, symbol)
        # An unfamiliar turn beside the people or a text may be a condition on them.
        writes = ACTS[act].writes
        is_delicate = "{who}" in (first, second, symbol) or (
            writes and not {second, symbol}.isdisjoint({*GUARDED, START})
        )
        if is_new and (is_delicate or "{text}" in (second, symbol) or reading.new_pairs >= _MOST_NEW_PAIRS[writes]):
            return None
        cost += reading.cost + frames.cost(act, first, second, symbol)
        return Reading(
            cost, reading.clauses, replace(clause, frame=(*clause.frame, symbol)), reading.new_pairs + is_new
        )

    def _closed(self, reading: Reading, place: int) -> Reading | None:
        clause = reading.open
        if clause is None:
            return reading if reading.clauses and place == len(self._texts) else None
        ended = self._with(reading, clause, END, _COST_OF_A_CLAUSE + _COST_OF_OTHER * (clause.act == "other"))
        has_verb = not all(symbol[0] == "{" or symbol in _NO_VERBS for symbol in clause.frame)
        # After a clause, a bare "Ivo", "on Friday" or "Skopje only" would be an afterthought about it.
        is_afterthought = not has_verb or (not ACTS[clause.act].writes and clause.frame[0] == "{who}")
        if ended is None or (reading.clauses and is_afterthought):
            return None
        # The more that rests on the frame, the less of it may be new.
        is_bold = clause.slots.get("who") in (EVERYONE, CUSTOMERS) or clause.has_new_names
        if is_bold and ACTS[clause.act].writes and ended.new_pairs:
            return None
        gap = _COST_OF_A_GAP * bool(clause.lacks(has_people=any("who" in one.slots for one in reading.clauses)))
        return Reading(ended.cost + gap, (*reading.clauses, clause)) if clause.is_plausible() else None


def _best(readings: list[Reading]) -> list[Reading]:
    """Readings that differ only in how they came to the same state are one."""
    distinct: dict[Any, Reading] = {}
    for one in sorted(readings, key=lambda one: one.cost):
        state = one.open and (one.open.meaning, one.open.frame[-2:], one.new_pairs)
        distinct.setdefault((one.meaning, state), one)
        if len(distinct) >= _BEAM:
            break
    return list(distinct.values())
