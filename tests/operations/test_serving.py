import json
import logging
import os
import signal
import sys
import time
from datetime import UTC, datetime

import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families
from pydantic import SecretStr

from keepword.business.usage import spend
from keepword.messages.tables import MessageRow
from keepword.outbox.tables import OutboxRow
from keepword.telemetry.logs import _Formatter
from tests.clinic import MIA
from tests.fakes.cloud_api import error
from tests.fakes.collector import FakeCollector
from tests.fakes.provider import TOKEN
from tests.payloads import DANA, OWNER, SECRET, cloud_message, green_message, signed
from tests.processes import Install, wait_for


def now():
    return datetime.now(UTC)


def test_one_trace_runs_from_the_webhook_to_the_send_and_sigterm_lets_the_send_finish(home):
    with FakeCollector() as collector, Install(home, quiet_seconds=0) as install:
        install.environment["OTEL_EXPORTER_OTLP_ENDPOINT"] = collector.url
        web = install.serve("--no-worker")
        assert install.http.get("/ready").json() == {"status": "unavailable", "database": True, "worker": False}
        worker = install.start("worker")
        wait_for(lambda: install.http.get("/ready").status_code == 200)
        assert install.post(green_message(DANA, "I'll send the zebrafish tomorrow", now()))
        wait_for(lambda: install.count(MessageRow, ~MessageRow.unread))
        install.fake.on_send = lambda _: (worker.send_signal(signal.SIGTERM), time.sleep(1))
        assert install.post(green_message(OWNER, "list", now(), kind="outgoingMessageReceived"))
        assert worker.wait(60) == 0
        web.send_signal(signal.SIGTERM)
        assert web.wait(30) == 0
        assert [row.state for row in install.rows(OutboxRow)] == ["sent"]

    by_id = {one.span_id: one for one in collector.spans}

    def path(span):
        return [*(path(by_id[span.parent_span_id]) if span.parent_span_id else ()), span.name]

    paths = list(map(path, collector.spans))
    assert ["webhook", "store", "read", "engine"] in paths
    assert ["webhook", "store", "control", "send"] in paths
    exported = b"".join(one.body for one in collector.requests)
    assert not any(word.encode() in exported for word in ("zebrafish", "Dana", DANA[1:], TOKEN, SECRET))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
def test_an_outage_or_a_full_disk_gives_503_and_passes(home, database, request):
    with Install(home, os.environ.get("DATABASE_URL"), quiet_seconds=0, log_format="json") as install:
        server = psutil.Process(install.serve().pid)

        def set_working(works):
            if database == "sqlite":
                server.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY if works else 4096, psutil.RLIM_INFINITY))
            else:
                request.getfixturevalue("postgres").allow(os.environ["DATABASE_URL"], works)

        path, headers, content = signed("green-api", green_message(DANA, "zebrafish", now()))
        set_working(False)
        assert install.http.post(path, headers=headers, content=content).status_code == 503
        assert install.http.get("/health").status_code == 200
        assert database == "sqlite" or install.http.get("/ready").status_code == 503
        set_working(True)
        assert install.http.post(path, headers=headers, content=content).status_code == 200
        wait_for(lambda: install.count(MessageRow, ~MessageRow.unread) == 1)
        log = install.log.read_text("utf-8")
    line = next(json.loads(one) for one in log.splitlines() if "/webhook failed" in one)
    assert (line["level"], line["event"]) == ("error", "server._refuse")
    assert "zebrafish" not in log


def test_another_librarys_values_and_tracebacks_stay_out_of_the_log():
    failure = (ValueError, ValueError("zebrafish"), None)
    record = logging.LogRecord("uvicorn", logging.ERROR, "", 1, "Failed on %s", ("zebrafish",), failure)
    assert _Formatter(as_json=False).format(record).endswith("ERROR uvicorn: Failed on %s: ValueError")


def test_metrics_need_their_token_and_show_age_failures_latency_and_tokens(office):
    assert office.web.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 401
    office.app.settings.metrics_token = SecretStr("look")
    assert office.web.get("/metrics", headers={"Authorization": "Bearer other"}).status_code == 401
    office.cloud.failures.append(error(131026))
    office.write("Is there parking?")
    office.post("cloud-api", cloud_message(MIA, "hello", office.now))
    office.tick(seconds=90)
    with office.writing() as session:
        spend(session, office.business, "reception", (70, 7), office.now)
    families = text_string_to_metric_families(office.web.get("/metrics", headers={"Authorization": "Bearer look"}).text)
    figures = {(one.name, *one.labels.values()): one.value for family in families for one in family.samples}
    assert figures["keepword_queue_age_seconds", "events"] == 90
    assert figures["keepword_failures", "failed_sends"] == [state for _, state in office.sends()].count("failed") > 0
    assert figures["keepword_turn_seconds", "0.95"] > 0
    assert figures["keepword_llm_tokens_total", "input", "reception"] == 70
