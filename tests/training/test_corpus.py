import pytest

from keepword.errors import KeepwordError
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
