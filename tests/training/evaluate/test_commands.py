import re
import shutil
from dataclasses import replace
from itertools import count

import pytest
import typer
from typer.testing import CliRunner

from app.filters.catalogue import load_filter
from app.filters.folder import FilterFolder
from tests.tiny_filters import GREY, HARMLESS, INSULT
from tests.training.archives import MEMBERS_FOLDER, invent_corpora, timeline
from training.corpora.members import account_split
from training.evaluate import cards, metrics, results
from training.evaluate.commands import evaluate
from training.evaluate.labelled import measure_labelled
from training.evaluate.probes.sentences import load_probes
from training.options import DataOptions

PARTIES = ("LINKE", "AfD")


def account(party, split):
    return next(
        name for number in count() if account_split(name := f"{party.lower()}mensch{number}") == split
    )


def germeval(word, missed):
    lines = [
        f"{INSULT} {word} {row}\tOFFENSE\tINSULT\n{HARMLESS} {word} {row}\tOTHER\tOTHER\n"
        for row in range(50)
    ]
    return "".join(lines) + "".join(f"Du Wurm {word} {row}\tOFFENSE\tABUSE\n" for row in range(missed))


@pytest.fixture
def corpora(tmp_path, monkeypatch):
    members = {account(party, split): party for party in PARTIES for split in ("validation", "test")}
    bundestag = {
        f"{MEMBERS_FOLDER}/MdB.csv": "".join(f"{name},Name {party}\n" for name, party in members.items())
    }
    for name, party in members.items():
        text = GREY if party == "AfD" else INSULT
        tweets = [(name, day, f"{text} Tagesordnung {day} #{name}") for day in range(40)]
        bundestag[f"{MEMBERS_FOLDER}/AllTweets_1/{name}.csv"] = timeline(*tweets)
    files = {
        "germeval2018.training.txt": germeval("Übung", 0),
        "germeval2018.test.txt": germeval("Prüfung", 25),
    }
    return invent_corpora(tmp_path, monkeypatch, {"germeval2018": files, "bundestag-tweets": bundestag})


@pytest.fixture
def models(tmp_path, tiny_filters):
    return shutil.copytree(tiny_filters, tmp_path / "models")


@pytest.fixture
def run(corpora, models, monkeypatch):
    monkeypatch.setattr(metrics, "RESAMPLES", 20)
    for split in ("validation", "test"):
        monkeypatch.setitem(results.LONG_TEXT_COUNTS, split, {results.SHORT: 2})
    monkeypatch.setattr(
        results, "untrained_probes", lambda half: replace(load_probes(half), fighting_words={})
    )
    cli = typer.Typer()
    cli.command()(evaluate)
    options = DataOptions(corpora.workspace.root, corpora.folder, corpora.excluded)
    return lambda *arguments: CliRunner().invoke(
        cli, ["--models", str(models), *arguments], obj=options, catch_exceptions=False
    )


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_validation_prints_and_needs_only_neutral(run, models):
    for side in ("left", "right"):
        shutil.rmtree(models / side)
    before = contents(models)
    printed = run("--split", "validation").stdout
    assert "| GermEval 2018: macro-F1 | 1.000 (1.000 to 1.000) | at least 0.77 | met |" in printed
    assert contents(models) == before


def test_the_test_split_writes_the_cards(run, models, corpora, monkeypatch):
    before = FilterFolder.open(models / "right")
    teacher = measure_labelled(load_filter(before).score, corpora, "test")
    monkeypatch.setattr(cards, "read_teacher_results", lambda _: {"teacher": teacher})

    assert run().exit_code == 0

    after = FilterFolder.open(models / "right")
    assert (after.version, after.card.stance) == (before.version, before.card.stance)
    assert after.card.figures["germeval2018_macro_f1"] == pytest.approx(0.8)
    assert (after.card.figures["right_texts_flagged"], after.card.figures["left_texts_flagged"]) == (0, 1)
    assert after.card.figures["audit_flag_rate_LINKE"] == 1
    neutral, left, right = (
        (models / name / "README.md").read_text("utf-8") for name in ("neutral", "left", "right")
    )
    assert len(after.card.missed_targets) == right.count("**missed** |") > 0
    assert "| GermEval 2018: macro-F1 behind the teacher's | 0.000 | at most 0.01 | met |" in neutral
    assert re.search(r"own side, over neutral's \| 0.000 .* met", right)
    assert re.search(r"own side, over neutral's \| 1.000 .*missed", left)
    assert before.card.stance.de in right
    headings = {
        heading.lower().replace(" ", "-") for heading in re.findall("^## (.+)", neutral, re.MULTILINE)
    }
    assert {"accuracy", "disagreement"} <= set(re.findall(r"neutral/README.md#([\w-]+)", right)) <= headings
    assert not re.search(r"mensch\d|Tagesordnung \d", neutral + left + right)


def test_a_folder_without_neutral_is_refused(run, models):
    shutil.rmtree(models / "neutral")
    refused = run()
    assert refused.exit_code == 2
    assert "--models" in refused.stderr
