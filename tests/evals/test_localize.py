"""Fixed readings of fixed chats, so that no model decides what fails."""

from datetime import date, datetime

import pytest

from keepword.commitments.item import Event, Item, Party, PartyKind, Source, Status
from keepword.evals import commitments, scores
from keepword.evals.causes import cause_of, localize
from keepword.evals.threads import ThreadCase

LINES = (
    "Dana: can you send the signed offer by Tuesday?",
    "Me: sure",
    "Me: sorry, make that Friday",
    "Dana: lovely weather",
    "Dana: and so warm",
    "Dana: it will rain soon",
)
OFFER = {"party": "me", "action": "send the signed offer", "source": 0, "due": "2026-03-20", "status": "waiting"}


def case_of(*expected, **tags):
    return ThreadCase(id="a", messages=[f"2026-03-16 09:00 {line}" for line in LINES], expected=expected, **tags)


def item(*places, event=Event.REQUESTED, **changes):
    messages = case_of().as_messages()
    sources = [
        Source(messages[one], Event.ACCEPTED if later else event, "") for later, one in enumerate(places or (0, 1))
    ]
    usual = {
        "party": Party(PartyKind.ME, "me"),
        "action": OFFER["action"],
        "status": Status.WAITING,
        "due": date(2026, 3, 20),
    }
    return Item(**usual | {"ref": "", "context": LINES[0], "sources": sources} | changes)


@pytest.mark.parametrize(
    ("items", "cause", "subcause"),
    [
        ([], "under-extraction", "not_noticed"),
        ([item(0, status=Status.ASKED)], "under-extraction", "yes_not_seen"),
        ([item(1, event=Event.PROMISED)], "under-extraction", "neighbour_cited"),
        ([item(), item(action="by Tuesday")], "over-extraction", "split_in_two"),
        ([item(), item(5, event=Event.PROMISED, action="rain")], "over-extraction", "false_promise"),
        ([item(), item(2, event=Event.PROMISED, action="make that")], "update against new", "update_opened_item"),
        ([item(due=date(2026, 3, 17), deadline="by Tuesday")], "update against new", "new_date_missed"),
        ([item(due=date(2026, 3, 27), deadline="Friday")], "deadline normalisation", "wrong_day"),
        ([item(due=None)], "deadline normalisation", "date_missed"),
        ([item(status=Status.DONE)], "lifecycle", "closed_too_early"),
        ([item(party=Party(PartyKind.CONTACT, "Dana"))], "party", "wrong_side"),
        ([item(action="do it")], "action normalisation", "action_lacks_object"),
        ([item(context="sure")], "context noise", "context_lacks_words"),
    ],
)
def test_each_fault_gets_its_cause(items, cause, subcause):
    failures = commitments.score(case_of(OFFER), items).failures
    assert {(cause_of(one.subcause), one.subcause) for one in failures} == {(cause, subcause)}


def test_a_cheap_sure_repair_of_a_grave_fault_ranks_first():
    readings = [[], [], [item(due=None)], *[[item(context="sure")]] * 5]
    findings = localize(commitments.score(case_of(OFFER), items) for items in readings)
    assert [(one.subcause, one.priority) for one in findings] == [
        ("date_missed", 0.7),
        ("not_noticed", 0.4),
        ("context_lacks_words", 0.12),
    ]


def test_the_figures_count_what_they_say():
    outcomes = [
        commitments.score(case_of(OFFER), [item(action="send the offer over", due=datetime(2026, 3, 20, 15))]),
        commitments.score(case_of(OFFER | {"due": "2026-03-20 15:00"}), [item(status=Status.DONE), item(5)]),
        commitments.score(case_of(OFFER), []),
        commitments.score(case_of(), []),
        commitments.score(case_of(scenario="small_talk"), [item(5)]),
    ]
    figures = commitments.figures(scores.total(outcomes))
    assert [figures[name] for name in ("tp", "fp", "fn", "tn", "act_or_ignore", "over_extraction")] == [
        2,
        2,
        1,
        1,
        0.6,
        0.4,
    ]
    assert [figures[name] for name in ("due", "status", "action", "wrongly_closed")] == [0.5, 0.5, 1, 0.5]
    assert (figures["full_commitment"], figures["false_per_1000_lines"]) == (1 / 3, 1000 / 6)
    assert [one.mark for one in outcomes[0].checks[0]] == list("✓✓✓~✓")
    few, many = (scores.intervals(outcomes * times, commitments.figures)["f1"] for times in (2, 50))
    assert few[0] < many[0] < figures["f1"] < many[1] < few[1]
