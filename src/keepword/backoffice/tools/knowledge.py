from collections.abc import Sequence

from keepword.backoffice.tool import Answer, Arguments, Job, Words, tool
from keepword.knowledge.documents import injected_texts
from keepword.knowledge.search import Hit
from keepword.knowledge.tables import Category
from keepword.language.identify import identify

_MOST_PASSAGES = 3
_WORTH_SHOWING = 0.2


class Query(Arguments):
    query: Words
    category: Category | None = None


def passages(hits: Sequence[Hit]) -> list[str]:
    return [f"{hit.section.name}: {next(iter(hit.section.texts.values()))}" for hit in hits[:_MOST_PASSAGES]]


@tool
def search_knowledge(job: Job, given: Query) -> Answer:
    """Searches the business's FAQ, procedures and other documents."""
    categories = [given.category] if given.category else list(Category)
    hits = job.library().search(job.business.id, given.query, identify(given.query), categories).hits
    found = passages([hit for hit in hits if hit.chance > _WORTH_SHOWING])
    return Answer("\n".join(found) or "Nothing in the documents fits that.", {"passages": found})


@tool
def get_guardrails(job: Job, given: Arguments) -> Answer:
    """The business's rules that hold for every instruction."""
    rules = injected_texts(job.session, job.business.id)
    return Answer("\n".join(rules) or "There are no guardrails.", {"guardrails": rules})
