"""SQLite, set up so that several processes can write and an acknowledged write survives a power cut."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import cast

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, NullPool, create_engine, event
from sqlalchemy.exc import OperationalError

_MIGRATION_WAIT_SECONDS = 3_600
_CHECKPOINT_WAIT_MILLISECONDS = 50
_STEPS_BETWEEN_CHECKS = 100_000  # of SQLite's virtual machine: a few milliseconds
_PRAGMAS = (
    "synchronous = FULL",
    "fullfsync = ON",
    "foreign_keys = ON",
    "secure_delete = ON",
    # Or the write-ahead log would keep the size that a migration gave it.
    f"journal_size_limit = {64 * 2**20}",
)


class Sqlite:
    def __init__(self, url: URL, timeout: float, connections: int) -> None:
        self._url = url
        self._timeout = timeout
        self._path = Path(str(url.database))
        # The wait for a file lock polls and is unfair, so this process's writers line up here first.
        self._turn = threading.Lock()
        self._file_lock = FileLock(f"{self._path.resolve()}.lock", mode=0o600)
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
        with self._taking_turn(self._timeout), self.engine.begin() as connection:
            # A transaction that reads first and asks for the lock later fails without waiting.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        engine = create_engine(
            self._url, connect_args={"timeout": _MIGRATION_WAIT_SECONDS}, poolclass=NullPool
        )
        with self._taking_turn(_MIGRATION_WAIT_SECONDS), engine.begin() as connection:
            # Rebuilding a table drops it, and with foreign keys on that deletes its children.
            for statement in (*_PRAGMAS, "foreign_keys = OFF"):
                connection.exec_driver_sql(f"PRAGMA {statement}")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            if orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise RuntimeError(f"The migration would leave rows of {orphan[0]} without {orphan[2]}.")

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Read-only, so that a backup stays as it is and a missing file is not made."""
        address = f"{self._path.resolve().as_uri()}?mode=ro"
        engine = create_engine(
            "sqlite://",
            creator=lambda: sqlite3.connect(address, timeout=self._timeout, uri=True),
            poolclass=NullPool,
        )
        with engine.begin() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    def overwrite_with(self, other: Path) -> None:
        """In one transaction. Renaming would leave a process that has the file open in the old one."""
        with (
            self._taking_turn(self._timeout),
            closing(sqlite3.connect(other)) as source,
            closing(sqlite3.connect(self._path, timeout=self._timeout)) as own,
        ):
            source.backup(own)
            own.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def stopping(self, connection: Connection, should_stop: Callable[[], bool]) -> Iterator[None]:
        driver = cast(sqlite3.Connection, connection.connection.driver_connection)
        driver.set_progress_handler(should_stop, _STEPS_BETWEEN_CHECKS)
        try:
            yield
        finally:
            driver.set_progress_handler(None, 0)

    def try_to_forget_overwritten(self) -> bool:
        """Empty the write-ahead log, which still holds the pages as they were before an erasure.

        That must wait for readers, and writers must wait for it, so it gives up soon.
        """
        with self._taking_turn(self._timeout), self.engine.connect() as connection:
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {_CHECKPOINT_WAIT_MILLISECONDS}")
            try:
                return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {int(self._timeout * 1000)}")

    @contextmanager
    def _taking_turn(self, seconds: float) -> Iterator[None]:
        """One write or checkpoint at a time, across processes.

        SQLite's own lock leaves out the checkpoint that follows a commit. Up to version 3.51.2, a write at
        that instant can corrupt the file: https://sqlite.org/wal.html#walresetbug
        """
        with ExitStack() as held:
            if not self._turn.acquire(timeout=seconds):
                raise _unavailable("database is locked")
            held.callback(self._turn.release)
            try:
                held.enter_context(self._file_lock.acquire(seconds, poll_interval=0.005))
            except OSError as error:
                raise _unavailable("database is locked" if isinstance(error, Timeout) else error) from error
            yield

    def _create_file(self) -> None:
        """Before SQLite does, which would let everyone read it. Its side files take the same mode."""
        try:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Never opened if it exists: closing a file drops all of this process's locks on it.
            self._path.touch(mode=0o600, exist_ok=False)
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


def _unavailable(cause: object) -> OperationalError:
    return OperationalError(None, None, sqlite3.OperationalError(cause))
