"""Finds who a line names: the customer, whoever the appointment is for, and staff."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from keepword.bookings.naming import staff_named
from keepword.business.profile import Profile
from keepword.language.spelling import fold
from keepword.language.turns import Marked
from keepword.language.vocabulary import PETS, TITLES

Mask = NDArray[np.bool_]
_LONGEST_NAME = 5
_WORDS_OF_A_BARE_ANSWER = 4


@dataclass
class People:
    """`tokens` are those of the customer's and the patient's names."""

    tokens: Mask
    name: str | None = None
    patient: str | None = None
    is_for_another: bool = False
    staff: tuple[str, ...] = ()


def people_in(marked: Marked, profile: Profile, awaiting: str | None, *, may_be_answer: bool) -> People:
    """`may_be_answer` is false for a line that is clearly about something else than what was asked."""
    words = marked.tokens
    is_word = np.array([word[0].isalpha() and fold(word) not in TITLES for word in words], bool)
    is_asked = awaiting == "name"
    is_name = is_word & (_in_answer(marked, is_word, may_be_answer=may_be_answer) if is_asked else _unasked(marked))
    for index in range(1, len(words) - 1):
        is_joint = words[index] == "-" and " " not in marked.words(range(index - 1, index + 2))
        is_name[index] |= is_joint and is_name[index - 1] and is_name[index + 1]

    # A pet's appointment is in its owner's name.
    has_pet = any(fold(word).lstrip("ולה") in PETS for word in words)
    found = People(is_name, is_for_another=bool((marked.chance("kin") > 0.55).any()) and not has_pet)
    for run in marked.runs(is_name):
        name, places = marked.words(run[:_LONGEST_NAME]), list(run)
        name, is_alone = name.title() if name.islower() else name, is_word.sum() == len(run)
        is_patient = marked.chance("patient")[places].sum() > marked.chance("name")[places].sum()
        # A bare "Ana" that nobody asked for is the dentist.
        if not is_asked and is_alone and len(run) == 1 and staff_named(profile, name):
            is_name[places] = False
        elif is_patient and not is_alone and not (has_pet and len(run) > 1):
            found.patient = None if has_pet else _longer(found.patient, name)
        else:
            found.name = _longer(found.name, name)
    found.staff = tuple(_staff(marked, profile, ~is_name, is_asked=awaiting == "staff"))
    return found


def _unasked(marked: Marked) -> Mask:
    chance = marked.chance("name", "patient")
    is_name = chance > 0.5
    is_titled = np.array([word.istitle() for word in marked.tokens], bool)
    is_name |= _beside(is_name) & ~marked.is_frame & (~marked.is_common | is_titled) & (chance > 0.15)
    for run in marked.runs(is_name):
        if chance[list(run)].max() < (0.85 if len(run) == 1 and marked.words(run).islower() else 0.65):
            is_name[list(run)] = False
    return is_name


def _in_answer(marked: Marked, is_word: Mask, *, may_be_answer: bool) -> Mask:
    """Asked for a name, people give one, even when it is also a word. So it is whatever is not the usual frame."""
    chance = marked.chance("name", "patient", "staff")
    is_titled = np.array([word[0].isupper() for word in marked.tokens], bool)
    is_later = np.arange(len(is_word)) > 0
    is_time = np.zeros(len(is_word), bool)
    is_time[[at for one in marked.phrases if one.sure for at in marked.within(one.spans)]] = True
    likely = is_word & (~marked.is_frame | (is_titled & is_later) | (chance > 0.8)) & (~is_time | (chance > 0.3))
    if (is_titled & is_later & likely).any():
        likely &= is_titled | (chance > 0.8)
    elif is_word.sum() > _WORDS_OF_A_BARE_ANSWER or not may_be_answer:
        likely &= ~marked.is_common | (chance > 0.15)
    if is_word.sum() <= _WORDS_OF_A_BARE_ANSWER + 1:
        likely |= is_word & (np.convolve(likely, [1, 0, 1], "full")[1:-1] == 2 if len(likely) else likely)
    is_bare = may_be_answer and is_word.sum() <= _WORDS_OF_A_BARE_ANSWER
    for run in map(list, marked.runs(likely)):
        is_unknown = (~marked.is_common[run]).all() and may_be_answer
        likely[run] = is_bare or is_unknown or chance[run].max() > (0.25 if may_be_answer else 0.6)
    return likely


def _beside(chosen: Mask) -> Mask:
    padded = np.pad(chosen, 1)
    return np.asarray(padded[:-2] | padded[2:])


def _longer(known: str | None, name: str) -> str:
    return name if known is None or len(name.split()) > len(known.split()) else known


def _staff(marked: Marked, profile: Profile, is_free: Mask, *, is_asked: bool) -> list[str]:
    chance = marked.chance("staff")
    plausible = is_free & ((chance > 0.1) | ~marked.is_common | is_asked)
    sure = is_free & ((chance > 0.4) | (is_asked & ~marked.is_common))
    return staff_named(profile, marked.only(plausible)) or staff_named(profile, marked.only(sure), by_sound=True)
