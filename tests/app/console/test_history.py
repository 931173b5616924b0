from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.app.console.newsroom import answer, double_tap, press
from tests.tiny_filters import GREY, HARMLESS, INSULT


def test_the_log_undoes_one_decision_a_run_or_a_bulk(newsroom):
    ids = newsroom.submit(*(f"Kommentar {number}." for number in range(26)), author="kim")
    mine = newsroom.key("first")
    newsroom.decide(ids, "reject", mine)
    page = newsroom.sign_in(mine, address="history")

    def pending():
        return newsroom.call("GET", "queue/count")["count"]

    # The second tap finds the row above, which has slid under it.
    double_tap(
        page,
        page.get_by_role("row").nth(3).get_by_role("button", name="Undo", exact=True),
        lambda: expect(page.get_by_role("row").nth(1)).to_contain_text("Status: Rejected → Pending"),
    )
    boxes = page.get_by_role("row").get_by_role("checkbox")
    boxes.nth(0).check()
    assert pending() == 1
    boxes.nth(2).click(modifiers=["Shift"])
    page.reload()
    page.get_by_role("button", name="Undo 3 selected").click()
    answer(page, "Undo 3 decisions")
    page.get_by_role("button", name="Undo all 22 decided together").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"22 × Rejected: {mine['name']}")
    assert pending() == 4
    answer(page, "Undo 22 decisions")
    expect(page.locator(".toasts")).to_have_text("22 decisions undone.")


def test_the_log_is_narrowed_and_says_why_and_whether_a_person_decided(newsroom):
    forum, theirs = newsroom.key("forum", "client", reject_above=0.8), newsroom.key("colleague")
    newsroom.call("POST", "queue/comments", {"id": forum["name"], "text": INSULT}, forum)
    stated, approved = newsroom.submit(GREY, HARMLESS)
    statement = {"ground": "illegal", "rule": "§ 185 StGB", "explanation": "Greift eine Person an."}
    rejection = {"action": "reject", "revision": 1, "statement": statement}
    newsroom.call("POST", f"queue/comments/{stated}/decision", rejection, theirs)
    newsroom.decide([approved], "approve", theirs)
    page = newsroom.sign_in(address="history", timezone_id="Asia/Tokyo")
    rows, texts = page.get_by_role("row"), page.locator(".log .comment-text")
    expect(rows.filter(has_text=forum["name"])).to_contain_text("automatic")
    expect(rows.filter(has_text=stated)).to_contain_text("§ 185 StGB: Greift eine Person an.")

    page.get_by_label("Comment's id").fill(stated)
    press(page, "Enter")
    expect(texts).to_have_text([GREY])
    page.get_by_label("Comment's id").fill("")
    page.get_by_label("Who").fill(theirs["name"])
    press(page, "Enter")
    in_tokyo = f"{datetime.now(UTC) + timedelta(hours=9, minutes=1):%Y-%m-%dT%H:%M}"
    page.get_by_label("From").fill(in_tokyo)
    expect(page.get_by_text("No entry matches.")).to_be_visible()
    page.get_by_label("From").fill("")
    page.get_by_label("Until").fill(in_tokyo)
    expect(texts).to_have_text([HARMLESS, GREY])

    page.get_by_role("button", name="Undo all that match").click()
    answer(page, "Undo 2 decisions")
    newsroom.expect_statuses(page, [forum["name"], stated, approved], "rejected", "pending", "pending")
