from playwright.sync_api import expect

from tests.servers import ADMIN_KEY


def test_the_api_docs_take_a_key_and_ask_no_other_host(shared_server, new_page):
    url, _ = shared_server
    page, foreign = new_page(), []
    page.route(
        lambda address: not address.startswith(url),
        lambda route: (foreign.append(route.request.url), route.abort()),
    )

    page.goto(f"{url}/docs#/keys/who_am_i")
    page.get_by_role("button", name="Authorize", exact=True).click()
    page.locator("#auth-bearer-value").fill(ADMIN_KEY)
    page.locator("#auth-bearer-value").press("Enter")
    page.get_by_role("button", name="Close", exact=True).first.click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()

    expect(page.locator(".live-responses-table")).to_contain_text("GRAUZONE_ADMIN_KEY")
    assert foreign == []
