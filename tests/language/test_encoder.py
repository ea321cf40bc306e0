import numpy as np
import pytest

from keepword.app import App
from keepword.errors import KeepwordError
from keepword.settings import Settings


@pytest.fixture(scope="module")
def encoder():
    return App(Settings()).encoder


def vectors(encoder, *texts):
    found = {}
    for rows, states in encoder.states(texts):
        found |= dict(zip(rows, states.mean(axis=1), strict=True))
    return np.array([found[row] / np.linalg.norm(found[row]) for row in range(len(texts))])


def test_a_translation_is_nearer_than_another_subject(encoder):
    english, hebrew, other = vectors(encoder, "the bank approved the loan", "הבנק אישר את ההלוואה", "הכלב רץ בגינה")
    assert english @ hebrew > english @ other + 0.1


def test_a_texts_vector_does_not_depend_on_its_batch(encoder):
    alone = vectors(encoder, "see you at the bank")[0]
    assert np.array_equal(alone, vectors(encoder, "see you at the bank", "call me at the office", "ok " * 300)[0])


def test_a_folder_without_the_model_names_what_is_missing(tmp_path):
    with pytest.raises(KeepwordError, match=r"lacks config\.json"):
        _ = App(Settings(cache=tmp_path / "cache", encoder_folder=tmp_path)).encoder
