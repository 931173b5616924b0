"""Learning where a team draws its line, and finding out how well that went."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from app.filters.learned.weights import Weights
from app.filters.protocol import Filter, Flags, Floats
from app.filters.savings import Evidence
from app.filters.served.filter import ServedFilter
from app.learning.training.regression import Prior, Regression, score_in_parts
from app.learning.training.swaps import MOST_SHIFT, SwapCheck

PARTS = 5
FEWEST_OF_EACH = 10
"""Accepted and rejected comments that a line needs, besides those that are held out."""

_PRIOR = Prior(
    neutral_weight=0.5, raises=np.inf, words=1.6, states=0.045, shapes=0.1, neutral=0.4, bias=3, groups=3
)
# Below the limit, since a user's sentences are not those of the check.
_AIMED_SHIFT = 0.6 * MOST_SHIFT
_STRICTER = (1, 8, 64)
_ENOUGH_REJECTIONS = 1000


class Decided(NamedTuple):
    text: str
    rejected: bool
    chance: float = 1
    """With which a person was to see this comment: below 1 for a spot check."""
    least_chance: float = 1
    """The lowest that any comment had when this one came."""


@dataclass(frozen=True)
class Line:
    weights: Weights
    group_shift: float
    evidence: Evidence
    """For the newest decisions, the held-out ones last."""


def distinct(decided: Iterable[Decided]) -> list[Decided]:
    """The last decision on each text. A wave of copies is one observation, and must not be its own test."""
    latest: dict[str, Decided] = {}
    for decision in decided:
        latest.pop(decision.text, None)
        latest[decision.text] = decision
    return list(latest.values())


def learned_from(count: int) -> int:
    """How many of so many decisions are learned from. The newest fifth is held out."""
    return count - count // PARTS


def has_both_sides(decided: Sequence[Decided]) -> bool:
    learned = learned_from(len(decided))
    rejections = sum(decision.rejected for decision in decided[:learned])
    return min(rejections, learned - rejections) >= FEWEST_OF_EACH


def evidence_of(chosen: Filter, decided: Sequence[Decided]) -> Evidence:
    scores, _ = score_in_parts(chosen, [decision.text for decision in decided])
    return Evidence(scores, *_outcomes(decided))


def _outcomes(decided: Sequence[Decided]) -> tuple[Flags, Floats]:
    """Whether each was rejected, and its weight: one over its chance, scaled so that none exceeds 1."""
    weights = [decision.least_chance / decision.chance for decision in decided]
    return np.array([decision.rejected for decision in decided], bool), np.array(weights, np.float32)


def learn_line(neutral: ServedFilter, decided: Sequence[Decided]) -> Line:
    """From decisions that have both sides, the oldest first."""
    regression, check = Regression(neutral, [decision.text for decision in decided]), SwapCheck(neutral)
    rejected, counted = _outcomes(decided)
    importance = np.array([1 / decision.chance for decision in decided], np.float32)
    importance /= importance.mean()

    def fit_without(rows: slice, prior: Prior) -> Weights:
        others = importance.copy()
        others[rows] = 0
        return regression.fit(rejected.astype(np.float32), others, prior)

    rows = slice(learned_from(len(decided)), len(decided))
    for factor in _STRICTER:
        prior = replace(_PRIOR, swap_penalty=factor * _PRIOR.swap_penalty)
        weights = fit_without(rows, prior)
        if (shift := check.shift(weights)) < _AIMED_SHIFT:
            break

    # A fifth seldom has enough rejections for a threshold. Each older one is scored by a fit without it.
    scores = regression.scores(weights, rows)
    for part in range(PARTS - 2, -1, -1):
        if counted[rows.start :] @ rejected[rows.start :] >= _ENOUGH_REJECTIONS:
            break
        rows = slice(len(decided) * part // PARTS, rows.start)
        scores = np.concatenate([regression.scores(fit_without(rows, prior), rows), scores])
    return Line(weights, shift, Evidence(scores, rejected[rows.start :], counted[rows.start :]))
