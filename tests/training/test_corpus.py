from pathlib import Path

import pytest

from keepword.errors import KeepwordError
from keepword.evals.scores import read_cases
from keepword.evals.threads import ThreadCase
from keepword.language.spelling import folded_words
from keepword.training.corpus import parse_line, read_corpus


def test_markup_gives_spans_and_deadlines():
    line = parse_line("hi! {Y1,2 yes} {P3 I'll call [at 5]}")
    assert [(span.tag, span.items, line.text[span.start : span.stop]) for span in line.spans] == [
        ("Y", (1, 2), "yes"),
        ("P", (3,), "I'll call at 5"),
    ]
    assert [line.text[start:stop] for start, stop in line.deadlines] == ["at 5"]


def test_broken_markup_is_named_by_its_line(tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "a.threads").write_text("== client\nMe: {P1 I'll call\n")
    with pytest.raises(KeepwordError, match="line 2: a bracket is left open"):
        read_corpus(tmp_path)


@pytest.mark.parametrize("split", ["dev", "test"])
def test_no_measured_sentence_is_in_the_training_text(split):
    """Short lines such as "ok, thanks" are in every chat, so only those of seven words or more are compared."""
    trained = {tuple(folded_words(line.text)) for thread in read_corpus(Path("corpus/train")) for line in thread.lines}
    cases = list(read_cases(Path("corpus", split), ThreadCase))
    sentences = {(case.id, tuple(folded_words(said.text))) for case in cases for said in case.messages}
    assert len(cases) >= 350
    assert [name for name, words in sentences if len(words) >= 7 and words in trained] == []
