"""Cutting long texts into overlapping windows, so that abuse anywhere is seen whole and undiluted."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

WINDOW = 80
STRIDE = 64

Indices = NDArray[np.intp]


class Windows(NamedTuple):
    """Stretches of the texts' pieces laid end to end. Every text has at least one."""

    starts: Indices
    lengths: Indices
    first_of_text: Indices


def cut_windows(text_lengths: Indices) -> Windows:
    text_starts = text_lengths.cumsum() - text_lengths
    if text_lengths.max(initial=0) <= WINDOW:
        return Windows(text_starts, text_lengths, np.arange(len(text_lengths)))
    overhang = np.maximum(text_lengths - WINDOW, 0)
    counts = 1 + -(-overhang // STRIDE)
    first_of_text = counts.cumsum() - counts
    text = np.repeat(np.arange(len(counts)), counts)
    # The last window ends with the text, so that no window is a short scrap without context.
    offsets = np.minimum((np.arange(len(text)) - first_of_text[text]) * STRIDE, overhang[text])
    return Windows(text_starts[text] + offsets, np.minimum(text_lengths, WINDOW)[text], first_of_text)
