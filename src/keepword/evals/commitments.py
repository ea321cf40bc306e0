"""Scores an engine on whole threads."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from keepword.commitments.item import CLOSED, COMMITTED, Item, Status
from keepword.commitments.listing import Listed
from keepword.evals import diagnosis
from keepword.evals.matching import FIELDS, compare, pair_up
from keepword.evals.outcomes import Check, Failure, Outcome, Trial, check
from keepword.evals.scores import Figures, retrieval, share
from keepword.evals.threads import SMALL_TALK, ThreadCase, party_label, thread_cases
from keepword.extraction.changes import Engine, Metered
from keepword.extraction.reading import read_whole

# Says whether a field that failed its plain check means what was expected.
Judge = Callable[[ThreadCase, Check], bool]
JUDGED = ("action", "due", "context")


def figures(counts: Counter[str]) -> Figures:
    """TN counts the threads in which nothing was expected or found."""
    matched, expected = counts["matched"], counts["expected"]
    return (
        retrieval(counts)
        | {"all_right": share(counts["all_right"], expected), "cases": counts["cases"], "tp": matched}
        | {"fp": counts["found"] - matched, "fn": expected - matched, "tn": counts["tn"]}
        | {name: share(counts[name], counts["cases"]) for name in ("act_or_ignore", "over_extraction")}
        | {field: share(counts[field], counts["paired"]) for field in FIELDS}
        | {"full_commitment": share(counts["full"], expected)}
        | {"wrongly_closed": share(counts["wrongly_closed"], counts["open"])}
        | {"false_per_1000_lines": share(1000 * counts["in_small_talk"], counts["small_talk_lines"])}
    )


def judged_figures(counts: Counter[str]) -> Figures:
    """What the shares would be if the judge's word counted."""
    fields = {field: share(counts[field] + counts[f"judged_{field}"], counts["paired"]) for field in JUDGED}
    return fields | {
        "full_commitment": share(counts["judged_full"], counts["expected"]),
        "asked": counts["judge_asked"],
    }


def trials(engine: Engine, path: Path, judge: Judge | None = None) -> Iterator[Trial]:
    return (Trial(tags, partial(try_thread, engine, case, judge)) for tags, case in thread_cases(path))


def try_thread(engine: Engine, case: ThreadCase, judge: Judge | None = None) -> Outcome:
    outcome = score(case, read_whole(engine, case.id, case.as_messages(), case.calendar).items, judge)
    outcome.tokens = sum(engine.take_tokens()) if isinstance(engine, Metered) else 0
    return outcome


def score(case: ThreadCase, items: list[Item], judge: Judge | None = None) -> Outcome:
    """An item is matched when it cites the expected message and its party is right."""
    found = [item for item in items if item.status in COMMITTED]
    pairs, zone = pair_up(case.expected, found), case.calendar.zone
    missed = [one for index, one in enumerate(case.expected) if index not in pairs]
    spare = [item for item in found if item not in pairs.values()]
    counts = Counter(cases=1, expected=len(case.expected), found=len(found), tn=int(not (found or case.expected)))
    counts.update(act_or_ignore=bool(found) == bool(case.expected), over_extraction=len(found) > len(case.expected))
    if case.scenario == SMALL_TALK:
        counts.update(small_talk_lines=len(case.messages), in_small_talk=len(spare))
    outcome = Outcome(
        input=list(map(str, case.messages)), counts={}, predicted=[Listed(one, None).as_json(zone) for one in found]
    )
    for index, item in sorted(pairs.items()):
        one = case.expected[index]
        outcome.checks.append(checks := compare(one, item))
        wrong = [own for own in checks if own.mark == "✗"]
        counts.update({"paired": 1} | {own.field: own not in wrong for own in checks} | {"full": not wrong})
        if one.party == party_label(item):
            is_open, is_right = (
                one.status is Status.WAITING,
                one.due_day == item.due_day and one.status in (None, item.status),
            )
            counts.update(matched=1, all_right=is_right, open=is_open, wrongly_closed=is_open and item.status in CLOSED)
        if judge:
            verdicts = {own.field: judge(case, own) for own in wrong if own.field in JUDGED}
            counts.update({f"judged_{field}": verdict for field, verdict in verdicts.items()})
            counts.update(judge_asked=len(verdicts), judged_full=sum(verdicts.values()) == len(wrong))
        for own in wrong:
            subcause = diagnosis.why_field(own.field, one, item, case)
            outcome.failures.append(
                Failure(error_type="field", subcause=subcause, subject=one.action, **own.model_dump(exclude={"mark"}))
            )
    for one in missed:
        outcome.checks.append([check("commitment", f"{one.party}: {one.action}", None)])
        outcome.failures.append(
            Failure(error_type="missed", subcause=diagnosis.why_missed(one, items, spare), subject=one.action)
        )
    for item in spare:
        outcome.checks.append([check("commitment", None, f"{party_label(item)}: {item.action}")])
        subcause = diagnosis.why_extra(item, pairs.values(), missed)
        outcome.failures.append(Failure(error_type="extra", subcause=subcause, subject=item.action))
    outcome.counts = {name: int(count) for name, count in counts.items()}
    return outcome
