from dataclasses import replace

import numpy as np
import pytest
from sklearn.metrics import f1_score

from training.study.analysis import Analysis
from training.study.design import Design
from training.study.findings import findings
from training.study.results import Measures, Result

AS_PUBLISHED = {"neutral": 0.85, "left": 0.83, "right": 0.79}


def analyse(at_full, draws=10, own_rise=0.1, untouched_rise=-0.05):
    """Results that reach these means at full replacement; a draw's folds nearly agree."""

    def measures(run, rise):
        noise = (run.draw - (draws + 1) / 2) / 1000 + (run.fold - 2) / 100_000
        return Measures(at_full[run.side] + noise - rise * (100 - run.percent) / 67, 0, 0)

    runs = Design(draws).runs()
    return Analysis([Result(run, measures(run, own_rise), measures(run, untouched_rise)) for run in runs])


def stated(*arguments, **options):
    return " ".join(findings(analyse(*arguments, **options)))


def test_the_measures_are_those_of_scikit_learn():
    offensive, flagged = np.random.default_rng(0).random((2, 100)) < 0.3
    measures = Measures.of(offensive, flagged)
    assert measures.weighted_f1 == pytest.approx(f1_score(offensive, flagged, average="weighted"))
    assert measures.macro_f1 == pytest.approx(f1_score(offensive, flagged, average="macro"))
    assert measures.false_alarms == pytest.approx(flagged[~offensive].mean())


def test_samples_that_do_not_overlap_give_the_papers_smallest_p():
    comparison = analyse(AS_PUBLISHED).comparisons()[-1]
    assert (comparison.percent, comparison.first, comparison.second) == (100, "left", "right")
    assert comparison.gap == pytest.approx(-4)
    assert (comparison.p_folds, comparison.p_draws) == pytest.approx((1.69e-17, 1.08e-5), rel=0.01, abs=0)


def test_results_like_the_papers_are_said_to_support_it():
    text = stated(AS_PUBLISHED)
    assert "is neutral, left, right, as in the paper" in text
    assert "Right lies 6.0 points below neutral (significant by folds and by draws), as in the paper" in text
    assert "9 of 9 by folds, and 9 of these" in text


def test_other_results_are_not():
    text = stated({"neutral": 0.8, "left": 0.8001, "right": 0.9})
    assert "is right, left, neutral, where the paper has neutral, left, right" in text
    assert "Left lies 0.0 points above neutral (not significant), unlike in the paper" in text
    assert "Right lies 10.0 points above neutral (significant by folds and by draws), unlike" in text


def test_a_gap_can_be_significant_by_folds_alone():
    text = stated(AS_PUBLISHED | {"left": 0.8455})
    assert "below neutral (significant by folds only)" in text
    assert "9 of 9 by folds, and 6 of these" in text


def test_a_gap_that_vanishes_on_untouched_data_is_said_to():
    results = [replace(result, untouched=Measures(0.6, 0, 0)) for result in analyse(AS_PUBLISHED).results]
    _, _, right, *_ = findings(Analysis(results))
    assert right.endswith("On untouched GermEval it lies 0.0 points above neutral (not significant).")


def test_too_few_draws_are_no_evidence_of_equality():
    assert "The draws (4) are too few" in stated(AS_PUBLISHED, draws=4)


@pytest.mark.parametrize(
    ("own", "untouched", "conclusion"),
    [(0.1, -0.05, "none of the rise"), (0.1, 0.025, "25% of the rise"), (0.0001, 0.1, "no rise")],
)
def test_the_rise_is_set_against_untouched_data(own, untouched, conclusion):
    assert conclusion in stated(AS_PUBLISHED, own_rise=own, untouched_rise=untouched)
