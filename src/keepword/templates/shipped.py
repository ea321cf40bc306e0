"""The templates that Keepword needs, and filling in any template."""

import re
from collections.abc import Sequence

from keepword.channels.client import RemoteTemplate
from keepword.texts import catalogue

# For each use, the sample values that WhatsApp's reviewers are shown.
USES = {
    "digest_ready": ["16 March"],
    "notice": ["The number +15550100001 is logged out."],
    "nudge": ["Dana", "send the signed form"],
    "reminder": ["Dana", "Example Dental", "16 March 10:00"],
    "confirmation": ["Dana", "Example Dental", "16 March 10:00", "K7P2"],
    "handoff": ["Dana, +15550100002", "a question about a price"],
    "update": ["Dana", "Example Dental", "The dentist is ill today, and we will call you with a new time."],
}
_VARIABLE = re.compile(r"\{\{\s*(\w+)\s*\}\}")
LONGEST_VALUE = 400


def shipped(use: str, language: str) -> RemoteTemplate:
    """The language is in the name too, since WATI allows each name once."""
    return RemoteTemplate(f"keepword_{use}_{language}", language, catalogue(language)["template"][use])


def variables_of(body: str) -> list[str]:
    names = list(dict.fromkeys(_VARIABLE.findall(body)))
    return sorted(names, key=int) if all(map(str.isdecimal, names)) else names


def values_for(body: str, values: Sequence[str]) -> dict[str, str]:
    """The values go to the variables in order. WhatsApp refuses one that is empty or holds a newline or a tab."""
    tidied = (" ".join(value.split())[:LONGEST_VALUE] or "-" for value in values)
    return dict(zip(variables_of(body), tidied, strict=False))


def filled(body: str, values: Sequence[str]) -> str:
    known = values_for(body, values)
    return _VARIABLE.sub(lambda variable: known[variable[1]], body)
