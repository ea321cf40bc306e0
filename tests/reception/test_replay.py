from sqlalchemy import select

from keepword.db.base import Base
from keepword.reception.replay import replay
from tests.clinic import SETUP, at
from tests.reception.test_dialogue import ALL_AT_ONCE


def everything(clinic):
    with clinic.app.database.reading() as session:
        return repr([session.execute(select(table)).all() for table in Base.metadata.sorted_tables])


def test_a_replay_sees_the_diary_as_it_was_and_changes_nothing(clinic):
    clinic.book(at(4, 10))
    clinic.say(ALL_AT_ONCE, "the last one", "yes", "can I move it to Friday at 9?", "yes", "I want to talk to a person")
    clinic.book(at(4, "9:30"))
    before = everything(clinic)
    turns = replay(clinic.app.database, clinic.business, 1, clinic.app.reception_in)
    assert [turn.changed for turn in turns] == [[]] * 6
    assert "Moved" in turns[4].after["reply"]
    assert everything(clinic) == before


def test_a_replay_shows_what_new_knowledge_changes(clinic, keepword):
    first = clinic.say("do you have wifi?")
    clinic.set_up(faq=[*SETUP["faq"], {"topic": "wifi", "answers": {"en": "Our wifi is free."}}])
    shown = keepword("replay", first.conversation_id).out
    assert all(line in shown for line in ("- I do not have an answer", "+ Our wifi is free.", "1 of 1 turn"))
    assert clinic.say("thanks").knowledge_hash != first.knowledge_hash
    assert keepword("reception", "show", 1, "--json").json[0]["input"] == "do you have wifi?"
    assert "no conversation 9" in keepword("replay", 9).refusal
