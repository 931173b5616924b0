import numpy as np
import pytest

from app.filters.savings import Evidence, estimate_savings


def draw(rng, count, rejected_share=0.1):
    """Rejected comments score uniformly, so a threshold is its own true miss rate."""
    rejected = rng.random(count) < rejected_share
    scores = (rng.random(count) ** np.where(rejected, 1, 3)).astype(np.float32)
    return Evidence(scores, rejected, np.ones(count, np.float32))


def test_says_how_many_rejections_are_missing():
    def with_rejections(count):
        rejected = np.arange(200) < count
        return estimate_savings(Evidence(np.float32(0.1 + 0.5 * rejected), rejected, np.ones(200)), 0.05)

    assert (with_rejections(71).recommended, with_rejections(71).rejections_needed) == (None, 72)
    found = with_rejections(72).recommended
    assert (found.approve_below, found.missed.value) == (0.6, 0)
    assert found.saved.value == pytest.approx(128 / 200)
    assert (found.saved.low, found.saved.high) == pytest.approx((0.569, 0.706), abs=1e-3)


@pytest.mark.parametrize("chance", [1, 0.1])
def test_the_promise_holds_also_where_low_scores_are_only_spot_checked(chance):
    rng, thresholds = np.random.default_rng(0), []
    for _ in range(100):
        scores, rejected, _ = draw(rng, int(2500 / chance))
        seen = (scores >= 0.04) | (rng.random(len(scores)) < chance)
        weights = np.where(scores >= 0.04, chance, 1)
        found = estimate_savings(Evidence(scores[seen], rejected[seen], weights[seen]), 0.05).recommended
        assert found.missed.high <= 0.05
        thresholds.append(found.approve_below)
    assert np.mean(np.array(thresholds) <= 0.05) >= 0.95
    assert np.mean(thresholds) > 0.02


def test_a_balanced_sample_is_weighted_to_the_true_share():
    found = estimate_savings(draw(np.random.default_rng(1), 20_000, 0.5), 0.05, 0.1).recommended
    true_saving = 0.1 * found.approve_below + 0.9 * found.approve_below ** (1 / 3)
    assert found.saved.low < true_saving < found.saved.high < found.saved.low + 0.03
