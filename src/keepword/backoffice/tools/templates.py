from pydantic import Field

from keepword.backoffice.tool import Answer, Arguments, Job, Name, tool
from keepword.plurals import counted
from keepword.templates.catalogue import families, one_family
from keepword.templates.shipped import variables_of


class Page(Arguments):
    page_size: int = Field(100, ge=1, le=1000)


class OneTemplate(Arguments):
    template_name: Name


@tool
def list_templates(job: Job, given: Page) -> Answer:
    """The templates, with the languages and status of their versions."""
    known = list(families(job.session, job.business).values())
    shown = {one.name: [f"{own.language} ({own.status})" for own in one.versions] for one in known[: given.page_size]}
    lines = [f"  {name}: {', '.join(versions)}" for name, versions in shown.items()]
    return Answer(
        "\n".join([counted(len(known), "template") + ":" * bool(known), *lines]),
        {"templates": shown, "total": len(known)},
    )


@tool
def get_template_details(job: Job, given: OneTemplate) -> Answer:
    """A template's text and variables, in each language."""
    family = one_family(job.session, job.business, given.template_name)
    lines = [f"  {one.language} ({one.status}): {one.body}" for one in family.versions]
    versions = [vars(one) | {"variables": variables_of(one.body)} for one in family.versions]
    return Answer("\n".join([f"{family.name}:", *lines]), {"name": family.name, "versions": versions})
