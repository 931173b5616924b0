import numpy as np
import pytest

from app.filters.protocol import Scores
from tests.training.archives import invent_corpora, table
from training.evaluate.labelled import LabelledResults, measure_labelled

# Each text is its own overall score and its score for hate.
GAHD = [("0.9 0.9 a", 1), ("0.6 0.6 b", 1), ("0.8 0.2 c", 1), ("0.7 0.1 d", 0), ("0.1 0.1 e", 0)]


def read_scores(texts):
    overall, hate = np.array([text.split()[:2] for text in texts], np.float32).T
    return Scores(overall, overall >= 0.9, {"hate": hate})


@pytest.fixture
def results(tmp_path, monkeypatch):
    gahd = table(("text", "label", "split"), *((*row, "test") for row in GAHD), ("0 0 f", 1, "dev"))
    germeval = "0.95 0 g\tOFFENSE\tINSULT\n0.4 0 h\tOFFENSE\tABUSE\n0.75 0 i\tOTHER\tOTHER\n"
    files = {"gahd": {"gahd.csv": gahd}, "germeval2018": {"germeval2018.test.txt": germeval}}
    return measure_labelled(read_scores, invent_corpora(tmp_path, monkeypatch, files), "test")


def counts(share):
    return share.count, share.total


def test_gahd_is_judged_by_the_hate_category(results):
    assert results.corpora["gahd"].texts == 5
    assert results.corpora["gahd"].macro_f1.value == pytest.approx(0.8)
    assert counts(results.categories["hate"].cut.recall) == (2, 3)
    assert counts(results.categories["hate"].flagged) == (3, 3)


def test_a_category_without_a_score_has_only_the_overall_verdict(results):
    assert results.categories["insult"].cut is None
    assert counts(results.categories["insult"].flagged) == (1, 1)


def test_each_threshold_has_its_precision_and_recall(results):
    cuts = results.thresholds["germeval"]
    assert (counts(cuts[0.3].precision), counts(cuts[0.3].recall)) == ((2, 3), (2, 2))
    assert (counts(cuts[0.9].precision), counts(cuts[0.9].recall)) == ((1, 1), (1, 2))


def test_excluded_corpora_are_left_out_and_the_rest_survives_json(results):
    stored = results.model_dump_json()
    assert LabelledResults.model_validate_json(stored).model_dump_json() == stored
    assert set(results.corpora) == {"germeval2018", "gahd"}
