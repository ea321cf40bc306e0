import pytest

from keepword.backoffice.plans import Asker
from keepword.channels.green_api.client import GreenApi
from tests.payloads import OWNER, green_message
from tests.shop import IVO, NOA, VIPS

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


@pytest.fixture
def green(shop, monkeypatch):
    monkeypatch.setattr(GreenApi, "seconds_between_broadcasts", 0)
    shop.set_up(owner_phone=None)
    return shop.connect(phone=OWNER)


def test_an_instruction_is_previewed_approved_once_and_reported(shop, green):
    shop.command("Find all VIP contacts and send them the welcome template")
    assert (IVO in green.texts_to(OWNER)[0], green.texts_to(IVO)) == (True, [])
    shop.command("yes")
    shop.command("yes")
    assert (green.texts_to(IVO), len(green.sent)) == (["Здраво Ivo."], 6)
    assert "3 sent, 0 failed" in green.texts_to(OWNER)[-1]


@on_sqlite
def test_a_yes_that_came_before_the_preview_approves_nothing(shop, green):
    lines = ("tag all vips as gold", "yes")
    shop.deliver(
        "green-api", *(green_message(OWNER, line, shop.tick(), kind="outgoingMessageReceived") for line in lines)
    )
    assert shop.tagged("gold") == []
    shop.command("approve 1")
    assert shop.tagged("gold") == VIPS


@on_sqlite
@pytest.mark.parametrize("between", ["no", "list", "who is in Skopje?"])
def test_anything_else_that_is_asked_for_ends_the_plan(shop, green, between):
    for line in ("tag all vips as gold", between, "yes"):
        shop.command(line)
    assert shop.tagged("gold") == []


@on_sqlite
def test_add_goes_to_whichever_understands_it_and_a_note_gets_no_answer(shop, green):
    for line in ("add the gold tag to Noa", "yes", "add call Noa tomorrow", "milk, eggs and bread"):
        shop.command(line)
    assert (shop.tagged("gold"), [item.action for item in shop.items()], len(green.sent)) == ([NOA], ["call Noa"], 3)


@on_sqlite
def test_a_customer_cannot_give_or_approve_an_instruction(shop, green):
    shop.command("tag all vips as gold")
    for line in ("yes", "approve 1", "tag everyone as gold"):
        shop.they_say(line, IVO)
    assert shop.tagged("gold") == []


@on_sqlite
def test_a_bare_yes_does_not_approve_a_plan_from_elsewhere(shop, green):
    shop.app.back_office.call(
        shop.business,
        Asker("A client", "mcp"),
        "add_contact_tag",
        {"whatsapp_number": NOA, "tag": "gold"},
        shop.now,
        tells_owner=True,
    )
    shop.work()
    shop.command("yes")
    assert ("approve 1" in green.texts_to(OWNER)[0], shop.tagged("gold")) == (True, [])
