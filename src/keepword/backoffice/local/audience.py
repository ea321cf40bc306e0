"""The grammar of the phrases that pick people, such as "all VIP contacts in Skopje except Ivo"."""

import re
from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from typing import Any

from keepword.backoffice.local.links import Links, stem
from keepword.backoffice.local.patterns import Match, compiled, matches
from keepword.backoffice.local.periods import Period
from keepword.backoffice.local.terms import (
    AFFECTED,
    CUSTOMERS,
    HIM,
    THEM,
    THOSE,
    UNSURE,
    VAGUE,
    Term,
    all_of,
    any_of,
    having,
    none_of,
)
from keepword.backoffice.local.words import is_slip_of
from keepword.broadcasts.letters import LANGUAGE_ATTRIBUTES
from keepword.contacts.labels import label_key

# A pattern, what its parts add up to (several things, for several readings), and its cost.
Rule = tuple[str, Callable[..., Any], float]

_PHRASES = {
    "ALL": "((all|every|each|any|every single|every one of|all of|each of|the whole|the entire) [the|our|my|those])",
    "THE": "(the|our|my|a|an)",
    "NOUN": "(contacts|contact|people|person|persons|folks|folk|guys|ones|numbers|records|entries|users|contact list|address book|database)",
    "CUSTOMER": "(customers|customer|clients|client|patients|patient)",
    # These mean nobody in particular, and so need another word to say whom.
    "ROLE": "(members|subscribers|list|group|segment|crowd|lot|owners|holders|students|learners|residents|speakers|cases|accounts|applicants|borrowers|guests)",
    "ANYONE": "(everyone|everybody|every one|anyone|anybody|whoever|all)",
    "WHO": "[who|that|which]",
    "IS": "(is|are|'s|was|were|has|have|has got|have got|'s got|has been|have been|do we have|have we got|we have|do|does|did)",
    "ISNT": "((is|are|'s|was|were|has|have|do|does|did) (not|never)|not|never|isnt|arent|wasnt|werent|hasnt|havent|dont|doesnt|didnt)",
    "NOW": "[also|currently|still|already|yet|both|either]",
    "TAGGED": "(tagged|labelled|labeled|marked|flagged|listed|classed|categorised|categorized)",
    "TAG": "(tag|tags|label|labels|flag)",
    "WITH": "(with|having|has|have|got|carrying|carry|carries|holding)",
    "VISIT": "(appointment|appointments|booking|bookings|visit|visits|appt|appts|slot|session|sessions|reservation)",
    "JOIN": "(,|and|or|plus|, and|, or|as well as|and also|along with|together with|and to|and from|and for)",
    "ITEMS": "(commitment|commitments|item|items|promise|promises|task|tasks)",
}
_OFTEN_MISTYPED = (
    "contacts",
    "customers",
    "clients",
    "patients",
    "people",
    "everyone",
    "everybody",
    "tagged",
    "except",
)
_COMPARISONS = {
    ">": "(over|above|more than|greater than|higher than|bigger than|larger than|exceeding|exceeds|\\>)",
    ">=": "(at least|no less than|>=)",
    "<": "(under|below|less than|fewer than|lower than|smaller than|\\<)",
    "<=": "(at most|no more than|up to|<=)",
    "=": "(exactly)",
}


def _rule(pattern: str, build: Callable[..., Any] = lambda value: value, cost: float = 0) -> Rule:
    return re.sub(r"\b[A-Z]{2,}\b", lambda name: _PHRASES[name[0]], pattern), build, cost


def _same(term: Term) -> Callable[..., Term]:
    return lambda *_: term


def _pairs(*parts: tuple[tuple[str, Any], ...]) -> tuple[tuple[str, Any], ...]:
    return tuple(pair for part in parts for pair in part)


class Audience:
    def __init__(self, links: Links) -> None:
        self._links = links
        self._found: dict[tuple[str, int], list[Match]] = {}
        self._rules = self._phrase_rules() | self._label_rules() | self._condition_rules() | self._diary_rules()

    def find(self, part: str, start: int) -> list[Match]:
        """For each end, the cheapest readings. There are several where the words are ambiguous."""
        if part not in self._rules:
            return self._links.find(part, start)
        if (part, start) not in self._found:
            found = {
                Match(one.end, (value,), one.cost + cost)
                for pattern, build, cost in self._rules[part]
                for one in matches(compiled(pattern), self._unquoted, Match(start), self.find)
                for value in _several(build(*one.values))
            }
            least = {one.end: one.cost for one in sorted(found, key=lambda one: -one.cost)}
            self._found[part, start] = [one for one in found if one.cost < least[one.end] + 0.1]
        return self._found[part, start]

    @cached_property
    def _unquoted(self) -> list[str]:
        """With slips of the commonest words mended."""
        words = ["" if word.quote else word.text for word in self._links.words]
        return [next((one for one in _OFTEN_MISTYPED if is_slip_of(word, one)), word) for word in words]

    def _phrase_rules(self) -> dict[str, list[Rule]]:
        leaves = "(except [for]|excluding|exclude|apart from|aside from|other than|besides|minus|not including|with the exception of"
        leaves += "|[but|and] (leave|leaving) out|[but|and] (skip|skipping|exclude)|but not [for|to|from]|just not)"
        return {
            "who": [
                _rule("[only|just] <union> [only]"),
                _rule("<union> [,] <except>", all_of, 0.3),
                _rule("<union> \\( <except> \\)", all_of, 0.3),
                _rule(
                    "<union> [,] (but|bar|and not|not|without) (<union>|<kinds>)",
                    lambda one, other: all_of(one, none_of(_all(other))),
                    0.4,
                ),
            ],
            "except": [
                _rule(f"{leaves} (<union>|<conditions>|<kinds>)", lambda term: none_of(_all(term))),
                _rule("unless (they are|theyre|they have|they) <conditions>", none_of),
                _rule(
                    "([but] only [to|for] (those|the ones)|[but] [only] if (they are|theyre|they have|they)) <conditions>"
                ),
            ],
            "union": [
                _rule("[both] <group>"),
                _rule("[both] <group> JOIN <union>", any_of, 0.5),
                # In "VIPs and students in Skopje", the town may or may not hold for both.
                _rule("<crowd> (and|or) <bare> <conditions>", _same(UNSURE), 0.2),
            ],
            "group": [
                _rule(
                    "[the] [contact|client|customer|patient|number|mr|mrs|ms] <person>",
                    lambda name: having(whatsapp_numbers=[name]),
                ),
                _rule("contact # <number>", lambda number: having(whatsapp_numbers=[f"#{number}"])),
                _rule(
                    "(them|they|their|them all|them both|both|(all|each|both) of (them|those|these)|all those|all these|each one|the lot)",
                    _same(THEM),
                ),
                _rule("(those|these|(those|these|that|this|the same) (NOUN|CUSTOMER|group|lot|list))", _same(THEM)),
                _rule("(him|her|he|she|his)", _same(HIM)),
                _rule(
                    "<person> and <person> both",
                    lambda *names: any_of(*(having(whatsapp_numbers=[one]) for one in names)),
                ),
                _rule(
                    "(those|these|the ones|only those|any of them|those of them) <conditions>",
                    lambda term: all_of(THOSE, term),
                ),
                _rule(
                    "((which|how many) of (them|those|these)|them) <conditions>", lambda term: all_of(THEM, term), 0.5
                ),
                _rule(
                    "([all] (those|everyone|anyone|the NOUN|the CUSTOMER) affected|[all] the affected (NOUN|CUSTOMER))",
                    _same(AFFECTED),
                ),
                _rule("(<crowd>|ANYONE [we have|in the (system|database)|on file])", all_of),
                _rule("(<crowd>|ANYONE) <conditions>", all_of),
                _rule("[ALL|THE] (NOUN|<customers>) <conditions>", all_of),
                _rule("(who|(which|what|how many) [of] [THE] (NOUN|<customers>|<bare>)) <conditions>", all_of, 0.5),
                _rule("how many (NOUN|<customers>|<bare>)", all_of, 0.5),
                _rule("[THE] (NOUN|<customers>)", lambda *kind: all_of(VAGUE, *kind), 1),
                _rule("[THE] <tag>", lambda tag: having(tag=tag), 3),
            ],
            "crowd": [
                _rule("[ALL|THE] <bare>"),
                _rule("ALL (NOUN|<customers>)", all_of),
                _rule("all (those|these) <conditions>"),
                _rule("(ALL|THE) <kinds>", cost=1),
            ],
            "bare": [
                _rule("<kinds> (NOUN|ROLE)", cost=0.2),
                _rule("<kinds> <customers>", lambda term, _: term, 0.2),
                _rule("[<kinds>] <plural>", all_of),
                _rule("<owner> (NOUN|ROLE|CUSTOMER|<bare>)", all_of),
            ],
            "plural": [
                _rule("<bearers>", lambda tag: having(tag=tag)),
                _rule("non <bearers>", lambda tag: none_of(having(tag=tag))),
            ],
            # Where "customer" is a tag, the word means that tag.
            "customers": [_rule(f"({'|'.join(self._free_nouns()) or '-'})", _same(CUSTOMERS))],
            "kinds": [_rule("<either> [<kinds>]", all_of)],
            "either": [_rule("<kind>"), _rule("<kind> (or|and|/|,) <either>", any_of, 0.1)],
        }

    def _free_nouns(self) -> list[str]:
        taken = {stem(key) for key in (*self._links.tags, *self._links.attributes_with)}
        return [noun for noun in _PHRASES["CUSTOMER"].strip("()").split("|") if stem(noun) not in taken]

    def _label_rules(self) -> dict[str, list[Rule]]:
        return {
            "kind": [
                _rule("<tag> [tagged|TAG]", lambda tag: having(tag=tag)),
                _rule("<values> [based|speaking|<attribute>]", self._valued),
                _rule("non <kind>", none_of),
                _rule("(opted out|unsubscribed)", _same(having(opted_out=True)), 0.5),
                _rule("untagged", _same(having(has_tags=False))),
                _rule("<team> team", lambda team: having(team=team)),
            ],
            "owner": [
                _rule("<operator> 's", lambda name: having(operator=name), 0.5),
                _rule(
                    "<when> 's [<service>]",
                    lambda when, *service: self._booked(
                        _pairs((("when", when),), *((("service", one),) for one in service))
                    ),
                ),
                _rule("<staff> 's", lambda staff: self._booked((("staff", staff),))),
            ],
            "tags": [
                _rule("<tag>", lambda tag: having(tag=tag)),
                _rule(
                    "[either] <tag> (or|nor|/|,|, or) [as|a|an|the|tagged] <any_tag>",
                    lambda tag, rest: any_of(having(tag=tag), rest),
                ),
                _rule(
                    "[both] <tag> (and|,|, and) [as|a|an|the|also] <every_tag>",
                    lambda tag, rest: all_of(having(tag=tag), rest),
                ),
            ],
            "any_tag": [_rule("<tag> [(or|/|,|, or) <any_tag>]", lambda tag, *rest: any_of(having(tag=tag), *rest))],
            "every_tag": [
                _rule("<tag> [(and|,|, and) <every_tag>]", lambda tag, *rest: all_of(having(tag=tag), *rest))
            ],
            "values": [
                _rule(
                    "[either] <value> [(or|and|nor|/|,|, or|, and) [in|from|on] <values>]",
                    lambda key, rest=(): (key, *rest),
                )
            ],
            "any_values": [_rule("<any_value> [(or|/) <any_values>]", lambda value, rest=(): (value, *rest))],
            "comparison": [_rule(words, lambda sign=sign: sign) for sign, words in _COMPARISONS.items()],
        }

    def _condition_rules(self) -> dict[str, list[Rule]]:
        def equals(name: str, values: Iterable[str]) -> Term:
            return any_of(*(self._equals(name, value) for value in values))

        def compared(name: str, sign: str, number: str) -> Term:
            return having(attribute_name=name, comparison=sign, attribute_value=number)

        whose, copula = (
            "[WITH|whose|where|where the|where their] [THE|their]",
            "(is|are|was|=|equals|equal to|of|set to|is set to|as|:)",
        )
        return {
            "conditions": [
                _rule("<condition>"),
                _rule("<condition> [and|but|,|, and|, but] <and_conditions>", all_of, 0.1),
                _rule("<condition> or <condition> [or <condition>]", any_of, 0.2),
            ],
            "and_conditions": [_rule("<condition> [[and|but|,] <and_conditions>]", all_of, 0.1)],
            "condition": [
                _rule("WHO [IS] NOW <fact>"),
                _rule("WHO IS NOW <predicate>"),
                _rule("<tag>", lambda tag: having(tag=tag) if " " in label_key(tag) else [], 2),
                _rule("WHO ISNT NOW [been|be] (<fact>|<predicate>)", _denied),
                _rule(
                    "WHO [IS] neither (<fact>|<predicate>) [nor (<fact>|<predicate>)]",
                    lambda *terms: none_of(any_of(*terms)),
                ),
                _rule("WHO (without|lacking|missing|(IS|WITH) no|are missing) (<possession>|[THE] <tags>)", _denied),
            ],
            "predicate": [
                _rule("[a|an] <tags> [NOUN|CUSTOMER]"),
                _rule("<values> [speakers|speaking|based]", self._valued, 0.1),
                _rule("<possession>"),
            ],
            "possession": [
                _rule("[THE] <tags> TAG"),
                _rule("[THE] TAG [of|:|=] <tags>"),
                _rule("[any] (tags|labels)|any TAG", _same(having(has_tags=True)), 0.5),
                _rule(
                    "[THE] <any_values> [as [their]] <attribute>", lambda values, name: self._known(name, values), 0.1
                ),
                _rule(
                    "[THE|any] <attribute> [set|on file|recorded|filled in|listed|yet]",
                    lambda name: having(attribute_name=name),
                    0.5,
                ),
                _rule("<comparison> <number> <attribute>", lambda sign, number, name: compared(name, sign, number)),
                _rule("<number> or more <attribute>", lambda number, name: compared(name, ">=", number)),
                _rule("<number> or (fewer|less) <attribute>", lambda number, name: compared(name, "<=", number)),
                _rule("<visit>"),
                _rule("[THE|any] (open|outstanding|pending) ITEMS", _same(having(commitments={}))),
                _rule("[THE|any] (overdue|late) ITEMS", _same(having(commitments={"overdue": True}))),
            ],
            "fact": [
                _rule("TAGGED [as|with|:] [both|a|an|the] <tags> [TAG]"),
                # An unknown tag is named in the refusal, unless an earlier step of the instruction adds it.
                _rule(
                    "(tagged [as|with]|with [the] tag) <literal>", lambda tag: [] if " " in tag else having(tag=tag), 9
                ),
                _rule("WITH NOW <possession>"),
                _rule("WITH NOW <tags>", cost=1),
                _rule(
                    "(on|in|under|from|subscribed to|signed up (to|for)|part of) [THE] <tags> [list|group|segment|category|TAG|mailing list]",
                    cost=0.2,
                ),
                _rule(
                    "[live|lives|living|based|located|resident|residing|stay|stays|come|comes] (in|from) [the] <values> [area|<attribute>]",
                    self._placed,
                ),
                _rule(
                    "(on|at|WITH|using|use|uses|taking|studying|learning|own|owns) [THE] <values> [<attribute>]",
                    self._valued,
                    0.3,
                ),
                _rule("outside [of] <values>", lambda keys: [none_of(term) for term in self._placed(keys)]),
                _rule("(speak|speaks|speaking|prefer|prefers) <values>", self._valued),
                _rule(f"({whose}|in|on|at) <attribute> [{copula}] <any_values>", equals),
                _rule(
                    f"{whose} <attribute> (is not|isnt|not|!=|other than|is not set to) <any_values>",
                    lambda *parts: none_of(equals(*parts)),
                ),
                _rule(
                    f"{whose} <attribute> [is] (empty|blank|missing|unset|not set|unknown)",
                    lambda name: none_of(having(attribute_name=name)),
                ),
                _rule(f"{whose} <attribute> [is|are|of] <comparison> [£|$|€] <number>", compared),
                _rule(
                    f"{whose} <attribute> [is|of] <number> or (more|over|above|higher)",
                    lambda name, number: compared(name, ">=", number),
                ),
                _rule("(named|called) <person>", lambda name: having(name=name)),
                _rule(
                    "(assigned to|belonging to|belong to|handled by) [the] <team> [team]",
                    lambda team: having(team=team),
                ),
                _rule("(in|on) [the] <team> team", lambda team: having(team=team)),
                _rule("(assigned to|handled by) <operator>", lambda name: having(operator=name)),
                _rule("(opted out|unsubscribed)", _same(having(opted_out=True))),
                _rule("(<appointment>|<debt>)"),
            ],
        }

    def _diary_rules(self) -> dict[str, list[Rule]]:
        def detail(pattern: str, name: str) -> Rule:
            return _rule(pattern, lambda value: ((name, value),))

        def owed(**fields: object) -> Callable[..., Term]:
            return lambda *about: having(commitments=fields | ({"about": about[0]} if about else {}))

        def visited(*parts: Any) -> Term:
            return self._booked(_pairs(*parts), is_past=True)

        def booked(*parts: Any) -> Term:
            return self._booked(_pairs(*parts))

        return {
            "detail": [detail("[for] [a|an] <service>", "service"), detail("(with|to see) <staff>", "staff")],
            "service_detail": [detail("<service>", "service")],
            "staff_detail": [detail("<staff>", "staff")],
            "time": [detail("[,] <when>", "when")],
            "past_time": [detail("<past>", "when")],
            "details": [_rule("(<detail>|<time>) [<details>]", _pairs)],
            "past_details": [_rule("(<detail>|<past_time>) [<past_details>]", _pairs)],
            "visit": [
                _rule(
                    "[a|an|any] [upcoming|future] ([<service_detail>] VISIT|<service_detail>) [booked|scheduled|coming up] [<details>]",
                    booked,
                    0.6,
                )
            ],
            "appointment": [
                _rule("(booked|booked in|scheduled|coming|coming in|due in) [<details>]", booked),
                _rule("(seeing <staff_detail>|in <time>|due <time>) [<details>]", booked, 0.5),
                _rule(
                    "(came|came in|come in|visited|visited us|been in|been here|were in|was in|been seen|attended|seen us) [<past_details>]",
                    visited,
                ),
                _rule("(been|come|visit|we saw|we have seen) <past_details>", visited, 0.2),
                _rule("[ever] had [a|an|any] ([<service_detail>] VISIT|<service_detail>) [<past_details>]", visited),
                _rule("(saw|seen|seen by) <staff_detail> [<past_details>]", visited),
                _rule(
                    "ever (booked|visited|been in) [<past_details>]",
                    lambda *parts: self._booked((("when", Period(None, None)), *_pairs(*parts))),
                ),
            ],
            "debt": [
                _rule("(owe|owes|owing) [me|us] [something|anything|stuff|things]", owed(by="them")),
                _rule("((owe|owes|owing) [me|us]|promised [me|us]) [THE|their|some] <literal>", owed(by="them"), -2),
                _rule("(i|we) [still] owe [something|anything] [to]", owed(by="me")),
                _rule(
                    "(overdue|late) [(on|with) (something|anything|a ITEMS|their ITEMS|what) [they (owe|promised) [me|us]]]",
                    owed(by="them", overdue=True),
                    0.5,
                ),
            ],
        }

    def _equals(self, name: str, value: str) -> Term:
        spelled = self._links.attributes_with.get(label_key(value), {}).get(name, value)
        return having(attribute_name=name, attribute_value=spelled)

    def _valued(self, keys: Iterable[str], name: str | None = None) -> list[Term]:
        """A reading for each attribute that has all of the values."""
        owners = [self._links.attributes_with[key] for key in keys]
        names = (one for one in owners[0] if name in (None, one) and all(one in own for own in owners))
        return [any_of(*(having(attribute_name=one, attribute_value=own[one]) for own in owners)) for one in names]

    def _known(self, name: str, values: Iterable[str]) -> list[Term]:
        keys = list(map(label_key, values))
        return self._valued(keys, name) if self._links.attributes_with.keys() >= set(keys) else []

    def _placed(self, keys: Iterable[str], name: str | None = None) -> list[Term]:
        """ "In Albanian" is about the message, and not about who gets it."""
        return [
            term
            for term in self._valued(keys, name)
            if not any(
                label_key(one.arguments.get("attribute_name", "")) in LANGUAGE_ATTRIBUTES for one in term.everything()
            )
        ]

    def _booked(self, details: tuple[tuple[str, Any], ...], *, is_past: bool = False) -> Term:
        given, now = dict(details), self._links.job.local(self._links.job.now).replace(microsecond=0)
        if len(given) < len(details):
            return UNSURE
        period = given.pop("when", Period(None, now) if is_past else Period(now, None))
        if is_past:
            period = Period(period.start, min(period.end or now, now))
        return having(booked=given | period.arguments)


def _several(built: Any) -> list[Hashable]:
    return built if isinstance(built, list) else [built]


def _denied(term: Term) -> Term:
    """ "Not VIP and new" can be neither, or not both."""
    return UNSURE if term.kind == "all" else none_of(term)


def _all(term: Term) -> Term:
    """In an exception, "those in Skopje" are any who are."""
    return all_of(*(term.conditions - {THOSE})) if term.kind == "all" else term
