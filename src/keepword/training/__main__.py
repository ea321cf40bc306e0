"""`python -m keepword.training [PART...]`, from the root of the repository, rebuilds `keepword/weights`."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from threadpoolctl import threadpool_limits

from keepword.app import App, load_settings
from keepword.errors import KeepwordError
from keepword.language.safety import by_phrases
from keepword.training import turns
from keepword.training.clauses import train_clauses, words_of
from keepword.training.contact_kinds import train_contact_kinds
from keepword.training.corpus import read_corpus
from keepword.training.frames import train_frames
from keepword.training.languages import train_languages
from keepword.training.reception_corpus import ReceptionCorpus
from keepword.training.threads import train_threads
from keepword.training.topics import train_topics
from keepword.training.written_faqs import WrittenFaq


def train(corpus: Path, wanted: Sequence[str]) -> None:
    threads, reception = read_corpus(corpus / "train"), ReceptionCorpus.read(corpus / "reception")
    faqs = sorted((corpus / "reception" / "faqs").iterdir())
    app = App(load_settings())

    lines = [(words_of(line), thread.language) for thread in threads for line in thread.lines]
    small_talk = [(text, language) for text, language in lines if len(text.split()) > 5 and not by_phrases(text)][::10]

    def languages() -> None:
        train_languages([*lines, *((line.text, line.language) for line in reception.everything)])

    def commitments() -> float:
        labelled = train_clauses(threads, app.encoder)
        train_threads(threads, labelled)
        right = [
            one.reading.acts.argmax() == one.act for chat in labelled for line in chat for one in line if one.reading
        ]
        return float(sum(right) / len(right))

    parts: dict[str, Callable[[], float | None]] = {
        "languages": languages,
        "contact-kinds": lambda: train_contact_kinds(threads),
        "commitments": commitments,
        "safety": lambda: turns.train_safety(reception, small_talk, app.whole_encoder),
        "intents": lambda: turns.train_intents(reception, app.whole_encoder),
        "answers": lambda: turns.train_answers(reception, app.whole_encoder),
        "marks": lambda: turns.train_marks(reception),
        "topics": lambda: train_topics(reception, list(map(WrittenFaq.read, faqs)), app.whole_encoder),
        "frames": lambda: train_frames(corpus / "backoffice"),
    }
    if not parts.keys() >= set(wanted):
        raise KeepwordError(f"The parts are {', '.join(parts)}.")
    for name in wanted or parts:
        share = parts[name]()
        print(f"{name}: " + ("trained" if share is None else f"{share:.3f} right on held-out lines"), flush=True)


if __name__ == "__main__":
    try:
        with threadpool_limits(1, "blas"):
            train(Path("corpus"), sys.argv[1:])
    except KeepwordError as error:
        sys.exit(str(error))
