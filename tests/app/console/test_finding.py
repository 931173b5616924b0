"""Finding a comment, reading it, and coming back to where one was."""

from playwright.sync_api import expect

from tests.app.console.browsers import SMALL_PHONE
from tests.app.console.newsroom import eventually, expect_current, press
from tests.servers import ADMIN_KEY
from tests.tiny_filters import GREY, HARMLESS, INSULT

# No other test has it, since the copy of an erased comment is no longer taken as a parent.
WORST = "So ein Idiot, ein Idiot, ein Idiot."


def test_neither_a_parent_nor_blank_lines_hide_a_comment_and_blurring_misses_nothing(newsroom):
    (id_,) = newsroom.submit(WORST, parent_text="Das sehe ich anders. " * 14)
    newsroom.edit(id_, "Na ja." + "\n \u200b" * 40 + GREY)
    newsroom.submit(HARMLESS, parent_text=WORST)
    page = newsroom.sign_in(viewport=SMALL_PHONE)
    end = page.locator(".subject mark", has_text="Gutmenschen").bounding_box()
    assert 0 < end["y"] < page.locator(".actions").bounding_box()["y"] - end["height"]

    press(page, "b")
    expect(page.locator(".blurred")).to_have_text([WORST])
    expect(page.get_by_role("complementary").locator(".blurred")).to_have_count(1)
    press(page, "j")
    expect(page.locator(".parent .blurred")).to_have_text(WORST)


def test_searching_by_id_author_or_thread_and_coming_back(newsroom):
    newsroom.submit(*(f"Kommentar {number}." for number in range(60)), author="kim", thread="derby")
    (decided,) = newsroom.submit(INSULT, author="lou", thread="haushalt")
    newsroom.decide([decided], "reject")
    page = newsroom.sign_in(address="queue?mode=list")
    page.get_by_label("Select all shown").check()
    expect(page.locator(".list-bar")).to_contain_text("50 of 50 selected · 60 match")
    page.get_by_label("Select all shown").uncheck()
    page.get_by_role("button", name="Show more").click()
    row = page.get_by_role("listitem").filter(has_text="Kommentar 57.")
    row.get_by_role("checkbox").check()
    row.get_by_role("link", name="Open").click()
    expect_current(page, "Kommentar 57.")
    page.reload()
    expect_current(page, "Kommentar 57.")
    page.go_back()
    expect(row.get_by_role("checkbox")).to_be_checked()
    expect(row).to_be_in_viewport()

    search, texts = page.get_by_role("searchbox"), page.locator(".comment-list .comment-text")
    for field, sought in (("comment", decided), ("author", "lou"), ("thread", "haushalt")):
        page.get_by_label("Look in").select_option(field)
        search.fill(sought)
        press(page, "Enter")
        eventually(page, lambda field=field, sought=sought: f"{field}={sought}" in page.url, True)
        expect(texts).to_have_text([INSULT])


def test_a_refusal_stands_beside_its_field_in_the_consoles_language(newsroom):
    taken = newsroom.key("forum")["name"]
    page = newsroom.sign_in({"secret": ADMIN_KEY}, address="settings", locale="de-DE")
    page.get_by_role("button", name="Neuer Schlüssel").click()
    name = page.get_by_role("dialog").get_by_label("Name")
    for typed, objection in (
        ("", "Das darf nicht leer"),
        (taken, "ist vergeben"),
        (" ", "Das darf nicht leer"),
    ):
        name.fill(typed)
        press(page, "Enter")
        expect(page.locator("label:has([name=name][aria-invalid])")).to_contain_text(objection)
