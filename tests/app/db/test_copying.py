import sqlite3
import stat
from contextlib import closing

import pytest
from sqlalchemy import MetaData, null, select, text

from app.db.copying import tables
from app.db.copying.service import Place
from app.db.migrate import revision_of, upgrade
from tests.sites import HARMLESS, INSULT, User, ids, path_of

only_sqlite = pytest.mark.parametrize("backend", ["sqlite"], indirect=True)


def contents(name):
    """Every table's rows, and where they are NULL, in a form that is the same in both databases."""

    def plain(value):
        return value.replace(tzinfo=None) if hasattr(value, "tzinfo") else value

    with Place.named(str(name)).open().snapshot() as connection:
        found = MetaData()
        found.reflect(connection)
        return {
            name: sorted(
                str([*map(plain, row)])
                for row in connection.execute(select(table, *(column.is_(null()) for column in table.c)))
            )
            for name, table in found.tables.items()
        }


@pytest.fixture
def filled(site):
    site.admin.call("PUT", "/queue/webhook", {"url": "https://forum.invalid"})
    site.admin.call("DELETE", "/queue/webhook")
    site.admin.set_policy(claim_seconds=7)
    site.platform.submit_all({"a\0\\": INSULT, "erased": HARMLESS, "open": "😊"}, parent_text="Frage")
    site.platform.report("open", "kim", reason="Lüge")
    site.anna.decide("erased", "reject", reason="Beleidigung")
    site.admin.call("DELETE", path_of("erased"))
    site.send_feedback(text=INSULT, value=1, client_token="t")
    return site


@only_sqlite
def test_a_live_database_moves_to_postgresql_and_back(
    filled, database_url, grauzone, postgres, start_replica, tmp_path
):
    moved, back = postgres.create_schema(), tmp_path / "new folder" / "back?.db"

    grauzone("copy", database_url, moved)
    grauzone("copy", moved, back)

    assert contents(database_url) == contents(moved) == contents(back)
    assert stat.S_IMODE(back.stat().st_mode) == 0o600
    anna = User(start_replica(database_url=moved), filled.anna.secret)
    anna.submit("new", HARMLESS)
    anna.decide("new", "approve")
    assert anna.events()[:-1] == filled.anna.events()
    assert (
        "same database"
        in grauzone("copy", moved, f"{moved}&application_name=x", "--replace", exit_code=1).stderr
    )


def test_a_restore_needs_replace_and_ends_the_feeds_newer_cursors(filled, database_url, grauzone, tmp_path):
    backup = tmp_path / "grauzone.backup"
    old_cursor = filled.platform.get("/queue/feed")["next_cursor"]
    grauzone("copy", database_url, backup)
    saved = contents(database_url)
    filled.anna.decide("open", "approve")
    lost_cursor = filled.platform.get("/queue/feed")["next_cursor"]

    assert "--replace" in grauzone("copy", backup, database_url, exit_code=1).stderr
    assert filled.anna.read("open")["status"] == "approved"
    grauzone("copy", backup, database_url, "--replace")

    assert contents(database_url) == saved
    assert [path.name for path in tmp_path.iterdir()] == [backup.name]
    filled.platform.get("/queue/feed", 409, cursor=lost_cursor)
    filled.anna.decide_all("reject", filled.anna.claim(limit=2))
    filled.platform.get("/queue/feed", 409, cursor=lost_cursor)
    events = filled.platform.get("/queue/feed", cursor=old_cursor)["events"]
    assert sorted(ids(event["data"] for event in events)) == ["a\0\\", "open"]


@only_sqlite
def test_a_source_that_is_no_whole_database_changes_nothing(filled, database_url, grauzone, tmp_path):
    grauzone("copy", database_url, tmp_path / "whole")
    whole = (tmp_path / "whole").read_bytes()
    sources = {"empty": b"", "text": b"id;text\n" * 99, "half": whole[: len(whole) // 2]}
    for name, content in sources.items():
        (tmp_path / name).write_bytes(content)
    before = contents(database_url)

    for source in (
        *(tmp_path / name for name in ("missing", *sources)),
        database_url,
        "mysql://a:geheim@b/c",
    ):
        refusal = grauzone("copy", source, database_url, "--replace", exit_code=1).stderr
        assert refusal.startswith("Error: ")
        assert "geheim" not in refusal

    assert contents(database_url) == before
    assert not (tmp_path / "missing").exists()


@only_sqlite
def test_a_damaged_target_is_set_aside(filled, database_url, grauzone, tmp_path):
    target = tmp_path / "grauzone.db"
    target.write_bytes(b"kaputt" * 999)

    grauzone("copy", database_url, target, exit_code=1)
    kept = grauzone("copy", database_url, target, "--replace").stderr.split()[-1].rstrip(".")

    assert contents(target) == contents(database_url)
    assert (tmp_path / kept).read_bytes() == b"kaputt" * 999


def test_an_older_backup_keeps_its_revision_and_a_failed_copy_leaves_the_target(
    postgres, grauzone, tmp_path, monkeypatch
):
    old, target = tmp_path / "old.db", postgres.create_schema()
    with Place.named(str(old)).open().migrating() as connection:
        upgrade(connection, "0001")
    with Place.named(target).open().migrating() as connection:
        upgrade(connection)
        connection.execute(text("CREATE TABLE others AS SELECT 1 AS kept"))
    before = contents(target)

    with monkeypatch.context() as patch:
        patch.setattr(tables, "_count_on", lambda connection, _: connection.execute(text("SELECT 1/0")))
        assert "division by zero" in grauzone("copy", old, target, exit_code=1).stderr
    assert contents(target) == before
    grauzone("copy", old, target)

    assert contents(target) == contents(old) | {"others": before["others"]}
    with Place.named(target).open().snapshot() as connection:
        assert revision_of(connection) == "0001"
    with closing(sqlite3.connect(old)) as untouched:
        assert untouched.execute("SELECT * FROM alembic_version").fetchall() == [("0001",)]
