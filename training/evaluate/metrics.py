"""Measures of a classifier, and their 95% intervals. Each takes the gold labels first."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from app.audit import figures
from app.audit.intervals import rate
from app.filters import savings
from app.filters.protocol import Flags, Floats

CALIBRATION_BINS = 10
RESAMPLES = 1000


class Estimate(savings.Estimate, ser_json_inf_nan="constants"):
    def __str__(self) -> str:
        return f"{self.value:.3f} ({self.low:.3f} to {self.high:.3f})"


class Proportion(Estimate, figures.Rate):
    def __str__(self) -> str:
        if not self.total:
            return "0/0"
        interval = f"{100 * self.low:.1f} to {100 * self.high:.1f}"
        return f"{self.count:,}/{self.total:,} = {self.value:.1%} ({interval})"


def precision(gold: Flags, flagged: Flags) -> float:
    """0 when nothing is flagged."""
    return int(np.count_nonzero(gold & flagged)) / max(int(np.count_nonzero(flagged)), 1)


def recall(gold: Flags, flagged: Flags) -> float:
    return precision(flagged, gold)


def f1(gold: Flags, flagged: Flags) -> float:
    return _harmonic_mean(precision(gold, flagged), recall(gold, flagged))


def macro_f1(gold: Flags, flagged: Flags) -> float:
    """The mean of both classes' F1."""
    return (f1(gold, flagged) + f1(~gold, ~flagged)) / 2


def official_f1(gold: Flags, flagged: Flags) -> float:
    """GermEval's measure: the F of macro precision and macro recall. Never below `macro_f1`."""
    return _harmonic_mean(
        (precision(gold, flagged) + precision(~gold, ~flagged)) / 2,
        (recall(gold, flagged) + recall(~gold, ~flagged)) / 2,
    )


def calibration_error(gold: Flags, scores: Floats) -> float:
    """The mean gap between score and share of positives, over ten bins of equal count."""
    gaps = (scores.astype(np.float64) - gold)[np.argsort(scores, kind="stable")]
    return float(sum(abs(part.sum()) for part in np.array_split(gaps, CALIBRATION_BINS))) / len(gold)


def auc(gold: Flags, scores: Floats) -> float:
    """The chance that a positive outscores a negative, a tie counting half. NaN without both."""
    positives, negatives = scores[gold], np.sort(scores[~gold])
    if not positives.size or not negatives.size:
        return math.nan
    beaten = np.searchsorted(negatives, positives, "left") + np.searchsorted(negatives, positives, "right")
    return float(beaten.mean()) / 2 / negatives.size


def bootstrap(measure: Callable[..., float], *columns: NDArray[Any]) -> Estimate:
    """`measure(*columns)` with a seeded percentile interval; the columns' rows are drawn together."""
    rng = np.random.default_rng(0)
    size = len(columns[0])
    draws = (rng.integers(size, size=size) for _ in range(RESAMPLES))
    values = [measure(*(column[rows] for column in columns)) for rows in draws]
    low, high = np.nanpercentile(values, [2.5, 97.5])
    return Estimate(value=measure(*columns), low=low, high=high)


def proportion(hits: Flags) -> Proportion:
    """The share of True, with Wilson's interval. A share of nothing is NaN."""
    if not len(hits):
        return Proportion(value=math.nan, low=0, high=1, count=0, total=0)
    return Proportion(**dict(rate(hits)))


def _harmonic_mean(first: float, second: float) -> float:
    return 2 * first * second / (first + second) if first + second else 0.0
