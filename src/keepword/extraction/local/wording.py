"""The writer's own words for an action, and for the outside party that owes it."""

import re

from keepword.extraction.local.clause import Clause
from keepword.extraction.local.reader import without_dates
from keepword.extraction.local.splitter import Splitter
from keepword.language.spelling import fold, tokens
from keepword.language.vocabulary import CLOSERS, GREETINGS, OPENERS, OUTSIDE_PARTIES, Phrases, content_words

_HEBREW_PREFIXES = "והשלמב"
# Taking the deadline out of "ומחר אשלח" leaves its "and" standing alone.
_STRANDED_PREFIX = re.compile(r"^\s*(?:וש|ו|ש)\s+|(?<!\S)(וש|ו|ש)\s+")
_ADDRESS = re.compile(r"\s*(\w+)(?: [\w.]+){0,2} ?[,!]")


def action_of(clause: Clause, splitter: Splitter) -> str:
    """The clause less its greeting, its "I'll" and its deadline, as long as something is left."""
    start, stop = splitter.core(clause.text)
    undated = without_dates(clause.text, [clause.deadline] if clause.deadline else [])
    core, whole = _trimmed(undated[start:stop]), _trimmed(undated)
    # "Send it" alone says little, and then the rest of the clause usually names the thing.
    if len(content_words(core)) >= min(2, len(content_words(whole))) > 0:
        return core
    return whole if content_words(whole) else clause.text


def _trimmed(text: str) -> str:
    text = _STRANDED_PREFIX.sub(r"\1", text)
    if (address := _ADDRESS.match(text)) and fold(address[1]) in GREETINGS:
        text = text[address.end() :]
    words = [token for token in tokens(text) if token[0][0].isalnum()]
    while size := _edge([fold(word[0]) for word in words[:3]], OPENERS):
        del words[:size]
    while size := _edge([fold(word[0]) for word in words[-1:]], CLOSERS):
        del words[-size:]
    if not words:
        return ""
    stop = words[-1].end()
    stop += text[stop : stop + 1] in tuple(")%₪€$£'׳")
    start = words[0].start()
    start -= text[start - 1 : start] in tuple("₪€$£")
    return " ".join(text[start:stop].split()).replace(" ,", ",")


def _edge(words: list[str], phrases: Phrases) -> int:
    return next((size for size in range(len(words), 0, -1) if tuple(words[:size]) in phrases), 0)


def outside_party_of(*texts: str) -> str | None:
    for token in (token[0] for text in texts for token in tokens(text)):
        word = fold(token)
        for cut in range(3):
            stem = next((stem for stem in OUTSIDE_PARTIES if word.startswith(stem, cut)), None)
            if stem and (len(stem) > 3 or len(word) - cut - len(stem) <= 2):
                return token[1:] if cut == 2 or word[:cut].strip("ה") else token
            if word[cut : cut + 1] not in tuple(_HEBREW_PREFIXES):
                break
    return None
