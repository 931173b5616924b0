"""Learning where a team draws its line, and finding out how well that went."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from app.filters.bilstm.filter import BilstmFilter
from app.filters.learned.weights import Weights
from app.filters.protocol import Filter
from app.filters.savings import Evidence
from app.learning.training.decided import PARTS, Decided, learned_from, outcomes
from app.learning.training.regression import Prior, Regression, score_in_parts
from app.learning.training.swaps import MOST_SHIFT, SwapCheck

PRIOR = Prior(
    neutral_weight=0.5, raises=np.inf, words=1.6, states=0.045, shapes=0.1, neutral=0.4, bias=3, groups=3
)
# Below the limit, since a user's sentences are not those of the check.
_AIMED_SHIFT = 0.6 * MOST_SHIFT
_STRICTER = (1, 8, 64)
_ENOUGH_REJECTIONS = 1000


@dataclass(frozen=True)
class Line:
    weights: Weights
    group_shift: float
    evidence: Evidence
    """For the newest decisions, the held-out ones last."""


def evidence_of(chosen: Filter, decided: Sequence[Decided]) -> Evidence:
    scores, _ = score_in_parts(chosen, [decision.text for decision in decided])
    return Evidence(scores, *outcomes(decided))


def learn_line(neutral: BilstmFilter, decided: Sequence[Decided]) -> Line:
    """From decisions that have both sides, the oldest first."""
    regression, check = Regression(neutral, [decision.text for decision in decided]), SwapCheck(neutral)
    rejected, counted = outcomes(decided)
    importance = np.array([1 / decision.chance for decision in decided], np.float32)
    importance /= importance.mean()

    def fit_without(rows: slice, prior: Prior) -> Weights:
        others = importance.copy()
        others[rows] = 0
        return regression.fit(rejected.astype(np.float32), others, prior)

    rows = slice(learned_from(len(decided)), len(decided))
    for factor in _STRICTER:
        prior = replace(PRIOR, swap_penalty=factor * PRIOR.swap_penalty)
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
