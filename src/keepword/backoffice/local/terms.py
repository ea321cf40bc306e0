"""Whom a phrase means, in a form in which two readings of the same meaning are equal."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Term:
    """An `is` holds a search's arguments as JSON. A `mark` is something that only the conversation can settle."""

    kind: Literal["is", "mark", "all", "any", "not"]
    text: str = ""
    parts: frozenset["Term"] = frozenset()

    @property
    def arguments(self) -> dict[str, Any]:
        return dict(json.loads(self.text)) if self.kind == "is" else {}

    @property
    def conditions(self) -> frozenset["Term"]:
        """Those that must all hold."""
        return self.parts if self.kind == "all" else frozenset([self])

    def everything(self) -> Iterator["Term"]:
        yield self
        for part in self.parts:
            yield from part.everything()


def having(**arguments: Any) -> Term:
    return Term("is", json.dumps(arguments, sort_keys=True, default=str))


def all_of(*terms: Term) -> Term:
    return _joined("all", terms)


def any_of(*terms: Term) -> Term:
    return _joined("any", terms)


def _joined(kind: Literal["all", "any"], terms: tuple[Term, ...]) -> Term:
    parts = frozenset(part for term in terms for part in (term.parts if term.kind == kind else [term]))
    return next(iter(parts)) if len(parts) == 1 else Term(kind, parts=parts)


def none_of(term: Term) -> Term:
    if term.kind == "any":
        return all_of(*map(none_of, term.parts))
    return next(iter(term.parts)) if term.kind == "not" else Term("not", parts=frozenset([term]))


EVERYONE = all_of()
CUSTOMERS = having(kinds=["client", "unknown"])
THEM, HIM, THOSE, AFFECTED, VAGUE, UNSURE = (
    Term("mark", name) for name in ("them", "him", "those", "affected", "vague", "unsure")
)
