"""A SQLite file as the target of a copy. It changes in one step, once a whole draft lies beside it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from sqlalchemy import URL, Connection

from app.db.columns import now
from app.db.sqlite import Sqlite

_WAIT_SECONDS = 60
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def url_of(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def open_file(path: Path) -> Sqlite:
    return Sqlite(url_of(path), _WAIT_SECONDS, 1)


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder) / path.name
        draft.touch(mode=0o600)
        yield draft


def copy_pages(source: Connection, draft: Path) -> None:
    with closing(sqlite3.connect(draft)) as copy:
        cast(sqlite3.Connection, source.connection.driver_connection).backup(copy)
        # One file that needs no side files, and so opens on a read-only disk. A server switches it back.
        copy.execute("PRAGMA journal_mode = DELETE")


def is_sound(path: Path) -> bool:
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, timeout=_WAIT_SECONDS)) as database:
        try:
            return bool(database.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF in _DAMAGED:
                return False
            raise


def put_in_place(draft: Path, path: Path) -> Path | None:
    """Returns where a damaged file that was in the way is kept."""
    if path.exists() and is_sound(path):
        open_file(path).overwrite_with(draft)
        return None
    # A log that outlived its database would be played back into the new one, so the side files go too.
    aside = path.with_name(f"{path.name}.damaged-{now():%Y%m%d-%H%M%S}")
    for suffix in ("", "-wal", "-shm", "-journal"):
        if (old := Path(f"{path}{suffix}")).exists():
            old.replace(f"{aside}{suffix}")
    draft.replace(path)
    return aside if aside.exists() else None
