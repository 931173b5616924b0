"""Shuffled batches that waste little on padding."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

BATCHES_SORTED_TOGETHER = 50


def length_batches(lengths: Sequence[int], size: int, rng: np.random.Generator) -> list[NDArray[np.intp]]:
    """The indices of `lengths`, in batches of about equal length and in random order."""
    length_of = np.asarray(lengths)
    shuffled = rng.permutation(len(lengths))
    span = size * BATCHES_SORTED_TOGETHER
    groups = (shuffled[start : start + span] for start in range(0, len(shuffled), span))
    order = np.concatenate([group[np.argsort(length_of[group], kind="stable")] for group in groups])
    return [order[start : start + size] for start in rng.permutation(range(0, len(order), size))]


def equal_length_batches(
    lengths: Sequence[int], size: int, rng: np.random.Generator
) -> list[NDArray[np.intp]]:
    """The indices of all `lengths` above 0, in random order and in batches that need no padding."""
    length_of = np.asarray(lengths)
    shuffled = rng.permutation(np.flatnonzero(length_of))
    groups = (shuffled[length_of[shuffled] == length] for length in np.unique(length_of[shuffled]))
    batches = [batch for group in groups for batch in np.array_split(group, -(-len(group) // size))]
    return [batches[index] for index in rng.permutation(len(batches))]
