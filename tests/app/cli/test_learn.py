import csv
import json
from contextlib import chdir
from datetime import date, timedelta
from itertools import product

import pytest

from app.filters.catalogue import Catalogue
from tests.command_line import run_grauzone
from tests.teams import ADVERT, OBVIOUS, PLAIN, decisions


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path):
    with chdir(tmp_path):
        yield


def write_rows(path, *rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=";").writerows(rows)
    return path


def test_learns_from_the_older_rows_and_reports_on_the_newest(tmp_path):
    """The file starts with its newest rows, in which the team has turned its line around."""
    rows = [
        (text, "abgelehnt" if rejected != (age < 80) else "freigegeben", date(2026, 12, 1) - timedelta(age))
        for age, (text, rejected) in enumerate(decisions(400))
    ]
    file = write_rows(tmp_path / "a.csv", ("Kommentar", "Entscheidung", "Datum"), *rows, ("Offen", "", ""))
    (tmp_path / "filters" / "team").mkdir(parents=True)
    for stale in ("filter.json", "brand.onnx"):
        (tmp_path / "filters" / "team" / stale).touch()
    assert "--replace" in run_grauzone("learn", "team", file).stderr

    result = run_grauzone("learn", "team", file, "--replace", "--miss-rate", "0.1")
    assert "Learned from 320 different comments. On the newest 80" in result.stdout
    assert all(f"| {name} " in result.stdout for name in ("team", "neutral", "left", "right"))
    assert [path.name for path in (tmp_path / "filters").iterdir()] == ["team"]
    assert not (tmp_path / "filters" / "team" / "brand.onnx").exists()
    learned = Catalogue.open(tmp_path / "filters").get("team")
    assert learned.score([ADVERT, PLAIN]).offensive.tolist() == [True, False]
    assert learned.folder.card.figures["held_out_auc"] < 0.1
    assert "Gutschein" not in (learned.folder.path / "README.md").read_text("utf-8")


def test_accepted_comments_alone_lower_their_own_jibes_and_raise_nothing(tmp_path, catalogue):
    jibes = ["Gutmenschen", "Heuchler", "Schwurbler", "Lügner", "Versager", "Bonzen", "Spinner", "Hetzer"]
    frames = ["Typisch {}.", "Wieder diese {}.", "Das sagen nur {}.", "Lauter {} im Rat."]
    sharp = [frame.format(jibe) for frame, jibe in product(frames, jibes)]
    calm = [text for text, _ in decisions(250, rejected_share=0)]
    lines = [
        f"{sharp[number % len(sharp)]} {text}" if number % 5 else text for number, text in enumerate(calm)
    ]
    (tmp_path / "a.jsonl").write_text("\n".join(json.dumps({"text": line}) for line in lines))
    assert "only ever lowers" in run_grauzone("learn", "rat", "a.jsonl").stdout

    texts = [*sharp, ADVERT, PLAIN, OBVIOUS]
    own, neutral = (
        Catalogue.open(tmp_path / "filters").get("rat").score(texts),
        catalogue.get("neutral").score(texts),
    )
    grey = neutral.offensive & ~neutral.obvious
    assert own.offensive[grey].mean() < 0.5
    assert (own.score <= neutral.score.clip(0.002) + 1e-6).all()
    assert own.offensive[-1]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["../x"], "small letters"),
        (["left"], "shipped"),
        (["team", "--miss-rate", "5"], "0.05 for 5%"),
        (["team", "--rejected-share", "nan"], "0.05 for 5%"),
        (["team"], "--time-column"),
        (["team", "--time-column", "none"], "Your 1 accepted comments give 0"),
    ],
)
def test_what_cannot_be_learned_is_refused_and_writes_nothing(tmp_path, arguments, said):
    file = write_rows(tmp_path / "a.csv", ("text", "date"), (PLAIN, "gestern"))
    result = run_grauzone("learn", arguments[0], file, *arguments[1:])
    assert result.exit_code
    assert said in result.stderr
    assert not list(tmp_path.glob("filters/*"))
