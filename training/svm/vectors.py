"""Word vectors in place of the paper's word2vec: half from unlabelled posts, half from GBERT."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd
from tokenizers.models import WordPiece

from app.filters.protocol import Floats
from app.filters.svm.features import is_content
from app.filters.svm.tokens import Dictionary, split_parts
from app.text.words import split_chunk, split_chunks

DIMENSIONS = 200
MIN_POSTS = 5
_CONTEXT_LEMMAS = 10_000
# Keeps rare contexts from looking informative, as word2vec's negative sampling does.
_CONTEXT_SMOOTHING = 0.75


@dataclass(frozen=True)
class WordVectors:
    weighting: TfidfVectorizer
    """From a text's lemmas to their tf-idf weights, which add up to 1."""
    vectors: NDArray[np.float64]

    def average(self, texts: Sequence[Sequence[str]]) -> NDArray[np.float64]:
        averages: NDArray[np.float64] = self.weighting.transform(texts) @ self.vectors
        return averages


def content_lemmas(
    texts: Sequence[str], dictionary: Dictionary, stop_words: frozenset[str]
) -> list[list[str]]:
    """The `lemmas` stream with its case kept, and without the time that tagging takes."""

    @cache
    def of_chunk(chunk: str) -> list[str]:
        parts = split_parts(list(split_chunk(chunk)))
        return [
            dictionary.look_up(form).lemma for _, form, kind in parts if is_content(form, kind, stop_words)
        ]

    return [[lemma for chunk in split_chunks(text) for lemma in of_chunk(chunk)] for text in texts]


def train_word_vectors(
    posts: Sequence[Sequence[str]], pieces: Sequence[str], embeddings: Floats
) -> WordVectors:
    """`posts` are lists of lemmas. GBERT is case-sensitive, so it reads each in its commonest spelling."""
    weighting = TfidfVectorizer(analyzer=tuple, min_df=MIN_POSTS, norm="l1")
    occurs = weighting.fit_transform([lemma.lower() for lemma in post] for post in posts).sign()
    by_frequency = Counter(lemma for post in posts for lemma in post).most_common()
    spellings = {lemma.lower(): lemma for lemma, _ in reversed(by_frequency)}
    splitter = WordPiece({piece: index for index, piece in enumerate(pieces)}, unk_token="[UNK]")
    pretrained = normalize(
        [
            embeddings[[piece.id for piece in splitter.tokenize(spellings[lemma])]].mean(axis=0)
            for lemma in weighting.get_feature_names_out()
        ]
    )
    halves = (
        _reduce(normalize(_association(occurs)), power=0.5),
        _reduce(pretrained - pretrained.mean(axis=0), power=1),
    )
    return WordVectors(weighting, np.hstack(halves))


def _association(occurs: sparse.csr_matrix) -> sparse.csr_matrix:
    """The positive pointwise mutual information of each lemma and the frequent ones, within a post."""
    contexts = np.argsort(-occurs.getnnz(axis=0), kind="stable")[:_CONTEXT_LEMMAS]
    pairs = (occurs.T @ occurs[:, contexts]).tocoo()
    other = pairs.row != contexts[pairs.col]
    lemma, context, together = pairs.row[other], pairs.col[other], pairs.data[other]
    smoothed = np.bincount(context, together) ** _CONTEXT_SMOOTHING
    expected = np.bincount(lemma, together)[lemma] * smoothed[context] / smoothed.sum()
    return sparse.csr_matrix((np.log(together / expected).clip(min=0), (lemma, context)), pairs.shape)


def _reduce(rows: sparse.csr_matrix | NDArray[np.float64], power: float) -> NDArray[np.float64]:
    """Rows of length 1; `power` is that of the singular values."""
    left, singular, _ = randomized_svd(rows, DIMENSIONS // 2, n_iter=4, random_state=0)
    reduced: NDArray[np.float64] = normalize(left * singular**power)
    return reduced
