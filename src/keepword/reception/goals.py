"""Decides whether the customer wants to book, move, cancel or look up, from the line and from their diary."""

from collections.abc import Callable
from typing import cast

from keepword.reception.hearing import ACTS, Heard
from keepword.reception.state import Goal, State
from keepword.reception.wishes import SHIFTS

_ABOUT_EXISTING = ("move", "cancel", "lookup")
_SURE, _LIKELY = 0.75, 0.45


def goal_of(heard: Heard, state: State, has_appointments: Callable[[], bool]) -> Goal | None:
    asked = cast(Goal, max(ACTS, key=heard.chance)) if heard.chance(*ACTS) > _LIKELY or heard.intent == "book" else None
    if asked in _ABOUT_EXISTING and heard.chance(*_ABOUT_EXISTING) < _SURE and not has_appointments():
        asked = None
    if state.wish.goal:
        return _in_mid_dialogue(heard, state, asked, has_appointments)
    changes_last = (heard.wanted or heard.shift) and not (heard.services or heard.is_for_another or heard.old)
    if state.last_booked and changes_last and asked is None and heard.answer == "no":
        return "move"
    if asked:
        return asked
    if heard.reference:
        return "move" if heard.wanted else "lookup"
    if heard.shift and has_appointments():
        return "move"
    if heard.intent not in ("detail", "question", "soonest", "any", *SHIFTS, *ACTS):
        return None
    if (
        heard.refused or heard.keeps_day or heard.intent in SHIFTS or (heard.old and heard.wanted)
    ) and has_appointments():
        return "move"
    is_clear = (
        heard.services
        or heard.staff
        or heard.intent == "soonest"
        or not has_appointments()
        or heard.chance("detail", "book") > _SURE
    )
    return "book" if is_clear and (heard.wanted or heard.services or heard.staff or heard.intent == "soonest") else None


def _in_mid_dialogue(
    heard: Heard, state: State, asked: Goal | None, has_appointments: Callable[[], bool]
) -> Goal | None:
    current, is_reading_back = state.wish.goal, state.awaiting == "confirm"
    if current == "book":
        # "Move it to 3" and "cancel that" are then about the new one.
        is_about_new = is_reading_back and not heard.old
        is_other = asked in _ABOUT_EXISTING and heard.chance(*_ABOUT_EXISTING) > (
            _SURE if state.wish.service else _LIKELY
        )
        return asked if is_other and (asked == "lookup" or (not is_about_new and has_appointments())) else current
    is_new_one = asked == "book" or (heard.services and heard.wanted and asked is None)
    if is_new_one and not (heard.reference or state.wish.reference or has_appointments()):
        return "book"
    if asked == "book":
        # "Book me in on Friday instead."
        return "move" if heard.wanted or current == "move" else asked if heard.chance(asked) > _SURE else current
    return asked if asked and heard.chance(asked) > (_SURE if is_reading_back else _LIKELY) else current
