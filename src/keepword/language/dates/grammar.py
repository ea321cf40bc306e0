"""The rules that each read one part of a date phrase, such as "next Friday" or "at 5", into slots."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from keepword.language.dates.lexicon import Lexicon, Symbol

Slots = dict[str, Any]
Reader = Callable[[Slots], Slots | None]

_SHIFTS = {"next": 1, "coming": 1, "past": -1, "this": 0}
_COUNTED_FROM = {"after", "counted_from", "before", "beforehand"}
_WHICH = "this|coming|next|past"


@dataclass(frozen=True)
class _Rule:
    """A pattern is a row of `kind|kind` elements; `?` makes one optional and `=name` names its value."""

    elements: tuple[tuple[tuple[str, ...], bool, str], ...]
    read: Reader
    weak: bool

    def can_start_with(self, meanings: frozenset[str]) -> bool:
        required = next(index for index, (_, optional, _) in enumerate(self.elements) if not optional)
        return any(meanings.intersection(kinds) for kinds, _, _ in self.elements[: required + 1])

    def match(self, symbols: list[Symbol], index: int, element: int = 0) -> tuple[int, Slots] | None:
        if element == len(self.elements):
            return index, {}
        kinds, optional, name = self.elements[element]
        if index < len(symbols):
            meanings = symbols[index].meanings
            kind = next((kind for kind in kinds if kind in meanings), None)
            if kind and (rest := self.match(symbols, index + 1, element + 1)):
                return rest[0], {name or kind: meanings[kind], **rest[1]}
        return self.match(symbols, index, element + 1) if optional else None


@dataclass
class Part:
    """`weak` parts, such as a bare number, are a date only in the right company."""

    slots: Slots
    first: int
    stop: int
    weak: bool


_RULES: list[_Rule] = []


def _rule(pattern: str, read: Reader, *, weak: bool = False) -> None:
    elements = []
    for element in pattern.split():
        kinds, _, name = element.rstrip("?").partition("=")
        elements.append((tuple(kinds.split("|")), element.endswith("?"), name))
    _RULES.append(_Rule(tuple(elements), read, weak))


@cache
def _rules_starting_with(kinds: frozenset[str]) -> list[_Rule]:
    return [rule for rule in _RULES if rule.can_start_with(kinds)]


def _only(found: Slots, *keys: str) -> Slots:
    return {key: found[key] for key in keys if key in found}


def _shift(found: Slots) -> int:
    return next((shift for kind, shift in _SHIFTS.items() if kind in found), 0)


def _weekday(found: Slots) -> Slots:
    return {"weekday": found["weekday"], "which": next((kind for kind in _SHIFTS if kind in found), None)}


def _weekend(found: Slots) -> Slots:
    return {"weekend": 0 if "coming" in found else _shift(found)}


def _period(found: Slots) -> Slots | None:
    slots = _only(found, "edge")
    if found["unit"] == "day":
        # "End of day" names no day itself, which leaves room for "end of day tomorrow".
        return slots | ({} if slots and not found.keys() & _SHIFTS else {"offset": _shift(found)})
    if found["unit"] in ("week", "month", "quarter", "year"):
        return slots | {"period": (found["unit"], _shift(found) + ("again" in found))}
    return None


def _last_day(found: Slots) -> Slots | None:
    return _period(found | {"edge": "end"}) if found["day"] == "day" != found["unit"] else None


def _day_of_month(found: Slots) -> Slots | None:
    if not 1 <= found["n"] <= 31 or not 1 <= found.get("last_day", 1) <= 31 or found.get("unit", "day") != "day":
        return None
    return {"day": found["n"]} | _only(found, "month", "year", "last_day")


def _days_from_month(found: Slots) -> Slots | None:
    """The month of a range is that of its last day, which in "March 30-2" is April."""
    return _day_of_month(found | {"month": found["month"] % 12 + 1} if found["last_day"] < found["n"] else found)


def _day_of_this_month(found: Slots) -> Slots | None:
    is_month = found["unit"] == "month" and found.keys() & {"of", "this"}
    return _day_of_month(_only(found, "n")) if is_month else None


def _duration(found: Slots) -> Slots | None:
    count = (found.get("upper") or found.get("count") or 1) + 0.5 * ("half" in found)
    if "to" in found and "upper" not in found:
        return None
    if count > 999 or (found["unit"] == "second" and "count" not in found):
        return None
    parts = [(count, "workday" if "business" in found and found["unit"] == "day" else found["unit"])]
    if "second_unit" in found:
        parts.append((found["second_count"], found["second_unit"]))
    sign = -1 if found.keys() & {"ago", "before", "beforehand"} else 1
    slots: Slots = {"duration": [(sign * amount, unit) for amount, unit in parts]}
    return slots | ({"counted_from": True} if found.keys() & _COUNTED_FROM else {})


def _weeks_from_day(found: Slots) -> Slots | None:
    """As in "a week today"."""
    return {"duration": [(found["count"] * 7 + found["day"], "day")]} if found["unit"] == "week" else None


def _clock(found: Slots) -> Slots | None:
    hour, minute, exact = found.get("clock") or found.get("dotted_clock") or (found["hour"], 0, False)
    minute += found.get("minute", 0) + 30 * ("half" in found) + 15 * ("quarter" in found)
    if hour > 24 or minute > 59:
        return None
    return {"clock": (hour, minute, exact)} | _only(found, "ampm", "part")


def _minutes_to(found: Slots) -> Slots | None:
    minutes = found.get("minute", 30 if "half" in found else 15)
    if not 1 <= found["hour"] <= 24 or minutes not in (5, 10, 15, 20, 25, 30):
        return None
    return {"clock": (found["hour"] - 1 or 12, 60 - minutes, False)} | _only(found, "ampm")


def _nth(found: Slots) -> Slots | None:
    nth = found.get("ordinal", -1)
    if found.get("unit", "week") not in ("week", "day") or nth > (31 if found.get("unit") == "day" else 5):
        return None
    if "business" in found:
        return {"workday": nth}
    if found.get("unit") == "day":
        return {"day": nth}
    return {"nth": nth} | ({"weekday": found["weekday"]} if "weekday" in found else {"nth_week": True})


def _is_day(read: Reader) -> Reader:
    return lambda found: read(found) if found["unit"] == "day" else None


_N = "ordinal|number=n"
_AMOUNT = "count to|or? count=upper? more? business? unit of? business? and? half?"

# Of two rules that take the same words, the earlier one wins.
_rule("day", lambda found: {"offset": found["day"]})
_rule("edge of? the? day", lambda found: {"offset": found["day"], "edge": found["edge"]})
_rule(f"{_WHICH} the? unit {_WHICH}?", _period)
_rule("in|for the unit", lambda found: _duration(found) if found["unit"] == "hour" else _period(found))
_rule("next=again next unit", _period)
_rule(f"unit of? {_WHICH}", _period)
_rule(f"edge of|in? the? {_WHICH}? unit of? {_WHICH}?", _period)
_rule(f"edge of? the? {_WHICH}? weekday", lambda found: _weekday(found) | {"edge": found["edge"]})
_rule(f"{_WHICH}? weekday", _weekday)
_rule(f"weekday of? {_WHICH}", _weekday)
_rule("weekday after next", _weekday)
_rule(f"unit the? weekday {_WHICH}?", _is_day(_weekday))
_rule(f"{_WHICH}? weekend", _weekend)
_rule(f"weekend of? {_WHICH}", _weekend)
_rule("next? holiday year?", lambda found: _only(found, "holiday", "year"))
_rule("ordinal|last next? business unit", _nth)
_rule("unit of? ordinal|last of? business", _nth)
_rule("unit business the? ordinal|last", _nth)
_rule("next business unit", _is_day(lambda _: {"duration": [(1, "workday")]}))
_rule("unit business next", _is_day(lambda _: {"duration": [(1, "workday")]}))
_rule(f"{_N} unit? of? the? month year?", _day_of_month)
_rule(f"{_N} to|and the? ordinal|number=last_day of? month year?", _day_of_month)
_rule(f"month the? {_N} year?", _day_of_month)
_rule(f"month {_N} to ordinal|number=last_day year?", _days_from_month)
_rule(f"year month {_N}", _day_of_month)
_rule("ordinal|last weekday|unit", _nth, weak=True)
_rule("weekday|unit of? last", _nth, weak=True)
_rule("unit of|the ordinal", _nth, weak=True)
_rule("edge of? month year?", lambda found: _only(found, "edge", "month", "year"))
_rule("month year", lambda found: {"month": found["month"], "year": found["year"]})
_rule("next? month", lambda found: {"month": found["month"]}, weak=True)
_rule("numeric_date", lambda found: {"numeric": found["numeric_date"]})
_rule(f"in about? about? {_AMOUNT} later?", _duration)
_rule("next count business? unit", _duration)
_rule("in about? count unit and? count=second_count unit=second_unit", _duration)
_rule("in about? unit business? and? half?", _duration)
_rule(f"{_AMOUNT} later|ago", _duration)
_rule("count unit day", _weeks_from_day)
_rule("unit later", _duration, weak=True)
_rule("count unit count=second_count unit=second_unit later", _duration)
_rule(f"{_AMOUNT} after|counted_from|before|beforehand", _duration, weak=True)
_rule("unit after|before|beforehand", _is_day(_duration), weak=True)
_rule(f"last unit=day of the? {_WHICH}? unit", _last_day)
_rule("clock ampm? oclock?", _clock)
_rule("dotted_clock ampm|oclock", _clock)
_rule("number=hour spelled=minute? ampm", _clock)
_rule("at|by about? number=hour oclock and? half?", _clock)
_rule("at|by at? about? number=hour and half|quarter ampm?", _clock)
_rule("number=hour and number=minute part", _clock)
_rule(
    "at number=hour and number=minute oclock?",
    lambda found: _clock(found) if found["minute"] in range(10, 60, 5) else None,
)
_rule(
    "at number=minute to number=hour",
    lambda found: _minutes_to(found) if found["hour"] < min(found["minute"], 13) else None,
)
_rule("number=hour and half|quarter", _clock, weak=True)
_rule("half|quarter after number=hour ampm?", _clock)
_rule("spelled=minute after number=hour ampm?", _clock, weak=True)
_rule("quarter to number|named_hour=hour ampm?", _minutes_to)
_rule("spelled=minute to named_hour=hour", _minutes_to)
_rule("number=hour minus quarter", _minutes_to)
_rule("number=hour minus number=minute", _minutes_to, weak=True)
_rule("half number=hour", lambda found: (_minutes_to if found["half_is_before"] else _clock)(found), weak=True)
_rule("number=hour oclock", _clock, weak=True)
_rule("edge? this? part", lambda found: {"part": found["part"]} | ({"offset": 0} if "this" in found else {}))
_rule("numeric_day year?", lambda found: {"numeric": found["numeric_day"], "or_clock": found["dotted"]}, weak=True)
_rule(f"{_N} unit of the? unit=whole", lambda found: _day_of_month(found) if found["whole"] == "month" else None)
_rule(f"{_N} of? the? this? unit", _day_of_this_month)
_rule(_AMOUNT, _duration, weak=True)
_rule("ordinal=n", _day_of_month, weak=True)
_rule("spelled=hour spelled=minute", _clock, weak=True)
_rule("number", lambda found: {"bare": found["number"]} if found["number"] <= 31 else None, weak=True)
_rule("year", lambda found: {"year": found["year"]}, weak=True)


def parts_of(symbols: list[Symbol], lexicon: Lexicon) -> Iterator[Part]:
    """From left to right, the longest part at each place."""
    index = 0
    while index < len(symbols):
        best: Part | None = None
        meanings = symbols[index].meanings
        for rule in _rules_starting_with(frozenset(meanings)):
            match = rule.match(symbols, index)
            if not match or (best and match[0] <= best.stop):
                continue
            stop, found = match
            found |= {"half_is_before": lexicon.half_is_before, "dotted": meanings.get("dotted_clock")}
            if (slots := rule.read(found)) is not None:
                best = Part(slots, index, stop, rule.weak or (stop - index == 1 and symbols[index].weak))
        if best:
            yield best
        index = best.stop if best else index + 1
