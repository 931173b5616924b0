import os
import subprocess
from datetime import UTC, datetime

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.app.console.newsroom import Newsroom, answer, eventually, expect_current, press
from tests.servers import GRAUZONE, as_variables, default_settings, running_server
from tests.sites import NOTICE
from tests.tiny_filters import GREY, HARMLESS


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.path().read_text()


def test_answering_a_notice_and_an_appeal_at_the_desk(newsroom):
    appealed, noticed = newsroom.submit(GREY, HARMLESS)
    colleague = newsroom.key("anna")
    newsroom.decide([appealed], "reject", colleague)
    newsroom.decide([noticed], "approve", colleague)
    newsroom.call("POST", f"queue/comments/{appealed}/appeals", {"text": "Das war <b>Ironie</b>."})
    newsroom.call("POST", f"queue/comments/{noticed}/notices", NOTICE)
    page = newsroom.sign_in()
    card = page.get_by_role("article")

    expect_current(page, HARMLESS)
    expect(page.get_by_role("link", name="1 appeal")).to_be_visible()
    expect(card).to_contain_text(NOTICE["explanation"])
    page.get_by_role("button", name="Put on legal hold").click()
    page.get_by_label("file number").fill("Az. 7/27")
    answer(page, "Put on legal hold")
    expect(page.get_by_role("button", name="Lift the hold")).to_be_visible()
    assert "Az. 7/27" in downloaded(page, "Dossier")
    assert not Axe().run(page).response["violations"]
    page.get_by_role("button", name="Lift the hold").click()
    answer(page, "Lift the hold")
    expect(page.get_by_role("button", name="Put on legal hold")).to_be_visible()
    press(page, "a")

    expect_current(page, GREY)
    expect(card).to_contain_text(f"Rejected by {colleague['name']}")
    expect(card).to_contain_text("Das war <b>Ironie</b>.")
    press(page, "r")
    page.get_by_label("Private note").fill("Grenzfall")
    page.get_by_label("Nicht zum Thema").check()
    answer(page, "Reject")

    expect(page.get_by_text("Nothing is waiting for you.").first).to_be_visible()
    eventually(page, lambda: newsroom.comment(appealed)["under_review"], False)
    first, second = (newsroom.call("GET", "queue/context", id=id_) for id_ in (noticed, appealed))
    assert first["notices"][0]["answer"]["outcome"] == "kept"
    assert second["appeals"][0]["answer"]["outcome"] == "confirmed"
    assert (second["private_notes"][0]["text"], second["log"][-1]["house_rule"]) == (
        "Grenzfall",
        "Nicht zum Thema",
    )


def test_a_new_house_rule_reaches_the_dialog_the_statistics_and_the_report(newsroom):
    site = f"rules-{newsroom.number}"
    newsroom.call("POST", "sites", {"name": site})
    admin = newsroom.key("chefin", "admin", sites=[site])
    newsroom.call("POST", "queue/comments", {"id": "1", "text": GREY}, admin)
    page = newsroom.sign_in(admin, "Settings")

    page.get_by_role("button", name="Add a rule").click()
    added = page.locator(".house-rules > li").last
    for label, value in (("Name", "Gerücht"), ("Rule or law", "Regel 7"), ("Text for", "Bitte mit Quelle.")):
        added.get_by_role("textbox", name=label).fill(value)
    page.get_by_role("button", name="Save the policy").click()
    expect(page.get_by_text("Latest changes")).to_be_visible()
    page.get_by_role("navigation").get_by_role("link", name="Queue").click()
    expect_current(page, GREY)
    press(page, "r", "7")
    page.get_by_role("navigation").get_by_role("link", name="Statistics").click()

    expect(page.get_by_role("row", name="House rule Gerücht")).to_contain_text("0 (0%)")
    assert "Bitte mit Quelle." in newsroom.call("GET", "queue/statement", key=admin, id="1")["text"]
    page.get_by_role("combobox", name="Year").select_option(str(datetime.now(UTC).year))
    assert "Regelverstoß: Gerücht" in downloaded(page, "Download CSV")


def test_an_imported_rejection_is_not_put_down_to_the_command_line(new_page, tiny_filters, tmp_path):
    file = tmp_path / "past.csv"
    file.write_text(f'id,text,decision\nold,"{GREY}",rejected\n', "utf-8")
    settings = default_settings(tmp_path) | {"filters_dir": tiny_filters}
    # Not in this process, whose event loop Playwright occupies.
    subprocess.run(
        [*GRAUZONE, "import", file, "--decisions"], env=os.environ | as_variables(settings), check=True
    )
    with running_server(tmp_path, **settings) as server, Newsroom(server.url, 1, new_page) as newsroom:
        newsroom.call("POST", "queue/comments/old/appeals", {"text": "Das war Ironie."})

        card = newsroom.sign_in().get_by_role("article")

        expect(card).to_contain_text("Rejected by moderators before the import")
