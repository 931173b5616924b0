from collections import Counter

import numpy as np
import pytest

from training.pools.pool import Pool
from training.pools.replacement import DataSet
from training.study.design import Design, Fold, Run

GERMEVAL = DataSet([("germeval", str(row)) for row in range(90)], np.arange(90) % 3 == 0)
POOL = Pool("left", [[("pool", str(row)) for row in range(300)]], np.ones(1))


def test_the_study_has_270_models_in_90_draws():
    runs = list(Design().runs())
    assert len({run.model_seed for run in runs}) == 270
    assert Counter(Counter(run.draw_seed for run in runs).values()) == {3: 90}
    assert list(Design(draws=2).runs()) == runs[:54]


@pytest.mark.parametrize("percent", [33, 100])
def test_no_model_is_tested_on_what_it_trained_on(percent):
    folds = [Fold.cut(Run("left", percent, 1, fold), GERMEVAL, POOL) for fold in (1, 2, 3)]
    whole = {tweet for fold in folds for tweet in fold.test.tweets}
    assert len(whole) == 90
    assert sorted(tweet for fold in folds for tweet in fold.untouched.tweets) == sorted(GERMEVAL.tweets)
    for fold in folds:
        assert set(fold.training.tweets) == whole - set(fold.test.tweets)
        assert set(fold.training.tweets).isdisjoint(fold.untouched.tweets)
        assert fold.untouched.offensive.tolist() == [int(row) % 3 == 0 for _, row in fold.untouched.tweets]
