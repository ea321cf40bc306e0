"""One spelling for each phone number."""

import re
from contextlib import suppress

from keepword.errors import KeepwordError
from keepword.language.spelling import without_direction_marks

_TYPED = re.compile(r"\+?[0-9 ()./\u00a0\u2010-\u2015-]{6,24}")
_NO_PHONE = re.compile(
    r"(?i)\b\d\d?([./-])\d\d?\1(?:19|20)\d\d\b(?![./-]?\d)|\b(?:id|code|pin|passcode)\b[:# ]*\d[\d ]*"
)
# WhatsApp knows a mobile in these countries with or without an extra digit, depending on the account's age.
_RESPELLINGS = (
    (re.compile(r"55(\d\d)([6-9]\d{7})"), r"55\g<1>9\2"),
    (re.compile(r"521(\d{10})"), r"52\1"),
    (re.compile(r"54([1-8]\d{9})"), r"549\1"),
)


def canonical_phone(international: str) -> str:
    digits = re.sub(r"[^0-9]", "", international)
    for pattern, spelling in _RESPELLINGS:
        if match := pattern.fullmatch(digits):
            return "+" + match.expand(spelling)
    return "+" + digits


def looks_like_phone(text: str) -> bool:
    return bool(_TYPED.fullmatch(without_direction_marks(text).strip())) and sum(map(str.isdecimal, text)) >= 6


def typed_phone(text: str, country: str | None) -> str:
    """As a person types it: with a country code, or as it is dialled in `country`."""
    import phonenumbers

    typed = without_direction_marks(text).strip()
    # A number with neither a plus nor a zero in front may be either kind, so a valid local reading comes first.
    readings = (
        (typed, phonenumbers.is_valid_number),
        (canonical_phone(typed), phonenumbers.is_possible_number),
        (typed, phonenumbers.is_possible_number),
    )
    for reading, is_good in readings if looks_like_phone(typed) else ():
        with suppress(phonenumbers.NumberParseException):
            if is_good(number := phonenumbers.parse(reading, country)):
                return canonical_phone(phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164))
    raise KeepwordError(f'"{text}" is not a phone number; write it with its country code, such as +38970123456.')


def phones_in(text: str, country: str | None) -> list[str]:
    import phonenumbers

    if sum(map(str.isdecimal, text)) < 7:
        return []
    matches = phonenumbers.PhoneNumberMatcher(
        _NO_PHONE.sub(" ", without_direction_marks(text)), country, phonenumbers.Leniency.POSSIBLE
    )
    found = (one.number for one in matches if one.raw_string[0] in "+0(" or phonenumbers.is_valid_number(one.number))
    return [canonical_phone(phonenumbers.format_number(one, phonenumbers.PhoneNumberFormat.E164)) for one in found]
