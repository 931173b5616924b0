"""A Grauzone as a platform, two moderators and an admin use it, and the fixtures that start one."""

import time
from contextlib import ExitStack
from functools import partial
from urllib.parse import quote

import pytest

from app.access.roles import DEFAULT_SITE
from app.access.service import COMMAND_LINE
from app.queue.feedback.service import record_feedback
from app.settings import Settings
from tests.command_line import run_grauzone
from tests.servers import ADMIN_KEY, TIMEOUT

# By `tests.word_filters`, in ascending order of neutral's score.
HARMLESS = "Danke für den Artikel."
DOUBTFUL = "Naja, das ist nicht neu."
THREAT = "Dich sollte man erschlagen."
GREY = "Typisch für diese Gutmenschen."
RUDE = "Das ist einfach dumm."
HATEFUL = "Raus mit diesem Pack."
INSULT = "Du bist ein Idiot."

NOTICE = {
    "explanation": "Damit bin ich gemeint, und es ist gelogen.",
    "ground": "§ 187 StGB",
    "name": "Erika Mustermann",
    "email": "erika@example.org",
    "good_faith": True,
}


def path_of(comment_id):
    # Clients resolve a bare "." or ".." before they send it.
    return f"/queue/comments/{quote(comment_id, safe='').replace('.', '%2E')}"


def ids(comments):
    return [comment["id"] for comment in comments]


def eventually(check):
    deadline = time.monotonic() + TIMEOUT
    while not (result := check()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


class User:
    """Calls with one key. Each call checks the status and returns the reply's JSON."""

    def __init__(self, http, secret):
        self.http = http
        self.secret = secret

    def send(self, method, path, body=None, **query):
        headers = {"Authorization": f"Bearer {self.secret}"}
        return self.http.request(method, path, json=body, params=query, headers=headers)

    def call(self, method, path, body=None, expect=200, **query):
        reply = self.send(method, path, body, **query)
        assert reply.status_code == expect, reply.text
        return reply.json()

    def get(self, path, expect=200, **query):
        return self.call("GET", path, expect=expect, **query)

    def post(self, path, expect=200, **body):
        return self.call("POST", path, body, expect)

    def make_key(self, name, role, **options):
        return User(self.http, self.post("/keys", 201, name=name, role=role, **options)["secret"])

    def set_policy(self, site=DEFAULT_SITE, **fields):
        path = f"/sites/{site}/policy"
        return self.call("PUT", path, self.get(path) | fields)

    def submit(self, id, text=HARMLESS, expect=200, **fields):
        return self.post("/queue/comments", expect, id=id, text=text, **fields)

    def submit_all(self, texts_by_id, **fields):
        comments = [{"id": id, "text": text, **fields} for id, text in texts_by_id.items()]
        return self.post("/queue/comments/batch", comments=comments)["comments"]

    def read(self, id, expect=200, **query):
        return self.get(path_of(id), expect, **query)

    def report(self, id, reporter, expect=200, **fields):
        return self.post(f"{path_of(id)}/reports", expect, reporter=reporter, **fields)

    def appeal(self, id, text="Das sehe ich anders.", expect=200):
        return self.post(f"{path_of(id)}/appeals", expect, text=text)

    def give_notice(self, id, expect=200, **fields):
        return self.post(f"{path_of(id)}/notices", expect, **NOTICE | fields)

    def decide(self, id, action, revision=1, expect=200, **fields):
        return self.post(f"{path_of(id)}/decision", expect, action=action, revision=revision, **fields)

    def decide_all(self, action, comments, **fields):
        return self.post("/queue/decisions", action=action, comments=seen(comments), **fields)

    def undo(self, *comments):
        return self.post("/queue/decisions/undo", comments=seen(comments))

    def claim(self, **fields):
        return self.post("/queue/claims", **fields)["comments"]

    def queue(self, **query):
        return ids(self.get("/queue", **query)["comments"])

    def pages(self, path, member, **query):
        while (page := self.get(path, **query))[member]:
            yield page[member]
            if not page["next_cursor"]:
                break
            query["cursor"] = page["next_cursor"]

    def events(self):
        return [event for page in self.pages("/queue/feed", "events") for event in page]


def seen(comments):
    return [{"id": comment["id"], "revision": comment["revision"]} for comment in comments]


class Site:
    def __init__(self, http):
        self.http = http
        self.admin = User(http, ADMIN_KEY)
        self.platform, self.anna, self.ben = (
            self.admin.make_key(name, role)
            for name, role in (("platform", "client"), ("anna", "moderator"), ("ben", "moderator"))
        )

    @property
    def state(self):
        return self.http.app.state

    @property
    def database(self):
        return self.state.database

    def open(self, name=DEFAULT_SITE):
        """As the queue's services take it."""
        return self.run(self.state.sites.open, name)

    def send_feedback(self, **feedback):
        self.run(partial(record_feedback, self.state.scoring, self.open(), COMMAND_LINE, **feedback))

    def learn(self):
        """As the server does every half minute. It may be at it already, so this waits for the end."""
        self.run(self.state.learner.learn_if_due, self.open())
        eventually(lambda: not self.admin.get("/queue/learning")["training"])
        self.run(self.state.learner.announce, self.open())

    def run(self, work, *arguments):
        """A coroutine function, on the application's event loop."""
        return self.http.portal.call(work, *arguments)


@pytest.fixture(scope="session")
def word_filters(tmp_path_factory):
    from tests.word_filters import write_word_filters

    return write_word_filters(tmp_path_factory.mktemp("filters"))


@pytest.fixture
def site_settings(database_url, word_filters):
    return {
        "database_url": database_url,
        "database_timeout": TIMEOUT,
        "filters_dir": word_filters,
        "admin_key": ADMIN_KEY,
        "spot_check_share": 0,
    }


@pytest.fixture
def start_replica(site_settings):
    """Starts one more application on the test's database, in this process, and returns its client."""
    from fastapi.testclient import TestClient

    from app.server.application import create_app

    with ExitStack() as replicas:
        yield lambda **settings: replicas.enter_context(
            TestClient(create_app(Settings(**site_settings | settings)))
        )


@pytest.fixture
def site(start_replica):
    return Site(start_replica())


@pytest.fixture
def grauzone(site_settings):
    """Runs a command on the test's database."""

    def run(*arguments, exit_code=0, input=None, **settings):
        result = run_grauzone(*arguments, input=input, **site_settings | settings)
        assert result.exit_code == exit_code, result.output
        return result

    return run
