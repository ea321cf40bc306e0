"""Settles on one reading of an instruction, or says what stands in the way."""

import re
from collections.abc import Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from keepword.backoffice.attempt import Attempt
from keepword.backoffice.local.acts import ACTS, Clause
from keepword.backoffice.local.doubts import first_doubt
from keepword.backoffice.local.frames import trained_frames
from keepword.backoffice.local.links import Links
from keepword.backoffice.local.parser import Parser, Reading
from keepword.backoffice.local.planner import Planner
from keepword.backoffice.local.terms import HIM, THEM
from keepword.backoffice.tables import Instruction
from keepword.backoffice.tool import Job, NeedsEarlierWrite
from keepword.contacts.names import name_words
from keepword.errors import Unclear
from keepword.language.phones import looks_like_phone

# Two readings that are nearer than this in cost are a question for the owner.
_MARGIN = 1.5
_MOST_WORDS = 250
_HINT = 'Try something like "send the welcome template to all VIP contacts in Skopje".'


def with_answer(text: str, last: Instruction | None) -> str:
    """After "Which Ana do you mean?", a name or a number alone repeats the instruction with it."""
    if last is None or not last.unclear_name:
        return text
    words = name_words(text)
    is_answer = looks_like_phone(text) or (len(words) <= 4 and set(name_words(last.unclear_name)) < set(words))
    is_name = trained_frames().acts_with.keys().isdisjoint(set(words) - set(name_words(last.unclear_name)))
    pattern = rf"(?<!\w){re.escape(last.unclear_name)}(?!\w)"
    return re.sub(pattern, lambda _: text.strip(". "), last.text, count=1) if is_answer and is_name else text


def is_for_back_office(job: Job, text: str) -> bool:
    """For a line that begins with "add", which is also a command of the digest."""
    readings = Parser(links).readings() if len((links := Links(job, text)).words) <= _MOST_WORDS else []
    first = readings[0].clauses[0] if readings else None
    return first is not None and first.act not in ("promise", "other") and not first.lacks(has_people=False)


def respond(attempt: Attempt, text: str) -> None:
    with attempt.job() as job:
        links = Links(job, text)
        clauses = _understood(links)
    planner = Planner(attempt, links, clauses)
    for clause in clauses:
        steps, focus = list(attempt.steps), attempt.focus
        try:
            planner.carry_on(clause)
        except NeedsEarlierWrite:
            attempt.steps, attempt.focus, attempt.rest = steps, focus, text[clause.start :]
            return


def _understood(links: Links) -> Sequence[Clause]:
    if len(links.words) > _MOST_WORDS:
        raise Unclear(f"The local engine reads up to {_MOST_WORDS} words.")
    parser = Parser(links)
    if not (readings := parser.readings()):
        raise Unclear(_where_it_failed(links, parser.reached))
    best = readings[0]
    near = (
        one for one in readings if one.cost < best.cost + _MARGIN and all(own.act != "other" for own in one.clauses)
    )
    rivals = [one for one in near if _effects(one) != _effects(best)]
    if any(clause.act == "other" for clause in best.clauses):
        raise Unclear(f"That is not something that I can do. {_HINT}")
    if doubt := first_doubt(best.clauses, links):
        raise Unclear(doubt)
    if rivals and _effects(best):
        raise Unclear("That can be read in more than one way; name the tag, template or team as such.")
    return best.clauses


def _effects(reading: Reading) -> list[object]:
    """Its writes, each with its people, whichever clause named them."""
    effects: list[object] = []
    people = None
    for clause in reading.clauses:
        people = people if people and clause.slots.get("who", THEM) in (THEM, HIM) else clause.slots.get("who")
        if ACTS[clause.act].writes:
            effects.append((clause.act, clause.slots | {"who": people, "text": None}))
    return effects


def _where_it_failed(links: Links, reached: int) -> str:
    words = [word for word in links.words[reached:] if word.text[0].isalnum()]
    if not words:
        return f"I did not understand that. {_HINT}"
    rest = links.text[words[0].start :].split()
    near = process.extractOne(
        words[0].text, list(links.tags), scorer=OSA.distance, score_cutoff=1 + (len(words[0].text) > 6)
    )
    guess = f'Did you mean the tag "{links.tags[near[0]]}"?' if near and near[1] and len(near[0]) > 2 else _HINT
    return f'I did not understand "{" ".join(rest[:6])[:80]}{"…" * (len(rest) > 6)}". {guess}'
