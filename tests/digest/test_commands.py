import pytest

from keepword.digest.commands import Command, commands_in
from keepword.language import LANGUAGES
from keepword.texts import say


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("done 2", Command("done", (2,))),
        ("Done: 1, 3 and #4.", Command("done", (1, 3, 4))),
        ("done 1-3", Command("done", (1, 2, 3))),
        ("2 done", Command("done", (2,))),
        ("✅ 2", Command("done", (2,))),
        ("\u200fבוצע 2 ו-3", Command("done", (2, 3))),
        ("gotovo 2", Command("done", (2,))),
        ("завршено 2 и 5", Command("done", (2, 5))),
        ("snooze 3 next Friday", Command("snooze", (3,), "next Friday")),
        ("одложи 3", Command("snooze", (3,))),
        ("add Call Dana at 5", Command("add", words="Call Dana at 5")),
        ("בטל פעולה", Command("undo")),
        ("בטל 4", Command("cancel", (4,))),
        ("shto telefono bankën nesër", Command("add", words="telefono bankën nesër")),
        ("Yes!", Command("yes")),
        ("👍🏽", Command("yes")),
    ],
)
def test_a_command_is_read(text, command):
    assert commands_in(text) == [command]


@pytest.mark.parametrize(
    "text",
    [
        "done",
        "done 2 payslips",
        "not done 2",
        "done 2?",
        "done 2.5",
        "done 1-9999",
        "list of things to buy",
        "yes but later",
        "add",
        "што да купам за дома",
        "shto da kupam za doma",
        "sto eura za Marka",
        "nudge 2 3",
        "done 2\nbuy milk",
        "👎",
        "👍👎",
        "yes ❌",
        "",
    ],
)
def test_a_note_is_no_command(text):
    assert commands_in(text) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_digests_own_examples_are_commands(language):
    examples = say(language, "digest.hint").partition(": ")[2].split(", ")
    assert [one.verb for one in commands_in("\n".join(examples))] == ["done", "snooze", "nudge", "add", "undo", "list"]
