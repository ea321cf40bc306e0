"""Finds who a line names: the customer, whoever the appointment is for, and staff."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from keepword.bookings.naming import services_named, staff_named
from keepword.business.profile import Profile
from keepword.language.spelling import fold
from keepword.language.turns import Marked
from keepword.language.vocabulary import ALSO_NAMES, FILLER, PETS, TITLES, WITH

Mask = NDArray[np.bool_]
_LONGEST_NAME = 5
_WORDS_OF_A_BARE_ANSWER = 4


@dataclass
class People:
    """`tokens` are those of the customer's and the patient's names."""

    tokens: Mask
    has_pet: bool
    name: str | None = None
    patient: str | None = None
    is_for_another: bool = False
    staff: tuple[str, ...] = ()


def people_in(marked: Marked, profile: Profile, awaiting: str | None, *, may_be_answer: bool, has_pet: bool) -> People:
    """`may_be_answer` is false for a line that is clearly about something else than what was asked."""
    words = marked.tokens
    is_word = np.array([word[0].isalpha() and fold(word) not in TITLES for word in words], bool)
    is_asked = awaiting == "name"
    is_name = is_word & (
        _in_answer(marked, is_word, may_be_answer=may_be_answer) if is_asked else _unasked(marked, profile)
    )
    if is_asked and len(words) <= 3 and "?" not in words:
        is_listed = np.array([fold(word) in ALSO_NAMES and (word.istitle() or marked.text.islower()) for word in words])
        is_name |= is_listed if (is_listed | is_name | ~marked.is_common).all() and len(words) > 1 else False
    for index in range(1, len(words) - 1):
        is_joint = words[index] == "-" and " " not in marked.words(range(index - 1, index + 2))
        is_name[index] |= is_joint and is_name[index - 1] and is_name[index + 1]

    # A pet's appointment is in its owner's name.
    has_pet |= any(fold(word).lstrip("ולה") in PETS for word in words)
    found = People(is_name, has_pet, is_for_another=bool((marked.chance("kin") > 0.55).any()) and not has_pet)
    for run in marked.runs(is_name):
        name, places = marked.words(run[:_LONGEST_NAME]), list(run)
        name, is_alone = name.title() if name.islower() else name, is_word.sum() == len(run)
        is_patient = marked.chance("patient")[places].sum() > marked.chance("name")[places].sum()
        # A bare "Ana" that nobody asked for is the dentist.
        before = [fold(word) for word in words[: run[0]] if fold(word) not in TITLES and word[0].isalpha()][-1:]
        is_bare = not is_asked and is_alone and len(run) == 1
        if (is_bare or not WITH.isdisjoint(before)) and staff_named(profile, name):
            is_name[places] = False
        elif is_patient and not is_alone and not (has_pet and len(run) > 1):
            found.patient = None if has_pet else _longer(found.patient, name)
        else:
            found.name = _longer(found.name, name)
    found.staff = tuple(_staff(marked, profile, ~is_name, is_asked=awaiting == "staff"))
    return found


def _unasked(marked: Marked, profile: Profile) -> Mask:
    """Any two unknown words look like a name, so it takes capitals or a phrase that introduces one."""
    chance, words = marked.chance("name", "patient"), marked.tokens
    is_name, is_titled = chance > 0.5, np.array([word.istitle() for word in words], bool)
    is_name |= _beside(is_name) & ~marked.is_frame & (is_titled | (~marked.is_common & (chance > 0.15)))
    for run in marked.runs(is_name):
        name, is_introduced = (
            marked.words(run),
            _beside(marked.is_frame & ~is_name & np.char.isalpha(words))[list(run)].any(),
        )
        has_capitals = is_titled[list(run)].all() and (len(run) > 1 or run[0] > 0)
        has_no_case = name.lower() == name.upper()
        needed = 0.6 if has_capitals else 0.8 if is_introduced else 0.9 if has_no_case and len(run) < len(words) else 1
        if chance[list(run)].max() < needed or max(services_named(profile, name).values(), default=0) > 1:
            is_name[list(run)] = False
    return is_name


def _in_answer(marked: Marked, is_word: Mask, *, may_be_answer: bool) -> Mask:
    """Asked for a name, people give one, even when it is also a word. So it is whatever is not the usual frame."""
    chance = marked.chance("name", "patient", "staff")
    is_titled = np.array([word[0].isupper() for word in marked.tokens], bool)
    is_later = np.arange(len(is_word)) > 0
    is_filler = np.array([fold(word) in FILLER for word in marked.tokens], bool)
    is_time = np.zeros(len(is_word), bool)
    is_time[[at for one in marked.phrases if one.sure for at in marked.within(one.spans)]] = True
    likely = (
        is_word
        & (~marked.is_frame | (is_titled & is_later & ~is_filler) | (chance > 0.8))
        & (~is_time | (chance > 0.3))
    )
    if (is_titled & is_later & likely).any():
        likely &= is_titled | (chance > 0.8)
    elif is_word.sum() > _WORDS_OF_A_BARE_ANSWER or not may_be_answer:
        likely &= ~marked.is_common | (chance > 0.15)
    if is_word.sum() <= _WORDS_OF_A_BARE_ANSWER + 1:
        likely |= is_word & (np.convolve(likely, [1, 0, 1], "full")[1:-1] == 2 if len(likely) else likely)
    # "Under his name, Itai Vaknin": what stands alone after a comma is the whole name.
    for clause in marked.runs(is_word)[1:]:
        likely[list(clause)] |= (
            len(clause) == 2
            and likely[clause[1]]
            and not is_filler[clause[0]]
            and marked.is_frame[clause[0]]
            and chance[clause[0]] > 0.1
        )
    is_bare = may_be_answer and is_word.sum() <= _WORDS_OF_A_BARE_ANSWER
    for run in map(list, marked.runs(likely)):
        is_unknown = (~marked.is_common[run]).all() and may_be_answer
        likely[run] = is_bare or is_unknown or chance[run].max() > (0.25 if may_be_answer else 0.6)
    return np.array(likely, bool)


def _beside(chosen: Mask) -> Mask:
    padded = np.pad(chosen, 1)
    return np.array(padded[:-2] | padded[2:], bool)


def _longer(known: str | None, name: str) -> str:
    return name if known is None or len(name.split()) > len(known.split()) else known


def _staff(marked: Marked, profile: Profile, is_free: Mask, *, is_asked: bool) -> list[str]:
    chance = marked.chance("staff")
    follows_with = np.array([False, *(fold(word) in WITH for word in marked.tokens)][: len(chance)], bool)
    plausible = is_free & ((chance > 0.1) | follows_with | ~marked.is_common | is_asked)
    sure = is_free & ((chance > 0.4) | (is_asked & ~marked.is_common))
    return staff_named(profile, marked.only(plausible)) or staff_named(profile, marked.only(sure), by_sound=True)
