import sys

import pytest

from tests.chaos import run_chaos
from tests.postgres import Postgres

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="a process cannot be paused by a signal")


def test_a_short_storm_on_sqlite(tmp_path):
    assert run_chaos(tmp_path, None, webhooks=600, kills=3, seed=1)[1] == []


def test_a_short_storm_on_postgres(tmp_path, postgres):
    with Postgres(durable=True) as own:
        assert run_chaos(tmp_path, own, webhooks=600, kills=3, seed=1)[1] == []
