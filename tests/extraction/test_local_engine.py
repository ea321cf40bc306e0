"""Plain cases, which every set of weights must get right. `keepword eval` measures the hard ones."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from keepword.commitments.item import COMMITTED, SURE_ENOUGH_TO_LIST
from keepword.extraction.local.attachments import things_in
from keepword.extraction.local.deadlines import with_their_dates
from keepword.extraction.reading import read_whole
from keepword.language.calendar import Calendar
from tests.builders import CALENDAR, FILE, chat


@pytest.fixture
def read(engine):
    def read(*lines, statuses=COMMITTED):
        return [item for item in read_whole(engine, "Dana", chat(*lines), CALENDAR).items if item.status in statuses]

    return read


def brief(items):
    return [(item.party.name, str(item.due_day)[5:] or None, item.status) for item in items]


@pytest.mark.parametrize(
    "promise",
    [
        "I'll send you the valuation report tomorrow",
        "אשלח לך את דוח השמאות מחר",
        "Утре ќе ти го пратам извештајот",
        "utre ke ti go pratam izvestajot",
        "Nesër do ta dërgoj raportin",
        "neser ta dergoj raportin",
        "Сутра ћу ти послати извештај",
        "sutra cu ti poslati izvestaj",
    ],
)
def test_a_promise_in_each_language_and_script(read, promise):
    assert brief(read(f"Dana: {promise}")) == [("Dana", "03-17", "waiting")]


def test_an_item_holds_the_writers_words(read):
    [item] = read("Me: Good morning! I'll send you the revised offer by Friday. Have a nice day")
    assert (item.action, item.deadline) == ("send you the revised offer", "by Friday")
    assert 0.5 < item.confidence <= 1


def test_an_accepted_request_is_owed_by_who_accepted(read):
    [item] = read("Me: Can you send me your last three payslips by Wednesday?", "Dana: Sure")
    assert brief([item]) == [("Dana", "03-18", "waiting")]
    assert [message.id for message in item.messages] == [1, 2]


@pytest.mark.parametrize(
    ("line", "party"),
    [("the bank will answer by Thursday", "bank"), ("still waiting for the appraiser", "appraiser")],
)
def test_an_outside_party(read, line, party):
    [item] = read(f"Me: {line}")
    assert (item.party.kind, item.party.name) == ("third_party", party)


def test_the_volunteer_in_a_group_owes_it(read):
    lines = ("Me: Can someone pick up the keys today?", "Dana: Sorry, I can't", "Tom: I'll do it")
    assert brief(read(*lines)) == [("Tom", "03-16", "waiting")]


@pytest.mark.parametrize(
    "lines",
    [
        ["Me: I think rates will go down next year"],
        ["Dana: maybe I'll look at it sometime, we'll see"],
        ["Dana: I'll be abroad next week"],
        ["Me: Can you send the contract today?", "Dana: No, sorry, I can't"],
        ["Me: Can you send the contract today?", "Dana: What a match last night!"],
        ["Dana: What time do you open?", "Me: At nine"],
        [f"Dana: {FILE}", "Me: thanks"],
    ],
)
def test_what_is_no_commitment(read, lines):
    assert read(*lines) == []


@pytest.mark.parametrize(
    ("line", "status"), [("we need to send the documents", "suggested"), ("Can you send me the contract?", "asked")]
)
def test_what_is_kept_apart(read, line, status):
    [item] = read(f"Me: {line}", statuses=[status])
    assert item.confidence >= SURE_ENOUGH_TO_LIST


@pytest.mark.parametrize(
    ("later", "due", "status"),
    [
        ("Dana: Sorry, it will be Friday instead", "03-20", "waiting"),
        ("Dana: sent", "03-18", "done"),
        (f"Dana: {FILE}", "03-18", "done"),
        ("Me: got it, thanks", "03-18", "done"),
        ("Dana: started on it", "03-18", "waiting"),
        ("Dana: almost done", "03-18", "waiting"),
        ("Me: never mind, no need any more", "03-18", "cancelled"),
    ],
)
def test_what_a_later_message_does(read, later, due, status):
    items = read("Dana: I'll send the signed contract on Wednesday", "Me: great", "~", later)
    assert brief(items) == [("Dana", due, status)]


@pytest.mark.parametrize(
    "between", [[], ["Dana: hello"], ["Me: thanks", "~"], ["Dana: sorry, it will be Monday instead"]]
)
@pytest.mark.parametrize(
    ("promise", "delivery"),
    [
        ("I'll send the deed tomorrow", "I've sent the deed"),
        ("I'll pay the invoice tomorrow", "paid the invoice"),
        ("אשלח לך את החוזה מחר", "שלחתי את החוזה"),
        ("Утре ќе ти го пратам договорот", "пратено"),
        ("Nesër do ta dërgoj kontratën", "u dërgua"),
        ("Sutra cu ti poslati ugovor", "poslala sam ugovor"),
    ],
)
def test_a_plain_delivery_closes_it_however_soon_it_comes(read, promise, between, delivery):
    assert [item.status for item in read(f"Dana: {promise}", *between, f"Dana: {delivery}")] == ["done"]


def test_one_document_of_three_leaves_it_open(read):
    ask = "Me: Please send your ID, the payslips and the bank statement"
    [item] = read(ask, "Dana: ok", "~", "Dana: here's the ID, the rest will follow")
    assert item.status == "waiting"


@pytest.mark.parametrize(
    ("done", "statuses"), [("Sent the invoice", "done waiting"), ("Called the bank", "waiting done")]
)
def test_the_right_one_of_two_is_closed(read, done, statuses):
    items = read("Me: I'll send the invoice today", "Me: And I'll call the bank tomorrow", "~", f"Me: {done}")
    assert [item.status for item in items] == statuses.split()


def test_a_deadline_follows_the_business_week(engine):
    zone = ZoneInfo("Asia/Jerusalem")
    messages = chat("Me: I'll send the offer by end of week", start=datetime(2026, 3, 16, 9, tzinfo=zone))
    assert brief(read_whole(engine, "Dana", messages, Calendar.for_zone(zone)).items) == [("Me", "03-19", "waiting")]


def test_only_the_start_of_a_very_long_message_is_read(read):
    text = "I'll send the offer tomorrow. " + "The weather is lovely. " * 1000 + "I'll call the bank on Friday."
    [item] = read(f"Me: {text}")
    assert item.action == "send the offer"
    assert len(item.context) <= 300


def test_a_hebrew_action_keeps_no_stranded_prefix(read):
    [item] = read("Me: ומחר אשלח לך את החוזה")
    assert item.action.startswith("אשלח")


@pytest.mark.parametrize(
    ("asked", "files"),
    [
        ("Can you send me the payslips?", 1),
        ("Please send your ID and the deed", 2),
        ("Please send your ID, the payslip and the deed", 3),
        ("Can you send the three payslips?", 3),
        ("תשלחי לי בבקשה תעודת זהות ותלוש", 2),
    ],
)
def test_an_item_closes_with_the_last_of_its_files(read, asked, files):
    statuses = [
        [item.status for item in read(f"Me: {asked}", "Dana: sure", "~", *[f"Dana: {FILE}"] * sent)]
        for sent in range(files + 1)
    ]
    assert statuses == [["waiting"]] * files + [["done"]]


@pytest.mark.parametrize(
    ("action", "things"),
    [("sign and send the form", 1), ("send the ID, the deed, and a photo", 3), ("send proof of the 1,200 paid", 1)],
)
def test_the_things_in_an_action_are_counted(action, things):
    assert things_in(action) == things


@pytest.mark.parametrize(
    ("said", "action"),
    [
        ("היי שירה, תוכלי לשלוח לי את דפי החשבון עד מחר?", "לשלוח לי את דפי החשבון"),
        ("Hi Mrs Levi, can you send me the deed by Friday?", "send me the deed"),
    ],
)
def test_an_action_leaves_out_the_greeting(read, said, action):
    assert [item.action for item in read(f"Me: {said}", "Dana: sure")] == [action]


@pytest.mark.parametrize(
    ("promise", "items"),
    [
        ("I'll call the bank tomorrow", 2),
        ("I'll book the notary tomorrow", 2),
        ("I'll dig them out tomorrow", 1),
        ("will send tomorrow", 1),
    ],
)
def test_a_promise_after_a_yes_is_a_new_item_only_if_it_names_another_thing(read, promise, items):
    assert len(read("Me: Can you send me the payslips by Friday?", "Dana: Sure", f"Dana: {promise}")) == items


@pytest.mark.parametrize(
    ("lines", "dues"),
    [
        (["Me: The signing is on the 27th. I'll send you the figures three days before"], ["03-24"]),
        (["Dana: Sastanak je u petak. Pošalji mi ugovor dan ranije", "Me: Važi"], ["03-19"]),
        (["Me: I'll send you the figures two days before the signing"], [None]),
        (["Me: I'll pay the balance on the last day of this month"], ["03-31"]),
        (["Dana: אשלח לך את החשבונית של אפריל עד חמישי"], ["03-19"]),
    ],
)
def test_a_deadline_is_read_with_what_stands_around_it(read, lines, dues):
    assert [due for _, due, _ in brief(read(*lines))] == dues


@pytest.mark.parametrize("reminder", ["don't forget the quote!", "ne zaboravi ponudu", "אל תשכח את ההצעה"])
def test_a_reminder_not_to_forget_cancels_nothing(read, reminder):
    assert read("Me: I'll send you the quote on Friday", f"Dana: {reminder}")[0].status == "waiting"


@pytest.mark.parametrize(
    ("language", "cut", "mended"),
    [
        ("sr", "sutra zovem notara a u petak|ti saljem ugovor", "sutra zovem notara a|u petak ti saljem ugovor"),
        ("he", "מחר אני מתקשר לבנק ובשישי|אשלח חוזה", "מחר אני מתקשר לבנק|ובשישי אשלח חוזה"),
        ("en", "I'll sign and send it on Friday|call me", "I'll sign and send it on Friday|call me"),
    ],
)
def test_a_date_after_a_conjunction_goes_with_what_follows(language, cut, mended):
    assert with_their_dates(cut.split("|"), language) == mended.split("|")
