import math

import pytest
from playwright.sync_api import expect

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


def test_says_when_the_floor_holds(page):
    def with_a_floor(route):
        """The tiny filters have none."""
        comparison = route.fetch().json()
        route.fulfill(json=comparison | {"results": [r | {"obvious": True} for r in comparison["results"]]})

    compare(page, INSULT)
    expect(page.get_by_role("main")).to_contain_text("All find this comment offensive.")
    page.route("**/compare", with_a_floor)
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


def test_works_under_a_proxys_path_prefix(newsroom):
    def proxy(route):
        if "/tools/grauzone/" in route.request.url:
            route.fulfill(response=route.fetch(url=route.request.url.replace("/tools/grauzone", "")))
        else:
            route.abort()

    page = newsroom.new_page()
    page.route("**", proxy)
    page.goto(f"{newsroom.url}/tools/grauzone/")
    expect(page.locator(".plots")).to_be_visible()


def test_speaks_the_browsers_language(newsroom):
    for locale, language, title in (("de-AT", "de", "Drei Filter"), ("fr-FR", "en", "Three filters")):
        page = newsroom.new_page(locale=locale)
        page.goto(newsroom.url)
        expect(page.get_by_role("heading", level=1)).to_contain_text(title)
        expect(page.locator("html")).to_have_attribute("lang", language)
