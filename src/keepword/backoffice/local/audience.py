"""Reads the phrases that pick people, such as "all VIP contacts in Skopje except Ivo", by `audience.txt`."""

import re
from collections import defaultdict
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from keepword.backoffice.local.links import Links
from keepword.backoffice.local.meanings import Meanings
from keepword.backoffice.local.patterns import Item, Match, compiled, matches
from keepword.backoffice.local.words import LISTS, is_slip_of

_RULE = re.compile(r"(\w+): (.+?)(?: => (\w+)(?: (\S+))?)?")
_AS_CHEAP = 0.1


class Rule(NamedTuple):
    pattern: Item
    meaning: str
    cost: float


@cache
def _grammar() -> dict[str, list[Rule]]:
    phrases: dict[str, str] = {}
    rules = defaultdict(list)
    for written in files(__package__).joinpath("audience.txt").read_text("utf-8").splitlines():
        line = re.sub(r"\b[A-Z_]{2,}\b", lambda name: phrases.get(name[0], name[0]), written)
        if rule := _RULE.fullmatch(line):
            rules[rule[1]].append(Rule(compiled(rule[2]), rule[3] or "all_of", float(rule[4] or 0)))
        elif line and not line.startswith("#"):
            name, pattern = line.split(" = ", 1)
            phrases[name] = f"({pattern})"
    return dict(rules)


class Audience:
    def __init__(self, links: Links) -> None:
        self._links, self._meanings = links, Meanings(links)
        self._found: dict[tuple[str, int], list[Match]] = {}
        words, common = ["" if word.quote else word.text for word in links.words], LISTS["often_mistyped"].split()
        self._words = [next((one for one in common if is_slip_of(word, one)), word) for word in words]

    def find(self, part: str, start: int) -> list[Match]:
        """For each end, the cheapest readings. There are several where the words are ambiguous."""
        if part not in _grammar():
            return self._links.find(part, start)
        if (part, start) not in self._found:
            found = set()
            for rule in _grammar()[part]:
                for one in matches(rule.pattern, self._words, Match(start), self.find):
                    meant = getattr(self._meanings, rule.meaning)(*one.values)
                    found |= {
                        Match(one.end, (own,), one.cost + rule.cost)
                        for own in (meant if isinstance(meant, list) else [meant])
                    }
            least = {one.end: one.cost for one in sorted(found, key=lambda one: -one.cost)}
            self._found[part, start] = [one for one in found if one.cost < least[one.end] + _AS_CHEAP]
        return self._found[part, start]
