"""`keepword setup`."""

from pathlib import Path
from typing import Annotated

import typer

from keepword.cli.options import AsJson, open_app
from keepword.cli.terminal import as_json, say, tell
from keepword.plurals import counted


def setup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="YAML with name, timezone and, optionally, hours.")],
    json: AsJson = False,
) -> None:
    """Create or update a business: its hours, services, staff, FAQ, owner and digest."""
    from keepword.business.choice import all_businesses
    from keepword.business.setup import Setup, unused_keys
    from keepword.files.yaml import read_yaml
    from keepword.language.calendar import WEEKDAYS

    wanted = read_yaml(file, Setup)
    with open_app() as app:
        with app.database.reading() as session:
            before = all_businesses(session)
        business = app.set_up(wanted)
    if before and business.id not in {one.id for one in before}:
        tell(f'"{business.name}" was added beside "{before[0].name}", so commands now need --business.')
    if unused := list(unused_keys(wanted)):
        tell(f"These keys are not used, and were not stored: {', '.join(unused)}.")
    for service in (one for one in wanted.services if one not in wanted.bookable):
        tell(f'"{service.id}" cannot be booked, since nobody who has hours does it.')
    days = [WEEKDAYS[day] for day in sorted(business.calendar.working_days)]
    if json:
        print(as_json({"name": business.name, "timezone": business.timezone, "working_days": days}))
    else:
        say(f"{business.name} is in {business.timezone} and works {', '.join(days)}.")
        if wanted.services or wanted.faq:
            known = f"{counted(len(wanted.services), 'service')} and {counted(len(wanted.faq), 'FAQ topic')}"
            say(f"Reception knows {known}. Try it: keepword chat --phone +15550100001")
