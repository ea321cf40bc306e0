"""Makes more chats from the written ones, for what their writers seldom showed."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from keepword.extraction.local.attachments import things_in
from keepword.extraction.local.clause import Clause
from keepword.extraction.local.stories import best_word
from keepword.training.clauses import Labelled
from keepword.training.corpus import MEDIA, Line, Thread

_SHARE_WITH_HISTORY, _SHARE_RETOLD, _SHARE_WITH_STRAY = 0.3, 0.8, 0.3
_NAMES_ABOVE, _MAY_NAME_ABOVE = 0.25, 0.1
Told = tuple[Line, list[Labelled]]
Script = list[Told]
# Several threads in a row. Only the last is learnt from.
Chat = Sequence[Script]


def by_language(threads: Sequence[Thread], labelled: Sequence[list[list[Labelled]]]) -> list[list[Script]]:
    pools = defaultdict(list)
    for thread, lines in zip(threads, labelled, strict=True):
        if thread.kind:
            pools[thread.language].append(list(zip(thread.lines, lines, strict=True)))
    return list(pools.values())


def in_full(pool: list[Script], chance: random.Random) -> Iterator[Chat]:
    """Every thread, and some again after other threads, whose leftovers teach what a long chat is like."""
    for script in pool:
        yield [script]
        if chance.random() < _SHARE_WITH_HISTORY:
            # A copy, since the sample can hold the same thread and the last is known by its identity.
            yield [*chance.sample(pool, chance.randint(1, 4)), list(script)]


def retold(pool: list[Script], chance: random.Random) -> Iterator[Chat]:
    strays = [told for script in pool for told in _endings_that_name_their_thing(script)]
    for script in pool:
        if (openings := _openings(script)) and chance.random() < _SHARE_RETOLD:
            number = chance.choice(list(openings))
            brief = _in_brief(script, number, openings[number], chance)
            if chance.random() < _SHARE_WITH_STRAY:
                _add_stray(brief, chance.choice(strays), chance)
            yield [brief]


def _openings(script: Script) -> dict[int, Clause]:
    clauses = [clause for _, clauses in script for clause in clauses]
    return {
        number: one.reading for one in reversed(clauses) for span in one.spans for number in span.items if one.reading
    }


def _in_brief(script: Script, number: int, opening: Clause, chance: random.Random) -> Script:
    """One item, with fewer steps and pauses: in real chats a delivery can follow its promise at once."""
    # Without the earlier parts of several things, the last would look like the whole.
    steps = "QUW" if things_in(opening.text) == 1 else "QU"
    kept = []
    for line, clauses in script:
        tags = {span.tag for span in line.spans if number in span.items}
        if tags.difference(steps) or chance.random() < (0.5 if tags else 0 if line.spans else 0.2):
            kept.append((replace(line, after_pause=line.after_pause and chance.random() < 0.5), clauses))
    return kept


def _endings_that_name_their_thing(script: Script) -> Iterator[Told]:
    """Each as a message of its own, with no mark."""
    openings = _openings(script)
    for _, clauses in script:
        for one in clauses:
            if one.reading and one.main and one.main.tag in "DGX" and MEDIA not in one.text:
                own = [openings[number] for number in one.main.items if number in openings]
                if len(one.text.split()) > 2 and _shared_word(one.reading, own) > _NAMES_ABOVE:
                    yield Line(one.text, (), ()), [replace(one, spans=[])]


def _add_stray(script: Script, stray: Told, chance: random.Random) -> None:
    """The end of something that is not this chat's closes nothing."""
    line, [clause] = stray
    said = [one.reading for _, clauses in script for one in clauses if one.reading]
    if clause.reading and _shared_word(clause.reading, said) < _MAY_NAME_ABOVE:
        line = replace(line, sender=chance.choice(script)[0].sender, after_pause=chance.random() < 0.4)
        script.insert(chance.randint(min(2, len(script) - 1) or 1, len(script)), (line, [clause]))


def _shared_word(clause: Clause, others: Sequence[Clause]) -> float:
    return best_word(clause, {triple for one in others for triple in one.topic})
