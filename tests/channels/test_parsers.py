from contextlib import suppress
from copy import deepcopy
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from keepword.channels import WIRES
from keepword.channels.happenings import Posted, Unreadable
from tests.payloads import DANA, OFFICE, cloud, cloud_echo, cloud_item, cloud_message, green_message, wati

AT = datetime(2026, 3, 16, tzinfo=UTC)


def posted(provider, body):
    wire = WIRES[provider]
    return [one for part in wire.split(body) for one in wire.parse(part.payload) if isinstance(one, Posted)]


@pytest.mark.parametrize(
    ("data", "kind", "text"),
    [
        (
            {"typeMessage": "extendedTextMessage", "extendedTextMessageData": {"text": "see this", "title": "A page"}},
            "text",
            "see this",
        ),
        (
            {
                "typeMessage": "documentMessage",
                "fileMessageData": {"caption": ""},
                "quotedMessage": {"caption": "older"},
            },
            "media",
            None,
        ),
        ({"typeMessage": "editedMessage", "editedMessageData": {"caption": "new", "stanzaId": "A"}}, "text", "new"),
        ({"typeMessage": "pollMessage", "pollMessageData": {"name": "When?"}}, "poll", None),
        ({"typeMessage": "locationMessage", "locationMessageData": {"nameLocation": "Office"}}, "other", None),
        ({"typeMessage": "contactsArrayMessage", "messageData": {"contacts": []}}, "other", None),
        ({"typeMessage": "buttonsMessage", "buttonsMessage": {"contentText": "Choose"}}, "text", "Choose"),
    ],
)
def test_green_api_gives_only_a_persons_own_words_as_text(data, kind, text):
    [one] = posted("green-api", green_message(DANA, data, AT))
    assert (one.content.kind, one.content.text, one.content.unknown) == (kind, text, False)


@pytest.mark.parametrize(
    ("content", "kind", "text"),
    [
        (
            {"type": "document", "document": {"id": "1", "filename": "a.pdf", "caption": "the deed"}},
            "media",
            "the deed",
        ),
        ({"type": "audio", "audio": {"id": "1", "voice": True}}, "voice", None),
        ({"type": "interactive", "interactive": {"list_reply": {"id": "a", "title": "10:00"}}}, "text", "10:00"),
        ({"type": "interactive"}, "other", None),
        ({"type": "button", "button": {"text": "Confirm", "payload": "x"}}, "text", "Confirm"),
        ({"type": "reaction", "reaction": {"message_id": "A", "emoji": ""}}, "reaction", None),
        ({"type": "system", "system": {"body": "Identity changed"}}, "system", None),
        ({"type": "order", "order": {"text": ""}}, "other", None),
        ({"type": "unsupported", "errors": [{"code": 131051}]}, "other", None),
    ],
)
def test_the_cloud_api_gives_only_a_persons_own_words_as_text(content, kind, text):
    [one] = posted("cloud-api", cloud_message(DANA, content, AT))
    assert (one.content.kind, one.content.text) == (kind, text)


def test_a_coexistence_history_has_both_directions_also_in_360dialogs_envelope():
    thread = {"id": DANA[1:], "messages": [cloud_item(who, "hi", AT) for who in (DANA, OFFICE)]}
    value = cloud(history=[{"threads": [thread]}])["entry"][0]["changes"][0]["value"]
    found = posted("360dialog", {"id": "1", "event": "history", "data": value})
    assert [(one.chat.addresses, one.sender is None, one.historic) for one in found] == [
        ((DANA,), False, True),
        ((DANA,), True, True),
    ]


def places(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield value, key
        yield from places(inner)


@pytest.mark.parametrize(
    ("provider", "body"),
    [
        ("green-api", green_message("1203@g.us", "hi", AT, author=DANA)),
        ("cloud-api", cloud_message(DANA, "hi", AT)),
        ("cloud-api", cloud_echo(DANA, "hi", AT)),
        ("wati", wati(DANA, "hi", AT)),
    ],
)
@given(
    junk=st.recursive(
        st.none() | st.booleans() | st.integers() | st.text(), lambda inner: st.lists(inner, max_size=2), max_leaves=3
    )
)
def test_junk_in_any_field_is_read_or_called_unreadable(provider, body, junk):
    for number in range(len(list(places(body)))):
        broken = deepcopy(body)
        holder, key = list(places(broken))[number]
        holder[key] = junk
        parts = WIRES[provider].split(broken)
        assert parts
        for part in parts:
            with suppress(Unreadable, ValidationError):
                WIRES[provider].parse(part.payload)
