from playwright.sync_api import expect

from tests.app.console.newsroom import answer, eventually, expect_current, press
from tests.tiny_filters import HARMLESS
from tests.wordpress import EDITOR


def test_an_admin_connects_wordpress_and_approves_a_comment_that_it_then_shows(newsroom, wordpress):
    site = f"blog-{newsroom.number}"
    newsroom.call("POST", "sites", {"name": site})
    wordpress.comment(HARMLESS)
    wordpress.php("update_option('comment_moderation', 0);")
    page = newsroom.sign_in(newsroom.key("admin", "admin", sites=[site]), view="Settings")
    panel = page.get_by_role("region", name="WordPress")

    panel.get_by_role("button", name="Connect WordPress").click()
    page.get_by_label("Home page").fill(wordpress.url)
    page.get_by_label("User with the role Editor").fill(EDITOR)
    page.get_by_label("Application password").fill("the one for signing in")
    answer(page, "Check and connect")
    expect(page.get_by_role("dialog")).to_contain_text("WordPress refuses the user or the password")
    page.get_by_label("Application password").fill(wordpress.password)
    answer(page, "Check and connect")
    expect(panel).to_contain_text("Comment must be manually approved")

    wordpress.php("update_option('comment_moderation', 1);")
    eventually(page, lambda: bool(newsroom.call("GET", "connector", site=site)["last_success_at"]), True)
    panel.get_by_role("button", name="Check again").click()
    expect(panel).not_to_contain_text("manually")
    expect(panel).to_contain_text("Last success")

    page.get_by_role("link", name="Queue").click()
    expect_current(page, HARMLESS)
    press(page, "a")
    eventually(page, lambda: HARMLESS in wordpress.page(), True)

    page.get_by_role("link", name="Settings").click()
    panel.get_by_role("button", name="Disconnect").click()
    answer(page, "Disconnect")
    expect(panel.get_by_role("button", name="Connect WordPress")).to_be_visible()
