"""Makes one message of an export's copy and a provider's copy of it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from datetime import datetime, timedelta

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from keepword.commitments.tables import SourceRow
from keepword.language.spelling import without_direction_marks
from keepword.messages.history import READING_ORDER
from keepword.messages.message import Kind
from keepword.messages.tables import Attachment, Chat, MessageRow
from keepword.messages.unread import read_again

LONGEST_CLOCK_SHIFT = timedelta(hours=15)
# Text this long is no chance repeat, like "ok".
TELLING_LENGTH = 12
_WORDLESS = {Kind.MEDIA, Kind.VOICE, Kind.OTHER, Kind.POLL}
Pairs = dict[MessageRow, MessageRow]


def minute_of(moment: datetime) -> int:
    return int(moment.timestamp()) // 60


def words_of(row: MessageRow) -> str:
    """Less mentions, which an export spells as names and a provider as numbers."""
    return " ".join(word for word in without_direction_marks(row.text or "").split() if not word.startswith("@"))


def usual_shifts(shifts: Counter[int]) -> list[int]:
    """Of the minutes by which copies differ, those that a difference of time zones explains."""
    seen = [shift for shift, count in shifts.most_common() if count >= 3 and count * 10 >= shifts.total()]
    return [
        shift for shift in seen if shift and shift % 15 == 0 and timedelta(minutes=abs(shift)) <= LONGEST_CLOCK_SHIFT
    ]


def pair(exported: Sequence[MessageRow], others: Sequence[MessageRow]) -> Pairs:
    """By minute, direction and words, each row once, so that two identical messages stay two."""
    counts = Counter(map(words_of, [*exported, *others]))
    once = {words_of(row): minute_of(row.at) for row in others if counts[words_of(row)] == 2}
    found = Counter(once[words] - minute_of(row.at) for row in exported if (words := words_of(row)) and words in once)
    shifts = [*usual_shifts(found), 0]
    pairs: Pairs = {}

    def match(
        key: Callable[[MessageRow], Hashable], fits: Callable[[MessageRow, MessageRow], bool], slack: int = 0
    ) -> None:
        taken = set(pairs.values())
        free = defaultdict(list)
        for row in others:
            if row not in taken and row.kind != Kind.REACTION:
                free[minute_of(row.at), row.outgoing, key(row)].append(row)
        for row in exported:
            minutes = (minute_of(row.at) + shift + step for shift in shifts for step in sorted({0, -slack, slack}))
            for queue in (free.get((minute, row.outgoing, key(row)), []) for minute in minutes):
                if row not in pairs and (twin := next((one for one in queue if fits(row, one)), None)):
                    pairs[row] = twin
                    queue.remove(twin)

    match(lambda row: (row.kind, words_of(row)), lambda *_: True)
    # A phone's clock and WhatsApp's can fall on either side of a minute.
    match(words_of, lambda row, _: len(words_of(row)) >= TELLING_LENGTH, slack=1)
    match(lambda _: None, _may_differ)
    return pairs


def _may_differ(one: MessageRow, other: MessageRow) -> bool:
    kinds = {Kind(one.kind), Kind(other.kind)}
    changed = one.edited or other.edited or other.incomplete or Kind.DELETED in kinds
    return kinds <= _WORDLESS or (changed and Kind.SYSTEM not in kinds)


def fold(session: Session, chat: Chat, pairs: Pairs, now: datetime) -> None:
    """The export's row stays, since only the export knows the order within a minute."""
    for row, twin in pairs.items():
        session.execute(update(SourceRow).filter_by(message_id=twin.id).values(message_id=row.id))
        session.execute(update(Attachment).filter_by(message_id=twin.id).values(message_id=row.id))
        session.delete(twin)
    session.flush()
    for row, twin in pairs.items():
        was_read_as = {one.text for one in (row, twin) if not one.unread and not one.automatic}
        row.unread = row.unread and twin.unread
        if twin.external_id:
            _take_from_provider(row, twin)
        if was_read_as - {row.text} or (row.automatic and was_read_as) or row.unread:
            read_again(chat, row, now)
    chat.revision += bool(pairs)


def _take_from_provider(row: MessageRow, twin: MessageRow) -> None:
    for name in (
        "external_id",
        "reply_to",
        "origin",
        "at",
        "received_at",
        "changed_at",
        "automatic",
        "awaits_answer",
        "reception",
    ):
        setattr(row, name, getattr(twin, name))
    is_later = twin.edited or twin.kind == Kind.DELETED
    if is_later or not (twin.incomplete or row.edited):
        row.text, row.edited = twin.text, twin.edited
        row.kind, row.detail = (row.kind, row.detail) if twin.incomplete and twin.edited else (twin.kind, twin.detail)


def reconcile(session: Session, chat: Chat, start: datetime, stop: datetime, now: datetime) -> Pairs:
    """Folds the chat's twins in that time, and returns them."""
    around = MessageRow.ordered_at.between(start - LONGEST_CLOCK_SHIFT, stop + LONGEST_CLOCK_SHIFT)
    single = MessageRow.external_id.is_(None) | MessageRow.exported_minute.is_(None)
    rows = session.scalars(
        select(MessageRow).where(MessageRow.chat_id == chat.id, around, single).order_by(*READING_ORDER)
    ).all()
    pairs = pair([row for row in rows if not row.external_id], [row for row in rows if row.external_id])
    fold(session, chat, pairs, now)
    return pairs
