import re
from datetime import timedelta

import pytest
from fastapi.routing import iter_route_contexts
from fastapi.testclient import TestClient
from sqlalchemy import select

from keepword.accounts import credentials
from keepword.accounts.tables import User
from keepword.business.setup import Setup
from keepword.db.base import Base
from tests.console import PRIVATE, ROUTES, addresses, client_of, fill, ok

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)
PASSWORD = "a long enough password"
OPEN = {"/health", "/ready", "/login", "/webhook/{provider}", "/webhook/cloud-api", "/calendar/{token}.ics"}
# For each write that names a row, a body that passes validation.
BODIES = {
    "/api/commitments/{number}": {"status": "done"},
    "/api/messages/{number}/commitment": {"owed_by": "me"},
    "/api/chats/{number}/messages": {"text": "hi", "key": "1"},
    "/api/bookings/{reference}": {"starts_at": "2027-03-02T10:00"},
    "/api/contacts/{number}": {"name": "Taken"},
    "/api/kb/documents/{doc_id}": {"title": "x", "content": "x", "category": "faq"},
    "/api/kb/questions/{number}": {"question": "x", "answer": "y"},
    "/api/numbers/{number}": {"reception": "off"},
}


def sign_in(client, password=PASSWORD, **options):
    return client.post("/login", data={"login": "Ana", "password": password}, follow_redirects=False, **options)


@on_sqlite
def test_only_health_login_webhooks_and_feeds_are_open(desk):
    routes = {(method, one.path) for one in iter_route_contexts(desk.web.app.routes) for method in one.methods or ()}
    assert routes >= set(ROUTES)
    for method, path in routes:
        answer = desk.web.request(method, re.sub(r"{\w+}", "1", path), follow_redirects=False)
        is_turned_away = answer.status_code == 401 or answer.headers.get("Location", "").startswith("/login")
        assert is_turned_away or path in OPEN, (method, path)
        assert answer.status_code != 200 or path in ("/health", "/login"), (method, path)


def test_no_business_reads_or_changes_anothers_rows(shop):
    fill(shop)

    def rows():
        with shop.app.database.reading() as session:
            return repr(
                [
                    session.execute(
                        select(table)
                        .where(table.c.get("business_id", table.c.id) == shop.business.id)
                        .order_by(table.c.id)
                    ).all()
                    for table in Base.metadata.sorted_tables
                    if "business_id" in table.c or table.name == "businesses"
                ]
            )

    before, stranger = (
        rows(),
        client_of(shop, "stranger", business=shop.app.set_up(Setup(name="Other", timezone="UTC"))),
    )
    own = f"/api/users/{ok(stranger.get('/api/me'))['id']}"
    for method, path in sorted(ROUTES, key=lambda route: route[1] == "/api/me/session"):
        for address in (one for one in addresses(shop, path, range(1, 6)) if not one.startswith(own)):
            answer = stranger.request(method, address, json=BODIES.get(path, {}))
            assert not re.search(f"(?i){PRIVATE}|rabbit|Ivo Example|Lipa|Ilieva", answer.text), address
            if re.search("{(number|reference|doc_id|staff|place)}|skills/{", path):
                assert answer.status_code in (400, 404), (method, address, answer.text)
    assert rows() == before


@on_sqlite
def test_staff_cannot_reach_settings_users_or_erasure(desk):
    staff = client_of(desk, "staff", "staff")
    for route in (
        "GET /settings",
        "GET /api/numbers",
        "POST /api/users",
        "DELETE /api/contacts/1/data",
        "POST /api/skills",
    ):
        assert staff.request(*route.split()).status_code == 403, route


@on_sqlite
def test_a_cookie_alone_changes_nothing_and_signing_out_ends_it(desk):
    client = client_of(desk, "ana")
    assert client.post("/api/tickets", json={"subject": "x"}, headers={"X-CSRF-Token": "x"}).status_code == 403
    copy = TestClient(desk.web.app, cookies=dict(client.cookies))
    assert ok(copy.get("/api/tickets"))["items"] == []
    ok(client.delete("/api/me/session"))
    assert copy.get("/api/tickets").status_code == 401


@on_sqlite
def test_a_password_is_kept_as_argon2_and_guessing_is_throttled(desk):
    client_of(desk, "ana", password=PASSWORD)
    assert (desk.rows(User)[0].password_hash[:9], desk.holds(PASSWORD)) == ("$argon2id", False)
    entered = sign_in(desk.web, params={"next": "//elsewhere.example"}, headers={"X-Forwarded-Proto": "https"})
    assert entered.headers["Location"] == "/"
    assert all(flag in entered.headers["Set-Cookie"] for flag in ("HttpOnly", "SameSite=lax", "Secure"))
    assert sign_in(desk.web, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403
    assert [sign_in(desk.web, one).status_code for one in (*"abcde", PASSWORD)] == [401] * 5 + [429]


@on_sqlite
def test_a_new_password_needs_the_old_one_and_signs_out_other_browsers(desk):
    first = client_of(desk, "ana", password=PASSWORD)
    sign_in(desk.web)
    ok(first.put("/api/me/password", json={"password": "another good password"}))
    assert first.put("/api/me/password", json={"password": "a third good password"}).status_code == 403
    assert (desk.web.get("/api/me").status_code, sign_in(desk.web, "another good password").status_code) == (401, 303)


@on_sqlite
def test_a_link_lets_a_password_be_chosen_only_for_an_hour(desk):
    client = client_of(desk, "ana", password=PASSWORD)
    desk.tick(minutes=61)
    assert client.put("/api/me/password", json={"password": "another good password"}).status_code == 403


def test_a_token_works_until_it_is_revoked_or_expires(desk, keepword):
    link = keepword("users", "add", "ana", "--json").json["link"]
    assert [desk.web.get(link, follow_redirects=False).status_code for _ in range(2)] == [200, 200]
    code = {"code": link.partition("=")[2]}
    assert [desk.web.post("/login", data=code, follow_redirects=False).status_code for _ in range(2)] == [303, 401]
    tokens = [keepword("tokens", "create", "ana", "--days", days, "--json").json["token"] for days in (1, 9, 9)]

    def statuses(*given):
        return [desk.web.get("/api/me", headers={"Authorization": f"Bearer {one}"}).status_code for one in given]

    assert statuses(*tokens, tokens[0][:-4], link.partition("=")[2]) == [200, 200, 200, 401, 401]
    for path, body in {"/users": {"login": "eve"}, "/users/1/link": None, "/tokens": {"name": "more"}}.items():
        assert (
            desk.web.post(f"/api{path}", json=body, headers={"Authorization": f"Bearer {tokens[2]}"}).status_code == 403
        )
    assert len(keepword("users", "--json").json) == 1
    keepword("tokens", "revoke", 2)
    desk.tick(days=2)
    assert statuses(*tokens) == [401, 401, 200]
    keepword("users", "remove", "ana")
    assert statuses(tokens[2]) == [401]


@on_sqlite
def test_only_the_printed_link_makes_the_first_owner_and_only_once(desk):
    code = credentials.first_run_path(desk.app.vault, desk.now + timedelta(hours=1)).partition("=")[2]
    for login, given in (("eve", "guess"), ("ana", code), ("eve", code)):
        desk.web.post("/login", data={"login": login, "password": PASSWORD, "business": "Example", "code": given})
    assert [(one.login, one.role) for one in desk.rows(User)] == [("ana", "owner")]
