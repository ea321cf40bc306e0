"""`keepword understand`: how the local engine reads a line."""

from typing import Annotated, Any

import typer

from keepword.cli.options import AsJson, BusinessName, Zone, now, open_app
from keepword.cli.terminal import as_json, say, standard_input


def understand(
    text: Annotated[
        list[str] | None,
        typer.Argument(help='Default: lines of standard input, plain or JSON {"text", "at", "tz", "previous"}.'),
    ] = None,
    tz: Zone = None,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Show how the local engine reads a line."""
    from keepword.extraction.changes import MAX_CHARACTERS
    from keepword.extraction.local.explanation import read_line
    from keepword.language.calendar import Calendar, find_zone
    from keepword.language.safety import SafetyReader

    with open_app() as app:
        usual = app.calendar(business, tz)
        safety = SafetyReader(app.whole_encoder)
        for number, raw in enumerate(
            [" ".join(text)] if text else standard_input("Type a line to see how it is read. Ctrl+C ends."), 1
        ):
            line = read_line(raw, number)
            calendar = Calendar.for_zone(find_zone(line.tz)) if line.tz else usual
            reading = app.explain(line.text, line.at or now(), calendar, line.previous)
            concern = safety.read(line.text[:MAX_CHARACTERS], reading.language).name
            fields = reading.as_json() | {"safety": concern}
            print(as_json(fields), flush=True) if json else _describe(fields)


def _describe(fields: dict[str, Any]) -> None:
    readings = [name for name in ("promise", "request") if fields[name]]
    readings += [f"{name}: {fields[name]}" for name in ("answer", "safety") if fields[name]]
    say(f"{fields['language']}: {', '.join(readings) or 'no promise or request'}")
    for clause in fields["clauses"]:
        say(f'  "{clause["text"]}" reads as {clause["act"].replace("_", " ")} ({clause["confidence"]:.0%})')
    for found in fields["dates"]:
        when = " ".join(filter(None, (found["date"], found["time"], found["end"] and f"to {found['end']}")))
        say(f'  "{found["text"]}" is {when}')
