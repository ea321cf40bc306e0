"""`keepword tickets` and `keepword audit`."""

from typing import Annotated

import typer

from keepword.cli.options import AsJson, BusinessName, open_business
from keepword.cli.terminal import as_json, print_json_list, print_table, say

_LONGEST_DETAILS = 200


def tickets(
    every: Annotated[bool, typer.Option("--all", help="Also the resolved ones.")] = False,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """List the open tickets. `keepword ask` opens and resolves them."""
    from keepword.tickets import all_tickets

    with open_business(business) as (app, owner), app.database.reading() as session:
        found = [one.as_json() for one in all_tickets(session, owner.id, only_open=not every)]
    if json:
        return print_json_list(found)
    rows = [
        ([str(one[field] or "") for field in ("ticket_id", "status", "priority", "subject", "assignee")], None)
        for one in found
    ]
    return (
        print_table("Tickets", ("#", "Status", "Priority", "Subject", "For"), rows)
        if rows
        else say("There is no such ticket.")
    )


def audit(
    limit: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many of the latest.")] = 100,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Show who did what in the back office, when, and with what result."""
    from keepword.audit import latest_entries

    with open_business(business) as (app, owner), app.database.reading() as session:
        found = [{"at": owner.calendar.iso(one.at)} | one.as_json() for one in latest_entries(session, owner.id, limit)]
    if json:
        return print_json_list(found)
    rows = [
        ((one["at"], one["actor"], one["action"], as_json(one["details"])[:_LONGEST_DETAILS], one["result"]), None)
        for one in found
    ]
    return (
        print_table("Audit log", ("When", "Who", "What", "Details", "Result"), rows)
        if rows
        else say("The log is empty.")
    )
