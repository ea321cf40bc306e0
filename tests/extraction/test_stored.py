import random
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest

from keepword.commitments import by_hand
from keepword.commitments.item import COMMITTED, Status
from keepword.commitments.listing import View, list_items
from keepword.evals.cases import read_cases
from keepword.evals.threads import ThreadCase
from keepword.extraction.reading import read_whole
from tests.builders import CALENDAR, MONDAY, export

NOW = MONDAY + timedelta(days=3)
OFFER = "Me: I'll send the offer on Wednesday"


@pytest.fixture
def bring(app, business):
    def bring(export, now=NOW):
        app.store(business, [export])
        app.read_unread(business, now)

    return bring


@pytest.fixture
def listed(app, business):
    def listed(view=View.ALL, now=NOW):
        with app.database.reading() as session:
            return sorted((one.item for one in list_items(session, business, view, now)), key=lambda item: item.id)

    return listed


@pytest.fixture
def owner(app, business):
    def act(function, *arguments, **options):
        with app.database.writing() as session:
            return function(session, business, *arguments, **options)

    return act


def long_chat(seed):
    """Threads of every language, one after another."""
    threads = random.Random(seed).sample(list(read_cases(Path("corpus/train/commitments"), ThreadCase)), 25)
    lines = [line for case in threads for line in (*(f"{said.sender}: {said.text}" for said in case.messages), "~")]
    return export(*lines)


def essentials(items):
    return sorted(
        (
            one.sources[0].message.at,
            one.action,
            one.party.name,
            one.status,
            str(one.due),
            [s.event for s in one.sources],
        )
        for one in items
        if one.status in COMMITTED
    )


@pytest.mark.parametrize("seed", range(3))
def test_reading_in_batches_gives_the_list_of_reading_at_once(bring, listed, engine, seed):
    whole = long_chat(seed)
    for stop in [*sorted(random.Random(seed).sample(range(1, len(whole.messages)), 30)), None]:
        bring(replace(whole, messages=whole.messages[:stop]))
    at_once = essentials(read_whole(engine, whole.chat, whole.messages, CALENDAR).items)
    assert len(at_once) > 10
    assert essentials(listed()) == at_once


def test_an_older_part_that_comes_later_gives_the_same_list(bring, listed, engine):
    whole = long_chat(9)
    bring(replace(whole, messages=whole.messages[60:]))
    bring(whole)
    assert essentials(listed()) == essentials(read_whole(engine, whole.chat, whole.messages, CALENDAR).items)


def test_an_edited_message_changes_its_item_and_keeps_its_number(bring, listed):
    first = export(OFFER)
    bring(first)
    bring(replace(first, messages=[replace(first.messages[0], text="I'll send the offer on Friday", edited=True)]))
    assert [(item.id, item.deadline) for item in listed()] == [(1, "on Friday")]


def test_a_reopened_item_is_not_closed_by_a_later_message(bring, listed, owner):
    bring(export(OFFER, "Me: sent the offer"))
    owner(by_hand.set_status, 1, Status.WAITING)
    bring(export(OFFER, "Me: sent the offer", "Dana: got the offer, thanks"))
    assert [item.status for item in listed()] == ["waiting"]


def test_an_edited_date_stays_while_the_status_still_follows_the_chat(bring, listed, owner):
    bring(export(OFFER))
    owner(by_hand.edit, 1, NOW, action="send offer v2", due="2026-04-01", party=None)
    bring(export(OFFER, "Me: sorry, the offer will be on Friday instead", "~", "Me: sent the offer"))
    assert [(item.action, str(item.due), item.status) for item in listed()] == [("send offer v2", "2026-04-01", "done")]


def test_what_the_owner_did_survives_reading_the_chat_from_its_start(bring, listed, owner):
    whole = export("Dana: hello, how are you?", OFFER)
    bring(replace(whole, messages=whole.messages[1:]))
    owner(by_hand.set_status, 1, Status.CANCELLED)
    owner(by_hand.add, "book the notary", NOW, due=None, party="me", contact="Dana")
    bring(whole)
    assert [(item.id, item.status) for item in listed()] == [(1, "cancelled"), (2, "waiting")]


def test_a_promise_of_what_the_owner_already_added_is_no_second_item(bring, listed, owner):
    bring(export("Dana: hello"))
    owner(by_hand.add, "send the offer", NOW, due=None, party="me", contact="Dana")
    bring(export("Dana: hello", OFFER))
    assert [(item.action, item.deadline) for item in listed()] == [("send the offer", "on Wednesday")]


def test_a_change_by_hand_during_a_reading_is_kept(app, business, bring, listed, owner):
    bring(export(OFFER))
    app.store(business, [export(OFFER, "Me: sent the offer")])
    edits = [lambda: owner(by_hand.edit, 1, NOW, action="send offer v2", due=None, party=None)]
    app.read_unread(business, NOW, progress=lambda _: edits and edits.pop()())
    assert [(item.action, item.status) for item in listed()] == [("send offer v2", "done")]


@pytest.mark.parametrize(("days", "view"), [(29, View.WAITING), (31, View.REVIEW)])
def test_an_item_silent_for_30_days_goes_to_review(bring, listed, days, view):
    bring(export(OFFER), MONDAY + timedelta(days))
    assert [one for one in (View.WAITING, View.REVIEW) if listed(one)] == [view]


def test_an_old_item_that_is_not_yet_due_stays_on_the_list(bring, listed):
    bring(export("Me: I'll send the annual report by 1 June"), MONDAY + timedelta(45))
    assert len(listed(View.WAITING)) == 1


def test_a_new_message_about_an_old_item_brings_it_back(bring, listed):
    later = MONDAY + timedelta(40)
    bring(export(OFFER), later)
    bring(export(OFFER, *"~" * 40, "Dana: any news on the offer?"), later)
    assert (len(listed(View.WAITING)), listed(View.REVIEW)) == (1, [])


def test_a_snoozed_item_returns_on_its_day(bring, listed, owner):
    bring(export(OFFER))
    owner(by_hand.snooze, 1, "in 2 days", NOW)
    assert [len(listed(View.WAITING, NOW + timedelta(days))) for days in (1, 2)] == [0, 1]
