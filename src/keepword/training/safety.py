"""Trains the reading of lines that need a person."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from keepword.language.encoder import Encoder
from keepword.language.safety import CONCERNS
from keepword.training.text_classifier import train_classifier

SafetyLine = tuple[str, str, int]


def read_safety(folder: Path) -> list[SafetyLine]:
    """Text, language and the index of its concern."""
    return [
        (text, path.stem, CONCERNS.index(concern))
        for path in sorted(folder.glob("*.tsv"))
        for concern, text in (row.split("\t") for row in path.read_text("utf-8").splitlines() if row)
    ]


def train_safety(lines: Sequence[SafetyLine], encoder: Encoder) -> float:
    """Returns the accuracy on held-out lines."""
    labels = np.array([label for *_, label in lines])
    # The files run in parallel across languages, so neighbouring lines of all of them are held out together.
    groups = np.array([index % (len(lines) // 5) // 10 for index in range(len(lines))])
    trained = train_classifier(encoder, [line[:2] for line in lines], labels, groups, len(CONCERNS), 2**16)
    trained.classifier.save("safety")
    return float((trained.held_out.argmax(axis=1) == labels).mean())
