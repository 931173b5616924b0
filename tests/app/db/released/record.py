"""Fills a database through a released Grauzone, and writes its dump and some replies beside this file.

    python -m tests.app.db.released.record CHECKOUT_OF_THE_RELEASE

A release's records are never written again: they stand for what its users have stored.
"""

import json
import socket
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from tests.postgres import dump_postgres, running_postgres
from tests.servers import ADMIN_KEY, TIMEOUT, as_variables, running_uvicorn
from tests.sites import GREY, HARMLESS, INSULT, RUDE, THREAT, Site, eventually

HERE = Path(__file__).parent
WEBHOOK_PLACEHOLDER = "http://the-receiver.invalid/"


def fill(site, webhook):
    admin, platform, anna, ben = site.admin, site.platform, site.anna, site.ben
    admin.call("PUT", "/queue/webhook", {"url": webhook})
    forum = admin.make_key("forum", "client", filter="left", approve_below=0.3, reject_above=0.99)
    forum.submit("automatic", HARMLESS)
    platform.submit_all({"edited": HARMLESS, "reported": GREY}, author="kim", thread="haushalt")
    platform.submit("a/ü\\\0", RUDE, parent_text=GREY, url="https://zeitung.example/1")
    platform.submit_all({"stated": INSULT, "pending": THREAT, "undone": RUDE}, author="lou")
    platform.submit("erased", "Ich wohne am Lindenweg.", author="mika")
    anna.decide("edited", "approve")
    platform.submit("edited", "Danke, aber das ist dumm.", edited_at="2026-12-01T10:00:00Z")
    anna.decide("reported", "approve")
    platform.report("reported", "lou", reason="Hetze")
    platform.report("reported", "mika", reason="Unfreundlich")
    statement = {"ground": "illegal", "rule": "§ 185 StGB", "explanation": "Beleidigt eine Leserin."}
    ben.decide("stated", "reject", reason="Beleidigung", statement=statement)
    ben.undo(ben.decide("undone", "reject"))
    admin.post("/queue/erasures", author="mika")
    for token, text in (("kept", "So ein Unsinn."), ("erased", "Schöner Bericht.")):
        scores = {"TOXICITY": {"summaryScore": {"value": 1}}}
        platform.post(
            "/v1alpha1/comments:suggestscore",
            comment={"text": text},
            attributeScores=scores,
            clientToken=token,
        )
    admin.post("/queue/erasures", client_token="erased")
    admin.call("DELETE", f"/keys/{ben.get('/keys/me')['id']}")
    eventually(lambda: admin.get("/queue/webhook")["failing"] == 5)


def replies(site):
    chief = site.admin.make_key("chief", "admin")
    reads = [("/keys", {}), ("/queue/author", {"author": "kim"}), ("/queue/author", {"author": "lou"})]
    for path, query in (("/queue", {"status": "all"}), ("/queue/log", {}), ("/queue/feed", {})):
        cursor = chief.get(path, limit=2, **query)["next_cursor"]
        reads += [(path, query | {"limit": 2}), (path, query | {"cursor": cursor})]
    return {
        "keys": {"chief": chief.secret}
        | {name: getattr(site, name).secret for name in ("platform", "anna", "ben")},
        "reads": [[path, query, chief.get(path, **query)] for path, query in reads],
        "export": list(
            map(json.loads, chief.send("GET", "/queue/export", everything=True).text.splitlines())
        ),
        "statement": chief.get("/queue/statement", id="stated")["puid"],
        "webhook_secret": chief.get("/queue/webhook")["secret"],
    }


def record(release, name, url, dump, folder):
    variables = as_variables({"database_url": url, "admin_key": ADMIN_KEY}) | {"PYTHONPATH": release}
    command = [sys.executable, "-P", "-m", "app", "serve", "--port=0"]
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        webhook = f"http://127.0.0.1:{deaf.getsockname()[1]}/"
        with (
            running_uvicorn(command, variables, folder) as server,
            httpx.Client(base_url=server.url, timeout=TIMEOUT) as http,
        ):
            fill(site := Site(http), webhook)
            recorded = replies(site)
    (HERE / f"0001-{name}.json").write_text(json.dumps(recorded, ensure_ascii=False) + "\n", encoding="utf-8")
    (HERE / f"0001-{name}.sql").write_text(dump().replace(webhook, WEBHOOK_PLACEHOLDER), encoding="utf-8")


def dump_sqlite(path):
    with closing(sqlite3.connect(path)) as connection:
        return "\n".join(connection.iterdump()) + "\n"


if __name__ == "__main__":
    with TemporaryDirectory() as folder, running_postgres() as postgres:
        file, url = Path(folder, "grauzone.db"), postgres.create_database()
        record(sys.argv[1], "sqlite", f"sqlite:///{file}", lambda: dump_sqlite(file), Path(folder))
        record(sys.argv[1], "postgresql", url, lambda: dump_postgres(url), Path(folder))
