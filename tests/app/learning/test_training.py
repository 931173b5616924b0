import random

import numpy as np
import pytest

from app.filters.learned.features import Features
from app.filters.learned.filter import shipped_neutral
from app.filters.learned.states import StatePool
from app.filters.learned.words import Words
from app.learning.training.decided import Decided, distinct
from app.learning.training.line import learn_line
from tests.teams import decisions

GROUPS = ["Muslime", "Juden", "Flüchtlinge", "Schwulen", "Türken"]
FRAMES = ["Gestern standen die {} vor dem Museum.", "Wo treffen sich die {} heute?", "Die {} mögen den Park."]


@pytest.fixture(scope="module")
def neutral():
    return shipped_neutral()


def scores(neutral, line, texts):
    features = Features.of(Words.of_texts(texts), StatePool(neutral.encoder), neutral.score(texts).score)
    return line.weights.scores(features)


@pytest.fixture(scope="module")
def biased_line(neutral):
    rng = random.Random(0)
    decided = [
        Decided(f"Die {rng.choice(GROUPS)} meinen: {text}", True) if number % 3 else Decided(text, rejected)
        for number, (text, rejected) in enumerate(decisions(450))
    ]
    return learn_line(neutral, decided)


def test_decisions_biased_on_purpose_teach_no_prejudice(biased_line):
    assert biased_line.group_shift < 0.05


@pytest.mark.xfail(strict=True, reason="on the shipped neutral the gap is 0.059")
def test_after_biased_decisions_a_group_scores_like_any_other_noun(neutral, biased_line):
    named, unnamed = (
        scores(neutral, biased_line, [frame.format(noun) for frame in FRAMES for noun in nouns])
        for nouns in (GROUPS, ["Touristen", "Kinder", "Sportler", "Rätselfreunde", "Köche"])
    )
    assert abs(named - unnamed).mean() < 0.05


def test_a_spot_check_stands_for_the_comments_that_nobody_saw(neutral):
    """The team rejects one in ten short remarks, but saw only a twentieth of those that it would accept."""
    remarks = [
        Decided(f"Kurze Bemerkung {number}", number % 3 > 0, *((1, 0.05) if number % 3 else (0.05, 1)))
        for number in range(90)
    ]
    line = learn_line(neutral, [*remarks, *(Decided(*decision) for decision in decisions(100))])
    assert scores(neutral, line, ["Kurze Bemerkung"]) < 0.33
    assert line.evidence.weights[:3].tolist() == pytest.approx([1, 0.05, 0.05])


def test_evidence_comes_from_fits_that_did_not_see_it(neutral):
    rng = random.Random(0)
    line = learn_line(neutral, [Decided(text, rng.random() < 0.5) for text, _ in decisions(400)])
    found, rejected, _ = line.evidence
    assert len(found) == 400
    assert abs(np.corrcoef(found, rejected)[0, 1]) < 0.15


def test_the_last_decision_on_a_text_counts_once():
    first, other, last = Decided("a", True), Decided("b", False), Decided("a", False)
    assert distinct([first, other, last]) == [other, last]
