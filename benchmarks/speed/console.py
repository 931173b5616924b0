"""The row on the console: how long a moderator waits for each view, in Chromium."""

import statistics
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, islice
from typing import TYPE_CHECKING

import httpx

from app.limits import MAX_BATCH_SIZE
from benchmarks.speed.bench import Bench, Result, within
from benchmarks.speed.comments import TWEET
from tests.servers import ADMIN_KEY, TIMEOUT

if TYPE_CHECKING:
    from playwright.sync_api import Page

_COMMENTS = 10_000
_DECIDED_OF_A_BATCH = 200
_VISITS = 6
_PATIENCE = 1
# For each view's address, what it shows one after the other, and the element that says so.
_VIEWS = {
    "compare": {"Compare, scores": ".opinion", "Compare, force plots": ".plots"},
    "queue": {"Queue, the first comment": ".subject", "Queue, its author's record": ".record"},
    "queue?mode=list": {"Queue, the list": ".comment-list li"},
    "history": {"History": ".log"},
    "statistics": {"Statistics": ".histogram"},
    "filters": {"Filters": ".filter-cards"},
    "settings": {"Settings": ".records"},
}
# By the page's own clock, which starts with the navigation.
_SECONDS_UNTIL_SHOWN = """([selectors, timeout]) => Promise.all(selectors.map(async (selector) => {
  while (!document.querySelector(selector)) {
    if (performance.now() > 1000 * timeout) throw new Error(`No ${selector} in: ${document.body.innerText}`);
    await new Promise(requestAnimationFrame);
  }
  return performance.now() / 1000;
}))"""


def console(bench: Bench) -> Iterator[Result]:
    """Each visit loads the whole page. The first pays for what the worker has yet to load."""
    from tests.app.console.browsers import WIDE, running_chromium

    with bench.grauzone() as server, running_chromium() as browser:
        key = _fill_queue(server.url, bench.comments[TWEET])
        page = browser.new_page(viewport=WIDE)
        # A sign-in link leads to the desk, whose explanations would warm the worker up.
        page.goto(f"{server.url}/healthz")
        page.evaluate("(key) => sessionStorage.setItem('grauzone.key', key)", key)
        for address, parts in _VIEWS.items():
            visits = [_visit(page, f"{server.url}/#/{address}", parts) for _ in range(_VISITS)]
            for name, (first, *later) in zip(parts, zip(*visits, strict=True), strict=True):
                what = f"console, {name}: median after a first visit of {first:.2g} s"
                yield within(what, statistics.median(later), _PATIENCE, "s")


def _visit(page: "Page", url: str, parts: Mapping[str, str]) -> list[float]:
    page.goto("about:blank")
    page.goto(url, wait_until="commit")
    seconds: list[float] = page.evaluate(_SECONDS_UNTIL_SHOWN, [list(parts.values()), TIMEOUT])
    return seconds


def _fill_queue(url: str, texts: Sequence[str]) -> str:
    """Submit the comments, decide some, and return a key that may see every view."""
    comments = (
        {"id": number, "text": text, "author": f"reader-{number % 500}", "thread": f"article-{number % 30}"}
        for number, text in zip(range(_COMMENTS), cycle(texts))
    )
    headers = {"Authorization": f"Bearer {ADMIN_KEY}"}
    with httpx.Client(base_url=url, headers=headers, timeout=TIMEOUT, trust_env=False) as client:
        actions = cycle(("approve", "reject"))
        while batch := list(islice(comments, MAX_BATCH_SIZE)):
            client.post("queue/comments/batch", json={"comments": batch}).raise_for_status()
            seen = [{"id": comment["id"], "revision": 1} for comment in batch[:_DECIDED_OF_A_BATCH]]
            decision = {"action": next(actions), "comments": seen}
            client.post("queue/decisions", json=decision).raise_for_status()
        made = client.post("keys", json={"name": "moderation", "role": "admin"}).raise_for_status()
    return str(made.json()["secret"])
