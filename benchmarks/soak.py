"""The memory of one `keepword serve` that reads and answers for half an hour: `python -m benchmarks.soak [MINUTES]`."""

import sys
import tempfile
import time
from datetime import UTC, datetime
from pathlib import Path
from statistics import median

import psutil

from benchmarks.report import report
from benchmarks.scan import distinct_messages
from keepword.business.setup import Setup
from keepword.business.tables import Mode
from keepword.reception.tables import Turn
from tests.clinic import SETUP
from tests.fakes.cloud_api import ACCOUNT, NUMBER_ID, FakeCloudApi
from tests.fakes.provider import TOKEN
from tests.payloads import cloud_message, green_message
from tests.processes import Install, wait_for

MESSAGES_A_SECOND = 4
# The caches of words and clauses have a fixed size, and until they are full their filling would look like a leak.
MESSAGES_TO_FILL_CACHES = 30_000


def post_to_owner(install, place, sender, text):
    kind = "outgoingMessageReceived" if sender == "Me" else "incomingMessageReceived"
    assert install.post(green_message(f"+4477009{place // 40 + 10_000}", text, datetime.now(UTC), kind=kind))


def main():
    seconds = 60 * int(sys.argv[1] if len(sys.argv) > 1 else 30)
    sizes = []
    with tempfile.TemporaryDirectory() as folder, Install(Path(folder, "home")) as install, FakeCloudApi() as cloud:
        install.business = install.app.set_up(Setup(**SETUP | {"name": "Example"}))
        number = {"number": NUMBER_ID, "api_url": cloud.url, "token": TOKEN, "account": ACCOUNT}
        install.connect(provider="cloud-api", reception=Mode.ALWAYS, **number)
        lines = list(enumerate(distinct_messages(MESSAGES_TO_FILL_CACHES + seconds * MESSAGES_A_SECOND)))
        server = psutil.Process(install.serve().pid)
        for place, line in lines[:MESSAGES_TO_FILL_CACHES]:
            post_to_owner(install, place, *line)
        wait_for(install.is_idle, 900)
        began = time.monotonic()
        for place, (sender, text) in lines[MESSAGES_TO_FILL_CACHES:]:
            time.sleep(max(began + len(sizes) / MESSAGES_A_SECOND - time.monotonic(), 0))
            if place % 8:
                post_to_owner(install, place, sender, text)
            else:
                cloud.in_window.add(customer := f"3897{place // 48 + 1_000_000}")
                assert install.post(cloud_message(f"+{customer}", text, datetime.now(UTC)), "cloud-api")
            sizes.append(server.memory_info().rss / 2**20)
        turns = install.count(Turn)
    sixth = len(sizes) // 6
    sixths = [median(sizes[start : start + sixth]) for start in range(0, 6 * sixth, sixth)]
    print(f"{len(sizes)} messages and {turns} turns; MB in each sixth:", *(f"{one:.0f}" for one in sixths))
    report(
        (f"peak: {max(sizes):.0f} MB (at most 900)", max(sizes) <= 900),
        (
            f"the last sixth against the first: {sixths[5] / sixths[0]:.3f} times (at most 1.02)",
            sixths[5] <= 1.02 * sixths[0],
        ),
    )


if __name__ == "__main__":
    main()
