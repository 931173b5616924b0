"""`grauzone serve --demo` with the shipped filters, and every view of it under axe-core."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from app.filters.classification import classify
from tests.app.console.browsers import NARROW, WIDE
from tests.app.console.newsroom import press
from tests.servers import running_server

READY = {
    "compare": ".plots",
    "history": "table",
    "statistics": ".histogram",
    "learning": "table",
    "filters": ".stance",
    "settings": ".records",
    "queue": ".surroundings section",
}


@pytest.fixture(scope="module")
def link(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("demo"), "--demo") as server:
        yield server.wait_for_log(r"http://\S+#key=\S+")[0]


def test_the_link_leads_straight_to_moderating(link, new_page):
    page = new_page()
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(link)
    waiting = int(page.get_by_text(re.compile(r"^\d+ pending")).text_content().split()[0])
    expect(page.locator(".subject mark").first).to_be_visible()
    press(page, "r", "1")
    expect(page.get_by_text(f"{waiting - 1} pending")).to_be_visible()
    assert all(url.startswith(link.partition("#")[0]) for url in requested)


def test_an_example_is_shown_under_every_shipped_filter(link, new_page, catalogue):
    page = new_page()
    page.goto(link.partition("#")[0])
    page.get_by_role("button", name="Obvious abuse").click()
    expect(page.locator(".plot")).to_have_count(len(catalogue.names))
    text = page.get_by_role("textbox").input_value()
    for name in catalogue.names:
        [[result]] = classify([catalogue.get(name)], [text])
        card = page.get_by_role("region", name=name)
        expect(card.locator(".comment-text")).to_have_text(text)
        expect(card.get_by_role("listitem")).to_have_count(len(result.categories) + len(result.votes))


def test_the_lower_slider_shows_what_would_have_been_approved(link, new_page):
    page = new_page()
    page.goto(link)
    with page.expect_response("**/thresholds?*") as answer:
        page.get_by_role("link", name="Statistics").click()
    step = answer.value.json()["steps"][70]
    page.get_by_label("Approve below").fill("70")
    expect(page.locator(".tile", has_text="Would have been approved").get_by_role("definition")).to_have_text(
        [str(step["approved"]), f"{step['approved_wrongly']} of them wrongly"]
    )


@pytest.mark.parametrize(
    ("locale", "color_scheme", "viewport"), [("en-GB", "light", WIDE), ("de-DE", "dark", NARROW)]
)
def test_every_view_fits_the_screen_and_passes_axe(link, new_page, locale, color_scheme, viewport):
    page = new_page(locale=locale, color_scheme=color_scheme, viewport=viewport)
    axe = Axe()

    def check(ready):
        expect(page.locator(ready).first).to_be_visible()
        page.locator("details:not(.tools)").evaluate_all(
            "all => all.forEach((details) => (details.open = true))"
        )
        results = axe.run(page)
        assert results.violations_count == 0, results.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]
        assert not {"undefined", "null", "NaN", "false"} & set(page.locator("body").inner_text().split())

    page.goto(link)
    for view, ready in READY.items():
        page.locator(f"nav a[href='#/{view}']").click()
        check(ready)
        if view == "filters":
            page.get_by_role("region").first.get_by_role("link").click()
            expect(page.locator(".readme table").first).to_be_visible()
            assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]
    press(page, "b", "r")
    check("dialog")
    press(page, "Escape", "l")
    check(".comment-list li")
    page.locator(".account button").click()
    check("[type=password]")
