"""One install, which an owner takes from empty to working, in a real browser."""

import os
import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect, sync_playwright

from keepword.templates.tables import Template
from tests import browser
from tests.browser import fill_in, press, serious_faults, submit_dialog
from tests.clinic import MIA
from tests.console import SECTIONS
from tests.fakes.cloud_api import ACCOUNT, NUMBER_ID, FakeCloudApi
from tests.fakes.provider import TOKEN
from tests.payloads import SECRET, cloud_message
from tests.processes import EmptyInstall, wait_for

pytestmark = pytest.mark.xdist_group("browser")
PAGES = f"""/ /commitments /inbox /diary /diary?span=week /contacts /ask /broadcasts /tickets /knowledge?q=park /skills
/simulator /audit /account /login /commitments/1 /inbox/1 /inbox/2 /conversations/1 /contacts/1 /broadcasts/1
/knowledge/{1:032x}"""
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    if reason := browser.why_not():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with EmptyInstall(tmp_path_factory.mktemp("browser") / "home", quiet_seconds=0) as install:
        install.cloud = install.enter_context(FakeCloudApi())
        install.cloud.in_window.add(MIA[1:])
        install.cloud.add_template("welcome", "Hello {{1}}, and welcome.")
        install.serve()
        yield install


@pytest.fixture(scope="module")
def page(install):
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=browser.CHROMIUM) as chromium:
        page, errors = chromium.new_page(base_url=install.url), []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: request.url.startswith((install.url, "data:")) or errors.append(request.url))
        first_run(page, install)
        yield page
        assert errors == []


def save(page, place):
    with page.expect_response(lambda response: response.request.method == "PATCH") as saved:
        press(place, "Save")
    assert saved.value.ok


def first_run(page, install):
    page.goto(re.search(r"/login\?code=\S+", install.log.read_text("utf-8"))[0])
    assert serious_faults(page) == []
    fill_in(
        page, Name_of_the_business="Lipa Dental", Time_zone="Europe/Skopje", login="ana", Password="a good password"
    )
    press(page, "Start")
    page.get_by_role("link", name="Hours").click()
    fill_in(page, **dict.fromkeys(("Monday", "Tuesday", "Wednesday", "Thursday", "Friday"), "9-13, 14-18"))
    save(page, page)
    page.goto("/settings?section=services")
    submit_dialog(page, "Add", Name_in_English="Check-up, dental exam")
    page.goto("/settings?section=staff")
    submit_dialog(page, "Add", Name="Dr Vera Ilieva")
    page.goto("/settings?section=office")
    fill_in(page, Quiet_hours="")
    save(page, page)
    page.goto("/settings?section=numbers")
    submit_dialog(
        page,
        "Connect",
        The_phone_number_id=NUMBER_ID,
        API_token=TOKEN,
        Webhook_secret=SECRET,
        API_address=install.cloud.url,
        Business_account_id=ACCOUNT,
    )
    expect(page.locator("#shown")).to_contain_text("/webhook/cloud-api")


def write(page, text):
    page.locator("#composer").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator("#composer")).to_have_value("")


def test_the_first_run_leaves_a_working_business_and_a_password(page):
    page.goto("/")
    press(page, "Sign out")
    fill_in(page, login="ana", Password="a good password")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Settings").click()
    setup = page.request.get("/api/settings").json()
    assert (setup["hours"]["fri"], setup["staff"][0]["name"]) == (["09:00-13:00", "14:00-18:00"], "Dr Vera Ilieva")


def test_an_export_that_is_dropped_on_the_page_ends_as_a_closed_commitment(page):
    day = f"{datetime.now(UTC):%Y-%m-%d}"
    chat = f"{day}, 00:01 - Ana: שלום\n{day}, 00:02 - Dana: I'll send you the signed contract tomorrow\n"
    page.goto("/commitments")
    files = page.evaluate_handle("new DataTransfer()")
    files.evaluate("(files, text) => files.items.add(new File([text], 'WhatsApp Chat with Dana.txt'))", chat)
    page.dispatch_event("main", "drop", {"dataTransfer": files})
    expect(page.get_by_label("Which of these is you?")).to_be_visible()
    fill_in(page, Which_of_these="Ana")
    press(page.locator("dialog[open]"), "Import")
    expect(page.locator("#shown")).to_contain_text("New messages: 2.")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="signed contract").click()
    expect(page.locator(".source")).to_contain_text("I'll send you")
    press(page, "Done")
    expect(page.get_by_role("button", name="Reopen")).to_be_visible()


def test_a_booking_in_the_simulator_reaches_the_diary_where_it_is_moved_and_cancelled(page):
    page.goto("/simulator")
    page.get_by_text("Use the real one?").click()
    fill_in(page, Phone="+38970222333")
    press(page, "Start")
    write(page, "A check-up next Wednesday at 10 please, I'm Leo Markov")
    press(page, "Yes")
    expect(page.locator(".bubble").last).to_contain_text("book_appointment")
    [booking] = page.request.get("/api/bookings").json()["items"]
    page.goto(f"/diary?day={booking['starts_at'][:10]}")
    page.get_by_role("link", name="Leo Markov").click()
    submit_dialog(page, "Move", Time="15:00")
    expect(page.locator(".facts")).to_contain_text("15:00")
    press(page, "Cancel the appointment")
    press(page, "Yes")
    expect(page.locator(".facts")).to_contain_text("Cancelled")


def test_a_handoff_appears_without_a_reload_and_is_answered(page, install):
    page.goto("/")
    assert install.post(cloud_message(MIA, "I want to talk to a person", datetime.now(UTC), name="Mia"), "cloud-api")
    page.get_by_role("link", name="Mia").click()
    page.get_by_role("link", name="Open the chat").click()
    write(page, "Hi Mia, this is Ana.")
    wait_for(lambda: install.cloud.texts_to(MIA)[1:] == ["Hi Mia, this is Ana."])
    assert install.post(cloud_message(MIA, "תודה, Ana!", datetime.now(UTC), name="Mia"), "cloud-api")
    expect(page.locator("#messages")).to_contain_text("תודה, Ana!")
    press(page, "Hand back")
    expect(page.get_by_role("button", name="Take over")).to_be_visible()


def test_a_broadcast_goes_out_only_once_it_is_approved(page, install):
    page.goto("/contacts")
    press(page, "Import")
    content = b"name,phone,tags\nIvo Example,+38970000101,vip\nNoa Example,+38970000102,\n"
    page.get_by_label("A CSV").set_input_files({"name": "list.csv", "mimeType": "text/csv", "buffer": content})
    press(page.locator("dialog[open]"), "Import")
    expect(page.locator("#shown")).to_contain_text("Added: 2.")
    wait_for(lambda: install.rows(Template))
    page.goto("/ask")
    write(page, "send the welcome template to all VIP contacts")
    expect(page.locator("#history")).to_contain_text("Hello Ivo")
    assert install.cloud.texts_to("+38970000101") == []
    press(page, "Approve")
    expect(page.locator("#shown")).to_contain_text("Queued 1 message")
    page.goto("/broadcasts/1")
    expect(page.locator(".rows")).to_contain_text("Sent")
    assert [len(install.cloud.texts_to(one)) for one in ("+38970000101", "+38970000102")] == [1, 0]


def test_an_answer_that_is_edited_is_what_the_customer_gets(page):
    page.goto("/knowledge")
    submit_dialog(page, "Add", Question_or_title="Is there parking?", Text="There is no parking.")
    page.get_by_role("link", name="Is there parking?").click()
    fill_in(page, Text="You can park in our yard.")
    press(page, "Save")
    page.wait_for_url("/knowledge")
    page.goto("/simulator")
    write(page, "where can I park my car?")
    expect(page.locator(".bubble").last).to_contain_text("You can park in our yard.")


def test_a_refusal_shows_in_its_form_and_keeps_what_was_typed(page):
    page.goto("/commitments")
    submit_dialog(page, "Add", What="call the lab", Due="whenever")
    expect(page.get_by_role("alert")).to_contain_text("not a date")
    expect(page.get_by_label("What").first).to_have_value("call the lab")
    assert serious_faults(page) == []


@pytest.mark.parametrize(("language", "width", "scheme"), [("en", 1280, "light"), ("he", 390, "dark")])
def test_axe_finds_nothing_serious_on_any_page(page, language, width, scheme):
    page.goto("/account")
    page.locator("[name=language]").select_option(language)
    with page.expect_navigation():
        page.locator("form:has([name=language]) button").click()
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=scheme)
    faults = {}
    for path in (*PAGES.split(), *(f"/settings?section={name}" for name in SECTIONS)):
        page.goto(path)
        faults[path] = serious_faults(page)
    assert {path: found for path, found in faults.items() if found} == {}
