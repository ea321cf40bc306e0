from datetime import date, datetime

import pytest

from keepword.commitments.item import Event, Pin
from keepword.extraction.changes import Change, Deadline
from keepword.extraction.duplicates import is_same_action
from keepword.extraction.ledger import Ledger
from tests.builders import ZONE, chat

FRIDAY, MONDAY = Deadline("Friday", date(2026, 3, 20)), Deadline("Monday", date(2026, 3, 23))


def ledger_after(*steps, ledger=None):
    """A step is "Sender event", or that with the change's other fields."""
    ledger = ledger or Ledger("Dana")
    steps = [(step, {}) if isinstance(step, str) else step for step in steps]
    messages = chat(*(step.replace(" ", ": ") for step, _ in steps))
    for message, (_, fields) in zip(messages, steps, strict=True):
        fields = {"ref": "a", "action": "send the offer", "quote": "", "confidence": 0.9} | fields
        ledger.apply(Change(event=Event(message.text), message_id=message.id, **fields), {message.id: message}, {})
    return ledger


@pytest.mark.parametrize(
    ("steps", "party", "status"),
    [
        ("Me promised", "Me", "waiting"),
        ("Me requested", "Dana", "asked"),
        ("Me requested, Dana accepted", "Dana", "waiting"),
        ("Me requested, Me accepted", "Dana", "asked"),
        ("Me requested, Dana refused", "Dana", "refused"),
        ("Me requested, Dana refused, Tom accepted", "Tom", "waiting"),
        ("Me requested, Dana delivered", "Dana", "done"),
        ("Me requested, Me cancelled", "Dana", "refused"),
        ("Me suggested", "Me", "suggested"),
        ("Me suggested, Dana accepted", "Dana", "waiting"),
        ("Dana reported, Dana chased", "third party", "waiting"),
        ("Dana promised, Dana progressed", "Dana", "waiting"),
        ("Dana promised, Me received", "Dana", "done"),
        ("Dana promised, Dana delivered, Me progressed", "Dana", "waiting"),
        ("Dana promised, Me cancelled, Dana delivered", "Dana", "cancelled"),
    ],
)
def test_the_life_of_an_item(steps, party, status):
    [item] = ledger_after(*steps.split(", ")).items
    assert (item.party.name, item.status) == (party, status)


def test_a_new_date_moves_the_item_but_one_that_is_only_asked_for_does_not():
    opening = ("Me promised", {"deadline": FRIDAY})
    assert ledger_after(opening, ("Me rescheduled", {"deadline": MONDAY})).items[0].due == MONDAY.due
    assert ledger_after(opening, ("Dana chased", {"deadline": MONDAY})).items[0].due == FRIDAY.due


def test_a_new_time_keeps_the_day():
    at_five = Deadline("at 5", datetime(2026, 3, 16, 17, tzinfo=ZONE), time_only=True)
    [item] = ledger_after(("Me promised", {"deadline": FRIDAY}), ("Me rescheduled", {"deadline": at_five})).items
    assert item.due == datetime(2026, 3, 20, 17, tzinfo=ZONE)


def test_pinned_fields_stay():
    ledger = ledger_after(("Me promised", {"deadline": FRIDAY}))
    ledger.items[0].pins = {Pin.DUE, Pin.STATUS}
    [item] = ledger_after(("Me rescheduled", {"deadline": MONDAY}), "Me delivered", ledger=ledger).items
    assert (item.due, item.status) == (FRIDAY.due, "waiting")


@pytest.mark.parametrize(
    ("steps", "count"),
    [
        (["Me promised", ("Me promised", {"ref": "b"})], 1),
        (["Me requested", ("Dana promised", {"ref": "b"})], 1),
        (["Me promised", ("Dana promised", {"ref": "b"})], 2),
        (["Me promised", "Me delivered", ("Me promised", {"ref": "b"})], 2),
    ],
)
def test_an_open_action_of_the_same_party_is_not_added_twice(steps, count):
    assert len(ledger_after(*steps).items) == count


@pytest.mark.parametrize(
    ("new", "known", "same"),
    [
        ("Send you the payslips", "send the payslips", True),
        ("send the paysilps", "send the payslips", True),
        ("пратам понудата", "pratam ponudata", True),
        ("send the husband's payslips", "send the payslips", False),
        ("send the May invoice", "send the Mar invoice", False),
        ("pay invoice 1041", "pay invoice 1042", False),
        ("call the bank", "call the lawyer", False),
    ],
)
def test_near_duplicates(new, known, same):
    assert is_same_action(new, known) is same
