"""Carries out the commands in the owner's control chat. A command's effect, answer and read mark commit together."""

import hashlib
from datetime import datetime, timedelta

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from keepword.business.connections import control_address, numbers_of
from keepword.business.tables import Business
from keepword.commitments import by_hand
from keepword.commitments.item import CLOSED, Status
from keepword.commitments.listing import Listed
from keepword.commitments.tables import Commitment
from keepword.contacts.directory import contact_mentioned
from keepword.digest import undoing
from keepword.digest.commands import Command, commands_in
from keepword.digest.composing import compose
from keepword.digest.numbering import list_in_view, number_for, went_out_at
from keepword.digest.schedule import list_draft, record_showing
from keepword.digest.tables import Preview
from keepword.digest.wording import item_line
from keepword.errors import KeepwordError
from keepword.inbox.rules import Rules
from keepword.language.dates import find_phrases, resolve
from keepword.language.identify import identify
from keepword.messages.tables import Chat, MessageRow
from keepword.messages.unread import first_unread, mark_read
from keepword.nudges import CannotNudge, Nudge, draft_nudge, send_nudge
from keepword.outbox.queueing import Draft, queue
from keepword.outbox.tables import Purpose
from keepword.texts import day_in_words, say

_STATUSES = {"done": Status.DONE, "cancel": Status.CANCELLED, "reopen": Status.WAITING}
_PREVIEW_LASTS = timedelta(hours=1)
_CLOCKS_DIFFER_BY = timedelta(seconds=20)


class _Refused(Exception):
    """Holds the answer."""


def answer_next(session: Session, business: Business, chat: Chat, now: datetime) -> bool:
    """Takes the first unread message. False when there is none."""
    message = first_unread(session, chat.id)
    if message and message.awaits_answer and not message.automatic:
        message.awaits_answer = False
        _Turn(session, business, message, now).run()
    mark_read(session, chat, [message.id] if message else [], now)
    return message is not None


class _Turn:
    def __init__(self, session: Session, business: Business, message: MessageRow, now: datetime) -> None:
        self._session, self._business, self._message, self._now = session, business, message, now
        self._received = message.received_at or now
        self._key = f"answer:{message.id}"
        self._quotes: list[int] = []
        self._wants_list = False

    def run(self) -> None:
        session, business = self._session, self._business
        control = control_address(session, business)
        assert control
        self._in_view = list_in_view(session, business.id, self._message.at, self._received)
        # A chat with oneself is also a notepad.
        self._is_notepad = control[0].phone == control[1]
        answers = [self._answer(command) for command in commands_in(self._message.text or "")]
        if not answers and not self._is_notepad:
            answers = [self._say("unknown"), say(business.language, "digest.hint")]
        if text := "\n".join(filter(None, answers)):
            draft = Draft(
                key=self._key, purpose=Purpose.OWNER_REPLY, text=text, language=business.language, quotes=self._quotes
            )
            queue(session, *control, draft, self._now)
        if self._wants_list:
            digest = compose(session, business, self._now, whole=True)
            showing = record_showing(session, business, digest, self._now)
            queue(session, *control, list_draft(business, digest, showing, Purpose.OWNER_REPLY, self._now), self._now)

    def _answer(self, command: Command) -> str | None:
        preview = self._take_preview()
        try:
            match command.verb:
                case "yes" | "no":
                    return self._decide(preview, agreed=command.verb == "yes")
                case "list":
                    self._wants_list = True
                    return None
                case "help":
                    return say(self._business.language, "digest.hint")
                case "undo":
                    return self._undo()
                case "add":
                    return self._add(command.words)
                case "snooze":
                    return self._snooze(command)
                case "nudge":
                    return self._preview(self._item(command.numbers[0]))
                case _:
                    return self._set_status(command)
        except CannotNudge as reason:
            return self._say(reason.reason, who=reason.who)
        except _Refused as refusal:
            return str(refusal)

    def _say(self, key: str, **values: object) -> str:
        return say(self._business.language, f"answer.{key}", **values)

    def _line(self, listed: Listed, number: int | None = None) -> str:
        self._quotes += [listed.chat_id] if listed.chat_id else []
        line = item_line(listed, self._business, self._now)
        return f"{number}. {line}" if number else line

    def _item(self, number: int) -> Commitment:
        row = self._session.get(Commitment, self._in_view[number - 1]) if 0 < number <= len(self._in_view) else None
        if row is None:
            raise _Refused(self._say("no_such_number", number=number))
        return row

    def _set_status(self, command: Command) -> str:
        rows = {number: self._item(number) for number in command.numbers}
        undoing.remember(
            self._session, self._business, command.verb, list(map(undoing.state_of, rows.values())), self._now
        )
        changed = {
            number: by_hand.set_status(self._session, self._business, row.id, _STATUSES[command.verb])
            for number, row in rows.items()
        }
        return "\n".join(self._say(command.verb, item=self._line(listed, number)) for number, listed in changed.items())

    def _snooze(self, command: Command) -> str:
        row = self._item(command.numbers[0])
        if row.status in CLOSED:
            raise _Refused(self._say("is_closed"))
        before = undoing.state_of(row)
        try:
            listed = by_hand.snooze(
                self._session, self._business, row.id, command.words or "tomorrow", self._message.at
            )
        except KeepwordError:
            raise _Refused(self._say("bad_day", words=command.words[:60])) from None
        undoing.remember(self._session, self._business, "snooze", [before], self._now)
        assert listed.item.snoozed_until
        day = day_in_words(self._business.language, listed.item.snoozed_until)
        return self._say("snooze", day=day, item=self._line(listed, command.numbers[0]))

    def _add(self, words: str) -> str:
        session, business, written = self._session, self._business, self._message.at
        phrases = find_phrases(words, identify(words))
        dated = [one for one in phrases if one.sure and resolve(one, written, business.calendar)][-1:]
        action = " ".join(
            "".join(letter for place, letter in enumerate(words) if not dated or place not in dated[0].places).split()
        )
        contact = contact_mentioned(session, business.id, action)
        listed = by_hand.add(
            session,
            business,
            action.strip(" ,") or words,
            written,
            due=dated[0] if dated else None,
            party=by_hand.ME,
            contact=f"#{contact.id}" if contact else None,
        )
        assert listed.item.id
        undoing.remember(session, business, "add", [{"id": listed.item.id}], self._now)
        return self._say("add", item=self._line(listed, number_for(session, business.id, listed.item.id, self._now)))

    def _undo(self) -> str:
        deed = undoing.take_last(self._session, self._business, self._now)
        if deed and deed.verb == "nudge":
            return self._say("nudge_withdrawn" if undoing.withdraw_nudge(self._session, deed) else "nudge_is_out")
        restored = undoing.restore(self._session, self._business, deed) if deed else []
        return "\n".join(self._say("undo", item=self._line(one)) for one in restored) or self._say("nothing_to_undo")

    def _take_preview(self) -> Preview | None:
        """Any command written after a preview ends it."""
        theirs = select(Preview).where(Preview.business_id == self._business.id, Preview.asked_at <= self._message.at)
        if preview := self._session.scalar(theirs):
            self._session.delete(preview)
            self._session.flush()
        return preview

    def _draft(self, item: Commitment) -> Nudge:
        nudge = draft_nudge(
            self._session, self._business, item, self._now, numbers_of(self._session, self._business.id)
        )
        # Their answer, and even their STOP, would be dropped.
        if not Rules(self._session, self._business.id).admits([nudge.address]):
            raise CannotNudge("not_followed", nudge.recipient)
        return nudge

    def _preview(self, item: Commitment, *, again: bool = False) -> str:
        nudge = self._draft(item)
        self._session.execute(delete(Preview).filter_by(business_id=self._business.id))
        self._session.add(
            Preview(
                business_id=self._business.id,
                item_id=item.id,
                fingerprint=_fingerprint(nudge),
                asked_at=self._message.at,
                answer_key=self._key,
                shown_again=again,
            )
        )
        self._quotes += [item.chat_id] if item.chat_id else []
        return self._say("preview", who=nudge.recipient, text=nudge.text)

    def _has_seen(self, preview: Preview) -> bool:
        shown_at = went_out_at(self._session, self._business.id, preview.answer_key)
        if shown_at is None or not shown_at <= self._received <= shown_at + _PREVIEW_LASTS:
            return False
        # A second yes that seems older than its preview shows that our clock is fast.
        return preview.shown_again or shown_at <= self._message.at + _CLOCKS_DIFFER_BY

    def _decide(self, preview: Preview | None, *, agreed: bool) -> str | None:
        if preview is None:
            return None if self._is_notepad else self._say("no_preview")
        item = self._session.get(Commitment, preview.item_id)
        if not agreed or item is None:
            return self._say("dropped")
        nudge = self._draft(item)
        if not self._has_seen(preview) or _fingerprint(nudge) != preview.fingerprint:
            return self._preview(item, again=True)
        key = f"nudge:{preview.id}"
        send_nudge(self._session, nudge, key, self._now)
        undoing.remember(self._session, self._business, "nudge", [{"key": key}], self._now)
        return self._say("sending", who=nudge.recipient)


def _fingerprint(nudge: Nudge) -> str:
    return hashlib.sha256(f"{nudge.connection.id}\n{nudge.address}\n{nudge.text}".encode()).hexdigest()
