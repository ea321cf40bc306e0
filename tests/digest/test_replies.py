from datetime import UTC, date, datetime, timedelta

import pytest

from keepword.commitments.listing import View
from tests.builders import export
from tests.fakes.server import Reply
from tests.payloads import DANA, OFFICE, OWNER, TOM, cloud_echo, cloud_message, green_edit, green_message, history_row

MINE = {"kind": "outgoingMessageReceived", "name": ""}


@pytest.fixture
def fake(desk):
    """The owner has been shown 1, Dana's, 2, Tom's, and 3, their own."""
    desk.now = datetime(2031, 3, 17, 9, tzinfo=UTC)
    fake = desk.connect()
    desk.i_say("I'll send you the offer on Friday", "+447700900013", name="Lena")
    desk.they_say("ќе го пратам договорот во четврток", TOM, name="Томе")
    desk.they_say("I'll send the payslips tomorrow", saved="Dana slow payer")
    desk.command("list")
    return fake


def statuses(desk):
    """In the order shown."""
    return [item.status for item in reversed(desk.items()[:3])]


def last(fake):
    return fake.texts_to(OWNER)[-1]


def test_numbers_stay_those_of_the_list_last_shown(desk, fake):
    desk.command("done 1")
    assert last(fake) == "Done: 1. Dana slow payer: send the payslips"
    desk.they_say("I'll pay today", "+447700900014")
    desk.command("cancel 2")
    assert statuses(desk) == ["done", "cancelled", "waiting"]


def test_a_late_command_means_the_list_of_its_time(desk, fake):
    late = green_message(OWNER, "done 1", desk.tick(), **MINE)
    desk.they_say("I'll pay today", "+447700900014")
    desk.command("list")
    desk.deliver("green-api", late, late)
    assert [item.status for item in desk.items()] == ["waiting", "waiting", "done", "waiting"]


def test_a_list_that_never_went_out_changes_no_number(desk, fake):
    desk.they_say("I'll pay today", "+447700900014")
    fake.failures.append(Reply(400))
    desk.command("list")
    desk.command("done 1")
    assert statuses(desk) == ["done", "waiting", "waiting"]


def test_a_printed_digest_counts_as_shown(desk, keepword):
    desk.connect()
    desk.they_say("I'll pay today")
    assert "1. Dana: pay" in keepword("digest").out
    desk.tick(minutes=1)
    desk.command("done 1")
    assert desk.brief() == [("Dana", "done")]


def test_one_wrong_number_changes_nothing(desk, fake):
    desk.command("done 1 7")
    assert (statuses(desk), last(fake)[:13]) == (["waiting"] * 3, "There is no 7")


@pytest.mark.parametrize(
    "words", ["snooze 2 friday", "דחה 2 שישי", "одложи 2 петок", "shty 2 të premten", "odloži 2 petak"]
)
def test_snoozing_in_each_language(desk, fake, words):
    desk.command(words)
    assert [item.snoozed_until for item in desk.items(View.SNOOZED)] == [date(2031, 3, 21)]


def test_a_day_that_is_none_snoozes_nothing(desk, fake):
    desk.command("snooze 2 whenever")
    assert (desk.items(View.SNOOZED), "whenever" in last(fake)) == ([], True)


def test_an_added_item_gets_its_date_its_contact_and_the_next_number(desk, fake):
    desk.command("add call Lena about the rate tomorrow at 10")
    assert last(fake) == "Added: 4. You, to Lena: call Lena about the rate (Tue 18 Mar 10:00)"
    desk.command("done 4")
    assert desk.items()[-1].status == "done"


def test_undo_goes_back_step_by_step_and_lets_readings_count_again(desk, fake):
    before = [(item.status, item.snoozed_until, item.pins) for item in desk.items()]
    for words in ("done 1 3", "snooze 2", "add buy stamps", "undo", "undo", "undo", "undo"):
        desk.command(words)
    assert [(item.status, item.snoozed_until, item.pins) for item in desk.items()] == before
    assert last(fake) == "There is nothing to undo."


def test_a_nudge_is_in_the_contacts_language_and_goes_once_after_a_yes(desk, fake):
    desk.command("nudge 2")
    preview = last(fake)
    assert fake.texts_to(TOM) == []
    for _ in range(2):
        desk.command("yes")
    [sent] = fake.texts_to(TOM)
    assert (sent.startswith("Здраво Томе,"), sent in preview, TOM in preview) == (True, True, True)
    desk.command("undo")
    assert "cannot be taken back" in last(fake)


def test_a_yes_answers_only_the_last_preview_and_the_address_book_stays_private(desk, fake):
    for words in ("nudge 2", "nudge 1", "yes"):
        desk.command(words)
    assert (fake.texts_to(TOM), [text[:12] for text in fake.texts_to(DANA)]) == ([], ["Hello Dana, "])


@pytest.mark.parametrize("between", ["no", "list", "done 3", "nudge 3"])
def test_any_other_command_ends_a_preview(desk, fake, between):
    for words in ("nudge 1", between, "yes"):
        desk.command(words)
    assert fake.texts_to(DANA) == []


@pytest.mark.parametrize("meanwhile", ["time", "edit", "delivery", "stop"])
def test_a_yes_to_a_preview_that_no_longer_holds_sends_nothing(desk, fake, keepword, meanwhile):
    desk.command("nudge 1")
    {
        "time": lambda: desk.tick(hours=2),
        "edit": lambda: keepword("commitments", "edit", 3, "--action", "something else"),
        "delivery": lambda: desk.they_say("sent the payslips"),
        "stop": lambda: desk.they_say("STOP"),
    }[meanwhile]()
    desk.command("yes")
    assert fake.texts_to(DANA) == []


def test_a_yes_written_before_the_preview_was_seen_sends_nothing(desk, fake):
    early_yes = green_message(OWNER, "yes", desk.tick(), **MINE)
    desk.command("nudge 1")
    desk.deliver("green-api", early_yes)
    for words in ("nudge 2", "yes"):
        desk.post("green-api", green_message(OWNER, words, desk.tick(), **MINE))
    desk.work(seconds=1)
    assert fake.texts_to(DANA) + fake.texts_to(TOM) == []


def test_commands_count_only_in_the_control_chat(desk, fake):
    desk.i_say("done 1", "+447700900019")
    desk.they_say("done 1", "+447700900019")
    desk.i_say("done 1", "1203@g.us")
    forwarded = {
        "typeMessage": "extendedTextMessage",
        "extendedTextMessageData": {"text": "done 1", "isForwarded": True},
    }
    desk.i_say(forwarded, OWNER)
    desk.deliver("green-api", history_row(OWNER, "done 1", desk.tick(), outgoing=True))
    desk.i_say(green_edit("done 1", desk.i_say("a note", OWNER)), OWNER)
    assert (statuses(desk), len(fake.sent)) == (["waiting"] * 3, 1)


def test_keepwords_own_messages_are_no_commands_and_notes_are_no_commitments(desk, fake):
    desk.command("I'll buy milk tomorrow")
    desk.they_say("done 1", OWNER, kind="outgoingAPIMessageReceived")
    for kind in ("outgoingAPIMessageReceived", "outgoingMessageReceived", "incomingMessageReceived"):
        desk.they_say(fake.sent[0].text, OWNER, kind=kind, id=fake.sent[0].id)
    assert (len(desk.items()), statuses(desk), len(fake.sent)) == (3, ["waiting"] * 3, 1)


def test_what_passes_between_the_owners_two_numbers_is_read_once(desk):
    desk.set_up(owner_phone=OWNER)
    personal, office = desk.connect(), desk.connect("cloud-api", control=True, phone=OFFICE)
    office.in_window.add(OWNER[1:])
    desk.i_say("add I'll call the bank tomorrow", OFFICE)
    desk.deliver("cloud-api", cloud_message(OWNER, "add I'll call the bank tomorrow", desk.now))
    desk.they_say(office.sent[0].text, OFFICE)
    assert (len(desk.items()), len(office.sent), personal.sent) == (1, 1, [])


def test_a_yes_typed_blind_during_downtime_shows_the_preview_again(desk, fake):
    blind = [green_message(OWNER, words, desk.tick(), **MINE) for words in ("nudge 1", "yes")]
    for body in blind:
        desk.tick(minutes=15)
        desk.deliver("green-api", body)
    assert (fake.texts_to(DANA), last(fake)[:12]) == ([], "Send this to")
    desk.command("yes")
    assert len(fake.texts_to(DANA)) == 1


def test_a_command_runs_once_whether_history_comes_first_or_an_export_later(desk, fake):
    words = "add call the notary"
    live = green_message(OWNER, words, desk.tick(), id="A", **MINE)
    desk.deliver("green-api", history_row(OWNER, words, desk.now, id="A", outgoing=True), live, live)
    desk.app.store(
        desk.business, [export("Me: an older note", f"Me: {words}", name=OWNER, start=desk.now - timedelta(minutes=2))]
    )
    desk.work(minutes=5)
    assert [item.action for item in desk.items()[3:]] == ["call the notary"]
    assert desk.texts().count(words) == 1


def test_what_staff_type_to_the_owner_is_no_command(desk):
    desk.set_up(owner_phone=OWNER)
    desk.connect(phone=OWNER)
    desk.connect("cloud-api", control=True)
    desk.deliver("cloud-api", cloud_echo(OWNER, "add buy stamps", desk.now))
    assert desk.items() == []


def test_a_chat_that_is_not_followed_is_not_nudged(desk, fake, keepword):
    keepword("chats", "ignore", DANA, "--keep")
    desk.command("nudge 1")
    assert "not followed" in last(fake)
