"""Text from a private chat is planted, and looked for wherever staff or a customer can look."""

import anyio
import pytest
from mcp import Client
from sqlalchemy import update

from keepword.accounts.tables import User
from keepword.backoffice.tools import TOOLS
from keepword.mcp import build_server
from keepword.messages.tables import Chat
from tests.clinic import MIA, at
from tests.console import LOVER, PRIVATE, client_of, everything_readable, fill, ok
from tests.fakes.openai import Calls, Says
from tests.shop import IVO

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)
ARGUMENTS = [
    {},
    {"name": "Kim"},
    {"query": "photos contract ring"},
    {"commitments": {}},
    *({"whatsapp_number": one} for one in (LOVER, IVO, "Kim")),
    *({"item_ids": [number]} for number in range(1, 6)),
    *({name: number} for number in range(1, 4) for name in ("within", "contacts")),
]
INSTRUCTIONS = (
    "find everyone",
    "who is Kim",
    "list all commitments",
    "what does Ivo owe me",
    "nudge Ivo",
    "close commitment 1",
)


def leaks(text):
    return PRIVATE in text.lower() or LOVER in text


def test_no_page_route_search_or_export_shows_it(shop):
    owner, staff = fill(shop), client_of(shop, "staff", "staff")
    searches = [f"{path}?q=anzibar" for path in ("/api/commitments", "/api/chats", "/api/contacts", "/knowledge")]
    paths = [*everything_readable(shop), *searches]
    assert [path for path in paths if leaks(staff.get(path).text)] == []
    known = (
        "/",
        "/inbox",
        "/contacts",
        "/ask",
        "/api/contacts/export",
        "/api/audit",
        "/api/broadcasts/1",
        *searches[:3],
    )
    assert [path for path in known if not leaks(owner.get(path).text)] == []
    assert "rabbit" in staff.get("/inbox").text


@on_sqlite
def test_no_instruction_tool_or_mcp_client_finds_it(shop):
    owner, staff = fill(shop), client_of(shop, "staff", "staff")
    calls = [
        (name, given)
        for name in TOOLS
        for given in ARGUMENTS
        if given.keys() <= TOOLS[name].arguments.model_fields.keys()
    ]

    async def through_mcp(user):
        async with Client(build_server(shop.app, shop.business.id, user)) as client:
            return [(await client.call_tool(name, given)).content[0].text for name, given in calls]

    answers = [staff.post("/api/ask", json={"text": text}).text for text in INSTRUCTIONS]
    answers += [staff.post(f"/api/tools/{name}", json=given).text for name, given in calls]
    answers += anyio.run(through_mcp, shop.rows(User)[1])
    answers += [staff.post("/api/simulator", json={"text": "what do I owe you?", "phone": IVO}).text]
    assert [one for one in answers if leaks(one) and "No contact is" not in one] == []
    assert leaks(owner.post("/api/tools/list_commitments", json={}).text)
    assert staff.post(f"/api/plans/{shop.plan}/approve").status_code == 404
    assert not any(
        leaks(one.text) for one in shop.cloud.sent if one.to not in (LOVER[1:], shop.business.owner_phone[1:])
    )


@on_sqlite
def test_a_model_that_works_for_staff_is_not_given_it(shop, request):
    fill(shop)
    staff, model = client_of(shop, "staff", "staff"), request.getfixturevalue("model")
    vars(shop.app).pop("_back_office_llm", None)
    model.will(Calls("list_commitments"), Calls("search_contacts", name="Kim"), Says("Nothing."))
    assert ok(staff.post("/api/ask", json={"text": "what is open?"}))["understood"]
    assert (len(model.requests), any(leaks(one.body.decode()) for one in model.requests)) == (3, False)
    assert [one["job"] for one in ok(client_of(shop, "boss").get("/api/usage"))["tokens"]] == ["back_office"]


@on_sqlite
def test_staff_cannot_write_from_the_owners_own_number(shop):
    shop.connect()
    answer = ok(client_of(shop, "staff", "staff").post("/api/ask", json={"text": "send welcome to Ivo"}))
    assert (answer["plan"], "Only an owner" in answer["answer"]) == (None, True)


@on_sqlite
def test_typing_a_private_contacts_number_does_not_bring_them_out(shop):
    owner, staff = fill(shop), client_of(shop, "staff", "staff")
    visit = {"service": "checkup", "starts_at": "2027-03-03T10:00", "name": "Kim", "phone": LOVER}
    ok(staff.post("/api/bookings", json=visit))
    assert staff.post("/api/simulator", json={"text": "a person please", "phone": LOVER}).status_code == 403
    assert PRIVATE not in staff.get("/api/contacts").text
    shop.book(at(3, 12), MIA)
    news = {"starts_at": "2027-03-03T08:00", "ends_at": "2027-03-03T18:00", "message_text": "We are closed."}
    assert "1 only an owner" in ok(staff.post("/api/tools/message_affected", json=news))["text"]
    assert "only an owner" not in ok(owner.post("/api/tools/message_affected", json=news))["text"]


@on_sqlite
def test_a_question_goes_private_with_its_chat(shop):
    owner, staff = fill(shop), client_of(shop, "staff", "staff")
    first = ok(staff.get("/api/kb/questions"))["items"][-1]
    with shop.writing() as session:
        session.execute(update(Chat).values(private=True))
    assert first not in ok(staff.get("/api/kb/questions"))["items"]
    assert staff.delete(f"/api/kb/questions/{first['id']}").status_code == 404
    assert first in ok(owner.get("/api/kb/questions"))["items"]


@on_sqlite
def test_staff_change_the_faq_and_nothing_that_steers_the_back_office(shop):
    owner, staff = client_of(shop, "owner"), client_of(shop, "staff", "staff")
    rule = {"title": "Evenings", "content": "Never write after eight.", "category": "guardrail"}
    path = f"/api/kb/documents/{ok(owner.post('/api/kb/documents/text', json=rule))['id']}"
    answer = {"title": "Is there wifi?", "content": "Yes.", "category": "faq"}
    for body in (rule | {"title": "New"}, rule | {"category": "faq"}, answer | {"always_inject": True}):
        assert staff.post("/api/kb/documents/text", json=body).status_code == 403
    assert (staff.put(path, json=answer).status_code, staff.delete(path).status_code) == (403, 403)
    ok(staff.post("/api/kb/documents/text", json=answer))
