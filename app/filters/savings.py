"""How much of people's work a threshold saves, and how many of their rejections it lets through."""

from decimal import ROUND_DOWN, Context
from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, Field

from app.filters.miss_rates import HIGHEST_MISS_RATE, LOWEST_MISS_RATE
from app.filters.protocol import Flags, Floats

MissRate = Annotated[
    float,
    Field(
        ge=LOWEST_MISS_RATE,
        le=HIGHEST_MISS_RATE,
        description="The share of rejections that may slip through.",
    ),
]

_STORED = np.dtype("<f4")
_TAIL = 0.025
_THRESHOLD_DIGITS = Context(prec=3, rounding=ROUND_DOWN)


class Estimate(BaseModel):
    """A value with its 95% interval."""

    value: float
    low: float
    high: float


class Evidence(NamedTuple):
    """A filter's scores for decided comments that it did not learn from."""

    scores: Floats
    rejected: Flags
    weights: Floats
    """At most 1, so that no decision counts as more than one observation."""

    def part(self, rows: slice) -> "Evidence":
        return Evidence(self.scores[rows], self.rejected[rows], self.weights[rows])

    def dump(self) -> bytes:
        """The dumps of two parts, joined, are the dump of the whole."""
        return np.column_stack(self).astype(_STORED).tobytes()

    @classmethod
    def load(cls, content: bytes) -> "Evidence":
        scores, rejected, weights = np.frombuffer(content, _STORED).reshape(-1, len(cls._fields)).T
        return cls(scores, rejected > 0, weights)


class Recommendation(BaseModel):
    approve_below: float
    saved: Estimate = Field(description="The share of all comments that score below the threshold.")
    missed: Estimate = Field(description="The share of rejected comments that do.")


class Savings(BaseModel):
    miss_rate: float
    rejections: int = Field(description="How many the figures rest on, after weighting.")
    rejections_needed: int
    recommended: Recommendation | None = Field(description="Null with too little data.")


def estimate_savings(evidence: Evidence, miss_rate: float, rejected_share: float | None = None) -> Savings:
    """The highest threshold whose miss rate's upper bound keeps to `miss_rate`.

    `rejected_share` is the true share of rejections, where the evidence has another.
    """
    scores, rejected, weights = evidence.scores, evidence.rejected, evidence.weights.astype(np.float64)
    order = scores[rejected].argsort()
    ascending, counts = scores[rejected][order], weights[rejected][order]
    rejections, acceptances = counts.sum(), weights[~rejected].sum()
    savings = Savings(
        miss_rate=miss_rate,
        rejections=int(rejections),
        rejections_needed=int(np.ceil(np.log(_TAIL) / np.log1p(-miss_rate))),
        recommended=None,
    )
    if savings.rejections < savings.rejections_needed or not acceptances:
        return savings

    # A threshold at a rejection's score misses the rejections before it.
    kept_to = _upper_bound(counts.cumsum() - counts, rejections) <= miss_rate
    threshold = float(_THRESHOLD_DIGITS.create_decimal(float(ascending[kept_to][-1])))
    below = scores.astype(np.float64) < threshold
    missed = _share(weights[below & rejected].sum(), rejections)
    if rejected_share is None:
        saved = _share(weights[below].sum(), rejections + acceptances)
    else:
        passed = _share(weights[below & ~rejected].sum(), acceptances)
        saved = rejected_share * missed + (1 - rejected_share) * passed
    savings.recommended = Recommendation(approve_below=threshold, saved=_named(saved), missed=_named(missed))
    return savings


def _share(hits: float, total: float) -> NDArray[np.float64]:
    """With Clopper and Pearson's interval, which also holds for a count of none."""
    return np.array([hits / total, 1 - _upper_bound(total - hits, total), _upper_bound(hits, total)])


def _upper_bound(hits: float | NDArray[np.float64], total: float) -> NDArray[np.float64]:
    from scipy.special import betaincinv  # A server starts faster without SciPy.

    return np.where(hits < total, betaincinv(hits + 1, total - hits, 1 - _TAIL), 1.0)


def _named(share: NDArray[np.float64]) -> Estimate:
    value, low, high = share.tolist()
    return Estimate(value=value, low=low, high=high)
