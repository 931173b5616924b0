"""`python -m benchmarks.migration`: how long a million comments take from the first schema to today's."""

import time
from contextlib import closing
from typing import Annotated

import typer
from sqlalchemy import NullPool, create_engine, text

from app.db.database import Database
from app.db.migrate import upgrade
from app.db.settings import DatabaseSettings
from benchmarks.databases import PostgresOption, throwaway_database

_AT = "'2026-01-01 00:00:00.000000'"
# Each comment has 220 characters, three ranks and a decision.
_FILLING = (
    f"""INSERT INTO comments (number, id, filter, status, revision, text_revision, decided_revision, edits,
        reports, threat, german, grey_zone, approvable, author_digest, thread_digest, created_at, changed_at)
    WITH RECURSIVE series(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM series WHERE n < :size)
    SELECT n, 'comment-' || n, 'neutral', 'approved', 2, 1, 2, 0, 0, false, true, false, true,
        CAST('reader-' || n % 5003 AS {{bytes}}), CAST('article-' || n / 200 AS {{bytes}}), {_AT}, {_AT}
    FROM series""",
    f"""INSERT INTO texts (comment, revision, received_at, digest, author, thread, folded, text)
    SELECT number, 1, {_AT}, author_digest, 'reader', 'article', '{"wort " * 44}', '{"Wort " * 44}'
    FROM comments""",
    f"""INSERT INTO ranks
    SELECT number, name, '0123456789ab', 0.5, false, '{{{{"insult": 0.1, "threat": 0.1}}}}', status,
        number % 9973 / -9973.0, number % 9973 / -9973.0, {_AT}
    FROM comments
    CROSS JOIN (SELECT 'left' AS name UNION SELECT 'neutral' UNION SELECT 'right') AS filters""",
    f"""INSERT INTO log (comment, revision, at, actor, action, automatic, bulk, status, previous_status,
        decided_revision, announced, reported, filter, version, score)
    SELECT number, 2, {_AT}, 'anna', 'approve', false, id, status, 'pending', 2, true, false, filter,
        '0123456789ab', 0.5
    FROM comments""",
)


def fill_first_schema(url: str, size: int) -> None:
    with create_engine(url, poolclass=NullPool).begin() as connection:
        upgrade(connection, "0001")
        on_sqlite = connection.dialect.name == "sqlite"
        if on_sqlite:
            connection.exec_driver_sql("PRAGMA cache_size = -500000")
        for statement in _FILLING:
            connection.execute(text(statement.format(bytes="BLOB" if on_sqlite else "BYTEA")), {"size": size})


def time_migration(url: str) -> str:
    with closing(Database(DatabaseSettings(database_url=url))) as database:
        clock, processor = time.perf_counter(), time.process_time()
        database.migrate()
        clock, processor = time.perf_counter() - clock, time.process_time() - processor
    return f"{clock:.1f} s ({processor:.1f} of this process's CPU)"


def main(size: Annotated[int, typer.Option(min=1)] = 1_000_000, postgres: PostgresOption = None) -> None:
    with throwaway_database(postgres) as url:
        fill_first_schema(url, size)
        typer.echo(f"{size:,} comments migrated in {time_migration(url)}")


if __name__ == "__main__":
    typer.run(main)
