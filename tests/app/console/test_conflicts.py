"""Colleagues, edits and a failing network: each is shown, and no decision is lost."""

from playwright.sync_api import expect

from tests.app.console.newsroom import DECISIONS, PAST_RENEWAL, answer, eventually, expect_current, press
from tests.tiny_filters import GREY, HARMLESS, INSULT

PAST_RETRY = "00:05"


def test_a_lost_claim_is_shown(newsroom):
    (id_,) = newsroom.submit(GREY)
    mine, theirs = newsroom.key("first"), newsroom.key("second")
    page = newsroom.sign_in(mine)
    expect_current(page, GREY)
    newsroom.call("POST", "queue/claims/release", {"ids": [id_]}, mine)
    newsroom.call("POST", "queue/claims", {}, theirs)
    page.clock.fast_forward(PAST_RENEWAL)
    expect(page.get_by_role("article")).to_contain_text(f"{theirs['name']} is working on this comment.")
    expect(page.get_by_role("button", name="Approve")).to_be_disabled()


def test_claims_are_renewed_only_while_someone_is_there(newsroom):
    (id_,) = newsroom.submit(GREY)
    page = newsroom.sign_in()
    expect_current(page, GREY)
    first = newsroom.comment(id_)["claim"]["expires_at"]
    with page.expect_response("**/claims/renew?*"):
        page.clock.fast_forward(PAST_RENEWAL)
    assert newsroom.comment(id_)["claim"]["expires_at"] > first
    page.wait_for_load_state("networkidle")

    requests = []
    page.on("request", lambda request: "claims/renew" in request.url and requests.append(request))
    page.clock.fast_forward("10:00")
    page.wait_for_timeout(500)
    assert not requests
    press(page, "Shift")
    eventually(page, lambda: len(requests), 1)


def test_a_colleagues_decision_stands_until_it_is_overruled(newsroom):
    ids = newsroom.submit(GREY)
    mine, theirs = newsroom.key("first"), newsroom.key("second")
    page = newsroom.sign_in(mine)
    expect_current(page, GREY)
    press(page, "r")
    page.get_by_label("In your own words").fill("Abwertend")
    newsroom.call("POST", "queue/claims/release", {"ids": ids}, mine)
    newsroom.decide(ids, "approve", theirs)
    press(page, "Enter")
    expect(page.locator(".notices")).to_contain_text(f"Approved by {theirs['name']}.")

    page.get_by_role("link", name="Look again").click()
    expect_current(page, GREY)
    press(page, "r")
    answer(page, "Overturn")
    press(page, "Enter")
    newsroom.expect_statuses(page, ids, "rejected")
    assert newsroom.comment(ids[0])["decision"]["reason"] == "Abwertend"
    expect(page.locator(".notices")).to_have_text("")


def test_an_edit_is_never_approved_unread(newsroom):
    (id_,) = newsroom.submit(HARMLESS)
    page = newsroom.sign_in()
    expect_current(page, HARMLESS)
    newsroom.edit(id_, INSULT)
    page.clock.fast_forward(PAST_RENEWAL)
    expect(page.get_by_role("article")).to_contain_text("The comment was changed meanwhile.")
    expect_current(page, HARMLESS)
    press(page, "a")
    expect(page.locator(".notices")).to_contain_text("1 decision not applied.")
    expect_current(page, INSULT)
    assert newsroom.log(id_) == ["edit"]


def test_decisions_outlast_a_failing_network_and_a_reload(newsroom):
    ids = newsroom.submit(INSULT, GREY, HARMLESS)
    page = newsroom.sign_in(intercepting=True)
    page.on("dialog", lambda leaving: leaving.accept())
    expect_current(page, INSULT)
    page.route(DECISIONS, lambda route: route.abort())
    press(page, "r", "1")
    expect_current(page, GREY)
    press(page, "a")
    expect_current(page, HARMLESS)
    expect(page.locator(".notices")).to_contain_text("2 decisions not saved yet.")
    page.reload()
    expect(page.locator(".notices")).to_contain_text("2 decisions not saved yet.")
    expect_current(page, HARMLESS)
    page.unroute(DECISIONS)
    newsroom.expect_statuses(page, ids, "rejected", "approved", "pending")
    expect(page.locator(".notices")).to_have_text("")


def test_a_decision_whose_answer_is_lost_counts_once(newsroom):
    (id_,) = newsroom.submit(GREY)
    page = newsroom.sign_in(intercepting=True)
    expect_current(page, GREY)
    page.route(DECISIONS, lambda route: route.fetch() and route.abort())
    press(page, "a")
    expect(page.locator(".notices")).to_contain_text("not saved yet")
    newsroom.expect_statuses(page, [id_], "approved")
    page.unroute_all(behavior="wait")
    expect(page.locator(".notices")).to_have_text("")
    press(page, "u")
    expect_current(page, GREY)
    assert newsroom.log(id_) == ["approve", "undo"]


def test_a_revoked_key_signs_out_and_keeps_the_decision(newsroom):
    ids = newsroom.submit(GREY)
    key = newsroom.key("first")
    page = newsroom.sign_in(key, intercepting=True)
    expect_current(page, GREY)
    page.route(DECISIONS, lambda route: route.abort())
    press(page, "a")
    expect(page.locator(".notices")).to_contain_text("1 decision not saved yet.")
    newsroom.call("DELETE", f"keys/{key['id']}")
    page.unroute(DECISIONS)
    expect(page.get_by_text("This key is unknown or was revoked.")).to_be_visible()
    page.clock.fast_forward(PAST_RETRY)
    page.get_by_label("Key").fill(newsroom.key("first")["secret"])
    press(page, "Enter")
    expect(page.locator(".notices")).to_contain_text("The sign-in ended before it arrived.")
    newsroom.expect_statuses(page, ids, "pending")
    page.get_by_role("button", name="Send it now").click()
    newsroom.expect_statuses(page, ids, "approved")
