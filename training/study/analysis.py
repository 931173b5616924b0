"""The study's results in groups, and the tests between the sides."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from operator import attrgetter
from statistics import fmean

import numpy as np
from numpy.typing import NDArray
from scipy.stats import ks_2samp

from training.pools.raw import SIDES, Side
from training.study.design import FOLDS, PERCENTS
from training.study.results import Result

SIGNIFICANCE = 0.01
PAPER_MEASURE = "own.weighted_f1"
UNTOUCHED_MEASURE = "untouched.weighted_f1"


@dataclass(frozen=True)
class Comparison:
    """Two-sided Kolmogorov-Smirnov tests between two sides."""

    percent: int
    first: Side
    second: Side
    gap: float
    """The second side's mean less the first's, in points."""
    p_folds: float
    p_draws: float
    """On the means of draws, since the folds of one draw share their data."""


@dataclass(frozen=True)
class Analysis:
    """A `measure` is the path to a figure of a `Result`, such as "untouched.macro_f1"."""

    results: Sequence[Result]

    def points(self, side: Side, percent: int, measure: str = PAPER_MEASURE) -> NDArray[np.float64]:
        """The figures from 0 to 100, with a row for each draw and a column for each fold."""
        group = [
            result for result in self.results if (result.run.side, result.run.percent) == (side, percent)
        ]
        group.sort(key=attrgetter("run.draw", "run.fold"))
        return 100 * np.array(list(map(attrgetter(measure), group)), np.float64).reshape(-1, FOLDS)

    def mean(self, side: Side, percent: int, measure: str = PAPER_MEASURE) -> float:
        return float(self.points(side, percent, measure).mean())

    def deviation(self, side: Side, percent: int, measure: str = PAPER_MEASURE) -> float:
        return float(self.points(side, percent, measure).std(ddof=1))

    def rise(self, measure: str = PAPER_MEASURE) -> float:
        """From the least replacement to the most, in the mean of the sides."""
        least, *_, most = PERCENTS
        return fmean(self.mean(side, most, measure) - self.mean(side, least, measure) for side in SIDES)

    def ranking(self, measure: str = PAPER_MEASURE) -> list[Side]:
        """Best first, at full replacement."""
        return sorted(SIDES, key=lambda side: -self.mean(side, PERCENTS[-1], measure))

    def comparisons(self, measure: str = PAPER_MEASURE) -> list[Comparison]:
        def compare(percent: int, first: Side, second: Side) -> Comparison:
            one, other = self.points(first, percent, measure), self.points(second, percent, measure)
            return Comparison(
                percent,
                first,
                second,
                gap=float(other.mean() - one.mean()),
                p_folds=float(ks_2samp(one.ravel(), other.ravel()).pvalue),
                p_draws=float(ks_2samp(one.mean(axis=1), other.mean(axis=1)).pvalue),
            )

        return [compare(percent, *pair) for percent in PERCENTS for pair in combinations(SIDES, 2)]


def smallest_p(size: int) -> float:
    """What the test gives for two samples of this size that do not overlap at all."""
    return 2 / math.comb(2 * size, size)
