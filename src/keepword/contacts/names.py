"""Finds contacts by the words of their names."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from keepword.contacts.tables import Contact
from keepword.language.spelling import plain, tokens


def first_name(name: str) -> str:
    """With its title, if it has one. Someone known only by a number gets a wave."""
    words = [word for word in name.split() if any(map(str.isalpha, word))]
    has_title = bool(words) and (words[0].endswith(".") or any(mark in words[0] for mark in '"״-'))
    return " ".join(words[: 1 + has_title]).rstrip(",") or "👋"


@lru_cache(maxsize=100_000)
def _words_of_piece(piece: str) -> list[str]:
    return [plain(token[0]) for token in tokens(piece) if token[0][0].isalnum()]


def name_words(name: str) -> tuple[str, ...]:
    return tuple(word for piece in name.split() for word in _words_of_piece(piece))


class Names:
    def __init__(self, session: Session, which: ColumnElement[bool]) -> None:
        rows = session.execute(select(Contact.id, Contact.name).where(which))
        self._words = {contact_id: name_words(name) for contact_id, name in rows}
        self._having = defaultdict(set)
        for contact_id, words in self._words.items():
            for word in words:
                self._having[word].add(contact_id)

    def having(self, words: Sequence[str]) -> set[int]:
        """Those whose names hold all of the words."""
        return set.intersection(*(self._having.get(word, set()) for word in words)) if words else set()

    def meant_by(self, words: Sequence[str]) -> set[int]:
        """A whole name of several words means its bearer, whoever else has those words. "Ana" can be any Ana."""
        found = self.having(words)
        return {one for one in found if len(words) > 1 and self._words[one] == tuple(words)} or found
