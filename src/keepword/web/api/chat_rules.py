from typing import Literal

from fastapi import APIRouter
from sqlalchemy import select

from keepword.business.tables import Business
from keepword.inbox import privacy
from keepword.inbox.tables import ChatRule
from keepword.privacy.erasing import purge_with_transcripts
from keepword.web.caller import Body, Json, Line, Owner, Page, Paged

router = APIRouter(tags=["settings"])


class NewRule(Body):
    chat: Line
    rule: Literal["ignored", "allowed"]
    purge: bool = False


class Following(Body):
    only_allowed: bool


@router.get("/chat-rules")
def list_rules(me: Owner, paging: Paged) -> Page:
    query = select(ChatRule).filter_by(business_id=me.business.id).order_by(ChatRule.id.desc())
    with me.reading() as session:
        return paging.of(session, query, lambda one: {name: getattr(one, name) for name in ("name", "address", "rule")})


@router.post("/chat-rules")
def set_rule(me: Owner, given: NewRule) -> Json:
    """`chat` is a name, a phone or a chat's #id. `purge` also deletes what is stored of an ignored one."""
    with me.writing() as session:
        target = privacy.find_target(session, me.business, given.chat)
        (privacy.ignore if given.rule == "ignored" else privacy.allow)(session, me.business, target)
        for chat in target.chats if given.purge and given.rule == "ignored" else ():
            purge_with_transcripts(session, chat)
    me.app.database.forget_deleted()
    return {"name": target.name, "rule": given.rule}


@router.put("/chat-rules/default")
def set_following(me: Owner, given: Following) -> Json:
    with me.writing() as session:
        session.get_one(Business, me.business.id).only_allowed_chats = given.only_allowed
    return given.model_dump()
