"""What staff may see. A private chat, and whatever is known only from one, is the owner's alone."""

from sqlalchemy import ColumnElement, select, true

from keepword.commitments.tables import FOR_OWNER, FOR_STAFF, Commitment
from keepword.contacts.tables import Contact
from keepword.messages.tables import Chat


def chats_seen(business_id: int, *, is_owner: bool) -> ColumnElement[bool]:
    return (Chat.business_id == business_id) & (true() if is_owner else ~Chat.private)


def contacts_seen(business_id: int, *, is_owner: bool) -> ColumnElement[bool]:
    return (Contact.business_id == business_id) & (true() if is_owner else Contact.is_shared)


def commitments_seen(business_id: int, *, is_owner: bool) -> ColumnElement[bool]:
    if is_owner:
        return Commitment.business_id == business_id
    in_shared_chat = select(Chat.id).where(Chat.id == Commitment.chat_id, ~Chat.private).correlate(Commitment).exists()
    is_staffs = Commitment.chat_id.is_(None) & (Commitment.audience == FOR_STAFF)
    return (
        (Commitment.business_id == business_id)
        & Commitment.audience.is_distinct_from(FOR_OWNER)
        & (in_shared_chat | is_staffs)
    )
