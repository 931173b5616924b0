"""Two servers, eight moderators and a SIGKILL. KILL_RUN_COMMENTS=10000 gives the full size."""

import os
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count

import httpx

from app.queue.erasure.service import catch_up
from tests.receivers import receiving_webhooks
from tests.servers import ADMIN_KEY, TIMEOUT
from tests.sites import GREY, HARMLESS, INSULT, User, eventually, ids

COMMENTS = int(os.environ.get("KILL_RUN_COMMENTS", "160"))
TEXTS = [HARMLESS, GREY, INSULT]


class Balancer:
    """Takes turns among the replicas, and sends a request again if one does not answer."""

    def __init__(self, clients):
        self._clients = clients
        self._turns = count()
        self.failures = 0

    def request(self, *arguments, **options):
        return eventually(lambda: self._try(*arguments, **options))

    def _try(self, *arguments, **options):
        client = self._clients[next(self._turns) % len(self._clients)]
        try:
            return client.request(*arguments, **options)
        except httpx.TransportError:
            self.failures += 1
            self._clients = [other for other in self._clients if other is not client]
            return None


def test_killing_a_replica_loses_nothing(start_server, site_settings):
    settings = site_settings | {"claim_seconds": 5, "webhook_timeout": 3}
    with ThreadPoolExecutor(2) as threads:
        doomed, survivor = threads.map(lambda _: start_server(**settings), range(2))
    clients = [httpx.Client(base_url=server.url, timeout=TIMEOUT) for server in (doomed, survivor)]
    balancer = Balancer(clients)
    admin = User(balancer, ADMIN_KEY)
    platform = admin.make_key("platform", "client")
    moderators = {
        f"moderator {number}": admin.make_key(f"moderator {number}", "moderator") for number in range(8)
    }
    acknowledged, polled = [], []

    def submit():
        for first in range(0, COMMENTS, 20):
            # Stays only a little ahead of the moderators, so that the kill meets submissions too.
            eventually(lambda first=first: first < len(acknowledged) + COMMENTS / 4)
            platform.submit_all({str(number): TEXTS[number % 3] for number in range(first, first + 20)})

    def moderate(name):
        for comment in moderators[name].claim(limit=3):
            action = "reject" if comment["score"] >= 0.5 else "approve"
            # A claim that ran out on a slow machine is refused, which is no loss.
            for decided in moderators[name].decide_all(action, [comment])["comments"]:
                acknowledged.append((decided["id"], decided["status"], name))
            if len(acknowledged) >= COMMENTS / 2:
                doomed.process.kill()

    def keep_moderating(name):
        while (done := len(acknowledged)) < COMMENTS:
            eventually(lambda done=done: moderate(name) or len(acknowledged) > done)

    def poll():
        feed = {}
        while len(polled) < COMMENTS:
            feed = eventually(
                lambda feed=feed: has_events(platform.get("/queue/feed", cursor=feed.get("next_cursor")))
            )
            polled.extend(event["data"] for event in feed["events"])

    with (
        closing(clients[0]),
        closing(clients[1]),
        receiving_webhooks(admin) as receiver,
        ThreadPoolExecutor(10) as threads,
    ):
        jobs = [
            threads.submit(submit),
            threads.submit(poll),
            *(threads.submit(keep_moderating, name) for name in moderators),
        ]
        for job in jobs:
            job.result()
        eventually(lambda: len(set(receiver.received())) == COMMENTS)
        log = [entry for page in admin.pages("/queue/log", "entries", limit=200) for entry in page]
        stored = [
            comment for page in admin.pages("/queue", "comments", status="all", limit=200) for comment in page
        ]

    assert balancer.failures > 0
    assert Counter(id for id, _, _ in acknowledged) == Counter(map(str, range(COMMENTS)))
    assert sorted((entry["comment"], entry["status"], entry["actor"]) for entry in log) == sorted(
        acknowledged
    )
    final = sorted((id, status, 2) for id, status, _ in acknowledged)
    for told in (stored, polled):
        assert sorted((comment["id"], comment["status"], comment["revision"]) for comment in told) == final
    assert sorted(set(receiver.received())) == final


def test_replicas_carry_out_an_erasure_that_waited_once(site, start_replica):
    stored = site.platform.submit_all({str(number): INSULT for number in range(5)}, author="kim")
    for comment in stored:
        site.anna.call("PUT", "/queue/legal-hold", id=comment["id"])
    site.admin.post("/queue/erasures", author="kim")
    replicas = [site.http, start_replica()]
    for comment in stored:
        site.anna.call("DELETE", "/queue/legal-hold", id=comment["id"])

    def erase(http):
        http.portal.call(catch_up, http.portal.call(http.app.state.sites.open, "default"))

    with ThreadPoolExecutor(2) as threads:
        list(threads.map(erase, replicas))

    log = site.admin.get("/queue/log")["entries"]
    assert sorted((entry["comment"], entry["action"]) for entry in log) == [
        (id, "erase") for id in ids(stored)
    ]


def has_events(feed):
    return feed if feed["events"] else None
