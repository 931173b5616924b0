"""SQLite, set up so that several processes can write and an acknowledged write survives a power cut."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, NullPool, create_engine, event
from sqlalchemy.exc import OperationalError

_MIGRATION_WAIT_SECONDS = 3_600
_PRAGMAS = ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON", "secure_delete = ON")


class Sqlite:
    def __init__(self, url: URL, timeout: float, connections: int) -> None:
        self._url = url
        self._timeout = timeout
        # SQLite's own wait polls and is unfair, so this process's writers line up here first.
        self._turn = threading.Lock()
        self.engine = create_engine(
            url, connect_args={"timeout": timeout}, pool_size=connections, hide_parameters=True
        )
        event.listen(self.engine, "do_connect", lambda *_: self._create_file())
        event.listen(self.engine, "connect", lambda connection, _: self._configure(connection))

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._taking_turn(), self.engine.begin() as connection:
            # A transaction that reads first and asks for the lock later fails without waiting.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        engine = create_engine(
            self._url, connect_args={"timeout": _MIGRATION_WAIT_SECONDS}, poolclass=NullPool
        )
        with engine.begin() as connection:
            # Rebuilding a table drops it, and with foreign keys on that deletes its children.
            for statement in (*_PRAGMAS, "foreign_keys = OFF"):
                connection.exec_driver_sql(f"PRAGMA {statement}")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            if orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise RuntimeError(f"The migration would leave rows of {orphan[0]} without {orphan[2]}.")

    def forget_overwritten(self) -> None:
        """Empty the write-ahead log, which still holds the pages as they were before an erasure."""
        with self._taking_turn(), self.engine.connect() as connection:
            deadline = time.monotonic() + self._timeout
            # While another process is at a checkpoint of its own, this one is refused without waiting.
            while connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                if time.monotonic() > deadline:
                    raise _locked()
                time.sleep(0.02)

    @contextmanager
    def _taking_turn(self) -> Iterator[None]:
        if not self._turn.acquire(timeout=self._timeout):
            raise _locked()
        try:
            yield
        finally:
            self._turn.release()

    def _create_file(self) -> None:
        """Before SQLite does, which would let everyone read it. Its side files take the same mode."""
        path = Path(str(self._url.database))
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Never opened if it exists: closing a file drops all of this process's locks on it.
            path.touch(mode=0o600, exist_ok=False)
        except FileExistsError:
            pass
        except OSError as error:
            raise sqlite3.OperationalError(error) from error

    def _configure(self, connection: sqlite3.Connection) -> None:
        connection.isolation_level = None
        deadline = time.monotonic() + self._timeout
        while True:
            try:
                connection.execute("PRAGMA journal_mode = WAL")
                break
            except sqlite3.OperationalError as error:
                # Processes that switch a new file at the same time do not wait for each other.
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")


def _locked() -> OperationalError:
    return OperationalError(None, None, sqlite3.OperationalError("database is locked"))
