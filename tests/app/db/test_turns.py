"""Who waits for whom: long reads, short reads, writes and checkpoints."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest
from sqlalchemy import event

from app.db.database import Database, DatabaseUnavailableError
from app.db.settings import DatabaseSettings
from app.errors import Unavailable
from tests.servers import TIMEOUT
from tests.sites import eventually

ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n"


def open_database(url, timeout=TIMEOUT):
    database = Database(DatabaseSettings(database_url=url, database_timeout=timeout))
    database.migrate()
    return closing(database)


def select_one(connection):
    return connection.exec_driver_sql("SELECT 1").scalar()


class Search:
    """Never ends unless it is stopped."""

    def __init__(self):
        self.begun, self.ended = [], []

    def __call__(self, connection):
        self.begun.append(1)
        try:
            postgres = connection.dialect.name == "postgresql"
            connection.exec_driver_sql("SELECT pg_sleep(3600)" if postgres else ENDLESS)
        finally:
            self.ended.append(1)


def test_long_reads_delay_neither_writes_nor_short_reads_and_stop_when_abandoned(database_url):
    search = Search()

    async def scenario(database):
        searches = [asyncio.create_task(database.read(search)) for _ in range(12)]
        await asyncio.sleep(0)
        assert await database.write(select_one) == await database.read(select_one) == 1
        await asyncio.to_thread(eventually, lambda: len(search.begun) > len(searches))
        assert not any(task.done() for task in searches)

    with open_database(database_url) as database:
        asyncio.run(scenario(database))
        eventually(lambda: len(search.ended) == len(search.begun))
        assert asyncio.run(database.read(select_one)) == 1


def test_a_long_read_gets_its_answer(database_url):
    search = Search()

    def long_at_first(connection):
        return select_one(connection) if search.begun else search(connection)

    with open_database(database_url) as database:
        assert asyncio.run(database.read(long_at_first)) == 1


def test_a_read_that_outlasts_the_timeout_is_no_outage(database_url):
    with open_database(database_url), open_database(database_url, timeout=1) as database:
        with pytest.raises(Unavailable, match="Narrow it"):
            asyncio.run(database.read(Search()))

        assert database.available


@pytest.mark.parametrize("backend", ["sqlite"])
def test_an_erasure_that_waits_for_a_reader_lets_others_write(database_url):
    def create(connection, name):
        connection.exec_driver_sql(f"CREATE TABLE {name} (value)")

    async def scenario(database):
        await database.write(create, "before")
        with database.reading() as reader:
            reader.exec_driver_sql("SELECT * FROM before").all()
            forgetting = asyncio.create_task(database.forget_overwritten())
            await asyncio.sleep(0.02)
            await database.write(create, "during")
            assert not forgetting.done()
        await forgetting

    with open_database(database_url) as database:
        asyncio.run(scenario(database))


@pytest.mark.parametrize("backend", ["sqlite"])
def test_nobody_writes_between_a_commit_and_the_end_of_its_checkpoint(database_url):
    """SQLite's own lock is free by then, and a write at that instant is what its WAL-reset bug needs."""
    committed, finish = threading.Event(), threading.Event()

    def write_and_linger(database):
        with database.writing() as connection:
            event.listen(connection.engine, "checkin", lambda *_: (committed.set(), finish.wait(TIMEOUT)))

    with open_database(database_url) as one, open_database(database_url, timeout=0.1) as other:
        writer = threading.Thread(target=write_and_linger, args=[one])
        writer.start()
        try:
            assert committed.wait(TIMEOUT)
            with closing(sqlite3.connect(database_url.removeprefix("sqlite:///"), timeout=0)) as unguarded:
                unguarded.execute("BEGIN IMMEDIATE")
            with pytest.raises(DatabaseUnavailableError, match="locked"), other.writing():
                pass
        finally:
            finish.set()
            writer.join()
