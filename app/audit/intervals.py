"""95% intervals."""

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from app.audit.figures import Rate
from app.filters.protocol import Flags
from app.filters.savings import Estimate


def rate(hits: Flags) -> Rate:
    """The share of True, with Wilson's interval."""
    count, total = int(np.count_nonzero(hits)), len(hits)
    low, high = stats.binomtest(count, total).proportion_ci(method="wilson")
    return Rate(value=count / total, low=low, high=high, count=count, total=total)


def mean_difference(differences: ArrayLike) -> Estimate:
    """The mean of differences in score, with Student's interval. One value alone rules nothing out."""
    values = np.asarray(differences, dtype=np.float64)
    mean = float(values.mean())
    if len(values) < 2:
        return Estimate(value=mean, low=-1, high=1)
    margin = float(stats.t.ppf(0.975, len(values) - 1) * values.std(ddof=1) / np.sqrt(len(values)))
    return Estimate(value=mean, low=mean - margin, high=mean + margin)
