import csv
import io
import os
import re
import subprocess
from functools import partial
from pathlib import Path

import pytest

from app.filters.catalogue import Catalogue
from tests.command_line import run_grauzone
from tests.servers import GRAUZONE
from tests.tiny_filters import GREY, HARMLESS, INSULT


@pytest.fixture
def score(tiny_filters):
    return partial(run_grauzone, "score", filters_dir=tiny_filters)


@pytest.fixture
def comments(tmp_path):
    path = tmp_path / "comments.csv"
    path.write_text(f'ID,Kommentar\n1,{HARMLESS}\n2,"{INSULT}"\n3,\n', encoding="utf-8")
    return path


def rows(result):
    assert result.exit_code == 0, result.output
    return list(csv.DictReader(io.StringIO(result.stdout)))


def test_keeps_the_order_over_many_batches_and_gives_the_filters_scores(score, tiny_filters):
    texts = [f"{(HARMLESS, GREY, INSULT)[number % 3]} {number}" for number in range(9_000)]
    scored = rows(score("-f", "right", "-f", "neutral", input="\n".join(texts)))
    assert [row["text"] for row in scored] == texts
    for name in ("right", "neutral"):
        expected = Catalogue.open(tiny_filters).get(name).score(texts)
        assert [float(row[f"score_{name}"]) for row in scored] == pytest.approx(expected.score, abs=1e-4)
        assert [row[f"offensive_{name}"] == "true" for row in scored] == expected.offensive.tolist()


def test_all_filters_and_a_row_without_text(score, comments, tiny_filters):
    scored = rows(score(comments, "--all"))
    for name in Catalogue.open(tiny_filters).names:
        assert scored[2][f"score_{name}"] == scored[2][f"offensive_{name}"] == ""
    assert [row["offensive_left"] for row in scored] == ["false", "true", ""]


def test_a_file_from_german_excel_scores_like_a_clean_one_and_is_saved_for_excel(score, comments, tmp_path):
    saved = f"\ufeffExport;\r\n;\r\nID;Kommentar\r\n1;{HARMLESS}\r\n;\r\n2;{INSULT}\r\n3;\r\n".encode()
    assert score(input=saved).stdout == score(comments).stdout
    score("-o", tmp_path / "scored.csv", input=saved)
    assert (tmp_path / "scored.csv").read_text(encoding="utf-8").splitlines()[:2] == [
        "\ufeffID;Kommentar;score_neutral;offensive_neutral",
        f"1;{HARMLESS};0,0474;false",
    ]


def test_scoring_again_keeps_the_earlier_columns(score):
    once = score(input=f"text,x,x,\n@anna {GREY},1,2,3\n").stdout
    header, cells = csv.reader(io.StringIO(score(input=once).stdout))
    assert header[:7] == ["text", "x", "x", "", "score_neutral", "offensive_neutral", "score_neutral_2"]
    assert cells[:4] == [f"'@anna {GREY}", "1", "2", "3"]
    assert cells[4:6] == cells[6:]


@pytest.mark.parametrize("link", [None, os.symlink, os.link])
def test_never_overwrites_the_input(score, comments, tmp_path, link):
    before, output = comments.read_bytes(), tmp_path / "other.csv" if link else comments
    if link:
        link(comments, output)
    result = score(comments, "-o", output)
    assert (result.exit_code, comments.read_bytes()) == (1, before)
    assert "would overwrite it" in result.stderr


def test_never_appends_to_the_input_through_redirections(comments):
    before = comments.read_bytes()
    with comments.open("rb") as stdin, comments.open("ab") as stdout:
        result = subprocess.run([*GRAUZONE, "score"], stdin=stdin, stdout=stdout, stderr=subprocess.PIPE)
    assert (result.returncode, comments.read_bytes()) == (1, before)
    assert b"would overwrite it" in result.stderr


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="only Linux has a disk that is always full")
@pytest.mark.parametrize("arguments", [[], ["--output", "full.xlsx"]])
def test_a_full_disk_gets_one_line(comments, tmp_path, tiny_filters, arguments):
    (tmp_path / "full.xlsx").symlink_to("/dev/full")
    with Path("/dev/full").open("wb") as stdout:
        result = subprocess.run(
            [*GRAUZONE, "score", comments, *arguments],
            cwd=tmp_path,
            env=os.environ | {"GRAUZONE_FILTERS_DIR": str(tiny_filters)},
            stdout=stdout,
            stderr=subprocess.PIPE,
            text=True,
        )
    assert result.returncode == 1
    assert re.fullmatch(r"Error: .* cannot be written: No space left on device\.\n", result.stderr)


def test_explains_a_text_without_letting_it_drive_the_terminal(score):
    result = score("--text", "\x1b[2J [red]Klappe, Idiot", "--explain")
    assert result.stdout.splitlines()[:4] == [
        "neutral  0.8908  offensive",
        " [2J [red]Klappe, Idiot",
        "  +0.722  Idiot",
        "  +0.122  Klappe",
    ]


def test_marks_words_in_colour_on_a_terminal(score, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    assert "du \x1b[1;37;41mIdiot\x1b[0m!" in score("--text", INSULT, "--explain").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.csv"], "missing.csv: No such file"),
        (["--filter", "centre"], "Choose one of: neutral, left, right"),
        (["--explain"], "pass --text"),
        (["a.csv", "--text", "x"], "takes no file"),
        (["--all", "-f", "left"], "either it or --filter"),
    ],
)
def test_a_wrong_call_gets_a_message(score, arguments, message):
    result = score(*arguments)
    assert result.exit_code != 0
    assert message in result.stderr
