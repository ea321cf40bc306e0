"""`keepword plans`: writes that wait for an approval."""

from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from keepword.cli.options import AsJson, BusinessName, actor, open_business, passes_options_on
from keepword.cli.terminal import as_json, print_json_list, progress_bar, say, say_lines, tell
from keepword.errors import KeepwordError

if TYPE_CHECKING:
    from keepword.app import App
    from keepword.backoffice.plans import Outcome
    from keepword.business.tables import Business

cli = typer.Typer(rich_markup_mode=None)
Number = Annotated[int, typer.Argument(metavar="NUMBER")]
NoWait = Annotated[bool, typer.Option("--no-wait", help="Leave the sending to `keepword serve`.")]


def catch_up(app: "App", business: "Business") -> None:
    from keepword.worker.standing_in import fetch_stale

    for problem in fetch_stale(app, business):
        tell(problem)


def see_through(app: "App", business: "Business", outcome: "Outcome", *, waits: bool) -> list[str]:
    """What came of a plan, once its sends have had their time."""
    from keepword.backoffice import wati
    from keepword.broadcasts.dispatch import one_broadcast, report_on
    from keepword.worker.standing_in import follow

    has_worker = False
    with suppress(KeyboardInterrupt), progress_bar(None, "Sending") as progress:
        has_worker = waits and follow(app, business, outcome.plan.id, outcome.broadcast_ids, progress)
    with app.database.writing(business.id) as session:
        reports = [report_on(session, one_broadcast(session, business.id, one)) for one in outcome.broadcast_ids]
        for report in reports:
            report.broadcast.finished_at = None if report.waiting else app.clock()
        updates = wati.report_on(session, business.id, outcome.plan.id)
    lines = [*outcome.lines, *(report.in_words() for report in reports), *filter(None, [updates])]
    if any(report.waiting for report in reports) or wati.UNDER_WAY in (updates or ""):
        lines.append(
            f"The rest goes {'on' if has_worker else 'while `keepword serve` runs'}; see `keepword broadcasts`."
        )
    return lines


@cli.callback(invoke_without_command=True)
def list_plans(context: typer.Context, business: BusinessName = None, json: AsJson = False) -> None:
    """Show the plans that wait for an approval, each with its preview."""
    if passes_options_on(context):
        return None
    from keepword.approvals import waiting_plans
    from keepword.backoffice.plans import described

    with open_business(business) as (app, owner), app.database.reading() as session:
        job = app.back_office.job(session, owner, app.clock())
        found = [described(job, plan) for plan in waiting_plans(session, owner.id, job.now)]
    if json:
        return print_json_list(found)
    for one in found:
        say(f"Plan {one['id']}, by {one['actor']}, until {one['expires_at']}:")
        say_lines(str(one["preview"]), "  ")
    return None if found else say("No plan is waiting.")


@cli.command()
def approve(number: Number, no_wait: NoWait = False, business: BusinessName = None, json: AsJson = False) -> None:
    """Carry a plan out, if it would still do exactly what was previewed."""
    _decide(number, business, json, approves=True, waits=not no_wait)


@cli.command()
def reject(number: Number, business: BusinessName = None, json: AsJson = False) -> None:
    """Drop a plan."""
    _decide(number, business, json, approves=False, waits=False)


def _decide(number: int, business: str | None, json: bool, *, approves: bool, waits: bool) -> None:
    from keepword.approvals import PlanState
    from keepword.backoffice.plans import Asker

    with open_business(business) as (app, owner):
        outcome = app.back_office.decide(owner, number, Asker(actor(), "terminal"), app.clock(), approves=approves)
        if outcome.plan.state not in (PlanState.DONE, PlanState.REJECTED):
            raise KeepwordError(outcome.lines[0])
        lines = see_through(app, owner, outcome, waits=waits)
    lines += [f"Still to be asked for: {outcome.rest}"] * bool(outcome.rest)
    answer = "\n".join(lines)
    print(as_json({"id": number, "state": outcome.plan.state, "answer": answer})) if json else say_lines(answer, "")
