import csv
import io
import json
from pathlib import Path

import pytest

from app.files.comments import read_comments
from app.files.source import DecisionColumn, Source
from app.queue.export import decisions
from tests.sites import GREY, HARMLESS, INSULT, RUDE, path_of

FORMULA = '=HYPERLINK("x";"y"),\nzweite Zeile'


def fill(site):
    site.platform.submit_all(
        {"@1": FORMULA, "rude": RUDE, "pending": HARMLESS, "erased": HARMLESS}, author="-kim"
    )
    site.admin.make_key("forum", "client", reject_above=0.9).submit("automatic", INSULT)
    site.anna.decide("@1", "approve", reason="+gut")
    site.anna.decide("rude", "reject")
    site.anna.decide("erased", "approve")
    site.admin.call("DELETE", path_of("erased"))
    site.send_feedback(text=GREY, value=0, client_token="comment:1")


def test_the_export_holds_peoples_decisions_or_everything(site, monkeypatch):
    monkeypatch.setattr(decisions, "_STEP", 2)
    fill(site)

    def export(**query):
        return [
            json.loads(line) for line in site.anna.send("GET", "/queue/export", **query).text.splitlines()
        ]

    assert [(row["source"], row["text"], row["status"]) for row in export()] == [
        ("queue", FORMULA, "approved"),
        ("queue", RUDE, "rejected"),
        ("feedback", GREY, "approved"),
    ]
    assert [row["id"] for row in export(everything=True)] == [
        "@1",
        "rude",
        "pending",
        "automatic",
        "comment:1",
    ]


def test_cells_that_a_spreadsheet_would_run_stay_text(site):
    fill(site)

    for format, delimiter in (("csv", ","), ("excel", ";")):
        content = site.anna.send("GET", "/queue/export", format=format).content.decode("utf-8-sig")
        row = next(csv.DictReader(io.StringIO(content), delimiter=delimiter))
        assert [row[name] for name in ("id", "text", "reason", "author")] == [
            "'@1",
            f"'{FORMULA}",
            "'+gut",
            "'-kim",
        ]


def test_the_commands_file_reads_back_as_decided_comments(site, grauzone, tmp_path):
    fill(site)

    for name, options in (("a.jsonl", []), ("b.csv", []), ("c.csv", ["--format", "excel"])):
        grauzone("export", "--output", tmp_path / name, *options)
        comments = read_comments(Source(tmp_path / name), DecisionColumn())
        assert [(comment.text, comment.accepted) for comment in comments] == [
            (FORMULA, True),
            (RUDE, False),
            (GREY, True),
        ]
    assert grauzone("export").stdout_bytes == (tmp_path / "a.jsonl").read_bytes()


def test_no_file_is_written_under_the_name_of_another_format(grauzone, tmp_path):
    assert "--format excel" in grauzone("export", "--output", tmp_path / "a.xlsx", exit_code=2).output
    assert not (tmp_path / "a.xlsx").exists()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="This system has no /dev/full")
def test_a_full_disk_ends_the_export_with_a_message(grauzone):
    result = grauzone("export", "--output", "/dev/full", "--format", "csv", exit_code=1)

    assert result.stderr == "Error: /dev/full cannot be written: No space left on device.\n"


def test_an_authors_export_has_all_of_theirs_and_nothing_of_others(site):
    site.platform.submit("1", HARMLESS, author="kim")
    site.platform.submit("1", RUDE)
    site.platform.submit("2", INSULT, author="lou")
    site.platform.report("1", "lou", reason="Unhöflich")
    site.platform.report("2", "kim", reason="Beleidigung")
    site.anna.decide("1", "reject", 2, reason="Ton")

    export = site.admin.get("/queue/author", author="kim")

    (history,) = export["comments"]
    assert (history["comment"]["text"], history["earlier_texts"][0]["text"]) == (RUDE, HARMLESS)
    assert (history["reports"][0]["reason"], history["log"][-1]["reason"]) == ("Unhöflich", "Ton")
    assert [(report["comment"], report["reason"]) for report in export["reports"]] == [("2", "Beleidigung")]
    assert "lou" not in str(export)
