"""What an instruction's clause can ask for, and what each of those needs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from keepword.backoffice.local.slots import Said
from keepword.backoffice.local.words import LISTS
from keepword.language.phones import looks_like_phone

_QUESTIONS = {
    "who": "For whom?",
    "tag": "Which tag?",
    "value": "Set it to what?",
    "attribute": "Which attribute?",
    "text": "With what words?",
    "template": "Which template?",
    "operator": "To which operator?",
    "team": "To which team?",
    "ticket": "Which ticket?",
    "item": "Which commitment?",
    "when": "For when?",
}
_TAGGING = {
    "tag",
    "tags",
    "tagged",
    "tagging",
    "untag",
    "label",
    "labels",
    "labelled",
    "labeled",
    "mark",
    "marked",
    "flag",
    "flagged",
}
_ANCHORS = {act: words.split() for act, words in LISTS["anchors"].items()}
_RESOLVING, _CANCELLING = LISTS["resolving"].split(), LISTS["cancelling"].split()
_OF_A_BOOKING = ("booking", "service", "staff")
_SETTING = {"set", "attribute", "field", "=", "property", "record"}
_BEFORE_A_VALUE = tuple(
    f"{word} {{value}}" for word in ("to", "be", "=", ":", "as", "is", "{attribute}", "put", "write")
)


@dataclass(frozen=True)
class Act:
    """Of each group in `needs`, one slot must be filled."""

    writes: bool
    slots: tuple[str, ...]
    needs: tuple[tuple[str, ...], ...]


def _act(needs: str, optional: str = "", *, writes: bool = True) -> Act:
    groups = tuple(tuple(group.split("|")) for group in needs.split())
    return Act(writes, (*(slot for group in groups for slot in group), *optional.split()), groups)


ACTS = {
    "find": _act("who", writes=False),
    "info": _act("who", "attribute", writes=False),
    "templates": _act("", writes=False),
    "template": _act("template", writes=False),
    "owed": _act("", "who when", writes=False),
    "diary": _act("", "who when staff service", writes=False),
    "knowledge": _act("text", writes=False),
    "tag": _act("who tag"),
    "untag": _act("who tag"),
    "set": _act("who value", "attribute"),
    "unset": _act("who attribute"),
    "say": _act("who text", "when"),
    "send": _act("who template", "when fill"),
    "operator": _act("who operator"),
    "team": _act("who team"),
    "ticket": _act("text", "who priority operator"),
    "resolve": _act("ticket", "text"),
    "promise": _act("text", "who when"),
    "close": _act("item|who"),
    "nudge": _act("", "who item"),
    "book": _act("who when", "service staff"),
    "move": _act("who|booking when", "old service staff"),
    "cancel": _act("who|booking|when", "service staff"),
    "block": _act("when", "staff"),
    # What looks like an instruction and is none that a tool serves. It is there to win.
    "other": _act("", "who tag template team operator attribute value when ticket booking staff service"),
}


@dataclass(frozen=True)
class Clause:
    """`frame` is its words, with `{slot}` for each slot. `written` has the words that filled them."""

    act: str
    start: int
    frame: tuple[str, ...] = ()
    slots: dict[str, Any] = field(default_factory=dict)
    written: dict[str, str] = field(default_factory=dict)
    # Nothing more can belong to it.
    is_sealed: bool = False

    @property
    def meaning(self) -> tuple[object, ...]:
        return self.act, frozenset(self.slots.items())

    @property
    def has_new_names(self) -> bool:
        """Of a tag, an attribute, a value or a team that the business does not have."""
        named = [*self.slots.get("tag", ()), *self.slots.get("value", ()), *map(self.slots.get, ("attribute", "team"))]
        return bool(new_names(named))

    def says(self, *phrases: str) -> bool:
        return any(f" {phrase} " in f" {' '.join(self.frame)} " for phrase in phrases)

    def lacks(self, *, has_people: bool) -> str | None:
        """The question to ask. `has_people` says that an earlier clause named some."""
        given = {*self.slots, *["who"] * has_people}
        return next((_QUESTIONS[group[0]] for group in ACTS[self.act].needs if given.isdisjoint(group)), None)

    def is_plausible(self) -> bool:
        """A name that the business does not have is taken for a new one only where the words say what it names."""
        slots = self.slots
        return (
            (self.act not in _ANCHORS or self.says(*_ANCHORS[self.act]))
            and (self.act != "cancel" or self._is_about_the_diary())
            and (self.act != "resolve" or self.says(*_RESOLVING))
            and self._new_tags_fit(new_names(slots.get("tag", ())))
            and (not new_names(slots.get("value", ())) or ("attribute" in slots and self.says(*_BEFORE_A_VALUE)))
            and (not isinstance(slots.get("attribute"), Said) or self._new_attribute_fits())
            and (not isinstance(slots.get("team"), Said) or self.says("team", "department"))
            and (not isinstance(slots.get("template"), Said) or self.says("template", "tpl"))
        )

    def _is_about_the_diary(self) -> bool:
        """ "Remove Ivo" could as well be about the contact."""
        return (
            self.slots.keys() == {"when"} or self.says(*_CANCELLING) or not self.slots.keys().isdisjoint(_OF_A_BOOKING)
        )

    def _new_attribute_fits(self) -> bool:
        """ "Set up Zoom" names no attribute "up"."""
        return self.act == "set" and self.says(*_SETTING) and not self.says("set {attribute} {value}")

    def _new_tags_fit(self, tags: Sequence[str]) -> bool:
        if not tags or self.frame[0] == "{tag}" or not self.says(*_TAGGING):
            return not tags
        if any(map(looks_like_phone, tags)):
            return False
        if any(" " in tag for tag in tags):
            return self.says("as {tag}", "with {tag}", "{tag} tag", "{tag} label") or (
                self.says("tag {tag}") and self.frame[-1] != "{tag}"
            )
        # In "tag Ivo Petrov", the last word is likelier a surname.
        return self.frame[-2:] != ("{who}", "{tag}") or not any(map(str.istitle, tags))


def new_names(values: Iterable[object]) -> list[str]:
    return [one.text for one in values if isinstance(one, Said) and not one.is_quoted]
