"""Transactions. Work is a function of a connection: it never commits, and may be run again."""

import asyncio
import logging
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, closing, contextmanager
from functools import partial
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, make_url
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

_CONNECTIONS = 10
_ATTEMPTS = 5
# Another transaction inserted the same key first, or ours was chosen to end a deadlock.
_LOST_RACE = ("23505", "40P01")
# Our user lacks a privilege, or the server is a read-only standby.
_NOT_PERMITTED = ("42501", "25006")


class DatabaseUnavailableError(Unavailable):
    """The cause may name hosts and users, so it is for the operator and not part of the reply."""

    def __init__(self, cause: str) -> None:
        super().__init__("The database does not answer. Sending the same request again is safe.")
        self.cause = cause

    def __str__(self) -> str:
        return f"The database does not answer: {self.cause}"


class Database:
    """Connects, and migrates, when first used. `available` tells how the latest use went."""

    def __init__(self, settings: DatabaseSettings) -> None:
        self._timeout = settings.database_timeout
        self._backend = _open_backend(settings)
        # Threads of its own, so that a hanging database takes none from scoring.
        self._threads = ThreadPoolExecutor(_CONNECTIONS, thread_name_prefix="database")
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
        """Run `work` on one snapshot."""
        return await self._in_thread(
            partial(self._attempt, self.reading, lambda connection: work(connection, *args, **options))
        )

    async def write(
        self,
        work: Callable[Concatenate[Connection, Arguments], Result],
        /,
        *args: Arguments.args,
        **options: Arguments.kwargs,
    ) -> Result:
        """Run `work` in one transaction, and return only once that is committed."""
        return await self._in_thread(
            partial(self._attempt, self.writing, lambda connection: work(connection, *args, **options))
        )

    async def forget_overwritten(self) -> None:
        """Clear the copies of erased data that the database keeps beside its tables."""
        await self._in_thread(self._watching()(self._backend.forget_overwritten))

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
        self._threads.shutdown(cancel_futures=True)
        self._backend.engine.dispose()

    async def _in_thread(self, job: Callable[[], Result]) -> Result:
        # The backends limit each single wait. This limits the wait for a thread and for a dead disk too.
        try:
            async with asyncio.timeout(2 * self._timeout):
                return await asyncio.wrap_future(self._threads.submit(job))
        except TimeoutError as error:
            raise self._outage("it is too slow") from error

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


def _is_outage(error: DBAPIError) -> bool:
    """As opposed to a fault in a statement. The bare DatabaseError is a damaged SQLite file."""
    if _sqlstate(error) in _LOST_RACE:
        return False
    by_kind = isinstance(error, OperationalError) or type(error) is DatabaseError
    return by_kind or error.connection_invalidated or _sqlstate(error) in _NOT_PERMITTED


def _open_backend(settings: DatabaseSettings) -> "Sqlite | Postgres":
    refusal = BadRequest(
        "GRAUZONE_DATABASE_URL must be sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME."
    )
    try:
        url = make_url(settings.database_url)
    except (ArgumentError, ValueError):
        raise refusal from None
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return Sqlite(url, settings.database_timeout, _CONNECTIONS)
    if url.get_backend_name() in ("postgresql", "postgres"):
        # Importing psycopg takes a tenth of a second from a start that has no use for it.
        from app.db.postgres import Postgres

        return Postgres(url, settings.database_timeout, _CONNECTIONS)
    raise refusal


@contextmanager
def one_transaction(settings: DatabaseSettings) -> Iterator[Connection]:
    """For a command that opens the database, does one thing and closes it."""
    with closing(Database(settings)) as database, database.writing() as connection:
        yield connection
