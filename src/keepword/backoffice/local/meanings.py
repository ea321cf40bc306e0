"""What each rule of `audience.txt` makes of its parts. A list is several readings, or none."""

from collections.abc import Callable, Iterable
from typing import Any

from keepword.backoffice.local import terms
from keepword.backoffice.local.links import Links
from keepword.backoffice.local.periods import Period
from keepword.backoffice.local.terms import THEM, THOSE, UNSURE, VAGUE, Term, all_of, any_of, having, none_of
from keepword.broadcasts.letters import LANGUAGE_ATTRIBUTES
from keepword.contacts.labels import label_key

# Of a booking: its service, staff or time, by name.
Details = tuple[tuple[str, Any], ...]


def _always(value: object) -> Callable[..., object]:
    return lambda *_: value


def _detail(name: str) -> Callable[[object, object], Details]:
    return lambda _, value: ((name, value),)


class Meanings:
    all_of, any_of = staticmethod(all_of), staticmethod(any_of)
    him, affected, customers, unsure = map(_always, (terms.HIM, terms.AFFECTED, terms.CUSTOMERS, UNSURE))
    more, less, at_least, at_most, exactly = map(_always, (">", "<", ">=", "<=", "="))
    service, staff, when = map(_detail, ("service", "staff", "when"))
    opted_out = _always(having(opted_out=True))
    any_tags, untagged = _always(having(has_tags=True)), _always(having(has_tags=False))
    open_items, overdue_items = _always(having(commitments={})), _always(having(commitments={"overdue": True}))
    owed, late = _always(having(commitments={"by": "me"})), _always(having(commitments={"by": "them", "overdue": True}))

    def __init__(self, links: Links) -> None:
        self._links = links

    def first(self, value: object, *_: object) -> object:
        return value

    def listed(self, value: str, rest: tuple[str, ...] = ()) -> tuple[str, ...]:
        return (value, *rest)

    def joined(self, *parts: Details) -> Details:
        return tuple(pair for part in parts for pair in part)

    def them(self, *conditions: Term) -> Term:
        return all_of(THEM, *conditions)

    def those(self, conditions: Term) -> Term:
        return all_of(THOSE, conditions)

    def vague(self, *kind: Term) -> Term:
        return all_of(VAGUE, *kind)

    def without(self, *parts: Term) -> Term:
        """All but the last hold, and the last does not. There, "those in Skopje" are any who are."""
        return all_of(*parts[:-1], none_of(all_of(*(parts[-1].conditions - {THOSE}))))

    def denied(self, term: Term) -> Term:
        """Of "not VIP and new" it is not clear whether it means neither, or not both."""
        return UNSURE if term.kind == "all" else none_of(term)

    def neither(self, *parts: Term) -> Term:
        return none_of(any_of(*parts))

    def person(self, *names: str) -> Term:
        return any_of(*(having(whatsapp_numbers=[name]) for name in names))

    def numbered(self, number: str) -> Term:
        return self.person(f"#{number}")

    def named(self, name: str) -> Term:
        return having(name=name)

    def of_team(self, team: str) -> Term:
        return having(team=team)

    def of_operator(self, name: str) -> Term:
        return having(operator=name)

    def tagged(self, tag: str) -> Term:
        return having(tag=tag)

    def phrase_tagged(self, tag: str) -> list[Term]:
        """A tag such as "on hold" needs no word in front."""
        return [having(tag=tag)] * (" " in label_key(tag))

    def newly_tagged(self, tag: str) -> list[Term]:
        return [having(tag=tag)] * (" " not in tag)

    def present(self, name: str) -> Term:
        return having(attribute_name=name)

    def absent(self, name: str) -> Term:
        return none_of(self.present(name))

    def equal(self, name: str, values: Iterable[str]) -> Term:
        spelled = (self._links.attributes_with.get(label_key(value), {}).get(name, value) for value in values)
        return any_of(*(having(attribute_name=name, attribute_value=value) for value in spelled))

    def unequal(self, name: str, values: Iterable[str]) -> Term:
        return none_of(self.equal(name, values))

    def valued(self, keys: Iterable[str], name: str | None = None) -> list[Term]:
        """A reading for each attribute that has all of the values."""
        owners = [self._links.attributes_with.get(key, {}) for key in keys]
        names = (one for one in owners[0] if name in (None, one) and all(one in own for own in owners))
        return [self.equal(one, [own[one] for own in owners]) for one in names]

    def known(self, values: Iterable[str], name: str) -> list[Term]:
        return self.valued(map(label_key, values), name)

    def placed(self, keys: Iterable[str], name: str | None = None) -> list[Term]:
        """The words "in Albanian" are about the message, and not about who gets it."""

        def is_language(term: Term) -> bool:
            return label_key(term.arguments.get("attribute_name", "")) in LANGUAGE_ATTRIBUTES

        return [term for term in self.valued(keys, name) if not any(map(is_language, term.everything()))]

    def outside(self, keys: Iterable[str]) -> list[Term]:
        return list(map(none_of, self.placed(keys)))

    def compared(self, name: str, sign: str, number: str) -> Term:
        return having(attribute_name=name, comparison=sign, attribute_value=number)

    def compared_from(self, name: str, number: str, sign: str) -> Term:
        return self.compared(name, sign, number)

    def counted(self, sign: str, number: str, name: str) -> Term:
        return self.compared(name, sign, number)

    def counted_from(self, number: str, sign: str, name: str) -> Term:
        return self.compared(name, sign, number)

    def between(self, name: str, low: str, high: str) -> Term:
        return all_of(self.compared(name, ">=", low), self.compared(name, "<=", high))

    def owing(self, about: str | None = None) -> Term:
        return having(commitments={"by": "them"} | ({"about": about} if about else {}))

    def booked(self, *parts: Details, is_past: bool = False) -> Term:
        given, now = (
            dict(details := self.joined(*parts)),
            self._links.job.local(self._links.job.now).replace(microsecond=0),
        )
        if len(given) < len(details):
            return UNSURE
        period = given.pop("when", Period(None, now) if is_past else Period(now, None))
        if is_past:
            period = Period(period.start, min(period.end or now, now))
        return having(booked=given | period.arguments)

    def visited(self, *parts: Details) -> Term:
        return self.booked(*parts, is_past=True)
