"""Transactions. Work is a function of a connection: it never commits, and may be run again."""

import asyncio
import logging
import math
import sqlite3
import threading
import time
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, asynccontextmanager, closing, contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, make_url
from sqlalchemy.exc import ArgumentError, DatabaseError, DBAPIError, OperationalError

from app.db.migrate import is_current, upgrade
from app.db.settings import DatabaseSettings
from app.db.sqlite import Sqlite
from app.errors import BadRequest, Unavailable

if TYPE_CHECKING:
    from app.db.postgres import Postgres

logger = logging.getLogger(__name__)

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_WRITERS, _READERS, _LONG_READERS = 4, 4, 2
_CONNECTIONS = _WRITERS + _READERS + _LONG_READERS
_SHORT_READ_SECONDS = 0.2
_ATTEMPTS = 5
# Another transaction inserted the same key first, or ours was chosen to end a deadlock.
_LOST_RACE = ("23505", "40P01")
# Our user lacks a privilege, or the server is a read-only standby.
_NOT_PERMITTED = ("42501", "25006")
_QUERY_CANCELED = "57014"


class DatabaseUnavailableError(Unavailable):
    """The cause may name hosts and users, so it is for the operator and not part of the reply."""

    def __init__(self, cause: str) -> None:
        super().__init__("The database does not answer. Sending the same request again is safe.")
        self.cause = cause

    def __str__(self) -> str:
        return f"The database does not answer: {self.cause}"


class _StoppedError(Exception):
    """A read was interrupted, which says nothing against the database."""


class Database:
    """Connects, and migrates, when first used. `available` tells how the latest use went."""

    def __init__(self, settings: DatabaseSettings) -> None:
        self._timeout = settings.database_timeout
        self._backend = _open_backend(settings)
        # Threads of its own, so that a hanging database takes none from scoring.
        self._writers = ThreadPoolExecutor(_WRITERS, thread_name_prefix="database-write")
        self._readers = ThreadPoolExecutor(_READERS, thread_name_prefix="database-read")
        self._long_readers = ThreadPoolExecutor(_LONG_READERS, thread_name_prefix="database-long-read")
        self._migration = threading.Lock()
        self._migrated = False
        self.available = False

    async def read(
        self,
        work: Callable[Concatenate[Connection, Arguments], Result],
        /,
        *args: Arguments.args,
        **options: Arguments.kwargs,
    ) -> Result:
        """Run `work` on one snapshot, and stop it if nobody waits for it any more.

        A read that turns out to be long starts again in a line of its own, so that it delays no short one.
        """

        def job(connection: Connection) -> Result:
            return work(connection, *args, **options)

        async with self._deadline() as deadline:
            with suppress(_StoppedError):
                return await self._read_in(self._readers, job, _SHORT_READ_SECONDS)
        try:
            async with asyncio.timeout_at(deadline):
                return await self._read_in(self._long_readers, job, math.inf)
        except (TimeoutError, _StoppedError) as error:
            raise Unavailable("The query takes too long. Narrow it, or send it again later.") from error

    async def write(
        self,
        work: Callable[Concatenate[Connection, Arguments], Result],
        /,
        *args: Arguments.args,
        **options: Arguments.kwargs,
    ) -> Result:
        """Run `work` in one transaction, and return only once that is committed."""
        job = partial(self._attempt, self.writing, lambda connection: work(connection, *args, **options))
        async with self._deadline():
            return await asyncio.wrap_future(self._writers.submit(job))

    async def forget_overwritten(self) -> None:
        """Clear the copies of erased data that the database keeps beside its tables."""
        attempt = self._watching()(self._backend.try_to_forget_overwritten)
        async with self._deadline():
            while not await asyncio.wrap_future(self._writers.submit(attempt)):
                await asyncio.sleep(0.1)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        self.migrate()
        with self._watching(), self._backend.reading() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        self.migrate()
        with self._watching(), self._backend.writing() as connection:
            yield connection

    def migrate(self) -> None:
        if self._migrated:
            return
        if not self._migration.acquire(timeout=self._timeout):
            raise DatabaseUnavailableError("it is being migrated")
        try:
            with self._watching():
                with self._backend.reading() as connection:
                    current = is_current(connection)
                if not current:
                    with self._backend.migrating() as connection:
                        upgrade(connection)
            self._migrated = True
        finally:
            self._migration.release()

    def close(self) -> None:
        for threads in (self._writers, self._readers, self._long_readers):
            threads.shutdown(cancel_futures=True)
        self._backend.engine.dispose()

    @asynccontextmanager
    async def _deadline(self) -> AsyncIterator[float | None]:
        # The backends limit each single wait. This limits the wait for a thread and for a dead disk too.
        try:
            async with asyncio.timeout(2 * self._timeout) as limit:
                yield limit.when()
        except TimeoutError as error:
            raise self._outage("it is too slow") from error

    async def _read_in(
        self, threads: ThreadPoolExecutor, work: Callable[[Connection], Result], seconds: float
    ) -> Result:
        abandoned = threading.Event()
        job = partial(self._attempt, partial(self._stoppable_reading, abandoned, seconds), work)
        try:
            return await asyncio.wrap_future(threads.submit(job))
        finally:
            abandoned.set()

    @contextmanager
    def _stoppable_reading(self, abandoned: threading.Event, seconds: float) -> Iterator[Connection]:
        with self.reading() as connection:
            end = time.monotonic() + seconds
            try:
                with self._backend.stopping(connection, lambda: abandoned.is_set() or time.monotonic() > end):
                    yield connection
            except DBAPIError as error:
                if _is_interruption(error):
                    raise _StoppedError from error
                raise

    @staticmethod
    def _attempt(
        transaction: Callable[[], AbstractContextManager[Connection]], work: Callable[[Connection], Result]
    ) -> Result:
        for _ in range(_ATTEMPTS):
            try:
                with transaction() as connection:
                    return work(connection)
            except DBAPIError as error:
                if _sqlstate(error) not in _LOST_RACE:
                    raise
        raise DatabaseUnavailableError("other transactions keep getting in the way")

    @contextmanager
    def _watching(self) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            if _is_outage(error):
                raise self._outage(str(error.orig).partition("\n")[0]) from error
            raise
        self.available = True

    def _outage(self, cause: str) -> DatabaseUnavailableError:
        outage = DatabaseUnavailableError(cause)
        if self.available:
            logger.warning("%s", outage)
        self.available = False
        return outage


def _sqlstate(error: DBAPIError) -> str | None:
    return getattr(error.orig, "sqlstate", None)


def _is_interruption(error: DBAPIError) -> bool:
    sqlite_code = getattr(error.orig, "sqlite_errorcode", None)
    return sqlite_code == sqlite3.SQLITE_INTERRUPT or _sqlstate(error) == _QUERY_CANCELED


def _is_outage(error: DBAPIError) -> bool:
    """As opposed to a fault in a statement. The bare DatabaseError is a damaged SQLite file."""
    if _sqlstate(error) in _LOST_RACE:
        return False
    by_kind = isinstance(error, OperationalError) or type(error) is DatabaseError
    return by_kind or error.connection_invalidated or _sqlstate(error) in _NOT_PERMITTED


def parse_url(written: str) -> URL | None:
    """None unless it names a SQLite file or a PostgreSQL database."""
    try:
        url = make_url(written)
    except (ArgumentError, ValueError):
        return None
    is_file = url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:")
    return url if is_file or url.get_backend_name() in ("postgresql", "postgres") else None


def _open_backend(settings: DatabaseSettings) -> "Sqlite | Postgres":
    if not (url := parse_url(settings.database_url)):
        raise BadRequest(
            "GRAUZONE_DATABASE_URL must be sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME."
        )
    if url.get_backend_name() == "sqlite":
        return Sqlite(url, settings.database_timeout, _CONNECTIONS)
    # Importing psycopg takes a tenth of a second from a start that has no use for it.
    from app.db.postgres import Postgres

    return Postgres(url, settings.database_timeout, _CONNECTIONS)


@contextmanager
def one_transaction(settings: DatabaseSettings) -> Iterator[Connection]:
    """For a command that opens the database, does one thing and closes it."""
    with closing(Database(settings)) as database, database.writing() as connection:
        yield connection
