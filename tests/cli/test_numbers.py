import pytest

from keepword.business.tables import Connection
from tests.payloads import DANA, green_message


@pytest.mark.parametrize("provider", ["green-api", "cloud-api", "360dialog", "wati"])
def test_connect_prints_the_address_and_neither_shows_nor_stores_a_secret_in_the_clear(
    desk, keepword, monkeypatch, provider
):
    monkeypatch.setenv("KEEPWORD_PUBLIC_URL", "https://desk.example/")
    ran = keepword(
        "connect", provider, "--id", "7103000001", "--token", "hush-token", "--webhook-secret", "hush-secret"
    )
    assert f"https://desk.example/webhook/{provider}" in ran.out
    assert ("ban the number" in ran.out, "outgoingMessageWebhook" in ran.out) == (provider == "green-api",) * 2
    assert ("hush" in ran.out + ran.err, desk.holds("hush")) == (False, False)


def test_a_secret_is_made_up_shown_once_and_can_be_changed(desk, keepword):
    command, body = ("connect", "green-api", "--id", "7103000001", "--json"), green_message(DANA, "hi", desk.now)
    secret = keepword(*command).json["webhook_secret"]
    assert keepword(*command, "--token", "new").json["webhook_secret"] is None
    assert desk.post("green-api", body, secret).status_code == 200
    keepword(*command, "--webhook-secret", "second")
    assert [desk.post("green-api", body, one).status_code for one in ("second", secret)] == [200, 401]
    keepword("disconnect", "7103000001")
    assert [(one.token, one.webhook_secret) for one in desk.rows(Connection)] == [(None, None)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("green-api",), "--id"),
        (("green-api", "--id", "../x"), "not an id"),
        (("green-api", "--id", "1", "--poll"), "needs --token"),
        (("green-api", "--id", "1", "--api-url", "example.com"), "https://"),
        (("green-api", "--id", "1", "--webhook-secret", " "), "is empty"),
        (("green-api", "--id", "1", "--token", "a\nb"), "--token"),
        (("green-api", "--id", "1", "--phone", "12"), "not a phone number"),
        (("cloud-api", "--id", "1"), "app secret"),
    ],
)
def test_a_bad_connection_is_refused_and_not_stored(keepword, arguments, cause):
    assert cause in keepword("connect", *arguments, "--tz", "UTC").refusal
    assert keepword("status", "--json").code or keepword("status", "--json").json["numbers"] == []


def test_a_number_belongs_to_one_business(keepword, tmp_path):
    for name in ("First", "Second"):
        (tmp_path / "setup.yaml").write_text(f"{{name: {name}, timezone: UTC}}")
        keepword("setup", tmp_path / "setup.yaml")
    keepword("connect", "green-api", "--id", "1", "--business", "First")
    assert "another business" in keepword("connect", "green-api", "--id", "1", "--business", "Second").refusal


def test_a_setup_file_is_read_as_people_write_it(desk, keepword, tmp_path):
    (tmp_path / "setup.yaml").write_text(
        "name: Example\ntimezone: Europe/Skopje\nowner_phone: 070123456\ndigest_at: 7:30\n"
    )
    keepword("setup", tmp_path / "setup.yaml")
    business = desk.app.business(None)
    assert (business.owner_phone, str(business.digest_at)) == ("+38970123456", "07:30:00")


def test_a_bad_apprise_address_is_refused_without_being_repeated(desk, keepword):
    refusal = keepword("notify", "add", "nosuch://hush").refusal
    assert ("Apprise URL" in refusal, "hush" in refusal) == (True, False)
