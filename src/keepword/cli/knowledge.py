"""`keepword kb`: the business's knowledge."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from keepword.cli.options import AsJson, BusinessName, now, open_app, open_business
from keepword.cli.terminal import print_json_list, print_table, say, tell
from keepword.errors import KeepwordError
from keepword.plurals import counted

if TYPE_CHECKING:
    from keepword.knowledge.tables import Document

cli = typer.Typer(rich_markup_mode=None, no_args_is_help=True, help="Add, list, search and remove documents.")
CategoryName = Literal["faq", "sop", "guardrail", "domain"]
_WORTH_LISTING = 0.15


def _document_json(document: "Document", sections: dict[int, int]) -> dict[str, Any]:
    names = ("id", "title", "category", "tags", "always_inject", "source")
    return {name: getattr(document, name) for name in names} | {"sections": sections.get(document.id, 0)}


@cli.command()
def add(
    paths: Annotated[
        list[Path] | None, typer.Argument(metavar="[PATH]...", help="Markdown, text, PDF or Word files, or folders.")
    ] = None,
    text: Annotated[str | None, typer.Option(help="The document itself, or - for standard input.")] = None,
    title: Annotated[str | None, typer.Option(help="For --text. The same title replaces it.")] = None,
    category: Annotated[
        CategoryName | None, typer.Option(help="Customers are answered only from faq. Default: domain.")
    ] = None,
    tags: Annotated[list[str] | None, typer.Option("--tag", help="Can be repeated.")] = None,
    always_inject: Annotated[bool | None, typer.Option(help="Show it to the back office in every instruction.")] = None,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Add documents. A file that was added before is replaced. If one cannot be read, none is added."""
    from keepword.knowledge import documents
    from keepword.knowledge.tables import Category

    if bool(paths) == (text is not None):
        raise KeepwordError("Give either files and folders, or --text.")
    contents = [one for path in paths or () for one in documents.from_path(path, tell)]
    contents = contents or [documents.from_text(sys.stdin.read() if text == "-" else text or "", title)]
    with open_app() as app:
        library = app.library
        owner = app.business(business) or app.business_or_first(business, app.calendar(business, None).zone)
        with app.database.writing(owner.id, slow=True) as session:
            kind = Category(category) if category else None
            added = [
                documents.add(session, owner.id, one, now(), category=kind, tags=tags, always_inject=always_inject)
                for one in contents
            ]
            sections = documents.section_counts(session, owner.id)
            titles = {one.title for one in added}
            namesakes = [
                one for one in documents.all_documents(session, owner.id) if one.title in titles and one not in added
            ]
        for one in namesakes:
            tell(f'Another document is called "{one.title}"; if it is an older copy: keepword kb remove {one.id}')
        library.prepare(owner.id, sorted({one.category for one in added}))
    if json:
        print_json_list(_document_json(one, sections) for one in added)
        return
    for one in added:
        say(f"{one.id}. {one.title}: {counted(sections[one.id], 'section')}, in {one.category}")
    if not category and any(one.category != Category.FAQ for one in added):
        say("Customers are not answered from it. For that, add it with --category faq.")


@cli.command("list")
def list_documents(
    category: Annotated[CategoryName | None, typer.Option()] = None,
    tag: Annotated[str | None, typer.Option()] = None,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """List the documents, the setup file's FAQ among them."""
    from keepword.knowledge import documents

    found = []
    with open_app() as app:
        if owner := app.business(business):
            with app.database.reading() as session:
                sections, stored = (
                    documents.section_counts(session, owner.id),
                    documents.all_documents(session, owner.id),
                )
            found = [
                _document_json(one, sections)
                for one in stored
                if category in (None, one.category) and tag in (None, *one.tags)
            ]
    rows = [
        (
            (
                str(one["id"]),
                one["title"],
                one["category"] + " (always)" * one["always_inject"],
                str(one["sections"]),
                ", ".join(one["tags"]),
            ),
            None,
        )
        for one in found
    ]
    if json:
        print_json_list(found)
    else:
        print_table("Knowledge", ("#", "Title", "Category", "Sections", "Tags"), rows) if rows else say(
            "There are no documents."
        )


@cli.command()
def search(
    words: Annotated[list[str], typer.Argument(metavar="QUESTION")],
    category: Annotated[CategoryName | None, typer.Option(help="Default: all of them.")] = None,
    count: Annotated[int, typer.Option("--limit", min=1, max=20)] = 5,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Show the sections that fit a question, in any language, or say that none does."""
    from keepword.knowledge.tables import Category
    from keepword.language.identify import identify

    question = " ".join(words)[:2000]
    language = identify(question)
    with open_business(business) as (app, owner):
        hits = app.library.search(owner.id, question, language, [category] if category else list(Category)).hits
    found: list[dict[str, Any]] = [
        {
            "document_id": hit.section.document_id,
            "title": hit.section.title,
            "heading": hit.section.name,
            "category": hit.section.category,
            "text": hit.section.texts.get(language) or next(iter(hit.section.texts.values())),
            "score": round(hit.chance, 2),
            "fits": hit.fits,
        }
        for hit in hits[:count]
        if hit.chance > _WORTH_LISTING
    ]
    if json:
        print_json_list(found)
        return
    if not any(one["fits"] for one in found):
        say("Nothing fits that." + " The nearest:" * bool(found))
    for one in found:
        say(f"{one['score']:.2f}  {' > '.join(dict.fromkeys([one['title'], one['heading']]))} ({one['category']})")
        say(f"      {one['text']}")


@cli.command()
def remove(
    name: Annotated[str, typer.Argument(metavar="DOCUMENT", help="Its number, file or title.")],
    business: BusinessName = None,
) -> None:
    """Remove a document."""
    from keepword.knowledge import documents

    with open_business(business) as (app, owner), app.database.writing(owner.id) as session:
        document = documents.one_document(session, owner.id, name)
        documents.remove(session, document)
    is_from_setup = document.source.startswith(documents.FROM_SETUP)
    say(
        f"Removed {document.title}."
        + " Take it out of the setup file too, or the next setup adds it again." * is_from_setup
    )
