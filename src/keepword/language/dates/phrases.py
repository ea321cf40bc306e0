"""Joins neighbouring parts into whole phrases, and decides what a bare number is from its company."""

from dataclasses import dataclass

from keepword.language.dates.grammar import Part, Slots, parts_of
from keepword.language.dates.lexicon import Lexicon, Symbol

DAY_SLOTS = frozenset({"offset", "weekday", "day", "month", "period", "weekend", "numeric", "holiday", "workday"})
_PREPOSITIONS = frozenset({"by", "at", "on", "for", "from", "in", "to", "after", "before"})
_GLUE = _PREPOSITIONS | {"of", "the", "about"}
_CLASHES = (
    *({"offset", other} for other in ("weekday", "day", "month", "period", "weekend", "numeric", "holiday")),
    *({"numeric", other} for other in ("day", "month", "period", "holiday", "weekend")),
    {"weekday", "weekend"},
    {"holiday", "day"},
)


@dataclass
class Phrase:
    """`lead` holds the meanings of the small words in front, and `clock_lead` of those before its time of day.

    `until` is the other end of a range, and `rest` a piece of this phrase that stands a few words further on.
    """

    slots: Slots
    first: int
    stop: int
    lead: frozenset[str]
    sure: bool
    until: "Phrase | None" = None
    rest: "Phrase | None" = None
    clock_lead: frozenset[str] = frozenset()


def phrases_of(symbols: list[Symbol], lexicon: Lexicon) -> list[Phrase]:
    phrases: list[Phrase] = []
    parts = [part for part in parts_of(symbols, lexicon) if not _is_quantity(part, symbols)]
    for part, following in zip(parts, [*parts[1:], None], strict=False):
        current = phrases[-1] if phrases else None
        first = _lead_start(symbols, part.first, (current.rest or current).stop if current else 0)
        lead = frozenset(kind for symbol in symbols[first : part.first] for kind in symbol.meanings)
        neighbour = current if current and first == current.stop and not _new_sentence(symbols, first) else None
        # In "the rent for March by Friday", the month only says which rent.
        if neighbour and neighbour.slots.keys() == {"month"} and not neighbour.sure:
            neighbour = None if "by" in lead or part.slots.get("period", ("",))[0] == "week" else neighbour
        slots = _settle(part, lead, neighbour, following, symbols)
        if slots is None:
            continue
        phrase = Phrase(slots, first, part.stop, lead, not part.weak or _supported(part, slots, lead, symbols))
        if "clock" in slots:
            phrase.clock_lead = lead
            if current and "clock" not in current.slots:
                current.clock_lead = lead
        if neighbour and _is_range(neighbour, phrase):
            neighbour.until, neighbour.stop = phrase, phrase.stop
            neighbour.sure |= phrase.sure
        elif neighbour and _can_join(neighbour, phrase):
            neighbour.slots |= slots
            neighbour.stop, neighbour.sure = part.stop, True
        elif neighbour and neighbour.until and _can_join(neighbour.until, phrase):
            neighbour.until.slots |= slots
            neighbour.stop, neighbour.sure = part.stop, True
        elif (
            current and part.first == current.stop + 1 and "or" in symbols[current.stop].meanings and not current.until
        ):
            current.until, current.stop = phrase, phrase.stop
        elif current and _completes(current, phrase, symbols):
            current.slots |= slots
            current.rest = phrase
        else:
            phrases.append(phrase)
    return [phrase for phrase in phrases if phrase.slots.keys() - {"year", "nth", "nth_week"}]


def _is_quantity(part: Part, symbols: list[Symbol]) -> bool:
    return "count" in symbols[part.stop - 1].meanings and "counted" in _meanings_at(symbols, part.stop)


def _completes(phrase: Phrase, other: Phrase, symbols: list[Symbol]) -> bool:
    """Whether a phrase a few words on supplies what this one lacks: "tomorrow I will call you at 10"."""
    between = symbols[phrase.stop : other.first]
    if len(between) > 4 or any(symbol.meanings.keys() & {"sign", "and", "or"} for symbol in between):
        return False
    if phrase.until or phrase.rest or not (phrase.sure and other.sure and _can_join(phrase, other)):
        return False
    if any(_new_sentence(symbols, index) for index in range(phrase.stop, other.first + 1)):
        return False
    mine, theirs = phrase.slots.keys() & (DAY_SLOTS | {"duration"}), other.slots.keys() & (DAY_SLOTS | {"duration"})
    return bool(mine) != bool(theirs) or (mine == {"period"} and theirs == {"weekday"})


def _meanings_at(symbols: list[Symbol], index: int) -> Slots:
    return symbols[index].meanings if index < len(symbols) else {"sign": True}


def _ends_clause(symbols: list[Symbol], stop: int) -> bool:
    return bool(_meanings_at(symbols, stop).keys() & {"sign", "or"}) or symbols[stop].after_sign in (",", ".")


def _new_sentence(symbols: list[Symbol], index: int) -> bool:
    previous = symbols[index - 1]
    return symbols[index].after_sign == "." and previous.end - previous.start > 4 and "month" not in previous.meanings


def _lead_start(symbols: list[Symbol], index: int, floor: int) -> int:
    limit = max(floor, index - 3)
    while index > limit and symbols[index - 1].meanings.keys() & _GLUE:
        index -= 1
    return index


def _settle(
    part: Part, lead: frozenset[str], neighbour: Phrase | None, following: Part | None, symbols: list[Symbol]
) -> Slots | None:
    """The part's slots, with a number read as an hour or as a day of the month."""
    slots = dict(part.slots)
    before = neighbour.slots if neighbour else {}
    after = following.slots if following and _lead_start(symbols, following.first, part.stop) == part.stop else {}
    company = (before.keys() | after.keys()) & (DAY_SLOTS | {"part"})
    day_is_known = bool(company - {"weekday", "period"})

    if clock := slots.pop("or_clock", None):
        first, second = slots["numeric"][:2]
        no_date = not (1 <= second <= 12 and first >= 1) and (not 1 <= first <= 12 or second == 0 or "at" in lead)
        if day_is_known or no_date or ("at" in lead and (company or "on" not in lead)):
            return {"clock": clock}

    number = slots.get("bare") if part.weak else None
    if "day" in slots and part.weak and "number" in symbols[part.first].meanings and (day_is_known or "at" in lead):
        number = slots["day"]  # The dot after it ended the sentence.
    if number is None:
        return slots
    if "spelled" in symbols[part.first].meanings and not (lead & {"at", "by"} or company):
        return None
    as_day, as_hour = ({"day": number} if number else None), ({"clock": (number, 0, False)} if number <= 24 else None)
    if "the" in lead or (lead & {"on", "at"} == {"on"} and not day_is_known):
        return as_day
    if "part" in company or "clock" in before or (lead & {"at", "by", "after", "from"} and company):
        return as_hour or as_day
    if lead & {"at", "by", "after", "from", "to"} or ("for" in lead and company):
        return as_day if number > 12 and ("at" not in lead or "on" in lead) else as_hour
    if before.keys() & DAY_SLOTS and (_ends_clause(symbols, part.stop) or after):
        return as_day if number > 12 and not day_is_known else as_hour
    return None


def _supported(part: Part, slots: Slots, lead: frozenset[str], symbols: list[Symbol]) -> bool:
    """Whether a weak part, standing alone, is a date."""
    ends_clause = _ends_clause(symbols, part.stop)
    if "duration" in slots or "nth" in slots:
        return False
    if "weekday" in slots:
        return bool(lead & {"by", "on", "at"}) or ((ends_clause or bool(lead & _PREPOSITIONS)) and "the" not in lead)
    if "part" in slots or "month" in slots:
        return bool(lead & _PREPOSITIONS)
    if "numeric" in slots:
        return bool(lead & _PREPOSITIONS) or (ends_clause and not symbols[part.first].meanings.keys() & {"count"})
    if "spelled" in symbols[part.first].meanings and "weekday" not in slots and not ends_clause:
        return False
    return bool(lead & {"by", "at", "on"}) or (bool(lead) and ends_clause)


def _is_range(start: Phrase, end: Phrase) -> bool:
    same_kind = bool(start.slots.keys() & end.slots.keys() & {"clock", "part"}) or (
        bool(start.slots.keys() & DAY_SLOTS) and bool(end.slots.keys() & DAY_SLOTS)
    )
    return not start.until and same_kind and ("dash" in end.lead or ("to" in end.lead and not _can_join(start, end)))


def _can_join(phrase: Phrase, other: Phrase) -> bool:
    mine, theirs = phrase.slots.keys(), other.slots.keys()
    if mine & theirs or any(len(pair & mine) == 1 and pair <= mine | theirs for pair in _CLASHES):
        return False
    if "duration" in mine | theirs and not (phrase.sure and other.sure):
        return "counted_from" in mine and bool(theirs & DAY_SLOTS)
    return "from" not in other.lead or bool(theirs & {"clock"})
