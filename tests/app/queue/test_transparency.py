import csv
import json
import random
from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta
from statistics import median

import pytest

from tests.sites import HARMLESS, INSULT, NOTICE, RUDE

GROUNDS = {"ground": "illegal", "rule": "§ 185 StGB", "explanation": "Beleidigt Frau Müller."}


class Year:
    """Invented traffic through the API, which keeps its own books."""

    def __init__(self, site, monkeypatch):
        self.site = site
        self.random = random.Random(20)
        self.at = datetime(2025, 12, 20, tzinfo=UTC)
        self.automatic = site.admin.make_key("automatic", "client", approve_below=0.2, reject_above=0.5)
        self.totals = Counter()
        self.waits = defaultdict(list)
        monkeypatch.setattr("app.queue.changes.now", lambda: self.at)

    def run(self):
        """From before the year until after it, in episodes that no New Year's Eve cuts in two."""
        for day in (-9, *range(2, 360, 30), 370):
            self.at = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(days=day)
            self.episode(day)

    def count(self, name, size=1):
        self.totals[name] += size * (self.at.year == 2026)

    def wait(self, kind, size=1):
        pause = timedelta(minutes=self.random.randint(1, 600))
        self.at += pause
        self.waits[kind] += [pause.total_seconds()] * size * (self.at.year == 2026)

    def submit(self, sender, day, name, text):
        size = self.random.randint(2, 6)
        self.count("comments", size)
        written = {"created_at": self.at.isoformat(), "author": f"leser-{day}"}
        return sender.submit_all({f"{day}-{name}-{index}": text for index in range(size)}, **written)

    def episode(self, day):
        site, choose = self.site, self.random.choice
        approved = self.submit(self.automatic, day, "harmless", HARMLESS)
        rejected = self.submit(self.automatic, day, "insult", INSULT)
        self.count("approved automatically", len(approved))
        self.count(("Beleidigung", "automatic"), len(rejected))

        pending = self.submit(site.platform, day, "rude", RUDE)
        self.wait("pending", len(pending))
        rule = choose(["Beleidigung", "Spam oder Werbung", "Nicht zum Thema"])
        site.anna.decide_all("reject", pending, house_rule=rule)
        self.count((rule, "by_people"), len(pending))

        against, appealed = choose([("automatic", rejected[0]), ("person", pending[0])])
        site.platform.appeal(appealed["id"])
        self.count(f"appeal against {against}")
        if action := choose(["approve", "reject", None]):
            self.wait("appeal")
            if choose([True, False]):
                site.ben.undo(site.ben.decide(appealed["id"], "approve", 3))
            site.ben.decide(appealed["id"], action, site.ben.read(appealed["id"])["revision"])
            self.count("approved by people", action == "approve")
            self.count("machine overturned", action == "approve" and against == "automatic")
        self.count(("appeal", action))

        site.platform.give_notice(approved[0]["id"])
        self.wait("notice")
        if illegal := choose([True, False]):
            site.anna.decide(approved[0]["id"], "reject", 3, statement=GROUNDS)
        else:
            site.anna.decide(approved[0]["id"], "approve", 3)
        self.count((None, "by_people") if illegal else "notice kept")


def test_the_report_gives_a_years_known_totals_also_after_erasures(site, monkeypatch, grauzone, tmp_path):
    site.admin.set_policy(rules=dict.fromkeys(["repeat", "flood", "often_rejected"], "off"))
    year = Year(site, monkeypatch)
    year.run()
    totals = year.totals

    report = site.anna.get("/queue/report", year=2026)

    assert report["comments"] == totals["comments"]
    assert report["approved"] == {
        "by_people": totals["approved by people"],
        "automatic": totals["approved automatically"],
    }
    by_rule = {(row["house_rule"], by): row[by] for row in report["rejections"] for by in report["rejected"]}
    assert by_rule == {group: totals[group] for group in by_rule}
    assert len(by_rule) == 8
    illegal = totals[None, "by_people"]
    assert report["sources"]["SOURCE_ARTICLE_16"] == illegal
    assert report["median_seconds"] == median(year.waits["pending"])
    assert report["notices"] == {
        "received": 12,
        "from_trusted_flaggers": 0,
        "removed_as_illegal": illegal,
        "removed_under_rules": 0,
        "kept": totals["notice kept"],
        "edited": 0,
        "withdrawn": 0,
        "waiting": 0,
        "median_seconds": median(year.waits["notice"]),
    }
    assert report["appeals"] == {
        "received": 12,
        "overturned": totals["appeal", "approve"],
        "confirmed": totals["appeal", "reject"],
        "edited": 0,
        "withdrawn": 0,
        "waiting": totals["appeal", None],
        "median_seconds": median(year.waits["appeal"]),
    }
    assert report["appeals_against_automatic"]["received"] == totals["appeal against automatic"]
    (neutral,) = report["filters"]
    assert neutral["overturned"] == totals["machine overturned"] + illegal
    assert neutral["passed_but_rejected"] == illegal

    files = {suffix: tmp_path / f"report.{suffix}" for suffix in ("html", "csv", "json")}
    grauzone("report", "--year", "2026", "--output", str(files["html"]))
    site.admin.post("/queue/erasures", author=NOTICE["email"])
    for day in range(2, 360, 120):
        site.admin.post("/queue/erasures", author=f"leser-{day}")
    for suffix in ("csv", "json"):
        grauzone("report", "--year", "2026", "--output", str(files[suffix]))

    assert json.loads(files["json"].read_text()) | {"made_at": None} == report | {"made_at": None}
    lines = list(csv.reader(files["csv"].read_text("utf-8-sig").splitlines(), delimiter=";"))
    assert ["Das Jahr", "Geschriebene Kommentare", "Wert", str(totals["comments"])] in lines
    page = files["html"].read_text()
    assert neutral["stance"]["de"] in page
    published = page + files["csv"].read_text() + files["json"].read_text()
    assert not [name for name in ("anna", "leser-", "Müller", NOTICE["name"]) if name in published]


def test_statistics_say_what_was_overturned(site):
    automatic = site.admin.make_key("automatic", "client", approve_below=0.2, reject_above=0.5)
    site.admin.set_policy(rules={"link": "reject", "repeat": "off"})
    texts = {
        "appealed": INSULT,
        "edited": INSULT,
        "stands": INSULT,
        "reported": HARMLESS,
        "link": "example.org/a",
    }
    automatic.submit_all(texts)
    site.platform.appeal("appealed")
    site.platform.submit("edited", HARMLESS)
    site.platform.report("reported", "kim")
    site.anna.decide_all("approve", [{"id": id, "revision": 3} for id in ("appealed", "edited")])
    site.anna.decide("reported", "reject", 3, house_rule="Nicht zum Thema")

    groups = site.anna.get("/queue/statistics/overturned")

    assert {name: [tuple(row.values()) for row in rows] for name, rows in groups.items()} == {
        "filters": [("neutral", 3, 1, 1)],
        "house_rules": [
            ("Beleidigung", 3, 1, 1),
            ("Nicht zum Thema", 1, 0, 0),
            ("Sonstiger Verstoß", 1, 0, 0),
        ],
        "signals": [("link", 1, 0, 0)],
        "reject_above": [("automatic", 3, 1, 1)],
        "approve_below": [("automatic", 1, 0, 1)],
    }


@pytest.mark.parametrize("backend", ["sqlite"])
def test_an_empty_year_has_a_page_in_english(site, grauzone, tmp_path):
    site.admin.set_policy(house_rules={"language": "en"})

    assert "Transparency report 2020" in site.anna.send("GET", "/queue/report.html", year=2020).text
    assert "The year,Comments written,Value,0" in site.anna.send("GET", "/queue/report.csv", year=2020).text
    grauzone("report", "--year", "2020", "--output", str(tmp_path / "report.pdf"), exit_code=2)


@pytest.mark.parametrize("backend", ["sqlite"])
def test_the_report_gives_the_stance_of_a_sites_learned_filter(site):
    site.admin.make_key("strict", "client", filter="learned.default", reject_above=0.5).submit("1", INSULT)

    (use,) = site.anna.get("/queue/report", year=datetime.now(UTC).year)["filters"]

    assert (use["name"], use["automatic"], bool(use["stance"])) == ("learned.default", 1, True)
