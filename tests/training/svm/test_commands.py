import re

import pytest
from typer.testing import CliRunner

from app.filters.catalogue import load_filter
from app.filters.folder import FilterFolder
from training.cli import cli
from training.export.agreement import ExportError
from training.svm import export, shipping


@pytest.fixture
def invoke(material):
    corpora = material.corpora
    options = [f"--corpora={corpora.folder}", f"--workspace={corpora.workspace.root}"]
    options += [f"--exclude={name}" for name in corpora.excluded]
    return lambda *arguments: CliRunner().invoke(cli, [*options, *arguments], catch_exceptions=False)


def test_svm_writes_a_filter_that_has_learned_and_its_card(invoke, tmp_path):
    assert invoke("svm", f"--out={tmp_path}").exit_code == 0
    folder = FilterFolder.open(tmp_path / "svm")
    assert folder.manifest.sha256.keys() == {"model.onnx", "lexicons.json"}
    scores = load_filter(folder).score(["Die Zeitung ist heute dämlich !", "Die Zeitung ist heute neu !"])
    assert list(scores.offensive) == [True, False]
    assert folder.card.figures["germeval2018_official_f1"] > 0.9
    assert folder.card.figures["group_false_flags"] == 0
    sources = [source.name for source in folder.card.data]
    assert "potts" in sources
    assert "gahd" not in sources
    card = (folder.path / "README.md").read_text(encoding="utf-8")
    assert f"| germeval2018 | 30 | {folder.card.figures['germeval2018_official_f1']:.3f} (" in card
    assert folder.version in card
    assert "## Substitutions" in card


def test_an_export_that_disagrees_with_scikit_learn_is_not_written(material, tmp_path, monkeypatch):
    monkeypatch.setattr(export, "_divide", lambda graph, total, norm: total)
    with pytest.raises(ExportError):
        shipping.ship(material, tmp_path / "svm")
    assert not (tmp_path / "svm").exists()


def test_svm_study_prints_each_table_beside_the_papers(invoke):
    tables = invoke("svm-study").stdout
    assert "| insult words | 1.000 ± 0.000 | 0.67 | +33.0 |" in tables
    assert re.search(r"\| pos \+ text \| [\d.]+ ± [\d.]+ \| 0.656 ± 0.037 \|", tables)
    patterns = re.findall(r"^(?:\| (?:OFFENSE|OTHER) ){3}\| (\d+) \|$", tables, re.MULTILINE)
    assert len(patterns) == 8
    assert sum(map(int, patterns)) == 30
    assert re.search(r"\| vote \| .* \| 0.7169 \| \+", tables)


@pytest.mark.parametrize(
    ("excluded", "message"),
    [("germeval2018", "nothing to train on without germeval2018"), ("potts", "Word vectors need one of")],
)
def test_a_corpus_that_cannot_be_spared_is_named(invoke, excluded, message):
    result = invoke(f"--exclude={excluded}", "svm-study")
    assert result.exit_code == 1
    assert message in result.output
