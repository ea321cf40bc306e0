import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text

from keepword.business.tables import Business
from keepword.db import Database
from tests.postgres import free_port


@pytest.mark.skipif("CI" not in os.environ, reason="only CI promises a server with pgvector")
def test_the_server_has_pgvector(postgres):
    with postgres.new_database() as url:
        database = Database(url)
        with database.writing() as session:
            session.execute(text("CREATE EXTENSION vector"))
            assert session.scalar(text("SELECT '[0,3]'::vector <-> '[4,0]'")) == 5
        database.close()


def test_processes_that_start_together_migrate_once(postgres):
    with postgres.new_database("template0") as url, ThreadPoolExecutor(4) as pool:
        for database in list(pool.map(Database, [url.replace("postgresql:", "postgres:")] * 4)):
            with database.reading() as session:
                assert session.scalar(text("SELECT count(*) FROM alembic_version")) == 1
            database.close()


def test_a_business_has_one_writer_at_a_time(app, business):
    def add_one(_):
        with app.database.writing(business.id) as session:
            session.get_one(Business, business.id).max_group_senders += 1

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(add_one, range(40)))
    assert app.business(None).max_group_senders == business.max_group_senders + 40


@pytest.mark.parametrize("url", ["postgresql://me:hush@127.0.0.1:{port}/desk", "mysql://me:hush@127.0.0.1:{port}/desk"])
def test_an_address_that_does_not_work_is_refused_without_its_password(keepword, monkeypatch, url):
    monkeypatch.setenv("DATABASE_URL", url.format(port=free_port()))
    assert "hush" not in keepword("commitments").refusal
