"""An action applies only to what was on screen, unchanged, long enough to be seen."""

from playwright.sync_api import expect

from tests.app.console.browsers import SMALL_PHONE
from tests.app.console.newsroom import (
    PAST_RENEWAL,
    answer,
    double_tap,
    eventually,
    expect_current,
    held_back,
    press,
)
from tests.servers import ADMIN_KEY
from tests.tiny_filters import GREY, HARMLESS, INSULT


def test_the_list_overturns_no_decision_unasked(newsroom):
    ids = newsroom.submit(INSULT, GREY, HARMLESS, f"{HARMLESS} Sehr.")
    theirs = newsroom.key("colleague")
    newsroom.decide(ids[3:], "approve", theirs)
    page = newsroom.sign_in(address="queue?mode=list")
    expect(page.get_by_text("0 of 3 selected")).to_be_visible()
    press(page, "j", "x", "r", "1")
    expect(page.locator(".comment-list li").first).to_contain_text("Rejected")
    press(page, "*")
    expect(page.get_by_text("2 of 3 selected")).to_be_visible()

    # What is edited after it was selected is selected no longer.
    newsroom.edit(ids[2], f"{INSULT} Sehr.")
    page.clock.fast_forward(PAST_RENEWAL)
    expect(page.get_by_text("1 of 3 selected")).to_be_visible()
    press(page, "a")
    newsroom.expect_statuses(page, ids, "rejected", "approved", "pending", "approved")

    page.get_by_label("Status").select_option("all")
    expect(page.get_by_text("0 of 4 selected")).to_be_visible()
    press(page, "*", "r")
    expect(page.get_by_role("dialog")).to_contain_text("Already decided: 3 of these 4")
    expect(page.get_by_role("dialog")).to_contain_text(f"Approved by {theirs['name']}.")
    answer(page, "Only the 1 pending")
    press(page, "1")
    newsroom.expect_statuses(page, ids, "rejected", "approved", "rejected", "approved")


def test_a_double_tap_does_one_thing(newsroom):
    ids = newsroom.submit(INSULT, GREY, HARMLESS)
    page = newsroom.sign_in(viewport=SMALL_PHONE)
    expect_current(page, INSULT)

    def put_the_dialogs_button_under_the_finger():
        page.get_by_role("dialog").get_by_role("button", name="Reject").evaluate(
            "button => Object.assign(button.style, {position: 'fixed', inset: 0})"
        )

    double_tap(page, page.get_by_role("button", name="Reject"), put_the_dialogs_button_under_the_finger)
    expect(page.get_by_role("dialog")).to_be_visible()
    press(page, "Escape")
    double_tap(page, page.get_by_role("button", name="Approve"))
    expect_current(page, GREY)

    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    for _ in range(2):
        page.keyboard.press("a")
        page.clock.run_for(250)
    newsroom.expect_statuses(page, ids, "approved", "approved", "pending")
    expect_current(page, HARMLESS)


def test_no_key_lands_on_something_else(newsroom):
    ids = newsroom.submit(INSULT, GREY, HARMLESS)
    page = newsroom.sign_in(view="History", intercepting=True)
    page.get_by_role("link", name="Queue").click()
    expect_current(page, INSULT)
    press(page, "a")
    newsroom.expect_statuses(page, ids, "approved", "pending", "pending")
    with held_back(page, "**/decisions/undo?*"):
        press(page, "u", "r", "a")
        expect(page.get_by_role("dialog")).to_have_count(0)
    expect_current(page, INSULT)
    newsroom.expect_statuses(page, ids, "pending", "pending", "pending")

    ranking = page.get_by_label("Ranking filter")
    ranking.focus()
    press(page, "n", "r")
    expect(page.get_by_role("dialog")).to_contain_text("Reject the comment")
    expect(ranking).to_have_value("neutral")
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("History")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_what_is_blurred_or_out_of_sight_is_shown_rather_than_approved(newsroom):
    worst, long = "Idiot, Idiot, Idiot!", "Na ja.\n" * 30 + GREY
    ids = newsroom.submit(worst, long)
    page = newsroom.sign_in()
    expect_current(page, worst)
    press(page, "b", "l")
    expect(page.get_by_text("0 of 2 selected")).to_be_visible()
    press(page, "*", "a")
    expect(page.locator(".blurred")).to_have_count(0)
    press(page, "l")
    expect(page.locator(".blurred .subject")).to_have_count(1)
    press(page, "a")
    expect(page.locator(".blurred")).to_have_count(0)
    press(page, "s", "a")
    expect(page.locator(".subject mark", has_text="Gutmenschen")).to_be_in_viewport()
    newsroom.expect_statuses(page, ids, "pending", "pending")
    press(page, "a")
    newsroom.expect_statuses(page, ids, "pending", "approved")


def test_a_threshold_is_read_with_either_mark_shown_first_and_overwrites_nothing(newsroom):
    newsroom.decide(newsroom.submit(INSULT), "approve")
    forum = newsroom.key("forum", "client")

    def stored():
        key = newsroom.call("GET", "keys/me", key=forum)
        return key["approve_below"], key["reject_above"]

    page = newsroom.sign_in({"secret": ADMIN_KEY}, view="Einstellungen", locale="de-DE")
    page.get_by_role("button", name=f"{forum['name']} ändern").click()
    below = page.get_by_label("Freigeben unter")
    for typed, objection in (("10", "Höchstens 1."), ("0,1,", "Geben Sie eine Zahl ein")):
        below.fill(typed)
        press(page, "Enter")
        expect(page.locator("label", has=below).get_by_role("alert")).to_contain_text(objection)
    below.fill("1")
    press(page, "Enter")
    expect(page.get_by_role("dialog").last).to_contain_text("die der Filter selbst für anstößig hält")
    answer(page, "Abbrechen", "Ohne einen Menschen")

    newsroom.call("PATCH", f"keys/{forum['id']}", {"reject_above": 0.75})
    below.fill("0.1")
    press(page, "Enter")
    answer(page, "Speichern", "Ohne einen Menschen")
    expect(page.get_by_role("dialog").last).to_contain_text("Jemand hat den Schlüssel geändert")
    expect(page.get_by_label("Ablehnen über")).to_have_value("0,75")
    assert stored() == (None, 0.75)

    below.fill("0,1")
    press(page, "Enter")
    expect(page.get_by_role("dialog").last).to_contain_text("unter 0,1 erscheinen ungelesen")
    expect(page.get_by_role("dialog").last).to_contain_text("Freigegeben hatte es davon")
    answer(page, "Speichern", "Ohne einen Menschen")
    eventually(page, stored, (0.1, 0.75))


def test_revoking_the_last_admin_key_is_warned_of(newsroom):
    for key in newsroom.call("GET", "keys")["keys"]:
        if key["role"] == "admin":
            newsroom.call("DELETE", f"keys/{key['id']}")
    mine, other = newsroom.key("first", "admin"), newsroom.key("second", "admin")
    page = newsroom.sign_in(mine, view="Settings")
    for key, warnings in ((other, 0), (mine, 1)):
        page.get_by_role("button", name=f"Revoke {key['name']}").click()
        expect(page.get_by_role("dialog")).to_be_visible()
        assert page.get_by_text("No other admin key").count() == warnings
        answer(page, "Revoke")
        expect(page.get_by_role("dialog")).to_have_count(0)
