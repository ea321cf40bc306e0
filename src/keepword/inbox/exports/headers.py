"""The date and time in front of each message: one grammar for every phone, and one date order for each file."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from enum import StrEnum
from itertools import groupby, pairwise

import jdatetime

from keepword.language.spelling import DIRECTION_MARKS

_MORNING = "am pd vorm прет претпл ص قظ قبلازظهر לפנהצ 上午 凌晨 清晨 早上 午前 오전"
_AFTERNOON = "pm md nachm попл م بظ بعدازظهر אחהצ 中午 下午 傍晚 晚上 午後 오후"
_IS_AFTERNOON = dict.fromkeys(_MORNING.split(), False) | dict.fromkeys(_AFTERNOON.split(), True)
_FAR_EASTERN = re.compile("[\u3040-\ud7af]")
_NOT_LETTERS = re.compile(r"[\W\d_]+")
_GAP = rf"[\s{DIRECTION_MARKS}]{{0,4}}"
_HEADER = re.compile(
    rf"""{_GAP} (?P<bracket>\[)? {_GAP}
    (?P<a>\d{{1,4}}) {_GAP} (?P<sign>[./-]) {_GAP} (?P<b>\d\d?) {_GAP} (?P=sign) {_GAP} (?P<c>\d{{1,4}})
    (?P<between>[^\d\[\]:]{{1,14}}?)
    (?P<hour>\d\d?) [:.] (?P<minute>\d\d) (?: [:.] (?P<second>\d\d) )?
    (?: {_GAP} (?P<half> [^\W\d] (?:\.\s?[^\W\d])? [^\s\d\]:–-]{{0,10}}? ) )?? {_GAP}
    (?P<end> (?(bracket) \] | (?: [-–] (?=\s|$) | : (?=\s) ) ) )""",
    re.VERBOSE,
)
_HEADER_WITH_NO_END = re.compile(
    _HEADER.pattern[: _HEADER.pattern.index("(?: [:.] (?P<second>")]
    + r"[:.] (?P<second>\d\d) (?: \s (?P<half>[AaPp]\.?\s?[Mm]\.?) )? (?P<end>)(?=\s)",
    re.VERBOSE,
)


class DateOrder(StrEnum):
    DMY = "dmy"
    MDY = "mdy"
    YMD = "ymd"


@dataclass(frozen=True, slots=True)
class Header:
    numbers: tuple[int, int, int]
    time: time
    length: int
    frame: str
    punctuation: str
    year_first: bool
    looks_american: bool

    def moment(self, order: DateOrder) -> datetime | None:
        """None where this order gives no real date."""
        year, month, day = (self.numbers[order.index(letter)] for letter in "ymd")
        try:
            if 1388 <= year <= 1480:
                return datetime.combine(jdatetime.date(year, month, day).togregorian(), self.time)
            year += 2000 * (year < 100)
            return datetime.combine(date(year, month, day), self.time) if 1970 <= year < 2100 else None
        except ValueError:
            return None


def read_header(line: str) -> Header | None:
    for pattern in (_HEADER, _HEADER_WITH_NO_END):
        if (found := pattern.match(line)) and (header := _header(found)):
            return header
    return None


def has_header(line: str) -> bool:
    return read_header(line) is not None


def _header(found: re.Match[str]) -> Header | None:
    hour, minute, second = int(found["hour"]), int(found["minute"]), int(found["second"] or 0)
    word_before, word_after = (_NOT_LETTERS.sub("", found[name] or "").lower() for name in ("between", "half"))
    if word_after and word_after not in _IS_AFTERNOON:
        return None
    afternoon = _IS_AFTERNOON.get(word_after or word_before)
    if afternoon is not None and hour <= 12 and not (word_before == "中午" and hour == 11):
        hour = hour % 12 + 12 * afternoon
    if hour > 24 or minute > 59 or second > 59:
        return None
    return Header(
        numbers=(int(found["a"]), int(found["b"]), int(found["c"])),
        time=time(hour % 24, minute, second),
        length=found.end(),
        frame=found["end"].replace("–", "-"),
        punctuation=found["sign"] + "," * ("," in found["between"]),
        year_first=len(found["a"]) == 4 or (len(found["c"]) < 4 and bool(_FAR_EASTERN.search(word_before))),
        looks_american=found["sign"] == "/" and len(found["c"]) == 2 and (found["half"] or "").isupper(),
    )


def possible_orders(headers: Sequence[Header]) -> list[DateOrder]:
    """The orders that fit the file best, the likeliest first. More than one means that the file cannot settle it."""
    if headers[0].year_first:
        return [DateOrder.YMD]
    orders = [DateOrder.DMY, DateOrder.MDY]
    if headers[0].looks_american:
        orders.reverse()
    days = [next(same_day) for _, same_day in groupby(headers, key=lambda header: header.numbers)]
    readings = {order: [day.moment(order) for day in days] for order in orders}

    def misfit(order: DateOrder) -> tuple[int, bool, int]:
        real = [moment for moment in readings[order] if moment]
        # No region writes the month first with dots.
        unheard_of = order is DateOrder.MDY and headers[0].punctuation.startswith(".")
        return len(days) - len(real), unheard_of, sum(later < earlier for earlier, later in pairwise(real))

    best = [order for order in orders if misfit(order) == min(map(misfit, orders))]
    return best[:1] if readings[DateOrder.DMY] == readings[DateOrder.MDY] else best
