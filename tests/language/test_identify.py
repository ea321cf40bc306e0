import pytest

from keepword.language.identify import identify
from keepword.language.spelling import fold


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Did the parcel arrive in the end?", "en"),
        ("שלחתי לך PDF עם ה-offer", "he"),
        ("Каде ги остави клучевите од колата?", "mk"),
        ("kade gi ostavi klucevite od kolata", "mk"),
        ("Ku i ke lënë çelësat e makinës?", "sq"),
        ("ku i ke lene celesat e makines", "sq"),
        ("Где си оставио кључеве од кола?", "sr"),
        ("gde si ostavio kljuceve od kola", "sr"),
        ("👍 12:30", "en"),
    ],
)
def test_either_script_with_or_without_diacritics(text, language):
    assert identify(text) == language


@pytest.mark.parametrize("spellings", ["ќе kje ke KEEE", "četvrtak cetvrtak четвртак", "nesër neser", "שָׁלוֹם שלום"])
def test_spellings_of_a_word_fold_to_one(spellings):
    assert len(set(map(fold, spellings.split()))) == 1
