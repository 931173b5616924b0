"""PostgreSQL, set up so that neither a hanging server nor a hanging replica holds anyone for long."""

import math
from collections.abc import Callable, Generator, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, cast

import psycopg
from sqlalchemy import URL, Connection, NullPool, create_engine, event

from app.db.locks import Lock, hold


class _ImpatientConnection(psycopg.Connection[Any]):
    """libpq limits the wait for a connection, but would wait for ever for a frozen server's answer."""

    patience: float | None = None
    should_stop: Callable[[], bool] | None = None

    def wait(self, gen: Any, *args: Any, **options: Any) -> Any:
        if self.should_stop:
            gen = self._cancelling(gen, self.should_stop)
        try:
            return super().wait(gen, *args, **{"timeout": self.patience, **options})
        except psycopg.OperationalError as error:
            if error.sqlstate is None:
                self.pgconn.finish()
            raise

    def _cancelling(self, steps: Any, should_stop: Callable[[], bool]) -> Generator[Any, Any, Any]:
        """While the server is silent, psycopg resumes this ten times a second with nothing ready."""
        try:
            awaited = next(steps)
            while True:
                ready = yield awaited
                if not ready and should_stop():
                    self.cancel_safe(timeout=self.patience or 0)
                awaited = steps.send(ready)
        except StopIteration as finished:
            return finished.value


class Postgres:
    def __init__(self, url: URL, timeout: float, connections: int) -> None:
        self._url = url.set(drivername="postgresql+psycopg")
        self._timeout = timeout
        # No prepared statements: their generic plans cannot see how few comments are pending.
        self._options = {"connect_timeout": math.ceil(timeout), "prepare_threshold": None}
        self.engine = create_engine(
            self._url, connect_args=self._options, pool_size=connections, hide_parameters=True
        )
        event.listen(self.engine, "do_connect", lambda _, __, args, options: self._connect(args, options))
        self._snapshots = self.engine.execution_options(isolation_level="REPEATABLE READ")
        self._latest = self.engine.execution_options(isolation_level="READ COMMITTED")

    def reading(self) -> AbstractContextManager[Connection]:
        return self._snapshots.begin()

    def writing(self) -> AbstractContextManager[Connection]:
        return self._latest.begin()

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        with self._unhurried("READ COMMITTED") as connection:
            hold(connection, Lock.MIGRATION)
            yield connection

    def snapshot(self) -> AbstractContextManager[Connection]:
        """For reading that may take hours."""
        return self._unhurried("REPEATABLE READ")

    @contextmanager
    def stopping(self, connection: Connection, should_stop: Callable[[], bool]) -> Iterator[None]:
        driver = cast(_ImpatientConnection, connection.connection.driver_connection)
        driver.should_stop = should_stop
        try:
            yield
        finally:
            driver.should_stop = None

    def try_to_forget_overwritten(self) -> bool:
        """Old row versions are the server's to clear, by vacuum."""
        return True

    @contextmanager
    def _unhurried(self, isolation: str) -> Iterator[Connection]:
        engine = create_engine(
            self._url, connect_args=self._options, poolclass=NullPool, hide_parameters=True
        )
        with engine.execution_options(isolation_level=isolation).begin() as connection:
            connection.exec_driver_sql("SET TIME ZONE 'UTC'")
            yield connection

    def _connect(self, args: list[Any], options: dict[str, Any]) -> _ImpatientConnection:
        connection = _ImpatientConnection.connect(*args, **options)
        # A little longer than the server's own limit, so that a slow query keeps its connection.
        connection.patience = self._timeout + 0.5
        milliseconds = math.ceil(self._timeout * 1000)
        connection.execute(
            f"SET statement_timeout = {milliseconds};"
            f"SET idle_in_transaction_session_timeout = {2 * milliseconds};"
            "SET TIME ZONE 'UTC'"
        )
        connection.commit()
        return connection
