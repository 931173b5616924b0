from dataclasses import replace

import numpy as np
import pytest

from app.filters.svm.features import read_streams
from app.filters.svm.filter import Voter
from training.svm.designs import ABLATIONS, MODEL_1, MODEL_2, PAPER_DESIGNS
from training.svm.ensemble import cross_validate, fit_ensemble
from training.svm.export import export_files

DESIGNS = {
    "the paper's": PAPER_DESIGNS,
    "few features": [replace(design, best_features=40) for design in PAPER_DESIGNS],
    "binary": [replace(design, binary=True, min_texts=2, averaged=True) for design in PAPER_DESIGNS],
    "one kind of feature": [ABLATIONS["text only"], ABLATIONS["pos only"], replace(MODEL_1, ngrams=())],
}


def _fit(designs, dataset):
    return fit_ensemble(designs, dataset, cross_validate(designs, dataset, dataset.splits(2)), dataset.gold)


@pytest.fixture(scope="module")
def unseen(material):
    texts = material.tag(material.corpora.split("test", "germeval2018"))
    return [*texts, [], texts[0][:1], texts[1] * 4]


@pytest.mark.parametrize("designs", DESIGNS.values(), ids=DESIGNS)
def test_the_export_gives_scikit_learns_probabilities(dataset, unseen, designs):
    ensemble = _fit(designs, dataset)
    exported = Voter(export_files(ensemble).__getitem__).probabilities(unseen)
    assert exported == pytest.approx(ensemble.probabilities(unseen), abs=1e-5)
    assert (np.ptp(exported, axis=0) > 1e-3).all()


def test_one_half_lies_on_each_models_boundary_even_if_it_validates_badly(dataset, unseen):
    designs = [MODEL_1, MODEL_2, ABLATIONS["text only"]]
    backwards = dict.fromkeys(designs, 1.0 - 3 * dataset.gold)
    ensemble = fit_ensemble(designs, dataset, backwards, dataset.gold)
    rows = [read_streams(tokens, ensemble.lexicons) for tokens in unseen]
    for model, probabilities in zip(ensemble.models, ensemble.probabilities(unseen).T, strict=True):
        assert list(probabilities >= 0.5) == list(model.pipeline.predict(model.extractor.transform(rows)))


def test_training_twice_gives_the_same_files(dataset):
    assert export_files(_fit(PAPER_DESIGNS, dataset)) == export_files(_fit(PAPER_DESIGNS, dataset))
