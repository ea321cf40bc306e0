"""`keepword bookings`: the diary."""

from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from keepword.cli.options import AsJson, BusinessName, moment_of, now, open_app, open_business, passes_options_on
from keepword.cli.terminal import as_json, print_json_list, print_table, say, tell
from keepword.errors import KeepwordError
from keepword.plurals import counted

if TYPE_CHECKING:
    from keepword.business.tables import Business

cli = typer.Typer(rich_markup_mode=None)
StaffName = Annotated[str | None, typer.Option("--staff", metavar="NAME", help="An id or a name from the setup.")]
Reference = Annotated[str, typer.Argument(metavar="REFERENCE")]


def _staff_id(business: "Business", typed: str | None) -> str | None:
    from keepword.bookings.naming import one_member

    return one_member(business.profile, typed) if typed else None


def _show(bookings: list[dict[str, Any]], *, json: bool) -> None:
    if json:
        print_json_list(bookings)
        return
    rows = [
        (
            (
                one["reference"],
                f"{datetime.fromisoformat(one['starts_at']):%a %Y-%m-%d %H:%M}",
                *(one[name] or "" for name in ("service", "staff", "name", "phone")),
                one["status"] + ", confirmed" * (one["confirmed"] and one["status"] == "booked"),
            ),
            "dim" if one["status"] == "cancelled" else None,
        )
        for one in bookings
    ]
    headings = ("Reference", "When", "Service", "With", "Name", "Phone", "Status")
    print_table(f"Bookings ({len(rows)})", headings, rows) if rows else say("There are no bookings.")


@cli.callback(invoke_without_command=True)
def list_bookings(
    context: typer.Context,
    upcoming: Annotated[bool, typer.Option("--upcoming", help="Leave out past and cancelled ones.")] = False,
    staff: StaffName = None,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """List, import, add, move and cancel appointments; set time off, busy calendars and feeds."""
    if passes_options_on(context):
        return
    from keepword.bookings import diary
    from keepword.bookings.tables import Booking

    found = []
    with open_app() as app:
        if owner := app.business(business):
            conditions = [Booking.business_id == owner.id, *[diary.is_upcoming(now())] * upcoming]
            conditions += [Booking.staff == _staff_id(owner, staff)] if staff else []
            with app.database.reading() as session:
                found = [diary.as_json(one, owner) for one in diary.bookings_where(session, *conditions)]
    _show(found, json=json)


@cli.command()
def add(
    service: Annotated[str, typer.Argument(metavar="SERVICE")],
    start: Annotated[str, typer.Argument(metavar="TIME", help="Such as 2027-03-04T10:00.")],
    name: Annotated[str, typer.Option("--name", metavar="NAME")],
    phone: Annotated[str | None, typer.Option(metavar="NUMBER")] = None,
    staff: StaffName = None,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Book a free time. The customer gets only the reminder."""
    from keepword.bookings import by_hand, diary

    with open_business(business) as (app, owner), app.database.writing(owner.id) as session:
        booking = by_hand.book(
            session, owner, service, moment_of(start, owner), name, phone, _staff_id(owner, staff), now()
        )
    _show([diary.as_json(booking, owner)], json=json)


@cli.command()
def move(
    reference: Reference,
    start: Annotated[str, typer.Argument(metavar="TIME")],
    staff: StaffName = None,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Move an appointment to a free time. The customer is not told."""
    from keepword.bookings import by_hand, diary

    with open_business(business) as (app, owner), app.database.writing(owner.id) as session:
        booking = by_hand.move(session, owner, reference, moment_of(start, owner), _staff_id(owner, staff), now())
    _show([diary.as_json(booking, owner)], json=json)


@cli.command()
def cancel(reference: Reference, business: BusinessName = None, json: AsJson = False) -> None:
    """Cancel an appointment. The customer is not told."""
    from keepword.bookings import diary

    with open_business(business) as (app, owner), app.database.writing(owner.id) as session:
        booking = diary.one_booking(session, owner.id, reference)
        diary.cancel(session, booking, now())
    _show([diary.as_json(booking, owner)], json=json)


@cli.command("import")
def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="CSV or iCalendar.")],
    staff: Annotated[str | None, typer.Option(metavar="NAME", help="Whose they are, if the file does not say.")] = None,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Bring in an existing diary. It can be repeated, and ends with status 1 if any row was rejected."""
    from keepword.bookings.importing import read_diary, store_diary

    with open_business(business) as (app, owner):
        read = read_diary(file, owner, _staff_id(owner, staff), now())
        with app.database.writing(owner.id, slow=True) as session:
            result = store_diary(session, owner, read, now())
    if read.unused_columns:
        tell(f"These columns are not used: {', '.join(read.unused_columns)}.")
    for place, reason in result.rejected:
        tell(f"{file}, {place}: {reason}")
    if json:
        print(as_json(vars(result) | {"rejected": [{"place": place, "reason": why} for place, why in result.rejected]}))
    else:
        days_off = f" {counted(result.days_off, 'all-day event')} became time off." * bool(result.days_off)
        counts = f"Added {result.added}, changed {result.changed}, unchanged {result.unchanged}"
        say(f"{counts}, rejected {len(result.rejected)}.{days_off}")
    raise typer.Exit(bool(result.rejected))


@cli.command("time-off")
def time_off(
    start: Annotated[str, typer.Argument(metavar="FROM", help="A day, or a day and a time.")],
    end: Annotated[str | None, typer.Argument(metavar="[UNTIL]", help="A last day counts whole.")] = None,
    staff: Annotated[str | None, typer.Option(metavar="NAME", help="Default: everyone.")] = None,
    business: BusinessName = None,
) -> None:
    """Keep a time from being booked."""
    from keepword.bookings import busy, diary
    from keepword.business.hours import Span, whole_days

    with open_business(business) as (app, owner), app.database.writing(owner.id) as session:
        first, last = moment_of(start, owner), moment_of(end or start, owner)
        if end is None or len(end.strip()) <= len(str(date.min)):
            last = whole_days(last.date(), last.date(), owner.calendar.zone).end
        affected = busy.take_off(session, owner, _staff_id(owner, staff), Span(first, last))
    say(f"Blocked from {first:%Y-%m-%d %H:%M} until {owner.calendar.local(last):%Y-%m-%d %H:%M}.")
    if affected:
        say("These appointments are in that time, and are still booked:")
        _show([diary.as_json(one, owner) for one in affected], json=False)


@cli.command()
def subscribe(
    url: Annotated[str, typer.Argument(metavar="URL", help="The calendar's secret iCalendar address.")],
    staff: Annotated[str | None, typer.Option(metavar="NAME", help="Default: everyone.")] = None,
    business: BusinessName = None,
) -> None:
    """Treat a calendar's events as busy time. The worker reads it again every ten minutes."""
    from keepword.bookings import busy

    with open_business(business) as (app, owner):
        count = busy.subscribe(app.database, owner, _staff_id(owner, staff), url, app.vault, now())
    say(f"Subscribed; it has {counted(count, 'busy time')} ahead.")


@cli.command("busy")
def list_busy(business: BusinessName = None, json: AsJson = False) -> None:
    """List time off and subscribed calendars."""
    from keepword.bookings import busy

    with open_business(business) as (app, owner), app.database.reading() as session:

        def local(moment: datetime) -> str:
            return owner.calendar.local(moment).isoformat(timespec="minutes")

        found: dict[str, list[dict[str, Any]]] = {
            "time_off": [
                {"id": one.id, "staff": one.staff, "from": local(one.starts_at), "until": local(one.ends_at)}
                for one in busy.time_off(session, owner.id, now())
            ],
            "calendars": [
                {
                    "id": one.id,
                    "staff": one.staff,
                    "host": one.host,
                    "read": local(one.fetched_at),
                    "problem": one.problem,
                }
                for one in busy.subscriptions(session, owner.id)
            ],
        }
    if json:
        print(as_json(found))
    elif not any(found.values()):
        say("There is no time off, and no calendar is subscribed to.")
    for title, listed in () if json else found.items():
        if listed:
            rows = [
                ([str(value or "") for value in (one | {"staff": one["staff"] or "everyone"}).values()], None)
                for one in listed
            ]
            print_table(title.replace("_", " ").capitalize(), ["#", *map(str.capitalize, list(listed[0])[1:])], rows)


@cli.command()
def unblock(
    time_off: Annotated[int | None, typer.Option(metavar="ID")] = None,
    calendar: Annotated[int | None, typer.Option(metavar="ID")] = None,
    business: BusinessName = None,
) -> None:
    """Remove time off, or a subscribed calendar."""
    from keepword.bookings import busy

    if time_off is None and calendar is None:
        raise KeepwordError("Give --time-off or --calendar, with a number from `keepword bookings busy`.")
    with open_business(business) as (app, owner), app.database.writing(owner.id) as session:
        if time_off is not None:
            busy.drop_time_off(session, owner.id, time_off)
        if calendar is not None:
            busy.unsubscribe(session, owner.id, calendar)
    say("That time can be booked again.")


@cli.command()
def feed(
    staff: Annotated[str | None, typer.Argument(metavar="[STAFF]", help="Default: everyone's.")] = None,
    renew: Annotated[bool, typer.Option("--renew", help="Make a new link, and end the old one.")] = False,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Show the private links to which staff subscribe in their calendar app."""
    from keepword.bookings.feeds import feed_path

    with open_business(business) as (app, owner), app.database.writing(owner.id) as session:
        base, chosen = app.settings.link(""), _staff_id(owner, staff)
        members = [one.id for one in owner.profile.team if chosen in (None, one.id)]
        links = [
            {"staff": one or None, "url": base + feed_path(session, owner, one, app.vault, renew=renew)}
            for one in members
        ]
    if json:
        print_json_list(links)
    for link in () if json else links:
        say(f"{link['staff'] or owner.name}: {link['url']}")
