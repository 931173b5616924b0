"""Decided comments as training takes them: each text once, the oldest first."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from app.filters.protocol import Flags, Floats

PARTS = 5
FEWEST_OF_EACH = 10
"""Accepted and rejected comments that a line needs, besides those that are held out."""


class Decided(NamedTuple):
    text: str
    rejected: bool
    chance: float = 1
    """With which a person was to see this comment: below 1 for a spot check."""
    weight: float = 1
    """As `Evidence` has it."""
    place: tuple[float, int] = (0, 0)
    """In a site's order: when it was written, and its number."""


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


def outcomes(decided: Sequence[Decided]) -> tuple[Flags, Floats]:
    """Whether each was rejected, and its weight."""
    rejected = np.array([decision.rejected for decision in decided], bool)
    return rejected, np.array([decision.weight for decision in decided], np.float32)
