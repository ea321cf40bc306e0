"""Makes one of two contacts, or of two chats."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import delete, func, select, update
from sqlalchemy.orm import Session

from keepword.commitments.item import PartyKind
from keepword.commitments.tables import Commitment, SourceRow
from keepword.contacts.directory import FORMER_NAME, add_address, addresses_of, contacts_at
from keepword.contacts.labels import hand_over_labels
from keepword.contacts.tables import Contact, Identity
from keepword.inbox.twins import LONGEST_CLOCK_SHIFT, TELLING_LENGTH, Pairs, fold, minute_of, pair, words_of
from keepword.language.phones import looks_like_phone
from keepword.messages.history import READING_ORDER
from keepword.messages.message import MEANINGFUL
from keepword.messages.tables import Attachment, Chat, MessageRow
from keepword.messages.unread import read_again, schedule
from keepword.outbox.queueing import rows_quoting
from keepword.tickets import Ticket


def direct_chats(session: Session, contact: Contact) -> list[Chat]:
    """An exported group in which only they wrote has them as its contact too, but not their name."""
    chats = session.scalars(select(Chat).filter_by(contact_id=contact.id).order_by(Chat.id))
    return [chat for chat in chats if chat.connection_id or chat.name == contact.name]


def rename_contact(session: Session, contact: Contact, name: str) -> None:
    """The engines know a person by name, so it changes everywhere at once."""
    for chat in direct_chats(session, contact):
        chat.name = name
    contact.name = name
    theirs = (MessageRow.contact_id == contact.id) & (MessageRow.sender != name)
    their_chats = select(MessageRow.chat_id).where(theirs)
    session.execute(update(Chat).where(Chat.id.in_(their_chats)).values(revision=Chat.revision + 1))
    session.execute(update(MessageRow).where(theirs).values(sender=name))
    owed = update(Commitment).filter_by(contact_id=contact.id, party_kind=PartyKind.CONTACT)
    session.execute(owed.values(party_name=name))


def merge_contacts(session: Session, keep: Contact, gone: Contact, now: datetime) -> None:
    """Their chats on one number become one, and an exported chat joins a live one."""
    best = max((keep, gone), key=lambda one: (not looks_like_phone(one.name), one.name_is_saved))
    former = {FORMER_NAME + one.name for one in (keep, gone) if one.name_is_saved and one.name != best.name}
    chats = [*direct_chats(session, keep), *direct_chats(session, gone)]
    keep.name_is_saved, keep.phone = best.name_is_saved, keep.phone or gone.phone
    if not keep.kind_set_by_owner and (gone.kind_set_by_owner or keep.kind == "unknown"):
        keep.kind, keep.kind_set_by_owner = gone.kind, gone.kind_set_by_owner
    if gone.consent_at and (keep.consent_at is None or gone.consent_at > keep.consent_at):
        keep.opted_out, keep.consent_at = gone.opted_out, gone.consent_at
    keep.opted_out |= gone.opted_out and not (keep.consent_at or gone.consent_at)
    hand_over_labels(session, keep, gone)
    for table in (Identity, MessageRow, Commitment, Ticket):
        session.execute(update(table).filter_by(contact_id=gone.id).values(contact_id=keep.id))
    for chat in join_chats(session, chats, now):
        chat.name = best.name
    session.flush()
    session.execute(update(Chat).filter_by(contact_id=gone.id).values(contact_id=keep.id))
    rename_contact(session, keep, best.name)
    session.delete(gone)
    for address in former - contacts_at(session, keep.business_id, former).keys():
        add_address(session, keep, address)
    session.flush()


def join_chats(session: Session, chats: Sequence[Chat], now: datetime) -> list[Chat]:
    """Of one person's direct chats, leaves one for each number. An export comes from a phone, so from a private one."""
    kept: dict[int | None, Chat] = {}
    for chat in sorted(chats, key=lambda chat: (chat.connection_id is None, not chat.private)):
        into = kept.get(chat.connection_id) if chat.connection_id else next(iter(kept.values()), None)
        if into:
            merge_chats(session, into, chat, now)
        else:
            kept[chat.connection_id] = chat
    return list(kept.values())


def merge_chats(session: Session, keep: Chat, gone: Chat, now: datetime) -> Pairs:
    """Returns the messages that both had. From where the two overlap, the chat is read again."""
    spans = [_span(session, chat) for chat in (keep, gone)]
    starts = [start for start, _ in spans if start]
    pairs: Pairs = {}
    if len(starts) == 2:
        start, stop = max(starts) - LONGEST_CLOCK_SHIFT, min(stop for _, stop in spans if stop) + LONGEST_CLOCK_SHIFT
        ours, theirs = (_rows(session, chat, start, stop) for chat in (keep, gone))
        theirs = _without_repeats(session, keep, gone, theirs)
        pairs = pair([row for row in theirs if not row.external_id], ours)
        free = [row for row in ours if not row.external_id and row not in set(pairs.values())]
        pairs |= pair(free, [row for row in theirs if row.external_id])
        fold(session, keep, pairs, now)
    for table in (MessageRow, Commitment):
        session.execute(update(table).filter_by(chat_id=gone.id).values(chat_id=keep.id))
    for send in rows_quoting(session, gone):
        send.quotes = [keep.id if chat_id == gone.id else chat_id for chat_id in send.quotes or ()]
    keep.private |= gone.private
    for name in ("reply_due_at", "reception_since", "held_until"):
        setattr(keep, name, getattr(keep, name) or getattr(gone, name))
    keep.exported_as = keep.exported_as or gone.exported_as
    keep.exported_until = max(filter(None, (keep.exported_until, gone.exported_until)), default=None)
    keep.last_at = max(filter(None, (keep.last_at, gone.last_at)), default=None)
    keep.revision += 1
    session.delete(gone)
    session.flush()
    schedule(keep, now)
    if len(starts) == 2:
        since = min([max(starts), *(row.ordered_at for row in pairs)]) - timedelta(minutes=1)
        later = select(MessageRow).where(MessageRow.chat_id == keep.id, MessageRow.ordered_at >= since)
        if first := session.scalar(later.where(MessageRow.kind.in_(MEANINGFUL)).order_by(*READING_ORDER).limit(1)):
            read_again(keep, first, now)
    return pairs


def merge_senders(session: Session, pairs: Pairs, now: datetime) -> None:
    """A message that both an export and a provider have shows which contact the export's name means."""
    evidence = {
        (row.contact_id, twin.contact_id)
        for row, twin in pairs.items()
        if len(words_of(row)) >= TELLING_LENGTH and abs(minute_of(row.at) - minute_of(twin.at)) <= 1
    }
    for named_id, live_id in evidence:
        if named_id and live_id and named_id != live_id and sum(named_id == one for one, _ in evidence) == 1:
            named, live = session.get(Contact, named_id), session.get(Contact, live_id)
            if named and live and not addresses_of(session, named_id):
                merge_contacts(session, live, named, now)


def _span(session: Session, chat: Chat) -> tuple[datetime | None, datetime | None]:
    span = select(func.min(MessageRow.ordered_at), func.max(MessageRow.ordered_at)).filter_by(chat_id=chat.id)
    start, stop = session.execute(span).one()
    return start, stop


def _rows(session: Session, chat: Chat, start: datetime, stop: datetime) -> list[MessageRow]:
    query = select(MessageRow).where(MessageRow.chat_id == chat.id, MessageRow.ordered_at.between(start, stop))
    return list(session.scalars(query.order_by(*READING_ORDER)))


def _without_repeats(session: Session, keep: Chat, gone: Chat, rows: list[MessageRow]) -> list[MessageRow]:
    """Deletes the messages of `gone` that `keep` has under the same id, taking any edit or deletion along."""
    ids = select(MessageRow.external_id).filter_by(chat_id=gone.id)
    shared = select(MessageRow).where(MessageRow.chat_id == keep.id, MessageRow.external_id.in_(ids))
    ours = {row.external_id: row for row in session.scalars(shared)}
    for row in session.scalars(
        select(MessageRow).where(MessageRow.chat_id == gone.id, MessageRow.external_id.in_(ours))
    ).all():
        twin = ours[row.external_id]
        original, revision = (row, twin) if twin.incomplete else (twin, row)
        twin.at, twin.ordered_at = original.at, original.ordered_at
        latest = (
            revision
            if revision.changed_at and revision.changed_at >= (original.changed_at or original.at)
            else original
        )
        twin.kind, twin.text, twin.edited, twin.changed_at = latest.kind, latest.text, latest.edited, latest.changed_at
        twin.incomplete &= row.incomplete
        session.execute(update(SourceRow).filter_by(message_id=row.id).values(message_id=twin.id))
        session.execute(delete(Attachment).filter_by(message_id=row.id))
        session.delete(row)
    session.flush()
    return [row for row in rows if row.external_id not in ours]
