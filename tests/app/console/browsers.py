"""The Chromium on PATH, driven by Playwright."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, ViewportSize, sync_playwright

# The shell comes first: the others draw a whole window around each page, which costs more than most tests.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, _PROGRAMS)), None)
WIDE: ViewportSize = {"width": 1280, "height": 900}
_LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
NARROW: ViewportSize = {"width": 320, "height": 640}
SMALL_PHONE: ViewportSize = {"width": 360, "height": 640}


@contextmanager
def running_chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic", _LOOPBACK_ONLY]
        )
        yield browser
        browser.close()
