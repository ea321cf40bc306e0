"""`keepword broadcasts`."""

import typer

from keepword.cli.options import AsJson, BusinessName, actor, now, open_business, passes_options_on
from keepword.cli.plans import Number
from keepword.cli.terminal import as_json, print_json_list, print_table, say, say_lines

cli = typer.Typer(rich_markup_mode=None)
_MOST_LISTED = 50


@cli.callback(invoke_without_command=True)
def list_broadcasts(context: typer.Context, business: BusinessName = None, json: AsJson = False) -> None:
    """Show the latest broadcasts and how far each has got, report on one, or cancel one."""
    if passes_options_on(context):
        return None
    from keepword.broadcasts.dispatch import latest_broadcasts, report_on

    with open_business(business) as (app, owner), app.database.reading() as session:
        found = [report_on(session, one).as_json(owner) for one in latest_broadcasts(session, owner.id, _MOST_LISTED)]
    if json:
        return print_json_list(found)
    fields = ("id", "name", "starts_at", "waiting", "sent", "delivered", "read", "failed", "unknown", "cancelled")
    rows = [([str(one[field]) for field in fields], None) for one in found]
    headings = ("#", "Name", "Starts", *map(str.capitalize, fields[3:]))
    return print_table("Broadcasts", headings, rows) if rows else say("Nothing has been broadcast.")


@cli.command()
def show(number: Number, business: BusinessName = None, json: AsJson = False) -> None:
    """The delivery report: the counts, and each recipient's state."""
    from keepword.broadcasts.dispatch import one_broadcast, report_on, rows_of

    with open_business(business) as (app, owner), app.database.reading() as session:
        report = report_on(session, one_broadcast(session, owner.id, number))
        rows = rows_of(session, report.broadcast)
    if json:
        each = [{"id": row.id, "phone": row.address, "state": row.state, "problem": row.problem} for row in rows]
        return print(as_json(report.as_json(owner) | {"rows": each}))
    for row in rows:
        say(f"{row.id}  {row.address}  {row.state}  {row.problem or ''}".rstrip())
    left_out = ", ".join(f"{count:,} {reason}" for reason, count in report.broadcast.left_out.items())
    return say_lines(report.in_words() + f"\nLeft out: {left_out}." * bool(left_out), "")


@cli.command()
def cancel(number: Number, business: BusinessName = None, json: AsJson = False) -> None:
    """Stop what has not gone out yet."""
    from keepword import audit
    from keepword.broadcasts import dispatch

    with open_business(business) as (app, owner), app.database.writing(owner.id, slow=True) as session:
        broadcast = dispatch.one_broadcast(session, owner.id, number)
        stopped = dispatch.cancel(session, broadcast, now())
        audit.record(session, owner.id, actor(), "cancel_broadcast", {"broadcast": number}, f"stopped {stopped}", now())
        report = dispatch.report_on(session, broadcast)
    print(as_json(report.as_json(owner))) if json else say_lines(report.in_words(), "")
