"""What can be wrong with a reading in which every word has its place."""

import re
from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import pairwise

from keepword.backoffice.local.acts import ACTS, Clause, new_names
from keepword.backoffice.local.links import Links
from keepword.backoffice.local.terms import CUSTOMERS, EVERYONE, HIM, THEM, UNSURE
from keepword.contacts.labels import label_key
from keepword.contacts.names import name_words

_AGAIN = "Please give the whole instruction again."
_POLITE = re.compile(r"(?i)\b((can|could|would|will) (you|u|we)|do you mind|please|pls)\b")
_NO_END = re.compile(r"(?i)\b((?<!day )after|from|starting|beginning)\b(?!.*(\b(to|until|till|through|for)\b|[-–]))")
_NO_THING = re.compile(r"(?i)(nothing|anything|something|everything|none|no|not|what)\b")
_A_DAY = timedelta(hours=25)


def first_doubt(clauses: Sequence[Clause], links: Links) -> str | None:
    """The question to put to the owner."""
    return next(_doubts(clauses, links), None)


def _doubts(clauses: Sequence[Clause], links: Links) -> Iterator[str]:
    ends = [*(one.start for one in clauses[1:]), len(links.text)]
    for place, (clause, end) in enumerate(zip(clauses, ends, strict=True)):
        if question := clause.lacks(has_people=any("who" in one.slots for one in clauses[:place])):
            yield f"{question} {_AGAIN}"
        for slot in clause.slots.keys() & {"who", "except"}:
            if UNSURE in clause.slots[slot].everything():
                yield f'"{clause.written.get(slot, "That")}" can mean different people; say it another way.'
        if ACTS[clause.act].writes:
            yield from _about_a_write(clause, links.text[clause.start : end], links)
            yield from _about_its_time(clause, links.text[clause.start : end])
    yield from _about_bounds(clauses)


def _about_a_write(clause: Clause, words: str, links: Links) -> Iterator[str]:
    slots, is_statement = clause.slots, clause.frame[0][0] == "{"
    if is_statement and clause.act != "say" and words.rstrip().endswith("?") and not _POLITE.search(links.text):
        yield "That reads like a question. To change something, give it as an order."
    value = next(iter(new_names(slots.get("value", ())[:1])), "")
    if is_statement and clause.says("is {value}") and value.replace(" ", "").isalpha() and value.islower():
        yield f'If "{value}" is the new value, put it in quotation marks.'
    if clause.act == "promise" and not slots["text"].is_quoted and _NO_THING.match(slots["text"].text):
        yield f"What is owed? {_AGAIN}"
    for tag in new_names(slots.get("tag", ())[1:]):
        if links.names.having(name_words(tag)):
            yield f'Is "{tag}" a person or a tag? Name all the people first, or put the tag in quotation marks.'
    for name in slots["who"].arguments.get("whatsapp_numbers", ()) if "who" in slots else ():
        if label_key(name) in links.tags:
            yield f'"{name}" is both a tag and a name; say "contacts tagged {name}", or give the number.'


def _about_its_time(clause: Clause, words: str) -> Iterator[str]:
    period = clause.slots.get("when")
    if not (period and period.start and period.end):
        return
    is_whole_days = period.start.hour == period.end.hour == 0
    if clause.act in ("block", "cancel") and is_whole_days and _NO_END.search(words):
        yield f"From when until when? {_AGAIN}"
    if clause.act in ("say", "send") and period.end - period.start > _A_DAY:
        yield "When should it go out? Give a day and a time."


def _about_bounds(clauses: Sequence[Clause]) -> Iterator[str]:
    for clause, following in pairwise(clauses):
        who = following.slots.get("who")
        if clause.is_sealed and who not in (THEM, HIM):
            yield "I cannot tell where the message ends; put it in quotation marks."
        if "who" in clause.slots and who in (EVERYONE, CUSTOMERS) and ACTS[following.act].writes:
            yield 'Do you mean those people, or every contact? Say "them", or give the steps one at a time.'
    if "except" in clauses[-1].slots and sum(ACTS[one.act].writes for one in clauses) > 1:
        yield "I cannot tell for which steps the exception holds; put it beside the people."
