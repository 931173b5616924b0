"""The source is only read, at one instant and at the revision that it has. The target changes in one step."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError

from app.db.copying import files, tables
from app.db.database import parse_url
from app.db.migrate import known_revisions, revision_of
from app.db.postgres import Postgres
from app.db.sqlite import Sqlite
from app.errors import BadRequest, Conflict, NotFound, Unavailable

_CONNECT_SECONDS = 10


class Place(NamedTuple):
    url: URL
    file: Path | None

    @classmethod
    def named(cls, name: str) -> "Place":
        """By a database's URL, or a SQLite file's path."""
        url = parse_url(name) if "://" in name else files.url_of(Path(name).expanduser())
        if url is None:
            raise BadRequest(
                "Name a database as FILE, sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME."
            )
        return cls(url, Path(str(url.database)).resolve() if url.get_backend_name() == "sqlite" else None)

    def __str__(self) -> str:
        return str(self.file or self.url.set(query={}).render_as_string(hide_password=True))

    def open(self) -> Sqlite | Postgres:
        return files.open_file(self.file) if self.file else Postgres(self.url, _CONNECT_SECONDS, 1)


class Copied(NamedTuple):
    rows: int
    damaged_file: Path | None


def copy_database(source: Place, target: Place, *, replace: bool) -> Copied:
    if source.file and not source.file.is_file():
        raise NotFound(f"{source} does not exist. Nothing was changed.")
    with _explaining(source, target), source.open().snapshot() as reading:
        _check_source(source, reading)
        rows = tables.count_rows(reading)
        if target.file:
            return Copied(rows, _copy_to_file(source, reading, target.file, replace))
        with target.open().migrating() as writing:
            _check_server(target, writing, reading, replace)
            tables.transfer(reading, writing)
        return Copied(rows, None)


def _check_source(source: Place, reading: Connection) -> None:
    if source.file and not files.is_sound(source.file):
        raise BadRequest(f"{source} is damaged, or no SQLite file. Nothing was changed.")
    if not (revision := revision_of(reading)):
        raise NotFound(f"{source} holds no Grauzone database. Nothing was changed.")
    if revision not in known_revisions():
        raise BadRequest(f"{source} is another program's, or a newer Grauzone's. Nothing was changed.")


def _copy_to_file(source: Place, reading: Connection, path: Path, replace: bool) -> Path | None:
    if source.file and path.exists() and path.samefile(source.file):
        raise _same_database()
    if path.exists() and not path.is_file():
        raise BadRequest(f"{path} is no file. Name the file to write.")
    if not replace and _is_taken(path):
        raise _taken(path)
    with files.drafting(path) as draft:
        if source.file:
            files.copy_pages(reading, draft)
        else:
            with files.open_file(draft).migrating() as writing:
                tables.transfer(reading, writing)
        # A server may have begun to fill it meanwhile.
        if not replace and _is_taken(path):
            raise _taken(path)
        return files.put_in_place(draft, path)


def _is_taken(path: Path) -> bool:
    if not path.exists():
        return False
    if not files.is_sound(path):
        return True
    with files.open_file(path).snapshot() as connection:
        return tables.holds_data(connection)


def _check_server(target: Place, writing: Connection, reading: Connection, replace: bool) -> None:
    if tables.are_the_same(reading, writing):
        raise _same_database()
    if tables.own_tables(writing) and revision_of(writing) not in known_revisions():
        raise Conflict(f"{target} holds tables of another program or a newer Grauzone. Copy to an empty one.")
    if not replace:
        tables.lock(writing)
        if tables.holds_data(writing):
            raise _taken(target)


def _same_database() -> BadRequest:
    return BadRequest("Both name the same database.")


def _taken(target: object) -> Conflict:
    return Conflict(f"{target} holds data. Pass --replace to overwrite it, once its servers are stopped.")


@contextmanager
def _explaining(source: Place, target: Place) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error, OSError) as error:
        cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
        raise Unavailable(f"{source} was not copied to {target}: {cause}") from error
