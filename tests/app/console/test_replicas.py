"""Two replicas on PostgreSQL, the second behind nginx under a path prefix."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.app.console.newsroom import PAST_RENEWAL, Newsroom, answer, expect_current, press
from tests.nginx import free_port, running_nginx
from tests.servers import running_server
from tests.tiny_filters import GREY

PREFIX = "/tools/grauzone"
# Fit for a header, and changed by whatever takes a link for a form's data.
ADMIN_KEY_WITH_A_PLUS = "an+admin/key+that=only+the+tests+know"


@pytest.fixture(scope="module")
def urls(tmp_path_factory, postgres, tiny_filters):
    folder, port = tmp_path_factory.mktemp("replicas"), free_port()
    shared = {"database_url": postgres.create_schema(), "filters_dir": tiny_filters}
    with ExitStack() as running:
        first = running.enter_context(running_server(folder, **shared))
        second = running.enter_context(
            running_server(folder, root_path=PREFIX, admin_key=ADMIN_KEY_WITH_A_PLUS, **shared)
        )
        block = f"server {{ listen 127.0.0.1:{port}; location {PREFIX}/ {{ proxy_pass {second.url}/; }} }}"
        running.enter_context(running_nginx(folder, block, port))
        yield first.url, f"http://127.0.0.1:{port}{PREFIX}"


def test_two_moderators_share_one_queue(urls, new_page):
    with Newsroom(urls[0], 1, new_page) as newsroom:
        texts = [f"Das ist Kommentar {number}." for number in range(10)]
        ids = dict(zip(texts, newsroom.submit(*texts), strict=True))
        keys = [newsroom.key("first"), newsroom.key("second")]
        pages = [newsroom.sign_in(key, url=url) for key, url in zip(keys, urls, strict=True)]
        decided_by = {}
        for _ in range(2):
            for key, page in zip(keys, pages, strict=True):
                text = page.locator(".subject").text_content()
                assert text not in decided_by
                decided_by[text] = key["name"]
                press(page, "a")
        newsroom.expect_statuses(pages[0], [ids[text] for text in decided_by], *["approved"] * 4)
        for text, name in decided_by.items():
            assert newsroom.comment(ids[text])["decision"]["by"] == name
            assert newsroom.log(ids[text]) == ["approve"]

        # The second overturns what the first is looking at again.
        press(pages[0], "k")
        text = pages[0].locator(".subject").text_content()
        pages[1].goto(f"{urls[1]}/#/queue?id={ids[text]}")
        expect_current(pages[1], text)
        press(pages[1], "r")
        answer(pages[1], "Overturn")
        press(pages[1], "1")
        newsroom.expect_statuses(pages[0], [ids[text]], "rejected")
        pages[0].clock.fast_forward(PAST_RENEWAL)
        expect(pages[0].get_by_role("article")).to_contain_text(f"Rejected by {keys[1]['name']}.")


def test_every_view_stays_under_the_prefix(urls, new_page):
    page = new_page()
    astray = []
    page.on(
        "response",
        lambda reply: (reply.status >= 400 or PREFIX not in reply.url) and astray.append(reply.url),
    )
    page.goto(f"{urls[1]}#key={ADMIN_KEY_WITH_A_PLUS}")
    expect(page.get_by_role("button", name="Sign out")).to_be_visible()
    for view in ("History", "Statistics", "Filters", "Settings", "Compare"):
        page.get_by_role("navigation").get_by_role("link", name=view).click()
        expect(page.locator("nav [aria-current]")).to_have_text(view)
        expect(page.get_by_text("Loading…")).to_have_count(0)
        expect(page.get_by_text("That did not work.")).to_have_count(0)
    page.get_by_role("textbox").fill(GREY)
    expect(page.get_by_role("main")).to_contain_text("In the grey zone.")
    assert not astray
