"""`keepword eval`: measuring against labelled sets, and finding out what to mend."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from keepword.cli.options import AsJson, BusinessName, now, open_business
from keepword.cli.terminal import as_json, print_json_list, print_table, progress_bar, say, tell
from keepword.errors import KeepwordError
from keepword.plurals import counted

if TYPE_CHECKING:
    from keepword.evals.reports import Table
    from keepword.evals.runs import Run, RunPlan

cli = typer.Typer(rich_markup_mode=None, no_args_is_help=True, help="Measure accuracy, and find what to mend.")
SuiteName = Literal[
    "commitments",
    "reception",
    "customers",
    "faq",
    "safety",
    "instructions",
    "turns",
    "tasks",
    "dates",
    "language",
    "exports",
]
RunName = Annotated[str | None, typer.Argument(metavar="[RUN]", help="Its id, or a part of that. Default: the latest.")]
Model = Annotated[str | None, typer.Option(metavar="NAME", help="local, or provider:name. Default: KEEPWORD_MODEL.")]


def show(tables: Iterable["Table"]) -> None:
    for table in tables:
        print_table(table.title, table.headings, ((row, None) for row in table.cells))


def carry_out(plan: "RunPlan", *, saves: bool = True) -> "Run":
    from keepword.app import load_settings
    from keepword.evals import reports, runs
    from keepword.evals.causes import localize
    from keepword.evals.suites import run_suite

    with progress_bar(plan.limit, "Scoring", "cases") as progress:
        done = run_suite(load_settings(), plan, progress=progress)
    if saves:
        folder = runs.save(done, now())
        (folder / "summary.md").write_text(reports.markdown(done.title, reports.summary_tables(done)), "utf-8")
        (folder / "causes.md").write_text(
            reports.markdown(done.title, [reports.causes_table(localize(done.outcomes))]), "utf-8"
        )
        tell(f"Saved as {folder}.")
    return done


@cli.command()
def run(
    suite: Annotated[SuiteName, typer.Argument()],
    path: Annotated[
        Path | None, typer.Argument(help="A file or folder of cases. The first six suites have corpus/.")
    ] = None,
    split: Annotated[
        Literal["train", "dev", "test", "challenge"] | None, typer.Option(help="Default: dev, or all of PATH.")
    ] = None,
    every: Annotated[bool, typer.Option("--all", help="Every split.")] = False,
    limit: Annotated[int | None, typer.Option(min=1, help="Only the first cases.")] = None,
    model: Model = None,
    repeat: Annotated[int, typer.Option(min=1, max=100, metavar="K", help="For pass^k: try each case so often.")] = 1,
    llm_judge: Annotated[
        bool, typer.Option("--llm-judge", help="Let KEEPWORD_MODEL judge wordings that fail.")
    ] = False,
    no_save: Annotated[bool, typer.Option("--no-save", help="Write nothing to runs/.")] = False,
    failures: Annotated[bool, typer.Option("--failures", help="Also list each failure.")] = False,
    json: AsJson = False,
) -> None:
    """Score one suite."""
    from keepword.app import load_settings
    from keepword.evals import reports
    from keepword.evals.runs import RunPlan

    if every and split:
        raise KeepwordError("Give --split or --all, and not both.")
    chosen = split or (None if every or path else "dev")
    plan = RunPlan(
        suite=suite,
        path=path,
        split=chosen,
        limit=limit,
        model=model or load_settings().model,
        repeat=repeat,
        is_judged=llm_judge,
    )
    done = carry_out(plan, saves=not no_save)
    listed = [f"{one.tags.id} {failure}" for one in done.outcomes for failure in one.failures] if failures else []
    if json:
        print(as_json(reports.summary(done) | ({"failures": listed} if failures else {})))
        return
    say(done.title)
    show(reports.summary_tables(done))
    for line in listed:
        say(line)


@cli.command("runs")
def list_runs(json: AsJson = False) -> None:
    """List the saved runs, the latest first."""
    from keepword.evals.runs import saved_ids

    print_json_list(saved_ids()) if json else print("\n".join(saved_ids()) or "No run is saved.")


@cli.command()
def localize(name: RunName = None, json: AsJson = False) -> None:
    """Put a run's failures under their causes, the most worthwhile repair first."""
    from keepword.evals import causes, reports, runs

    findings = causes.localize(runs.load(name).outcomes)
    print_json_list(map(vars, findings)) if json else show([reports.causes_table(findings)]) if findings else say(
        "Nothing failed."
    )


@cli.command()
def compare(
    before: Annotated[str, typer.Argument(metavar="A")],
    after: Annotated[str, typer.Argument(metavar="B")],
    json: AsJson = False,
) -> None:
    """Show which failures B has fixed, which are new and which persist. It is also written beside B, as Markdown."""
    from keepword.evals import reports, runs

    first, second = runs.load(before), runs.load(after)
    tables = reports.comparison_tables(first, second)
    file = (Path(after) if Path(after).is_dir() else runs.RUNS / str(second.id)) / f"against-{first.id}.md"
    file.write_text(reports.markdown(f"{second.id} against {first.id}", tables), "utf-8")
    print_json_list(reports.changes(first, second)) if json else show(tables)
    tell(f"Written to {file}.")


@cli.command()
def inspect(name: RunName = None) -> None:
    """Go through a run's failures one by one. With no RUN, pick one or start one."""
    from keepword.cli.inspecting import inspect_run

    inspect_run(name, show, carry_out)


@cli.command()
def check(corpus: Annotated[Path, typer.Argument(help="A folder with floors.yaml.")] = Path("corpus")) -> None:
    """Fail if a measured sentence is in the training text, or a dev figure is past its floor."""
    from keepword.app import load_settings
    from keepword.evals.floors import shortfalls
    from keepword.evals.leaks import leaks

    problems = [f"{file} has a line that is trained on: {text}" for file, text in leaks(corpus)]
    problems += shortfalls(load_settings(), corpus, say)
    for problem in problems:
        say(problem)
    if problems:
        raise KeepwordError(f"The check found {counted(len(problems), 'problem')}.")


@cli.command()
def optimize(
    path: Annotated[Path, typer.Argument(help="Cases with a train and a dev split.")] = Path("corpus"),
    model: Model = None,
    budget: Annotated[int, typer.Option(min=1, help="About how many threads the model reads in all.")] = 600,
    limit: Annotated[int, typer.Option(min=1, help="How many dev threads score a prompt.")] = 80,
    out: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Default: prompts, in KEEPWORD_HOME.")] = None,
    json: AsJson = False,
) -> None:
    """Tune the extraction prompt, and write it as a new version if it scores better on dev."""
    from keepword.app import load_settings
    from keepword.evals import optimizing

    settings = load_settings()
    settings.model = model or settings.model
    with progress_bar(budget, "Tuning", "threads") as progress:
        tuned = optimizing.optimize(settings, path, out or settings.home / "prompts", budget, limit, progress)
    if json:
        print(as_json(vars(tuned) | {"file": tuned.file and str(tuned.file)}))
    elif tuned.file:
        say(f"Dev went from {tuned.before:.3f} to {tuned.after:.3f}.")
        say(f"Read the new prompt, then set KEEPWORD_EXTRACTION_PROMPT={tuned.file}")
    else:
        say(f"No prompt did better on dev than {tuned.before:.3f}, so none was written.")


@cli.command()
def corrections(file: Annotated[Path, typer.Argument(help="A new YAML file.")], business: BusinessName = None) -> None:
    """Write the commitments that you corrected as cases. The file quotes your chats, and goes nowhere."""
    import yaml

    from keepword.evals.corrections import corrected_cases

    with open_business(business) as (app, owner), app.database.reading() as session:
        cases = list(corrected_cases(session, owner))
    if not cases:
        raise KeepwordError("No commitment from a chat has been corrected yet.")
    with open(file, "x", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, 0o600)) as written:
        yaml.safe_dump(cases, written, allow_unicode=True, sort_keys=False, width=1000)
    say(f"Wrote {counted(len(cases), 'case')}. Score them with: keepword eval run commitments {file}")
