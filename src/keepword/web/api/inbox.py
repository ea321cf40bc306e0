import mimetypes
from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import Field
from sqlalchemy import ColumnElement, Select, func, select, tuple_
from sqlalchemy.orm import Session

from keepword.business.tables import Connection
from keepword.channels import OFFICIAL, TWILIO
from keepword.contacts.tables import Contact
from keepword.errors import NotFound
from keepword.messages.chats import chat_addresses
from keepword.messages.history import BACKWARDS, READING_ORDER
from keepword.messages.tables import Attachment, Chat, MessageRow
from keepword.outbox import replies
from keepword.outbox.checks import WINDOW, written_since
from keepword.outbox.queueing import LONGEST_TEXT
from keepword.outbox.tables import OutboxRow, Purpose, State
from keepword.reception import conversations
from keepword.reception.tables import Conversation, Turn
from keepword.web.caller import Body, Caller, Id, Json, Line, Me, Page, Paged, Search, holds

router = APIRouter(tags=["inbox"])
# Anything else could be a page or a script, and is only downloaded.
_SHOWN_INLINE = (
    "image/jpeg",
    "image/png",
    "image/webp",
    "image/gif",
    "audio/ogg",
    "audio/mpeg",
    "audio/mp4",
    "video/mp4",
)
_NOT_OUT = (State.QUEUED, State.SENDING, State.UNKNOWN, State.FAILED)
_AROUND, _MOST_STRETCHES, _MOST_PENDING = 3, 8, 10


class Reply(Body):
    text: Annotated[str, Field(min_length=1, max_length=LONGEST_TEXT)]
    key: Annotated[Line, Field(description="Any unique words. The same key again sends nothing.")]


def _chat_json(me: Caller, chat: Chat) -> Json:
    held_until = chat.held_until if chat.held_until and chat.held_until > me.now else None
    own = {name: getattr(chat, name) for name in ("id", "name", "private", "contact_id")}
    return own | {"last_at": me.local(chat.last_at), "held_until": me.local(held_until)}


@router.get("/chats")
def list_chats(me: Me, paging: Paged, q: Search = "") -> Page:
    """The latest first."""
    last = (
        select(func.substr(MessageRow.text, 1, 120)).where(MessageRow.chat_id == Chat.id).order_by(*BACKWARDS).limit(1)
    )
    query = (
        select(Chat, last.scalar_subquery())
        .where(me.chats, Chat.last_at.is_not(None))
        .order_by(Chat.last_at.desc(), Chat.id.desc())
    )
    with me.reading() as session:
        query = query.where(holds(Chat.name, q)) if q else query
        return paging.of(session, query, lambda chat, text: _chat_json(me, chat) | {"last_text": text})


@router.get("/chats/{number}")
def get_chat(me: Me, number: Id) -> Json:
    """`window_until` is when an official number can no longer send free text. `pending` are sends that are not out."""
    with me.reading() as session:
        chat = me.one(session, Chat, number, me.chats)
        connection, addresses = session.get(Connection, chat.connection_id or 0), chat_addresses(session, chat)
        wrote = session.scalar(
            select(func.max(MessageRow.ordered_at)).filter_by(chat_id=number).where(written_since(me.now - WINDOW))
        )
        sends = (
            select(OutboxRow)
            .filter_by(connection_id=chat.connection_id)
            .where(OutboxRow.address.in_(addresses), OutboxRow.state.in_(_NOT_OUT))
        )
        # A reminder that has not reached the chat may quote a private one.
        sends = sends if me.is_owner else sends.where(OutboxRow.purpose.in_([Purpose.STAFF_REPLY, Purpose.BOT_REPLY]))
        pending = session.scalars(sends.order_by(OutboxRow.id.desc()).limit(_MOST_PENDING)).all()[::-1]
        contact = session.get(Contact, chat.contact_id or 0)
        bot_holds = select(func.max(Conversation.held_until)).filter_by(
            business_id=chat.business_id, connection_id=chat.connection_id
        )
        held_until = max(
            filter(
                None, (chat.held_until, session.scalar(bot_holds.where(Conversation.address.in_(addresses))), me.now)
            )
        )
    is_official = bool(connection and connection.provider in OFFICIAL)
    return _chat_json(me, chat) | {
        "phone": contact and contact.phone,
        "number": connection and connection.label,
        "has_reception": bool(connection and connection.reception != "off"),
        "held_until": me.local(held_until) if held_until > me.now else None,
        "has_window": is_official,
        "window_until": me.local(wrote + WINDOW) if wrote and is_official else None,
        "can_reply": bool(connection and connection.active and (wrote or not is_official)),
        "pending": [{"id": row.id, "text": row.text, "state": row.state, "problem": row.problem} for row in pending],
    }


def _with_files(*which: ColumnElement[bool]) -> Select[MessageRow, Attachment]:
    return select(MessageRow, Attachment).outerjoin(Attachment).where(*which)


def _messages_json(me: Caller, session: Session, rows: Sequence[Any]) -> dict[int, Json]:
    """With each send's delivery state, and the turn behind each of reception's replies."""
    ids = [message.external_id for message, _ in rows if message.outgoing and message.external_id]
    found = session.scalars(select(OutboxRow).where(OutboxRow.provider_id.in_(ids) | OutboxRow.echo_id.in_(ids)))
    sends = {
        name: row
        for row in found
        if row.business_id == me.business.id
        for name in (row.provider_id, row.echo_id)
        if name
    }
    turn_ids = [int(row.key[5:].partition("+")[0]) for row in sends.values() if row.key.startswith("turn:")]
    turns = {f"turn:{one.id}": one for one in session.scalars(select(Turn).where(Turn.id.in_(turn_ids)))}
    described = {}
    for message, file in rows:
        send = sends.get(message.external_id) if message.outgoing else None
        turn = send and turns.get(send.key)
        described[message.id] = {
            **{
                name: getattr(message, name)
                for name in ("id", "sender", "kind", "text", "detail", "edited", "automatic")
            },
            "at": me.local(message.at),
            "direction": "outgoing" if message.outgoing else "incoming",
            "file": file and {"type": _media_type(file), "size": file.size, "problem": file.problem},
            "state": send and send.state,
            "turn": turn and conversations.as_full_json(turn, me.business),
        }
    return described


def around(me: Caller, session: Session, sources: Sequence[MessageRow]) -> list[list[Json]]:
    """Stretches of the chat, joined where they meet."""
    stretches: list[dict[int, Any]] = []
    for source in sorted(sources, key=lambda one: (one.ordered_at, one.id))[:_MOST_STRETCHES]:
        place, own = (source.ordered_at, source.id), _with_files(MessageRow.chat_id == source.chat_id)
        earlier = own.where(MessageRow.ordered_at <= place[0], tuple_(*READING_ORDER) < place).order_by(*BACKWARDS)
        later = own.where(MessageRow.ordered_at >= place[0], tuple_(*READING_ORDER) >= place).order_by(*READING_ORDER)
        rows = [*session.execute(earlier.limit(_AROUND)).all()[::-1], *session.execute(later.limit(_AROUND + 1))]
        if not (stretches and rows[0][0].id in stretches[-1]):
            stretches.append({})
        stretches[-1] |= {row[0].id: row for row in rows}
    described = _messages_json(me, session, [row for stretch in stretches for row in stretch.values()])
    return [[described[number] for number in stretch] for stretch in stretches]


@router.get("/chats/{number}/messages")
def list_messages(me: Me, number: Id, paging: Paged) -> Page:
    """The latest first."""
    with me.reading() as session:
        me.one(session, Chat, number, me.chats)
        rows = paging.rows(session, _with_files(MessageRow.chat_id == number).order_by(*BACKWARDS))
        described = _messages_json(me, session, rows)
    return paging.page(rows, lambda message, _: described[message.id])


@router.post("/chats/{number}/messages")
def reply(me: Me, number: Id, given: Reply) -> Json:
    """Queues it, and takes the chat from reception."""
    with me.writing() as session:
        replies.reply(session, me.business, me.one(session, Chat, number, me.chats), given.text, given.key, me.now)
    return get_chat(me, number)


@router.post("/chats/{number}/takeover")
def take_over(me: Me, number: Id) -> Json:
    with me.writing() as session:
        replies.hold(me.business, me.one(session, Chat, number, me.chats), me.now)
    return get_chat(me, number)


@router.delete("/chats/{number}/takeover")
def hand_back(me: Me, number: Id) -> Json:
    with me.writing() as session:
        chat = me.one(session, Chat, number, me.chats)
        conversations.hand_back(session, me.business.id, chat_addresses(session, chat), [chat])
    return get_chat(me, number)


def _media_type(file: Attachment) -> str:
    stated = (file.mime_type or "").partition(";")[0].strip().lower()
    return stated if stated in _SHOWN_INLINE else "application/octet-stream"


@router.get("/messages/{number}/file", response_class=Response)
def get_file(me: Me, number: Id) -> Response:
    with me.reading() as session:
        me.one(session, Chat, me.one(session, MessageRow, number).chat_id, me.chats)
        file = session.scalar(select(Attachment).filter_by(message_id=number))
        if file is None or file.content is None:
            raise NotFound("That message has no stored file.")
        kind, suffix = _media_type(file), mimetypes.guess_extension((file.mime_type or "").partition(";")[0]) or ""
    disposition = f'{"inline" if kind in _SHOWN_INLINE else "attachment"}; filename="file-{number}{suffix}"'
    headers = {"Content-Disposition": disposition, "Content-Security-Policy": "sandbox; default-src 'none'"}
    return Response(file.content, media_type=kind, headers=headers)


def _conversations(me: Caller) -> Select[Conversation]:
    lines = select(Connection.id).filter_by(business_id=me.business.id, provider=TWILIO)
    has_no_chat = Conversation.connection_id.is_(None) | Conversation.connection_id.in_(lines)
    return select(Conversation).filter_by(business_id=me.business.id).where(has_no_chat)


@router.get("/conversations")
def list_conversations(me: Me, paging: Paged) -> Page:
    """Those of reception that have no chat: calls, the terminal's, and the simulator's on the real diary."""

    def described(one: Conversation) -> Json:
        own = {"id": one.id, "customer": one.address, "last_at": me.local(one.last_at), "handoff": one.handoff}
        return own | {"is_call": one.connection_id is not None}

    with me.reading() as session:
        return paging.of(session, _conversations(me).order_by(Conversation.id.desc()), described)


@router.get("/conversations/{number}")
def get_conversation(me: Me, number: Id) -> Json:
    with me.reading() as session:
        found = me.one(
            session, Conversation, number, Conversation.id.in_(_conversations(me).with_only_columns(Conversation.id))
        )
        turns = conversations.turns_of(session, found)
    return {
        "id": number,
        "customer": found.address,
        "turns": [conversations.as_full_json(one, me.business) for one in turns],
    }
