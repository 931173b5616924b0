"""Telling nearly equal texts, among millions, from a few numbers for each.

A text is the set of its runs of letters. The runs with the smallest hashes are a sample of that set which
two similar texts mostly share. A few long runs serve to look a text up, and many short ones to compare it.
"""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.signals.reading import read_words
from app.text.markup import hide_markup

STORED_ANCHORS = 4
"""A text is stored under this many of its anchors, and sought under all, as a copy may have gained some."""

_ANCHORS = 10
_ANCHOR_LETTERS = 12
_SKETCH_LETTERS = 4
_SKETCH_RUNS = 160
_SKETCH_BITS = 1024
_ALIKE = 0.6
# Anybody may write "Danke!" all day, and many may write "Vielen Dank für diesen Artikel".
_FEWEST_WORDS = 4
_FEWEST_LETTERS = 16
_LETTERS_BEYOND_CHANCE = 36

# The hashes are stored, so these never change.
_WEIGHTS = np.cumprod(np.full(_ANCHOR_LETTERS, 0x9E3779B97F4A7C15, np.uint64))
_SCRAMBLE = np.uint64(0xBF58476D1CE4E5B9)


class Likeness(NamedTuple):
    sketch: bytes
    anchors: list[int]
    short: bool

    def anchors_by(self, author: str | None) -> list[int]:
        """A short text is found only by its own author."""
        if not self.short:
            return self.anchors
        return [anchor ^ zlib.crc32(author.encode()) for anchor in self.anchors] if author else []


def likeness_of(text: str, words: Sequence[str]) -> Likeness | None:
    """None for a stock reply. `words` are the text's `read_words`."""
    letters = _own_letters(text) or "".join(words)
    short = len(letters) < _LETTERS_BEYOND_CHANCE
    if len(letters) < _FEWEST_LETTERS or (short and len(words) < _FEWEST_WORDS):
        return None
    codes = np.frombuffer(letters.encode(), np.uint8).astype(np.uint64)
    bits = np.zeros(_SKETCH_BITS, np.bool_)
    bits[_smallest_hashes(codes, _SKETCH_LETTERS, _SKETCH_RUNS) % _SKETCH_BITS] = True
    anchors = _smallest_hashes(codes, _ANCHOR_LETTERS, _ANCHORS)
    return Likeness(np.packbits(bits).tobytes(), anchors.tolist(), short)


def resemblance(sketch: bytes, other: bytes) -> float:
    """The share of runs that both texts have, or 0 if they are not nearly the same."""
    ours, theirs = int.from_bytes(sketch), int.from_bytes(other)
    share = (ours & theirs).bit_count() / (ours | theirs).bit_count()
    return share if share >= _ALIKE else 0


def _own_letters(text: str) -> str:
    """What a reply adds to its block quotations, if it has any and adds enough to tell it from others."""
    shown, quotations = hide_markup(text)
    if not quotations:
        return ""
    parts, done = [], 0
    for start, end in sorted(quotations):
        parts.append(shown[done:start])
        done = max(done, end)
    letters = "".join(read_words(" ".join([*parts, shown[done:]])))
    return letters if len(letters) >= _FEWEST_LETTERS else ""


def _smallest_hashes(codes: NDArray[np.uint64], length: int, count: int) -> NDArray[np.uint64]:
    hashes = np.correlate(codes, _WEIGHTS[:length])
    hashes = (hashes ^ (hashes >> 32)) * _SCRAMBLE >> 17
    hashes.sort()
    distinct: NDArray[np.uint64] = hashes[np.append(True, hashes[1:] != hashes[:-1])]
    return distinct[:count]
