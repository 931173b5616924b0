import shutil
from contextlib import ExitStack

import hypothesis
import pytest

from app.filters.catalogue import Catalogue
from app.settings import ENV_PREFIX, Settings
from tests.requirements import require
from tests.servers import default_settings, running_server

pytest_plugins = ["tests.databases", "tests.sites"]

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
# For a long search: pytest --hypothesis-profile=thorough
hypothesis.settings.register_profile("thorough", max_examples=2000, derandomize=False, deadline=None)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def no_personal_settings():
    """A developer's own settings, above all their database, stay out of the tests."""
    with pytest.MonkeyPatch.context() as patch:
        for name in Settings.model_fields:
            patch.delenv(f"{ENV_PREFIX}{name.upper()}", raising=False)
        yield


@pytest.fixture(scope="session")
def catalogue():
    """The shipped filters."""
    return Catalogue.open()


@pytest.fixture(scope="session")
def tiny_filters(tmp_path_factory):
    """A `filters_dir` whose neutral, left and right give scores that no retraining changes."""
    from tests.tiny_filters import write_tiny_filters

    return write_tiny_filters(tmp_path_factory.mktemp("filters"))


@pytest.fixture
def settings(tmp_path):
    return Settings(**default_settings(tmp_path))


@pytest.fixture
def make_client(tmp_path, catalogue, migrated_file):
    """Starts the application with these settings, and calls it from `address` without a key."""
    from fastapi.testclient import TestClient

    from app.server.application import create_app

    shutil.copy(migrated_file, tmp_path)
    with ExitStack() as clients:

        def make(address="127.0.0.1", **overrides):
            settings = Settings(**default_settings(tmp_path) | overrides)
            app = create_app(settings, None if settings.filters_dir else catalogue)
            client = TestClient(
                app, "http://localhost", root_path=settings.root_path, client=(address, 50000)
            )
            return clients.enter_context(client)

        yield make


@pytest.fixture
def client(make_client):
    return make_client()


@pytest.fixture
def start_server(tmp_path):
    with ExitStack() as servers:
        yield lambda *arguments, **settings: servers.enter_context(
            running_server(tmp_path, *arguments, **settings)
        )


@pytest.fixture(scope="session")
def installed_wordpress():
    from tests.wordpress import is_installed, running_wordpress

    require(is_installed(), "WordPress, its theme Twenty Twenty-One, PHP or MariaDB is not installed")
    with running_wordpress() as wordpress:
        yield wordpress


@pytest.fixture
def wordpress(installed_wordpress):
    installed_wordpress.reset()
    return installed_wordpress
