"""Finds the service or the staff member that some words name, in any script and with any ending."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from rapidfuzz.distance import OSA, Prefix

from keepword.business.profile import Profile
from keepword.errors import KeepwordError
from keepword.language.spelling import folded_words
from keepword.language.vocabulary import FILLER, SYNONYMS, TITLES

_HEBREW_PREFIX = re.compile("^[וש]?[בלמה]?ה?")
_HEBREW_SOUNDS = str.maketrans("בגדזחטכךלמםנןספףצץקרשת", "bgdzktkklmmnnsppsskrst", "אהויע")
_LATIN_SOUNDS = str.maketrans("cqfx", "kkpk", "aeiouyjhw")
_BY_SYNONYM = 0.95
_NAME_ENDING = re.compile("(a|e|i|u|o|om|em|oj|en|es|in|it|un|ut|s|n)$")


def _is_hebrew(word: str) -> bool:
    return "א" <= word[0] <= "ת"


def _without_prefixes(word: str) -> list[str]:
    prefix = _HEBREW_PREFIX.match(word)
    return [word[cut:] for cut in range(prefix.end() + 1 if prefix else 1) if len(word) - cut >= 2 or not cut]


@lru_cache(maxsize=50_000)
def likeness(said: str, known: str) -> float:
    """From 0 to 1, for two folded words."""
    best = 0.0
    for one in _without_prefixes(said):
        for other in (known, known.removeprefix("ה") or known):
            shared, (shorter, longer) = Prefix.similarity(one, other), sorted((len(one), len(other)))
            least = 3 if _is_hebrew(one) else 4
            if one == other:
                return 1.0
            if shared >= max(least, shorter - 2, longer - 4) or shared >= 6:
                best = max(best, 0.85)
            if shorter >= 5 and OSA.distance(one, other, score_cutoff=2) <= 1 + (shorter >= 9):
                best = max(best, 0.8)
            if shorter >= 3 and (shared == shorter >= longer - 3 or shared == shorter - 1 == longer - 1):
                best = max(best, 0.5)
    return best


def _telling_words(text: str) -> list[str]:
    return [word for word in folded_words(text.replace("_", " ")) if word not in FILLER and len(word) > 1]


@lru_cache(maxsize=20_000)
def _is_among(words: tuple[str, ...], group: frozenset[str]) -> bool:
    return any(likeness(word, known) >= 0.85 for word in words for known in group)


def services_named(profile: Profile, text: str, *, exactly: bool = False) -> dict[str, float]:
    """How well the text names each service. A word counts for less the more services share it."""
    words = _telling_words(text)
    # "Check-up" and "checkup" are one word.
    joined = {first + second for first, second in pairwise(folded_words(text))}
    names = {
        service.id: [
            _telling_words(name) for name in (service.id, *(one for own in service.names.values() for one in own))
        ]
        for service in profile.services
    }
    for own in names.values():
        own += [[f"#{kind}"] for kind, group in SYNONYMS.items() if any(_is_among(tuple(name), group) for name in own)]
    words += [
        f"#{kind}"
        for kind, group in SYNONYMS.items()
        if any(word in group if exactly else _is_among((word,), group) for word in words)
    ]
    sharing = Counter(word for own in names.values() for word in {word for name in own for word in name})
    heard = {known: max([known in joined, *(likeness(word, known) for word in words)]) for known in sharing}
    heard = {known: float(score == 1 if exactly else score) for known, score in heard.items()}

    def score(name: Sequence[str]) -> float:
        found = sum(heard[word] / sharing[word] ** 0.5 for word in name)
        is_joined = len(name) > 1 and "".join(name) in words
        if name and name[0][0] == "#":
            return float(_BY_SYNONYM * (name[0] in words) / sharing[name[0]] ** 0.25)
        return 2.0 if is_joined else 0.5 * found + sum(heard[word] for word in name) / max(len(name), 1)

    return {service: best for service, own in names.items() if (best := max(map(score, own))) > 0}


def _sounds(word: str) -> str:
    sounds = word.translate(_HEBREW_SOUNDS) if _is_hebrew(word) else word.replace("ts", "s").translate(_LATIN_SOUNDS)
    # Hebrew spells v with a letter that is also a vowel.
    return re.sub(r"(.)\1", r"\1", re.sub("[bv]", "", sounds))


def _is_name(said: str, known: str, *, by_sound: bool) -> bool:
    if _is_hebrew(said) != _is_hebrew(known):
        return by_sound and any(_sounds(one) == _sounds(known) != "" for one in _without_prefixes(said))
    stem, said = re.sub("[aeio]$", "", known.replace("j", "")), said.replace("j", "")
    is_inflected = said.startswith(stem) and _NAME_ENDING.fullmatch(said[len(stem) :] or "a")
    is_mistyped = len(known) >= 6 and OSA.distance(said, known, score_cutoff=1) <= 1
    return bool(is_inflected or is_mistyped or known in _without_prefixes(said or known))


def staff_named(profile: Profile, text: str, *, by_sound: bool = False) -> list[str]:
    """Those whom most of the words fit. `by_sound` also compares Hebrew letters with Latin ones, which is loose."""
    words = [word for word in folded_words(text) if word not in TITLES]
    counts = {}
    for member in profile.staff:
        own = set(folded_words(" ".join([member.name or member.id, *member.also_called]))) - TITLES
        counts[member.id] = sum(
            any(_is_name(word, known, by_sound=by_sound) for known in own) + (word in own or word == member.id)
            for word in words
        )
    return _best(counts)


def _best(scores: Mapping[str, float]) -> list[str]:
    return [key for key, score in scores.items() if score == max(scores.values()) > 0]


def one_service(profile: Profile, typed: str) -> str:
    sure = {key: score for key, score in services_named(profile, typed).items() if score >= 0.9}
    return _one([typed] if profile.service(typed) else _best(sure), typed, "service", [s.id for s in profile.services])


def one_member(profile: Profile, typed: str) -> str:
    found = [typed] if profile.member(typed) else staff_named(profile, typed)
    return _one(found, typed, "staff member", [member.id for member in profile.staff])


def _one(found: Sequence[str], typed: str, what: str, known: Sequence[str]) -> str:
    if len(found) != 1:
        raise KeepwordError(f'"{typed}" does not name one {what}; the setup has {", ".join(known) or "none"}.')
    return found[0]
