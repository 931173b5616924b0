import math

import pytest
from playwright.sync_api import expect

from tests.app.console.newsroom import held_back
from tests.servers import ADMIN_KEY
from tests.tiny_filters import GREY, HARMLESS, INSULT


@pytest.fixture
def page(newsroom):
    page = newsroom.new_page(intercepting=True)
    page.goto(newsroom.url)
    return page


def compare(page, text):
    page.get_by_role("textbox").fill(text)
    expect(page.locator(".results[aria-busy]")).to_have_count(0)


def card(page, name):
    return page.get_by_role("region", name=name, exact=True)


def test_says_in_words_where_the_filters_agree_and_part(newsroom, page):
    compare(page, GREY)
    expect(page.get_by_role("main")).to_contain_text(
        "In the grey zone. Flagged by Neutral and Left, accepted by Right."
    )
    for result in newsroom.call("POST", "compare", {"text": GREY})["results"]:
        shown = card(page, result["filter"].title())
        expect(shown.locator(".figure")).to_have_text(f"Score {math.floor(result['score'] * 100) / 100:.2f}")
        expect(shown.locator(".badge")).to_have_text("Offensive" if result["offensive"] else "Not offensive")
    compare(page, HARMLESS)
    expect(page.get_by_role("main")).to_contain_text("None finds this comment offensive.")
    compare(page, "This is not a German comment, and the filters should say so.")
    expect(page.get_by_role("main")).to_contain_text("This does not look like German.")
    expect(page.locator(".results .good")).to_have_count(0)


def test_says_when_the_floor_holds(page):
    def with_a_floor(route):
        """The tiny filters have none."""
        route.fulfill(json=route.fetch().json() | {"obvious": True})

    compare(page, INSULT)
    expect(page.get_by_role("main")).to_contain_text("All find this comment offensive.")
    page.route("**/classify", with_a_floor)
    compare(page, f"{INSULT}!")
    expect(page.get_by_role("main")).to_contain_text("The floor holds.")


def test_the_force_plot_draws_each_attribution_to_scale(newsroom, page):
    compare(page, INSULT)
    explanation = newsroom.call("POST", "explain", {"text": INSULT, "filter": "neutral"})
    zero, *_, one = (tick.bounding_box() for tick in page.locator(".axis > span").all())
    origin, unit = zero["x"] + zero["width"] / 2, one["x"] + one["width"] / 2 - zero["x"] - zero["width"] / 2
    edge = explanation["score"]
    for word in ("Idiot", "Klappe"):
        (value,) = (token["value"] for token in explanation["tokens"] if token["text"] == word)
        box = page.locator(".plot").first.locator(".force.raises", has_text=word).bounding_box()
        assert box["width"] == pytest.approx(value * unit, abs=2)
        assert box["x"] + box["width"] == pytest.approx(origin + edge * unit, abs=2)
        edge -= value


def test_marks_land_on_their_words(page):
    for before in (
        "😀👨‍👩‍👧‍👦🇩🇪 ",
        "שלום עולם ",
        "مرحبا \u202e ",
        "Cafe\u0301\n\n𝔘𝔫𝔦 ",
        "<img src=x onerror=alert(1)> ",
    ):
        text = f"{before}Idiot {before}Gutmenschen"
        compare(page, text)
        shown = card(page, "Neutral").locator(".comment-text")
        assert shown.text_content() == text
        assert shown.locator("*").all_text_contents() == ["Idiot", "Gutmenschen"]


def test_a_mark_never_cuts_an_emoji_apart(page):
    tokens = [{"start": start, "end": start + 1, "value": 0.015} for start in (2, 4, 6)]
    marks = page.evaluate(
        """async ([text, tokens]) => {
            const { markedText } = await import("./console/parts/marks.js");
            return [...markedText(text, tokens).children].map((mark) => mark.textContent);
        }""",
        ["a 👨‍👩‍👧 b", tokens],
    )
    assert marks == ["👨‍👩‍👧"]


def test_a_refused_text_names_the_limit_and_shows_no_old_scores(page):
    compare(page, GREY)
    compare(page, "a" * 20_001)
    expect(page.get_by_role("alert")).to_contain_text("At most 20,000 characters.")
    expect(card(page, "Neutral")).to_have_count(0)


def test_asks_for_a_key_where_scoring_needs_one(newsroom):
    page = newsroom.new_page(extra_http_headers={"X-Forwarded-For": "192.0.2.1"})
    page.goto(newsroom.url)
    expect(page.get_by_role("main")).to_contain_text("This server needs a key for that.")


def test_no_verdict_stands_under_another_text_and_typing_replaces_the_example(page):
    expect(card(page, "Neutral").locator(".badge")).to_be_visible()
    page.get_by_role("textbox").click()
    with held_back(page, "**/classify"):
        page.keyboard.type("Idiot")
        expect(page.locator(".results .callout")).to_have_text("Scoring…")
        expect(page.locator(".opinion .badge:visible")).to_have_count(0)
    expect(page.get_by_role("main")).to_contain_text("All find this comment offensive.")
    page.reload()
    expect(page.get_by_role("textbox")).to_have_value("Idiot")


def test_marks_every_passage_under_a_sites_own_filter_while_another_fails(
    start_server, word_filters, new_page
):
    page = new_page()
    page.route(
        "**/classify",
        lambda route: route.fulfill(status=500) if "left" in route.request.post_data else route.continue_(),
    )
    page.goto(start_server(filters_dir=word_filters).url + f"/#key={ADMIN_KEY}")
    page.get_by_role("link", name="Compare").click()
    page.get_by_label("mild").check()
    calm = "Das sehe ich ganz anders als Sie. " * 30
    compare(page, f"{calm}Du bist ein Idiot. {calm}Raus mit dem Pack.")
    expect(card(page, "Left").get_by_role("alert")).to_contain_text("The server failed.")
    expect(page.get_by_role("main")).to_contain_text("Not all three filters answered.")
    marks = card(page, "mild").locator("mark")
    expect(marks).to_have_text(["Idiot", "Pack"])
    expect(marks.first).to_be_in_viewport()
    expect(marks.last).not_to_be_in_viewport()
    card(page, "mild").get_by_role("button", name="Next marked words").click()
    expect(marks.last).to_be_in_viewport()


def test_speaks_the_browsers_language(newsroom):
    for locale, language, title in (("de-AT", "de", "Drei Filter"), ("fr-FR", "en", "Three filters")):
        page = newsroom.new_page(locale=locale)
        page.goto(newsroom.url)
        expect(page.get_by_role("heading", level=1)).to_contain_text(title)
        expect(page.locator("html")).to_have_attribute("lang", language)
