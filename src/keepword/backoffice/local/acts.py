"""What an instruction's clause can ask for, and what each of those needs."""

from dataclasses import dataclass, field
from typing import Any

from keepword.backoffice.local.slots import Said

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
# These take free text, and so would fit anything if they did not have to be asked for by name.
_ANCHORS = {
    "ticket": "ticket tkt issue case complaint request problem incident",
    "promise": "remind reminder promise promised commitment task todo do owe owes note remember forget log record list",
    "close": "commitment item task promise done complete completed finished received kept tick cross check",
    "say": "message messages msg text tell telling whatsapp wa say saying send know ping dm notify inform write reply respond "
    "answer ask note line remind warn advise wish thank alert",
    "cancel": "cancel cancelled canceled cancelling off unbook void scrap delete remove drop clear",
    "resolve": "ticket tkt issue case #",
    "knowledge": "policy policies procedure procedures rule rules docs documents knowledge kb faq sop handbook manual guidelines guide",
}
_SETTING = {"set", "attribute", "field", "=", "property", "record"}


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
        return any(isinstance(one, Said) and not one.is_quoted for one in named)

    def says(self, *phrases: str) -> bool:
        return any(f" {phrase} " in f" {' '.join(self.frame)} " for phrase in phrases)

    def lacks(self, *, has_people: bool) -> str | None:
        """The question to ask. `has_people` says that an earlier clause named some."""
        given = {*self.slots, *["who"] * has_people}
        return next((_QUESTIONS[group[0]] for group in ACTS[self.act].needs if given.isdisjoint(group)), None)

    def is_plausible(self) -> bool:
        """A name that the business does not have is taken for a new one only where the words say what it names."""
        if self.act in _ANCHORS and not self.says(*_ANCHORS[self.act].split()):
            return False
        tags = [one for one in self.slots.get("tag", ()) if isinstance(one, Said) and not one.is_quoted]
        # In "tag Ivo Petrov", the last word is likelier a surname.
        is_bare = self.says("{who} {tag}") and self.frame[-1] == "{tag}"
        if tags and (
            _TAGGING.isdisjoint(self.frame) or (is_bare and any(" " in one.text or one.text.istitle() for one in tags))
        ):
            return False
        if self.has_new_names and (
            self.frame[0] in ("{tag}", "{value}") or (self.act == "set" and "attribute" not in self.slots)
        ):
            return False
        if isinstance(self.slots.get("attribute"), Said) and (self.act != "set" or _SETTING.isdisjoint(self.frame)):
            return False
        if isinstance(self.slots.get("team"), Said) and not self.says("team", "department"):
            return False
        return not isinstance(self.slots.get("template"), Said) or self.says("template", "tpl")
