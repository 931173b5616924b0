from dataclasses import replace

import numpy as np
import pytest
from typer.testing import CliRunner

from app.filters.folder import FilterFolder
from app.filters.paper import VOCABULARY_FILE, PaperFilter, Vocabulary
from tests.training.archives import options_for
from tests.training.parliament import ONLY_IN_TEST_FILE, invent_parliament
from training.cli import cli
from training.corpora.archive import CorpusError
from training.export import lstm
from training.export.agreement import ExportError
from training.paper.filters import train_paper_filters
from training.paper.trainer import Trainer


@pytest.fixture(scope="module")
def corpora(tmp_path_factory):
    with pytest.MonkeyPatch.context() as monkeypatch:
        yield invent_parliament(tmp_path_factory.mktemp("corpora"), monkeypatch)


def train(corpora, out, seed=0):
    return {folder.name: folder for folder in train_paper_filters(corpora, out, seed, min_count=1)}


@pytest.fixture(scope="module")
def folders(corpora, tmp_path_factory):
    return train(corpora, tmp_path_factory.mktemp("models"))


@pytest.mark.parametrize(
    ("side", "own"), [("neutral", "cduwort"), ("left", "linkewort"), ("right", "afdwort")]
)
def test_a_filter_learns_from_its_own_side_and_from_no_test_file(folders, side, own):
    tokens = Vocabulary.model_validate_json(folders[side].read(VOCABULARY_FILE)).tokens
    assert [token for token in tokens if token.endswith("wort")] == [own]
    assert not {ONLY_IN_TEST_FILE.lower(), "privatperson", "geteiltes"} & set(tokens)
    insult, harmless = (
        PaperFilter(folders[side]).score(["Wald Idiot Trottel Depp", "Wald Klima Regen Sonne"]).score
    )
    assert insult > harmless


def test_a_card_credits_and_measures_only_the_corpora_used(folders):
    card = folders["left"].card
    assert [source.name for source in card.data] == ["germeval2018", "bundestag-tweets"]
    assert set(card.figures) == {"germeval2018_macro_f1", "germeval2018_official_f1"}


def test_the_command_writes_the_same_filters_again_without_training(corpora, folders, tmp_path, monkeypatch):
    monkeypatch.setattr(Trainer, "train", lambda *_: pytest.fail("trained again"))
    run = CliRunner().invoke(cli, [*options_for(corpora), "paper", f"--out={tmp_path}"])
    assert run.stdout.count("germeval2018_macro_f1") == 3
    assert FilterFolder.open(tmp_path / "right").version == folders["right"].version


def test_an_export_that_disagrees_with_keras_is_not_written(corpora, tmp_path, monkeypatch):
    monkeypatch.setattr(Trainer, "train", lambda _, initial, *__: [np.sign(array) / 8 for array in initial])
    monkeypatch.setattr(lstm, "_GATE_ORDER", (0, 1, 2, 3))
    with pytest.raises(ExportError):
        train(corpora, tmp_path, seed=1)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["germeval2018", "bundestag-tweets"])
def test_a_needed_corpus_cannot_be_excluded(corpora, tmp_path, name):
    with pytest.raises(CorpusError, match=f"need {name}"):
        train(replace(corpora, excluded=corpora.excluded | {name}), tmp_path)
