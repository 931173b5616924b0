import sys

import pytest
from sqlalchemy import select

from app.access.tables import keys
from app.server.first_key import offer_first_key
from app.settings import Settings
from tests.sites import GREY, User, eventually


def test_a_key_is_shown_once_and_stored_hashed(site):
    made = site.admin.post("/keys", 201, name="forum", role="client", filter="right")

    secret = made.pop("secret")
    assert User(site.http, secret).get("/keys/me") == made == site.admin.get("/keys")["keys"][-1]
    assert User(site.http, secret).post("/classify", text=GREY)["filter"] == "right"
    with site.database.reading() as connection:
        assert secret[7:] not in str(connection.execute(select(keys)).all())


def test_a_name_stands_for_one_key_at_a_time(site):
    site.admin.post("/keys", 409, name="anna", role="client")
    site.admin.post("/keys", 409, name="GRAUZONE_ADMIN_KEY", role="client")

    site.admin.call("DELETE", f"/keys/{site.anna.get('/keys/me')['id']}")

    site.anna.get("/keys/me", 401)
    assert site.admin.make_key("anna", "moderator").get("/keys/me")["name"] == "anna"


def test_options_are_changed_one_by_one_and_checked_together(site):
    path = f"/keys/{site.platform.get('/keys/me')['id']}"

    site.admin.call("PATCH", path, {"approve_below": 0.1, "reject_above": 0.9})
    site.admin.call("PATCH", path, {"approve_below": 0.95}, 422)
    site.admin.call("PATCH", path, {"filter": "lefft"}, 422)
    site.admin.call("PATCH", path, {"reject_above": None})

    key = site.platform.get("/keys/me")
    assert (key["approve_below"], key["reject_above"]) == (0.1, None)
    site.admin.call("PATCH", f"/keys/{2**62}", {}, 404)


def test_a_running_server_follows_the_command_line(site, grauzone):
    secret = grauzone("keys", "create", "[red]kim", "--role", "moderator", "--filter", "left").stdout.strip()
    kim = User(site.http, secret)

    assert kim.get("/keys/me")["filter"] == "left"
    listing = grauzone("keys", "list").stdout
    assert "[red]kim" in listing
    assert secret not in listing
    grauzone("keys", "revoke", "[red]kim")
    eventually(lambda: kim.send("GET", "/keys/me").status_code == 401)
    assert "No key in force" in grauzone("keys", "revoke", "[red]kim", exit_code=1).output
    assert "name" in grauzone("keys", "create", " ", "--role", "admin", exit_code=2).output


@pytest.mark.parametrize("on_terminal", [True, False])
def test_only_a_terminal_is_shown_a_first_key(site_settings, start_replica, capsys, monkeypatch, on_terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: on_terminal)
    offer_first_key(Settings(**site_settings))
    assert capsys.readouterr().err == ""

    for _ in range(2):
        offer_first_key(Settings(**site_settings | {"admin_key": None}))

    shown = capsys.readouterr().err
    if on_terminal:
        (secret,) = (word for word in shown.split() if word.startswith("gz_"))
        assert User(start_replica(), secret).get("/keys/me")["role"] == "admin"
    else:
        assert "grauzone keys create" in shown
        assert "gz_" not in shown
