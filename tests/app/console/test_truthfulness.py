"""The screen claims only what has happened."""

from playwright.sync_api import expect

from tests.app.console.newsroom import DECISIONS, PAST_RENEWAL, answer, eventually, expect_current, press
from tests.tiny_filters import GREY, HARMLESS, INSULT

QUEUE = "**/queue/**"


def test_an_unsent_decision_is_not_confirmed_and_can_be_taken_back_even_if_it_arrived(newsroom):
    ids = newsroom.submit(INSULT, GREY, HARMLESS)
    page = newsroom.sign_in(intercepting=True)
    expect_current(page, INSULT)
    page.route(QUEUE, lambda route: route.abort())
    page.route(DECISIONS, lambda route: route.fetch() and route.abort(), times=1)
    press(page, "a", "a")
    expect(page.locator(".notices")).to_contain_text("2 decisions not saved yet.")
    expect(page.locator(".toasts")).to_have_text("")
    newsroom.expect_statuses(page, ids, "approved", "pending", "pending")

    for text in (GREY, INSULT):
        press(page, "u")
        expect_current(page, text)
    expect(page.locator(".notices")).to_contain_text("Your undo is not saved yet.")
    press(page, "r", "1")
    page.unroute_all(behavior="wait")
    page.clock.fast_forward(PAST_RENEWAL)
    expect(page.locator(".toasts")).to_have_text("1 comment rejected.")
    assert [newsroom.log(id_) for id_ in ids] == [["approve", "undo", "reject"], [], []]


def test_nobody_signs_out_unwarned_or_inherits_anothers_decisions(newsroom):
    ids = newsroom.submit(INSULT, GREY)
    first, second = newsroom.key("first"), newsroom.key("second")
    page = newsroom.sign_in(first, intercepting=True)
    expect_current(page, INSULT)
    page.route(DECISIONS, lambda route: route.abort())
    press(page, "a")
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_role("dialog")).to_contain_text("1 decision not saved yet.")
    answer(page, "Cancel")
    expect(page.locator(".notices")).to_contain_text("1 decision not saved yet.")

    page.goto(f"{newsroom.url}/#key={second['secret']}")
    expect(page.get_by_role("banner")).to_contain_text(second["name"])
    expect(page.locator(".notices")).to_have_text("")
    expect_current(page, GREY)
    press(page, "a")
    page.get_by_role("button", name="Sign out").click()
    answer(page, "Sign out and lose them")
    expect(page.get_by_label("Key")).to_be_visible()
    assert not any(id_ in str(page.evaluate("({...sessionStorage})")) for id_ in ids)
    newsroom.expect_statuses(page, ids, "pending", "pending")


def test_claims_left_by_an_earlier_page_are_dealt_again_under_the_keys_filter(newsroom):
    newsroom.submit(GREY, "Klappe zu.")
    key = newsroom.key("first", filter="right")
    newsroom.call("POST", "queue/claims", {"limit": 2}, key)
    stored = [{"name": "grauzone.filter", "value": '"left"'}]
    page = newsroom.sign_in(
        key, storage_state={"origins": [{"origin": newsroom.url, "localStorage": stored}]}
    )
    expect_current(page, "Klappe zu.")
    expect(page.get_by_label("Ranking filter")).to_have_value("right")


def test_locks_reports_and_edits_catch_up(newsroom):
    worst, held, *_, last = newsroom.submit(INSULT, GREY, HARMLESS, "Na ja.")
    theirs = newsroom.key("colleague")
    newsroom.call("POST", "queue/claims", {"ids": [held]}, theirs)
    page = newsroom.sign_in()
    expect_current(page, INSULT)
    newsroom.call("POST", f"queue/comments/{worst}/reports", {"reporter": "kim", "reason": "Grob"})
    newsroom.edit(last, "Idiot.")
    page.clock.fast_forward(PAST_RENEWAL)
    expect(page.get_by_role("article")).to_contain_text("1 report")
    expect(page.get_by_role("complementary")).to_contain_text("Grob")
    press(page, "a")
    expect_current(page, "Idiot.")

    press(page, "l")
    row = page.get_by_role("listitem").filter(has_text=GREY)
    expect(row).to_contain_text(theirs["name"])
    newsroom.call("POST", "queue/claims/release", {"ids": [held]}, theirs)
    page.clock.fast_forward(PAST_RENEWAL)
    expect(row.get_by_role("checkbox")).to_be_enabled()

    newsroom.call("POST", "queue/claims", {"ids": [held]}, theirs)
    row.get_by_role("link", name="Open").click()
    expect(page.get_by_role("article")).to_contain_text("is working on this comment")
    newsroom.call("POST", "queue/claims/release", {"ids": [held]}, theirs)
    page.clock.fast_forward(PAST_RENEWAL)
    expect(page.get_by_role("button", name="Approve")).to_be_enabled()
    eventually(page, lambda: newsroom.comment(held)["claim"] is None, False)
