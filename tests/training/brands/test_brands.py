import numpy as np
import pytest
from scipy.special import logit

from app.filters.bilstm.filter import BilstmFilter
from training.brands import partisan
from training.brands.export import write_brand
from training.brands.grey import grey_texts
from training.brands.partisan import FIRST_PRICES, Limit, lowest_prices
from training.errors import TrainingError
from training.evaluate.probes.sentences import load_probes
from training.labels import OUTPUTS


@pytest.fixture(scope="module")
def neutral(catalogue):
    return catalogue.get("neutral")


@pytest.fixture
def left(neutral, tmp_path):
    return lambda prices: BilstmFilter(
        write_brand(tmp_path, neutral.folder, neutral.folder.card, "left", prices)
    )


@pytest.mark.parametrize(
    ("chances", "score"),
    [
        ({"left": 0.9}, 0.25),
        ({"left": 0.9, "offensive": 0.55}, 0.22),
        ({"left": 0.4, "political": 0.6}, 0.25),
        ({"left": 0.4, "right": 0.6}, 0.8),
        ({"left": 0.7, "group": 0.3}, 0.8),
        ({}, 0.8),
    ],
)
def test_a_brand_accepts_where_its_side_outweighs_the_cost(left, chances, score):
    logits = logit([[{"offensive": 0.8, **chances}.get(label, 0) for label in OUTPUTS]]).clip(-200)
    [scores] = left({"right": 1, "group": 3}).brand.run(None, {"logits": logits.astype(np.float32)})
    assert scores.max() == pytest.approx(score, abs=0.01)


@pytest.fixture(scope="module")
def jibes(neutral):
    """From the left."""
    return grey_texts(neutral, load_probes("development").jibes["right"])


def test_only_the_price_of_what_passes_too_often_rises(neutral, left, jibes):
    def passed(prices):
        return np.count_nonzero(~left(prices).score(jibes).offensive)

    first = {**FIRST_PRICES, "left": 0}
    most = passed(first) - 1
    limits = [Limit(jibes, most, "right"), Limit(jibes, len(jibes), "group")]
    prices = lowest_prices(neutral, neutral.folder.card, "left", limits)
    assert prices == {**first, "right": prices["right"]}
    assert passed(prices) <= most < passed({**prices, "right": prices["right"] / partisan.PRICE_STEP})


def test_a_price_falls_again_where_another_one_does_its_work(neutral, left, jibes):
    limits = [Limit(jibes, len(jibes) // 2, "group"), Limit(jibes, len(jibes) // 8, "right")]
    prices = lowest_prices(neutral, neutral.folder.card, "left", limits)
    assert np.count_nonzero(~left({**FIRST_PRICES, "left": 0}).score(jibes).offensive) > len(jibes) // 2
    assert prices["right"] > FIRST_PRICES["right"]
    assert prices["group"] < lowest_prices(neutral, neutral.folder.card, "left", limits[:1])["group"]


def test_a_limit_that_no_price_keeps_stops_the_training(neutral, jibes, monkeypatch):
    monkeypatch.setattr(partisan, "MOST_STEPS", 2)
    with pytest.raises(TrainingError, match="At no price does left keep its limit on `threat`"):
        lowest_prices(neutral, neutral.folder.card, "left", [Limit(jibes, 0, "threat")])
