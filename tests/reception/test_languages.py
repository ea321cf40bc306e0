import re
from string import Formatter

import pytest

from keepword.language import LANGUAGES
from keepword.language.scripts import in_script, script_of
from keepword.texts import catalogue

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


@on_sqlite
@pytest.mark.parametrize(
    ("line", "language", "script"),
    [
        ("Здраво, сакам да закажам термин", "mk", "cyrillic"),
        ("zdravo, sakam da zakazam termin", "mk", "latin"),
        ("Добар дан, хтео бих да закажем преглед", "sr", "cyrillic"),
        ("dobar dan, hteo bih da zakazem pregled", "sr", "latin"),
        ("pershendetje, dua te caktoj nje termin", "sq", "latin"),
        ("שלום, אפשר לקבוע תור?", "he", "hebrew"),
    ],
)
def test_it_answers_in_the_customers_language_and_script(clinic, line, language, script):
    turn = clinic.say(line)
    assert (turn.language, script_of(turn.output)) == (language, script)
    assert script != "latin" or not re.search("[Ѐ-ӿ]", turn.output)


@on_sqlite
def test_ok_and_a_name_do_not_switch_the_language_but_a_sentence_does(clinic):
    clinic.say("Сакам преглед во четврток во 10")
    turns = [clinic.say(line) for line in ("John William Smith", "ok", "thanks")]
    assert {(turn.language, script_of(turn.output)) for turn in turns} == {("mk", "cyrillic")}
    assert "six free parking" in clinic.say("Sorry, is there anywhere to park near you?").output
    assert clinic.say("shqip ju lutem").language == "sq"


def test_changing_script_leaves_addresses_and_codes():
    assert in_script("Džep i Ljubav: www.lipa.rs, K7P2AC", "sr", "cyrillic") == "Џеп и Љубав: www.lipa.rs, K7P2AC"
    assert in_script("Ќе чекаме", "mk", "latin") == "Kje chekame"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_catalogue_has_every_text_with_the_same_blanks(language):
    def blanks(texts):
        return {
            (section, key): sorted(name for _, name, _, _ in Formatter().parse(text) if name)
            for section, entries in texts.items()
            for key, text in entries.items()
        }

    assert blanks(catalogue(language)) == blanks(catalogue("en"))
