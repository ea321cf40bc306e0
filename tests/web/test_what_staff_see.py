"""Text from a private chat is planted, and looked for wherever staff or a customer can look."""

import anyio
import pytest
from mcp import Client

from keepword.accounts.tables import User
from keepword.backoffice.tools import TOOLS
from keepword.mcp import build_server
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
