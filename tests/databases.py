"""A database for each test. It is a copy of a migrated one, since migrating takes longer than most tests."""

import shutil
from contextlib import closing

import pytest

from app.db.database import Database
from app.db.settings import DatabaseSettings
from tests.postgres import dump_postgres, find_binaries, running_postgres
from tests.requirements import require
from tests.servers import TIMEOUT


def _migrate(url):
    with closing(Database(DatabaseSettings(database_url=url, database_timeout=TIMEOUT))) as database:
        database.migrate()


@pytest.fixture(scope="session")
def postgres():
    require(find_binaries(), "PostgreSQL is not installed")
    with running_postgres() as server:
        yield server


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("migrated") / "grauzone.db"
    _migrate(f"sqlite:///{path}")
    return path


@pytest.fixture(scope="session")
def migrated_dump(postgres):
    _migrate(url := postgres.create_database())
    return dump_postgres(url)


@pytest.fixture(params=["sqlite", "postgresql"])
def backend(request):
    return request.param


@pytest.fixture
def database_url(backend, request, migrated_file, tmp_path_factory):
    if backend == "postgresql":
        return request.getfixturevalue("postgres").create_schema(request.getfixturevalue("migrated_dump"))
    return f"sqlite:///{shutil.copy(migrated_file, tmp_path_factory.mktemp('database'))}"
