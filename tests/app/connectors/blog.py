"""A site and the WordPress that it moderates."""

from contextlib import contextmanager

from tests.sites import eventually, path_of
from tests.wordpress import EDITOR


class Blog:
    def __init__(self, site, wordpress):
        self.site = site
        self.wordpress = wordpress

    def connect(self, expect=200, **changes):
        access = {"url": self.wordpress.url, "user": EDITOR, "password": self.wordpress.password}
        return self.site.admin.call(
            "PUT", "/connector", {"platform": "wordpress", **access, **changes}, expect
        )

    def status(self):
        return self.site.admin.get("/connector")

    def set_thresholds(self, **thresholds):
        (key,) = (key for key in self.site.admin.get("/keys")["keys"] if key["name"] == "wordpress")
        self.site.admin.call("PATCH", f"/keys/{key['id']}", thresholds)

    @contextmanager
    def unaware(self):
        """Grauzone hears of what happens meanwhile only afterwards, all at once."""
        self.site.admin.call("DELETE", "/connector")
        yield
        self.connect()

    def queued(self, number, **expected):
        """The comment, once Grauzone has it with these values."""

        def matching():
            comment = self.site.anna.send("GET", path_of(f"wp-{number}")).json()
            return "id" in comment and expected.items() <= comment.items() and comment

        return eventually(matching)

    def decide(self, number, action, **fields):
        return self.site.anna.decide(f"wp-{number}", action, self.queued(number)["revision"], **fields)

    def agreed(self, number, here, there, **expected):
        eventually(lambda: self.wordpress.status(number) == there and not self.status()["waiting"])
        return self.queued(number, status=here, **expected)
