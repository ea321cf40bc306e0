"""Loads and stores conversations and their turns."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from secrets import token_hex
from typing import Any

from sqlalchemy import func, select, update
from sqlalchemy.orm import Session

from keepword.business.tables import Business
from keepword.business.usage import spend
from keepword.db.base import could_be_id
from keepword.errors import KeepwordError
from keepword.knowledge.documents import knowledge_hash
from keepword.knowledge.tables import Category
from keepword.language.scripts import USUAL_SCRIPT
from keepword.messages.tables import Chat
from keepword.reception.exchange import Exchange, PastTurn
from keepword.reception.state import Caller, State, Wish
from keepword.reception.tables import Conversation, Turn

ENDS_AFTER = timedelta(hours=12)
_TURNS_REMEMBERED = 20


@dataclass(frozen=True)
class Standing:
    """`latest` names the caller's last conversation and its number of turns, whether or not it `goes_on`."""

    latest: tuple[int, int] | None
    goes_on: bool
    state: State
    history: list[PastTurn]
    is_held: bool
    handoff: str | None
    recent_turns: int


def latest_conversation(session: Session, business_id: int, caller: Caller) -> Conversation | None:
    query = select(Conversation).filter_by(business_id=business_id, connection_id=caller.connection_id)
    query = query.filter_by(id=caller.conversation_id or 0) if caller.is_calling else query
    return session.scalar(
        query.where(Conversation.address.in_(caller.addresses)).order_by(Conversation.id.desc()).limit(1)
    )


def standing(
    session: Session, business: Business, caller: Caller, now: datetime, span: timedelta, *, anew: bool
) -> Standing:
    last = latest_conversation(session, business.id, caller)
    state = State(language=business.language, script=USUAL_SCRIPT[business.language])
    if last is None:
        return Standing(None, False, state, [], False, None, 0)
    is_held, known = last.held_until is not None and last.held_until > now, State.model_validate_json(last.state)
    if anew or not (is_held or abs(now - last.last_at) < ENDS_AFTER):
        state.language, state.script = known.language, known.script
        return Standing((last.id, last.turns), False, state, [], False, None, 0)
    turns = select(Turn.input, Turn.output, Turn.tool_calls).filter_by(conversation_id=last.id)
    history = [PastTurn(*row) for row in session.execute(turns.order_by(Turn.id.desc()).limit(_TURNS_REMEMBERED))]
    recent = select(func.count()).where(Turn.conversation_id == last.id, Turn.at > now - span)
    count = session.execute(recent).scalar_one() if last.turns >= _TURNS_REMEMBERED else 0
    return Standing((last.id, last.turns), True, known, history[::-1], is_held, last.handoff, count)


def claim(session: Session, exchange: Exchange, thought_on: Standing) -> Conversation | None:
    """None if the conversation is no longer as it was when the turn was thought."""
    caller, now = exchange.caller, exchange.now
    last = latest_conversation(session, exchange.business.id, caller)
    if (last and (last.id, last.turns)) != thought_on.latest:
        return None
    if last and thought_on.goes_on:
        return last
    conversation = Conversation(
        business_id=exchange.business.id,
        address=caller.addresses[0],
        connection_id=caller.connection_id,
        secret=token_hex(16),
        state=exchange.state.model_dump_json(),
        turns=0,
        started_at=now,
        last_at=now,
    )
    session.add(conversation)
    session.flush()
    return conversation


def record(
    session: Session, conversation: Conversation, exchange: Exchange, diary_version: int, seconds: float
) -> Turn:
    business, state, usage, now = exchange.business, exchange.state, exchange.usage, exchange.now
    if exchange.is_handed_over:
        state.wish, state.proposal, exchange.awaiting, exchange.choices = Wish(), None, None, []
        state.misunderstandings = state.invalid_calls = 0
        conversation.held_until = now + timedelta(minutes=business.profile.takeover_minutes)
    conversation.handoff = exchange.handoff or conversation.handoff
    # A yes counts only for the read-back that came just before it.
    state.proposal = state.proposal if exchange.awaiting == "confirm" else None
    state.awaiting, state.choices = exchange.awaiting, exchange.choices
    state.misunderstandings *= not exchange.was_understood
    reply = "\n".join(exchange.lines)
    state.last_reply = reply or state.last_reply
    if reply and (exchange.incoming.got_no_reply or not state.has_disclosed):
        opening, state.has_disclosed = exchange.voice.say("disclosure", business=business.name), True
        reply = f"{opening}\n{reply}"
    conversation.state, conversation.last_at = state.model_dump_json(), now
    conversation.turns += 1
    turn = Turn(
        business_id=business.id,
        conversation_id=conversation.id,
        at=now,
        input=exchange.incoming.text,
        circumstances=exchange.incoming.model_dump(mode="json", exclude={"text"})
        | {"addresses": exchange.caller.addresses, "is_calling": exchange.caller.is_calling},
        output=reply,
        language=state.language,
        awaiting=exchange.awaiting,
        faq_topic=exchange.faq_topic,
        handoff=exchange.handoff,
        tool_calls=exchange.calls,
        validation_errors=exchange.validation_errors,
        latency_ms=round(1000 * seconds),
        requests=usage.requests,
        input_tokens=usage.input_tokens,
        output_tokens=usage.output_tokens,
        prompt_version=usage.prompt_version,
        model=usage.model,
        knowledge_hash=knowledge_hash(session, business.id, [Category.FAQ]),
        diary_version=diary_version,
    )
    spend(session, business, "reception", (usage.input_tokens, usage.output_tokens), now)
    session.add(turn)
    session.flush()
    return turn


def hand_back(session: Session, business_id: int, addresses: Collection[str], chats: Sequence[Chat]) -> None:
    theirs = (Conversation.business_id == business_id) & Conversation.address.in_(addresses)
    session.execute(update(Conversation).where(theirs).values(held_until=None))
    for chat in chats:
        chat.held_until = None


def all_conversations(session: Session, business_id: int, count: int) -> Sequence[Conversation]:
    query = select(Conversation).filter_by(business_id=business_id).order_by(Conversation.id.desc())
    return session.scalars(query.limit(count)).all()[::-1]


def one_conversation(session: Session, business_id: int, number: int) -> Conversation:
    conversation = session.get(Conversation, number) if could_be_id(number) else None
    if conversation is None or conversation.business_id != business_id:
        raise KeepwordError(f"There is no conversation {number}; `keepword reception` lists them.")
    return conversation


def turns_of(session: Session, conversation: Conversation) -> Sequence[Turn]:
    return session.scalars(select(Turn).filter_by(conversation_id=conversation.id).order_by(Turn.id)).all()


def as_json(turn: Turn) -> dict[str, Any]:
    return {
        "conversation_id": turn.conversation_id,
        "reply": turn.output,
        "language": turn.language,
        "awaiting": turn.awaiting,
        "tool_calls": [{key: call[key] for key in ("name", "arguments", "ok")} for call in turn.tool_calls],
        "faq_topic": turn.faq_topic,
        "handoff": turn.handoff,
    }


def as_full_json(turn: Turn, business: Business) -> dict[str, Any]:
    names = ("input", "tool_calls", "validation_errors", "latency_ms", "requests", "input_tokens", "output_tokens")
    fields = {name: getattr(turn, name) for name in (*names, "prompt_version", "model", "knowledge_hash")}
    return {"at": business.calendar.iso(turn.at)} | as_json(turn) | fields
