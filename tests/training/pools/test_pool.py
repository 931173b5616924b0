from collections import Counter

import numpy as np
import pytest

from training.corpora.archive import CorpusError
from training.pools.pool import Pool
from training.pools.replacement import DataSet
from training.pools.topics import NO_TOPIC

SIZES = {"scarce": 10, "common": 90, "rare": 45}
POOL = Pool(
    "left",
    [[(topic, str(number)) for number in range(size)] for topic, size in SIZES.items()],
    np.array([0.25, 0.5, 0.25]),
)


def draw(size, seed=0):
    return POOL.draw(size, np.random.default_rng(seed))


def test_each_topic_takes_its_most_probable_tweets_and_a_short_one_stays_short():
    topics, probabilities = np.array([0, 0, 0, 1, NO_TOPIC]), np.array([0.6, 0.9, 0.7, 0.8, 1.0])
    pool = Pool.select("left", "abcde", topics, probabilities, np.array([0.5, 0.5]), size=4)
    assert pool.by_topic == [["b", "c"], ["d"]]


def test_within_its_reach_a_draw_has_the_exact_mix():
    assert POOL.reach == 40
    assert Counter(topic for topic, _ in draw(40)) == {"scarce": 10, "common": 20, "rare": 10}
    assert POOL.mismatch(40) == 0


def test_beyond_it_other_topics_fill_in_and_nothing_is_repeated():
    assert Counter(topic for topic, _ in set(draw(100))) == {"scarce": 10, "common": 60, "rare": 30}
    assert POOL.mismatch(100) == pytest.approx(0.15)
    with pytest.raises(CorpusError, match="left pool has 145 tweets, and 146 are needed"):
        draw(146)


def test_the_stated_overlap_is_that_of_real_draws():
    shared = [len(set(draw(60, seed)) & set(draw(60, seed + 1))) for seed in range(0, 400, 2)]
    assert np.mean(shared) / 60 == pytest.approx(POOL.overlap(60), abs=0.01)


@pytest.mark.parametrize("percent", [33, 66, 100])
def test_only_harmless_tweets_are_replaced(percent):
    original = DataSet([(str(row),) for row in range(150)], np.arange(150) % 3 == 0)
    data = original.replace(percent, POOL, np.random.default_rng(0))
    replaced = np.array([new != old for new, old in zip(data.tweets, original.tweets, strict=True)])
    assert replaced.sum() == percent
    assert not (replaced & original.offensive).any()
    assert (data.offensive == original.offensive).all()
