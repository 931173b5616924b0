"""Which subsets of a text's words to score, and what each weighs in Kernel SHAP's regression."""

from functools import lru_cache
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.filters.protocol import Flags


class Effort(NamedTuple):
    most_exact_words: int
    pairs_per_word: int
    fewest_pairs: int


THOROUGH = Effort(10, 10, 200)
QUICK = Effort(6, 4, 40)
"""For the further passages of a text, of which there may be hundreds."""


class Subsets(NamedTuple):
    present: Flags
    weights: NDArray[np.float64]


@lru_cache(maxsize=128)
def choose_subsets(words: int, effort: Effort) -> Subsets:
    """The same for every text of this length, each subset with its complement; never none or all words."""
    random = np.random.default_rng(words)
    sampled = max(effort.fewest_pairs, effort.pairs_per_word * words)
    pairs = 2**words if words <= effort.most_exact_words else sampled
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
