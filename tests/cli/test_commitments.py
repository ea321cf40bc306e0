import pytest

from tests.builders import export_file

SETUP = "name: {}\ntimezone: Europe/Skopje\nhours:\n  mon-thu: ['09:00-17:00']\n  sat: ['09:00-13:00']\n"


@pytest.fixture
def bring(keepword, tmp_path):
    def bring(*lines, **options):
        assert keepword("import", export_file(tmp_path, *lines, **options), "--me", "Me").code == 0

    return bring


@pytest.fixture
def actions(keepword):
    return lambda *flags: [item["required_action"] for item in keepword("commitments", *flags, "--json").json]


@pytest.fixture
def desk(bring):
    bring("Me: I'll prepare the comparison table in two weeks", name="Dana")
    bring("Me: I'll send the offer today", "Tom: thanks", name="Tom", days_ago=3)
    bring("Ruth Bank: I'll issue the approval letter in three days", name="Ruth Bank")


@pytest.mark.usefixtures("desk")
class TestTheList:
    def test_groups_with_overdue_first(self, keepword):
        shown = keepword("commitments").out
        order = ["I owe", "send the offer", "overdue", "comparison table", "Owed to me", "approval letter"]
        assert sorted(order, key=shown.index) == order

    def test_filters(self, keepword, actions):
        keepword("commitments", "done", 1)
        assert actions("--status", "done") == ["prepare the comparison table"]
        assert actions("--contact", "tom") == ["send the offer"]
        assert actions("--kind", "bank") == ["issue the approval letter"]
        assert (len(actions()), len(actions("--all"))) == (2, 3)

    def test_done_cancel_and_reopen(self, keepword):
        for command, status in (("done", "done"), ("reopen", "waiting"), ("cancel", "cancelled")):
            keepword("commitments", command, 1, 2)
            assert {1, 2} <= {item["id"] for item in keepword("commitments", "--status", status, "--json").json}

    def test_one_unknown_number_changes_nothing(self, keepword, actions):
        assert "no item 99" in keepword("commitments", "done", 1, 99).refusal
        assert len(actions()) == 3

    def test_snooze(self, keepword, actions):
        keepword("commitments", "snooze", 2, "next", "friday")
        assert actions("--snoozed") == ["send the offer"]
        assert "send the offer" not in actions()

    def test_edit(self, keepword):
        keepword("commitments", "edit", 2, "--action", "sign it", "--due", "2031-03-15", "--party", "Tom")
        [item] = keepword("commitments", "show", 2, "--json").json
        assert (item["required_action"], item["due"], item["party_kind"]) == ("sign it", "2031-03-15", "contact")
        assert "I'll send the offer today" in keepword("commitments", "show", 2).out

    @pytest.mark.parametrize(
        ("arguments", "cause"),
        [
            (("edit", 1), "Say what to change"),
            (("edit", 1, "--due", "whenever"), '"whenever" is not a date'),
            (("edit", 1, "--action", " "), "is empty"),
            (("snooze", 1, "today"), "not after today"),
            (("dismiss", 1), "not in the review pile"),
            (("done", 10**30), "no item"),
            (("--all", "--review"), "Choose one"),
        ],
    )
    def test_refusals(self, keepword, arguments, cause):
        assert cause in keepword("commitments", *arguments).refusal


def test_add_works_on_an_empty_install(keepword):
    keepword("commitments", "add", "answer", "on", "the", "loan", "--party", "the bank", "--due", "2031-03-15")
    [item] = keepword("commitments", "--json").json
    assert (item["required_action"], item["party_kind"], item["sources"]) == ("answer on the loan", "third_party", [])


def test_unanswered_requests_are_listed_apart_until_answered(bring, actions):
    ask = "Dana: Can you send me the contract?"
    bring(ask)
    assert (actions(), actions("--all"), actions("--unanswered")) == ([], [], ["send me the contract"])
    bring(ask, "Me: Sure")
    assert (actions(), actions("--unanswered")) == (["send me the contract"], [])


def test_the_review_pile_is_dismissed_in_bulk(keepword, bring, actions):
    old = (
        "Me: I'll send the offer today",
        "~",
        "Me: I'll call the appraiser tomorrow",
        "~",
        "Me: I'll book the notary",
    )
    bring(*old, days_ago=400)
    assert (actions(), len(actions("--review"))) == ([], 3)
    assert "3 old items" in keepword("commitments").out
    keepword("commitments", "reopen", 3)
    keepword("commitments", "dismiss", "--all")
    bring(*old, days_ago=400)
    assert (actions(), actions("--review")) == (["book the notary"], [])


@pytest.mark.parametrize(
    ("name", "kind"),
    [("Mum", "family"), ('עו"ד לוי', "lawyer"), ("Ана Стопанска банка", "bank"), ("Tom", "unknown")],
)
def test_a_contacts_kind_from_the_name(keepword, bring, name, kind):
    bring(f"{name}: hi", "Me: hi", name="chat")
    [contact] = keepword("contacts", "--json").json
    expected = {"name": name, "phone": None, "tags": [], "attributes": {}, "kind": kind, "id": 1, "opted_out": False}
    assert expected.items() <= contact.items()


def test_a_contacts_kind_from_the_messages_until_the_owner_sets_it(keepword, bring):
    lines = ["Sam: love you, don't forget the kids' football and we need milk for dinner", "Me: ok darling xx"]
    bring(*lines, name="Sam")
    assert keepword("contacts", "--json").json[0]["kind"] == "family"
    keepword("contacts", "kind", "sam", "internal")
    bring(*lines, "Sam: grandma says hi", name="Sam")
    assert keepword("contacts", "--json").json[0]["kind"] == "internal"


def test_setup_gives_the_zone_and_working_week(keepword, tmp_path):
    (tmp_path / "a.yaml").write_text(SETUP.format("Salon"))
    assert keepword("setup", tmp_path / "a.yaml", "--json").json == {
        "name": "Salon",
        "timezone": "Europe/Skopje",
        "working_days": ["mon", "tue", "wed", "thu", "sat"],
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [("name: A", "timezone"), ("name: [", "not valid YAML"), (SETUP.format("A").replace("sat", "xyz"), '"xyz"')],
)
def test_a_bad_setup_file_is_refused(keepword, tmp_path, text, cause):
    (tmp_path / "a.yaml").write_text(text)
    assert cause in keepword("setup", tmp_path / "a.yaml").refusal


def test_a_business_reaches_only_its_own_items(keepword, actions, tmp_path):
    for name in ("First", "Second"):
        (tmp_path / "a.yaml").write_text(SETUP.format(name))
        keepword("setup", tmp_path / "a.yaml")
    keepword("commitments", "add", "pay the rent", "--business", "first")
    assert '"First", "Second"' in keepword("commitments").refusal
    assert actions("--business", "Second") == []
    assert "no item 1" in keepword("commitments", "--business", "Second", "done", 1).refusal
    assert actions("--business", "First") == ["pay the rent"]
