"""Finds measured text that is also in the training text."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from keepword.evals.cases import SPLITS
from keepword.files.yaml import read_yaml
from keepword.language.spelling import folded_words

# Shorter lines, such as "ok, thanks" or "what time do you open?", are in every corpus.
FEWEST_WORDS = 7
_NOT_SAID = re.compile(r"^(\d{4}-\d\d-\d\d \d\d:\d\d .+?|Me|[ABC]): |^.*\t|\{[A-Za-z][\w,]* |<media>")


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _strings(inner)


def _sentences(file: Path) -> Iterator[tuple[str, ...]]:
    if file.suffix in (".threads", ".lines", ".tsv", ".txt", ".yaml") and file.name not in (
        "business.yaml",
        "state.yaml",
    ):
        texts = _strings(read_yaml(file, object)) if file.suffix == ".yaml" else file.read_text("utf-8").splitlines()
        yield from (
            words for text in texts if len(words := tuple(folded_words(_NOT_SAID.sub(" ", text)))) >= FEWEST_WORDS
        )


def leaks(corpus: Path) -> list[tuple[Path, str]]:
    """Each held-out file, with a sentence of it that is trained on."""
    files = sorted(one for one in corpus.rglob("*") if one.is_file())
    held_out = [one for one in files if one.relative_to(corpus).parts[0] in SPLITS[1:]]
    trained = {words for file in files if file not in held_out for words in _sentences(file)}
    return [(file, " ".join(words)) for file in held_out for words in _sentences(file) if words in trained]
