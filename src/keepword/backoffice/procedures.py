"""The business's written procedures that bear on an instruction."""

from sqlalchemy import select

from keepword.backoffice.tool import Job
from keepword.backoffice.tools.knowledge import passages
from keepword.knowledge.search import Hit
from keepword.knowledge.tables import Category, Document
from keepword.language.identify import identify
from keepword.language.vocabulary import content_words

_CATEGORIES = (Category.SOP, Category.GUARDRAIL)
_WORDS_IN_COMMON = 2


def procedures_for(job: Job, instruction: str) -> list[str]:
    """A business that has none is spared loading the encoder."""
    written = select(Document.id).where(Document.business_id == job.business.id, Document.category.in_(_CATEGORIES))
    if not (ids := set(job.session.scalars(written.where(~Document.always_inject)))):
        return []
    hits = job.library().search(job.business.id, instruction, identify(instruction), _CATEGORIES).hits
    asked = _stems(instruction)

    # The search judges whether a text answers a question, and an order is none. So shared words count too.
    def shared(hit: Hit) -> int:
        return len(asked & _stems(" ".join([hit.section.name, *hit.section.texts.values()])))

    bearing = [hit for hit in hits if hit.section.document_id in ids and (hit.fits or shared(hit) >= _WORDS_IN_COMMON)]
    return passages(sorted(bearing, key=lambda hit: -shared(hit) - 2 * hit.chance))


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s")[:5] for word in content_words(text.replace("_", " "))} - {"conta"}
