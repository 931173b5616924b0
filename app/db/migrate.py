"""Bringing a database to the schema of this release."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from app.errors import Unavailable

MIGRATIONS = Path(__file__).parent / "migrations"
VERSION_TABLE = "alembic_version"


class NewerSchemaError(Unavailable):
    def __init__(self, revision: str) -> None:
        super().__init__(
            f"A newer Grauzone has migrated this database to revision {revision}. "
            "Run that release, or restore the backup from before it."
        )


def known_revisions() -> list[str]:
    """Read without Alembic, whose import would slow every start. A migration's file is `REVISION_what.py`."""
    return sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


def revision_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table(VERSION_TABLE):
        return None
    revision: str | None = connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
    return revision


def is_current(connection: Connection) -> bool:
    revision, known = revision_of(connection), known_revisions()
    if revision and revision not in known:
        raise NewerSchemaError(revision)
    return revision == known[-1]


def upgrade(connection: Connection, revision: str = "head") -> None:
    """Within the caller's transaction, so that a failed migration leaves nothing behind."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)
