import shutil
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect, select, text

from app.db import migrate
from app.db.columns import metadata
from app.db.database import Database
from app.settings import Settings
from tests.servers import TIMEOUT
from tests.sites import INSULT

NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision = "9999"
down_revision = "{head}"

def upgrade():
    op.execute("CREATE TABLE tags (comment BIGINT REFERENCES comments (number) ON DELETE CASCADE)")
    op.execute("INSERT INTO tags SELECT number FROM comments")
    with op.batch_alter_table("comments") as comments:
        comments.alter_column("edits", nullable=True)
    {then}
"""

START_TOGETHER = """
import logging, sys, alembic.command, psycopg
from app.db.database import Database
from app.db.settings import DatabaseSettings

logging.basicConfig(level="INFO")
database = Database(DatabaseSettings(database_url=sys.argv[1], database_timeout=120))
print(flush=True)
input()
database.migrate()
"""


@pytest.fixture
def upgrade_filled(site, site_settings, tmp_path, monkeypatch):
    """Starts a next release, whose migration makes SQLite rebuild the table that all others refer to."""
    site.platform.submit("1", INSULT, parent_text="Frage")
    site.platform.report("1", "kim")
    site.anna.decide("1", "reject", reason="Beleidigung")

    def upgrade(then=""):
        folder = shutil.copytree(migrate.MIGRATIONS, tmp_path / "migrations")
        head = max(path.name[:4] for path in folder.glob("versions/*.py"))
        (folder / "versions" / "9999_next.py").write_text(NEXT_MIGRATION.format(head=head, then=then))
        with monkeypatch.context() as patch, closing(Database(Settings(**site_settings))) as database:
            patch.setattr(migrate, "MIGRATIONS", folder)
            database.migrate()

    return upgrade


def all_rows(site):
    with site.database.reading() as connection:
        return {
            name: sorted(map(str, connection.execute(select(table))))
            for name, table in metadata.tables.items()
        }


def test_the_migrations_make_the_tables_that_the_code_expects(site):
    with site.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_rebuilding_a_table_keeps_its_rows_children_and_indexes(site, upgrade_filled, start_replica):
    before = all_rows(site)

    upgrade_filled()

    assert all_rows(site) == before
    with site.database.reading() as connection:
        assert connection.scalar(text("SELECT count(*) FROM tags")) == 1
        indexes = {index["name"] for index in inspect(connection).get_indexes("comments")}
    assert indexes >= {index.name for index in metadata.tables["comments"].indexes}
    with pytest.raises(migrate.NewerSchemaError, match="9999"):
        start_replica()


def test_a_migration_that_would_orphan_rows_changes_nothing(site, upgrade_filled):
    before = all_rows(site)

    with pytest.raises(Exception, match=r"without comments|violates foreign key"):
        upgrade_filled(then='op.execute("DELETE FROM comments")')

    assert all_rows(site) == before
    with site.database.reading() as connection:
        assert migrate.is_current(connection)
        assert not inspect(connection).has_table("tags")


def test_replicas_that_start_together_migrate_once(database_url):
    command = [sys.executable, "-c", START_TOGETHER, database_url]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    replicas = [subprocess.Popen(command, text=True, bufsize=1, **pipes) for _ in range(2)]
    for replica in replicas:
        replica.stdout.readline()
    for replica in replicas:
        replica.stdin.write("\n")

    logs = "".join(replica.communicate(timeout=TIMEOUT)[1] for replica in replicas)

    assert [replica.returncode for replica in replicas] == [0, 0], logs
    assert logs.count("Running upgrade  -> 0001") == 1
