"""What a learned filter knows of each text."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array
from scipy.special import logit

from app.filters.learned.spelling import BUCKETS, SHAPES, bucket, character_grams, count_matrix, extend, spell
from app.filters.learned.states import StatePool
from app.filters.learned.words import Words
from app.filters.protocol import Floats

_SUREST = 0.998
# As if every text had a few more rare words, so that one word in a short text does not outweigh all else.
_PADDING_GRAMS = 30
_PADDING_PAIRS = 3


@dataclass(frozen=True)
class Features:
    """A text's character n-grams are `counts @ grams`, which is twenty times larger and never computed."""

    counts: csr_array
    """Texts by forms."""
    grams: csr_array
    """Forms by buckets."""
    pairs: csr_array
    """Texts by buckets: neighbouring words."""
    states: Floats
    shapes: Floats
    neutral: Floats
    """The logit of neutral's score."""

    @classmethod
    def of(cls, words: Words, states: StatePool, neutral_scores: Floats) -> "Features":
        spellings = list(map(spell, words.forms))
        counts = count_matrix(words.text[words.sentence], words.form, (words.texts, len(spellings)))
        of_forms = np.frombuffer(b"".join(spelling.shape for spelling in spellings), np.uint8)
        shapes = np.log1p(counts @ of_forms.reshape(-1, SHAPES))
        counts.data = 1 + np.log(counts.data)

        hashes = np.array([spelling.hash for spelling in spellings], np.uint64)[words.form]
        named = np.array([bool(spelling.group) for spelling in spellings], bool)[words.form]
        paired = (words.sentence[:-1] == words.sentence[1:]) & ~named[:-1] & ~named[1:]
        buckets = bucket(extend(hashes[:-1], hashes[1:])[paired])
        pairs = count_matrix(words.text[words.sentence[1:][paired]], buckets, (words.texts, BUCKETS))
        pairs.data[:] = 1

        grams = character_grams([spelling.letters for spelling in spellings])
        neutral = logit(neutral_scores.clip(1 - _SUREST, _SUREST))
        return cls(counts, grams, pairs, states.pool(words), shapes, neutral)

    def __getitem__(self, texts: slice) -> "Features":
        dense = self.states[texts], self.shapes[texts], self.neutral[texts]
        return Features(self.counts[texts], self.grams, self.pairs[texts], *dense)

    def scales(self, gram_rarity: Floats, pair_rarity: Floats) -> tuple[Floats, Floats]:
        """What brings each text's n-grams, and its pairs, to a length of about one."""
        grams = self.counts.power(2) @ (self.grams.power(2) @ gram_rarity**2)
        pairs = self.pairs @ pair_rarity**2
        return (grams + _PADDING_GRAMS) ** -0.5, (pairs + _PADDING_PAIRS) ** -0.5
