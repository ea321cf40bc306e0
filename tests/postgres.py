"""A PostgreSQL server of the tests' own, from the programs in POSTGRES_BIN or on the PATH."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg

from keepword.db import Database


def _program(name):
    return shutil.which(name, path=os.environ.get("POSTGRES_BIN"))


def why_not():
    if not _program("initdb"):
        return "PostgreSQL is not installed; put its programs on the PATH, or name their folder in POSTGRES_BIN"
    return None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Postgres:
    def __init__(self, durable=False):
        self._durable = durable
        self._names = (f"test_{number}" for number in count())

    def __enter__(self):
        self._folder, self.port = Path(tempfile.mkdtemp(prefix="keepword-postgres-")), free_port()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--username=keepword", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        self.start()
        self._execute("CREATE DATABASE migrated")
        Database(self.url("migrated")).close()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k '' -N 300 -c fsync={'on' if self._durable else 'off'}"
        self._run("pg_ctl", "start", "--wait", "--options", options, "--log", str(self._folder / "log"))

    def stop(self):
        """As a crash would."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def url(self, name):
        return f"postgresql://keepword@127.0.0.1:{self.port}/{name}"

    @contextmanager
    def new_database(self, template="migrated"):
        name = next(self._names)
        self._execute(f"CREATE DATABASE {name} TEMPLATE {template} STRATEGY FILE_COPY")
        yield self.url(name)
        self._execute(f"DROP DATABASE {name} WITH (FORCE)")

    def allow(self, url, is_allowed):
        name = url.rpartition("/")[2]
        self._execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS {is_allowed}")
        self._execute(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'")

    def _execute(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, program, *arguments):
        command = [_program(program), *arguments, "--pgdata", str(self._folder / "data")]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)
