"""The main flows in a second engine."""

import pytest

from app.console.demo import sign_in_link
from tests.app.console.firefox import ENTER, FIREFOX, running_firefox
from tests.requirements import require
from tests.sites import eventually
from tests.tiny_filters import GREY, HARMLESS, INSULT


@pytest.fixture
def new_page():
    """The newsroom needs no Chromium here."""


@pytest.fixture
def tab(tmp_path):
    require(FIREFOX, "Firefox is not on PATH")
    with running_firefox(tmp_path) as tab:
        yield tab
    assert not tab.faults


def test_deciding_undoing_comparing_and_setting_a_threshold(newsroom, tab):
    ids = newsroom.submit(INSULT, GREY, HARMLESS)
    forum = newsroom.key("forum", "client")

    def expect_statuses(*statuses):
        eventually(lambda: tuple(newsroom.comment(id_)["status"] for id_ in ids) == statuses)

    tab.goto(sign_in_link(newsroom.url, newsroom.key("admin", "admin")["secret"]))
    tab.find(".subject mark", "Idiot")
    tab.focus("[name=filter]")
    tab.type("r1")
    tab.find(".subject", GREY)
    assert tab.value("[name=filter]") == "neutral"
    tab.type("l")
    tab.find(".comment-list li", HARMLESS)
    tab.type("*a")
    expect_statuses("rejected", "approved", "approved")

    tab.click("a[href='#/history']")
    tab.click(".log tr:first-child .choosing + button", "2")
    tab.click("dialog .reject")
    expect_statuses("rejected", "pending", "pending")

    tab.click("nav a[href='#/compare']")
    tab.click("textarea")
    tab.type(GREY)
    tab.find(".results .callout.grey")
    tab.find(".force", "Gutmenschen")
    assert tab.value("textarea") == GREY

    tab.click("a[href='#/settings']")
    tab.click(f"button[aria-label*='{forum['name']}']:first-child")
    tab.click("[name=approve_below]")
    tab.type(f"0,1{ENTER}")
    tab.click("dialog + dialog .primary")
    eventually(lambda: newsroom.call("GET", "keys/me", key=forum)["approve_below"] == 0.1)
