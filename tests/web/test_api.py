import pytest

from keepword.audit import AuditEntry
from tests.clinic import MIA
from tests.console import LOVER, PRIVATE, client_of, fill, ok
from tests.payloads import cloud_message
from tests.shop import IVO, NOA

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


@pytest.fixture
def owner(shop):
    return client_of(shop, "owner")


def test_the_knowledge_routes_have_their_published_shapes(owner):
    given = {"title": "Refunds", "content": "A refund needs a receipt.", "category": "sop", "tags": ["money"]}
    added = ok(owner.post("/api/kb/documents/text", json=given | {"always_inject": True}))
    [listed] = ok(owner.get("/api/kb/documents?category=sop&tag=money"))["documents"]
    assert (added.keys(), set(listed) - set(added)) == (
        {"id", "title", "chunk_count"},
        {"category", "tags", "source_path", "always_inject", "created_at"},
    )
    address = f"/api/kb/documents/{added['id']}"
    assert given["content"] in ok(owner.get(address))["content"]
    [found] = ok(owner.post("/api/kb/search", json={"query": "how do refunds work", "top_k": 1}))["results"]
    assert (found["title"], found["category"], 0 < found["similarity"] <= 1) == ("Refunds", "sop", True)
    assert ok(owner.get("/api/kb/guardrails"))["total"] == 1
    assert (ok(owner.delete(address)), owner.get(address).status_code) == (
        {"deleted": added["id"], "title": "Refunds"},
        404,
    )


@on_sqlite
def test_files_are_read_only_below_the_configured_folder(shop, owner, tmp_path):
    (folder := tmp_path / "docs" / "inner").mkdir(parents=True)
    (folder / "rules.md").write_text("# Rules\nBe kind.")
    (tmp_path / "secret.md").write_text("Not for the console.")
    (folder.parent / "link.md").symlink_to(tmp_path / "secret.md")

    def status(kind, path):
        key = "file_path" if kind == "file" else "dir_path"
        return owner.post(f"/api/kb/documents/{kind}", json={key: str(path), "category": "sop"}).status_code

    assert status("file", folder / "rules.md") == 403
    shop.app.settings.knowledge_folder = folder.parent
    assert [status("file", "inner/rules.md"), status("directory", folder), status("file", "none.md")] == [200, 200, 400]
    outside = [status("file", one) for one in ("../secret.md", tmp_path / "secret.md", "link.md")]
    assert {*outside, status("directory", "."), status("directory", "..")} == {403}


@on_sqlite
def test_the_skill_routes_have_their_published_shapes(owner):
    given = {"name": "recalls", "tool_names": ["search_contacts"]}
    assert (ok(owner.post("/api/skills", json=given))["status"], owner.post("/api/skills", json=given).status_code) == (
        "created",
        409,
    )
    assert ok(owner.patch("/api/skills/tickets", json={"enabled": False})) == {
        "name": "tickets",
        "enabled": False,
        "status": "updated",
    }
    assert "create_ticket" not in ok(owner.get("/api/skills/active/tools"))["tools"]
    assert (ok(owner.get("/api/skills"))["total"], ok(owner.get("/api/skills/recalls"))["builtin"]) == (8, False)
    assert [owner.delete(f"/api/skills/{name}").status_code for name in ("contacts", "recalls", "recalls")] == [
        403,
        200,
        404,
    ]


def test_lists_are_paged_and_searched(owner):
    first = ok(owner.get("/api/contacts?limit=4"))
    second = ok(owner.get(f"/api/contacts?limit=4&offset={first['next_offset']}"))
    assert (len({one["id"] for one in first["items"] + second["items"]}), second["next_offset"]) == (6, None)
    found = {
        query: len(ok(owner.get("/api/contacts", params={"q": query}))["items"])
        for query in ("ana", "070 000 101", "%")
    }
    assert found == {"ana": 2, "070 000 101": 1, "%": 0}


@on_sqlite
def test_a_reply_goes_once_silences_reception_and_needs_an_open_window(shop):
    owner = fill(shop)
    [chat] = ok(owner.get("/api/chats?q=Mia"))["items"]
    address = f"/api/chats/{chat['id']}"
    for _ in range(2):
        ok(owner.post(f"{address}/messages", json={"text": "We do!", "key": "a"}))
    shop.deliver("cloud-api", cloud_message(MIA, "Is there parking?", shop.tick()))
    assert shop.cloud.texts_to(MIA)[1:] == ["We do!"]
    ok(owner.delete(f"{address}/takeover"))
    shop.deliver("cloud-api", cloud_message(MIA, "Is there parking?", shop.tick()))
    latest = ok(owner.get(f"{address}/messages"))["items"][0]
    assert (latest["state"], latest["turn"]["faq_topic"]) == ("sent", "parking")
    shop.tick(hours=25)
    assert "24 hours" in owner.post(f"{address}/messages", json={"text": "Hello?", "key": "b"}).json()["detail"]


def test_a_commitment_is_changed_disowned_and_made_from_a_message(shop):
    owner = fill(shop)
    item = ok(owner.get("/api/commitments?q=photos"))["items"][0]
    address = f"/api/commitments/{item['id']}"
    changed = ok(owner.patch(address, json={"owed_by": "me", "due": "friday", "snooze_until": "thursday"}))
    assert (changed["party_kind"], changed["due"], changed["snoozed_until"]) == ("me", "2027-03-05", "2027-03-04")
    ok(owner.patch(address, json={"status": "not_a_commitment"}))
    assert ok(owner.get("/api/commitments?q=photos&view=all"))["items"] == []
    [source] = ok(owner.get(address))["source_ids"]
    again = ok(owner.post(f"/api/messages/{source}/commitment", json={"owed_by": "them"}))
    assert (again["due"], PRIVATE in again["sources"][0]["text"]) == ("2027-03-02", True)


def test_the_diary_refuses_a_taken_time(shop, owner):
    given = {"service": "checkup", "starts_at": "2027-03-03T10:00", "name": "Noa", "phone": NOA}
    reference = ok(owner.post("/api/bookings", json=given))["reference"]
    assert owner.post("/api/bookings", json=given | {"name": "Ivo", "phone": IVO}).status_code == 400
    ok(owner.patch(f"/api/bookings/{reference}", json={"starts_at": "2027-03-03T11:00"}))
    ok(owner.post("/api/time-off", json={"starts_at": "2027-03-03T09:00", "ends_at": "2027-03-03T10:00"}))
    assert ok(owner.get("/api/availability?service=checkup&day=2027-03-03"))["free"][0]["starts_at"][11:16] == "10:00"
    assert (ok(owner.delete(f"/api/bookings/{reference}"))["status"], shop.booked()) == ("cancelled", [])


def test_erasing_leaves_nothing_even_of_what_ask_showed(shop):
    owner = fill(shop)
    for name in ("Kim", "Ivo"):
        [contact] = ok(owner.get(f"/api/contacts?q={name}"))["items"]
        assert PRIVATE in owner.get(f"/api/contacts/{contact['id']}/data").text
        ok(owner.delete(f"/api/contacts/{contact['id']}/data"))
    assert not shop.holds(PRIVATE)


@on_sqlite
def test_the_simulator_books_in_the_real_diary_only_when_asked(shop, owner):
    for phone in (None, MIA):
        for text in ("A check-up on Wednesday at 10 please, I'm Mia Petrova", "yes"):
            turn = ok(owner.post("/api/simulator", json={"text": text, "phone": phone}))
        assert (turn["tool_calls"][-1]["name"], len(shop.booked())) == ("book_appointment", int(bool(phone)))


@on_sqlite
def test_a_bad_setting_is_named_and_a_change_is_logged_without_its_body(shop, owner):
    assert "time range" in owner.patch("/api/settings", json={"hours": {"mon": "soon"}}).json()["detail"]
    ok(
        owner.post(
            "/api/numbers",
            json={"provider": "cloud-api", "id": "123", "token": "hush-hush", "webhook_secret": "s" * 16},
        )
    )
    assert (shop.rows(AuditEntry)[-1].action, shop.holds("hush-hush")) == ("connect_number", False)
    assert owner.post("/api/ask", content=b" " * (2**20 + 1)).status_code == 413


@on_sqlite
def test_a_question_leaves_a_waiting_plan_and_a_purge_leaves_no_answer(shop):
    owner = fill(shop)
    ok(owner.post("/api/ask", json={"text": "what is owed to me"}))
    assert shop.plan in [one["id"] for one in ok(owner.get("/api/plans"))["items"]]
    assert PRIVATE in owner.get("/api/ask").text
    ok(owner.post("/api/chat-rules", json={"chat": LOVER, "rule": "ignored", "purge": True}))
    assert PRIVATE not in owner.get("/api/ask").text


@on_sqlite
def test_a_stored_token_is_not_sent_to_a_new_address(owner):
    number = {"provider": "green-api", "id": "7103000009", "api_url": "https://one.example.com"}
    ok(owner.post("/api/numbers", json=number | {"token": "secret"}))
    assert owner.post("/api/numbers", json=number | {"api_url": "https://two.example.com"}).status_code == 400
    ok(owner.post("/api/numbers", json=number))
