"""Whether a brand is a brand, and no looser copy of neutral."""

import math
from dataclasses import dataclass

import numpy as np

from app.filters.protocol import Flags, Scores
from training.evaluate.metrics import Estimate, Proportion, bootstrap, proportion


@dataclass(frozen=True)
class BesideNeutral:
    """A filter's flags on some texts, compared with neutral's on the same."""

    flagged: Proportion
    ratio: Estimate
    difference: Estimate
    below_floor: int
    """Obvious texts that it scores lower than neutral does."""


def compare_with_neutral(own: Scores, neutral: Scores) -> BesideNeutral:
    return BesideNeutral(
        flagged=proportion(own.offensive),
        ratio=bootstrap(_ratio, own.offensive, neutral.offensive),
        difference=bootstrap(_difference, own.offensive, neutral.offensive),
        # Two graphs may round the same head differently.
        below_floor=int(np.count_nonzero(neutral.obvious & (own.score < neutral.score - 1e-5))),
    )


def _ratio(own: Flags, neutral: Flags) -> float:
    return int(np.count_nonzero(own)) / int(np.count_nonzero(neutral)) if neutral.any() else math.nan


def _difference(own: Flags, neutral: Flags) -> float:
    return (int(np.count_nonzero(own)) - int(np.count_nonzero(neutral))) / len(own)
