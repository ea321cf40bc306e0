"""The days and times in a customer's line, each with its role: wanted, refused, or that of an appointment."""

import re
from dataclasses import replace

from keepword.language.dates import DatePhrase, find_phrases
from keepword.language.turns import Marked

ROLES = ("when", "not", "old")
_AT = {"en": "at", "he": "בשעה", "mk": "во", "sq": "në orën", "sr": "u"}
_HOUR = re.compile(r"([01]?\d|2[0-3])(?:[.,]?([0-5][05]))?")
# How strongly the words must look like a time of the dialogue: for a sure phrase, a doubtful one, and a bare number.
_SURE_ABOVE, _DOUBTFUL_ABOVE, _BARE_ABOVE = 0.2, 0.5, 0.5
_ALONE_ABOVE = 0.97
_WORDS_OF_AN_ANSWER = 7


def times_in(marked: Marked, language: str, *, is_expected: bool) -> list[tuple[str, DatePhrase]]:
    """`is_expected` says that a time was asked for, so that a short line's "3" is one."""
    chance = marked.chance(*ROLES)
    lenience = 0.3 if is_expected and len(marked.places) <= _WORDS_OF_AN_ANSWER else 1.0
    found, used = [], set()
    for phrase in marked.phrases:
        inside = marked.within(phrase.spans)
        is_bare_month = phrase.shape == "month" and not phrase.parsed.lead
        if (
            inside
            and not is_bare_month
            and chance[inside].max() > (_SURE_ABOVE if phrase.sure else _DOUBTFUL_ABOVE) * lenience
        ):
            found.append(phrase)
        if phrase in found or phrase.sure:
            used.update(inside)
    bare_above = _BARE_ABOVE * lenience if found or is_expected else _ALONE_ABOVE
    for index in range(len(marked.places)):
        is_terse_answer = is_expected and not found and len(marked.places) <= 4 and marked.tokens[index][0].isdecimal()
        is_likely = index not in used and (chance[index] > bare_above or is_terse_answer)
        if is_likely and (hour := _as_hour(marked, index, language)) and used.isdisjoint(marked.within(hour.spans)):
            found.append(hour)
            used.update(marked.within(hour.spans))

    def role(phrase: DatePhrase) -> str:
        return max(ROLES, key=lambda name: float(marked.chance(name)[marked.within(phrase.spans)].sum()))

    return [(role(phrase), phrase) for phrase in sorted(found, key=lambda phrase: phrase.spans)]


def _as_hour(marked: Marked, index: int, language: str) -> DatePhrase | None:
    """The words from this one on, read as if "at" stood before them."""
    start, stop = marked.places[index]
    word = marked.text[start:stop]
    written = f"{digits[1]}:{digits[2]}" if (digits := _HOUR.fullmatch(word)) and digits[2] else word
    lead, rest = f"{_AT[language]} {written}", marked.text[stop : stop + 24]
    phrase = next(iter(find_phrases(lead + rest, language)), None)
    if phrase is None or phrase.spans[0][0] >= len(lead) or "clock" not in phrase.parsed.slots:
        return None
    if phrase.names_day:
        return _as_hour(replace(marked, text=marked.text[:stop]), index, language) if rest else None
    end = stop + max(phrase.spans[0][1] - len(lead), 0)
    return replace(phrase, text=marked.text[start:end], spans=((start, end),), sure=True)
