import itertools

import pytest
from playwright.sync_api import expect

from tests.app.console.browsers import CHROMIUM, WIDE, running_chromium
from tests.app.console.newsroom import Newsroom
from tests.requirements import require
from tests.servers import TIMEOUT, running_server

expect.set_options(timeout=TIMEOUT * 1000 / 2)


# For a module only: Playwright occupies the thread's event loop, which other tests need.
@pytest.fixture(scope="module")
def browser():
    require(CHROMIUM, "Chromium is not on PATH")
    with running_chromium() as browser:
        yield browser


@pytest.fixture
def new_page(browser):
    """Opens a browser of its own. A script's error or a breach of the page's policy fails the test."""
    contexts, faults = [], []

    def open_page(intercepting=False, **options):
        """`intercepting` is for a test that adds a route once the page has loaded."""
        contexts.append(browser.new_context(**{"locale": "en-GB", "viewport": WIDE} | options))
        page = contexts[-1].new_page()
        page.set_default_timeout(TIMEOUT * 1000 / 2)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        if intercepting:
            # A loaded page learns of its first route only after `route` has returned, and if it is busy,
            # even after the next key, whose request then slips past. So one route is there from the start.
            page.route("**/never-requested", lambda route: route.abort())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory, tiny_filters):
    with running_server(tmp_path_factory.mktemp("console"), filters_dir=tiny_filters) as server:
        yield server.url, itertools.count(1)


@pytest.fixture
def newsroom(shared_server, new_page):
    """An empty queue under the tiny filters, whose scores never change."""
    url, tests = shared_server
    with Newsroom(url, next(tests), new_page) as newsroom:
        yield newsroom
        newsroom.erase_comments()
