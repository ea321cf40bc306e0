"""Reads the owner's commands, in any of the languages. Only their exact forms count, since a note is no command."""

import re
from dataclasses import dataclass

from keepword.language.identify import identify
from keepword.language.spelling import plain, without_direction_marks
from keepword.texts import meanings, phrase_key

_WITH_NUMBERS = ("done", "cancel", "reopen")
_ALONE = ("undo", "list", "help", "yes", "no")
_LONGEST_VERB = 3
_MOST_NUMBERS = 50
_MOST_LINES = 20
_NUMBER = r"#?\d{1,4}"
_RANGE = rf"{_NUMBER}(?:-{_NUMBER})?"
_NUMBERS = re.compile(rf"{_RANGE}(?:(?:[\s,+&]+(?:(?:and|и|i|dhe)\s+|ו-?)?){_RANGE})*")
_NUMBER_FIRST = re.compile(rf"({_NUMBERS.pattern})[\s.:]+(\D+)")
_NUMBER_AND_WORDS = re.compile(rf"({_NUMBER})(?:[\s,:]+(.+))?")


@dataclass(frozen=True)
class Command:
    verb: str
    numbers: tuple[int, ...] = ()
    words: str = ""


def commands_in(text: str) -> list[Command]:
    """One for each line; none unless every line is one."""
    lines = [line for line in without_direction_marks(text[:4000]).splitlines() if line.strip()]
    found = [_command(" ".join(line.split())) for line in lines[:_MOST_LINES]]
    return [one for one in found if one] if all(found) and len(lines) <= _MOST_LINES else []


def _command(line: str) -> Command | None:
    if line.endswith("?"):
        return None
    if (turned := _NUMBER_FIRST.fullmatch(line)) and meanings("command").get(phrase_key(turned[2])) in _WITH_NUMBERS:
        line = f"{turned[2].rstrip('.!')} {turned[1]}"
    words = line.split(" ")
    # Albanian "shto" is also how "what" is typed in Macedonian and Serbian.
    if phrase_key(words[0]) == ("sto",) and (plain(words[0]) != "shto" or identify(line[5:]) in ("mk", "sr")):
        return None
    for size in range(min(len(words), _LONGEST_VERB), 0, -1):
        head = " ".join(words[:size])
        verb = (
            meanings("command").get(phrase_key(head)) if any(map(str.isalnum, words[size - 1])) or size == 1 else None
        )
        if verb and (command := _with_arguments(verb, " ".join(words[size:]).strip())):
            return command
    return None


def _with_arguments(verb: str, rest: str) -> Command | None:
    bare = rest.rstrip(".! ")
    if verb in _ALONE:
        return None if bare else Command(verb)
    if verb == "add":
        return Command(verb, words=rest) if bare else None
    if verb in _WITH_NUMBERS:
        numbers = _numbers(bare) if _NUMBERS.fullmatch(bare) else ()
        return Command(verb, numbers) if 0 < len(numbers) <= _MOST_NUMBERS else None
    match = _NUMBER_AND_WORDS.fullmatch(bare)
    if match is None or (verb == "nudge" and match[2]):
        return None
    return Command(verb, _numbers(match[1]), match[2] or "")


def _numbers(text: str) -> tuple[int, ...]:
    ranges = re.findall(r"(\d+)(?:-#?(\d+))?", text)
    return tuple(dict.fromkeys(one for first, last in ranges for one in range(int(first), int(last or first) + 1)))
