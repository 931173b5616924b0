"""Scoring with a `learned` folder."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from app.filters.bilstm.filter import BilstmFilter
from app.filters.bilstm.passages import WINDOW, Indices
from app.filters.catalogue import DEFAULT_FILTER, SHIPPED_FILTERS
from app.filters.folder import FilterFolder, version_of
from app.filters.learned import WEIGHTS_FILE
from app.filters.learned.features import Features
from app.filters.learned.states import StatePool
from app.filters.learned.weights import Weights
from app.filters.learned.words import Words
from app.filters.protocol import THRESHOLD, Flags, Floats, Scores
from app.text.words import split_words

_WORDS_AT_ONCE = 50_000


def shipped_neutral() -> BilstmFilter:
    return BilstmFilter(FilterFolder.open(SHIPPED_FILTERS / DEFAULT_FILTER))


class LearnedFilter:
    """The weights belong to the copy of neutral in their folder. The floor is that of today's neutral."""

    def __init__(self, folder: FilterFolder) -> None:
        self.weights = Weights.load(folder.read(WEIGHTS_FILE))
        self.base = BilstmFilter(folder)
        self.states = StatePool(self.base.encoder)
        self.floor, self.folder = self.base, folder
        if (shipped := shipped_neutral()).encoder is not self.base.encoder:
            self.floor = shipped
            self.folder = replace(folder, version=version_of(folder.version, shipped.folder.version))
        self.score([""])  # Weights that do not fit the encoder fail here, and not in a request.

    def score(self, texts: Sequence[str]) -> Scores:
        base = self.base.score(texts)
        neutral = base if self.floor is self.base else self.floor.score(texts)
        own = self.own_scores(Words.of_texts(texts), base.score)
        return replace(neutral, score=np.where(neutral.obvious, np.maximum(neutral.score, own), own))

    def prepare(self, text: str) -> "DecidingWords":
        return DecidingWords(self, text)

    def own_scores(self, words: Words, base_scores: Floats) -> Floats:
        return self.weights.scores(Features.of(words, self.states, base_scores))


class DecidingWords:
    """A text prepared for explaining: the words behind neutral's score, and those that weigh most."""

    def __init__(self, learned: LearnedFilter, text: str) -> None:
        self._learned = learned
        self.words = split_words(text)
        self._words = Words.of_words(text, self.words)
        self._obvious = learned.floor.score([text]).obvious[0]
        self._base = learned.base.prepare(text)
        self._floor = learned.floor.prepare(text) if self._obvious else self._base
        self.deciding: list[int] = sorted(
            {*self._base.deciding, *self._floor.deciding, *self._weightiest().tolist()}
        )

    def _weightiest(self) -> Indices:
        """A window's worth of words, by whole sentences: only a sentence that changes must be read again."""
        sentence = self._words.sentence
        weights = abs(self._learned.weights.of_words(self._words.forms))[self._words.form]
        return np.lexsort((-weights, sentence, -np.bincount(sentence, weights)[sentence]))[:WINDOW]

    def score(self, masks: Flags) -> Floats:
        parts = 1 + len(masks) * len(self.words) // _WORDS_AT_ONCE
        return np.concatenate([self._score(part) for part in np.array_split(masks, min(parts, len(masks)))])

    def _score(self, masks: Flags) -> Floats:
        kept = np.ones((len(masks), len(self.words)), bool)
        kept[:, self.deciding] = masks
        own = self._learned.own_scores(
            self._words.variants(kept), self._base.score(kept[:, self._base.deciding])
        )
        if not self._obvious:
            return own
        # The floor lasts for as long as the words that are left are offensive.
        neutral = self._floor.score(kept[:, self._floor.deciding])
        return np.where(neutral >= THRESHOLD, np.maximum(neutral, own), own)
