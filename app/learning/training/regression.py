"""A logistic regression that starts from neutral's score and is kept from learning prejudice.

SciPy's solver is called directly, since scikit-learn's regression takes no prior, no penalty on pairs of
rows and no product of matrices.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_array, hstack
from scipy.special import expit

from app.filters.bilstm.filter import BilstmFilter
from app.filters.learned.features import Features
from app.filters.learned.spelling import spell
from app.filters.learned.states import StatePool
from app.filters.learned.weights import Weights
from app.filters.learned.words import Words
from app.filters.protocol import Filter, Flags, Floats
from app.learning.training.swaps import TRAINED_SWAPS

_TEXTS_AT_ONCE = 1000
_RARITY_POWER = 1.5
_LEAST_DEVIATION = 0.02
_MOST_STEPS = 100


@dataclass(frozen=True)
class Prior:
    """What is expected before any decision."""

    neutral_weight: float
    raises: float
    # The standard deviation of each kind of weight. At 0 it is not learned.
    words: float
    states: float
    shapes: float = 0
    neutral: float = 0
    bias: float = 0
    groups: float = 0
    swap_penalty: float = 2e-4
    """For each decision, what a swap's squared difference in logit costs."""


def score_in_parts(chosen: Filter, texts: Sequence[str]) -> tuple[Floats, Flags]:
    """Each text's score, and whether it is obvious."""
    starts = range(0, len(texts) or 1, _TEXTS_AT_ONCE)
    parts = [chosen.score(texts[start : start + _TEXTS_AT_ONCE]) for start in starts]
    return np.concatenate([part.score for part in parts]), np.concatenate([part.obvious for part in parts])


class Regression:
    """Reads texts once, to be fitted to any part of them."""

    def __init__(self, neutral: BilstmFilter, texts: Sequence[str]) -> None:
        self._count = len(texts)
        texts = [*texts, *chain(*TRAINED_SWAPS)]
        scores, self._obvious = score_in_parts(neutral, texts)
        self.neutral_scores = scores[: self._count]
        words = Words.of_texts(texts)
        self._features = Features.of(words, StatePool(neutral.encoder), scores)
        self._groups = _named_groups(self._features, words.forms, scores, self._count)

    def scores(self, weights: Weights, rows: slice) -> Floats:
        """As the filter would give them, with its floor."""
        own, neutral = weights.scores(self._features[rows]), self.neutral_scores[rows]
        return np.where(self._obvious[rows], np.maximum(neutral, own), own)

    def fit(self, targets: Floats, importance: Floats, prior: Prior) -> Weights:
        """Texts of no importance are left out."""
        features, count = self._features, self._count
        seen = np.zeros(len(features.neutral), np.float32)
        seen[:count] = importance > 0
        gram_rarity = _rarity(seen @ features.counts @ features.grams, seen.sum())
        pair_rarity = _rarity(seen @ features.pairs, seen.sum())
        by_grams, by_pairs = features.scales(gram_rarity, pair_rarity)
        grams = _Sparse(prior.words, gram_rarity, by_grams, features.grams, features.counts)
        pairs = _Sparse(prior.words, pair_rarity, by_pairs, features.pairs)
        states = _Dense(prior.states, features.states, seen)
        shapes = _Dense(prior.shapes, features.shapes, seen)
        neutral = _Dense(prior.neutral, features.neutral[:, None], seen)
        ones = np.ones_like(seen)
        bias = _Sparse(prior.bias, ones[:1], ones, csr_array(ones[:, None]))
        # Whatever was held against a group as such lands in these weights, which are then thrown away.
        groups = _Sparse(prior.groups, np.ones(self._groups.shape[1], np.float32), ones, self._groups)
        blocks: tuple[_Sparse | _Dense, ...] = (grams, pairs, states, shapes, neutral, bias, groups)
        cuts = np.cumsum([block.size for block in blocks])
        swap_penalty = prior.swap_penalty * importance.sum()
        expected = prior.neutral_weight * features.neutral

        def loss(solution: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
            parts = np.split(solution.astype(np.float32), cuts[:-1])
            logits = expected + sum(block.logits(part) for block, part in zip(blocks, parts, strict=True))
            decided, (named, unnamed) = logits[:count], np.split(logits[count:], 2)
            errors = np.logaddexp(0, decided) - targets * decided
            pull = swap_penalty * (named - unnamed)
            slopes = np.concatenate([importance * (expit(decided) - targets), pull, -pull])
            total = (importance * errors).sum(dtype=np.float64) + (
                pull @ (named - unnamed) + solution @ solution
            ) / 2
            return total, np.concatenate([block.slopes(slopes) for block in blocks]) + solution

        options = {"maxiter": _MOST_STEPS, "ftol": 1e-5, "maxcor": 5}
        found = minimize(loss, np.zeros(cuts[-1]), jac=True, method="L-BFGS-B", options=options)
        parts = np.split(found.x.astype(np.float32), cuts[:-1])
        learned = {block: block.weights(part) for block, part in zip(blocks, parts, strict=True)}
        return Weights(
            gram_rarity,
            pair_rarity,
            learned[grams],
            learned[pairs],
            learned[states],
            learned[shapes],
            learned[neutral] + prior.neutral_weight,
            learned[bias] - sum(block.mean @ learned[block] for block in (states, shapes, neutral)),
            np.array([prior.raises], np.float32),
        )


class _Dense:
    """Columns as if standardised, without a copy of them."""

    def __init__(self, spread: float, columns: Floats, seen: Floats) -> None:
        self.size = columns.shape[1]
        self.mean: Floats = seen @ columns / seen.sum()
        variance = np.einsum("t,tc,tc->c", seen, columns, columns) / seen.sum() - self.mean**2
        self._scale: Floats = spread / (np.sqrt(variance.clip(0)) + _LEAST_DEVIATION)
        self._columns = columns

    def weights(self, solution: Floats) -> Floats:
        return solution * self._scale

    def logits(self, solution: Floats) -> Floats:
        weights = self.weights(solution)
        logits: Floats = self._columns @ weights - self.mean @ weights
        return logits

    def slopes(self, by_text: Floats) -> Floats:
        slopes: Floats = by_text @ self._columns - by_text.sum() * self.mean
        return slopes * self._scale


class _Sparse:
    """The columns that occur, scaled by column and by text. `counts` leads from texts to its rows."""

    def __init__(
        self,
        spread: float,
        by_column: Floats,
        by_text: Floats,
        matrix: csr_array,
        counts: csr_array | None = None,
    ) -> None:
        [self._used] = np.bincount(matrix.indices).nonzero()
        self.size = len(self._used)
        self._scale: Floats = spread * by_column[self._used]
        self._by_text, self._matrix, self._counts = by_text, matrix, counts

    def weights(self, solution: Floats) -> Floats:
        weights = np.zeros(self._matrix.shape[1], np.float32)
        weights[self._used] = solution * self._scale
        return weights

    def logits(self, solution: Floats) -> Floats:
        rows = self._matrix @ self.weights(solution)
        logits: Floats = rows if self._counts is None else self._counts @ rows
        return logits * self._by_text

    def slopes(self, by_text: Floats) -> Floats:
        scaled = by_text * self._by_text
        rows = scaled if self._counts is None else scaled @ self._counts
        slopes: Floats = rows @ self._matrix
        return slopes[self._used] * self._scale


def _rarity(occurrences: Floats, texts: float) -> Floats:
    """Inverse document frequency, as a share of its largest value."""
    inverse = 1 + np.log((1 + texts) / (1 + np.minimum(occurrences, texts)))
    return np.asarray((inverse / (1 + np.log1p(texts))) ** _RARITY_POWER, np.float32)


def _named_groups(features: Features, forms: Sequence[str], neutral: Floats, decided: int) -> csr_array:
    """Texts by each group that they name and by any, the more so the more harmless neutral finds them."""
    names = np.array([spell(form).group for form in forms])
    [naming] = (names != "").nonzero()
    distinct, group = np.unique(names[naming], return_inverse=True)
    of_forms = csr_array((np.ones(len(naming), np.float32), (naming, group)), (len(forms), len(distinct)))
    harmless = 1 - neutral
    harmless[decided:] = 0
    named = (features.counts @ of_forms).sign()
    named = hstack([named, csr_array(np.sign(named.sum(axis=1))[:, None].astype(np.float32))])
    return csr_array(named.multiply(harmless[:, None]))
