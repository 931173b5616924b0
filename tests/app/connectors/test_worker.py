"""No decision is lost while either side is down."""

import asyncio
from datetime import timedelta

import httpx
import pytest
from sqlalchemy import update

from app.connectors.tables import connectors
from app.connectors.wordpress import WordPress
from app.db.columns import now
from tests.app.connectors.blog import Blog
from tests.servers import TIMEOUT, running_server
from tests.sites import DOUBTFUL, HARMLESS, INSULT, Site, eventually


def failure(blog):
    return (blog.status()["failure"] or {}).get("cause")


def test_decisions_wait_out_an_outage_and_a_revoked_password_whose_causes_are_shown(blog, wordpress, site):
    first, second = wordpress.fill([HARMLESS, INSULT])
    blog.connect()
    blog.queued(second)
    eventually(lambda: blog.status()["last_success_at"])

    wordpress.kill()
    blog.decide(first, "approve")
    eventually(lambda: failure(blog) == "unreachable")
    assert blog.status()["waiting"] == 1
    wordpress.start()
    blog.agreed(first, "approved", "approved")

    wordpress.password = wordpress.make_password()
    eventually(lambda: failure(blog) == "password refused")
    blog.decide(second, "reject")
    alert = 'grauzone_connector_failing{cause="password refused",site="default"} 1.0'
    eventually(lambda: alert in site.admin.send("GET", "/metrics").text)
    blog.connect()
    blog.agreed(second, "rejected", "trash")
    assert failure(blog) is None


def test_a_decision_that_wordpress_refuses_holds_up_no_other_and_is_tried_again(blog, wordpress, site):
    refused, other = wordpress.fill([HARMLESS, DOUBTFUL])
    wordpress.php("update_option('tests_refuse', $given[0]);", refused)
    blog.connect()
    blog.decide(refused, "approve")
    blog.decide(other, "approve")

    eventually(lambda: wordpress.status(other) == "approved" and failure(blog) == "server error")
    wordpress.php("delete_option('tests_refuse');")
    site.admin.post("/connector/check")
    blog.agreed(refused, "approved", "approved")


def test_revoking_its_key_stops_it(blog, site):
    blog.connect()
    (key,) = (key for key in site.admin.get("/keys")["keys"] if key["name"] == "wordpress")

    site.admin.call("DELETE", f"/keys/{key['id']}")

    eventually(lambda: failure(blog) == "key revoked")


def test_an_undo_counts_although_a_crash_hid_that_the_approval_had_arrived(
    blog, wordpress, site, monkeypatch
):
    (number,) = wordpress.fill([HARMLESS])
    move = WordPress.move

    async def move_and_hang(*arguments, **options):
        await move(*arguments, **options)
        monkeypatch.setattr(WordPress, "move", move)
        await asyncio.Event().wait()

    monkeypatch.setattr(WordPress, "move", move_and_hang)
    blog.connect()
    approved = blog.decide(number, "approve")
    eventually(lambda: WordPress.move is move)

    with blog.unaware():
        site.anna.undo(approved)

    blog.agreed(number, "pending", "hold")


@pytest.mark.parametrize("backend", ["postgresql"])
def test_one_replica_polls_and_another_takes_over_when_it_is_killed(
    hurried, wordpress, site_settings, start_replica, tmp_path, monkeypatch
):
    polls, held = [], WordPress.held
    monkeypatch.setattr(WordPress, "held", lambda *arguments: polls.append(1) or held(*arguments))
    first, second = wordpress.fill([HARMLESS, INSULT])

    with (
        running_server(tmp_path, **site_settings) as server,
        httpx.Client(base_url=server.url, timeout=TIMEOUT) as http,
    ):
        blog = Blog(Site(http), wordpress)
        blog.connect()
        blog.queued(second)
        replica = blog.site.admin.http = blog.site.anna.http = start_replica()
        blog.decide(first, "approve")
        blog.agreed(first, "approved", "approved")
        assert not polls

        server.process.kill()
    blog.decide(second, "reject")
    with replica.app.state.database.writing() as connection:
        connection.execute(update(connectors).values(leased_until=now() - timedelta(seconds=1)))

    blog.agreed(second, "rejected", "trash")
    assert polls
    assert wordpress.statuses_set() == [f"{first}:approve", f"{second}:trash"]
