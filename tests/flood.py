"""`python -m tests.flood`: a broadcast to 10,000 through real processes, with 429s, time-outs and a `kill -9`."""

import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from keepword.backoffice.contact_files import import_contacts
from keepword.business.setup import Setup
from keepword.business.tables import Mode
from keepword.channels import CLIENTS
from keepword.channels.http import TIMEOUT_SECONDS
from keepword.db.base import now
from keepword.outbox.tables import OutboxRow, State
from tests.desk import PROVIDERS
from tests.fakes.cloud_api import ACCOUNT
from tests.fakes.provider import HANG_UP, TOKEN
from tests.fakes.server import Reply
from tests.payloads import DANA, cloud_message, wati
from tests.processes import Install, wait_for


@dataclass
class Tally:
    got_two: int
    # Neither at the fake nor shown as unknown.
    lost: int
    unknown: int
    most_unknown: int
    reply_seconds: float
    sent_before_reply: int

    @property
    def is_good(self):
        return (
            not (self.got_two or self.lost)
            and self.unknown <= self.most_unknown
            and self.reply_seconds < TIMEOUT_SECONDS / 2
        )


def flood(home, provider, count, database_url=None):
    """One call is left hanging, while a customer writes. Later the server is killed in the middle of a call."""
    kind, number = PROVIDERS[provider]
    batch = CLIENTS[provider].templates_per_call
    with Install(home, database_url, quiet_seconds=0) as install, kind() as fake:
        limits = {"batch_size": count, "quiet_hours": "off"}
        business = install.app.set_up(Setup(name="Example", timezone="UTC", digest_at="off", limits=limits))
        install.connect(
            provider=provider, number=number, api_url=fake.url, token=TOKEN, account=ACCOUNT, reception=Mode.ALWAYS
        )
        fake.add_template("news", "Hello {{name}}.")
        fake.in_window.add(DANA[1:])
        phones = [f"+38971{place:06}" for place in range(count)]
        (file := home.with_name("contacts.csv")).write_text(
            "name,phone,tags\n" + "".join(f"Ana,{one},vip\n" for one in phones)
        )
        import_contacts(install.app.database, business, file, "flood", now(), lambda _: None)
        assert install.start("ask", "send the news template to all vips", "--trust", "--no-wait").wait() == 0

        servers, calls, is_hanging = [], Counter(), []

        def on_send(sent):
            calls[sent.template] += 1
            if sent.template and calls["news"] == 2:
                is_hanging.append(True)
                fake.closing.wait(TIMEOUT_SECONDS + 1)
            elif sent.template and calls["news"] == max(count // batch // 2, 4):
                servers[0].kill()
            elif sent.template and calls["news"] % max(count // batch // 4, 3) == 0:
                fake.failures += [Reply(429), HANG_UP, Reply(429, headers={"Retry-After": "1"})]

        fake.on_send = on_send
        servers.append(install.serve())
        wait_for(lambda: is_hanging)
        began = time.monotonic()
        assert install.post(
            wati(DANA, "hello", now()) if provider == "wati" else cloud_message(DANA, "hello", now()), provider
        )
        wait_for(lambda: fake.texts_to(DANA))
        reply_seconds, sent_before_reply = time.monotonic() - began, len(fake.sent) - 1
        servers[0].wait(count + 90)
        install.serve()
        is_open = OutboxRow.state.in_([State.QUEUED, State.SENDING]) & OutboxRow.broadcast_id.is_not(None)
        wait_for(lambda: time.sleep(1) or not install.count(OutboxRow, is_open), count + 120)
        got = Counter(f"+{one.to}" for one in fake.sent if one.template)
        unknown = {row.address for row in install.rows(OutboxRow) if row.state == State.UNKNOWN}
        lost = set(phones) - got.keys() - unknown
        # The time-out, the kill, and up to four hang-ups.
        return Tally(
            sum(times > 1 for times in got.values()),
            len(lost),
            len(unknown),
            6 * batch,
            reply_seconds,
            sent_before_reply,
        )


if __name__ == "__main__":
    tallies = []
    for name in ("wati", "cloud-api"):
        with tempfile.TemporaryDirectory() as folder:
            tallies.append(flood(Path(folder, "home"), name, 10_000))
        print(name, tallies[-1], flush=True)
    sys.exit(not all(one.is_good for one in tallies))
