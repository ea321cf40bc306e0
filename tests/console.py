"""The clinic with something on every page: a private chat, a shared one, an owner and a staff member."""

import re

from fastapi.testclient import TestClient

from keepword.accounts import credentials, users
from keepword.reception.state import Caller, Incoming
from keepword.web import api, pages
from tests.clinic import MIA, at
from tests.payloads import cloud_message, green_file
from tests.shop import IVO

PRIVATE, LOVER = "zanzibar", "+38970555666"
SECTIONS = (
    "business",
    "hours",
    "services",
    "staff",
    "numbers",
    "chats",
    "digest",
    "safety",
    "office",
    "users",
    "usage",
)
ROUTES = [
    (method, f"/api{route.path}" if router is not pages.router else route.path)
    for router in (pages.router, *api.ROUTERS)
    for route in router.routes
    for method in route.methods
]


def client_of(desk, login, role="owner", business=None, password=None):
    """Signed in by a link, as a browser is."""
    with desk.app.database.writing() as session:
        user = users.add_user(
            session, business or desk.business, login, role, password and users.hashed(password), desk.now
        )
    client = TestClient(desk.web.app)
    code = credentials.sign_in_path(desk.app.vault, user, desk.now).partition("=")[2]
    page = client.post("/login", data={"code": code}).text
    client.headers["X-CSRF-Token"] = re.search(r'data-csrf="(\w+)"', page)[1]
    return client


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def fill(shop, words="rabbit"):
    """Returns the owner's client. `words` go wherever staff or a customer can write."""
    shop.cloud, green = shop.connect("cloud-api", reception=None), shop.connect()
    shop.cloud.in_window |= {MIA[1:], IVO[1:]}
    shop.they_say(f"I'll send you the {PRIVATE} photos tomorrow", LOVER, name=f"Kim {PRIVATE}")
    shop.they_say(green_file("image", f"{green.url}/files/missing.jpg", PRIVATE), LOVER, name=f"Kim {PRIVATE}")
    shop.they_say(f"I'll send the {PRIVATE} contract today", IVO, name="Ivo")
    for who, text in ((MIA, f"Do you sell {words} food?"), (IVO, f"I want to talk to a person about {words}")):
        shop.deliver("cloud-api", cloud_message(who, text, shop.tick(), name=f"Mia {words}"))
    shop.app.reception.converse(shop.business, Caller((MIA,)), Incoming(text=words, written_at=shop.now), shop.now)
    shop.booking = shop.book(at(1, 15), IVO, f"Ivo {words}")
    owner = client_of(shop, "owner")
    for path, body in {
        "/time-off": {"starts_at": "2027-03-01T16:00", "ends_at": "2027-03-01T17:00"},
        "/tickets": {"subject": words},
        "/skills": {"name": "tone", "description": words},
        "/tokens": {"name": words},
        "/kb/documents/text": {"title": words, "content": words, "category": "sop", "tags": [words]},
        "/commitments": {"action": f"buy the {PRIVATE} ring", "contact": IVO, "due": "today"},
        "/ask": {"text": "what is owed to me"},
    }.items():
        ok(owner.post(f"/api{path}", json=body))
    plan = ok(owner.post("/api/tools/nudge_commitments", json={"whatsapp_number": LOVER}))["plan"]
    assert ok(owner.post(f"/api/plans/{plan}/approve"))["state"] == "done"
    shop.plan = ok(owner.post("/api/tools/nudge_commitments", json={"whatsapp_number": IVO}))["plan"]
    shop.work()
    return owner


def addresses(shop, path, numbers=range(1, 13)):
    """The path, with each value that may name something of the clinic's."""
    named = {"reference": shop.booking.reference, "staff": "vera", "part": "services", "place": 0}
    named["name"] = "console.css" if "static" in path else "list_templates" if "tools" in path else "tone"
    return {path.format(**named, number=one, doc_id=f"{one:032x}") for one in numbers}


def everything_readable(shop):
    found = {one for method, path in ROUTES if method == "GET" for one in addresses(shop, path)}
    views = ("all", "unanswered", "suggestions", "review", "done")
    found |= {f"{path}?view={view}" for view in views for path in ("/commitments", "/api/commitments")}
    return sorted(found | {f"/settings?section={name}" for name in SECTIONS} | {"/diary?span=week"})
