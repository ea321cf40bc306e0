"""STOP and START."""

from datetime import datetime

from keepword.contacts.tables import Contact
from keepword.texts import meanings, phrase_key

_LONGEST_WORD = 40


def note_consent(contact: Contact, text: str | None, at: datetime) -> None:
    """Only a message that is the word and nothing else counts. The one written last wins, whenever it arrives."""
    meaning = meanings("consent").get(phrase_key(text)) if text and len(text) <= _LONGEST_WORD else None
    if meaning and (contact.consent_at is None or at >= contact.consent_at):
        contact.opted_out, contact.consent_at = meaning == "stop", at
