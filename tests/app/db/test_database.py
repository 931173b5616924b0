import os
import signal
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import psycopg
import pytest

from app.db.database import Database, DatabaseUnavailableError
from app.db.settings import DatabaseSettings
from app.errors import BadRequest
from tests.servers import ADMIN_KEY
from tests.sites import HARMLESS, Site, User, eventually, path_of

COMMENT = {"id": "during", "text": HARMLESS}


@contextmanager
def stopped(postgres):
    postgres.stop()
    try:
        yield
    finally:
        postgres.start()


@contextmanager
def frozen(postgres):
    """The kernel still takes connections and packets, so only a limit of our own ends the wait."""
    processes = [postgres.pid]
    try:
        with psycopg.connect(postgres.url("postgres")) as connection:
            send(signal.SIGSTOP, processes)
            query = "SELECT pid FROM pg_stat_activity WHERE datname = 'postgres' AND pid <> pg_backend_pid()"
            processes += [pid for (pid,) in connection.execute(query)]
        send(signal.SIGSTOP, processes)
        yield
    finally:
        send(signal.SIGCONT, processes)


def send(signal_number, processes):
    for pid in processes:
        with suppress(ProcessLookupError):
            os.kill(pid, signal_number)


@contextmanager
def locked(path, statement="BEGIN IMMEDIATE"):
    with closing(sqlite3.connect(path, isolation_level=None, timeout=120)) as connection:
        connection.executescript(statement)
        yield


def status(user, method, path, body=None):
    return user.send(method, path, body).status_code


@pytest.mark.parametrize(
    ("backend", "trouble"),
    [("postgresql", stopped), ("postgresql", frozen), ("sqlite", locked)],
    indirect=["backend"],
)
def test_the_queue_answers_503_while_scoring_goes_on_and_both_recover(
    site, start_replica, backend, trouble, request
):
    path = request.getfixturevalue("database_url").removeprefix("sqlite:///")
    outage = trouble(path if backend == "sqlite" else request.getfixturevalue("postgres"))
    site.platform.submit("before")
    platform = User(start_replica(database_timeout=0.5), site.platform.secret)
    eventually(lambda: status(platform, "GET", path_of("before")) == 200)

    with outage, ThreadPoolExecutor(25) as threads:
        replies = [threads.submit(platform.send, "POST", "/queue/comments", COMMENT) for _ in range(25)]
        assert platform.post("/classify", text=HARMLESS)["score"] == 1 / 16
        assert {(reply.result().status_code, reply.result().headers["retry-after"]) for reply in replies} == {
            (503, "1")
        }
        assert platform.post("/classify", text=HARMLESS)["score"] == 1 / 16
        if backend == "postgresql":
            assert platform.get("/readyz")["database"] == "unavailable"

    eventually(lambda: platform.get("/readyz")["database"] == "ok")
    eventually(lambda: status(platform, "POST", "/queue/comments", COMMENT) == 200)
    eventually(lambda: status(platform, "GET", path_of("before")) == 200)


def test_a_server_starts_without_its_database_and_migrates_when_it_is_there(
    backend, start_replica, request, tmp_path
):
    if backend == "postgresql":
        postgres = request.getfixturevalue("postgres")
        url, outage = postgres.create_schema(), stopped(postgres)
    else:
        (tmp_path / "volume").touch()
        url, outage = f"sqlite:///{tmp_path}/volume/grauzone.db", ExitStack()
        outage.callback((tmp_path / "volume").unlink)

    with outage:
        admin = User(start_replica(database_url=url), ADMIN_KEY)
        assert admin.post("/classify", text=HARMLESS)["score"] == 1 / 16
        assert str(tmp_path) not in str(admin.get("/queue", 503))
        User(admin.http, "a key that may be right").get("/keys/me", 503)

    eventually(lambda: admin.get("/readyz")["database"] == "ok")
    assert admin.queue() == []


def test_a_database_that_cannot_be_used_says_why(backend, database_url):
    if backend == "postgresql":
        url, cause = f"{database_url}+-cdefault_transaction_read_only%3Don", "read-only"
    else:
        url, cause = database_url, "not a database"
        Path(url.removeprefix("sqlite:///")).write_text("id;text\n" * 100)

    with (
        closing(Database(DatabaseSettings(database_url=url, database_timeout=120))) as database,
        pytest.raises(DatabaseUnavailableError, match=cause),
    ):
        database.migrate()


def test_sqlite_is_private_and_safe_by_default(tmp_path, monkeypatch):
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))

    with closing(Database(DatabaseSettings())) as database, database.writing() as connection:
        pragmas = ["journal_mode", "synchronous", "foreign_keys", "secure_delete", "busy_timeout"]
        assert [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas] == [
            "wal",
            2,
            1,
            1,
            4000,
        ]
        files = list(tmp_path.rglob("grauzone.db*"))
        assert [stat.S_IMODE(file.stat().st_mode) for file in files] == [0o600] * 4
        with (
            pytest.raises(sqlite3.OperationalError, match="locked"),
            closing(sqlite3.connect(min(files), 0)) as other,
        ):
            other.execute("BEGIN IMMEDIATE")


def test_an_erasure_is_not_acknowledged_while_a_reader_keeps_the_old_pages(
    make_client, tmp_path, word_filters
):
    Site(make_client(filters_dir=word_filters, database_timeout=120)).platform.submit("1")
    admin = User(make_client(filters_dir=word_filters, database_timeout=0.5), ADMIN_KEY)

    with locked(tmp_path / "grauzone.db", "BEGIN; SELECT * FROM texts"):
        assert status(admin, "DELETE", path_of("1")) == 503

    eventually(lambda: status(admin, "DELETE", path_of("1")) == 200)


@pytest.mark.parametrize("url", ["grauzone.db", "sqlite://", "mysql://kim:secret@host/name"])
def test_an_unusable_url_is_refused_without_repeating_it(url):
    with pytest.raises(BadRequest, match="GRAUZONE_DATABASE_URL") as refusal:
        Database(DatabaseSettings(database_url=url))

    assert "secret" not in str(refusal.value)
