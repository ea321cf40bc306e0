"""The console's pages. Each shows what the API's functions give."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any, Literal
from uuid import UUID
from zoneinfo import available_timezones

from fastapi import APIRouter, Request, Response
from sqlalchemy import func, select

from keepword.backoffice.plans import waiting_for
from keepword.backoffice.tools import BY_SKILL
from keepword.commitments.listing import View
from keepword.errors import NotFound
from keepword.language import LANGUAGES
from keepword.texts import catalogue
from keepword.web.api import (
    access,
    chat_rules,
    commitments,
    contacts,
    diary,
    inbox,
    knowledge,
    numbers,
    office,
    settings,
    simulator,
    skills,
    today,
)
from keepword.web.calendar_grid import day_grid
from keepword.web.caller import Caller, Id, Json, Me, Owner, Page, Paged, Paging, Search
from keepword.web.rendering import render, static_file

router = APIRouter(include_in_schema=False)
_STATIC = {"console.css": "text/css", "console.js": "text/javascript"}
_ALL = Paging(limit=1000)
Section = Literal[
    "business", "hours", "services", "staff", "numbers", "chats", "digest", "safety", "office", "users", "usage"
]


def _page(request: Request, template: str, **values: Any) -> Response:
    me: Caller = request.state.caller
    with me.reading() as session:
        badge = session.scalar(
            select(func.count()).select_from(waiting_for(me.business.id, me.asker, me.now).subquery())
        )
    return render(request, template, badge=badge, **values)


@router.get("/static/{name}")
def static(name: str) -> Response:
    if name not in _STATIC:
        raise NotFound("There is no such file.")
    return Response(static_file(name), media_type=_STATIC[name], headers={"Cache-Control": "private, max-age=31536000"})


@router.get("/")
def today_page(request: Request, me: Me) -> Response:
    return _page(request, "today", today=today.today(me))


@router.get("/commitments")
def commitments_page(
    request: Request,
    me: Me,
    paging: Paged,
    view: View = View.WAITING,
    owed_by: commitments.Side = "",
    q: Search = "",
    kind: commitments.Kind = "",
) -> Response:
    found = commitments.list_commitments(me, paging, view, owed_by, q, kind)
    return _page(request, "commitments", page=found, view=view, owed_by=owed_by, q=q, kind=kind)


@router.get("/commitments/{number}")
def commitment_page(request: Request, me: Me, number: Id) -> Response:
    return _page(request, "commitment", item=commitments.get_commitment(me, number))


@router.get("/inbox")
def inbox_page(request: Request, me: Me, paging: Paged, q: Search = "") -> Response:
    others = inbox.list_conversations(me, Paging(limit=10))
    return _page(request, "inbox", chats=inbox.list_chats(me, paging, q), others=others, q=q, chat=None)


@router.get("/inbox/{number}")
def chat_page(request: Request, me: Me, number: Id, paging: Paged) -> Response:
    shown = {"chat": inbox.get_chat(me, number), "messages": inbox.list_messages(me, number, paging)}
    return _page(request, "inbox", chats=inbox.list_chats(me, Paging(limit=30)), others=None, q="", **shown)


@router.get("/conversations/{number}")
def conversation_page(request: Request, me: Me, number: Id) -> Response:
    return _page(request, "conversation", conversation=inbox.get_conversation(me, number))


@router.get("/diary")
def diary_page(
    request: Request, me: Me, day: diary.Day | None = None, span: Literal["day", "week"] = "day", staff: Search = ""
) -> Response:
    calendar, length = me.business.calendar, 7 if span == "week" else 1
    now = calendar.local(me.now).date()
    first = calendar.week_start(day or now) if span == "week" else day or now
    days = [first + timedelta(step) for step in range(length)]
    bookings, time_off = (
        diary.list_bookings(me, _ALL, first, days[-1], staff).items,
        diary.list_time_off(me, _ALL, first, days[-1]).items,
    )
    shown = {"days": days, "today": now, "before": first - timedelta(length), "after": first + timedelta(length)}
    grid = day_grid(me.business.profile, first, bookings, time_off, staff) if span == "day" else None
    return _page(request, "diary", **shown, span=span, staff=staff, bookings=bookings, time_off=time_off, grid=grid)


@router.get("/diary/{reference}")
def booking_page(request: Request, me: Me, reference: diary.Reference) -> Response:
    return _page(request, "booking", booking=diary.get_booking(me, reference))


@router.get("/contacts")
def contacts_page(
    request: Request, me: Me, paging: Paged, q: Search = "", tag: Search = "", kind: commitments.Kind = ""
) -> Response:
    return _page(request, "contacts", page=contacts.list_contacts(me, paging, q, tag, kind), q=q, tag=tag, kind=kind)


@router.get("/contacts/{number}")
def contact_page(request: Request, me: Me, number: Id) -> Response:
    return _page(request, "contact", contact=contacts.get_contact(me, number))


@router.get("/tickets")
def tickets_page(request: Request, me: Me, paging: Paged, resolved: bool = False) -> Response:
    return _page(request, "tickets", page=office.list_tickets(me, paging, resolved), resolved=resolved)


@router.get("/broadcasts")
def broadcasts_page(request: Request, me: Me, paging: Paged) -> Response:
    return _page(request, "broadcasts", page=office.list_broadcasts(me, paging))


@router.get("/broadcasts/{number}")
def broadcast_page(request: Request, me: Me, number: Id, paging: Paged) -> Response:
    return _page(request, "broadcast", broadcast=office.get_broadcast(me, number, paging))


@router.get("/ask")
def ask_page(request: Request, me: Me) -> Response:
    return _page(
        request,
        "ask",
        history=office.list_instructions(me, Paging(limit=12)),
        plans=office.list_plans(me, Paging(limit=15)),
    )


@router.get("/audit")
def audit_page(request: Request, me: Me, paging: Paged) -> Response:
    return _page(request, "audit", page=office.list_audit(me, paging))


@router.get("/skills")
def skills_page(request: Request, me: Me) -> Response:
    return _page(request, "skills", skills=skills.list_skills(me)["skills"], tools=BY_SKILL)


@router.get("/knowledge")
def knowledge_page(request: Request, me: Me, paging: Paged, q: Search = "") -> Response:
    found = knowledge.list_documents(me, None, "", paging.offset, paging.limit)
    after = paging.offset + paging.limit
    page = Page(items=found["documents"], next_offset=after if after < found["total"] else None)
    results = knowledge.search(me, knowledge.Question(query=q, top_k=3))["results"] if q.strip() else None
    return _page(
        request, "knowledge", page=page, questions=knowledge.list_questions(me, Paging(limit=20)), q=q, results=results
    )


@router.get("/knowledge/{doc_id}")
def document_page(request: Request, me: Me, doc_id: UUID) -> Response:
    return _page(request, "document", document=knowledge.get_document(me, doc_id))


@router.get("/simulator")
def simulator_page(request: Request, me: Me, phone: Search = "") -> Response:
    return _page(request, "simulator", phone=phone, **simulator.get_conversation(me, request, phone))


@router.get("/account")
def account_page(request: Request, me: Me) -> Response:
    return _page(
        request, "account", tokens=access.list_tokens(me, _ALL), may_skip_password=access.may_skip_password(me)
    )


@router.get("/settings")
def settings_page(request: Request, me: Owner, section: Section = "business") -> Response:
    more: dict[str, Callable[[], Json]] = {
        "business": lambda: {
            "zones": sorted({me.business.timezone, *(one for one in available_timezones() if "/" in one)})
        },
        "chats": lambda: {"rules": chat_rules.list_rules(me, _ALL)},
        "safety": lambda: {"usual": {one: catalogue(one)["handoff"] for one in LANGUAGES}},
        "users": lambda: {"users": access.list_users(me, _ALL), "tokens": access.list_tokens(me, _ALL)},
        "usage": lambda: {"usage": settings.get_usage(me)},
    }
    shown = {
        "setup": settings.get_settings(me),
        "numbers": numbers.list_numbers(me, _ALL).items,
        **more.get(section, dict)(),
    }
    return _page(request, f"settings/{section}", section=section, **shown)
