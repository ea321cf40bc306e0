"""Adds what a line says to what the customer has asked for so far."""

from dataclasses import replace
from datetime import datetime, timedelta

from keepword.business.profile import Profile
from keepword.language.dates.windows import Window
from keepword.reception.hearing import Heard, exactly
from keepword.reception.state import State

SHIFTS = ("earlier", "later", "other")
_A_LITTLE = timedelta(minutes=15)


def take_people(state: State, heard: Heard) -> None:
    wish = state.wish
    if heard.is_for_another and not wish.is_for_another and state.awaiting == "confirm":
        wish.patient = None
    wish.is_for_another |= heard.is_for_another or bool(heard.patient)
    # Asked who is coming, people answer with a bare name.
    is_patients = wish.is_for_another and state.awaiting in ("name", "confirm") and not heard.patient
    wish.patient = heard.patient or (heard.name if is_patients else None) or wish.patient
    state.name = (None if is_patients else heard.name) or state.name
    if heard.reference:
        wish.claimed_reference, wish.reference = heard.reference, None
    if heard.phone and wish.goal == "book":
        state.phone = heard.phone
    elif heard.phone:
        wish.claimed_phone = heard.phone


def take_service(state: State, heard: Heard, profile: Profile) -> None:
    wish, services, staff = state.wish, heard.services, heard.staff
    if heard.place is not None and state.awaiting == "service":
        services = _at(wish.candidates, heard.place)
    if heard.place is not None and state.awaiting == "staff":
        staff = _at(wish.candidates, heard.place)
    if len(services) > 1 and state.awaiting == "service":
        services = [one for one in services if one in wish.candidates] or services
    # "Not a cleaning, a filling."
    if len(services) > 1 and wish.service in services and (heard.answer == "no" or state.awaiting == "confirm"):
        services = [one for one in services if one != wish.service]
    is_aside = wish.service and not heard.service_words and (state.awaiting != "confirm" or heard.wanted)
    if wish.goal == "book" and services and wish.service not in services and not is_aside:
        wish.service, wish.candidates = (services[0], []) if len(services) == 1 else (None, services)
    if len(staff) > 1 and wish.service:
        staff = [one.id for one in profile.who_does(wish.service) if one.id in staff] or staff
    if staff and wish.staff not in staff:
        wish.staff = staff[0]
    elif state.awaiting == "staff" and not staff and (heard.intent == "any" or heard.answer == "yes"):
        wish.staff = None


def _at(options: list[str], place: int) -> list[str]:
    return [options[place]] if -len(options) <= place < len(options) else []


def take_time(state: State, heard: Heard, was_at: datetime | None) -> None:
    """`was_at` is the time of the appointment that is being moved."""
    wish, is_choosing = state.wish, state.awaiting in ("time", "confirm", "name")
    wanted = heard.wanted or (heard.old if wish.goal == "book" else [])
    if wish.slot and len(wanted) > 1:
        # In "I'm at work tomorrow, Friday instead", the day that stood is the reason.
        wanted = [one for one in wanted if not one.holds(wish.slot)] or wanted
    if heard.shift and (base := wish.slot or was_at):
        wanted = [exactly(base + heard.shift)]
    if heard.refused:
        known = _day_of(wish.slot) if wish.slot else Window()
        wish.avoided += [one.completed_by(known) if one.is_exact else one for one in heard.refused]
        wish.windows = [one for one in wish.windows if not any(_covers(refused, one) for refused in heard.refused)]
        if wish.slot and any(one.holds(wish.slot) for one in heard.refused) and not wanted:
            wish.windows, wish.slot = [_day_of(wish.slot)] * heard.refused[0].has_hours, None
    if heard.place is not None and is_choosing and wish.offered and not any(one.is_exact for one in wanted):
        among = [one for one in wish.offered if any(window.holds(one) for window in wanted)] or wish.offered
        wish.slot = among[heard.place] if heard.place < len(among) else None
    elif wanted:
        _take_windows(state, heard, wanted, was_at)
    elif heard.intent in SHIFTS and (wish.slot or wish.offered or was_at):
        _shift(state, heard.intent, [wish.slot] if wish.slot else wish.offered or [was_at] * bool(was_at))  # type: ignore[list-item]
    elif (
        state.awaiting == "time"
        and wish.offered
        and not heard.refused
        and (heard.answer == "yes" or heard.takes_any_time)
    ):
        wish.slot = wish.offered[0]
    elif heard.takes_any_time and state.awaiting != "staff" and (heard.intent != "any" or state.awaiting == "time"):
        wish.takes_any_time, wish.slot = True, None


def _day_of(moment: datetime) -> Window:
    return Window(moment.date(), moment.date())


def _covers(refused: Window, window: Window) -> bool:
    return not refused.has_hours and refused.first is not None and refused.first == window.first == window.last


def _take_windows(state: State, heard: Heard, wanted: list[Window], was_at: datetime | None) -> None:
    wish = state.wish
    if heard.is_bare_weekday and wish.windows:
        wanted = [_in_week_of(wish.windows[0], one) for one in wanted]
    if state.awaiting == "time" and wish.offered:
        fitting = [one for one in wish.offered if any(window.holds(one) for window in wanted)]
        is_repeated = (
            [one.completed_by(known) for one, known in zip(wanted, wish.windows, strict=False)] == wish.windows != []
        )
        names_one = len(fitting) == 1 and (wanted[0].is_exact or heard.answer == "yes")
        is_narrower = not wanted[0].first and wish.windows and wish.windows[0].first
        if fitting and (is_repeated or (names_one and not is_narrower)):
            wish.slot = fitting[0]
            return
    wish.windows = [one.completed_by(_known(state, heard, one, was_at)) for one in wanted]
    wish.takes_any_time, wish.slot = heard.takes_any_time, None
    # What is asked for by name is no longer avoided.
    wish.avoided = [one for one in wish.avoided if one in heard.refused]


def _in_week_of(period: Window, window: Window) -> Window:
    """After "next week", "Wednesday" is that week's."""
    if not (period.first and period.last and window.first and window.first == window.last):
        return window
    day = period.first + timedelta((window.first - period.first).days % 7)
    return replace(window, first=day, last=day) if period.first < period.last >= day else window


def _known(state: State, heard: Heard, window: Window, was_at: datetime | None) -> Window:
    """The day for "make it 3", and the hour for "Friday instead"."""
    wish = state.wish
    earlier = exactly(wish.slot) if wish.slot else wish.windows[0] if wish.windows else Window()
    if window.first:
        if heard.keeps_time and was_at and not wish.slot:
            return exactly(was_at)
        is_kept = heard.keeps_time or wish.slot or not earlier.first
        return earlier if is_kept and window.first == window.last and not heard.takes_any_time else Window()
    if heard.keeps_day and (same := wish.slot or was_at):
        return _day_of(same)
    days = {one.date() for one in wish.offered}
    if not wish.slot and wish.windows and state.awaiting == "time":
        matching = [one for one in wish.offered if window.holds(one)]
        if matching or len(days) == 1:
            return _day_of((matching or wish.offered)[0])
    return earlier if earlier.first or not was_at else _day_of(was_at)


def _shift(state: State, direction: str, shown: list[datetime]) -> None:
    wish, day = state.wish, _day_of(shown[0] if direction == "earlier" else shown[-1])
    wish.avoided += map(exactly, shown)
    if direction == "earlier":
        wish.windows = [replace(day, end=(shown[0] - _A_LITTLE).time())]
    elif direction == "later":
        wish.windows = [replace(day, start=(shown[-1] + _A_LITTLE).time())]
    else:
        first = shown[-1].date() + timedelta(1)
        wish.windows = [Window(first, first + timedelta(30))]
    wish.slot, wish.takes_any_time = None, False
