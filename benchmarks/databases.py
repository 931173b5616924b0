"""A database for one run of a benchmark."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from sqlalchemy import create_engine, make_url

PostgresOption = Annotated[
    str | None, typer.Option(help="The URL of a server on which to make databases, in place of SQLite.")
]


@contextmanager
def throwaway_database(postgres: str | None) -> Iterator[str]:
    if not postgres:
        with TemporaryDirectory() as folder:
            yield f"sqlite:///{Path(folder) / 'queue.db'}"
        return
    server, name = make_url(postgres).set(drivername="postgresql+psycopg"), f"benchmark_{token_hex(4)}"
    engine = create_engine(server, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
        try:
            yield server.set(database=name).render_as_string(hide_password=False)
        finally:
            connection.exec_driver_sql(f"DROP DATABASE {name}")
    engine.dispose()
