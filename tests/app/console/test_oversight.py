"""Statistics, the filters' cards and the settings."""

import socket

from playwright.sync_api import expect

from tests.app.console.newsroom import Newsroom, answer, eventually, expect_current, press
from tests.tiny_filters import GREY, HARMLESS, INSULT


def test_agreement_and_what_thresholds_would_have_done(start_server, tiny_filters, new_page):
    # A server of its own, since other tests' decisions would count.
    newsroom = Newsroom(start_server(filters_dir=tiny_filters).url, 1, new_page)
    newsroom.decide(newsroom.submit(HARMLESS, HARMLESS, GREY, INSULT), "approve")
    newsroom.decide(newsroom.submit(HARMLESS, INSULT, INSULT, INSULT), "reject")
    newsroom.submit(GREY)
    page = newsroom.sign_in(view="Statistics")
    expect(page.locator(".tile", has_text="Pending").first.locator(".figure")).to_have_text("1")
    agreement = page.get_by_role("region", name="Which filter fits")
    for name, cells in (("Neutral", ["63%", "2", "1"]), ("Right", ["75%", "1", "1"])):
        expect(agreement.get_by_role("row", name=name).get_by_role("cell")).to_have_text(cells)

    outcome = page.get_by_role("region", name="What would thresholds").get_by_role("definition")
    # Nothing is approved unread where no filter looks for threats; the demo's test covers that slider.
    for step, remaining, rejected in (
        ("80", ["4", "50% of all"], ["4", "1 of them wrongly"]),
        ("50", ["3", "38% of all"], ["5", "2 of them wrongly"]),
    ):
        page.get_by_label("Reject above").fill(step)
        expect(outcome).to_have_text(["0", "0 of them wrongly", *remaining, *rejected])
    press(page, "Home")
    expect(page.get_by_label("Approve below")).to_have_value("0")


def test_feedback_alone_is_enough_for_agreement_and_thresholds(start_server, tiny_filters, new_page):
    newsroom = Newsroom(start_server(filters_dir=tiny_filters).url, 1, new_page)
    feedback = {"comment": {"text": GREY}, "attributeScores": {"TOXICITY": {"summaryScore": {"value": 0}}}}
    newsroom.call("POST", "v1alpha1/comments:suggestscore", feedback)

    page = newsroom.sign_in(view="Statistics")

    agreement = page.get_by_role("region", name="Which filter fits")
    expect(agreement.get_by_role("row", name="Right").get_by_role("cell")).to_have_text(["100%", "0", "0"])
    expect(page.get_by_label("Reject above")).to_be_visible()


def test_each_filter_has_its_card(newsroom):
    page = newsroom.new_page(locale="de-DE")
    filters = newsroom.call("GET", "filters")["filters"]
    figures = {"germeval2018_macro_f1": 0.78346, "hate_texts_flagged": 0.802, "audit_comments": 26_960}
    filters[0] |= {"figures": figures, "missed_targets": ["False flags: 10%; the target is under 5%"]}
    page.route("**/filters", lambda route: route.fulfill(json={"filters": filters}))
    page.goto(f"{newsroom.url}/#/filters")
    expect(page.get_by_role("region")).to_contain_text([found["version"] for found in filters])
    expect(page.get_by_role("region").first).to_contain_text("Kennt vier Wörter.")
    expect(page.get_by_role("region").first.get_by_role("definition")).to_have_text(["19,8 %", "0,783"])
    expect(page.get_by_role("term").first).to_have_text("Hass, den er übersieht")
    expect(page.get_by_role("region").first).to_contain_text("Er verfehlt 1 seiner Ziele")


def test_an_admin_makes_changes_and_revokes_a_key(newsroom):
    page = newsroom.sign_in(newsroom.key("admin", "admin"), view="Settings")
    page.get_by_role("button", name="New key").click()
    page.get_by_role("dialog").get_by_label("Name").fill("<b>forum</b>")
    page.get_by_label("Role").select_option("client")
    page.get_by_label("Approve below").fill("0.9")
    page.get_by_label("Reject above").fill("0.1")
    press(page, "Enter")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_be_visible()
    page.get_by_label("Approve below").fill("")
    press(page, "Enter")
    answer(page, "Save", "without a person")
    key = {"secret": page.get_by_role("textbox", name="Key", exact=True).input_value()}
    made = newsroom.call("GET", "keys/me", key=key)
    assert (made["role"], made["approve_below"], made["reject_above"]) == ("client", None, 0.1)
    press(page, "Escape")

    page.get_by_role("button", name="Change <b>forum</b>").click()
    page.get_by_label("Reject above").fill("0.98")
    press(page, "Enter")
    answer(page, "Save", "without a person")
    row = page.get_by_role("row", name="<b>forum</b>")
    expect(row).to_contain_text("0.98")
    page.get_by_role("button", name="Revoke <b>forum</b>").click()
    page.get_by_role("dialog").get_by_role("button", name="Revoke").click()
    expect(row).to_contain_text("Revoked")


def test_an_admin_sets_the_webhook_and_replays_a_failure(newsroom):
    page = newsroom.sign_in(newsroom.key("admin", "admin"), view="Settings")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        page.get_by_label("Address").fill(f"http://127.0.0.1:{deaf.getsockname()[1]}/hook")
        press(page, "Enter")
        expect(page.get_by_text("0 failing")).to_be_visible()
        (id_,) = newsroom.submit(GREY)
        newsroom.decide([id_], "approve")
        eventually(page, lambda: newsroom.call("GET", "queue/webhook")["failing"], 1)
        page.get_by_role("button", name="Refresh").click()
        page.get_by_role("row", name=id_).get_by_role("button", name="Send again").click()
        expect(page.get_by_text("Sending again: 1.")).to_be_visible()
        page.get_by_role("button", name="Remove").click()
        page.get_by_role("dialog").get_by_role("button", name="Remove").click()
        expect(page.get_by_label("Address")).to_have_value("")


def test_shortcuts_can_be_turned_off(newsroom):
    newsroom.submit(INSULT, HARMLESS)
    page = newsroom.sign_in(view="Settings")
    expect(page.get_by_role("button", name="New key")).to_have_count(0)
    page.get_by_label("Single-key shortcuts").uncheck()
    page.get_by_role("link", name="Queue").click()
    expect_current(page, INSULT)
    press(page, "a")
    expect_current(page, INSULT)
    page.get_by_role("button", name="Approve").click()
    expect_current(page, HARMLESS)
