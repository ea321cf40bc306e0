"""`keepword eval`: measuring against labelled sets."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from keepword.cli.options import AsJson, open_app
from keepword.cli.terminal import as_json, print_table, say
from keepword.errors import KeepwordError

cli = typer.Typer(rich_markup_mode=None, no_args_is_help=True, help="Measure accuracy on labelled sets.")


@cli.command()
def run(
    suite: Annotated[
        Literal[
            "commitments",
            "customers",
            "faq",
            "safety",
            "instructions",
            "turns",
            "tasks",
            "dates",
            "language",
            "exports",
        ],
        typer.Argument(),
    ],
    path: Annotated[
        Path | None, typer.Argument(help="A file or folder of cases. The first five suites have corpus/SPLIT.")
    ] = None,
    split: Annotated[Literal["dev", "test"], typer.Option(help="Which of the repository's own sets.")] = "dev",
    failures: Annotated[bool, typer.Option("--failures", help="Also list each case that failed.")] = False,
    json: AsJson = False,
) -> None:
    """Score one suite. Commitments, customers, faq and instructions use the engine that KEEPWORD_MODEL names."""
    from keepword.evals.exports import score_exports
    from keepword.evals.instructions import score_instructions
    from keepword.evals.lines import score_dates, score_languages, score_tasks, score_turns
    from keepword.evals.reception import score_customers, score_questions, score_safety
    from keepword.evals.threads import score_threads

    if path is None and suite not in ("commitments", "customers", "faq", "safety", "instructions"):
        raise KeepwordError(f"The {suite} suite needs the path of a set; docs/accuracy.md gives its shape.")
    path = path or Path("corpus", split)
    with open_app() as app:
        report = {
            "commitments": lambda: score_threads(app.engine, path),
            "customers": lambda: score_customers(app, path),
            "faq": lambda: score_questions(app, path),
            "safety": lambda: score_safety(app, path),
            "instructions": lambda: score_instructions(app, path),
            "turns": lambda: score_turns(app, path),
            "tasks": lambda: score_tasks(app.local_engine, path),
            "dates": lambda: score_dates(path),
            "language": lambda: score_languages(path),
            "exports": lambda: score_exports(path),
        }[suite]()
    table = report.table()
    if json:
        print(as_json({"suite": suite, "groups": table} | ({"failures": report.failures} if failures else {})))
        return
    rows = [
        ((group, *(f"{value:.3f}" if isinstance(value, float) else str(value) for value in figures.values())), None)
        for group, figures in table.items()
    ]
    print_table(f"{suite}: {path}", ("", *next(iter(table.values()))), rows)
    for failure in report.failures if failures else ():
        say(failure)
