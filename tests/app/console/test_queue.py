import json
import os
import subprocess

from playwright.sync_api import expect

from tests.app.console.newsroom import LONG_ENOUGH_TO_SEE, eventually, expect_current, press
from tests.tiny_filters import GREY, HARMLESS, INSULT


def test_signing_in_and_the_first_comment(newsroom):
    page = newsroom.new_page()
    page.goto(f"{newsroom.url}/#/queue")
    for key, objection in (
        ("fälsch ☃", "unknown"),
        (newsroom.key("forum", "client")["secret"], "not moderate"),
    ):
        page.get_by_label("Key").fill(key)
        press(page, "Enter")
        expect(page.get_by_role("alert")).to_contain_text(objection)
    secret = newsroom.key("moderation")["secret"]
    page.get_by_label("Key").fill(secret)
    press(page, "Enter")
    command = page.locator("pre", has_text="curl").text_content()
    reply = subprocess.check_output(["bash", "-c", command], env={"PATH": os.environ["PATH"], "KEY": secret})
    id_ = json.loads(reply)["id"]
    expect_current(page, "Mein erster Kommentar")

    page.get_by_role("button", name="Sign out").click()
    eventually(page, lambda: newsroom.comment(id_)["claim"], None)
    assert "grauzone.key" not in page.evaluate("({...sessionStorage, ...localStorage})")


def test_working_the_queue_from_the_keyboard(newsroom):
    ids = newsroom.submit(INSULT, GREY, HARMLESS)
    page = newsroom.sign_in()
    expect_current(page, INSULT)
    assert "key=" not in page.url
    expect(page.locator(".subject mark")).to_have_text(["Klappe", "Idiot"])
    press(page, "j")
    expect_current(page, GREY)
    press(page, "k", "r", "1")
    expect_current(page, GREY)
    press(page, "a")
    newsroom.expect_statuses(page, ids, "rejected", "approved", "pending")
    assert newsroom.comment(ids[0])["decision"]["reason"] == "Beleidigung"

    press(page, "u")
    expect_current(page, GREY)
    newsroom.expect_statuses(page, ids, "rejected", "pending", "pending")
    press(page, "s")
    expect_current(page, HARMLESS)
    eventually(page, lambda: newsroom.comment(ids[1])["claim"], None)
    press(page, "?")
    expect(page.get_by_role("dialog")).to_contain_text("Undo your last decision")
    press(page, "a", "Escape")
    expect_current(page, HARMLESS)
    press(page, "a")
    page.get_by_role("button", name="Bring back 1 skipped").click()
    expect_current(page, GREY)


def test_a_key_held_down_decides_one_comment(newsroom):
    ids = newsroom.submit(INSULT, GREY, HARMLESS)
    page = newsroom.sign_in()
    expect_current(page, INSULT)
    for _ in range(3):
        page.clock.fast_forward(LONG_ENOUGH_TO_SEE)
        page.keyboard.down("a")
    expect_current(page, GREY)
    page.get_by_role("button", name="Approve").focus()
    for _ in range(3):
        page.clock.fast_forward(LONG_ENOUGH_TO_SEE)
        page.keyboard.down("Enter")
    newsroom.expect_statuses(page, ids, "approved", "approved", "pending")
    expect_current(page, HARMLESS)


def test_a_rejection_carries_a_statement_of_reasons(newsroom):
    ids = newsroom.submit(INSULT)
    page = newsroom.sign_in()
    expect_current(page, INSULT)
    press(page, "r")
    page.get_by_label("In your own words").press_sequentially("1 Fall")
    page.get_by_text("Statement of reasons").click()
    page.get_by_label("Rule or law").fill("Netiquette 3")
    page.get_by_label("Why it applies").fill("Greift eine Person an.")
    page.get_by_role("dialog").get_by_role("button", name="Reject").click()
    newsroom.expect_statuses(page, ids, "rejected")
    decision = newsroom.comment(ids[0])["decision"]
    assert (decision["reason"], decision["statement"]["rule"]) == ("1 Fall", "Netiquette 3")


def test_shows_what_surrounds_a_comment_and_hostile_text_stays_text(newsroom):
    markup = "<img src=x onerror=alert(1)>"
    fields = {"author": f"{markup}\u202e", "thread": f"</bdi>{markup}&a=b#"}
    newsroom.decide(newsroom.submit(f"Früher {markup}", **fields), "reject")
    id_ = f"../..?%/{markup}"
    newsroom.submit(
        f"Vorher {markup}", id=id_, parent_text=f"Frage {markup}", url="javascript:alert(1)", **fields
    )
    newsroom.edit(id_, f"{markup} Idiot")
    (linked,) = newsroom.submit(HARMLESS, url="https://zeitung.example/a?b=1")
    newsroom.call(
        "POST", f"queue/comments/{linked}/reports", {"reporter": markup, "reason": f"Grund {markup}"}
    )

    page = newsroom.sign_in()
    expect_current(page, f"{markup} Idiot")
    expect(page.get_by_role("blockquote")).to_contain_text(f"Frage {markup}")
    aside = page.get_by_role("complementary")
    for text in (f"Früher {markup}", f"Vorher {markup}", fields["thread"], "javascript:alert(1)"):
        expect(aside).to_contain_text(text)
    expect(aside.locator(".record div")).to_have_text(["approved0", "rejected1", "pending0"])
    expect(page.locator("main img, a[href^=javascript]")).to_have_count(0)
    press(page, "a")
    newsroom.expect_statuses(page, [id_], "approved")
    expect(aside).to_contain_text(f"Grund {markup}")
    expect(aside.get_by_role("link")).to_have_attribute("href", "https://zeitung.example/a?b=1")

    press(page, "k")
    page.get_by_role("link", name="The whole thread").click()
    expect(page.locator(".comment-list .comment-text")).to_have_text([f"{markup} Idiot", f"Früher {markup}"])


def test_a_report_still_shows_once_its_reporter_is_erased(newsroom):
    (id_,) = newsroom.submit(GREY, thread="haushalt")
    newsroom.call("POST", f"queue/comments/{id_}/reports", {"reporter": "kim", "reason": "Spam"})
    newsroom.call("POST", "queue/erasures", {"author": "kim"})

    aside = newsroom.sign_in().get_by_role("complementary")

    expect(aside.get_by_role("listitem")).to_have_text("Reporter and reason were erased.")
    expect(aside).to_contain_text("haushalt")


def test_whoever_signs_in_next_has_nothing_to_undo(newsroom):
    ids = newsroom.submit(INSULT, GREY)
    page = newsroom.sign_in()
    expect_current(page, INSULT)
    press(page, "a")
    newsroom.expect_statuses(page, ids, "approved", "pending")

    page.get_by_role("button", name="Sign out").click()
    page.get_by_label("Key").fill(newsroom.key("colleague")["secret"])
    press(page, "Enter")

    expect_current(page, GREY)
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


def test_ranking_order_and_search(newsroom):
    newsroom.submit(HARMLESS, GREY, "Klappe zu.")
    page = newsroom.sign_in()
    expect_current(page, GREY)
    page.get_by_label("Ranking filter").select_option("right")
    expect_current(page, "Klappe zu.")
    page.get_by_label("Order").select_option("oldest")
    expect_current(page, HARMLESS)
    press(page, "/", *"typisch", "Enter")
    expect_current(page, GREY)


def test_deciding_many_together(newsroom):
    ids = newsroom.submit(INSULT, GREY, HARMLESS)
    page = newsroom.sign_in()
    expect_current(page, INSULT)
    press(page, "l")
    expect(page.get_by_text("0 of 3 selected")).to_be_visible()
    press(page, "j", "x", "j", "x", "r", "2")
    newsroom.expect_statuses(page, ids, "rejected", "rejected", "pending")
    press(page, "u")
    expect(page.get_by_text("2 decisions undone.")).to_be_visible()
    press(page, "*", "a")
    newsroom.expect_statuses(page, ids, "approved", "approved", "approved")


def test_the_worst_is_blurred_until_asked_for(newsroom):
    worst = "Idiot, Idiot, Idiot!"
    newsroom.submit(worst, GREY)
    page = newsroom.sign_in()
    expect_current(page, worst)
    press(page, "b")
    expect(page.locator(".blurred .subject")).to_have_count(1)
    assert "Idiot" not in page.get_by_role("main").aria_snapshot()
    press(page, "v")
    expect(page.locator(".blurred")).to_have_count(0)
    press(page, "l")
    expect(page.locator(".comment-list .blurred")).to_have_text([worst])
