"""Whether words without quotation marks can be a message, a subject or a note."""

import re

from keepword.backoffice.local.acts import Clause
from keepword.backoffice.local.slots import Slots
from keepword.backoffice.local.words import PAUSES, STOP

_INTRODUCES_TEXT = (":", "that", "saying", "say", "says", "text", "know", "to", "if", "whether")
_BEGINS_A_MESSAGE = re.compile(r"we|were|weve|well|i|im|ive|hi|hello|happy|thanks?|sorry|you|please|it|there|s?he")
# Without a verb, "our opening hours" describes a message and is not one.
_BEGINS_A_SUBJECT = ("our", "your", "the", "my")
_VERB = re.compile(r"is|are|was|were|has|have|will|can|'s|\w+nt|\w{3,}ed|opens|closes|starts|ends|begins|needs")
# After "that", these go on picking people.
_GOES_ON_PICKING = re.compile(
    r"is|are|was|were|has|have|had|do|does|did|\w+nt|owes?|lives?|came|got|paid|bought|never|still|wants?|needs?|\w{3,}ed"
)
# The parser may skip these as courtesies, and a message would then lose its first word.
_MAY_BEGIN_IT = frozenset(("a", "an", "the", "our", "my", "just", "please", "thanks", "you", "now"))
_GOES_ON = ("and", "then", "but", "if", "when", "once", "after", "unless")


def may_be_text(clause: Clause, texts: list[str], start: int, end: int, slots: Slots) -> bool:
    if not clause.frame or texts[start] == "'s":
        return False
    if clause.act == "resolve":
        is_set_off = clause.frame[-1] != "{ticket}" or texts[start - 1] in PAUSES
        return is_set_off and texts[start] not in _GOES_ON
    if clause.act == "ticket":
        return clause.frame != ("ticket",) or (end - start > 1 and not texts[start][0].isdecimal())
    if clause.act != "say":
        # A search of the documents names nobody to whom a later step could refer.
        return clause.act != "knowledge" or (
            ":" not in texts[start:end] and not {"them", "him", "her"} & {*texts[end:]}
        )
    has_exception = any(slots.find("except", place) for place in range(start + 1, end))
    return not has_exception and _begins_message(clause, texts, start, end) and _ends_message(texts, start, end)


def _begins_message(clause: Clause, texts: list[str], start: int, end: int) -> bool:
    """Only where the words cannot be more about who gets it."""
    first, last_of_frame = texts[start], clause.frame[-1]
    if texts[start - 1] in _MAY_BEGIN_IT or (last_of_frame == "that" and _GOES_ON_PICKING.fullmatch(first)):
        return False
    if end - start == 1 and first in STOP:
        return False
    is_sentence = first in _BEGINS_A_SUBJECT and any(map(_VERB.fullmatch, texts[start + 2 : end]))
    return last_of_frame in _INTRODUCES_TEXT or is_sentence or bool(_BEGINS_A_MESSAGE.fullmatch(first))


def _ends_message(texts: list[str], start: int, end: int) -> bool:
    has_more = any(word[0].isalnum() and word not in ("and", "then") for word in texts[end:])
    return end == len(texts) or (texts[start - 1] != ":" and texts[end] in ("and", "then") and has_more)
