"""No route lets a key read or change another site's data, or learn that it exists.

The routes come from the OpenAPI document, so a new one is covered as soon as it has examples.
"""

import json
import re
import socket

import pytest
from sqlalchemy import select

from app.db import background
from app.db.columns import metadata
from app.sites.scope import SiteTable
from tests.app.sites.filling import fill
from tests.app.sites.operations import list_operations
from tests.servers import ADMIN_KEY
from tests.sites import User

SECRET = "geheim"
# `default` too, since that is where a route ends up that forgets the site.
HIDDEN_SITES = ("default", f"{SECRET}-site")

TAGS_WITHOUT_STORED_DATA = {"scoring", "operating"}
ROUTES_WITHOUT_A_SITE = {
    "GET /keys/me",
    "GET /sites",
    "POST /sites",
    "GET /$discovery/rest",
    "POST /v1alpha1/comments:analyze",
    "POST /v1/moderations",
}
TABLES_WITHOUT_A_SITE = {"sites", "keys"}

# What differs between any two installations: times, random strings, and numbers that rows are given.
VARYING_TEXT = re.compile(
    r"\d{4}-\d\d-\d\d([T ][\d:.]+(Z|\+00:00)?)?|(gz_|whsec_|modr-)[\w+/=-]+|(?<![.0-9a-f])[0-9a-f]{16,}"
    r"|\d\d\.\d\d\.\d{4}(, [\d:]+ UTC)?"
)
VARYING_MEMBERS = {"number", "event", "next_cursor", "oldest_wait_seconds", "median_seconds"}


@pytest.fixture(autouse=True)
def no_background_work(monkeypatch):
    async def do_nothing(job, seconds):
        pass

    monkeypatch.setattr(background, "_repeat", do_nothing)


@pytest.fixture
def address():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{deaf.getsockname()[1]}/"


class Installation:
    """Its keys are admins, who may do all that the other roles may."""

    def __init__(self, http, address, hidden_filled, own_filled):
        self.http = http
        owner = User(http, ADMIN_KEY)
        for name in (HIDDEN_SITES[1], "own", "second"):
            owner.post("/sites", 201, name=name)
        hidden = {name: owner.make_key(SECRET, "admin", sites=[name]) for name in HIDDEN_SITES}
        self.of_one = owner.make_key("anna", "admin", sites=["own"])
        self.of_two = owner.make_key("ben", "admin", sites=["own", "second"])
        for name, admin in hidden.items() if hidden_filled else ():
            fill(admin, name, SECRET, address)
        if own_filled:
            fill(self.of_one, "own", "eigen", address)
        self.operations = list_operations(http.get("/openapi.json").json(), address)

    def hidden_rows(self):
        with self.http.app.state.database.reading() as connection:
            keys = metadata.tables["keys"]
            queries = {"keys": select(keys).where(keys.c.name == SECRET)} | {
                name: select(table).where(table.c.site.in_(HIDDEN_SITES))
                for name, table in metadata.tables.items()
                if isinstance(table, SiteTable)
            }
            return {name: sorted(map(str, connection.execute(query))) for name, query in queries.items()}


def steady(reply):
    def without_varying(members):
        return {name: value for name, value in members.items() if name not in VARYING_MEMBERS}

    text = VARYING_TEXT.sub("*", reply.text)
    is_json = text and re.match(r"application/(problem\+)?json", reply.headers.get("content-type", ""))
    return reply.status_code, json.loads(text, object_hook=without_varying) if is_json else text


@pytest.mark.parametrize(
    ("backend", "own_filled"),
    [("sqlite", False), ("sqlite", True), ("postgresql", True)],
    indirect=["backend"],
)
def test_every_reply_is_as_if_the_other_sites_were_empty(start_replica, tmp_path, address, own_filled):
    shared = Installation(start_replica(), address, True, own_filled)
    alone = Installation(
        start_replica(database_url=f"sqlite:///{tmp_path}/alone.db"), address, False, own_filled
    )
    before = shared.hidden_rows()
    assert not (empty := [name for name, rows in before.items() if not rows]), (
        f"Make fill() in tests/app/sites/filling.py put a row into {empty}."
    )

    for operation in (operation.with_default("own") for operation in shared.operations):
        for key in ("of_one", "of_two"):
            reply, expected = (operation.send(getattr(each, key)) for each in (shared, alone))
            assert reply.status_code < 500, f"{operation}: {reply.text}"
            assert not (reply.status_code == 422 and "errors" in reply.json()), (
                f"{operation} refuses its own example, so nothing of it is tested: {reply.text}"
            )
            assert SECRET not in reply.text, f"{operation} shows another site's data."
            if "operating" not in operation.tags:
                assert steady(reply) == steady(expected), (
                    f"{operation} depends on another site's data, or has more VARYING_MEMBERS."
                )
        if operation.method != "get":
            assert shared.hidden_rows() == before, f"{operation} changes another site's data."


@pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
def test_every_route_takes_another_site_for_one_that_does_not_exist(start_replica, address):
    installation = Installation(start_replica(), address, True, False)
    before = installation.hidden_rows()

    for operation in installation.operations:
        if not operation.takes_site:
            assert (
                str(operation) in ROUTES_WITHOUT_A_SITE or set(operation.tags) <= TAGS_WITHOUT_STORED_DATA
            ), (
                f"{operation} takes no site. Give it a SiteDep, SiteOfComment or SpanDep, "
                "or if it touches no site's data, list it in ROUTES_WITHOUT_A_SITE."
            )
            continue
        unknown = operation.naming("nowhere").send(installation.of_one)
        assert unknown.status_code == 404, f"{operation} does not refuse a site that the key lacks."
        for site in HIDDEN_SITES:
            reply = operation.naming(site).send(installation.of_one)
            assert reply.text == unknown.text.replace("nowhere", site), (
                f"{operation} tells that a site exists."
            )

    assert installation.hidden_rows() == before


def test_every_table_belongs_to_a_site():
    import app.server.application  # noqa: F401

    shared = {name for name, table in metadata.tables.items() if not isinstance(table, SiteTable)}

    assert shared == TABLES_WITHOUT_A_SITE, "Make it with site_table(), or list it in TABLES_WITHOUT_A_SITE."
