"""Trains the two thread models by replaying labelled chats through the real ledger."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import numpy as np

from keepword.commitments.item import OPENING_EVENTS, Event, Source
from keepword.extraction.changes import Change
from keepword.extraction.ledger import Ledger
from keepword.extraction.local.clause import TAGS, Act, Clause
from keepword.extraction.local.engine import MAY_BE_REQUEST_ABOVE
from keepword.extraction.local.reader import FILE, SILENCE
from keepword.extraction.local.scene import Focus, Scene, Turn
from keepword.extraction.local.splitter import Splitter
from keepword.extraction.local.writer import OPENS, ChangeWriter
from keepword.language.calendar import Calendar
from keepword.language.models import Linear
from keepword.messages.message import Message
from keepword.training.clauses import Labelled
from keepword.training.corpus import MEDIA, Line, Span, Thread
from keepword.training.fitting import fit_perceptrons
from keepword.training.retelling import Chat, by_language, in_full, retold

_CALENDAR = Calendar.for_zone(ZoneInfo("UTC"))
_SHARE_OF_SLIPS = 0.08


@dataclass(frozen=True)
class Decision:
    focus: Focus
    links: list[Act]
    opens: Act


def train_threads(threads: Sequence[Thread], labelled: Sequence[list[list[Labelled]]]) -> None:
    splitter = Splitter.load(Linear.load("acts-ngrams"))
    chance = random.Random(0)
    pools = by_language(threads, labelled)
    decisions, in_brief = (
        [one for pool in pools for chat in tell(pool, chance) for one in _replay(chat, splitter, chance)]
        for tell in (in_full, retold)
    )
    # Retold chats have little but commitments, so only the link model learns from them.
    with_items = [decision for decision in (*decisions, *in_brief) if decision.links]
    rows = np.vstack([decision.focus.link_rows for decision in with_items])
    labels = np.array([act for decision in with_items for act in decision.links])
    links = fit_perceptrons(rows, labels, len(Act), units=128, epochs=24, decay=0.05)
    links.save("thread-links")

    answers = np.split(links.probabilities(rows), np.cumsum([len(decision.links) for decision in decisions]))
    opening_rows = [decision.focus.opening_row(answer) for decision, answer in zip(decisions, answers, strict=False)]
    opens = np.array([decision.opens for decision in decisions])
    openings = fit_perceptrons(
        np.array(opening_rows, np.float32), opens, len(OPENS) + 1, units=64, epochs=14, decay=0.05
    )
    openings.save("thread-openings")


def _parts(line: Line, clauses: list[Labelled]) -> list[tuple[Clause, list[Span]]]:
    parts = [(clause.reading or SILENCE, clause.spans) for clause in clauses]
    if (place := line.text.find(MEDIA)) >= 0:
        parts.append((FILE, [span for span in line.spans if span.start <= place < span.stop]))
    return parts or [(SILENCE, [])]


def _replay(chat: Chat, splitter: Splitter, chance: random.Random) -> Iterator[Decision]:
    """The decisions of the chat's last thread, each made in the state that the earlier ones leave."""
    said: dict[tuple[int, str], Clause] = {}

    def clause_of(source: Source) -> Clause:
        return said.get((source.message.id, source.quote)) or said[source.message.id, "*"]

    ledger, scene = Ledger("A"), Scene(clause_of)
    messages: dict[int, Message] = {}
    at = datetime(2026, 1, 5, 9, tzinfo=UTC)
    for script in chat:
        refs: dict[int, str] = {}
        at += timedelta(days=1)
        for line, clauses in script:
            at += timedelta(days=1) if line.after_pause else timedelta(minutes=2)
            number = len(messages) + 1
            message = messages[number] = Message(
                id=number, at=at, sender=line.sender, outgoing=line.sender == "Me", text=line.text
            )
            parts = _parts(line, clauses)
            said |= {(number, clause.text): clause for clause, _ in parts} | {(number, "*"): parts[0][0]}
            turn = Turn(message, [clause for clause, _ in parts])
            scene.enter(turn)
            writer = ChangeWriter(turn, scene, _CALENDAR, splitter, clause_of)
            for index, (_, spans) in enumerate(parts):
                decision, changes = _decide(scene.focus(index, ledger.in_play(at)), index, spans, refs, ledger, writer)
                if script is chat[-1]:
                    yield decision
                for change in _with_slips(changes, chance):
                    ledger.apply(change, messages, {})


def _with_slips(changes: list[Change], chance: random.Random) -> Iterator[Change]:
    """The engine will miss a reply, or take a part for the whole, and has to have learnt to go on from there."""
    for change in changes:
        if change.event in OPENING_EVENTS or chance.random() > _SHARE_OF_SLIPS:
            yield change
        elif change.event is Event.PROGRESSED:
            yield replace(change, event=Event.DELIVERED)


def _decide(
    focus: Focus, index: int, spans: list[Span], refs: dict[int, str], ledger: Ledger, writer: ChangeWriter
) -> tuple[Decision, list[Change]]:
    links = dict.fromkeys(focus.items, Act.NOTHING)
    opens = Act.NOTHING
    changes = []
    for span in spans:
        act = Act(TAGS.index(span.tag))
        for number in span.items:
            if item := ledger.find(refs.get(number, "")):
                links |= {item: act} if item in links else {}
                changes.append(writer.follow(item, focus.clause, act, 1))
            elif act in OPENS and focus.clause is not FILE:
                opens = act
                changes.append(writer.open(index, act, 1))
                refs[number] = changes[-1].ref
    if not changes and focus.clause.acts[Act.REQUEST] > MAY_BE_REQUEST_ABOVE:
        # The engine keeps doubtful requests too, so the model has to meet those that were none.
        changes.append(writer.open(index, Act.REQUEST, 0))
    return Decision(focus, list(links.values()), opens), changes
