"""STOP and START."""

from datetime import datetime

from sqlalchemy.orm import Session

from keepword.contacts.directory import contacts_at
from keepword.contacts.erasures import had_opted_out
from keepword.contacts.tables import Contact
from keepword.texts import meanings, phrase_key

_LONGEST_WORD = 40


def consent_meaning(text: str | None) -> str | None:
    """Only a message that is the word and nothing else counts."""
    return meanings("consent").get(phrase_key(text)) if text and len(text) <= _LONGEST_WORD else None


def note_consent(contact: Contact, text: str | None, at: datetime) -> None:
    """The word that was written last wins, whenever it arrives."""
    if (meaning := consent_meaning(text)) and (contact.consent_at is None or at >= contact.consent_at):
        contact.opted_out, contact.consent_at = meaning == "stop", at
        contact.stopped_marketing &= contact.opted_out


def has_opted_out(session: Session, business_id: int, address: str) -> bool:
    contact = contacts_at(session, business_id, [address]).get(address)
    return contact.opted_out if contact else had_opted_out(session, business_id, [address])


def objection_to_broadcast(contact: Contact) -> str | None:
    if contact.stopped_marketing:
        return "stopped marketing messages"
    return None if contact.allows_broadcast else "broadcasts are off in WATI"
