"""Hands jobs to whichever worker is free, through DBOS. A job is a lane and an id, and only one of each is ever open.

Nothing depends on DBOS remembering: our rows say what is pending, and a job that is lost is queued again.
"""

import logging
import sqlite3
from collections.abc import Callable, Collection, Mapping
from contextlib import nullcontext
from datetime import datetime

from dbos import DBOS, DBOSConfig, SetEnqueueOptions
from sqlalchemy import URL, create_engine, event

from keepword.db import Database
from keepword.db.postgres import Postgres

Job = tuple[str, int]
_ROWS_PER_PRUNING = 500


class Queues:
    def __init__(
        self, database: Database, worker: str, widths: Mapping[str, int], run: Callable[[str, int], None]
    ) -> None:
        """`widths` says how many jobs of each lane this process runs at once."""
        config: DBOSConfig = {
            "name": "keepword",
            # A version of its own for each release would strand the jobs that the last one left.
            "application_version": "1",
            "executor_id": worker,
            "log_level": "ERROR",
            "use_listen_notify": False,
        }
        if isinstance(database.backend, Postgres):
            config["system_database_url"] = database.backend.url.render_as_string(hide_password=False)
            config["sys_db_pool_size"] = 8
            config["sys_db_idle_transaction_timeout_sec"] = 10
        else:
            # A file of its own keeps DBOS's many small commits from queueing with the webhooks'.
            url = URL.create("sqlite", database=str(database.backend.file.with_name("jobs.db")))
            engine = create_engine(url, connect_args={"timeout": 30}, pool_size=16, max_overflow=-1)
            event.listen(engine, "connect", _configure)
            config["system_database_url"], config["system_database_engine"] = url.render_as_string(), engine
        DBOS(config=config)
        # Its own handler would print tracebacks, which ours leaves out.
        its_log = logging.getLogger("dbos")
        its_log.handlers, its_log.propagate = [], True

        @DBOS.workflow(name="job", max_recovery_attempts=None)
        def job(lane: str, subject: int) -> None:
            run(lane, subject)

        self._job = job
        # On PostgreSQL DBOS takes turns by itself, and builds indexes that would wait for ever for a lock of ours.
        with nullcontext() if isinstance(database.backend, Postgres) else database.backend.opening():
            DBOS.launch()
            for lane, width in widths.items():
                DBOS.register_queue(lane, worker_concurrency=width, polling_interval_sec=1)

    def close(self, seconds: int) -> None:
        DBOS.destroy(destroy_registry=True, workflow_completion_timeout_sec=seconds)

    def offer(self, job: Job) -> None:
        with SetEnqueueOptions(deduplication_id=f"{job[0]}:{job[1]}", duplication_policy="return-existing"):
            DBOS.enqueue_workflow(job[0], self._job, *job)

    def wake(self, lane: str) -> None:
        DBOS.wake_queue(lane)

    def take_over(self, living: Callable[[], Collection[str]]) -> None:
        """`living` is asked last, so that a worker that has only just started is not taken for dead."""
        running = DBOS.list_workflows(status="PENDING", load_input=False, load_output=False)
        if dead := {one.executor_id for one in running if one.executor_id}.difference(living()):
            DBOS.recover_workflows(sorted(dead))

    def prune(self, before: datetime) -> None:
        while finished := DBOS.list_workflows(
            status=["SUCCESS", "ERROR", "CANCELLED"],
            end_time=before.isoformat(),
            limit=_ROWS_PER_PRUNING,
            load_input=False,
            load_output=False,
        ):
            DBOS.delete_workflows([one.workflow_id for one in finished])


def _configure(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = "IMMEDIATE"
    for pragma in ("journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")
