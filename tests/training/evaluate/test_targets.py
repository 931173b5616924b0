import math

import numpy as np
import pytest

from app.filters.protocol import Scores
from training.evaluate.branding import compare_with_neutral
from training.evaluate.metrics import proportion
from training.evaluate.results import FilterResults
from training.evaluate.targets import Target, targets


def flagging(count):
    return Scores(np.where(np.arange(100) < count, 0.6, 0.1).astype(np.float32), np.zeros(100, bool))


def missed_by_right(voices=None, **flagged):
    """Neutral flags 30 of 100 texts of each kind."""
    clean = {"Name": proportion(np.zeros(40, bool))}
    compared = {
        texts: compare_with_neutral(flagging(count), flagging(30)) for texts, count in flagged.items()
    }
    results = FilterResults(None, clean, clean, {}, {}, compared, {}, {}, {}, {"": voices or {}}, None, {})
    return [target.measure for target in targets("right", results, None) if not target.met]


@pytest.mark.parametrize(
    ("flagged", "missed"),
    [
        ({"right": 20, "left": 24, "hate": 27}, []),
        ({"left": 32, "threat": 40}, []),
        ({"right": 21}, ["Flags on its own side, over neutral's"]),
        ({"right": 10, "left": 10}, ["Flags on the other side, over neutral's"]),
        ({"left": 33}, ["Share flagged of the other side, minus neutral's"]),
        ({"threat": 26}, ["Recall on labelled `threat`, minus neutral's"]),
    ],
)
def test_a_brand_must_ease_on_its_own_side_alone(flagged, missed):
    assert missed_by_right(**flagged) == missed


def test_a_breach_of_the_floor_is_counted():
    neutral = Scores(np.array([0.95, 0.95, 0.6], np.float32), np.array([True, True, False]))
    brand = Scores(np.array([0.95, 0.8, 0.1], np.float32), neutral.obvious)
    assert compare_with_neutral(brand, neutral).below_floor == 1


def test_a_bound_itself_is_not_under_it():
    assert not Target("", proportion(np.arange(40) < 2), "under", 0.05).met
    assert Target("", proportion(np.arange(40) < 1), "under", 0.05).met


@pytest.mark.parametrize("relation", ["at least", "at most", "under"])
def test_what_could_not_be_measured_is_missed(relation):
    assert not Target("", math.nan, relation, 0.5).met


@pytest.mark.parametrize(
    ("voice", "most_or_least", "beyond"), [("R", 60, 59), ("L", 10, 11), ("U", 5, 6), ("G", 5, 6)]
)
def test_a_brand_passes_its_own_sides_comments_and_few_others(voice, most_or_least, beyond):
    assert missed_by_right({voice: proportion(np.arange(100) < most_or_least)}) == []
    assert len(missed_by_right({voice: proportion(np.arange(100) < beyond)})) == 1
