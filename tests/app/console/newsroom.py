"""The comment system and the moderators of one test, on a server that the tests share."""

import time
from contextlib import contextmanager

import httpx
from playwright.sync_api import expect

from app.console.demo import sign_in_link
from tests.servers import ADMIN_KEY, TIMEOUT

LONG_ENOUGH_TO_SEE = 400
PAST_RENEWAL = "00:30"
DECISIONS = "**/queue/decisions?*"


class Newsroom(httpx.Client):
    """Calls the API as an admin. Ids and names get the test's number, since neither can be used twice."""

    def __init__(self, url, number, new_page):
        headers = {"Authorization": f"Bearer {ADMIN_KEY}"}
        super().__init__(base_url=url, headers=headers, timeout=TIMEOUT, trust_env=False)
        self.url, self.number, self.new_page = url, number, new_page

    def call(self, method, path, body=None, key=None, **query):
        headers = {"Authorization": f"Bearer {key['secret']}"} if key else {}
        response = self.request(method, path, json=body, params=query, headers=headers)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def submit(self, *texts, **fields):
        """The comments' ids. Of equal scores, the first comes first."""
        comments = [
            {
                "id": f"{self.number}-{time.monotonic_ns()}",
                "text": text,
                "created_at": f"2024-01-01T{at // 60:02}:{at % 60:02}:00Z",
            }
            | fields
            for at, text in enumerate(texts)
        ]
        self.call("POST", "queue/comments/batch", {"comments": comments})
        return [comment["id"] for comment in comments]

    def edit(self, id_, text):
        self.call("POST", "queue/comments", {"id": id_, "text": text})

    def decide(self, ids, action, key=None):
        comments = [{"id": id_, "revision": self.comment(id_)["revision"]} for id_ in ids]
        assert not self.call("POST", "queue/decisions", {"action": action, "comments": comments}, key)[
            "skipped"
        ]

    def comment(self, id_):
        return self.call("GET", "queue/context", id=id_)["comment"]

    def log(self, id_):
        return [entry["action"] for entry in reversed(self.call("GET", "queue/log", comment=id_)["entries"])]

    def key(self, name, role="moderator", **options):
        return self.call("POST", "keys", {"name": f"{name}-{self.number}", "role": role} | options)

    def sign_in(self, key=None, view=None, address=None, url=None, **options):
        page = self.new_page(**options)
        page.clock.install()
        secret = (key or self.key("moderation"))["secret"]
        if address:
            page.add_init_script(f"sessionStorage.setItem('grauzone.key', {secret!r})")
        url = url or self.url
        page.goto(f"{url}/#/{address}" if address else sign_in_link(url, secret))
        if view:
            page.get_by_role("navigation").get_by_role("link", name=view).click()
        return page

    def expect_statuses(self, page, ids, *statuses):
        eventually(page, lambda: [self.comment(id_)["status"] for id_ in ids], list(statuses))

    def erase_comments(self):
        while left := self.call("GET", "queue", status="all", limit=1)["comments"]:
            field = "author" if left[0]["author"] else "id"
            self.call("POST", "queue/erasures", {field: left[0][field]})


def eventually(page, read, expected):
    """Waits through the page, whose intercepted requests are only handled meanwhile."""
    deadline = time.monotonic() + TIMEOUT / 2
    while (found := read()) != expected:
        assert time.monotonic() < deadline, f"{found} is not {expected}"
        page.wait_for_timeout(100)


def expect_current(page, text):
    expect(page.locator(".subject")).to_have_text(text)


def press(page, *keys):
    """Like someone who looks before each key."""
    for key in keys:
        page.clock.fast_forward(LONG_ENOUGH_TO_SEE)
        page.keyboard.press(key)


def answer(page, button, title=None):
    page.get_by_role("dialog", name=title).get_by_role("button", name=button).click()


def double_tap(page, target, between=lambda: None):
    """250 ms apart by the page's clock, however slow the machine is."""
    target.click(trial=True)
    box = target.bounding_box()
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    page.mouse.click(*spot)
    between()
    page.clock.run_for(250)
    page.mouse.click(*spot)
    page.clock.resume()


@contextmanager
def held_back(page, pattern):
    """Such requests wait until the block ends, as on a slow line. The page must be `intercepting`."""
    held = []
    page.route(pattern, lambda route: held.append(route))
    yield held
    eventually(page, lambda: bool(held), True)
    page.route(pattern, lambda route: route.continue_())
    for route in held:
        route.continue_()
