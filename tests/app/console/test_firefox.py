"""The main flows in a second engine."""

import pytest
from playwright.sync_api import expect

from tests.app.console.browsers import FIREFOX, running_firefox
from tests.app.console.newsroom import answer, eventually, expect_current, press
from tests.requirements import require
from tests.tiny_filters import GREY, HARMLESS, INSULT


@pytest.fixture(scope="module")
def browser():
    require(FIREFOX, "Firefox is not on PATH")
    with running_firefox() as browser:
        yield browser


def test_deciding_undoing_comparing_and_setting_a_threshold(newsroom):
    ids = newsroom.submit(INSULT, GREY, HARMLESS)
    forum = newsroom.key("forum", "client")
    page = newsroom.sign_in(newsroom.key("admin", "admin"))
    expect(page.locator(".subject mark")).to_have_text(["Klappe", "Idiot"])
    page.get_by_label("Ranking filter").focus()
    press(page, "r", "1")
    expect_current(page, GREY)
    expect(page.get_by_label("Ranking filter")).to_have_value("neutral")
    press(page, "l")
    expect(page.get_by_text("0 of 2 selected")).to_be_visible()
    press(page, "*", "a")
    newsroom.expect_statuses(page, ids, "rejected", "approved", "approved")

    page.get_by_role("link", name="History").click()
    page.get_by_role("button", name="Undo all 2").click()
    answer(page, "Undo 2 decisions")
    newsroom.expect_statuses(page, ids, "rejected", "pending", "pending")

    page.get_by_role("link", name="Compare").click()
    page.get_by_role("textbox").click()
    page.keyboard.type(GREY)
    expect(page.get_by_role("textbox")).to_have_value(GREY)
    expect(page.get_by_role("main")).to_contain_text("Flagged by Neutral and Left, accepted by Right.")
    expect(page.locator(".plot")).to_have_count(3)

    page.get_by_role("link", name="Settings").click()
    page.get_by_role("button", name=f"Change {forum['name']}").click()
    page.get_by_label("Approve below").fill("0,1")
    press(page, "Enter")
    answer(page, "Save", "without a person")
    eventually(page, lambda: newsroom.call("GET", "keys/me", key=forum)["approve_below"], 0.1)
