"""Writes a reply for the ear, and reads what a recogniser has written."""

import re
from datetime import time

from keepword.bookings.diary import REFERENCE

_CLOCK = re.compile(r"\b([01]?\d|2[0-4]):([0-5]\d)\b")
_RANGE = re.compile(r"(?<=\d:\d\d)-(?=\d\d?:)|(?<=\d) – (?=\d)| – (?=[^\s:]+(?: [^\s:]+)?: )")
_MONTH = "January|February|March|April|May|June|July|August|September|October|November|December"
_DAY = re.compile(rf"\b(\d\d?) ({_MONTH})\b|\b({_MONTH}) (\d\d?)\b(?!:)")
_SENTENCE_END = re.compile(r"(?<=[^\W\d]{3}[.!?])\s+|(?<=\d[.!?])\s+(?=[A-ZА-Я])|\n")
_UNTIL = {"en": "to", "he": "עד", "mk": "до", "sq": "deri", "sr": "do"}
_DIGITS = {"two": "2", "to": "2", "three": "3", "four": "4", "for": "4", "six": "6", "seven": "7", "nine": "9"}
_GAP, _SPOKEN_DIGIT = r"[\s,.-]*", rf"(?:\d|{'|'.join(_DIGITS)})"
_SPELLED = re.compile(
    rf"(?i)\b([a-z]){_GAP}({_SPOKEN_DIGIT}){_GAP}([a-z]){_GAP}({_SPOKEN_DIGIT}){_GAP}([a-z]){_GAP}([a-z])\b"
)
_DOTTED_TIME = re.compile(r"(?i)\b(\d\d?)[.,-]?([0-5][05])?\s*([ap])\.?\s?m\b\.?")


def sentences_for(reply: str, language: str, emergency_number: str | None = None) -> list[str]:
    if emergency_number:
        reply = re.sub(rf"\b{re.escape(emergency_number)}\b", " ".join(emergency_number), reply)
    text = _RANGE.sub(f" {_UNTIL[language]} ", re.sub(r"(?m)^\s*[•*-]\s*|[*_☎]", "", reply))
    parts = (part.strip() for part in _SENTENCE_END.split(text.replace(" – ", ", ")))
    return [_aloud(part, language) for part in parts if any(map(str.isalnum, part))]


def _aloud(sentence: str, language: str) -> str:
    sentence = re.sub(rf"\b{REFERENCE}\b", lambda found: ", ".join(found[0]), sentence)
    sentence = re.sub(r"\+\d{7,}|\b0\d{6,}\b", lambda found: " ".join(found[0]), sentence)
    if language != "en":
        return _CLOCK.sub(lambda found: str(int(found[1])) + f":{found[2]}" * (found[2] != "00"), sentence)
    sentence = _DAY.sub(lambda found: f"the {_ordinal(int(found[1] or found[4]))} of {found[2] or found[3]}", sentence)
    sentence = re.sub(r"\bDr\b\.?", "Doctor", re.sub(r"(?<=\d) min\b", " minutes", sentence))
    return _CLOCK.sub(lambda found: _clock(time(int(found[1]) % 24, int(found[2]))), sentence)


def _ordinal(day: int) -> str:
    return f"{day}{'th' if day // 10 == 1 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day % 10, 'th')}"


def _clock(moment: time) -> str:
    minutes = "" if not moment.minute else f" oh {moment.minute}" if moment.minute < 10 else f" {moment.minute}"
    return f"{moment.hour % 12 or 12}{minutes} {'A.M.' if moment.hour < 12 else 'P.M.'}"


def as_typed(transcript: str) -> str:
    """With a spelled reference as one word, and "3.30 p.m." as people type it."""
    joined = _SPELLED.sub(
        lambda found: "".join(_DIGITS.get(one.lower(), one) for one in found.groups()).upper(), transcript
    )
    return _DOTTED_TIME.sub(lambda found: f"{found[1]}{f':{found[2]}' if found[2] else ''} {found[3].lower()}m", joined)
