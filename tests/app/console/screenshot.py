"""Makes docs/images/compare.png, and fails if an example does not show what its button says."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from tests.app.console.browsers import WIDE, running_chromium
from tests.docs import ROOT
from tests.servers import TIMEOUT, running_server

CLAIMS = {
    "Harmless": "None finds this comment offensive.",
    "Obvious abuse": "The floor holds.",
    "Grey, from the left": "accepted by Left.",
    "Grey, from the right": "accepted by Right.",
}


def main():
    with (
        TemporaryDirectory() as folder,
        running_server(Path(folder)) as server,
        running_chromium() as browser,
    ):
        page = browser.new_page(locale="en-GB", viewport=WIDE, device_scale_factor=1.5)
        page.goto(server.url)
        untrue = []
        for example, claim in CLAIMS.items():
            page.get_by_role("button", name=example).click()
            expect(page.locator(".results[aria-busy]")).to_have_count(0, timeout=TIMEOUT * 1000)
            if claim not in page.locator(".results").text_content():
                untrue.append(example)
        page.screenshot(path=ROOT / "docs/images/compare.png", full_page=True)
    if untrue:
        raise SystemExit(f"Choose other texts in app/console/static/compare/examples.js for {untrue}.")


if __name__ == "__main__":
    main()
