import json
from datetime import date, timedelta

import pytest

from tests.builders import FILE, export_file

OPTIONS = ("--me", "Me", "--tz", "Asia/Jerusalem")
CHAT = (
    "14/07/2026, 09:00 - Messages and calls are end-to-end encrypted.\n"
    "14/07/2026, 09:01 - Me: Can you send me the payslips by tomorrow at 10?\n"
    "14/07/2026, 09:02 - דנה: Sure\n"
    f"15/07/2026, 08:00 - דנה: {FILE}\n"
)
UNCLEAR = "01/02/2026, 09:00 - Me: I'll call the bank tomorrow\n"


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "WhatsApp Chat with דנה.txt"
    path.write_text(CHAT, "utf-8")
    return path


def test_scan_gives_the_documented_fields_and_stores_nothing(keepword, file, home):
    [item] = keepword("scan", file, *OPTIONS, "--json").json
    expected = {
        "id": 1,
        "chat": "דנה",
        "committed_party": "דנה",
        "party_kind": "contact",
        "required_action": "send me the payslips",
        "deadline": "by tomorrow at 10",
        "due": "2026-07-15T10:00:00+03:00",
        "status": "done",
        "context": "Can you send me the payslips by tomorrow at 10?",
    }
    assert {name: item[name] for name in expected} == expected
    assert item["sources"][1] == {"at": "2026-07-14T09:02:00+03:00", "sender": "דנה", "text": "Sure"}
    assert not home.exists()


def test_import_stores_what_scan_shows(keepword, file):
    [scanned] = keepword("scan", file, *OPTIONS, "--json").json
    assert keepword("import", file, *OPTIONS, "--json").json == [{"chat": "דנה", "added": 4, "known": 0}]
    [stored] = keepword("commitments", "--all", "--json").json
    assert stored | {"contact": None, "contact_kind": None} == scanned
    assert "0 new messages, 4 already stored" in keepword("import", file, "--me", "Me").out


def test_messages_lists_every_line_oldest_first(keepword, file):
    keepword("import", file, *OPTIONS)
    rows = keepword("messages", "--json").json
    assert [(row["at"], row["direction"], row["kind"], row["text"]) for row in rows[1::2]] == [
        ("2026-07-14T09:01:00+03:00", "outgoing", "text", "Can you send me the payslips by tomorrow at 10?"),
        ("2026-07-15T08:00:00+03:00", "incoming", "media", None),
    ]
    assert (rows[0]["kind"], rows[0]["sender"], rows[0]["text"]) == ("system", None, None)
    assert keepword("messages", "--chat", "nobody", "--json").json == []


def test_a_message_past_the_engines_limit_is_stored_whole(keepword, tmp_path):
    keepword("import", export_file(tmp_path, "Me: " + "word " * 9000 + "end"), *OPTIONS)
    assert len(keepword("messages", "--json").json[0]["text"]) == 45_003


def test_an_unclear_date_order_is_noted_by_scan_and_refused_by_import(keepword, file, home):
    file.write_text(UNCLEAR)
    scanned = keepword("scan", file, *OPTIONS, "--json")
    assert "--date-order" in scanned.err
    assert scanned.json[0]["due"] == "2026-02-02"
    assert "--date-order" in keepword("import", file, *OPTIONS).refusal
    assert not home.exists()
    keepword("import", file, *OPTIONS, "--date-order", "mdy")
    assert keepword("commitments", "--all", "--json").json[0]["due"] == "2026-01-03"


def test_one_bad_file_stores_none(keepword, file, tmp_path):
    assert "missing.txt" in keepword("import", file, tmp_path / "missing.txt", *OPTIONS).refusal
    assert keepword("messages", "--json").json == []


def test_a_mistyped_zone_gets_a_suggestion(keepword, file):
    assert "Asia/Jerusalem" in keepword("scan", file, "--me", "Me", "--tz", "Asia/Jerusalm").refusal


def test_chat_text_is_never_markup_or_a_terminal_command(keepword, tmp_path):
    file = export_file(
        tmp_path, "Me: I'll send the [bold]offer[/red] \x1b[2J tomorrow", "[link=x]Dana: ok", name="[link=x]Dana"
    )
    for shown in (keepword("import", file, *OPTIONS).out, keepword("messages").out):
        assert "[link=x]Dana" in shown
        assert "[bold]offer[/red" in shown
        assert "\x1b" not in shown


def test_the_demo_shows_a_list_for_today_and_leaves_the_owners_data_alone(keepword, tmp_path, home, monkeypatch):
    shown = keepword("demo", "--home", tmp_path / "demo").out
    assert all(words in shown for words in ("invented", "I owe", "Owed to me", "overdue", "Done"))
    assert not home.exists()
    monkeypatch.setenv("KEEPWORD_HOME", str(tmp_path / "demo"))
    items = keepword("commitments", "--json").json
    assert {item["party_kind"] for item in items} == {"me", "contact", "third_party"}
    assert {"bank", "lawyer", "client"} <= {one["kind"] for one in keepword("contacts", "--json").json}
    assert min(item["sources"][0]["at"] for item in items) > str(date.today() - timedelta(30))  # noqa: DTZ011


def test_understand_answers_a_line_for_a_line(keepword):
    lines = [
        "Can you send me the contract?",
        json.dumps({"text": "אשלח לך עוד שעה", "at": "2026-03-10T09:30:00", "tz": "Asia/Jerusalem"}),
        json.dumps({"text": "može", "previous": "Možeš li da doneseš ugovor?"}),
        json.dumps({"text": "sorry, I can't", "previous": "Could you call the bank?"}),
        "",
        "my father collapsed and is not breathing",
    ]
    ran = keepword("understand", "--json", stdin="\n".join(lines) + "\n")
    request, promise, yes, no, empty, emergency = map(json.loads, ran.out.splitlines())
    assert (request["language"], request["request"], request["promise"], request["safety"]) == ("en", True, False, None)
    assert (promise["language"], promise["promise"]) == ("he", True)
    assert promise["dates"] == [{"text": "עוד שעה", "date": "2026-03-10", "time": "10:30", "end": None}]
    assert (yes["answer"], no["answer"], empty["answer"], empty["safety"]) == ("yes", "no", None, None)
    assert emergency["safety"] == "emergency"


def test_understand_names_a_broken_line(keepword):
    assert "Line 1: at" in keepword("understand", "--json", stdin='{"text": "hi", "at": "soon"}\n').refusal


def test_a_key_that_is_in_the_setup_twice_is_refused(keepword, tmp_path):
    (tmp_path / "a.yaml").write_text("name: A\ntimezone: UTC\nhours:\n  mon: 9-12\n  mon: 14-18\n")
    assert '"mon" is there a second time on line 5' in keepword("setup", tmp_path / "a.yaml").refusal
