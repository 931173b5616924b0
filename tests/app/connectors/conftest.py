from datetime import timedelta

import pytest

from app.connectors import endpoints, worker
from app.connectors.mirrors import mirror
from tests.app.connectors.blog import Blog


@pytest.fixture
def hurried(monkeypatch):
    """The connector's pauses, in this process, are a few hundredths of a second."""
    monkeypatch.setattr(endpoints, "TEND_SECONDS", 0.05)
    monkeypatch.setattr(endpoints, "REFRESH_SECONDS", 0)
    monkeypatch.setattr(worker, "POLL_SECONDS", 0.1)
    monkeypatch.setattr(worker, "_LONGEST_PAUSE_SECONDS", 0.2)
    monkeypatch.setattr(mirror, "_SHORTEST_PAUSE", timedelta(seconds=0.1))


@pytest.fixture
def backend():
    """WordPress is the slow part, so only the tests that ask for it run on PostgreSQL too."""
    return "sqlite"


@pytest.fixture
def blog(hurried, wordpress, site):
    return Blog(site, wordpress)
