"""What a filter has learned. All are numbers by hash or position, so they hold no text."""

import io
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from app.filters.learned.features import Features
from app.filters.learned.spelling import character_grams, spell
from app.filters.protocol import Floats


@dataclass(frozen=True)
class Weights:
    gram_rarity: Floats
    """By bucket: 1 for what no comment had, less for what many had."""
    pair_rarity: Floats
    grams: Floats
    pairs: Floats
    states: Floats
    shapes: Floats
    neutral: Floats
    bias: Floats
    raises: Floats
    """By how much a logit may exceed neutral's: nothing, for a filter that has seen only acceptance."""

    def scores(self, features: Features) -> Floats:
        by_grams, by_pairs = features.scales(self.gram_rarity, self.pair_rarity)
        logits = (
            by_grams * (features.counts @ (features.grams @ self.grams))
            + by_pairs * (features.pairs @ self.pairs)
            # Not a product of matrices, whose rounding would depend on the batch.
            + (features.states * self.states).sum(axis=1)
            + (features.shapes * self.shapes).sum(axis=1)
            + features.neutral * self.neutral
            + self.bias
        )
        scores: Floats = expit(np.minimum(logits, features.neutral + self.raises))
        return scores

    def of_words(self, forms: Sequence[str]) -> Floats:
        """How far its letters alone speak against a comment, for each word."""
        weights: Floats = character_grams([spell(form).letters for form in forms]) @ self.grams
        return weights

    def dump(self) -> bytes:
        file = io.BytesIO()
        np.savez_compressed(file, allow_pickle=False, **vars(self))
        return file.getvalue()

    @classmethod
    def load(cls, content: bytes) -> "Weights":
        with np.load(io.BytesIO(content), allow_pickle=False) as arrays:
            return cls(**arrays)
