"""`python -m keepword.training`, from the root of the repository, rebuilds every file in `keepword/weights`."""

import sys
from pathlib import Path

from threadpoolctl import threadpool_limits

from keepword.app import App, load_settings
from keepword.errors import KeepwordError
from keepword.training.clauses import train_clauses, words_of
from keepword.training.contact_kinds import train_contact_kinds
from keepword.training.corpus import read_corpus
from keepword.training.languages import train_languages
from keepword.training.safety import read_safety, train_safety
from keepword.training.threads import train_threads


def train(corpus: Path) -> None:
    threads = read_corpus(corpus / "train")
    safety = read_safety(corpus / "safety")
    encoder = App(load_settings()).encoder
    lines = [(words_of(line), thread.language) for thread in threads for line in thread.lines]
    print(f"Languages, from {len(lines):,} messages", flush=True)
    train_languages([*lines, *((text, language) for text, language, _ in safety)])
    print(f"Contact kinds: {train_contact_kinds(threads):.2f} right on held-out threads", flush=True)
    print(f"Safety: {train_safety(safety, encoder):.2f} right on held-out lines", flush=True)
    labelled = train_clauses(threads, encoder)
    right = [one.reading.acts.argmax() == one.act for chat in labelled for line in chat for one in line if one.reading]
    print(f"Clauses: {sum(right) / len(right):.3f} right on held-out threads", flush=True)
    print("Threads", flush=True)
    train_threads(threads, labelled)


if __name__ == "__main__":
    try:
        with threadpool_limits(1, "blas"):
            train(Path("corpus"))
    except KeepwordError as error:
        sys.exit(str(error))
