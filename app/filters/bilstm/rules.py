"""From the heads' outputs to the served ones. These rules span a text's passages, so no graph holds them."""

import numpy as np

from app.filters.bilstm.encoder import SERVED_OUTPUTS, Heads
from app.filters.bilstm.passages import WINDOW, Indices
from app.filters.bilstm.reading import ReadTexts
from app.filters.protocol import THRESHOLD, Flags, Floats

OBVIOUS_SCORE = 0.9

_THREAT = SERVED_OUTPUTS.index("threat")


def is_obvious(neutral: Floats) -> Flags:
    """Whether the floor holds, for each row of neutral's SERVED_OUTPUTS."""
    obvious: Flags = (neutral.max(axis=1) >= OBVIOUS_SCORE) | (neutral[:, _THREAT] >= THRESHOLD)
    return obvious


def counted_passages(read: ReadTexts, heads: Heads) -> tuple[Flags, Flags]:
    """Which passages count for their text's score, and which texts quote something offensive.

    A window always counts. A shorter passage or a second reading lacks context, so it counts only if it is
    obvious. A quotation counts as the author's own words unless those object to it.
    """
    neutral, texts = heads.scores[:, 0], len(read.text_lengths)
    counted = read.window | is_obvious(neutral)
    quotes_offence, objects = np.zeros((2, texts), bool)
    if read.quoted.any():
        quotes_offence[read.text[counted & read.quoted & (neutral.max(axis=1) >= THRESHOLD)]] = True
        objects[read.text[read.window & ~read.quoted & heads.objects]] = True
        counted &= ~(read.quoted & objects[read.text])
    return counted, quotes_offence


def served_outputs(neutral: Floats, own: Floats, obvious: Flags, text_lengths: Indices) -> Floats:
    """`text_lengths` has the number of pieces in each row's whole text, or one number for all."""
    floored = np.where(obvious[:, None], np.maximum(neutral, own), own)
    return floored if text_lengths.max(initial=0) <= WINDOW else _allow_for_length(floored, text_lengths)


def _allow_for_length(outputs: Floats, text_lengths: Indices) -> Floats:
    """Each further window is another chance of a false flag, so the bar rises towards OBVIOUS_SCORE.

    Outputs are stretched linearly so that the bar lands on THRESHOLD. What is obvious stays as it is.
    """
    windows = np.maximum(text_lengths / WINDOW, 1, dtype=np.float32)[:, None]
    bar = OBVIOUS_SCORE - (OBVIOUS_SCORE - THRESHOLD) / windows
    below = outputs * THRESHOLD / bar
    above = OBVIOUS_SCORE - (OBVIOUS_SCORE - outputs) * windows
    lowered: Floats = np.minimum(outputs, np.maximum(below, above))
    lowered[:, _THREAT] = outputs[:, _THREAT]
    return lowered
