"""A database that the first release filled (see released/record.py) opens whole."""

import json
import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import psycopg
import pytest
from sqlalchemy import MetaData, create_engine, select

from tests.app.db.released.record import HERE, WEBHOOK_PLACEHOLDER
from tests.receivers import Receiver
from tests.servers import TIMEOUT
from tests.sites import INSULT, User, eventually

# By then every table has been changed. With no room to cache, SQLite has written that to disk.
KILLED_HALFWAY = """
import os, signal, sys
from sqlalchemy import Engine, event
from app.db.database import Database
from app.db.settings import DatabaseSettings

@event.listens_for(Engine, "before_cursor_execute")
def die(connection, cursor, statement, *_):
    if statement == "BEGIN IMMEDIATE":
        cursor.execute("PRAGMA cache_size = 1")
    if statement.startswith("CREATE INDEX ix_ranks_priority"):
        os.kill(os.getpid(), signal.SIGKILL)

Database(DatabaseSettings(database_url=sys.argv[1], database_timeout=120)).migrate()
"""


@pytest.fixture
def recorded(backend):
    return json.loads((HERE / f"0001-{backend}.json").read_text(encoding="utf-8"))


@pytest.fixture
def receiver(recorded):
    with Receiver() as receiver:
        receiver.secret = recorded["webhook_secret"]
        threading.Thread(target=receiver.serve_forever, args=[0.02]).start()
        yield receiver
        receiver.shutdown()


@pytest.fixture
def database_url(backend, request, tmp_path, receiver):
    dump = (
        (HERE / f"0001-{backend}.sql").read_text(encoding="utf-8").replace(WEBHOOK_PLACEHOLDER, receiver.url)
    )
    if backend == "sqlite":
        with closing(sqlite3.connect(tmp_path / "released.db")) as connection:
            connection.executescript(dump)
        return f"sqlite:///{tmp_path / 'released.db'}"
    with psycopg.connect(url := request.getfixturevalue("postgres").create_database()) as connection:
        connection.execute(dump)
    return url


def all_rows(url):
    engine, found = create_engine(url.replace("postgresql:", "postgresql+psycopg:")), MetaData()
    with engine.connect() as connection:
        found.reflect(connection)
        rows = {name: connection.execute(select(table)).all() for name, table in found.tables.items()}
    engine.dispose()
    return rows


def as_far_as(old, new):
    """`new` without the members that have been added since, and with the old cursors."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {
            name: value if name == "next_cursor" else as_far_as(value, new[name])
            for name, value in old.items()
        }
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


def test_it_survives_a_kill_halfway_and_then_answers_as_before(
    database_url, start_replica, recorded, receiver
):
    before = all_rows(database_url)
    assert all(before.values())
    killed = subprocess.run([sys.executable, "-c", KILLED_HALFWAY, database_url], timeout=TIMEOUT)
    assert killed.returncode == -signal.SIGKILL
    assert all_rows(database_url) == before

    http = start_replica()

    chief, platform, anna, ben = (User(http, secret) for secret in recorded["keys"].values())
    for path, query, reply in recorded["reads"]:
        assert as_far_as(reply, chief.get(path, **query)) == reply, (path, query)
    export = list(map(json.loads, chief.send("GET", "/queue/export", everything=True).text.splitlines()))
    assert as_far_as(recorded["export"], export) == recorded["export"]
    assert platform.get("/queue/statement", id="stated")["puid"] == recorded["statement"]
    assert [chief.read(id)["holds"] for id in ("pending", "automatic")] == [["threat"], []]

    assert [user.get("/keys/me")["sites"] for user in (chief, platform, anna)] == [
        [],
        ["default"],
        ["default"],
    ]
    ben.get("/keys/me", 401)

    # The receiver keeps only what the old secret has signed.
    chief.post("/queue/webhook/replay")
    undelivered = {event["id"] for event in platform.events() if not event["superseded"]}
    eventually(lambda: {event["id"] for event in receiver.events} == undelivered)
    assert len(undelivered) == len(before["outbox"])

    platform.submit("erased", "Ich wohne am Lindenweg.", 410)
    assert platform.report("reported", "lou", reason="Hetze")["reports"] == 2
    assert anna.decide(platform.submit("new", INSULT)["id"], "reject")["status"] == "rejected"
    assert chief.post("/queue/erasures", client_token="kept")["feedback"] == 1
