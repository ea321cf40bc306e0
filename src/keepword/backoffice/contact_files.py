"""Contacts from and to a spreadsheet."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from sqlalchemy import ColumnElement, and_
from sqlalchemy.orm import Session

from keepword import audit
from keepword.backoffice.roster import Entry, Roster, Stored
from keepword.business.tables import Business
from keepword.contacts import KINDS
from keepword.contacts.labels import LONGEST_NAME, LONGEST_VALUE, described, known_names, label_key
from keepword.contacts.tables import Attribute, Contact
from keepword.db import Database
from keepword.errors import KeepwordError
from keepword.files import Row, limited_bytes, table_rows, write_table
from keepword.language.phones import typed_phone

MOST_ROWS, LARGEST_FILE = 200_000, 100 * 2**20
# Webhooks wait while a batch is written.
_ROWS_AT_A_TIME = 1000
_LONGEST_LOCAL = 10
_COLUMNS = {
    field: headings.split(", ")
    for field, headings in {
        "name": "name, full name, contact, contact name, customer, customer name, client, client name, patient, "
        "display name, име и презиме, emri dhe mbiemri, שם, שם מלא",
        "first name": "first name, firstname, given name, име, emri, שם פרטי",
        "last name": "last name, lastname, surname, family name, презиме, mbiemri, שם משפחה",
        "whatsapp": "whatsapp, whatsapp number, wa id, waid",
        "mobile": "mobile, mobile number, mobile phone, cell, cell phone, мобилен, mobilni, celular, נייד",
        "phone": "phone, phone number, phone no, phone 1 value, contact number, telephone, tel, телефон, "
        "број на телефон, broj telefona, telefoni, טלפון, מספר טלפון",
        "number": "number",
        "country code": "country code, countrycode",
        "tags": "tags, tag, labels, ознаки, oznake, etiketat, תגיות",
        "opted out": "opted out, opt out, unsubscribed",
        "allow broadcast": "allow broadcast, allowbroadcast, allows broadcast",
        "kind": "kind",
    }.items()
}
_PHONES = ("whatsapp", "mobile", "phone", "number")
_YES, _NO = ("yes", "y", "true", "1", "x", "da", "po", "כן"), ("no", "n", "false", "0", "ne", "jo", "לא")
_CONSENT = {("opted out", _NO): "opted_out", ("allow broadcast", _YES): "stopped_marketing"}
# The line, and why.
Rejected = list[tuple[int, str]]


def import_contacts(
    database: Database, business: Business, path: Path, actor: str, now: datetime, progress: Callable[[int], None]
) -> tuple[Stored, Rejected]:
    lines, entries, rejected = _read(path, business.phone_country)
    with database.reading() as session:
        roster = Roster(session, business.id, names_are_saved=True)
    for start in range(0, len(entries), _ROWS_AT_A_TIME):
        with database.writing(business.id, slow=True) as session:
            roster.store(session, batch := entries[start : start + _ROWS_AT_A_TIME])
        progress(len(batch))
    stored = roster.stored
    rejected += [(lines[phone], "This person was erased at their request.") for phone in stored.erased]
    with database.writing(business.id) as session:
        result = f"added {stored.added}, changed {stored.changed}, rejected {len(rejected)}"
        audit.record(session, business.id, actor, "import_contacts", {"file": path.name}, result, now)
    return stored, sorted(rejected)


def _read(path: Path, country: str | None) -> tuple[dict[str, int], list[Entry], Rejected]:
    """Two rows of one person are one entry."""
    lines: dict[str, int] = {}
    entries: dict[str, Entry] = {}
    rejected = []
    rows = table_rows(limited_bytes(path, LARGEST_FILE), path, _COLUMNS, ("phone", *_PHONES[:2], "number"), MOST_ROWS)
    # Beside a phone column, "number" is a patient's or a customer's.
    columns = [name for name in _PHONES[:3] if any(name in row.cells for row in rows)] or ["number"]
    for row in rows:
        try:
            entry = _entry(row, columns, country)
            if first := entries.get(entry.phone):
                if entry.name and first.name and label_key(entry.name) != label_key(first.name):
                    refusals = {name: True for name in _CONSENT.values() if name in entry.fields}
                    entries[entry.phone] = replace(first, fields={**first.fields, **refusals})
                    raise KeepwordError(f"Line {lines[entry.phone]} has the same number, under another name.")
                merged = {name: {**getattr(first, name), **getattr(entry, name)} for name in ("attributes", "fields")}
                entry = replace(entry, name=first.name or entry.name, tags=[*first.tags, *entry.tags], **merged)  # type: ignore[arg-type]
        except KeepwordError as error:
            rejected.append((row.line, str(error)))
        else:
            entries[entry.phone] = entry
            lines.setdefault(entry.phone, row.line)
    return lines, list(entries.values()), rejected


def _entry(row: Row, phone_columns: Sequence[str], country: str | None) -> Entry:
    cells = dict(row.cells)
    if row.overflows:
        raise KeepwordError("It has more cells than the header; a cell with a comma needs quotation marks.")
    phone = _phone(cells, phone_columns, country)
    name, tags = _name(cells), re.split(r"[,;|]|:::", cells.pop("tags", ""))
    tags = [tag.strip() for tag in tags if label_key(tag)]
    fields: dict[str, object] = {}
    # A file can take consent away, and never gives it back.
    for (column, harmless), field in _CONSENT.items():
        if label_key(cells.pop(column, "")) not in ("", *harmless):
            fields[field] = True
    if cells.get("kind", "").lower() in KINDS and (kind := cells.pop("kind").lower()) != "unknown":
        fields |= {"kind": kind, "kind_set_by_owner": True}
    if any(len(one) > LONGEST_NAME for one in (*tags, *cells)) or any(
        len(one) > LONGEST_VALUE for one in (name, *cells.values())
    ):
        raise KeepwordError(
            f"A tag or a heading can have {LONGEST_NAME} characters at most, and a cell {LONGEST_VALUE:,}."
        )
    return Entry(phone, name, tags, cells, fields)


def _name(cells: dict[str, str]) -> str:
    """Beside a surname's column, "name" can be the first name or the whole."""
    name, first, last = (cells.pop(column, "") for column in ("name", "first name", "last name"))
    return name if name and last in name else f"{first or name} {last}".strip()


def _phone(cells: dict[str, str], columns: Sequence[str], country: str | None) -> str:
    """Takes it out of the cells. Another number of theirs stays, as an attribute."""
    if not (column := next((name for name in columns if name in cells), None)):
        raise KeepwordError("It has no phone number.")
    typed, code = (
        re.sub(r"(?i)^(tel|whatsapp):|\.0$|[=\"]", "", cells.pop(column)).strip(),
        cells.pop("country code", ""),
    )
    if re.fullmatch(r"\d[.,]\d+E\+?\d+", typed, re.IGNORECASE):
        raise KeepwordError(f'The spreadsheet has shortened the number to "{typed}"; format its column as text.')
    if (code := code.lstrip("+")).isdecimal() and not typed.startswith(("+", "00")):
        has_code = typed.startswith(code) and sum(map(str.isdecimal, typed)) > _LONGEST_LOCAL
        typed = f"+{typed}" if has_code else f"+{code} {typed}"
    if other := cells.pop("phone", None):
        cells["other phone"] = other
    return typed_phone(typed, country)


def save_contacts(session: Session, business_id: int, path: Path, *seen: ColumnElement[bool]) -> int:
    """In the form that the import reads."""
    contacts, names = (
        described(session, and_(Contact.business_id == business_id, *seen)),
        known_names(session, business_id, Attribute),
    )
    rows = (
        [
            one["name"],
            one["phone"] or "",
            ", ".join(one["tags"]),
            one["kind"],
            "yes" * one["opted_out"],
            "no" * (not one["allows_broadcast"]),
            *(one["attributes"].get(name, "") for name in names.values()),
        ]
        for one in contacts
    )
    write_table(path, [["name", "phone", "tags", "kind", "opted_out", "allow_broadcast", *names.values()], *rows])
    return len(contacts)
