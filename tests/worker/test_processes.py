import os
import signal
import socket
import threading
from datetime import UTC, datetime

import pytest

from keepword.commitments.tables import Commitment
from keepword.digest.tables import Showing
from keepword.messages.tables import MessageRow
from keepword.worker.tables import Heartbeat
from tests.fakes.green_api import INSTANCE
from tests.fakes.openai import KEY, FakeOpenAi
from tests.fakes.provider import TOKEN
from tests.fakes.server import Reply
from tests.payloads import DANA, OFFICE, OWNER, SECRET, TOM, green_message, wati
from tests.processes import Install, wait_for

PROMISE = "I'll send the zebrafish report tomorrow"


def now():
    return datetime.now(UTC)


@pytest.fixture
def install(home, database):
    with Install(home, os.environ.get("DATABASE_URL"), quiet_seconds=0) as install:
        yield install


def test_serve_keeps_the_list_sends_one_digest_across_restarts_and_logs_no_secret(install, keepword, tmp_path):
    install.connect(provider="wati", number=OFFICE[1:])
    server = install.serve()
    assert install.post(green_message(DANA, PROMISE, now()))
    assert install.post(wati(TOM, "hello", now()), "wati")
    wait_for(lambda: install.count(Commitment))
    install.fake.failures.append(Reply(502))
    setup = tmp_path / "business.yaml"
    setup.write_text("{name: Example, timezone: UTC, digest_at: '00:00', hours: {mon-sun: ['00:00-24:00']}}")
    keepword("setup", setup)
    wait_for(lambda: install.fake.sent)
    server.send_signal(signal.SIGTERM)
    assert (server.wait(30), install.count(Heartbeat)) == (0, 0)

    install.serve()
    assert install.post(green_message(OWNER, "done 1", now(), kind="outgoingMessageReceived"))
    wait_for(lambda: any(text.startswith("Done") for text in install.fake.texts_to(OWNER)))
    digests = [text for text in install.fake.texts_to(OWNER) if text.startswith("Keepword")]
    assert (
        len(digests)
        == len({text.partition("\n")[0] for text in digests})
        == install.count(Showing) - install.count(Showing, Showing.day.is_(None))
    )
    assert not any(secret in install.log.read_text("utf-8") for secret in (TOKEN, SECRET, "zebrafish"))


def test_a_worker_alone_serves_a_polled_number(install):
    install.connect(provider="green-api", number=INSTANCE, polled=True)
    install.fake.notifications += [green_message(DANA, text, now()) for text in ("hello", PROMISE)]
    install.start("worker")
    wait_for(lambda: install.count(Commitment) and not install.fake.notifications)
    assert install.count(MessageRow) == 2


def test_a_dead_workers_chat_is_taken_over_and_never_read_by_two_at_once(install):
    model, released = install.enter_context(FakeOpenAi()), threading.Event()
    install.callback(released.set)

    def script(document):
        if len(model.documents) == 1:
            released.wait()
        return []

    model.script = script
    install.environment |= {
        "KEEPWORD_MODEL": "openai:test-model",
        "KEEPWORD_MODEL_URL": f"{model.url}/v1",
        "KEEPWORD_MODEL_KEY": KEY,
    }
    install.serve("--no-worker")
    doomed = install.start("worker")
    install.post(green_message(DANA, PROMISE, now()))
    wait_for(lambda: model.documents)
    install.start("worker")
    wait_for(lambda: install.count(Heartbeat) == 2)
    for who, text in ((DANA, "second"), (TOM, "another chat")):
        install.post(green_message(who, text, now()))
    wait_for(lambda: install.count(MessageRow, ~MessageRow.unread))
    assert len(model.documents) == 2
    doomed.kill()
    wait_for(install.is_idle, seconds=60)
    assert [one["text"] for one in model.documents[-1]["new"]] == [PROMISE, "second"]


def test_a_port_in_use_is_a_plain_refusal(home):
    with Install(home) as install, socket.create_server(("127.0.0.1", install.port)):
        assert install.start("serve").wait(60) == 1
        assert install.log.read_text("utf-8").startswith(f"Port {install.port} on 127.0.0.1 cannot be used")


def test_another_key_is_refused_at_the_start(home):
    with Install(home, secret_key="another " * 5) as install:
        assert install.start("worker").wait(60) == 1
        assert "sealed with another key" in install.log.read_text("utf-8")
