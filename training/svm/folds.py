"""Labelled texts as feature matrices. What needs no label is computed once and serves every fold."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import KFold, StratifiedKFold

from app.filters.protocol import Flags
from app.filters.svm.features import Lexicons, Streams, read_streams
from app.filters.svm.graph import CHARACTER_STREAMS
from app.filters.svm.tokens import Token
from training.svm.designs import Design, NGrams
from training.svm.lexicons import with_induced_insults
from training.svm.vectors import WordVectors

Rows = NDArray[np.intp]
Counted = tuple[CountVectorizer, sparse.csr_matrix]

_INNER_FOLDS = 5


@dataclass(frozen=True)
class Extractor:
    """A design's features, in this order: each kind of n-gram, the word vector, the measures."""

    design: Design
    counters: Sequence[CountVectorizer]
    vectors: WordVectors

    def transform(self, rows: Sequence[Streams]) -> sparse.csr_matrix:
        counts = [
            counter.transform(getattr(row, ngrams.stream) for row in rows)
            for ngrams, counter in zip(self.design.ngrams, self.counters, strict=True)
        ]
        return self.complete(counts, rows)

    def complete(self, counts: Sequence[sparse.csr_matrix], rows: Sequence[Streams]) -> sparse.csr_matrix:
        dense = [np.array([[getattr(row.measures, name) for name in self.design.measures] for row in rows])]
        if self.design.word_vectors:
            dense.insert(0, self.vectors.average([row.lemmas for row in rows]))
        return sparse.hstack([*counts, *map(sparse.csr_matrix, dense)], "csr", np.float64)


@dataclass(frozen=True)
class Dataset:
    texts: Sequence[Sequence[Token]]
    gold: Flags
    given: Lexicons
    vectors: WordVectors
    counted: dict[NGrams, Counted] = field(default_factory=dict)
    """Over all texts. A model drops the columns that its own training texts lack."""

    def whole(self) -> "Fold":
        return Fold(self, np.arange(len(self.gold)), np.arange(0))

    def splits(self, count: int) -> list[tuple[Rows, Rows]]:
        return list(StratifiedKFold(count, shuffle=True, random_state=0).split(self.gold, self.gold))

    def lexicons(self, rows: Rows) -> Lexicons:
        return with_induced_insults(self.given, [self.texts[row] for row in rows], self.gold[rows])


@dataclass(frozen=True)
class Fold:
    """`train` and `held_out` together are all rows of the dataset."""

    dataset: Dataset
    train: Rows
    held_out: Rows
    _counted: dict[NGrams, Counted] = field(default_factory=dict)

    @cached_property
    def lexicons(self) -> Lexicons:
        return self.dataset.lexicons(self.train)

    @cached_property
    def streams(self) -> list[Streams]:
        """No text is read with insults induced from its own label, or models would trust them too much."""
        lexicons = dict.fromkeys(self.held_out, self.lexicons)
        for others, own in KFold(_INNER_FOLDS, shuffle=True, random_state=0).split(self.train):
            lexicons |= dict.fromkeys(self.train[own], self.dataset.lexicons(self.train[others]))
        return [read_streams(tokens, lexicons[row]) for row, tokens in enumerate(self.dataset.texts)]

    def features(self, design: Design) -> tuple[Extractor, sparse.csr_matrix]:
        counted = [self._count(ngrams) for ngrams in design.ngrams]
        extractor = Extractor(design, [counter for counter, _ in counted], self.dataset.vectors)
        return extractor, extractor.complete([counts for _, counts in counted], self.streams)

    def _count(self, ngrams: NGrams) -> Counted:
        # The insult mark depends on the fold's lexicon.
        store = self._counted if ngrams.stream == "marked" else self.dataset.counted
        if ngrams not in store:
            counter = _counter(ngrams)
            store[ngrams] = (
                counter,
                counter.fit_transform(getattr(row, ngrams.stream) for row in self.streams),
            )
        return store[ngrams]


def _counter(ngrams: NGrams) -> CountVectorizer:
    lengths = (ngrams.shortest, ngrams.longest)
    if ngrams.stream in CHARACTER_STREAMS:
        return CountVectorizer(analyzer="char", lowercase=False, ngram_range=lengths)
    return CountVectorizer(tokenizer=list, token_pattern=None, lowercase=False, ngram_range=lengths)
