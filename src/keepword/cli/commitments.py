"""`keepword commitments`: the list, and changing it by hand."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from keepword.cli.options import AsJson, BusinessName, now, open_app, passes_options_on
from keepword.cli.terminal import print_json_list, say
from keepword.contacts import ContactKind
from keepword.errors import KeepwordError
from keepword.plurals import counted

if TYPE_CHECKING:
    from sqlalchemy.orm import Session

    from keepword.business.tables import Business
    from keepword.commitments.listing import Listed

cli = typer.Typer(rich_markup_mode=None)

Id = Annotated[int, typer.Argument(metavar="ID", help="The number in the list.")]
Ids = Annotated[list[int], typer.Argument(metavar="ID...", help="Numbers in the list.")]
Due = Annotated[str | None, typer.Option(metavar="WHEN", help='Such as "friday", "in 3 days", 2027-03-15, or "none".')]
_NOTHING_YET = "There are no commitments yet; start with `keepword import`."
_PARTY_HELP = 'Who owes it: "me", a contact, or an outside party.'


@cli.callback(invoke_without_command=True)
def list_commitments(
    context: typer.Context,
    every: Annotated[bool, typer.Option("--all", help="Every commitment, whatever its status.")] = False,
    status: Annotated[Literal["waiting", "done", "cancelled"] | None, typer.Option(help="Only this status.")] = None,
    unanswered: Annotated[bool, typer.Option("--unanswered", help="Requests that wait for an answer.")] = False,
    suggestions: Annotated[bool, typer.Option("--suggestions", help="Tasks that nobody took on.")] = False,
    review: Annotated[bool, typer.Option("--review", help="Items that were silent for 30 days when imported.")] = False,
    snoozed: Annotated[bool, typer.Option("--snoozed", help="Items hidden until a later day.")] = False,
    contact: Annotated[str | None, typer.Option(metavar="NAME", help="Any part of a person's or chat's name.")] = None,
    kind: Annotated[ContactKind | None, typer.Option(help="Only contacts of this kind.")] = None,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Show who owes what, overdue first, or change the list by hand."""
    if passes_options_on(context):
        return
    from keepword.cli.lists import print_list, print_waiting
    from keepword.commitments.listing import View, list_items

    flags = {View.UNANSWERED: unanswered, View.SUGGESTIONS: suggestions, View.REVIEW: review, View.SNOOZED: snoozed}
    views = [view for view, chosen in (flags | {View.ALL: every}).items() if chosen] or [View(status or "waiting")]
    if len(views) > 1:
        raise KeepwordError("Choose one of --all, --unanswered, --suggestions, --review and --snoozed.")
    with open_app() as app:
        owner = app.business(business)
        if owner is None:
            print_json_list([]) if json else say(_NOTHING_YET)
            return
        if views == [View.WAITING] and not (json or contact or kind):
            print_waiting(app, owner, now())
            return
        with app.database.reading() as session:
            found = list_items(session, owner, views[0], now(), contact=contact, kind=kind)
    found = [one for one in found if status in (None, one.item.status)]
    calendar = owner.calendar
    if json:
        print_json_list(one.as_json(calendar.zone) for one in found)
    elif not found:
        say("Nothing matches.")
    else:
        print_list(found, calendar, now())
        if review:
            say("Keep one: keepword commitments reopen ID. Clear the rest: keepword commitments dismiss --all")


def _write(
    name: str | None,
    json: bool,
    change: Callable[["Session", "Business"], Sequence["Listed"]],
    *,
    creates: bool = False,
) -> None:
    """Makes all of a change or none of it, and then says what it did."""
    from keepword.cli.lists import summary

    with open_app() as app:
        business = app.business(name)
        if business is None and not creates:
            raise KeepwordError(_NOTHING_YET)
        business = business or app.business_or_first(name, app.calendar(name, None).zone)
        with app.database.writing(business.id) as session:
            changed = change(session, business)
    calendar = business.calendar
    if json:
        print_json_list(one.as_json(calendar.zone) for one in changed)
    elif 0 < len(changed) <= 20:
        for one in changed:
            say(summary(one, calendar, now()))
    else:
        say(f"Changed {counted(len(changed), 'item')}.")


def _set_status(ids: list[int], status: str, name: str | None, json: bool) -> None:
    from keepword.commitments.by_hand import set_status
    from keepword.commitments.item import Status

    _write(name, json, lambda session, business: [set_status(session, business, one, Status(status)) for one in ids])


@cli.command()
def done(ids: Ids, business: BusinessName = None, json: AsJson = False) -> None:
    """Mark items done."""
    _set_status(ids, "done", business, json)


@cli.command()
def cancel(ids: Ids, business: BusinessName = None, json: AsJson = False) -> None:
    """Call items off."""
    _set_status(ids, "cancelled", business, json)


@cli.command()
def reopen(ids: Ids, business: BusinessName = None, json: AsJson = False) -> None:
    """Put closed, snoozed, old or suggested items on the list."""
    _set_status(ids, "waiting", business, json)


@cli.command()
def snooze(
    item: Id,
    until: Annotated[list[str] | None, typer.Argument(metavar="[WHEN]", help="Default: tomorrow.")] = None,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Hide an item until a later day."""
    from keepword.commitments import by_hand

    words = " ".join(until or ["tomorrow"])
    _write(business, json, lambda session, owner: [by_hand.snooze(session, owner, item, words, now())])


@cli.command()
def edit(
    item: Id,
    action: Annotated[str | None, typer.Option(metavar="TEXT", help="What is owed.")] = None,
    due: Due = None,
    party: Annotated[str | None, typer.Option(metavar="NAME", help=_PARTY_HELP)] = None,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Change an item's action, date or party."""
    from keepword.commitments import by_hand

    _write(
        business,
        json,
        lambda session, owner: [by_hand.edit(session, owner, item, now(), action=action, due=due, party=party)],
    )


@cli.command()
def add(
    action: Annotated[list[str], typer.Argument(metavar="ACTION", help="What is owed.")],
    due: Due = None,
    party: Annotated[str, typer.Option(metavar="NAME", help=_PARTY_HELP)] = "me",
    contact: Annotated[str | None, typer.Option(metavar="NAME", help="Whom it is for.")] = None,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Add an item that no chat holds."""
    from keepword.commitments import by_hand

    def change(session: "Session", owner: "Business") -> list["Listed"]:
        return [by_hand.add(session, owner, " ".join(action), now(), due=due, party=party, contact=contact)]

    _write(business, json, change, creates=True)


@cli.command()
def dismiss(
    ids: Annotated[list[int] | None, typer.Argument(metavar="[ID...]", help="Numbers in the review pile.")] = None,
    every: Annotated[bool, typer.Option("--all", help="The whole review pile.")] = False,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Clear old items from the review pile."""
    from keepword.commitments import by_hand

    if bool(ids) == every:
        raise KeepwordError("Give the numbers to dismiss, or --all for the whole review pile.")
    _write(business, json, lambda session, owner: by_hand.dismiss(session, owner, ids, now()))


@cli.command()
def show(item: Id, business: BusinessName = None, json: AsJson = False) -> None:
    """Show an item with the messages that it came from."""
    from keepword.cli.lists import print_details
    from keepword.commitments.by_hand import find
    from keepword.commitments.listing import as_listed

    with open_app() as app:
        owner = app.business(business)
        if owner is None:
            raise KeepwordError(_NOTHING_YET)
        with app.database.reading() as session:
            listed = as_listed(find(session, owner, item), owner.calendar.zone)
    print_json_list([listed.as_json(owner.calendar.zone)]) if json else print_details(listed, owner.calendar, now())
