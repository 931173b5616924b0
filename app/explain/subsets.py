"""Which subsets of a text's words to score, and what each weighs in Kernel SHAP's regression."""

from functools import lru_cache
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.filters.protocol import Flags

MAX_EXACT_WORDS = 10
_PAIRS_PER_WORD = 10
_MIN_PAIRS = 200


class Subsets(NamedTuple):
    present: Flags
    weights: NDArray[np.float64]


@lru_cache(maxsize=64)
def choose_subsets(words: int) -> Subsets:
    """The same for every text of this length, each subset with its complement; never none or all words."""
    random = np.random.default_rng(words)
    pairs = 2**words if words <= MAX_EXACT_WORDS else max(_MIN_PAIRS, _PAIRS_PER_WORD * words)
    sizes = range(1, words // 2 + 1)
    strata, weights = [], []
    for size in sizes:
        # Every word is tried alone and left out alone; the larger sizes share the other samples evenly.
        wanted = words if size == 1 else pairs // (len(sizes) + 1 - size)
        stratum = _of_size(words, size, wanted, random)
        pairs -= len(stratum)
        # The Shapley kernel's weight for a whole size. Complements double the middle size, so it is halved.
        size_weight = (words - 1) / (size * (words - size)) / (2 if 2 * size == words else 1)
        strata.append(stratum)
        weights.append(np.full(len(stratum), size_weight / len(stratum)))
    present = np.concatenate(strata)
    return Subsets(np.concatenate([present, ~present]), np.tile(np.concatenate(weights), 2))


def _of_size(words: int, size: int, wanted: int, random: np.random.Generator) -> Flags:
    if comb(words, size) <= wanted:
        members = np.array(list(combinations(range(words), size)))
    else:
        members = random.random((wanted, words)).argsort(axis=1)[:, :size]
    present = np.zeros((len(members), words), dtype=bool)
    np.put_along_axis(present, members, True, axis=1)
    return present
