import math

import numpy as np
import pytest
from sklearn import metrics as reference

from training.evaluate import metrics


@pytest.fixture
def noisy():
    rng = np.random.default_rng(0)
    scores = rng.random(400).round(1).astype(np.float32)
    return rng.random(400) < scores**2, scores


def test_measures_agree_with_scikit_learn(noisy):
    gold, scores = noisy
    flagged = scores >= 0.5
    precision, recall, f1, _ = reference.precision_recall_fscore_support(gold, flagged, average="macro")
    assert metrics.macro_f1(gold, flagged) == pytest.approx(f1)
    assert metrics.official_f1(gold, flagged) == pytest.approx(2 * precision * recall / (precision + recall))
    assert metrics.official_f1(gold, flagged) > f1
    assert metrics.auc(gold, scores) == pytest.approx(reference.roc_auc_score(gold, scores))


def test_flagging_nothing_scores_the_other_class_alone():
    gold = np.array([True, False, False, False])
    assert metrics.macro_f1(gold, np.zeros(4, bool)) == pytest.approx(3 / 7)


def test_auc_needs_both_classes():
    assert math.isnan(metrics.auc(np.ones(3, bool), np.ones(3, np.float32)))


def test_calibration_bins_hold_equal_counts():
    # One bin of equal width would hold them all, and the errors would cancel.
    scores = np.linspace(0.5, 0.501, 100, dtype=np.float32)
    assert metrics.calibration_error(np.arange(100) < 50, scores) == pytest.approx(0.5, abs=1e-3)
    assert metrics.calibration_error(np.arange(100) % 2 == 0, scores) == pytest.approx(0, abs=1e-3)


def test_bootstrap_is_seeded_and_as_wide_as_theory_says():
    hits = np.arange(400) < 200
    found = metrics.bootstrap(np.mean, hits)
    assert found == metrics.bootstrap(np.mean, hits)
    assert (found.low, found.value, found.high) == pytest.approx((0.451, 0.5, 0.549), abs=0.006)


def test_bootstrap_draws_rows_together(noisy):
    gold, _ = noisy
    assert metrics.bootstrap(metrics.macro_f1, gold, gold).low == 1


def test_no_hit_still_has_an_upper_bound():
    assert str(metrics.proportion(np.zeros(40, bool))) == "0/40 = 0.0% (0.0 to 8.8)"


def test_a_share_of_nothing_survives_json():
    nothing = metrics.proportion(np.zeros(0, bool))
    assert math.isnan(metrics.Proportion.model_validate_json(nothing.model_dump_json()).value)
    assert str(nothing) == "0/0"
