"""What follows from the scores alone: disagreements, rates by group, and the cost of a threshold."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from app.audit.figures import Disagreement, ThresholdCost
from app.audit.intervals import rate
from app.filters.protocol import THRESHOLD, Flags, Floats

THRESHOLDS = (0.01, 0.02, 0.03, 0.05, 0.07, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95)
LISTED_GROUPS = 30
OTHER_GROUPS = "(all others)"
NO_GROUP = "(none)"


def find_disagreements(names: Sequence[str], scores: Floats) -> list[tuple[Disagreement, NDArray[np.intp]]]:
    """Each split of the verdicts, commonest first, with its comments, the widest split first.

    `scores` has a row for each comment and a column for each name.
    """
    patterns, pattern_of_comment = np.unique(scores >= THRESHOLD, axis=0, return_inverse=True)
    found = []
    for number, flags in enumerate(patterns):
        if flags.any() and not flags.all():
            members = pattern_of_comment == number
            rows = np.flatnonzero(members)
            gaps = scores[rows][:, flags].min(axis=1) - scores[rows][:, ~flags].max(axis=1)
            disagreement = Disagreement(
                flagged_by=[name for name, flag in zip(names, flags, strict=True) if flag],
                passed_by=[name for name, flag in zip(names, flags, strict=True) if not flag],
                rate=rate(members),
            )
            found.append((disagreement, rows[np.argsort(-gaps, kind="stable")]))
    return sorted(found, key=lambda kind: -len(kind[1]))


def group_members(groups: Sequence[str | None]) -> dict[str, Flags]:
    """The largest groups, and the rest as one. Without a column of groups, none."""
    if all(group is None for group in groups):
        return {}
    labels = np.array([group or NO_GROUP for group in groups], object)
    members = {group: labels == group for group, _ in Counter(labels).most_common(LISTED_GROUPS)}
    others = ~np.logical_or.reduce(list(members.values()))
    return members | ({OTHER_GROUPS: others} if others.any() else {})


def threshold_costs(scores: Floats, rejected: Flags, rejected_share: float | None) -> list[ThresholdCost]:
    """What holding every comment from a score upward would have done to the decided comments."""
    weights = None
    if rejected_share and rejected.any() and not rejected.all():
        weights = np.where(
            rejected, rejected_share / rejected.mean(), (1 - rejected_share) / (~rejected).mean()
        )

    def cost(threshold: float) -> ThresholdCost:
        held = scores >= threshold
        return ThresholdCost(
            threshold=threshold,
            held=1000 * np.average(held, weights=weights),
            wrongly_held=1000 * np.average(held & ~rejected, weights=weights),
            missed=1000 * np.average(~held & rejected, weights=weights),
        )

    return [cost(threshold) for threshold in THRESHOLDS] if len(scores) else []
