"""`keepword digest`."""

from typing import Annotated

import typer

from keepword.cli.options import AsJson, BusinessName, now, open_business
from keepword.cli.terminal import as_json, say


def digest(
    whole: Annotated[bool, typer.Option("--all", help="The whole list, as the answer to “list” gives it.")] = False,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Print the digest. Your next answers on WhatsApp refer to its numbers, unless you ask for --json."""
    from keepword.digest.composing import compose
    from keepword.digest.schedule import record_showing

    with open_business(business) as (app, owner), app.database.writing(owner.id) as session:
        composed = compose(session, owner, now(), whole=whole)
        if not json:
            record_showing(session, owner, composed, now(), printed=True)
    if json:
        items = [
            {"number": number, "section": section, **listed.as_json(owner.calendar.zone)}
            for number, (section, listed) in enumerate(composed.items, 1)
        ]
        print(as_json({"text": composed.text, "items": items}))
    for line in () if json else composed.text.split("\n"):
        say(line)
