"""Writes Macedonian and Serbian in the script that the reader uses."""

import re
from typing import Literal

from keepword.language.spelling import LETTERS

Script = Literal["latin", "cyrillic", "hebrew"]
USUAL_SCRIPT: dict[str, Script] = {"en": "latin", "he": "hebrew", "mk": "cyrillic", "sq": "latin", "sr": "latin"}

_CYRILLIC = "абвгдѓђежзѕијклљмнњопрстќћуфхцчџшѐѝ"
_SERBIAN = "a b v g d đ đ e ž z dz i j k l lj m n nj o p r s t ć ć u f h c č dž š e i"
# As Macedonians type it.
_MACEDONIAN = "a b v g d gj gj e zh z dz i j k l lj m n nj o p r s t kj kj u f h c ch dzh sh e i"
_TO_LATIN = {
    language: dict(zip(_CYRILLIC, letters.split(), strict=True))
    for language, letters in (("mk", _MACEDONIAN), ("sr", _SERBIAN))
}
_TO_CYRILLIC = {
    language: {latin: letter for letter, latin in reversed(_TO_LATIN[language].items()) if letter not in foreign}
    for language, foreign in (("mk", "ђћѐѝ"), ("sr", "ѓќѕѐѝ"))
}
_TO_CYRILLIC["mk"] |= {"š": "ш", "č": "ч", "ž": "ж", "ć": "ќ", "đ": "ѓ"}
_LATIN_LETTER = {
    language: re.compile("|".join(sorted(letters, key=len, reverse=True)), re.IGNORECASE)
    for language, letters in _TO_CYRILLIC.items()
}
_CYRILLIC_LETTER = re.compile(f"[{_CYRILLIC}]", re.IGNORECASE)
# Placeholders, addresses, codes, abbreviations and foreign words.
_STAYS = re.compile(r"[{}@/\d_]|\w\.\w\w|[qwxyQWXY]|[A-Z]{2}|[a-z][A-Z]")
_WORD = re.compile(LETTERS)


def script_of(text: str) -> Script | None:
    """That of most of its words."""
    first_letters = [word[0] for word in _WORD.findall(text)]
    hebrew, cyrillic = (sum(low <= one <= high for one in first_letters) for low, high in ("את", "Ѐӿ"))
    latin = len(first_letters) - hebrew - cyrillic
    if not first_letters:
        return None
    return "hebrew" if 2 * hebrew >= latin and hebrew > cyrillic else "cyrillic" if cyrillic >= latin else "latin"


def in_script(text: str, language: str, script: str) -> str:
    if language not in _TO_LATIN:
        return text
    if script == "latin":
        return _respelled(text, _CYRILLIC_LETTER, _TO_LATIN[language])
    pattern, letters = _LATIN_LETTER[language], _TO_CYRILLIC[language]
    return re.sub(
        r"\S+", lambda word: word[0] if _STAYS.search(word[0]) else _respelled(word[0], pattern, letters), text
    )


def _respelled(text: str, pattern: re.Pattern[str], letters: dict[str, str]) -> str:
    def swap(found: re.Match[str]) -> str:
        letter = letters.get(found[0].lower(), found[0])
        return letter.capitalize() if found[0][0].isupper() else letter

    return pattern.sub(swap, text)
