from pathlib import Path
from typing import NamedTuple

import httpx
import pytest

from tests.servers import ADMIN_KEY, TIMEOUT, Server, running_server
from tests.sites import User
from tests.tiny_filters import write_tiny_filter
from tests.word_filters import write_word_filters


class Running(NamedTuple):
    server: Server
    folder: Path
    admin: User
    keys: dict[str, str]
    """A client's key for each filter. `plain` has no categories."""


@pytest.fixture(scope="package")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("drop-in")
    filters = write_word_filters(tmp_path_factory.mktemp("filters"))
    write_tiny_filter(filters / "plain")
    settings = {
        "filters_dir": filters,
        "access_log": True,
        "rate_limits": "hasty=2",
        "database_timeout": TIMEOUT,
    }
    with (
        running_server(folder, **settings) as server,
        httpx.Client(base_url=server.url, timeout=TIMEOUT) as http,
    ):
        admin = User(http, ADMIN_KEY)
        keys = {
            name: admin.make_key(name, "client", filter=name).secret for name in ("neutral", "right", "plain")
        }
        yield Running(server, folder, admin, keys)
