"""Signals in the console: on the card, in the rules and in the statistics."""

from playwright.sync_api import expect

from tests.app.console.newsroom import eventually, press
from tests.tiny_filters import HARMLESS

OFFER = (
    "💰 Mit dieser Methode habe ich in einer Woche viel Geld verdient,\n\n\n\n\nalles steht auf geldsegen.de"
)


def test_a_moderator_sees_the_signals_marks_the_author_and_rejects_all_copies(newsroom):
    author = f"kim-{newsroom.number}"
    copies = newsroom.submit(OFFER, f"{OFFER} Toll!", f"{OFFER} 030 23125123", author=author)
    others = newsroom.submit(HARMLESS)
    page = newsroom.sign_in()
    page.locator("select[name=signal]").select_option("personal_data")

    expect(page.locator(".subject .signal")).to_have_text(["geldsegen.de", "030 23125123"])
    expect(page.locator(".case .signals")).to_contain_text("Phone number")
    page.get_by_role("button", name="Mark the author").click()
    page.get_by_role("dialog").get_by_label("Reason").fill("<b>Werbung</b>")
    page.get_by_role("dialog").get_by_role("button", name="Save").click()
    expect(page.locator(".surroundings")).to_contain_text("Watched <b>Werbung</b>")

    page.get_by_role("button", name="Reject all copies").click()
    expect(page.get_by_role("dialog")).to_contain_text("3 comments")
    press(page, "1")
    newsroom.expect_statuses(page, copies + others, "rejected", "rejected", "rejected", "pending")

    page.get_by_role("link", name="Statistics").click()
    expect(page.get_by_role("row", name="Link 3")).to_contain_text("100%")
    page.get_by_role("link", name="Settings").click()
    page.get_by_role("button", name="Remove the mark").click()
    expect(page.get_by_text("Nobody is marked.")).to_be_visible()


def test_a_platforms_html_is_shown_as_plain_text_with_the_marks_in_place(newsroom):
    link = '<a href="https://geldsegen.de/?a=1&amp;b=2" rel="nofollow ugc">hier</a>'
    newsroom.submit(f"<p>😀 M&uuml;ller &amp; S&#246;hne, du <b>Idiot</b>: {link}</p>")
    page = newsroom.sign_in()

    target = "https://geldsegen.de/?a=1&b=2"
    expect(page.locator(".subject")).to_have_text(f"😀 Müller & Söhne, du Idiot: [{target}] hier")
    expect(page.locator(".subject .signal")).to_have_text([target])
    expect(page.locator(".subject mark")).to_have_text(["Idiot"])

    changed = {
        "<blockquote>Zitat</blockquote>Nein<br />\ndoch": "„Zitat“\nNein\ndoch",
        "&lt;b&gt;3 &#x3c; 5&lt;/b&gt; &amp;amp;": "<b>3 < 5</b> &amp;",
    }
    as_typed = ["<i>diot", '<abbr title="Depp">du</abbr>', "<!-- Depp -->", "&#8238; &#9999999; &depp;"]
    shown = page.evaluate(
        """async (texts) => {
            const { markedText } = await import("./console/parts/marks.js");
            return texts.map((text) => markedText(text).textContent);
        }""",
        [*changed, *as_typed],
    )
    assert shown == [*changed.values(), *as_typed]


def test_an_admin_sees_what_a_rule_would_have_done_before_it_is_saved(newsroom):
    def lists():
        return newsroom.call("GET", "sites/default/policy")["rules"]["word_lists"]

    newsroom.decide(newsroom.submit("Tolles Zwetschgenwetter heute", created_at=None), "approve")
    page = newsroom.sign_in(newsroom.key("chief", "admin"), "Settings")
    page.get_by_role("button", name="Add a word list").click()
    page.get_by_label("Name of the list").fill("Obst")
    page.get_by_label("If it matches").select_option("reject")
    save = page.locator("form:has(.rules)").get_by_role("button", name="Save")

    page.get_by_label("Words or phrases").fill("zwetschge(n|r).*")
    save.click()
    expect(page.locator(".word-list .objection")).to_contain_text("zwetschge(n|r).*")
    page.get_by_label("Words or phrases").fill("zwetschge*\n\nmirabelle")
    save.click()

    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("1 rejected instead of let through")
    expect(dialog).to_contain_text("The team approved 1")
    expect(dialog.locator(".signal")).to_have_text("Zwetschgenwetter")
    assert lists() == {}
    dialog.get_by_role("button", name="Save").click()
    eventually(page, lists, {"Obst": {"action": "reject", "entries": ["zwetschge*", "mirabelle"]}})
    revision = newsroom.call("GET", "sites/default/policy")["revision"]
    newsroom.call("PUT", "sites/default/policy", {"revision": revision, "rules": {}})
