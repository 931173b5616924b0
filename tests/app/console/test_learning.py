"""The Learning view against a server that really trains, and a spot check in the queue."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.app.console.newsroom import Newsroom, expect_current, press
from tests.app.console.newsroom import eventually as newsroom_eventually
from tests.sites import Site, eventually
from tests.teams import PLAIN, moderate


def test_an_admin_turns_learning_on_sets_a_threshold_and_a_spot_check_comes_back(start_server, new_page):
    server = start_server(spot_check_share=1)
    with Newsroom(server.url, 1, new_page) as newsroom:
        site = Site(newsroom)
        moderate(site, 150)
        page = newsroom.sign_in(newsroom.key("chefin", "admin"), "Queue")
        expect(page.locator("select[name=filter]")).to_have_value("neutral")
        page.get_by_role("navigation").get_by_role("link", name="Learning").click()
        page.get_by_role("button", name="Turn learning on").click()
        eventually(lambda: site.admin.get("/queue/learning")["active"])

        savings = page.get_by_role("region", name="How much work can be saved?")
        expect(savings.get_by_text("Too little data").first).to_be_visible()
        savings.get_by_role("combobox").select_option("0.1")
        savings.get_by_role("row", name="Learned").get_by_role("button", name="Set for platform").click()
        expect(savings.get_by_text("platform keeps to 10% under each new version")).to_be_visible()
        expect(page.get_by_role("region", name="Versions").get_by_text("In use")).to_be_visible()
        assert not (found := Axe().run(page)).violations_count, found.generate_report()
        page.get_by_role("button", name="Words").click()
        expect(page.get_by_role("dialog").get_by_text("Gutscheine")).to_be_visible()
        page.get_by_role("button", name="Close").click()
        page.get_by_role("button", name="Offer it in the queue").click()
        expect(page.get_by_text("cannot order the queue by it")).to_have_count(0)

        assert site.platform.submit("new", PLAIN)["status"] == "approved"
        page.get_by_role("navigation").get_by_role("link", name="Queue").click()
        expect_current(page, PLAIN)
        expect(page.get_by_text("This was approved automatically")).to_be_visible()
        expect(page.locator("select[name=filter]")).to_have_value("learned.default")
        page.get_by_role("link", name="1 spot check").click()
        expect(page.locator("select[name=signal]")).to_have_value("spot_check")
        expect_current(page, PLAIN)
        press(page, "a")
        newsroom_eventually(page, lambda: newsroom.comment("new")["decision"]["automatic"], False)
