import csv
import re
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from tests.training.archives import options_for
from tests.training.parliament import MEMBERS, invent_parliament
from training.cli import cli
from training.paper.trainer import Trainer
from training.study.examples import PAPER_TWEETS

MODELS = 54
INTERRUPTED_AFTER = 5


@pytest.fixture(scope="module")
def quick(tmp_path_factory):
    """A quick study that is interrupted once, with the trainer and the weights of each training."""
    folder = tmp_path_factory.mktemp("study")
    trainings, exit_codes = [], []
    train = Trainer.train

    def record(trainer, *arguments):
        if len(trainings) == INTERRUPTED_AFTER and not exit_codes:
            raise KeyboardInterrupt
        trainings.append((trainer, train(trainer, *arguments)))
        return trainings[-1][1]

    with pytest.MonkeyPatch.context() as monkeypatch:
        corpora = invent_parliament(folder, monkeypatch, [f"@wer {next(iter(PAPER_TWEETS))}\tOFFENSE\tABUSE"])
        monkeypatch.setattr(Trainer, "train", record)
        for _ in range(2):
            arguments = [*options_for(corpora), "study", "--quick", f"--out={folder / 'out'}"]
            exit_codes.append(CliRunner().invoke(cli, arguments, catch_exceptions=False).exit_code)
    out = folder / "out"
    page = (out / "README.md").read_text(encoding="utf-8")
    rows = list(csv.DictReader((out / "results.csv").read_text().splitlines()))
    return SimpleNamespace(out=out, page=page, rows=rows, trainings=trainings, exit_codes=exit_codes)


def test_it_resumes_at_the_next_model_and_builds_one_trainer_a_run(quick):
    assert quick.exit_codes == [130, 0]
    assert len(quick.trainings) == MODELS + 3
    assert len({trainer for trainer, _ in quick.trainings}) == 2


def test_the_models_of_figure_3_are_among_those_measured(quick):
    embeddings = [weights[0].tobytes() for _, weights in quick.trainings]
    assert len(set(embeddings[:MODELS])) == MODELS
    assert set(embeddings[MODELS:]) < set(embeddings[:MODELS])


def test_the_page_gives_the_means_of_the_csv(quick):
    assert len({row["model_seed"] for row in quick.rows}) == len(quick.rows) == MODELS
    scores = [
        float(row["weighted_f1"]) for row in quick.rows if (row["side"], row["percent"]) == ("right", "100")
    ]
    assert f"| right | 78.7 | {100 * sum(scores) / len(scores):.1f} ± " in quick.page
    assert "This is a shortened run" in quick.page


def test_the_papers_tweets_are_looked_up(quick):
    assert "GermEval labels this tweet offensive" in quick.page
    assert "This tweet is not among" in quick.page


def test_the_page_links_every_file_and_names_no_account(quick):
    assert {*re.findall(r"\]\((.+?)\)", quick.page), "README.md"} == {
        path.name for path in quick.out.iterdir()
    }
    assert not [name for name in [*MEMBERS, "privatperson"] if name in quick.page]
