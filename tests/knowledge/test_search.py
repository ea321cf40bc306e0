import pytest
from sqlalchemy import text, update

from keepword.business.setup import Setup
from keepword.knowledge import documents
from keepword.knowledge.search import Library
from keepword.knowledge.tables import Category, Passage
from keepword.language.identify import identify
from tests.clinic import NOW, SETUP

REFUNDS = "# Refund procedure\nA refund needs the manager's approval. The safe's code is 4417."


def best(library, business, question, categories=(Category.FAQ,)):
    hits = library.search(business.id, question, identify(question), categories).hits
    return hits[0].section.name if hits and hits[0].fits else None


def test_a_question_finds_its_topic_in_any_language_or_nothing(clinic):
    asked = {
        "where can I leave my car?": "parking",
        "kade da ja ostavam kolata": "parking",
        "אפשר לשלם באשראי?": "payment",
        "a mund të paguaj me kartelë": "payment",
        "koliko košta pregled": "prices",
        "do you have wifi?": None,
        "who won the match last night": None,
    }
    assert {question: best(clinic.app.library, clinic.business, question) for question in asked} == asked


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
def test_postgresql_compares_with_pgvector_and_works_without_it(clinic):
    with_it, without = clinic.app.library, Library(clinic.app.database, clinic.app.whole_encoder)
    without._has_pgvector = False
    one, other = (
        library.search(clinic.business.id, "can I park there", "en", ["faq"]).hits for library in (with_it, without)
    )
    assert [hit.chance for hit in one] == pytest.approx([hit.chance for hit in other], abs=1e-3)
    assert with_it.prepare(clinic.business.id, ["faq"]).vectors is None
    with clinic.app.database.reading() as session:
        assert session.scalar(text("SELECT count(*) FROM pg_extension WHERE extname = 'vector'")) == 1


def test_customers_get_nothing_from_internal_documents_or_another_business(clinic):
    other = clinic.app.set_up(
        Setup(name="Other", timezone="UTC", faq=[{"topic": "refunds", "answers": {"en": "Refunds take 4417 days."}}])
    )
    with clinic.writing() as session:
        documents.add(
            session,
            clinic.business.id,
            documents.from_text(REFUNDS, None),
            NOW,
            category=Category.SOP,
            always_inject=True,
        )
    assert best(clinic.app.library, clinic.business, "how do I get a refund?", list(Category)) == "Refund procedure"
    assert best(clinic.app.library, other, "how do I get a refund?") == "refunds"
    turn = clinic.say("what is your refund procedure?")
    assert "4417" not in turn.output + str(turn.tool_calls)


def test_a_new_setup_replaces_its_faq_and_new_weights_read_it_again(clinic):
    assert best(clinic.app.library, clinic.business, "is there parking?") == "parking"
    clinic.set_up(faq=SETUP["faq"][1:])
    with clinic.writing() as session:
        session.execute(update(Passage).values(read_with="older", vector=None, topics=None))
    assert best(clinic.app.library, clinic.business, "is there parking?") is None
    assert best(clinic.app.library, clinic.business, "do you take cards?") == "payment"


def test_adding_a_file_again_replaces_it_and_keeps_its_settings(keepword, tmp_path):
    (tmp_path / "docs" / ".hidden").mkdir(parents=True)
    file = tmp_path / "docs" / "visit.md"
    for path in (file, tmp_path / "docs" / ".hidden" / "x.md"):
        path.write_text("# Wifi\nThe wifi password is on the wall.")
    keepword("kb", "add", tmp_path / "docs", "--category", "faq", "--tag", "front", "--always-inject")
    file.write_text("# Wifi\nWe have no wifi.\n# Dogs\nDogs must wait outside.")
    keepword("kb", "add", file)
    [listed] = keepword("kb", "list", "--json").json
    assert [listed[key] for key in ("category", "tags", "always_inject", "sections")] == ["faq", ["front"], True, 2]
    assert keepword("kb", "search", "is there internet?", "--json").json[0]["text"] == "We have no wifi."
    assert keepword("kb", "search", "what is the capital of Peru").out.startswith("Nothing fits")
    assert "missing.md" in keepword("kb", "add", file, tmp_path / "missing.md").refusal
    keepword("kb", "remove", "visit")
    assert keepword("kb", "list", "--json").json == []
