"""The stretches of a text that get a score: each sentence, and each run of sentences that fits a window."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.filters.protocol import Flags

WINDOW = 80
"""The most word pieces in a passage."""
STRIDE = 64
MOST_SENTENCES = 8

Indices = NDArray[np.intp]


class Stretches(NamedTuple):
    """Places in an array of pieces or of sentences."""

    starts: Indices
    lengths: Indices

    @classmethod
    def end_to_end(cls, lengths: Indices) -> "Stretches":
        return cls(lengths.cumsum() - lengths, lengths)


def cut_long_sentences(lengths: Indices) -> tuple[Stretches, Indices]:
    """For sentences laid end to end: overlapping parts that fit a window, and the sentence of each."""
    whole = Stretches.end_to_end(lengths)
    if lengths.max(initial=0) <= WINDOW:
        return whole, np.arange(len(lengths))
    overhang = np.maximum(lengths - WINDOW, 0)
    sentence, part = _enumerate(1 + -(-overhang // STRIDE))
    # The last part ends with the sentence, so that no part is a short scrap without context.
    offsets = np.minimum(part * STRIDE, overhang[sentence])
    return Stretches(whole.starts[sentence] + offsets, np.minimum(lengths, WINDOW)[sentence]), sentence


def find_passages(lengths: Indices, opens: Flags) -> tuple[Stretches, Flags]:
    """Every run of sentences that fits a window, and whether it is a window: part of no longer run.

    No run reaches back over a sentence that `opens` a text, a quotation or a second reading.
    """
    own = np.arange(len(lengths))
    ends = (lengths + (WINDOW + 1) * opens).cumsum()
    reach = np.minimum(ends.searchsorted(ends - lengths + WINDOW, "right"), own + MOST_SENTENCES)
    counts = reach - own
    reaches_further = np.ones(len(lengths), bool)
    reaches_further[1:] = reach[1:] > reach[:-1]
    first, further = _enumerate(counts)
    sizes = further + 1
    return Stretches(first, sizes), reaches_further[first] & (sizes == counts[first])


def _enumerate(counts: Indices) -> tuple[Indices, Indices]:
    """For counts of 2 and 3: (0, 0, 1, 1, 1) and (0, 1, 0, 1, 2)."""
    owner = np.arange(len(counts)).repeat(counts)
    return owner, np.arange(len(owner)) - (counts.cumsum() - counts)[owner]
