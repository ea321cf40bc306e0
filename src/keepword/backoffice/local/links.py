"""Links runs of an instruction's words to the business's real tags, attributes, templates, teams and names."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from sqlalchemy import select

from keepword.backoffice.filters import known_teams, number_in
from keepword.backoffice.local.frames import trained_frames
from keepword.backoffice.local.patterns import Match
from keepword.backoffice.local.periods import period_of
from keepword.backoffice.local.words import EMAIL, STOP, Word, is_slip_of, words_of
from keepword.backoffice.tool import Job
from keepword.bookings.diary import REFERENCE
from keepword.broadcasts.letters import LANGUAGE_ATTRIBUTES
from keepword.contacts.labels import known_names, label_key
from keepword.contacts.names import Names, name_words
from keepword.contacts.tables import Attribute, Tag
from keepword.language.dates import find_phrases
from keepword.language.identify import language_named
from keepword.language.phones import looks_like_phone
from keepword.language.vocabulary import ALSO_NAMES, TITLES, content_words
from keepword.templates.catalogue import families
from keepword.tickets import all_tickets

_LONGEST_NAME, _LONGEST_TIME, _LONGEST_LITERAL = 7, 11, 4
# A customer chooses their own name, so one that looks like something else must lose to it.
_NAME_COST = 1.0
_STEM_COST = 0.2
_OTHER_NAMES = {"city": "town", "language": "lang", "email": "e mail", "neighbourhood": "neighborhood"}
_TIME_WORD = re.compile(r"day|week|month|year")


def stem(key: str) -> str:
    return re.sub(r"(?<=\w\w)(?:ie|e)?s?$|y$", "", key.replace(" ", ""))


class Links:
    """`find` gives, for a kind of thing and a place, the runs from there that name one."""

    def __init__(self, job: Job, text: str) -> None:
        self.job, self.text, session, business = job, text, job.session, job.business
        self.tags, self.attributes = (known_names(session, business.id, table) for table in (Tag, Attribute))
        self.names = Names(session, job.contacts)
        self.words = [part for word in words_of(text) for part in self._with_apostrophe(word)]
        self.texts = [word.text for word in self.words]
        self._found: dict[tuple[str, int], list[Match]] = {}

    def _with_apostrophe(self, word: Word) -> list[Word]:
        """ "Maureens" for "Maureen's"."""
        name, cut = word.text.removesuffix("s"), word.end - 1
        is_known = word.quote or word.text in trained_frames().acts_with or stem(word.text) in map(stem, self.tags)
        if is_known or len(name) < 3 or self.names.having([word.text]) or not self.names.having([name]):
            return [word]
        return [replace(word, text=name, end=cut), Word("'s", cut, word.end)]

    def find(self, kind: str, start: int) -> list[Match]:
        if (kind, start) not in self._found:
            read: Callable[[int, int], Iterable[tuple[Hashable, float]]] = getattr(self, f"_{kind}")
            longest = _LONGEST_TIME if kind in ("when", "past") else _LONGEST_NAME
            ends = (
                end for end in range(start + 1, min(start + longest, len(self.words)) + 1) if self._is_run(start, end)
            )
            self._found[kind, start] = [Match(end, (value,), cost) for end in ends for value, cost in read(start, end)]
        return self._found[kind, start]

    def _is_run(self, start: int, end: int) -> bool:
        """It begins and ends with a word, and cuts neither a quotation nor a joined word."""
        first, last = self.words[start], self.words[end - 1]
        before, after = self.words[start - 1 : start] if start else [], self.words[end : end + 1]
        is_whole = all(not first.quote or one.quote != first.quote for one in (*before, *after))
        is_cut = (first.is_joined and before[0].text != "non") or any(
            one.is_joined and one.text not in ("based", "speaking", "tagged", "priority") for one in after
        )
        has_words = bool(first.quote) or (
            any(map(str.isalnum, first.text)) and any(map(str.isalnum, last.text)) and last.text != "'s"
        )
        return first.quote == last.quote and is_whole and not is_cut and has_words

    def written(self, start: int, end: int) -> str:
        return self.text[self.words[start].start : self.words[end - 1].end]

    def key(self, start: int, end: int) -> str:
        return label_key(self.written(start, end))

    def _named(self, known: Mapping[str, str], start: int, end: int) -> list[tuple[str, float]]:
        key = self.key(start, end)
        if key in known:
            return [(known[key], 0)]
        return [] if key in STOP else [(name, _STEM_COST) for own, name in known.items() if stem(own) == stem(key)]

    def _tag(self, start: int, end: int) -> list[tuple[str, float]]:
        return self._named(self.tags, start, end)

    def _bearers(self, start: int, end: int) -> list[tuple[str, float]]:
        """A tag as a plural noun."""
        return [(tag, 0) for tag, _ in self._tag(start, end) if self.texts[end - 1].endswith("s")]

    def _customer_noun(self, start: int, end: int) -> list[tuple[str, float]]:
        """Where "customer" is a tag or a value, the word means that."""
        key = self.key(start, end)
        is_noun = any(
            key in (one, f"{one}s") or is_slip_of(key, f"{one}s") for one in ("customer", "client", "patient")
        )
        return [(key, 0)] * (is_noun and not (self._tag(start, end) or self._value(start, end)))

    def _attribute(self, start: int, end: int) -> list[tuple[str, float]]:
        others = {other: self.attributes[key] for key, other in _OTHER_NAMES.items() if key in self.attributes}
        # "Hair" for "hair type".
        begun = [name for key, name in self.attributes.items() if key.startswith(f"{self.key(start, end)} ")]
        is_part = len(begun) == 1 and self.key(start, end) not in STOP
        return self._named(others | self.attributes, start, end) or [(name, 1.0) for name in begun if is_part]

    @cached_property
    def attributes_with(self) -> dict[str, dict[str, str]]:
        """For each value that the text holds, the attributes that have it, and how it is spelled there."""
        count = len(self.words)
        keys = {
            self.key(start, end)
            for start in range(count)
            for end in range(start + 1, min(start + _LONGEST_NAME, count) + 1)
        }
        keys |= {key.removesuffix("s") for key in keys}
        query = select(Attribute.value_key, Attribute.name, Attribute.value).filter_by(business_id=self.job.business.id)
        found: dict[str, dict[str, str]] = defaultdict(dict)
        for key, name, value in self.job.session.execute(query.where(Attribute.value_key.in_(keys)).distinct()):
            found[key][name] = value
        for name in (self.attributes[key] for key in LANGUAGE_ATTRIBUTES if key in self.attributes):
            spellings = self.job.session.scalars(
                query.with_only_columns(Attribute.value).filter_by(key=label_key(name)).distinct()
            )
            by_code = {language_named(value): value for value in spellings}
            for key in (key for key in keys if len(key) > 3 and language_named(key)):
                found[key].setdefault(name, by_code.get(language_named(key)) or language_named(key) or key)
        return dict(found)

    def _value(self, start: int, end: int) -> list[tuple[str, float]]:
        """One that can stand without its attribute's name. It is given as its key."""
        key = self.key(start, end)
        is_telling = key not in (*STOP, "yes", "true", "false") and number_in(key) is None
        return [
            (one, _STEM_COST * (one != key))
            for one in {key, key.removesuffix("s")}
            if is_telling and one in self.attributes_with
        ]

    def _literal(self, start: int, end: int) -> list[tuple[str, float]]:
        """Any few words that could be a name or a value."""
        words = self.words[start:end]
        loose = [
            word
            for word, after in zip(words, [*words[1:], None], strict=True)
            if not (word.is_joined or (after and after.is_joined))
        ]
        is_plain = len(loose) <= _LONGEST_LITERAL and all(
            word.text not in STOP and word.text[0].isalnum() for word in loose
        )
        return (
            [(self.written(start, end), 0 if words[0].quote else 2 + 1.5 * len(loose))]
            if words[0].quote or is_plain
            else []
        )

    def _any_value(self, start: int, end: int) -> list[tuple[str, float]]:
        """After its attribute's name. Without quotation marks, a new one is a single word or has capitals."""
        written = self.written(start, end)
        if self.key(start, end) in (*self.attributes_with, "yes", "no"):
            return [(written, 0)]
        is_one = self.words[start].quote or " " not in written or written.istitle()
        return self._literal(start, end) if is_one else []

    def _number(self, start: int, end: int) -> list[tuple[str, float]]:
        return [(self.texts[start], 0)] if end == start + 1 and number_in(self.texts[start]) is not None else []

    def _person(self, start: int, end: int) -> list[tuple[str, float]]:
        written = self.written(start, end)
        if looks_like_phone(written):
            return [(written, 0)] if end == start + 1 else []
        words = name_words(written)
        has_signs = any(not word[0].isalnum() and word != "." for word in self.texts[start:end])
        is_marked = self.words[start].quote or (start and written.istitle() and ALSO_NAMES.issuperset(words))
        is_common = not is_marked and (
            not STOP.isdisjoint({*words[:1], *words[-1:]} - ALSO_NAMES) or STOP.issuperset(words) or has_signs
        )
        return [(written, _NAME_COST)] if not is_common and self.names.having(words) else []

    @cached_property
    def _templates(self) -> dict[str, str]:
        known = families(self.job.session, self.job.business)
        short = {re.sub(r" (message|template|msg)$", "", key): one.name for key, one in known.items()}
        versions = {label_key(own.name): own.name for one in known.values() for own in one.versions}
        return short | versions | {key: one.name for key, one in known.items()}

    def _template(self, start: int, end: int) -> list[tuple[str, float]]:
        return self._named(self._templates, start, end)

    @cached_property
    def _teams(self) -> dict[str, str]:
        return {label_key(team).removesuffix(" team"): team for team in known_teams(self.job)}

    def _team(self, start: int, end: int) -> list[tuple[str, float]]:
        return self._named(self._teams, start, end)

    def _operator(self, start: int, end: int) -> list[tuple[str, float]]:
        written = self.written(start, end)
        known = (one.name or one.email.partition("@")[0] for one in self.job.business.profile.operators)
        return (
            [(written, 0)]
            if re.fullmatch(EMAIL, written) or any(self._is_of(name, start, end) for name in known)
            else []
        )

    def _is_of(self, name: str, start: int, end: int) -> bool:
        words = set(self.texts[start:end]) - TITLES - {"."}
        return bool(words - STOP) and words <= set(name_words(name))

    def _staff(self, start: int, end: int) -> list[tuple[str, float]]:
        staff = self.job.business.profile.staff
        return [
            (one.id, 0) for one in staff if self._is_of(" ".join([one.name or one.id, *one.also_called]), start, end)
        ]

    def _service(self, start: int, end: int) -> Iterator[tuple[str, float]]:
        said = set(map(stem, self.texts[start:end]))
        for service in (
            self.job.business.profile.services if not STOP & {self.texts[start], self.texts[end - 1]} else ()
        ):
            names = [label_key(name) for name in (service.id, *(one for own in service.names.values() for one in own))]
            if stem(self.key(start, end)) in map(stem, names):
                yield service.id, 0
            elif any(said <= set(map(stem, name.split())) for name in names):
                yield service.id, 1.5

    def _booking(self, start: int, end: int) -> list[tuple[str, float]]:
        written = self.written(start, end).upper()
        return [(written, 0)] if re.fullmatch(REFERENCE, written) else []

    @cached_property
    def _subjects(self) -> list[set[str]]:
        return [
            set(content_words(one.subject))
            for one in all_tickets(self.job.session, self.job.business.id, only_open=True)
        ]

    def _ticket(self, start: int, end: int) -> list[tuple[str, float]]:
        written, words = self.written(start, end), set(content_words(self.written(start, end)))
        is_subject = (
            words
            and not STOP & {self.texts[start], self.texts[end - 1]}
            and any(words <= one for one in self._subjects)
        )
        return [(written, 0)] if is_subject or re.fullmatch(r"(?i)((tkt|t)-?)?\d{1,9}", written) else []

    @cached_property
    def _is_about_time(self) -> list[bool]:
        places = {place for phrase in find_phrases(self.text, "en") for place in phrase.places}
        return [word.start in places or bool(_TIME_WORD.search(word.text)) for word in self.words]

    def _when(self, start: int, end: int, *, is_past: bool = False) -> list[tuple[Hashable, float]]:
        is_likely = any(self._is_about_time[start : start + 5]) and any(self._is_about_time[max(start, end - 2) : end])
        if self.words[start].quote or not is_likely:
            return []
        period = period_of(self.written(start, end), self.job.now, self.job.business, is_past=is_past)
        return [(period, 0)] if period else []

    def _past(self, start: int, end: int) -> list[tuple[Hashable, float]]:
        return self._when(start, end, is_past=True)
