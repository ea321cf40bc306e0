"""What can fill each slot of a frame, from a given word on."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from keepword.backoffice.local.audience import Audience
from keepword.backoffice.local.frames import trained_frames
from keepword.backoffice.local.links import Links
from keepword.backoffice.local.patterns import Match, compiled, ends_of, matches
from keepword.backoffice.local.terms import UNSURE
from keepword.backoffice.local.words import PAUSES, STOP
from keepword.contacts.labels import label_key

# More than a word of a frame costs, so that free text takes only what nothing else explains.
_COST_OF_A_WORD = 4.0
_COST_OF_UNKNOWN = 5.0
_PRIORITIES = {
    "high": "(urgent|critical|important|high|top|highest|hi)",
    "medium": "(medium|normal|standard|regular|med)",
    "low": "(low|lowest|minor|non urgent|not urgent)",
}
_MORE_VALUES = "(and|,|, and) [set] [the|their|his|her] <attribute> [to|=|as|:|is] <any_value>"
_VARIABLE = "[{ {] (<literal>|<any_value>) [} }] (=|as|set to) <any_value>"


@dataclass(frozen=True)
class Said:
    """Words that name nothing known."""

    text: str
    is_quoted: bool


class Slots:
    def __init__(self, links: Links) -> None:
        self._links, self._audience = links, Audience(links)
        self._found: dict[tuple[str, int], list[Match]] = {}

    def find(self, slot: str, start: int) -> list[Match]:
        if (slot, start) not in self._found:
            read = getattr(self, f"_{slot}", None)
            self._found[slot, start] = list(read(start) if read else self._links.find(slot, start))
        return self._found[slot, start]

    def _one_meaning(self, part: str, start: int) -> Iterator[Match]:
        found = self._audience.find(part, start)
        for end in {one.end for one in found}:
            readings = [one for one in found if one.end == end]
            yield readings[0] if len({one.values for one in readings}) == 1 else readings[0]._replace(values=(UNSURE,))

    def _who(self, start: int) -> Iterator[Match]:
        return self._one_meaning("who", start)

    def _except(self, start: int) -> Iterator[Match]:
        return self._one_meaning("except", start)

    def _or_said(self, kind: str, start: int, cost: float = _COST_OF_UNKNOWN) -> Iterator[Match]:
        known = self._links.find(kind, start)
        yield from known
        is_quoted = start < len(self._links.words) and bool(self._links.words[start].quote)
        for one in self._links.find("literal", start):
            if all(own.end != one.end or (is_quoted and own.cost) for own in known):
                yield Match(one.end, (Said(str(one.values[0]), is_quoted),), one.cost + cost * (not is_quoted))

    def _tag(self, start: int) -> Iterator[Match]:
        """One or several. A later one must not look like the verb of another clause."""
        for first in self._or_said("tag", start, cost=0):
            yield first._replace(values=(first.values,))
            for place in ends_of("(and|,|, and) [as]", self._links.texts, first.end):
                for rest in self.find("tag", place):
                    is_word = any(
                        isinstance(one, Said) and not one.is_quoted and self._is_verb(one.text)
                        for one in rest.values[0]
                    )
                    yield from [Match(rest.end, (first.values + rest.values[0],), first.cost + rest.cost + 1)] * (
                        not is_word
                    )

    def _is_verb(self, text: str) -> bool:
        return " " in text or text.lower() in trained_frames().acts_with

    def _template(self, start: int) -> Iterator[Match]:
        return self._or_said("template", start)

    def _team(self, start: int) -> Iterator[Match]:
        return self._or_said("team", start)

    def _attribute(self, start: int) -> Iterator[Match]:
        return self._or_said("attribute", start, cost=2)

    def _value(self, start: int) -> Iterator[Match]:
        """With any further attributes and values that follow it."""
        links = self._links
        loose = [
            one
            for one in links.find("literal", start)
            if not any(own.end == one.end for own in links.find("any_value", start))
        ]
        plain = [one for one in loose if not any(links.find("when", place) for place in range(start, one.end))]
        dates = [
            Match(one.end, (links.written(start, one.end),), 3)
            for one in links.find("when", start)
            if links.texts[start] not in STOP
        ]
        for first in (*links.find("any_value", start), *plain, *dates):
            if any(one.end == first.end for one in links.find("attribute", start)) and not links.words[start].quote:
                continue
            is_known = label_key(first.values[0]) in links.attributes_with
            begun = (
                first if is_known else first._replace(values=(Said(first.values[0], bool(links.words[start].quote)),))
            )
            more = matches(compiled(f"[{_MORE_VALUES} [{_MORE_VALUES}]]"), links.texts, begun, links.find)
            yield from (one._replace(values=(one.values,)) for one in more)

    def _fill(self, start: int) -> Iterator[Match]:
        """ "With date = Friday and 2 = city", for a template's variables."""
        pattern = compiled(f"(with|using|where) {_VARIABLE} [(and|,) {_VARIABLE} [(and|,) {_VARIABLE}]]")
        return (
            one._replace(values=(one.values,))
            for one in matches(pattern, self._links.texts, Match(start), self._links.find)
        )

    def _priority(self, start: int) -> Iterator[Match]:
        """ "Low" alone may begin the subject: "low stock"."""
        texts = self._links.texts
        for name, pattern in _PRIORITIES.items():
            for end in ends_of(pattern, texts, start):
                is_last = end == len(texts) or texts[end] in (*PAUSES, ":", "ticket")
                is_meant = is_last or {"priority", "urgent"} & {*texts[max(start - 2, 0) : end + 1]}
                yield from [Match(end, (name,))] * bool(is_meant and not self._links.words[start].quote)

    def _item(self, start: int) -> Iterator[Match]:
        for one in self._links.find("literal", start):
            text = str(one.values[0])
            yield Match(one.end, (int(text),)) if re.fullmatch(r"\d{1,18}", text) else one

    def _old(self, start: int) -> list[Match]:
        return self._links.find("when", start)

    def _text(self, start: int) -> Iterator[Match]:
        words = self._links.words
        if start >= len(words) or (start and words[start].quote and words[start].quote == words[start - 1].quote):
            return
        for end in range(start + 1, len(words) + 1):
            last, after = words[end - 1], words[end] if end < len(words) else None
            is_quoted = bool(last.quote) and last.quote == words[start].quote
            is_cut = after and (after.is_joined or after.text == "'s" or (last.quote and after.quote == last.quote))
            is_cut = is_cut or (after and not last.quote and last.text in ("by", "on", "at", "for", "with", "to"))
            if not is_cut and (is_quoted or words[start].text not in (*PAUSES, ":")):
                yield Match(
                    end,
                    (self._said(start, end, is_quoted=is_quoted),),
                    0 if is_quoted else _COST_OF_A_WORD * (end - start),
                )

    def _said(self, start: int, end: int, *, is_quoted: bool) -> Hashable:
        first, last = self._links.words[start], self._links.words[end - 1]
        # A quotation that is only a part of the text keeps its marks.
        ends = first.start - bool(first.quote and not is_quoted), last.end + bool(last.quote and not is_quoted)
        return Said(self._links.text[ends[0] : ends[1]].strip(), is_quoted)
