import pytest

from tests.fakes.cloud_api import ACCOUNT


def statuses(listed):
    return {one["status"] for one in listed}


@pytest.mark.parametrize("provider", ["cloud-api", "360dialog"])
def test_the_shipped_templates_are_submitted_once_and_their_approval_is_synced(desk, keepword, provider):
    desk.set_up(languages=["mk", "sq", "sr", "en", "he"])
    fake = desk.connect(provider)
    assert "Cannot be sent outside the 24-hour window yet: digest_ready, notice, nudge" in keepword("templates").out
    for _ in range(2):
        assert statuses(keepword("templates", "submit", "--json").json) == {"pending"}
    assert len(fake.templates) == 35
    fake.templates[0]["status"], fake.templates[-1]["status"] = "APPROVED", "REJECTED"
    listed = keepword("templates", "sync", "--json").json
    assert [(one["use"], one["language"]) for one in listed if one["sendable"]] == [("digest_ready", "mk")]
    assert listed[-1]["status"] == "rejected"


def test_a_review_that_comes_by_webhook_counts(desk, keepword):
    desk.connect("cloud-api")
    keepword("templates", "submit")
    review = {"event": "APPROVED", "message_template_name": "keepword_nudge_en", "message_template_language": "en"}
    change = {"field": "message_template_status_update", "value": review}
    desk.deliver("cloud-api", {"entry": [{"id": ACCOUNT, "changes": [change]}]})
    assert [one["use"] for one in keepword("templates", "--json").json if one["sendable"]] == ["nudge"]


def test_wati_takes_no_submission_and_the_owners_own_template_can_stand_in(desk, keepword):
    fake = desk.connect("wati")
    fake.add_template("chaser", "Hi {{name}}, about {{thing}}!", "en_GB")
    fake.add_template("long", "{{a}} {{b}} {{c}}")
    assert "dashboard" in keepword("templates", "submit").refusal
    assert "more variables" in keepword("templates", "use", "nudge", "long").refusal
    listed = keepword("templates", "use", "nudge", "chaser", "--json").json
    assert [(one["use"], one["name"]) for one in listed if one["sendable"]] == [("nudge", "chaser")]
