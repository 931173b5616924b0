"""Several sites in the console: the picker, the policy and the keys' sites."""

import pytest
from playwright.sync_api import expect

from tests.app.console.newsroom import Newsroom, eventually, expect_current, press
from tests.servers import ADMIN_KEY, running_server
from tests.tiny_filters import GREY, HARMLESS, INSULT

OWNER = {"secret": ADMIN_KEY}


@pytest.fixture(scope="module")
def url(tmp_path_factory, tiny_filters):
    """Not the shared server, whose admins should go on seeing one site."""
    with running_server(tmp_path_factory.mktemp("sites"), filters_dir=tiny_filters) as server:
        yield server.url


@pytest.fixture
def publisher(url, new_page):
    with Newsroom(url, 1, new_page) as newsroom:
        yield newsroom


def test_a_moderator_works_two_sites_with_the_same_ids_as_one_queue_or_picks_one(publisher):
    for site, texts in {"sport": [INSULT, HARMLESS], "kultur": [GREY]}.items():
        publisher.call("POST", "sites", {"name": site})
        comments = [{"id": id, "text": text} for id, text in enumerate(texts)]
        publisher.call("POST", "queue/comments/batch", {"comments": comments}, site=site)
    publisher.call("PUT", "sites/kultur/policy", {"revision": 0, "ranking_filters": ["left"]})
    anna = publisher.call("POST", "keys", {"name": "anna", "role": "moderator", "sites": ["sport", "kultur"]})

    def statuses():
        return [
            publisher.call("GET", "queue/comments/0", site=site)["status"] for site in ("sport", "kultur")
        ]

    page = publisher.sign_in(anna)
    expect(page.locator(".queue-title")).to_contain_text("3")
    for _ in range(2):
        shown = page.locator(".subject").text_content()
        expect(page.locator(".case .badge.site")).to_have_text(
            f"Site: {'sport' if shown == INSULT else 'kultur'}"
        )
        press(page, "a")
        expect(page.locator(".subject")).not_to_have_text(shown)
    eventually(page, statuses, ["approved", "approved"])

    page.get_by_role("link", name="History").click()
    page.get_by_role("row").filter(has_text="kultur").filter(has_text=GREY).get_by_role("button").click()
    eventually(page, statuses, ["approved", "pending"])

    page.get_by_role("link", name="Statistics").click()
    page.get_by_role("button", name="sport").click()
    expect(page.get_by_role("row", name="anna").get_by_role("cell")).to_have_text(["1", "0"])
    page.get_by_role("link", name="Queue").click()
    expect_current(page, HARMLESS)
    expect(page.locator(".badge.site")).to_have_count(0)
    page.get_by_role("combobox", name="Site").select_option("kultur")
    expect_current(page, GREY)
    eventually(page, lambda: publisher.call("GET", "queue/backlog", site="sport")["claimed"], 0)


def test_an_admin_adds_a_site_sets_its_policy_and_gives_it_a_key(publisher):
    def policy():
        return publisher.call("GET", "sites/lokal/policy")

    page = publisher.sign_in(OWNER, view="Settings")
    page.get_by_role("button", name="New site").click()
    page.get_by_role("dialog").get_by_label("Name").fill("lokal")
    press(page, "Enter")
    panel = page.get_by_role("region", name="Policy of lokal")
    panel.get_by_label("Seconds that a claim lasts").fill("90,5")
    publisher.call("PUT", "sites/lokal/policy", {"revision": 0, "moderators_see_counts": False})
    press(page, "Enter")
    expect(panel.get_by_role("alert")).to_contain_text("someone else changed")
    expect(panel.get_by_role("row", name="Moderators see")).to_contain_text("GRAUZONE_ADMIN_KEY")

    panel.get_by_label("Seconds that a claim lasts").fill("90,5")
    panel.get_by_label("Right").uncheck()
    panel.get_by_label("Days that decided").fill("30")
    press(page, "Enter")
    expect(page.get_by_role("dialog")).to_contain_text("more than 30 days ago")
    assert policy()["revision"] == 1
    page.get_by_role("button", name="Save and erase").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert (
        policy().items()
        >= {
            "revision": 2,
            "ranking_filters": ["neutral", "left"],
            "claim_seconds": 90.5,
            "retention_days": 30,
            "moderators_see_counts": False,
        }.items()
    )

    page.get_by_role("button", name="New key").click()
    page.get_by_role("dialog").get_by_label("Name").fill("ben")
    press(page, "Enter")
    ben = {"secret": page.get_by_role("textbox", name="Key", exact=True).input_value()}
    assert publisher.call("GET", "keys/me", key=ben)["sites"] == ["lokal"]
    alone = publisher.sign_in(ben)
    expect(alone.get_by_role("button", name="Sign out")).to_be_visible()
    expect(alone.get_by_role("combobox", name="Site")).to_have_count(0)
    press(page, "Escape")
    page.get_by_role("button", name="Change ben").click()
    page.get_by_role("dialog").get_by_label("default", exact=True).check()
    press(page, "Enter")
    expect(page.get_by_role("row", name="ben")).to_contain_text("default, lokal")
